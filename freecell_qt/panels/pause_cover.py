"""What hides the cards during a pause."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QVBoxLayout

from freecell_qt.panels.table_panel import TablePanel
from freecell_qt.support.guard import guarded
from freecell_qt.table.cloth import Cloth
from freecell_qt.table.view import TableView
from freecell_qt.widgets.labels import label
from freecell_qt.widgets.look import em, look
from freecell_qt.widgets.parts import button, fill, row, with_properties


class PauseCover(TablePanel):
    """Hides the cards, so that the player cannot plan while the clock stands."""

    resumed = Signal()

    def __init__(self, view: TableView) -> None:
        super().__init__(view, "cover")
        self._heading = label(kind="display", wrap=False)
        self._heading.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._button = button("", self.resumed.emit, primary=True)
        panel = with_properties(QFrame(), objectName="panel")
        self._inner = QVBoxLayout(panel)
        fill(self._inner, self._heading, self._button)
        fill(QVBoxLayout(self), None, row(None, panel, None), None)

    def cover(self, is_paused: bool) -> None:
        self.place()
        if is_paused == self.isHidden():
            self.setVisible(is_paused)
            self.raise_()
            (self._button if is_paused else self.view).setFocus()

    def place(self) -> None:
        self._heading.setText(self.tr("Paused"))
        self._button.setText(self.tr("Resume"))
        self._inner.setContentsMargins(em(3.5), em(1.6), em(3.5), em(2))
        self.setGeometry(self.view.rect())

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        cloth = Cloth(look().cloth, self.size().toSizeF(), self.devicePixelRatioF())
        with QPainter(self) as painter:
            cloth.paint(painter, event.rect().toRectF())

    @guarded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.resumed.emit()

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.resumed.emit()

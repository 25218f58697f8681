"""What hides the cards during a pause."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QVBoxLayout

from freecell_qt.support.guard import guarded
from freecell_qt.table.view import TableView
from freecell_qt.widgets.parts import (
    button,
    fill,
    label,
    row,
    with_properties,
)


class PauseCover(QFrame):
    """Hides the cards, so that a stopped clock is no time to think."""

    def __init__(self, view: TableView, resume: Callable[[], object]) -> None:
        super().__init__(view.viewport())
        self.setObjectName("cover")
        self._view = view
        self._resume = resume
        self._heading = label(scale=2.1, bold=True)
        self._heading.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._heading.setObjectName("heading")
        self._button = button("", resume, primary=True)
        panel = with_properties(QFrame(), objectName="panel")
        inner = QVBoxLayout(panel)
        inner.setContentsMargins(44, 20, 44, 24)
        fill(inner, self._heading, self._button)
        fill(QVBoxLayout(self), None, row(None, panel, None), None)
        view.resized.connect(self._fit)
        self.hide()

    def cover(self, is_paused: bool) -> None:
        self._fit()
        self.setVisible(is_paused)
        self.raise_()
        (self._button if is_paused else self._view).setFocus()

    def _fit(self) -> None:
        self._heading.setText(self.tr("Paused"))
        self._button.setText(self.tr("Resume"))
        self.setGeometry(self._view.rect())

    @guarded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._resume()

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._resume()

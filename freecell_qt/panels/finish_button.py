"""The button that appears on the table once moves to the foundations alone would win."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout

from freecell_qt.panels.table_panel import TablePanel
from freecell_qt.table.access import announce
from freecell_qt.table.free_room import find_room
from freecell_qt.table.view import TableView
from freecell_qt.widgets.parts import button


class FinishButton(TablePanel):
    clicked = Signal()

    def __init__(self, view: TableView) -> None:
        super().__init__(view, "finish")
        self._button = button("", self.clicked.emit, primary=True)
        self._button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._body = QVBoxLayout(self)
        self._body.setContentsMargins(0, 0, 0, 0)
        self._body.addWidget(self._button)

    def offer(self, is_offered: bool) -> None:
        if not is_offered:
            self.give_focus_back()
            self.hide()
            return
        self._button.setText(self.tr("Finish"))
        self._button.setAccessibleDescription(self.tr("Every card can now go home."))
        if self.isHidden():
            announce(self.view, self._button.accessibleDescription())
        self.show()
        self.place()

    def place(self) -> None:
        if self.isHidden():
            return
        table = self.view.table
        size = self._button.sizeHint().toSizeF()
        area = find_room(table.position, table.layout, lambda _width: size)
        self._body.activate()
        self.setGeometry(area.toRect())

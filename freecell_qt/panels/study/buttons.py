"""The buttons under a caption or a saving."""

from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget

from freecell_qt.panels.study.contents import Button
from freecell_qt.support.guard import guarded
from freecell_qt.widgets.flow import Flow
from freecell_qt.widgets.parts import button, set_primary

_MOST = 3


class ButtonRow(QWidget):
    """Its buttons are kept and reworded, so that the focus stays on them."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[Button, ...] = ()
        self.buttons = [button("", partial(self._take, index)) for index in range(_MOST)]
        self.setLayout(Flow(*self.buttons))
        for each in self.buttons:
            each.installEventFilter(self)

    def show_buttons(self, buttons: tuple[Button, ...]) -> None:
        self._shown = buttons
        for each, shown in zip(self.buttons, buttons, strict=False):
            each.setText(shown.text)
            set_primary(each, shown.is_primary)
        for index, each in enumerate(self.buttons):
            each.setVisible(index < len(buttons))

    @guarded
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # The first click of a double-click has reworded the button.
        return event.type() is QEvent.Type.MouseButtonDblClick

    def _take(self, index: int) -> None:
        self._shown[index].action()

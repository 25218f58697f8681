"""Gives the study the keys that nothing else wanted."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from freecell_qt.support.guard import guarded
from freecell_qt.table.view import TableView

_KEYS_OF_THE_CURSOR = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)


class StudyKeys(QObject):
    table_pressed = Signal()

    def __init__(
        self, view: TableView, frame: QWidget, press: Callable[[int], bool], parent: QObject
    ) -> None:
        """*press* acts on a key, and returns whether it was one of the study's."""
        super().__init__(parent)
        self._view, self._frame, self._press = view, frame, press
        frame.installEventFilter(self)
        view.viewport().installEventFilter(self)

    def close(self) -> None:
        self._frame.removeEventFilter(self)
        self._view.viewport().removeEventFilter(self)

    @guarded
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.MouseButtonPress and watched is not self._frame:
            self.table_pressed.emit()
        elif event.type() is QEvent.Type.KeyPress and watched is self._frame:
            assert isinstance(event, QKeyEvent)
            self._on_key(event)
            return event.isAccepted()
        return False

    def _on_key(self, event: QKeyEvent) -> None:
        """A move can be typed wherever the focus is."""
        event.accept()
        is_idle = self._view.hand.grip is None
        if is_idle and self._press(event.key()):
            return
        is_for_the_cursor = is_idle and event.key() in _KEYS_OF_THE_CURSOR
        if is_for_the_cursor or self._view.isAncestorOf(QApplication.focusWidget() or self._frame):
            event.ignore()
        else:
            self._view.keyPressEvent(event)

"""Tells the mode whether the window can be seen, so that the clock stops when it cannot."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget

from freecell_qt.model.mode import Mode


class Presence(QObject):
    """Wayland never says that a window is minimised, but it may say that it is not exposed."""

    def __init__(self, window: QWidget, mode: Mode) -> None:
        super().__init__(window)
        self._window = window
        self._mode = mode
        self._is_exposed = True

    def watch(self) -> None:
        """Call this when the window is shown, since only then has it a native window to watch."""
        self._window.windowHandle().installEventFilter(self)

    def refresh(self) -> None:
        self._mode.set_window_away(self._window.isMinimized() or not self._is_exposed)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Expose:
            self._is_exposed = self._window.windowHandle().isExposed()
            self.refresh()
        return False

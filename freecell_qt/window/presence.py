"""Tells the mode whether the window can be seen, so that the clock stops when it cannot."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from freecell_qt.model.mode import Mode
from freecell_qt.support.guard import guarded


def is_wayland() -> bool:
    return QGuiApplication.platformName().startswith("wayland")


class Presence(QObject):
    def __init__(self, window: QWidget, mode: Mode) -> None:
        super().__init__(window)
        self._window = window
        self._mode = mode
        self._is_exposed = self._is_active = True
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.applicationStateChanged.connect(self._follow_state)

    def watch(self) -> None:
        """Call this when the window is shown, since only then has it a native window to watch."""
        self._window.windowHandle().installEventFilter(self)

    def refresh(self) -> None:
        # Wayland never says that a window is minimised, so there an inactive one counts as that.
        may_be_minimised = self._window.isMinimized() or (is_wayland() and not self._is_active)
        self._mode.set_window_away(may_be_minimised or not self._is_exposed)

    def _follow_state(self, state: Qt.ApplicationState) -> None:
        self._is_active = state is Qt.ApplicationState.ApplicationActive
        self.refresh()

    @guarded
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Expose:
            self._is_exposed = self._window.windowHandle().isExposed()
            self.refresh()
        return False

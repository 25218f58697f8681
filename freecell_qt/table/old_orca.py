"""Announcements for Orca before version 45, which ignores them but speaks notifications.

Debian 12 and Ubuntu 22.04 have such an Orca. A later one would speak both, so it gets none of this.
"""

import re
from collections import deque
from functools import cache
from shutil import which

from PySide6.QtCore import QObject, QProcess
from PySide6.QtGui import QAccessible, QAccessibleEvent
from PySide6.QtWidgets import QAccessibleWidget, QWidget

_FIRST_TO_HEAR_ANNOUNCEMENTS = 45
_NOTIFICATIONS = 8  # Orca reads a notification's words later, so each must outlast a few more.


class _Notification(QWidget):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.hide()

    def say(self, text: str) -> None:
        self.setAccessibleName(text)
        QAccessible.updateAccessibility(QAccessibleEvent(self, QAccessible.Event.ObjectShow))


def _interface_of(_class_name: str, part: QObject) -> QAccessibleWidget | None:
    if isinstance(part, _Notification):
        return QAccessibleWidget(part, QAccessible.Role.Notification)
    return None


@cache
def _teach_qt_the_role() -> None:
    """Only an interface from a factory belongs to Qt. Python would free any other a second time."""
    QAccessible.installFactory(_interface_of)


class OldOrca(QObject):
    """Asks the installed Orca for its version, and keeps what is said until it has answered."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._notifications: deque[_Notification] = deque()
        self._waiting: deque[str] = deque(maxlen=_NOTIFICATIONS)
        self._process = QProcess(self)
        self._process.finished.connect(self._on_version)
        if program := which("orca"):
            self._process.start(program, ["--version"])

    def say(self, text: str) -> None:
        if self._notifications:
            self._notifications.rotate()
            self._notifications[0].say(text)
        else:
            self._waiting.append(text)

    def _on_version(self) -> None:
        found = re.search(rb"\d+", self._process.readAllStandardOutput().data())
        if found and int(found[0]) < _FIRST_TO_HEAR_ANNOUNCEMENTS:
            _teach_qt_the_role()
            self._notifications.extend(_Notification(self._window) for _ in range(_NOTIFICATIONS))
            while self._waiting:
                self.say(self._waiting.popleft())

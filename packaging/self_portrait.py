"""Part of the frozen program: it saves a picture of its window for `see_it_paint.py`, and ends."""

import sys
from itertools import count

from PySide6.QtCore import QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QMainWindow

_INTERVAL_MS = 2000
_MOST_LOOKS = 15


def take_when_still(path: str) -> None:
    """Arrange for the picture to be taken once the event loop runs and the cards have landed."""
    run_loop, looks, last = QApplication.exec, count(1), QImage()

    def look() -> None:
        nonlocal last
        before, last = last, _picture()
        if next(looks) == _MOST_LOOKS or (last == before and not last.isNull()):
            last.save(path)
            QApplication.exit()
        else:
            QTimer.singleShot(_INTERVAL_MS, look)

    def run_and_look(*_application: object) -> int:
        QTimer.singleShot(_INTERVAL_MS, look)
        return run_loop()

    QApplication.exec = run_and_look  # type: ignore[method-assign]


def _picture() -> QImage:
    for window in QApplication.topLevelWidgets():
        if isinstance(window, QMainWindow) and window.windowHandle().isExposed():
            if sys.platform == "darwin":  # It lets no program read the screen unasked.
                return window.grab().toImage()
            return window.screen().grabWindow(window.winId()).toImage()
    return QImage()

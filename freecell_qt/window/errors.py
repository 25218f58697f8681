"""A bug is logged and shown, and the game goes on."""

import sys
from contextlib import suppress
from datetime import datetime
from types import TracebackType

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from freecell_qt import __version__
from freecell_qt.storage import paths
from freecell_qt.widgets.prompts import tell

_LARGEST_LOG = 1_000_000


class ErrorReporter(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._is_showing = False

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """Serves as `sys.excepthook`."""
        from traceback import format_exception

        story = "".join(format_exception(kind, error, trace))
        log = paths.log()
        with suppress(OSError):
            if log.exists() and log.stat().st_size > _LARGEST_LOG:
                log.replace(log.with_suffix(".old"))
            with log.open("a", encoding="utf-8", errors="replace") as file:
                file.write(
                    f"{datetime.now().astimezone():%F %T %z} FreeCell Qt {__version__}\n{story}\n"
                )
        with suppress(OSError):
            if sys.stderr:
                sys.stderr.write(story)
        # Only one dialog shows at a time, or a bug in painting would open them without end.
        if not self._is_showing:
            self._is_showing = True
            text = self.tr("You can play on. The details are in {file}\n\n{error}")
            text = text.format(file=log, error=f"{kind.__name__}: {error}"[:300])
            QTimer.singleShot(0, self, lambda: self._show(text))

    def _show(self, text: str) -> None:
        parent = QApplication.activeModalWidget() or self._window
        dialog = tell(parent, self.tr("Something went wrong in FreeCell Qt"), text)
        dialog.destroyed.connect(self._on_closed)

    def _on_closed(self) -> None:
        self._is_showing = False

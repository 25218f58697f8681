"""A bug is logged and shown, and the game goes on."""

import sys
from contextlib import suppress
from types import TracebackType

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from freecell_qt.support.failures import write_log
from freecell_qt.widgets.prompts import tell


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
        log = write_log(story)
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

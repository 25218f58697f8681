"""`freecell-qt` without a subcommand: the only way from the command line to Qt."""

import builtins
import gc
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from freecell_qt.notation.readings import Reading


def open_window(request: "Reading | str | None") -> int:
    # What the imports make lasts as long as the program, so looking there for garbage is wasted.
    gc.disable()
    try:
        _import_qt()
        from freecell_qt.window.application import run
    except ImportError as error:  # Usually one of Qt's system libraries, which the error names.
        from freecell_qt.support.failures import report_without_qt

        report_without_qt(f"cannot open the window: {error}")
        return 2
    finally:
        gc.freeze()
        gc.enable()
    return run(request)


def _import_qt() -> None:
    """Import PySide6, and take away the hook with which it reads the source of each later module.

    The hook serves `from __feature__ import ...`, which the game never uses.
    """
    import_module("PySide6.QtCore")
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


def show_refusal(error: Exception) -> None:
    """Log and show a refusal that would be lost on standard error, as it is from a menu."""
    from freecell_qt.support.failures import is_stderr_unread, report_without_qt, write_log

    if not is_stderr_unread():
        return
    try:
        from freecell_qt.window.application import refuse
    except ImportError:
        report_without_qt(str(error))
    else:
        write_log(f"{error}\n")
        refuse(error)

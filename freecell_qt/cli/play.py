"""`freecell-qt` without a subcommand: the only way from the command line to Qt."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from freecell_qt.notation.readings import Reading


def open_window(request: "Reading | None") -> int:
    try:
        from freecell_qt.window.application import run
    except ImportError as error:  # Usually one of Qt's system libraries, which the error names.
        from freecell_qt.cli.output import warn

        warn(f"cannot open the window: {error}")
        return 2
    return run(request)

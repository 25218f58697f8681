"""`freecell-qt` without a subcommand: the only way from the command line to Qt."""

import gc
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from freecell_qt.notation.readings import Reading


def open_window(request: "Reading | str | None") -> int:
    # What the imports make lasts as long as the program, so looking there for garbage is wasted.
    gc.disable()
    try:
        from freecell_qt.window.application import run
    except ImportError as error:  # Usually one of Qt's system libraries, which the error names.
        from freecell_qt.cli.output import warn

        warn(f"cannot open the window: {error}")
        return 2
    finally:
        gc.freeze()
        gc.enable()
    return run(request)

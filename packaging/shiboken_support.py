"""Shiboken holds its Python helpers as source, and compiles them at every start.

It prefers a folder `files.dir` beside it, so a bundle carries them there, already compiled.
"""

import compileall
import sys
from importlib import import_module
from pathlib import Path

from project import emptied

DESTINATION = "shiboken6/files.dir"
# These write PySide6's type stubs. Shiboken imports them at every start, with argparse and logging.
_NEVER_CALLED = ("pyi_generator.py", "enum_sig.py")


def compiled_into(folder: Path) -> Path:
    import_module("shiboken6")
    # This is what SBK_EMBED=0 does, but that would write into the installed package.
    sys.modules["signature_bootstrap"].reincarnate_files(emptied(folder))
    for name in _NEVER_CALLED:
        (folder / "shibokensupport/signature/lib" / name).write_text("")
    compileall.compile_dir(folder, ddir="", legacy=True, quiet=1)
    for source in folder.rglob("*.py"):
        source.unlink()
    return folder

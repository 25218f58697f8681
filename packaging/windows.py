"""The Windows installer. `wine.py` makes the same one on Linux."""

import os
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

import bundle
import words
from project import (
    BUILD,
    DIST,
    ICONS,
    NAME,
    OLDEST_WINDOWS_BUILD,
    PACKAGING,
    PUBLISHER,
    VERSION,
    check_size,
    run,
)

_LARGEST_MB = 25


def build() -> Iterator[Path]:
    yield installer(sys.executable, run)


def installer(python: str | Path, runner: bundle.Runner) -> Path:
    folder = bundle.freeze(python, BUILD / "windows", runner)
    # Given the bare name, a console prefers .com to .exe, so the subcommands print there.
    console = (folder / "console.exe").rename(folder / f"{NAME}.com")
    bundle.check(console, runner)

    DIST.mkdir(exist_ok=True)
    setup = DIST / f"{NAME}-setup-{VERSION}.exe"
    names = {"FOLDER": folder, "ICON": ICONS / f"{NAME}.ico", "SETUP": setup, "VERSION": VERSION}
    names["OLDEST_BUILD"] = str(OLDEST_WINDOWS_BUILD)
    names["LANGUAGES"] = languages = BUILD / "languages.nsh"
    languages.write_text(words.installer_languages(), encoding="utf-8-sig")
    names["PUBLISHER"] = PUBLISHER
    definitions = [f"-D{name}={value}" for name, value in names.items()]
    run(_makensis(), "-WX", "-INPUTCHARSET", "UTF8", *definitions, PACKAGING / "installer.nsi")
    check_size(setup, _LARGEST_MB)
    return setup


def _makensis() -> str:
    """NSIS does not put itself on the PATH."""
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    return shutil.which("makensis", path=usual) or "makensis"

"""The names, places and few helpers that every build shares."""

import shutil
import subprocess
from pathlib import Path

from freecell_qt import __version__

NAME = "freecell-qt"
TITLE = "FreeCell Qt"
APPLICATION_ID = "org.freecell_qt.FreeCellQt"
PUBLISHER = "The FreeCell Qt maintainers"
VERSION = __version__
# run.py has the same floors, as it can import nothing of ours. A test keeps the two alike.
OLDEST_WINDOWS_BUILD = 17763
OLDEST_MACOS = "14.4"

PACKAGING = Path(__file__).resolve().parent
ROOT = PACKAGING.parent
BUILD = ROOT / "build"
DIST = ROOT / "dist"
ICONS = BUILD / "icons"


class BuildError(Exception):
    """Why the build cannot go on, in a line."""


def run(
    *command: str | Path, folder: Path = ROOT, environment: dict[str, str] | None = None
) -> str:
    """Run a tool and return what it printed. Its complaints are shown only if it fails."""
    if not shutil.which(command[0]):
        raise BuildError(f"{command[0]} is not installed")
    done = subprocess.run(
        command,
        cwd=folder,
        env=environment,
        input="",
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        words = " ".join(map(str, command))
        raise BuildError(f"{words} ended with {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def is_elf(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def megabytes(path: Path) -> float:
    files = [path] if path.is_file() else path.rglob("*")
    return sum(file.lstat().st_size for file in files if not file.is_dir()) / 1e6


def check_size(path: Path, limit: int) -> None:
    if (size := megabytes(path)) > limit:
        raise BuildError(f"{path.name} takes {size:.0f} MB, and may take {limit}")

"""The licences of all that a bundle holds."""

import shutil
import sys
import sysconfig
from collections.abc import Iterable
from contextlib import suppress
from importlib.metadata import distribution
from pathlib import Path

from project import PACKAGING, ROOT, BuildError, run

DISTRIBUTIONS = [
    *("cffi", "charset-normalizer", "miniaudio", "platformdirs", "pyinstaller", "tqdm"),
    *["colorama"] * (sys.platform == "win32"),  # There, tqdm draws with it.
]


def texts(binaries: Iterable[tuple[str, str, str]]) -> dict[str, Path]:
    """Return each licence by its name in the bundle. *binaries* is PyInstaller's table."""
    found = {path.name: path for path in (PACKAGING / "licences").iterdir()}
    found["FreeCell-Qt.txt"] = ROOT / "LICENSE"
    found["Python.txt"] = _of_python()
    found.update({f"{name}.txt": _of_distribution(name) for name in DISTRIBUTIONS})
    if shutil.which("dpkg-query"):
        for destination, source, kind in binaries:
            if kind == "BINARY" and "/" not in destination:
                found.update(_of_debian_library(Path(source)))
    return found


def _of_python() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(folder).glob("LICENSE*.txt"):
            return path
    raise BuildError(f"the Python in {sys.base_prefix} has no licence file")


def _of_distribution(name: str) -> Path:
    for file in distribution(name).files or ():
        if file.parts[0].endswith(".dist-info") and file.name.startswith(("LICEN", "COPYING")):
            return Path(file.locate())
    raise BuildError(f"{name} has no licence file")


def _of_debian_library(library: Path) -> dict[str, Path]:
    with suppress(BuildError):  # Not from a package, as a Python built by pyenv.
        package = run("dpkg-query", "--search", f"*/{library.name}").split(":")[0]
        return {f"{package}.txt": Path("/usr/share/doc", package, "copyright")}
    return {}

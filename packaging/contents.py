"""What goes into a bundle. PyInstaller alone takes twice as much as the game uses."""

import re
import sys
from fnmatch import fnmatchcase
from pathlib import PurePath

from project import ROOT

# These are imported only on paths that the game never takes.
UNUSED_MODULES = [
    *("Cython", "cython", "pyximport", "setuptools", "distutils", "cffi", "pycparser", "numpy"),
    *("PySide6.QtNetwork", "PySide6.QtDBus", "PySide6.QtOpenGL"),
    *("ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "_zstd", "readline"),
    *("asyncio", "unittest", "pydoc", "tkinter", "_statistics"),
]
if sys.platform != "win32":  # There, platformdirs finds the player's folders with it.
    UNUSED_MODULES.append("ctypes")

_PLUGINS = [
    "iconengines/qsvgicon",
    "imageformats/qsvg",
    "platforminputcontexts/composeplatforminputcontextplugin",
    "platforminputcontexts/ibusplatforminputcontextplugin",
    "platforms/qcocoa",
    "platforms/qwayland",
    "platforms/qwindows",
    "platforms/qxcb",
    "platformthemes/qxdgdesktopportal",  # It gives the desktop's file dialogs and dark mode.
    "wayland-decoration-client/*",
    "wayland-shell-integration/xdg-shell",
]
# The AT-SPI bridge for screen readers is part of Gui, and talks through DBus.
_QT_LIBRARIES = {"Core", "DBus", "Gui", "Svg", "Widgets", "WaylandClient", "XcbQpa"}

# A Linux desktop may lack these libraries. The rest come from the player's system.
RARE_ON_LINUX = re.compile(
    r"lib(sqlite3|ffi|xkbcommon|xcb-(cursor|icccm|image|keysyms|render|shape|util|xkb))"
)
_NOT_FROM_LINUX = re.compile(r"lib(python3|icu|pyside|shiboken)")
_PART_OF_WINDOWS = re.compile(r"icu|api-ms-win|ucrtbase|opengl32sw|mscms", re.IGNORECASE)


def game_modules() -> list[str]:
    """Return every module, because PyInstaller cannot see those that are imported by name."""
    files = sorted((ROOT / "freecell_qt").rglob("[!_]*.py"))
    return [".".join(file.relative_to(ROOT).with_suffix("").parts) for file in files]


def languages() -> list[str]:
    files = (ROOT / "resources/translations").glob("freecell_*.qm")
    return sorted(file.stem.removeprefix("freecell_") for file in files)


def is_wanted(destination: str, platform: str) -> bool:
    """Say whether a file that PyInstaller would put at *destination* belongs in the bundle."""
    path = PurePath(destination)
    stem = path.name.removeprefix("lib").split(".")[0]
    if "__pycache__" in path.parts or path.suffix == ".ts":
        return False
    if path.parts[0] == "PySide6" and "plugins" in path.parts:
        return any(fnmatchcase(f"{path.parent.name}/{stem}", plugin) for plugin in _PLUGINS)
    if path.parts[0] == "PySide6" and "translations" in path.parts:
        return stem in [f"qtbase_{language}" for language in languages()]
    if library := re.search(r"Qt6(\w+)\.(?:so|dll)|Qt(\w+)\.framework|^Qt(\w+)$", destination):
        return not _QT_LIBRARIES.isdisjoint(library.groups())
    if platform == "win32":
        return not _PART_OF_WINDOWS.match(path.name)
    if platform == "linux" and re.fullmatch(r"lib[^/]*\.so[.\d]*", destination):
        return bool(RARE_ON_LINUX.match(destination) or _NOT_FROM_LINUX.match(destination))
    return True

"""Builds the Windows installer on Linux, with a Python for Windows that runs under Wine."""

import re
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import see_it_paint
import windows
from bundle import Runner
from project import BUILD, NAME, ROOT, BuildError, emptied, run
from screen import environment_for, own_screen

_WORK = BUILD / "wine"
_PYTHON = _WORK / "python"
_PACKAGES = _PYTHON / "Lib/site-packages"
_PREFIX = _WORK / "prefix"
_SYSTEM = _PREFIX / "drive_c/windows/system32"
_SOLVER = ROOT / "freecell_qt/solver/search"

_PYTHON_VERSION, _ABI = "3.12", "312"
_ICU_VERSION = 78
_MINGW = "x86_64-w64-mingw32"
# pip reads the markers of dependencies for the system that it runs on, and so leaves these out.
_WINDOWS_ONLY = ["colorama", "pefile", "pywin32-ctypes"]
_COLOUR_FUNCTIONS = [
    "CloseColorProfile",
    "GetColorProfileFromHandle",
    "OpenColorProfileW",
    "WcsCreateIccProfile",
]


def build() -> Iterator[Path]:
    if not shutil.which("micromamba"):
        raise BuildError("micromamba is not installed; it fetches a Python for Windows")
    emptied(_WORK)
    _install_python()
    with _wine() as (runner, environment), _compiled_solver():
        _stand_in_for_icu()
        _stand_in_for_colour_management()
        setup = windows.installer(_PYTHON / "python.exe", runner)
        runner(setup, "/S", r"/D=C:\game")
        del environment["WINEPATH"]  # A player has no Python to take a missing library from.
        see_it_paint.check("wine", rf"C:\game\{NAME}.exe", environment=environment)
        runner(r"C:\game\uninstall.exe", "/S", r"_?=C:\game")
        yield setup


def _fetch(package: str, into: Path) -> None:
    source = ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
    run("micromamba", "create", "--yes", "--always-copy", "--prefix", into, *source, package)


def _install_python() -> None:
    _fetch(f"python={_PYTHON_VERSION}", _PYTHON)
    (_PYTHON / "DLLs/_wmi.pyd").unlink()  # Its queries never return under Wine.
    # micromamba puts pip where Linux would have it, and Wine would take this `lib` for `Lib`.
    shutil.rmtree(_PYTHON / "lib", ignore_errors=True)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    run(
        *(sys.executable, "-m", "pip", "install", "--constraint", "constraints.txt"),
        *("--platform", "win_amd64", "--python-version", _PYTHON_VERSION),
        *("--only-binary", ":all:", "--no-compile", "--target", _PACKAGES),
        *(*project["dependencies"], "pyinstaller", *_WINDOWS_ONLY),
    )


@contextmanager
def _wine() -> Iterator[tuple[Runner, dict[str, str]]]:
    with own_screen() as screen:
        environment = environment_for(screen) | {
            "WINEPREFIX": str(_PREFIX),
            "WINEPATH": str(_PYTHON / "Library/bin"),
            "WINEDEBUG": "-all",
            # No offer to download Mono or Gecko, no entries in the builder's menus, no debugger.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=d;mscms=n",
        }

        def runner(*command: str | Path) -> str:
            words = [f"Z:{word}" if isinstance(word, Path) else word for word in command]
            return run("wine", *words, environment=environment)

        try:
            runner("wineboot", "--init")
            runner("winecfg", "-v", "win10")
            yield runner, environment
        finally:
            subprocess.call(["wineserver", "--kill"], env=environment)  # Of this prefix alone.


@contextmanager
def _compiled_solver() -> Iterator[None]:
    """Put the extension beside its source, where PyInstaller looks, for the time of the build."""
    source, module = _WORK / "compiled.c", _SOLVER / f"compiled.cp{_ABI}-win_amd64.pyd"
    run(sys.executable, "-m", "cython", _SOLVER / "compiled.pyx", "-o", source)
    python = ["-DMS_WIN64", f"-I{_PYTHON}/include", f"{_PYTHON}/python{_ABI}.dll"]
    _link(module, "-O3", "-s", "-static-libgcc", source, *python)
    try:
        yield
    finally:
        module.unlink()


# Qt needs two libraries that Windows 10 has and Wine 8 lacks. The stand-ins stay in the prefix.


def _stand_in_for_icu() -> None:
    """Forward Windows' plain names to an ordinary ICU, whose names end in its version."""
    _fetch(f"icu={_ICU_VERSION}", _WORK / "icu")
    for name in ("icuuc", "icudt"):
        shutil.copy(_WORK / f"icu/Library/bin/{name}{_ICU_VERSION}.dll", _SYSTEM)
    imports = run(f"{_MINGW}-objdump", "-p", _PACKAGES / "PySide6/Qt6Core.dll")
    names = sorted(set(re.findall(r"\b(?:ucnv|UCNV)_\w+", imports)))
    forwards = [f"{name} = icuuc{_ICU_VERSION}.{name}_{_ICU_VERSION}" for name in names]
    definitions = _WORK / "icuuc.def"
    definitions.write_text("\n".join(["EXPORTS", *forwards]))
    _link(_SYSTEM / "icuuc.dll", "-nostdlib", "-Wl,-e,0", definitions)


def _stand_in_for_colour_management() -> None:
    source = _WORK / "mscms.c"
    source.write_text(
        "".join(f"void *{name}(void) {{ return 0; }}\n" for name in _COLOUR_FUNCTIONS)
    )
    _link(_SYSTEM / "mscms.dll", source)


def _link(library: Path, *arguments: str | Path) -> None:
    run(f"{_MINGW}-gcc", "-shared", "-o", library, *arguments)

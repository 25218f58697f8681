#!/usr/bin/env python3
"""Play, test or package FreeCell Qt from a checkout, installing what that takes.

    python3 run.py [ARGUMENTS]          play; the arguments are those of freecell-qt
    python3 run.py test [ARGUMENTS]     run the tests; the arguments are pytest's
    python3 run.py package [windows]    build the installers in dist/

This file uses the standard library alone, and parses on Python 3.8 so as to say what it needs.
"""

from __future__ import annotations

import ctypes
import hashlib
import importlib.util
import json
import os
import platform
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "installed.json"
SOLVER = ROOT / "freecell_qt/solver/search"
OLDEST_PYTHON = (3, 11)
# These are the oldest systems for which the Qt of constraints.txt is built.
OLDEST_WINDOWS_BUILD = 17763  # This is Windows 10, version 1809.
OLDEST_MACOS = (14, 4)
OLDEST_GLIBC = {"x86_64": (2, 34), "aarch64": (2, 39)}

# These name the Debian package of each library or program. Fontconfig brings a font along.
QT = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libfontconfig.so.1": "libfontconfig1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libxkbcommon.so.0": "libxkbcommon0",
}
X11 = {
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
WAYLAND = {"libwayland-cursor.so.0": "libwayland-cursor0"}
WINE = {
    "wine": "wine wine64",
    "makensis": "nsis",
    "x86_64-w64-mingw32-gcc": "gcc-mingw-w64-x86-64-win32",
    "Xvfb": "xvfb",
}


class SetupError(Exception):
    """What stands in the way, and what to do about it."""


def say(text: str) -> None:
    print(f"run.py: {text}", file=sys.stderr, flush=True)


def step(*command: str | Path, failure: str) -> None:
    """Run a step of the setup. Standard input and output are left for the game's subcommands."""
    words = [str(word) for word in command]
    if subprocess.call(words, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        raise SetupError(failure)


def numbers_in(version: str) -> tuple[int, ...]:
    return tuple(int(part) for part in version.split(".") if part.isdecimal())


def dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))


def unmet_need() -> str | None:
    """Return what the game needs that this system is not, in words that follow "needs"."""
    if sys.version_info < OLDEST_PYTHON:
        return (
            f"Python {dotted(OLDEST_PYTHON)} or later, and this is {dotted(sys.version_info[:2])}"
        )
    system, processor = platform.system(), platform.machine()
    if sys.maxsize < 2**32 or processor.lower() not in ("x86_64", "amd64", "aarch64", "arm64"):
        return f"a 64-bit Python on an x86-64 or ARM64 processor, and this is {processor}"
    if system == "Windows" and numbers_in(platform.version()) < (10, 0, OLDEST_WINDOWS_BUILD):
        return f"Windows 10, version 1809, or later, and this is {platform.version()}"
    # A Python that was built for an old macOS is told 10.16 by every later one.
    macos = platform.mac_ver()[0] if system == "Darwin" else ""
    if macos and macos != "10.16" and numbers_in(macos) < OLDEST_MACOS:
        return f"macOS {dotted(OLDEST_MACOS)} or later, and this is {macos}"
    if system == "Linux":
        library, version = platform.libc_ver()
        oldest = OLDEST_GLIBC.get(processor, OLDEST_GLIBC["aarch64"])
        if library != "glibc" or numbers_in(version) < oldest:
            found = version if library == "glibc" else "another C library"
            return f"glibc {dotted(oldest)} or later on {processor}, and this has {found}"
    return None


def is_present(name: str) -> bool:
    if ".so." not in name:
        return shutil.which(name) is not None
    try:
        ctypes.CDLL(name)
    except OSError:
        return False
    return True


def lacking(*tables: dict[str, str]) -> list[str]:
    absent = [table[name] for table in tables for name in table if not is_present(name)]
    return " ".join(absent).split()


def lacking_to_install() -> list[str]:
    """Debian and Ubuntu ship Python without the means to make an environment and fill it."""
    packages = []
    if importlib.util.find_spec("ensurepip") is None:
        packages.append(f"python3.{sys.version_info.minor}-venv")
    if shutil.which("apt-get") and not Path("/etc/ssl/certs/ca-certificates.crt").exists():
        packages.append("ca-certificates")
    return packages


def c_compiler() -> list[str]:
    """Return the command that pip's build will use, on every system but Windows."""
    return shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc")


def output_of(*command: str | Path) -> str | None:
    """Return what *command* prints, or None if it fails or is not there."""
    try:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
    except OSError:
        return None
    return None if done.returncode else done.stdout.decode(errors="replace")


def can_compile() -> bool:
    """Return whether a C compiler is there, and works."""
    if platform.system() == "Windows":
        folder = Path(os.environ.get("PROGRAMFILES(X86)", ""), "Microsoft Visual Studio")
        tools = "Microsoft.VisualStudio.Component.VC.Tools"
        wanted = ["-requiresAny", "-requires", f"{tools}.x86.x64", f"{tools}.ARM64"]
        query = ["-latest", "-products", "*", *wanted, "-property", "installationPath"]
        return bool((output_of(folder / "Installer/vswhere.exe", *query) or "").strip())
    # Without Xcode's tools, calling the compiler would open a dialog that offers them.
    if platform.system() == "Darwin" and output_of("xcode-select", "--print-path") is None:
        return False
    with TemporaryDirectory() as folder_name:
        source = Path(folder_name, "probe.c")
        source.write_text("#include <Python.h>\nint main(void) { return 0; }\n")
        include = f"-I{sysconfig.get_path('include')}"
        return output_of(*c_compiler(), include, source, "-o", source.with_suffix("")) is not None


def lacking_to_compile() -> list[str]:
    packages = lacking({c_compiler()[0]: "gcc libc6-dev"})
    if not Path(sysconfig.get_path("include"), "Python.h").exists():
        packages.append(f"python3.{sys.version_info.minor}-dev")
    return packages


def lacking_for(task: str) -> list[str]:
    if task == "windows":
        return lacking(QT, WINE)
    if task == "package":
        debian = {"dpkg-shlibdeps": "dpkg-dev"} if shutil.which("dpkg") else {}
        return lacking(QT, X11, WAYLAND, debian, {"patchelf": "patchelf"}) + lacking_to_compile()
    if task == "test":  # They need no display, but use Xvfb where there is one.
        return lacking(QT, X11 if shutil.which("Xvfb") else {})
    if os.environ.get("WAYLAND_DISPLAY"):
        return lacking(QT, WAYLAND)
    return lacking(QT, X11 if os.environ.get("DISPLAY") else {})


def install_system_packages(needed: list[str], welcome: list[str]) -> None:
    """Install what is *needed*, as root or after asking, and with it what is *welcome*."""
    missing = f"these system packages are missing: {' '.join(needed)}"
    if not shutil.which("apt-get"):
        raise SetupError(f"{missing}\nThose are Debian's names. Install your system's own.")
    by_hand = f"{missing}\nAs root: apt-get update && apt-get install {' '.join(needed)}"
    extras = [package for package in welcome if package not in needed]
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-q"]
    is_root = sys.platform != "win32" and os.geteuid() == 0
    if not is_root and not (sys.stdin.isatty() and shutil.which("sudo")):
        raise SetupError(by_hand)
    say(missing)
    if extras:
        say(f"these are optional, for X11 and for a much faster solver: {' '.join(extras)}")
    if not is_root:
        apt.insert(0, "sudo")
        choices = "[Y]es, [n]o, [o]nly the missing ones" if extras else "[Y]es, [n]o"
        say(f"install them with sudo apt-get? {choices}")
        answer = sys.stdin.readline().lower()[:1]
        if answer not in ("y", "o", "\n"):
            raise SetupError(by_hand)
        if answer == "o":
            extras = []
    # One dead source fails the update, though the packages may well come from another.
    subprocess.call([*apt, "update"], stdin=subprocess.DEVNULL, stdout=sys.stderr)
    step(*apt, "install", "-y", "--no-install-recommends", *needed, *extras, failure=by_hand)


def compiled_solvers() -> list[Path]:
    return sorted([*SOLVER.glob("compiled.*.so"), *SOLVER.glob("compiled.*.pyd")])


def fingerprint() -> str:
    """Return a digest of all that an installation depends on."""
    sources = [ROOT / "pyproject.toml", ROOT / "constraints.txt"]
    sources += sorted([*SOLVER.glob("*.py"), *SOLVER.glob("*.pyx")])
    # The compiler is tried only while the solver is interpreted, as that takes a moment.
    facts = (sys.version, ROOT, compiled_solvers() or can_compile(), PYTHON.exists())
    return hashlib.sha256(
        repr((facts, [path.read_bytes() for path in sources])).encode()
    ).hexdigest()


def installed_extras() -> list[str] | None:
    """Return the extras in the environment, or None if it is unfinished or out of date."""
    try:
        stamp = json.loads(STAMP.read_text())
        return list(stamp["extras"]) if stamp["fingerprint"] == fingerprint() else None
    except (OSError, ValueError, KeyError, TypeError):
        return None


def has_environment() -> bool:
    """A failed `venv` still leaves a Python, but no pip."""
    probe = f"import pip, sys; sys.exit(sys.version != {sys.version!r})"
    return PYTHON.exists() and not subprocess.call([PYTHON, "-c", probe], stderr=subprocess.DEVNULL)


def prepare_environment(extras: list[str]) -> None:
    installed = installed_extras()
    if installed is not None and set(extras) <= set(installed):
        return
    extras = sorted({*extras, *(installed or ())})
    say(f"installing into {VENV}, which takes a minute")
    STAMP.unlink(missing_ok=True)
    if not has_environment():
        step(sys.executable, "-m", "venv", "--clear", VENV, failure=f"cannot make {VENV}")
    # If the build fails, the solver must run interpreted rather than as it once was.
    for stale in [*compiled_solvers(), *SOLVER.glob("compiled.c")]:
        stale.unlink()
    project = f".[{','.join(extras)}]" if extras else "."
    pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    step(PYTHON, *pip, "-c", "constraints.txt", "-e", project, failure="pip failed, as told above")
    if not compiled_solvers():
        say("the solver could not be compiled, so it will run interpreted, and slowly")
    STAMP.write_text(json.dumps({"fingerprint": fingerprint(), "extras": extras}))


def launch(arguments: list[str], folder: Path | None) -> int:
    # `exec` would lose the exit status on Windows.
    program = subprocess.Popen([str(PYTHON), *arguments], cwd=folder)
    while True:
        try:
            status = program.wait()
        except KeyboardInterrupt:  # The program got it too, and ends in its own way.
            continue
        return status if status >= 0 else 128 - status


def run(words: list[str]) -> int:
    if need := unmet_need():
        raise SetupError(f"FreeCell Qt needs {need}")
    folder: Path | None = ROOT
    if words[:1] == ["test"]:
        task, extras, arguments = "test", ["test"], ["-m", "pytest", *words[1:]]
    elif words in (["package"], ["package", "windows"]):
        task, extras, arguments = words[-1], ["package"], ["packaging/make.py", *words[1:]]
    elif words[:1] == ["package"]:
        raise SetupError("usage: run.py package [windows]")
    else:
        # Without -P, a file such as random.py in the player's folder would be imported.
        task, extras, arguments, folder = "play", [], ["-P", "-m", "freecell_qt", *words], None
    if sys.platform == "linux" and (missing := lacking_to_install() + lacking_for(task)):
        install_system_packages(missing, lacking(X11) + lacking_to_compile())
    prepare_environment(extras)
    return launch(arguments, folder)


def main(words: list[str]) -> int:
    try:
        return run(words)
    except (SetupError, OSError) as error:
        say(str(error))
        return 2
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

"""Telling of a failure when there is no window yet, and perhaps no Qt and no terminal."""

import os
import sys
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from freecell_qt import __version__
from freecell_qt.storage import paths

_LARGEST_LOG = 1_000_000
_TITLE = "FreeCell Qt"
_MB_ICONERROR = 0x10


def write_log(story: str) -> Path:
    """Add *story* to the log if that can be done, and return where the log is."""
    from logging import makeLogRecord
    from logging.handlers import RotatingFileHandler

    log = paths.log()
    entry = f"{datetime.now().astimezone():%F %T %z} {_TITLE} {__version__}\n{story}"
    with suppress(OSError):
        log.parent.mkdir(parents=True, exist_ok=True)
        file = RotatingFileHandler(log, "a", _LARGEST_LOG, 1, "utf-8", errors="replace")
        with closing(file):
            file.emit(makeLogRecord({"msg": entry}))
    return log


def is_stderr_unread() -> bool:
    """Return whether standard error is missing, or goes where a desktop's menu sends it."""
    if sys.stderr is None:
        return True
    try:
        stream = os.fstat(sys.stderr.fileno())
    except (OSError, ValueError):
        return False
    if os.environ.get("JOURNAL_STREAM") == f"{stream.st_dev}:{stream.st_ino}":
        return True
    # Windows gives its devices and pipes no identity, so they cannot be compared.
    for sink in (os.devnull, "~/.xsession-errors") if os.name == "posix" else ():
        with suppress(OSError, RuntimeError):
            if os.path.samestat(stream, Path(sink).expanduser().stat()):
                return True
    return False


def report_without_qt(text: str) -> None:
    """Print *text*. If nobody would read it there, log it and show it in the system's own box."""
    if sys.stderr:
        print(f"freecell-qt: {text}", file=sys.stderr, flush=True)
    if not is_stderr_unread():
        return
    write_log(text + "\n")
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, _TITLE, _MB_ICONERROR)
    elif command := message_command(text, sys.platform):
        import subprocess

        with suppress(OSError):
            subprocess.call(command, stdin=subprocess.DEVNULL)


def message_command(text: str, platform: str) -> list[str] | None:
    """Return a command that shows *text* as it is, and never as a script or as markup."""
    from shutil import which

    text = f"{_TITLE}: {text}"
    if platform == "darwin":
        script = "on run argv\ndisplay alert (item 1 of argv)\nend run"
        return ["osascript", "-e", script, text]
    commands = (
        ["zenity", "--error", "--no-markup", "--text", text],
        ["kdialog", "--error", text.replace("<", "‹")],
        ["xmessage", "-center", text],
    )
    return next((command for command in commands if which(command[0])), None)

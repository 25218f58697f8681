"""The one way to open the player's games for writing: locked, examined, and repaired if need be."""

import errno
import sqlite3
import sys
from contextlib import ExitStack, closing, suppress
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING

from freecell_qt.storage import sqlite_files
from freecell_qt.storage.backups import every_backup, write_backup
from freecell_qt.storage.checks import check_header, check_pages
from freecell_qt.storage.connections import (
    FILE_ERRORS,
    is_damage,
    latest_version,
    open_as_it_is,
    open_for_writing,
    version_of,
)
from freecell_qt.storage.paths import unused_name
from freecell_qt.storage.tally import read_tally, write_tally

if TYPE_CHECKING:
    from freecell_qt.storage.recovery import Recovery

# Reading the pages of such a file does not slow the start, and mending it takes about a second.
_SMALL_BYTES = 1_000_000


class Condition(Enum):
    SOUND = auto()
    OLD = auto()
    DAMAGED = auto()


class OpenElsewhereError(OSError):
    """Another program has the lock, whose file is `filename`."""


def lock_games(path: Path, stack: ExitStack) -> None:
    """Keep other programs from writing *path* until *stack* closes, or this program ends.

    Where no lock can be had, go on without one. The package `filelock` would do the same, but
    importing it makes the start 7% slower.
    """
    lock = path.with_suffix(".lock")
    try:
        lock.parent.mkdir(parents=True, exist_ok=True)
        descriptor = stack.enter_context(lock.open("ab")).fileno()
    except OSError:
        return
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        if error.errno in (errno.EWOULDBLOCK, errno.EACCES):
            raise OpenElsewhereError(errno.EBUSY, "the game is open", str(lock)) from None


def is_small(path: Path) -> bool:
    """Return whether checking or repairing *path* is so quick that the window can wait for it."""
    files = [path, *every_backup(path)[:1]]
    return all(sqlite_files.size_of(file) <= _SMALL_BYTES for file in files)


def examine(path: Path) -> Condition:
    """Look at *path* without changing it, or raise if it is too new or cannot be read."""
    if not path.exists():
        log = sqlite_files.log_of(path)
        was_there = read_tally(path) or sqlite_files.size_of(log) or every_backup(path)
        return Condition.DAMAGED if was_there else Condition.SOUND
    try:
        check_header(path)
        with closing(open_as_it_is(path)) as connection:
            if is_small(path):
                check_pages(connection)
            return Condition.OLD if version_of(connection) < latest_version() else Condition.SOUND
    except FILE_ERRORS as error:
        if not is_damage(error):
            raise
    return Condition.DAMAGED


def repair(path: Path, condition: Condition) -> "Recovery | None":
    """Make *path* sound and of the latest version. Return what was recovered, if it was damaged."""
    if condition is Condition.SOUND:
        return None
    if condition is Condition.OLD:
        try:
            _migrate_with_copy(path)
            return None
        except FILE_ERRORS as error:
            if not is_damage(error):
                raise
    from freecell_qt.storage.recovery import recover

    return recover(path)


def open_games(path: Path, condition: Condition) -> "tuple[sqlite3.Connection, Recovery | None]":
    """Repair and open *path*, which `examine` found in *condition*. The caller has the lock."""
    sqlite_files.check_writable(path)
    recovery = repair(path, condition)
    connection = open_for_writing(path)
    with suppress(sqlite3.Error):  # The first query of the caller will meet the same damage.
        write_tally(path, connection)
    return connection, recovery


def _migrate_with_copy(path: Path) -> None:
    with closing(open_as_it_is(path)) as connection:
        copy = unused_name(path, f"version-{version_of(connection)}")
        write_backup(connection, copy)
    try:
        open_for_writing(path).close()
    except sqlite3.Error:
        sqlite_files.remove(copy)  # The old file is as it was, and each try would leave one more.
        raise

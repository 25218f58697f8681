"""Copies of the database: on request, and a few that are made and rotated by themselves."""

import os
import sqlite3
import time
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from freecell_qt.storage.checks import IsCancelled, check_whole, never
from freecell_qt.storage.connections import FILE_ERRORS, connect, is_damage, open_as_it_is
from freecell_qt.storage.games import count_finished_games, count_games
from freecell_qt.storage.sqlite_files import partial_file, remove, remove_partial_files

KEPT = 3
_DAY_SECONDS = 24 * 60 * 60
_PAGES_AT_A_TIME = 2_000


def copy_into(source: sqlite3.Connection, target: Path, is_cancelled: IsCancelled = never) -> None:
    """Fill the empty file *target* with *source* as it is at this moment, as one plain file."""

    def look(*_progress: int) -> None:
        if is_cancelled():
            raise InterruptedError

    # Without a read transaction, each move that is saved meanwhile would start the copy again.
    source.execute("BEGIN")
    try:
        source.execute("SELECT count(*) FROM sqlite_master").fetchall()
        with closing(connect(target)) as copy:
            source.backup(copy, pages=_PAGES_AT_A_TIME, progress=look)
            copy.execute("PRAGMA journal_mode = DELETE")
    finally:
        source.rollback()


def write_backup(
    source: sqlite3.Connection,
    target: Path,
    is_cancelled: IsCancelled = never,
    *,
    overwrite: bool = False,
) -> int:
    """Write a copy that has been checked whole, or nothing. Return how many games it holds."""
    with partial_file(target.parent) as partial:
        copy_into(source, partial, is_cancelled)
        with closing(connect(partial)) as copy:
            check_whole(copy, is_cancelled)
            games = count_games(copy)
        if not overwrite and os.path.lexists(target):
            raise FileExistsError(target)
        partial.replace(target)
    return games


def folder_of(path: Path) -> Path:
    return path.with_name("backups")


def automatic_backups(path: Path) -> list[Path]:
    """Return the automatic backups of the database *path*, newest first."""
    return sorted(folder_of(path).glob("games-" + "[0-9]" * 6 + "-*.sqlite3"), reverse=True)


def every_backup(path: Path) -> list[Path]:
    """Return the automatic backups, then the copies from before a migration, newest first."""
    older = path.parent.glob(f"{path.stem}-version-*.sqlite3")
    return automatic_backups(path) + sorted(older, reverse=True)


def is_backup_due(path: Path, live: sqlite3.Connection) -> bool:
    """One is due once a hundredth of the games are new, or a day later if any is.

    The work for each game thus stays the same, however large the file grows.
    """
    finished = count_finished_games(live)
    if not finished:
        return False
    with suppress(IndexError, *FILE_ERRORS):
        newest = automatic_backups(path)[0]
        with closing(open_as_it_is(newest)) as backup:
            new = abs(finished - count_finished_games(backup))
        is_old = abs(time.time() - newest.stat().st_mtime) > _DAY_SECONDS
        return new > 0 and (is_old or new >= finished // 100)
    return True


def back_up_automatically(
    path: Path, live: sqlite3.Connection, is_cancelled: IsCancelled = never
) -> None:
    """Add a backup, and drop those that it makes needless. Damage in *live* raises."""
    folder = folder_of(path)
    folder.mkdir(exist_ok=True)
    remove_partial_files(folder)
    older = automatic_backups(path)
    # The number keeps the order, since the computer's clock may have been put back.
    number = int(older[0].name.split("-")[1]) + 1 if older else 1
    newest = folder / f"games-{number:06}-{datetime.now():%Y%m%d}.sqlite3"
    write_backup(live, newest, is_cancelled)
    _rotate([newest, *older])


def check_and_back_up(path: Path, must_check: bool, is_cancelled: IsCancelled = never) -> bool:
    """Return whether the file is damaged. A backup that fails otherwise is tried the next time."""
    try:
        with closing(open_as_it_is(path)) as connection:
            if is_backup_due(path, connection):
                back_up_automatically(path, connection, is_cancelled)
            elif must_check:
                check_whole(connection, is_cancelled)
    except FILE_ERRORS as error:
        return is_damage(error)
    return False


def _rotate(backups: list[Path]) -> None:
    """Keep the newest few, and any older one that holds a game which the later ones lack."""
    if len(backups) <= KEPT:
        return
    held: set[str] = set()
    for age, backup in enumerate(backups):
        try:
            with closing(open_as_it_is(backup)) as connection:
                rows = connection.execute("SELECT uid FROM games WHERE result != 'unplayed'")
                games = {uid for (uid,) in rows}
        except FILE_ERRORS as error:
            if not is_damage(error):
                continue
            games = set()
        if age >= KEPT and games <= held:
            remove(backup)
        held |= games

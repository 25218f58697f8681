"""Finding damage in the database, keeping the damaged bytes, and saving what can be saved."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from freecell_qt.storage.paths import unused_name
from freecell_qt.storage.schema import (
    DamagedFileError,
    connect,
    open_for_reading,
    open_for_writing,
)
from freecell_qt.storage.tables import table_names

# Reading every page of a bigger file would slow the start. Damage in one is found when a query
# or a save meets it, and is mended in the same way.
_CHECKED_BYTES = 2_000_000
_UNREADABLE_IDS_IN_A_ROW = 5_000


def probe(path: Path) -> None:
    """Raise if *path* is damaged or too new. Opening it to write could destroy the evidence."""
    with closing(open_for_reading(path)) as connection:
        if path.exists() and path.stat().st_size <= _CHECKED_BYTES:
            (report,) = connection.execute("PRAGMA quick_check(1)").fetchone()
            if report != "ok":
                raise DamagedFileError(report)


def back_up(connection: sqlite3.Connection, path: Path, label: str) -> Path:
    """Write a consistent copy of the open database beside *path*."""
    backup = unused_name(path, label)
    connection.execute("VACUUM INTO ?", (str(backup),))
    return backup


def copy_aside(path: Path) -> Path:
    """Copy the damaged file as it is, with its write-ahead log."""
    aside = unused_name(path, "damaged")
    _copy(path, aside)
    return aside


def rebuild(path: Path, aside: Path) -> None:
    """Replace *path* with all that can be read from *aside*."""
    scratch, rebuilt = path.with_stem("scratch"), path.with_stem("rebuilt")
    try:
        _remove(rebuilt)
        _copy(aside, scratch)
        with closing(connect(scratch, "mode=rw")) as old, closing(open_for_writing(rebuilt)) as new:
            with suppress(sqlite3.DatabaseError):
                # This makes SQLite read on in a file that is shorter than its header says.
                old.execute("PRAGMA writable_schema = ON")
            with new:
                _salvage(old, new)
        for companion in _with_companions(path)[1:]:
            companion.unlink(missing_ok=True)
        rebuilt.replace(path)
    except (OSError, sqlite3.Error):
        # The damaged file is still in place, and every new try would leave one more copy.
        _remove(aside)
        raise
    finally:
        _remove(scratch)
        _remove(rebuilt)


def _salvage(old: sqlite3.Connection, new: sqlite3.Connection) -> None:
    game_id = failures = 0
    while failures < _UNREADABLE_IDS_IN_A_ROW:
        try:
            game = old.execute("SELECT * FROM games WHERE id > ? LIMIT 1", (game_id,)).fetchone()
        except (sqlite3.DatabaseError, UnicodeDecodeError):
            game_id, failures = game_id + 1, failures + 1
            continue
        if game is None:
            break
        game_id, failures = max(game_id + 1, game[0]), 0
        _insert(new, "games", game)
        for entry in _readable(old, "SELECT * FROM entries WHERE game = ?", game[0]):
            _insert(new, "entries", entry)
    for table in set(table_names(new)) - {"games", "entries"}:
        for row in _readable(old, f"SELECT * FROM {table}"):
            _insert(new, table, row)


def _readable(old: sqlite3.Connection, query: str, *values: int) -> Iterator[tuple[Any, ...]]:
    with suppress(sqlite3.DatabaseError, UnicodeDecodeError):
        yield from old.execute(query, values)


def _insert(new: sqlite3.Connection, table: str, row: tuple[Any, ...]) -> None:
    try:
        new.execute(f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(row))})", row)
    except sqlite3.OperationalError as error:
        # A row of the wrong shape is skipped; a full disk must stop the rebuild.
        if error.sqlite_errorcode != sqlite3.SQLITE_ERROR:
            raise


def _with_companions(path: Path) -> list[Path]:
    return [path.with_name(path.name + suffix) for suffix in ("", "-wal", "-shm")]


def _copy(source: Path, target: Path) -> None:
    try:
        for old, new in zip(_with_companions(source), _with_companions(target), strict=True):
            if old.exists():
                shutil.copyfile(old, new)
    except OSError:
        _remove(target)
        raise


def _remove(path: Path) -> None:
    for file in _with_companions(path):
        with suppress(OSError):
            file.unlink()

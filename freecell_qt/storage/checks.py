"""Finding damage that SQLite would pass over in silence."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from freecell_qt.storage.connections import DamagedFileError, error_code
from freecell_qt.storage.games import UnreadableGameError, load_game
from freecell_qt.storage.migrations import CHECKSUM
from freecell_qt.storage.tables import column_names

IsCancelled = Callable[[], bool]
_STEPS_BETWEEN_LOOKS = 200_000


def never() -> bool:
    return False


def check_header(path: Path) -> None:
    """Raise if a changed byte would make SQLite take the file for read-only.

    Call it only while the file is not open: closing a file drops this process's locks on it.
    """
    with path.open("rb") as file:
        write_version = file.read(19)[18:]
    if write_version > b"\2":
        raise DamagedFileError("its header is garbled")


def check_pages(connection: sqlite3.Connection, pragma: str = "quick_check") -> None:
    """Read every page, and raise unless SQLite finds the file's structure sound."""
    try:
        (report,) = connection.execute(f"PRAGMA {pragma}(1)").fetchone()
    except sqlite3.OperationalError as error:
        if error_code(error) == sqlite3.SQLITE_ERROR:
            raise DamagedFileError(error) from error
        raise
    if report != "ok":
        raise DamagedFileError(report.splitlines()[-1])


def check_whole(connection: sqlite3.Connection, is_cancelled: IsCancelled = never) -> None:
    """Raise unless the pages and the indexes are sound, and each game matches its checksum."""
    connection.set_progress_handler(is_cancelled, _STEPS_BETWEEN_LOOKS)
    try:
        check_pages(connection, "integrity_check")
        if changed := changed_games(connection):
            raise DamagedFileError(f"game {changed[0]} is not as it was stored")
    finally:
        connection.set_progress_handler(None, 0)


def has_checksums(connection: sqlite3.Connection) -> bool:
    return "checksum" in column_names(connection, "games")


def changed_games(connection: sqlite3.Connection) -> list[int]:
    """Return the games that no longer match their checksum."""
    if not has_checksums(connection):
        return []
    query = f"SELECT id FROM games WHERE checksum IS NOT NULL AND checksum IS NOT {CHECKSUM}"
    return [game_id for (game_id,) in connection.execute(query)]


def broken_logs(
    connection: sqlite3.Connection, had_checksums: bool, most_replays: int
) -> list[int]:
    """Return the games whose log is not whole, among those that no checksum vouches for.

    Unless the file *had_checksums*, a migration computed them from unchecked rows, so they prove
    nothing. A replay is slow, so only the newest games get one; in the others, only a gap shows.
    """
    rows = connection.execute(
        "SELECT id, (SELECT count(*) IS NOT max(number) + 1 FROM entries WHERE game = id)"
        " FROM games WHERE result != 'unplayed' AND (checksum IS NULL OR NOT ?) ORDER BY id DESC",
        (had_checksums,),
    ).fetchall()
    return [
        game_id
        for age, (game_id, has_gap) in enumerate(rows)
        if has_gap or (age < most_replays and not _is_whole(connection, game_id))
    ]


def _is_whole(connection: sqlite3.Connection, game_id: int) -> bool:
    with suppress(UnreadableGameError):
        return load_game(connection, game_id).is_whole
    return False

"""Rebuilding a damaged database from its last backup and from what can still be read."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from freecell_qt.engine.deals import deal, is_deal
from freecell_qt.notation.canonical import write_board
from freecell_qt.storage import sqlite_files
from freecell_qt.storage.backups import copy_into, every_backup
from freecell_qt.storage.checks import broken_logs, changed_games, check_whole, has_checksums
from freecell_qt.storage.codec import decode_board
from freecell_qt.storage.connections import (
    FILE_ERRORS,
    connect,
    migrate,
    open_as_it_is,
    uri_of,
    version_of,
)
from freecell_qt.storage.games import (
    UnreadableGameError,
    count_games,
    delete_games,
    load_game,
    seal,
)
from freecell_qt.storage.merge import merge
from freecell_qt.storage.paths import unused_name
from freecell_qt.storage.salvage import salvage
from freecell_qt.storage.summaries import unreadable_games
from freecell_qt.storage.tables import game_tables
from freecell_qt.storage.tally import read_tally, write_tally

_MOST_REPLAYS = 3_000


class Recovery(NamedTuple):
    kept: int
    lost: int
    harmed: int  # Kept games that are not quite as they were: most often, moves are missing.
    is_sure: bool  # If not, more games may be lost than any trace shows.
    aside: Path | None  # The damaged file, if there was a file.


def recover(path: Path, label: str = "damaged") -> Recovery:
    """Replace *path* with its last sound backup, and all that can be read from *path* itself.

    No connection to it may be open. The damaged bytes are kept aside, with *label* in their name.
    """
    return _rebuild(path, _copy_aside(path, label))


def _copy_aside(path: Path, label: str) -> Path | None:
    """Copy the file as it is, with its write-ahead log, if either is there."""
    if not path.exists() and not sqlite_files.log_of(path).exists():
        return None
    aside = unused_name(path, label)
    aside.touch()
    sqlite_files.copy(path, aside)
    return aside


def _rebuild(path: Path, aside: Path | None) -> Recovery:
    try:
        with sqlite_files.replacing(path) as rebuilt:
            _start_from_backup(path, rebuilt)
            with closing(connect(rebuilt)) as new:
                lost, harmed, is_sure = _add_salvage(new, aside) if aside else _no_salvage(new)
                kept = count_games(new)
    except (OSError, sqlite3.Error):
        if aside:  # The damaged file is still in place, and each try would leave one more copy.
            sqlite_files.remove(aside)
        raise
    tally = read_tally(path)
    if tally is not None and tally >= kept:
        lost, is_sure = tally - kept, True
    with closing(connect(path)) as connection:
        write_tally(path, connection)
    return Recovery(kept, lost, harmed, is_sure, aside)


def _start_from_backup(path: Path, rebuilt: Path) -> None:
    """Fill *rebuilt* with the newest backup that is sound, or else with empty tables."""
    version = 0
    for backup in every_backup(path):
        try:
            with closing(open_as_it_is(backup)) as connection:
                check_whole(connection)
                version = version_of(connection)
                copy_into(connection, rebuilt)
            break
        except FILE_ERRORS:
            if version:  # The backup is sound, so it is the disk that fails.
                raise
    with closing(connect(rebuilt)) as new:
        migrate(new, version)


def _add_salvage(new: sqlite3.Connection, damaged: Path) -> tuple[int, int, bool]:
    """Return how many games are lost, how many are harmed, and whether those counts are sure."""
    with sqlite_files.partial_file(damaged.parent) as salvaged:
        with closing(connect(salvaged)) as old:
            old.execute("PRAGMA synchronous = OFF")
            version, has_gaps = salvage(damaged, old)
            had_checksums = has_checksums(old)
            migrate(old, version)
            with old:
                traces = _ids(old, "SELECT DISTINCT game FROM entries WHERE moves != ''")
                traces |= _ids(old, "SELECT id FROM games WHERE result != 'unplayed'")
                harmed = _drop_unusable_games(old, new, had_checksums) + len(_left_behind(new, old))
            lost = traces - _ids(old, "SELECT id FROM games") - _ids(new, "SELECT id FROM games")
        merge(new, uri_of(salvaged), takes_table=True)
    return len(lost), harmed, not has_gaps


def _no_salvage(new: sqlite3.Connection) -> tuple[int, int, bool]:
    return 0, len(_left_behind(new, None)), False


def _left_behind(backup: sqlite3.Connection, old: sqlite3.Connection | None) -> list[str]:
    """Return the games that were under way in the backup, and of which nothing later is known."""
    under_way = backup.execute("SELECT uid FROM games WHERE result = 'playing'")
    query = "SELECT 1 FROM games WHERE uid = ?"
    return [uid for (uid,) in under_way if not (old and old.execute(query, (uid,)).fetchone())]


def _drop_unusable_games(
    old: sqlite3.Connection, backup: sqlite3.Connection, had_checksums: bool
) -> int:
    """Drop what cannot be used or is sound in the backup, and count the harmed games that stay."""
    for game_id in {*unreadable_games(old), *_ids(old, "SELECT id FROM games WHERE uid IS NULL")}:
        delete_games(old, "id = ?", game_id)
    for table in game_tables(old):
        old.execute(f"DELETE FROM {table} WHERE game NOT IN (SELECT id FROM games)")

    harmed = {*changed_games(old), *broken_logs(old, had_checksums, _MOST_REPLAYS)}
    staying = 0
    for game_id in harmed:
        row = old.execute("SELECT uid, id, started, start FROM games WHERE id = ?", (game_id,))
        # The uid itself may be what was garbled.
        if backup.execute(
            "SELECT 1 FROM games WHERE result IN ('won', 'lost')"
            " AND (uid = ? OR id = ? AND started = ? AND start = ?)",
            row.fetchone(),
        ).fetchone():
            delete_games(old, "id = ?", game_id)
        elif _patch(old, game_id):
            staying += 1
        else:
            delete_games(old, "id = ?", game_id)
    return staying


def _patch(old: sqlite3.Connection, game_id: int) -> bool:
    """Work a garbled board out from the deal and the log. Return whether the game can be kept."""
    query = "SELECT deal, start, board FROM games WHERE id = ?"
    number, start, board = old.execute(query, (game_id,)).fetchone()
    if not _is_board(start) and number and is_deal(number):
        old.execute("UPDATE games SET start = ? WHERE id = ?", (write_board(deal(number)), game_id))
    try:
        reached = write_board(load_game(old, game_id).game.position)
    except UnreadableGameError:
        return False
    if not _is_board(board):
        old.execute("UPDATE games SET board = ? WHERE id = ?", (reached, game_id))
    seal(old, game_id)
    return True


def _is_board(text: str) -> bool:
    with suppress(ValueError):
        return bool(decode_board(text))
    return False


def _ids(connection: sqlite3.Connection, query: str) -> set[int]:
    return {game_id for (game_id,) in connection.execute(query)}

"""The number of games, in a file of its own: a database that is cut short cannot tell its loss."""

import sqlite3
from contextlib import suppress
from pathlib import Path


def read_tally(database: Path) -> int | None:
    with suppress(OSError, ValueError):
        return int(database.with_suffix(".count").read_bytes())
    return None


def write_tally(database: Path, connection: sqlite3.Connection) -> None:
    # This runs at each game's first move. Unlike `count_games`, it need not look at every row.
    (games,) = connection.execute(
        "SELECT (SELECT count(*) FROM games) - count(*) FROM games"
        " WHERE place IS NOT NULL AND result = 'unplayed'"
    ).fetchone()
    if games != read_tally(database):
        with suppress(OSError):
            database.with_suffix(".count").write_text(f"{games}\n", "ascii")

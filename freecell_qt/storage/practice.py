"""The positions that the player practises: mistakes from real games, and the endings' level."""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from freecell_qt.engine.position import Moves, Position
from freecell_qt.engine.rules import IllegalMoveError, Rules, play_all
from freecell_qt.notation.canonical import write_board
from freecell_qt.storage.codec import (
    decode_board,
    decode_day,
    decode_moves,
    encode_day,
    encode_moves,
)
from freecell_qt.storage.days import next_stamp


class Mistake(NamedTuple):
    """A costly or losing step of a stored game, and how the practice of it has gone."""

    position: Position  # Before the step.
    rules: Rules  # Those of the game.
    played: Moves
    cost: int | None  # None if the step lost the game.
    better: Moves = ()  # A shortest known win from the position.
    times_right: int = 0
    due: date | None = None  # None until it has been practised: it is due at once.
    retired: bool = False


def save_mistakes(connection: sqlite3.Connection, game_id: int, found: Iterable[Mistake]) -> None:
    """Replace the mistakes of a game, within the caller's transaction."""
    connection.execute("DELETE FROM mistakes WHERE game = ?", (game_id,))
    connection.executemany(
        "REPLACE INTO mistakes (game, board, played, cost, better) VALUES (?, ?, ?, ?, ?)",
        (
            (
                *(game_id, write_board(mistake.position)),
                *(encode_moves(mistake.position, mistake.played), mistake.cost or 0),
                encode_moves(mistake.position, mistake.better),
            )
            for mistake in found
        ),
    )


def save_progress(connection: sqlite3.Connection, mistake: Mistake) -> None:
    """Store how often *mistake* was put right, when it is due, and whether it has retired."""
    key = write_board(mistake.position), *mistake.rules.written
    progress = mistake.times_right, encode_day(mistake.due) or "", mistake.retired
    with connection:
        changed = next_stamp(connection, "practice", "changed")
        connection.execute(
            "REPLACE INTO practice VALUES (?, ?, ?, ?, ?, ?, ?)", (*key, changed, *progress)
        )


def due_mistakes(
    connection: sqlite3.Connection, today: date, limit: int, other_than_deal: int | None = None
) -> list[Mistake]:
    """Return what is due: the newest game's first, and of those the losing, then the costliest.

    The mistakes of a deal that is under way are left out.
    """
    rows = connection.execute(
        "SELECT mistakes.board, games.run_limit, games.cells, played, cost, better,"
        " ifnull(times_right, 0), due FROM mistakes CROSS JOIN games ON id = game"
        " LEFT JOIN practice ON (practice.board, practice.run_limit, practice.cells)"
        " = (mistakes.board, games.run_limit, games.cells)"
        " WHERE retired IS NOT TRUE AND ifnull(due, '') <= ? AND ifnull(deal != ?, 1)"
        " AND NOT EXISTS"
        " (SELECT 1 FROM games AS other WHERE other.deal = games.deal AND other.result = 'playing')"
        " ORDER BY ended DESC, id DESC, cost != 0, cost DESC",
        (today.isoformat(), other_than_deal),
    )
    found: list[Mistake] = []
    for board, run_limit, cells, played, cost, better, times_right, due in rows:
        if len(found) == limit:
            break
        with suppress(ValueError, TypeError, IllegalMoveError):  # A damaged row is passed over.
            position, rules = decode_board(board), Rules.read(run_limit, cells)
            lines = decode_moves(played), decode_moves(better)
            for line in lines:
                play_all(position, rules, line)
            progress = int(times_right), decode_day(due)
            found.append(Mistake(position, rules, lines[0], int(cost) or None, lines[1], *progress))
    return found


def ending_level(connection: sqlite3.Connection) -> int:
    """Return how far the player has come with endings: 0 for a newcomer."""
    query = "SELECT level FROM levels WHERE name = 'endings' AND typeof(level) = 'integer'"
    row = connection.execute(query).fetchone()
    return row[0] if row else 0


def save_ending_level(connection: sqlite3.Connection, level: int) -> None:
    with connection:
        changed = next_stamp(connection, "levels", "changed")
        connection.execute("REPLACE INTO levels VALUES ('endings', ?, ?)", (changed, level))

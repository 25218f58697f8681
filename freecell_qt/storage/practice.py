"""The positions that the player practises: her own mistakes, and her level for endings."""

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
from freecell_qt.storage.migrations import START_TIME


class Mistake(NamedTuple):
    """A costly or losing step of a stored game, and how the practice of it has gone."""

    game_id: int
    position: Position  # Before the step.
    rules: Rules  # Those of the game.
    played: Moves
    cost: int | None  # None if the step lost the game.
    better: Moves = ()  # A shortest known win from the position.
    times_right: int = 0
    due: date | None = None  # None until it has been practised: it is due at once.
    retired: bool = False


def add_mistakes(connection: sqlite3.Connection, mistakes: Iterable[Mistake]) -> None:
    """Add *mistakes* within the caller's transaction. One that is known keeps its progress."""
    connection.executemany(
        "INSERT INTO mistakes (game, board, played, cost, better, times_right, due, retired)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (game, board) DO UPDATE"
        " SET (played, cost, better) = (excluded.played, excluded.cost, excluded.better)",
        (
            (
                *(mistake.game_id, write_board(mistake.position)),
                *(encode_moves(mistake.position, mistake.played), mistake.cost),
                *(encode_moves(mistake.position, mistake.better), *_progress(mistake)),
            )
            for mistake in mistakes
        ),
    )


def save_progress(connection: sqlite3.Connection, mistake: Mistake) -> None:
    """Store how often *mistake* was put right, when it is due, and whether it has retired."""
    with connection:
        connection.execute(
            "UPDATE mistakes SET (times_right, due, retired) = (?, ?, ?)"
            " WHERE game = ? AND board = ?",
            (*_progress(mistake), mistake.game_id, write_board(mistake.position)),
        )


def _progress(mistake: Mistake) -> tuple[int, str | None, bool]:
    return mistake.times_right, encode_day(mistake.due), mistake.retired


def due_mistakes(
    connection: sqlite3.Connection, today: date, limit: int, other_than_deal: int | None = None
) -> list[Mistake]:
    """Return what is due: the newest game's first, and of those the losing, then the costliest.

    The mistakes of a deal that is under way are left out.
    """
    rows = connection.execute(
        "SELECT game, mistakes.board, run_limit, cells, played, cost, better, times_right, due"
        " FROM mistakes CROSS JOIN games ON id = game WHERE NOT retired AND ifnull(due, '') <= ?"
        " AND ifnull(deal != ?, 1) AND NOT EXISTS"
        " (SELECT 1 FROM games AS other WHERE other.deal = games.deal AND other.result = 'playing')"
        f" ORDER BY {START_TIME} DESC, id DESC, cost IS NOT NULL, cost DESC",
        (today.isoformat(), other_than_deal),
    )
    found: list[Mistake] = []
    for game_id, board, run_limit, cells, played, cost, better, times_right, due in rows:
        if len(found) == limit:
            break
        with suppress(ValueError, TypeError, IllegalMoveError):  # A damaged row is passed over.
            position, rules = decode_board(board), Rules.read(run_limit, cells)
            lines = decode_moves(played), decode_moves(better)
            for line in lines:
                play_all(position, rules, line)
            progress = int(times_right), decode_day(due)
            found.append(
                Mistake(game_id, position, rules, lines[0], cost and int(cost), lines[1], *progress)
            )
    return found


def deal_of(connection: sqlite3.Connection, mistake: Mistake) -> int | None:
    row = connection.execute("SELECT deal FROM games WHERE id = ?", (mistake.game_id,)).fetchone()
    return row[0] if row else None


def ending_level(connection: sqlite3.Connection) -> int:
    """Return how far the player has come with endings: 0 for a newcomer."""
    query = "SELECT level FROM levels WHERE name = 'endings' AND typeof(level) = 'integer'"
    row = connection.execute(query).fetchone()
    return row[0] if row else 0


def save_ending_level(connection: sqlite3.Connection, level: int) -> None:
    with connection:
        connection.execute(
            "INSERT INTO levels (name, level) VALUES ('endings', ?)"
            " ON CONFLICT (name) DO UPDATE SET level = excluded.level",
            (level,),
        )

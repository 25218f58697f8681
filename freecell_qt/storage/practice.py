"""What the player practises: the exercises from real games, their progress, and the level."""

import sqlite3
from collections.abc import Iterable, Iterator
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

# The answer to a position of a deal or a board that is being played would be aid.
_DUE = """
    FROM exercises CROSS JOIN games ON id = game
    LEFT JOIN practice ON (practice.board, practice.run_limit, practice.cells)
        = (exercises.board, games.run_limit, games.cells)
    WHERE retired IS NOT TRUE AND ifnull(due, '') <= :today AND games.start != :on_table
    AND ifnull(idea = :idea, TRUE)
    AND games.start NOT IN (SELECT start FROM games WHERE result = 'playing')
"""


class StoredExercise(NamedTuple):
    """A saving or a losing step of a stored game, and how the practice of it has gone."""

    position: Position
    rules: Rules  # Those of the game.
    idea: str  # The word of its `Kind`.
    played: Moves
    better: Moves  # The shorter way, or after a losing step a win.
    deal: int | None = None
    times_right: int = 0
    due: date | None = None  # None until it has been practised: it is due at once.
    retired: bool = False


class PracticeSummary(NamedTuple):
    due: int  # The exercises from the player's own games.
    level: int  # Of the endings, from 0.


def replace_exercises(
    connection: sqlite3.Connection, game_id: int, found: Iterable[StoredExercise]
) -> None:
    """Replace the exercises of a game, the best first, within the caller's transaction."""
    connection.execute("DELETE FROM exercises WHERE game = ?", (game_id,))
    connection.executemany(
        "INSERT INTO exercises VALUES (?, ?, ?, ?, ?, ?)",
        (
            (
                *(game_id, number, write_board(one.position), one.idea),
                *(encode_moves(one.position, line) for line in (one.played, one.better)),
            )
            for number, one in enumerate(found)
        ),
    )


def save_progress(connection: sqlite3.Connection, exercise: StoredExercise) -> None:
    """Store how often *exercise* was solved, when it is due, and whether it has retired."""
    key = write_board(exercise.position), *exercise.rules.written
    progress = exercise.times_right, encode_day(exercise.due) or "", exercise.retired
    with connection:
        changed = next_stamp(connection, "practice", "changed")
        connection.execute(
            "REPLACE INTO practice VALUES (?, ?, ?, ?, ?, ?, ?)", (*key, changed, *progress)
        )


def _asked(today: date, on_table: Position | None, idea: str | None) -> dict[str, str | None]:
    start = write_board(on_table) if on_table else ""
    return {"today": today.isoformat(), "on_table": start, "idea": idea}


def due_exercises(
    connection: sqlite3.Connection,
    today: date,
    on_table: Position | None = None,
    idea: str | None = None,
) -> Iterator[StoredExercise]:
    """Yield what is due, of one *idea* or of any, the newest game's first.

    *on_table* is the start of a game that is dealt and not won, though it may have no move yet.
    """
    rows = connection.execute(
        "SELECT exercises.board, games.run_limit, games.cells, idea, played, better, deal,"
        f" ifnull(times_right, 0), due {_DUE} ORDER BY ended DESC, id DESC, number",
        _asked(today, on_table, idea),
    ).fetchall()
    for board, run_limit, cells, kind, played, better, deal, times_right, due in rows:
        with suppress(ValueError, TypeError, IllegalMoveError):  # A damaged row is passed over.
            position, rules = decode_board(board), Rules.read(run_limit, cells)
            lines = decode_moves(played), decode_moves(better)
            for line in lines:
                play_all(position, rules, line)
            if all(lines):
                progress = int(times_right), decode_day(due)
                yield StoredExercise(position, rules, kind, *lines, deal, *progress)


def summary(
    connection: sqlite3.Connection, today: date, on_table: Position | None = None
) -> PracticeSummary:
    query = f"SELECT count(DISTINCT exercises.board) {_DUE}"
    (due,) = connection.execute(query, _asked(today, on_table, None)).fetchone()
    return PracticeSummary(due, ending_level(connection))


def ending_level(connection: sqlite3.Connection) -> int:
    """Return how far the player has come with endings: 0 for a newcomer."""
    query = "SELECT level FROM levels WHERE name = 'endings' AND typeof(level) = 'integer'"
    row = connection.execute(query).fetchone()
    return row[0] if row else 0


def save_ending_level(connection: sqlite3.Connection, level: int) -> None:
    with connection:
        changed = next_stamp(connection, "levels", "changed")
        connection.execute("REPLACE INTO levels VALUES ('endings', ?, ?)", (changed, level))

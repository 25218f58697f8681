"""Finding the game on the table and those that wait. Each is given by its id."""

import sqlite3
from contextlib import suppress
from datetime import date

from freecell_qt.engine.position import Position
from freecell_qt.storage.codec import decode_board, encode_day
from freecell_qt.storage.migrations import START_TIME

# The plus sign keeps SQLite from walking all the games in the order of their index.
_LATEST_FIRST = f"ORDER BY +{START_TIME} DESC, id DESC"


def game_on_table(connection: sqlite3.Connection) -> int | None:
    return _find(connection, "place = 'table'")


def game_to_go_back_to(connection: sqlite3.Connection) -> int | None:
    """Return the game that a daily deal took the place of, or else another that is under way."""
    behind = _find(connection, "place = 'waiting'")
    return behind or _find(connection, "result = 'playing' AND day IS NULL")


def daily_under_way(connection: sqlite3.Connection, day: date) -> int | None:
    return _find(connection, "result = 'playing' AND day = ?", encode_day(day))


def game_under_way(connection: sqlite3.Connection, start: Position, deal: int | None) -> int | None:
    """Return the latest unfinished game of *deal*, or of the board *start* if it has no number."""
    return next(iter(_unfinished_from(connection, start, "deal IS ?", deal)), None)


def unaided_waiting_games(connection: sqlite3.Connection, start: Position) -> list[int]:
    return _unfinished_from(connection, start, "NOT aided AND place IS NOT 'table'")


def mark_waiting_games_aided(connection: sqlite3.Connection, start: Position) -> None:
    with connection:
        for game_id in unaided_waiting_games(connection, start):
            connection.execute("UPDATE games SET aided = TRUE WHERE id = ?", (game_id,))
            connection.execute(
                "INSERT INTO entries SELECT game, max(number) + 1, 'aid', '', clock_ms"
                " FROM entries WHERE game = ? GROUP BY game",
                (game_id,),
            )


def _unfinished_from(
    connection: sqlite3.Connection, start: Position, condition: str, *values: object
) -> list[int]:
    query = f"SELECT id, start FROM games WHERE result = 'playing' AND {condition} {_LATEST_FIRST}"
    found = []
    for game_id, board in connection.execute(query, values):
        with suppress(ValueError):
            if decode_board(board).shape == start.shape:
                found.append(game_id)
    return found


def _find(connection: sqlite3.Connection, condition: str, *values: object) -> int | None:
    query = f"SELECT id FROM games WHERE {condition} {_LATEST_FIRST}"
    row = connection.execute(query, values).fetchone()
    return row[0] if row else None

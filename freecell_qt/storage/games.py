"""Saving and loading whole games. The game with the highest id is the one on the table."""

import sqlite3
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum, auto

from freecell_qt.engine.deals import is_deal
from freecell_qt.engine.game import Action, Entry, Game, ImpossibleActionError
from freecell_qt.engine.rules import IllegalMoveError, Rules
from freecell_qt.notation.canonical import write_board
from freecell_qt.storage.codec import decode_board, decode_moves, encode_moves


class Result(StrEnum):
    """These words are stored, so they must never change."""

    UNPLAYED = auto()  # Kept only so that the same deal is there at the next start.
    PLAYING = auto()
    WON = auto()
    LOST = auto()


class UnreadableGameError(Exception):
    """Not even the start of a stored game can be read."""


def _now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


@dataclass(eq=False)
class StoredGame:
    """A game, and how much of it the database has."""

    game: Game
    clock_ms: int = 0
    started: str = field(default_factory=_now)
    id: int | None = None
    entries_saved: int = 0
    result_saved: Result = Result.UNPLAYED
    is_whole: bool = True  # False if the stored log broke off before its end.

    @property
    def result(self) -> Result:
        if self.game.is_won:
            return Result.WON
        return Result.PLAYING if self.game.has_moves else Result.UNPLAYED


def save_game(connection: sqlite3.Connection, stored: StoredGame) -> None:
    """Write the new entries and the summary in one transaction, so they cannot disagree."""
    game = stored.game
    if stored.result_saved is Result.UNPLAYED:
        stored.started = _now()  # A game starts with its first move, not with its deal.
    with connection:
        if stored.id is None:
            _leave_last_game(connection)
        row = (
            *(stored.id, game.deal, *game.rules.written, stored.started),
            *(stored.result, game.move_count, stored.clock_ms, game.aided),
            *(write_board(game.start), write_board(game.position)),
        )
        game_id = connection.execute(
            "REPLACE INTO games (id, deal, run_limit, cells, started, result, move_count,"
            " clock_ms, aided, start, board) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            row,
        ).lastrowid
        first = stored.entries_saved
        connection.execute("DELETE FROM entries WHERE game = ? AND number >= ?", (game_id, first))
        connection.executemany(
            "INSERT INTO entries (game, number, action, moves, clock_ms) VALUES (?, ?, ?, ?, ?)",
            (
                (game_id, n, action, encode_moves(game.visits[n].node.position, moves), clock_ms)
                for n, (action, moves, clock_ms) in enumerate(game.log[first:], first)
            ),
        )
    stored.id, stored.entries_saved, stored.result_saved = game_id, len(game.log), stored.result


def _leave_last_game(connection: sqlite3.Connection) -> None:
    """A game is lost by the very write that begins the next one."""
    last = last_game_id(connection)
    connection.execute(
        "UPDATE games SET result = 'lost' WHERE id = ? AND result = 'playing'", (last,)
    )
    if connection.execute(
        "DELETE FROM games WHERE id = ? AND result = 'unplayed'", (last,)
    ).rowcount:
        connection.execute("DELETE FROM entries WHERE game = ?", (last,))


def last_game_id(connection: sqlite3.Connection) -> int | None:
    last: int | None = connection.execute("SELECT max(id) FROM games").fetchone()[0]
    return last


def load_game(connection: sqlite3.Connection, game_id: int) -> StoredGame:
    """Replay a stored log as far as it is sound. The automation never runs again."""
    row = connection.execute(
        "SELECT deal, run_limit, cells, started, result, move_count, clock_ms, start, board"
        " FROM games WHERE id = ?",
        (game_id,),
    ).fetchone()
    try:
        deal, run_limit, cells, started, result, move_count, clock_ms, start, board = row
        if deal is not None and not is_deal(deal):
            raise ValueError(f"there is no deal {deal}")
        game = Game(decode_board(start), Rules.read(run_limit, cells), deal)
        stored = StoredGame(game, int(clock_ms), started, game_id, result_saved=Result(result))
    except (ValueError, TypeError) as error:
        raise UnreadableGameError(game_id) from error

    rows = connection.execute(
        "SELECT number, action, moves, clock_ms FROM entries WHERE game = ? ORDER BY number",
        (game_id,),
    ).fetchall()
    with suppress(ValueError, IllegalMoveError, ImpossibleActionError):
        for number, action, moves, entry_ms in rows:
            if number != len(game.log):
                break
            game.record(Entry(Action(action), decode_moves(moves), int(entry_ms)))
    stored.entries_saved = len(game.log)
    stored.is_whole = (len(game.log), game.move_count, write_board(game.position)) == (
        len(rows),
        move_count,
        board,
    )
    return stored


def forget_finished_games(connection: sqlite3.Connection) -> None:
    with connection:
        connection.execute("DELETE FROM games WHERE result NOT IN ('playing', 'unplayed')")
        connection.execute("DELETE FROM entries WHERE game NOT IN (SELECT id FROM games)")

"""Saving and loading whole games. Any number can be under way, and one is on the table."""

import os
import sqlite3
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum, auto

from freecell_qt.engine.deals import is_deal
from freecell_qt.engine.game import Action, Entry, Game, ImpossibleActionError
from freecell_qt.engine.rules import IllegalMoveError, Rules
from freecell_qt.notation.canonical import write_board
from freecell_qt.storage.codec import (
    decode_board,
    decode_day,
    decode_moves,
    encode_day,
    encode_moves,
)
from freecell_qt.storage.days import next_stamp, now
from freecell_qt.storage.deals import forget_help_on_won_deals
from freecell_qt.storage.migrations import CHECKSUM
from freecell_qt.storage.tables import game_tables


class Result(StrEnum):
    """These words are stored, so they must never change."""

    UNPLAYED = auto()  # Kept only so that the same deal is there at the next start.
    PLAYING = auto()
    WON = auto()
    LOST = auto()


class UnreadableGameError(Exception):
    """Not even the start of a stored game can be read."""


def _new_uid() -> str:
    return os.urandom(16).hex()


@dataclass(eq=False)
class StoredGame:
    """A game, and how much of it the database has."""

    game: Game
    clock_ms: int = 0
    started: str = ""
    uid: str = field(default_factory=_new_uid)  # Its identity in every file.
    day: date | None = None  # The day whose daily deal it is.
    is_late: bool = False  # Whether it is a daily deal that was opened after its day.
    is_given_up: bool = False
    entries_saved: int = 0
    is_whole: bool = True  # False if the stored log broke off before its end.

    @property
    def result(self) -> Result:
        if self.game.is_won:
            return Result.WON
        if self.is_given_up:
            return Result.LOST
        return Result.PLAYING if self.game.has_moves else Result.UNPLAYED


def save_game(connection: sqlite3.Connection, stored: StoredGame) -> bool:
    """Put the game on the table, unless it is given up. Return whether its result is a new one.

    Its summary and its new entries go in one transaction.
    """
    game, uid, started = stored.game, stored.uid, stored.started
    with connection:
        found = connection.execute(
            "SELECT id, result, place, board, (SELECT count(*) FROM entries WHERE game = id)"
            " FROM games WHERE uid = ?",
            (uid,),
        ).fetchone()
        game_id, result, place, *end_of_log = found or (None, None, None)
        if place != "table":
            _clear_table(connection, game_id, stored.day)
        if result == Result.UNPLAYED or not started:
            started = now().isoformat(timespec="seconds")  # A game starts with its first move.
        if result == Result.UNPLAYED and game.has_moves:
            uid = _new_uid()  # Two copies of a file can hold the same untouched deal.
        if result not in (Result.WON, Result.LOST):
            row = _progress_columns(stored)
            if result != Result.PLAYING:  # These are indexed, and change no more.
                row |= {"uid": uid, "started": started, **_deal_columns(stored)}
            game_id = _write_row(connection, game_id, row)
            # After a recovery or a merge, the stored log may not be the one that was saved.
            first = stored.entries_saved
            is_as_saved = end_of_log == [write_board(game.visits[first].node.position), first]
            _write_log(connection, game_id, game, first if is_as_saved else 0)
            if stored.result in (Result.WON, Result.LOST):
                _end(connection, game_id)
        if place != "table" or stored.is_given_up:
            place = None if stored.is_given_up else "table"
            connection.execute("UPDATE games SET place = ? WHERE id = ?", (place, game_id))
    stored.uid, stored.started, stored.entries_saved = uid, started, len(game.log)
    return stored.result != (result or Result.UNPLAYED)


def _end(connection: sqlite3.Connection, game_id: int) -> None:
    _write_row(connection, game_id, {"ended": next_stamp(connection, "games", "ended")})
    seal(connection, game_id)
    forget_help_on_won_deals(connection)


def _deal_columns(stored: StoredGame) -> dict[str, object]:
    return {
        "deal": stored.game.deal,
        "run_limit": stored.game.rules.run_limit,
        "cells": stored.game.rules.cell_count,
        "day": encode_day(stored.day),
        "late": stored.is_late,
        "start": write_board(stored.game.start),
    }


def _progress_columns(stored: StoredGame) -> dict[str, object]:
    return {
        "result": stored.result,
        "move_count": stored.game.move_count,
        "clock_ms": stored.clock_ms,
        "aided": stored.game.aided,
        "board": write_board(stored.game.position),
    }


def _write_row(connection: sqlite3.Connection, game_id: int | None, row: dict[str, object]) -> int:
    """Insert or update a game, and return its id. Columns that *row* lacks keep their values."""
    names, marks = ", ".join(row), ", ".join(f":{name}" for name in row)
    if game_id is None:
        return (
            connection.execute(f"INSERT INTO games ({names}) VALUES ({marks})", row).lastrowid or 0
        )
    connection.execute(
        f"UPDATE games SET ({names}) = ({marks}) WHERE id = :id", row | {"id": game_id}
    )
    return game_id


def _write_log(connection: sqlite3.Connection, game_id: int, game: Game, first: int) -> None:
    connection.execute("DELETE FROM entries WHERE game = ? AND number >= ?", (game_id, first))
    connection.executemany(
        "INSERT INTO entries (game, number, action, moves, clock_ms) VALUES (?, ?, ?, ?, ?)",
        (
            (game_id, n, action, encode_moves(game.visits[n].node.position, moves), clock_ms)
            for n, (action, moves, clock_ms) in enumerate(game.log[first:], first)
        ),
    )


def _clear_table(connection: sqlite3.Connection, coming: int | None, day: date | None) -> None:
    """Make room for the game *coming*. If that is a daily deal, note which game to go back to."""
    others = "place IS NOT NULL AND id IS NOT ?1 AND (?2 IS NULL OR day IS NOT NULL)"
    values = coming, encode_day(day)
    delete_games(connection, f"{others} AND result = 'unplayed'", *values)
    connection.execute(f"UPDATE games SET place = NULL WHERE {others}", values)
    connection.execute("UPDATE games SET place = 'waiting' WHERE place = 'table'")


def seal(connection: sqlite3.Connection, game_id: int) -> None:
    """Store the checksum of a game, if it has ended."""
    connection.execute(
        f"UPDATE games SET checksum = CASE WHEN result IN ('won', 'lost') THEN {CHECKSUM} END"
        " WHERE id = ?",
        (game_id,),
    )


def id_of(connection: sqlite3.Connection, uid: str) -> int | None:
    row = connection.execute("SELECT id FROM games WHERE uid = ?", (uid,)).fetchone()
    return row[0] if row else None


def load_game(connection: sqlite3.Connection, game_id: int) -> StoredGame:
    """Replay a stored log as far as it is sound. The automation never runs again."""
    row = connection.execute(
        "SELECT uid, deal, run_limit, cells, started, day, late, result, clock_ms, start,"
        " move_count, board FROM games WHERE id = ?",
        (game_id,),
    ).fetchone()
    try:
        uid, deal, run_limit, cells, started, day, late, result, clock_ms, start, *summary = row
        if deal is not None and not is_deal(deal):
            raise ValueError(f"there is no deal {deal}")
        game = Game(decode_board(start), Rules.read(run_limit, cells), deal)
        stored = StoredGame(game, int(clock_ms), started, uid, decode_day(day), bool(late))
        stored.is_given_up = Result(result) is Result.LOST
    except (ValueError, TypeError) as error:
        raise UnreadableGameError(game_id) from error

    rows = connection.execute(
        "SELECT number, action, moves, clock_ms FROM entries WHERE game = ? ORDER BY number",
        (game_id,),
    ).fetchall()
    with suppress(ValueError, TypeError, IllegalMoveError, ImpossibleActionError):
        for number, action, moves, entry_ms in rows:
            if number != len(game.log):
                break
            game.record(Entry(Action(action), decode_moves(moves), int(entry_ms)))
    stored.entries_saved = len(game.log)
    reached = [game.move_count, write_board(game.position)]
    stored.is_whole = len(game.log) == len(rows) and reached == summary
    if result == Result.WON and not game.is_won:
        stored.is_given_up = True  # The win stands in the file, but cannot be played on.
    return stored


def load_by_uid(connection: sqlite3.Connection, uid: str) -> StoredGame | None:
    """Return a game, or None if it is not there or not even its start can be read."""
    with suppress(UnreadableGameError):
        return load_game(connection, id_of(connection, uid) or 0)
    return None


def delete_games(connection: sqlite3.Connection, condition: str, *values: object) -> None:
    """Delete the games that meet the SQL *condition*, with their rows in every other table."""
    for table in game_tables(connection):
        connection.execute(
            f"DELETE FROM {table} WHERE game IN (SELECT id FROM games WHERE {condition})", values
        )
    connection.execute(f"DELETE FROM games WHERE {condition}", values)


def forget_finished_games(connection: sqlite3.Connection) -> None:
    with connection:
        forget_help_on_won_deals(connection)
        delete_games(connection, "result IN ('won', 'lost')")


def has_games(connection: sqlite3.Connection) -> bool:
    return bool(connection.execute("SELECT 1 FROM games WHERE result != 'unplayed'").fetchone())


def count_games(connection: sqlite3.Connection) -> int:
    """Return the number of games in which a move was made."""
    query = "SELECT count(*) FROM games WHERE result != 'unplayed'"
    return int(connection.execute(query).fetchone()[0])


def count_finished_games(connection: sqlite3.Connection) -> int:
    query = "SELECT count(*) FROM games WHERE result IN ('won', 'lost')"
    return int(connection.execute(query).fetchone()[0])

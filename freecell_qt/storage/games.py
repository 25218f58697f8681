"""Saving and loading whole games. A game's `place` says whether it is on the table or waits.

One ordinary game can be under way, and beside it one game for each daily deal.
"""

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
from freecell_qt.storage.days import now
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


def _timestamp() -> str:
    return now().isoformat(timespec="seconds")


def _new_uid() -> str:
    return os.urandom(16).hex()


@dataclass(eq=False)
class StoredGame:
    """A game, and how much of it the database has."""

    game: Game
    clock_ms: int = 0
    started: str = field(default_factory=_timestamp)
    id: int | None = None  # Its row in this file.
    uid: str = field(default_factory=_new_uid)  # Its identity in every file.
    day: date | None = None  # The day whose daily deal it is.
    entries_saved: int = 0
    result_saved: Result = Result.UNPLAYED
    is_whole: bool = True  # False if the stored log broke off before its end.

    @property
    def result(self) -> Result:
        if self.game.is_won:
            return Result.WON
        return Result.PLAYING if self.game.has_moves else Result.UNPLAYED


def save_game(connection: sqlite3.Connection, stored: StoredGame) -> None:
    """Put the game on the table. Its summary and its new entries go in one transaction."""
    game = stored.game
    with connection:
        found = connection.execute(
            "SELECT id, result, place FROM games WHERE uid = ?", (stored.uid,)
        ).fetchone()
        game_id, result, place = found or (None, None, None)
        if place != "table":
            _clear_table(connection, game_id, stored.day)
        uid, started = stored.uid, stored.started
        if stored.result_saved is Result.UNPLAYED:
            # A game starts with its first move. Two copies of a file can hold the same
            # untouched deal, and the games that are played from it must not share a uid.
            uid, started = _new_uid(), _timestamp()
        # A win stays on the table through a Reset, and must not be stored again.
        was_reset = not found and game.is_won and stored.entries_saved == len(game.log)
        if result not in (Result.WON, Result.LOST) and not was_reset:
            row = _progress_columns(stored)
            if not found or uid != stored.uid:  # These are indexed, and change no more.
                row |= {"uid": uid, "started": started, **_deal_columns(stored)}
            game_id = _write_row(connection, game_id, row)
            _write_log(connection, game_id, game, stored.entries_saved if found else 0)
            if game.is_won:
                seal(connection, game_id)
                connection.execute("DELETE FROM helped_deals WHERE deal = ?", (game.deal,))
        if place != "table":
            connection.execute("UPDATE games SET place = 'table' WHERE id = ?", (game_id,))
    stored.id, stored.uid, stored.started = game_id, uid, started
    stored.entries_saved, stored.result_saved = len(game.log), stored.result


def _deal_columns(stored: StoredGame) -> dict[str, object]:
    return {
        "deal": stored.game.deal,
        "run_limit": stored.game.rules.run_limit,
        "cells": stored.game.rules.cell_count,
        "day": encode_day(stored.day),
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
    """Make room for the game *coming*, of the daily deal *day* or else an ordinary one.

    It replaces the last game of its own kind, which is lost if it was under way. Others wait.
    """
    placed = connection.execute(
        "SELECT id, day, result FROM games WHERE place IS NOT NULL AND id IS NOT ?", (coming,)
    ).fetchall()
    for game_id, its_day, result in placed:
        is_replaced = its_day == encode_day(day)
        if not is_replaced and waits_when_left(its_day, result):
            connection.execute("UPDATE games SET place = 'waiting' WHERE id = ?", (game_id,))
        elif result == Result.UNPLAYED:
            delete_games(connection, "id = ?", game_id)
        else:
            connection.execute("UPDATE games SET place = NULL WHERE id = ?", (game_id,))
            if result == Result.PLAYING:
                connection.execute("UPDATE games SET result = 'lost' WHERE id = ?", (game_id,))
                seal(connection, game_id)


def waits_when_left(day: date | str | None, result: Result) -> bool:
    """She comes back to her ordinary game as it was, but to a daily deal only to finish it."""
    return day is None or result == Result.PLAYING


def seal(connection: sqlite3.Connection, game_id: int) -> None:
    """Store the checksum of a game, if it has ended."""
    connection.execute(
        f"UPDATE games SET checksum = CASE WHEN result IN ('won', 'lost') THEN {CHECKSUM} END"
        " WHERE id = ?",
        (game_id,),
    )


def game_on_table(connection: sqlite3.Connection) -> int | None:
    row = connection.execute("SELECT id FROM games WHERE place = 'table'").fetchone()
    return row[0] if row else None


def waiting_game(connection: sqlite3.Connection, day: date | None) -> int | None:
    """Return the game of the daily deal *day* that waits, or for None the ordinary game."""
    query = "SELECT id FROM games WHERE place = 'waiting' AND day IS ?"
    row = connection.execute(query, (encode_day(day),)).fetchone()
    return row[0] if row else None


def load_game(connection: sqlite3.Connection, game_id: int) -> StoredGame:
    """Replay a stored log as far as it is sound. The automation never runs again."""
    row = connection.execute(
        "SELECT uid, deal, run_limit, cells, started, day, result, move_count, clock_ms, start,"
        " board FROM games WHERE id = ?",
        (game_id,),
    ).fetchone()
    try:
        uid, deal, run_limit, cells, started, day, result, move_count, clock_ms, start, board = row
        if deal is not None and not is_deal(deal):
            raise ValueError(f"there is no deal {deal}")
        game = Game(decode_board(start), Rules.read(run_limit, cells), deal)
        stored = StoredGame(game, int(clock_ms), started, game_id, uid, result_saved=Result(result))
        stored.day = decode_day(day)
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
    stored.is_whole = (len(game.log), game.move_count, write_board(game.position)) == (
        len(rows),
        move_count,
        board,
    )
    return stored


def delete_games(connection: sqlite3.Connection, condition: str, *values: object) -> None:
    """Delete the games that meet the SQL *condition*, with their rows in every other table."""
    for table in game_tables(connection):
        connection.execute(
            f"DELETE FROM {table} WHERE game IN (SELECT id FROM games WHERE {condition})", values
        )
    connection.execute(f"DELETE FROM games WHERE {condition}", values)


def forget_finished_games(connection: sqlite3.Connection) -> None:
    """Delete every game but those that are under way here."""
    with connection:
        connection.execute(
            "DELETE FROM helped_deals WHERE deal IN (SELECT deal FROM games WHERE result = 'won')"
        )
        delete_games(connection, "place IS NULL OR result IN ('won', 'lost')")


def count_games(connection: sqlite3.Connection) -> int:
    """Return the number of games in which a move was made."""
    query = "SELECT count(*) FROM games WHERE result != 'unplayed'"
    return int(connection.execute(query).fetchone()[0])


def count_finished_games(connection: sqlite3.Connection) -> int:
    query = "SELECT count(*) FROM games WHERE result IN ('won', 'lost')"
    return int(connection.execute(query).fetchone()[0])

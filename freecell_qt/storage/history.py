"""The games in which a move was made, from their summary rows alone."""

import csv
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from functools import cache
from io import StringIO
from typing import NamedTuple

from freecell_qt.engine.rules import Rules
from freecell_qt.storage.codec import decode_board
from freecell_qt.storage.games import Result
from freecell_qt.storage.migrations import START_TIME

FIELDS = (
    *("deal", "result", "move_count", "seconds", "started", "aided", "board"),
    *("run_limit", "cells", "par"),
)


class Summary(NamedTuple):
    id: int
    deal: int | None
    rules: Rules
    started: datetime
    result: Result
    move_count: int
    clock_ms: int
    aided: bool
    par: int | None
    unwinnable: bool
    board: str

    @property
    def sets_records(self) -> bool:
        return self.result is Result.WON and not self.aided

    @property
    def over_par(self) -> int | None:
        return self.move_count - self.par if self.result is Result.WON and self.par else None

    def fields(self) -> dict[str, object]:
        """The game as `freecell-qt history` and the CSV export give it."""
        values = (
            *(self.deal, self.result, self.move_count, self.clock_ms / 1000),
            *(self.started.isoformat(), self.aided, self.board),
            *(*self.rules.written, self.par),
        )
        return dict(zip(FIELDS, values, strict=True))


def summaries(
    connection: sqlite3.Connection, on_unreadable: Callable[[int], object], *, boards: bool = False
) -> Iterator[Summary]:
    """Yield the games, oldest first. Every value is checked, so none is free text."""
    rules_of = cache(Rules.read)
    rows = connection.execute(
        "SELECT id, deal, run_limit, cells, started, result, move_count, clock_ms, aided, par,"
        " verdict IS 'lost', CASE WHEN ? THEN board ELSE '' END"
        " FROM games LEFT JOIN deals USING (deal, run_limit, cells)"
        f" WHERE result != 'unplayed' ORDER BY {START_TIME}, id",
        (boards,),
    )
    for game_id, deal, limit, cells, started, result, moves, ms, aided, par, lost, board in rows:
        try:
            if boards:
                decode_board(board)
            yield Summary(
                id=game_id,
                deal=deal and int(deal),
                rules=rules_of(limit, cells),
                started=datetime.fromisoformat(started),
                result=Result(result),
                move_count=int(moves),
                clock_ms=int(ms),
                aided=bool(aided),
                par=par if isinstance(par, int) else None,
                unwinnable=bool(lost),
                board=board,
            )
        except (ValueError, TypeError):
            on_unreadable(game_id)


def unreadable_games(connection: sqlite3.Connection) -> list[int]:
    """Return the games whose summary makes no sense."""
    found: list[int] = []
    for _ in summaries(connection, found.append):
        pass
    return found


def csv_lines(games: Iterable[Summary]) -> Iterator[str]:
    """Yield the header and a record for each game, without line ends."""
    yield _csv_record(FIELDS)
    for game in games:
        yield _csv_record((game.fields() | {"aided": str(game.aided).lower()}).values())


def _csv_record(values: Iterable[object]) -> str:
    record = StringIO()
    csv.writer(record).writerow(values)
    return record.getvalue().removesuffix("\r\n")

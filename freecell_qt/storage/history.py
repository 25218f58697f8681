"""The games in which a move was made, from their summary rows alone."""

import csv
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from datetime import date, datetime
from functools import cache
from io import StringIO
from typing import NamedTuple

from freecell_qt.engine.rules import Rules
from freecell_qt.solver.analysis import Verdict
from freecell_qt.storage.codec import decode_board, decode_day, encode_day
from freecell_qt.storage.games import Result
from freecell_qt.storage.migrations import START_TIME

FIELDS = (
    *("deal", "result", "move_count", "seconds", "started", "aided", "board"),
    *("run_limit", "cells", "par"),
    *("daily", "late", "won_before", "unwinnable", "difficulty"),
)
LEVELS = ("easy", "medium", "hard", "expert")


class Summary(NamedTuple):
    id: int
    deal: int | None
    rules: Rules
    started: datetime
    day: date | None  # The day whose daily deal it is.
    result: Result
    move_count: int
    clock_ms: int
    aided: bool
    won_before: bool  # An earlier game won this deal, under the same rules.
    par: int | None
    verdict: Verdict | None  # The solver's, on the deal; None if it has not tried it.
    difficulty: str | None
    board: str

    @property
    def sets_records(self) -> bool:
        return self.result is Result.WON and not self.aided

    @property
    def over_par(self) -> int | None:
        return self.move_count - self.par if self.result is Result.WON and self.par else None

    @property
    def unwinnable(self) -> bool:
        return self.verdict is Verdict.LOST

    @property
    def is_late(self) -> bool:
        """Whether it is a daily deal that was begun after its day."""
        return self.day is not None and self.started.date() > self.day

    def fields(self) -> dict[str, object]:
        """The game as `freecell-qt history` gives it."""
        values = (
            *(self.deal, self.result, self.move_count, self.clock_ms / 1000),
            *(self.started.isoformat(), self.aided, self.board),
            *(*self.rules.written, self.par),
            *(encode_day(self.day), self.is_late, self.won_before),
            *(self.unwinnable, self.difficulty),
        )
        return dict(zip(FIELDS, values, strict=True))


def summaries(
    connection: sqlite3.Connection, on_unreadable: Callable[[int], object], *, boards: bool = False
) -> Iterator[Summary]:
    """Yield the games, oldest first. Every value is checked, so none is free text."""
    rules_of, result_of = cache(Rules.read), cache(Result)
    verdicts, levels = {v.value: v for v in Verdict}, {level: level for level in LEVELS}
    won: defaultdict[tuple[str, int], set[int]] = defaultdict(set)
    rows = connection.execute(
        "SELECT id, deal, run_limit, cells, started, day, result, move_count, clock_ms, aided,"
        " par, verdict, level, CASE WHEN ? THEN board ELSE '' END FROM games"
        " LEFT JOIN deals USING (deal, run_limit, cells)"
        " LEFT JOIN difficulties USING (deal, run_limit, cells)"
        f" WHERE result != 'unplayed' ORDER BY {START_TIME}, id",
        (boards,),
    )
    for game_id, deal, limit, cells, started, day, result, moves, ms, aided, *rest in rows:
        par, verdict, level, board = rest
        try:
            if boards:
                decode_board(board)
            summary = Summary(
                id=game_id,
                deal=deal and int(deal),
                rules=rules_of(limit, cells),
                started=datetime.fromisoformat(started),
                day=decode_day(day),
                result=result_of(result),
                move_count=int(moves),
                clock_ms=int(ms),
                aided=bool(aided),
                won_before=deal in won[limit, cells],
                par=par if isinstance(par, int) else None,
                verdict=verdicts.get(verdict),
                difficulty=levels.get(level),
                board=board,
            )
        except (ValueError, TypeError):
            on_unreadable(game_id)
            continue
        if deal and summary.result is Result.WON:
            won[limit, cells].add(deal)
        yield summary


def unreadable_games(connection: sqlite3.Connection) -> list[int]:
    """Return the games whose summary makes no sense."""
    found: list[int] = []
    for _ in summaries(connection, found.append):
        pass
    return found


def csv_lines(games: Iterable[Summary]) -> Iterator[str]:
    """Yield the header and a record for each game, without line ends."""
    yield csv_record(FIELDS)
    for game in games:
        values = game.fields().values()
        yield csv_record(str(v).lower() if isinstance(v, bool) else v for v in values)


def csv_record(values: Iterable[object], separator: str = ",") -> str:
    record = StringIO()
    csv.writer(record, delimiter=separator).writerow(values)
    return record.getvalue().removesuffix("\r\n")

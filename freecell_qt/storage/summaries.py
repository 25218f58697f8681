"""The games in which a move was made, from their summary rows alone."""

import sqlite3
from array import array
from collections.abc import Callable, Iterator, Sequence
from datetime import date, datetime
from enum import Enum
from functools import cache
from typing import NamedTuple

from freecell_qt.engine.rules import Rules
from freecell_qt.solver.analysis import Verdict
from freecell_qt.storage.codec import decode_board, decode_day
from freecell_qt.storage.games import Result
from freecell_qt.storage.migrations import START_TIME

LEVELS = ("easy", "medium", "hard", "expert")

# Two orders, both oldest first. Results count as they came, and the games under way come last.
AS_STARTED = f"{START_TIME}, id"
AS_ENDED = "ended NULLS LAST, started, id"  # Two machines can give one stamp, and differ in ids.

PAR = "ifnull(par, noted_par)"
_PLAYED = "games LEFT JOIN facts USING (deal, run_limit, cells) WHERE result != 'unplayed'"
_WON_BEFORE = """EXISTS (
    SELECT 1 FROM games AS win WHERE win.result = 'won'
    AND (win.deal, win.run_limit, win.cells) = (games.deal, games.run_limit, games.cells)
    AND ifnull((win.ended, win.started, win.id) < (games.ended, games.started, games.id), TRUE)
)"""


class Summary(NamedTuple):
    uid: str
    deal: int | None
    rules: Rules
    started: datetime
    day: date | None  # The day whose daily deal it is.
    is_late: bool  # Whether it is a daily deal that was opened after its day.
    result: Result
    move_count: int
    clock_ms: int
    aided: bool
    won_before: bool  # This deal was won, under the same rules, before this game ended.
    par: int | None
    verdict: Verdict | None  # The solver's, on the deal; None if it has not tried it.
    difficulty: str | None
    board: str
    start: str  # The first board of a game that has no deal, and else empty.

    @property
    def is_decided(self) -> bool:
        """Whether it is a win or a loss. Leaving a deal that was won before is neither."""
        return self.result is Result.WON or (self.result is Result.LOST and not self.won_before)

    @property
    def sets_records(self) -> bool:
        return self.result is Result.WON and not self.aided

    @property
    def over_par(self) -> int | None:
        return self.move_count - self.par if self.result is Result.WON and self.par else None

    @property
    def unwinnable(self) -> bool:
        return self.verdict is Verdict.LOST


def summaries(
    connection: sqlite3.Connection,
    on_unreadable: Callable[[int], object] = lambda _id: None,
    *,
    boards: bool = False,
    where: str = "TRUE",
    order: str = AS_STARTED,
    limit: int = -1,
) -> Iterator[Summary]:
    """Yield the games that meet the SQL *where*. Every value is checked, so none is free text."""
    rules_of, result_of = cache(Rules.read), cache(Result)
    verdicts, levels = {v.value: v for v in Verdict}, {level: level for level in LEVELS}
    rows = connection.execute(
        "SELECT id, uid, deal, run_limit, cells, started, day, late, result, move_count, clock_ms,"
        f" aided, {_WON_BEFORE}, {PAR}, verdict, level, CASE WHEN ? THEN board ELSE '' END,"
        " CASE WHEN deal IS NULL THEN start ELSE '' END"
        f" FROM {_PLAYED} AND {where} ORDER BY {order} LIMIT ?",
        (boards, limit),
    )
    for game_id, uid, deal, run_limit, cells, started, day, late, result, moves, *rest in rows:
        ms, aided, won_before, par, verdict, level, board, start = rest
        try:
            if boards:
                decode_board(board)
            summary = Summary(
                uid=uid,
                deal=deal and int(deal),
                rules=rules_of(run_limit, cells),
                started=datetime.fromisoformat(started),
                day=decode_day(day),
                is_late=bool(late),
                result=result_of(result),
                move_count=int(moves),
                clock_ms=int(ms),
                aided=bool(aided),
                won_before=bool(won_before),
                par=par if isinstance(par, int) else None,
                verdict=verdicts.get(verdict),
                difficulty=levels.get(level) if verdict == Verdict.WINNABLE else None,
                board=board,
                start=start,
            )
        except (ValueError, TypeError):
            on_unreadable(game_id)
        else:
            yield summary


def played_under(rules: Rules | None) -> str:
    """Return the SQL condition for the games under *rules*, or for all."""
    return "run_limit = '{}' AND cells = {}".format(*rules.written) if rules else "TRUE"


class Order(Enum):
    """What the list of games can be sorted by, as SQL."""

    STARTED = START_TIME
    DEAL = "deal IS NULL, deal"
    RESULT = "result != 'won', result, aided"
    MOVES = "move_count"
    OVER_PAR = f"result != 'won' OR {PAR} IS NULL, move_count - {PAR}"
    TIME = "clock_ms"


def sorted_ids(
    connection: sqlite3.Connection, rules: Rules | None, order: Order, but: Sequence[int]
) -> Sequence[int]:
    """Return the ids of the games under *rules*, or of all, except those in *but*."""
    rows = connection.execute(
        f"SELECT id FROM {_PLAYED} AND {played_under(rules)}"
        f" AND id NOT IN ({', '.join(map(str, but))}) ORDER BY {order.value}, id"
    )
    return array("q", (game_id for (game_id,) in rows))


def unreadable_games(connection: sqlite3.Connection) -> list[int]:
    """Return the games whose summary makes no sense."""
    found: list[int] = []
    for _ in summaries(connection, found.append):
        pass
    return found

"""What is known of a deal under given rules: its verdict, its par and its difficulty."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from enum import IntEnum
from typing import NamedTuple

from freecell_qt.engine.deals import deal as deal_cards
from freecell_qt.engine.game import Game
from freecell_qt.engine.position import Moves, Position
from freecell_qt.engine.rules import IllegalMoveError, Rules, play_all
from freecell_qt.solver.analysis import Verdict
from freecell_qt.storage.codec import decode_moves, encode_moves
from freecell_qt.storage.summaries import LEVELS

_SUREST_LAST = (Verdict.UNKNOWN, Verdict.WINNABLE, Verdict.LOST)


class Deal(NamedTuple):
    """A start under given rules. Only one with a number has its facts stored."""

    start: Position
    rules: Rules
    number: int | None = None

    @classmethod
    def of(cls, game: Game) -> "Deal":
        return cls(game.start, game.rules, game.deal)

    @classmethod
    def numbered(cls, number: int, rules: Rules) -> "Deal":
        return cls(deal_cards(number), rules, number)

    def is_won_by(self, line: Moves) -> bool:
        with suppress(IllegalMoveError):
            return play_all(self.start, self.rules, line).is_won
        return False


class Effort(IntEnum):
    """The longest search for a short win that has run to its end. These numbers are stored."""

    NONE = 0
    PAR = 1
    PROOF = 2


class DealFacts(NamedTuple):
    verdict: Verdict = Verdict.UNKNOWN
    line: Moves = ()  # The shortest known win.
    lower_bound: int = 0
    effort: Effort = Effort.NONE
    rater: int = 0  # The version of the simulated player, or 0 until the deal is rated.
    level: str = ""

    @property
    def par(self) -> int | None:
        return len(self.line) or None

    @property
    def is_proven(self) -> bool:
        return len(self.line) == self.lower_bound > 0

    @property
    def difficulty(self) -> str | None:
        return self.level if self.level and self.verdict is Verdict.WINNABLE else None

    def joined(self, other: "DealFacts") -> "DealFacts":
        """Return the best of both, which is the same in any order. A proven loss always stands.

        >>> DealFacts(Verdict.LOST).joined(DealFacts(Verdict.WINNABLE)).verdict.value
        'lost'
        """
        verdict = max(self.verdict, other.verdict, key=_SUREST_LAST.index)
        lines = [each.line for each in (self, other) if each.line and verdict is not Verdict.LOST]
        line = min(lines, key=lambda moves: (len(moves), moves), default=())
        bound = max(self.lower_bound, other.lower_bound)
        rating = max((self.rater, self.level), (other.rater, other.level))
        effort = max(self.effort, other.effort)
        return DealFacts(verdict, line, min(bound, len(line) or bound), effort, *rating)


def facts_of(connection: sqlite3.Connection, deal: Deal, table: str = "main.facts") -> DealFacts:
    """Return what is stored. A damaged row is as good as none: the solver will write it again."""
    row = connection.execute(
        f"SELECT verdict, line, lower_bound, effort, rater, level FROM {table}"
        " WHERE deal = ? AND run_limit = ? AND cells = ?",
        (deal.number, *deal.rules.written),
    ).fetchone()
    with suppress(ValueError, TypeError):
        verdict, text, bound, effort, rater, level = row
        line = decode_moves(text)
        if level in ("", *LEVELS) and (not line or deal.is_won_by(line)):
            return DealFacts(Verdict(verdict), line, int(bound), Effort(effort), int(rater), level)
    return DealFacts()


def add_facts(connection: sqlite3.Connection, deal: Deal, found: DealFacts) -> DealFacts:
    """Join *found* to the row of *deal*, within the caller's transaction, and return the result."""
    verdict, line, *others = facts = facts_of(connection, deal).joined(found)
    connection.execute(
        "REPLACE INTO main.facts"
        " (deal, run_limit, cells, verdict, par, line, lower_bound, effort, rater, level)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            *(deal.number, *deal.rules.written),
            *(verdict, facts.par, encode_moves(deal.start, line), *others),
        ),
    )
    return facts


def lost_deals(connection: sqlite3.Connection, rules: Rules) -> set[int]:
    query = "SELECT deal FROM facts WHERE verdict = 'lost' AND run_limit = ? AND cells = ?"
    return {number for (number,) in connection.execute(query, rules.written)}


def recent_deal(connection: sqlite3.Connection, among: int, lacks: str) -> Deal | None:
    """Return the latest deal of the last *among* finished games whose row meets the SQL *lacks*."""
    rows = (
        f"(SELECT * FROM games WHERE ended IS NOT NULL ORDER BY ended DESC LIMIT {among})"
        f" LEFT JOIN facts USING (deal, run_limit, cells) WHERE ifnull({lacks}, TRUE)"
    )
    return next(deals_in(connection, rows), None)


def deals_in(connection: sqlite3.Connection, rows: str) -> Iterator[Deal]:
    """Yield the deal of each of the SQL *rows*, but none for a board or for a damaged row."""
    query = f"SELECT deal, run_limit, cells FROM {rows}"
    for number, run_limit, cells in connection.execute(query).fetchall():
        with suppress(ValueError, TypeError):
            yield Deal.numbered(number, Rules.read(run_limit, cells))

"""What the solver has found out about a numbered deal under given rules: its par."""

import sqlite3
from contextlib import suppress
from typing import NamedTuple

from freecell_qt.engine.deals import deal as deal_cards
from freecell_qt.engine.deals import is_deal
from freecell_qt.engine.position import Moves
from freecell_qt.engine.rules import IllegalMoveError, Rules, play_all
from freecell_qt.solver.analysis import Verdict
from freecell_qt.storage.codec import decode_moves, encode_moves
from freecell_qt.storage.migrations import START_TIME

RELEASED_SOLVER = "version 1"  # It stored no line and no lower bound.
_RECENT_GAMES = 20


class Par(NamedTuple):
    """The shortest known win of a deal, and how sure it is that none is shorter."""

    verdict: Verdict
    length: int | None = None  # None unless the deal is winnable.
    line: Moves = ()  # Empty if only the length is known.
    lower_bound: int = 0
    solver: str = ""  # What found the line.
    proof_tried: bool = False

    @property
    def is_proven(self) -> bool:
        return self.length is not None and self.lower_bound >= self.length

    def joined(self, other: "Par") -> "Par":
        """Return the best of both: the shorter win, and the higher lower bound.

        >>> quick = Par(Verdict.WINNABLE, 82, lower_bound=80)
        >>> quick.joined(Par(Verdict.WINNABLE, 80)).is_proven
        True
        """
        bound = max(self.lower_bound, other.lower_bound)
        # A length below the bound, with no line to show for it, was stored wrongly.
        possible = [par for par in (other, self) if par.line or (par.length or bound) >= bound]
        best = min(possible or (other, self), key=_rank)
        return best._replace(
            lower_bound=min(bound, best.length or bound),
            proof_tried=self.proof_tried or other.proof_tried,
        )


def _rank(par: Par) -> tuple[bool, bool, int, bool]:
    return par.length is None, par.verdict is Verdict.UNKNOWN, par.length or 0, not par.line


def par_of(connection: sqlite3.Connection, deal: int, rules: Rules) -> Par | None:
    """Return what is stored, or None if the solver has not tried the deal yet."""
    row = connection.execute(
        "SELECT verdict, par, line, lower_bound, solver, proof_tried FROM deals"
        " WHERE deal = ? AND run_limit = ? AND cells = ?",
        (deal, *rules.written),
    ).fetchone()
    if row:
        # A damaged row is as good as none: the solver will write it again.
        with suppress(ValueError, TypeError, IllegalMoveError):
            verdict, length, text, bound, solver, tried = row
            length = int(length) if verdict == Verdict.WINNABLE else None
            line = decode_moves(text)
            if not line or (len(line) == length and play_all(deal_cards(deal), rules, line).is_won):
                return Par(Verdict(verdict), length, line, int(bound), str(solver), bool(tried))
    return None


def save_par(connection: sqlite3.Connection, deal: int, rules: Rules, par: Par) -> Par:
    """Join *par* to what is stored, and return the result. Par can thus only get better."""
    with connection:
        return join_par(connection, deal, rules, par)


def join_par(connection: sqlite3.Connection, deal: int, rules: Rules, par: Par) -> Par:
    """Do what `save_par` does, within the caller's transaction."""
    if known := par_of(connection, deal, rules):
        par = known.joined(par)
    columns = "verdict, par, line, lower_bound, solver, proof_tried"
    line = encode_moves(deal_cards(deal), par.line)
    values = (par.verdict, par.length, line, par.lower_bound, par.solver, par.proof_tried)
    connection.execute(
        f"INSERT INTO deals (deal, run_limit, cells, {columns}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
        f" ON CONFLICT (deal, run_limit, cells) DO UPDATE SET ({columns}) = (?, ?, ?, ?, ?, ?)",
        (deal, *rules.written, *values, *values),
    )
    return par


def deal_without_par(connection: sqlite3.Connection) -> tuple[int, Rules] | None:
    """Return the deal of a recent game that ended before the solver had tried it."""
    rows = connection.execute(
        "SELECT deal, run_limit, cells FROM"
        f" (SELECT * FROM games ORDER BY {START_TIME} DESC, id DESC LIMIT ?)"
        " LEFT JOIN deals USING (deal, run_limit, cells)"
        " WHERE verdict IS NULL AND result IN ('won', 'lost') AND typeof(deal) = 'integer'"
        " AND run_limit IN ('linear', 'doubling') AND cells IN (0, 1, 2, 3, 4)",
        (_RECENT_GAMES,),
    )
    found = [(deal, Rules.read(limit, cells)) for deal, limit, cells in rows if is_deal(deal)]
    return found[0] if found else None

"""What is known of a numbered deal under given rules: its par, and the player's wins."""

import sqlite3
from typing import NamedTuple

from freecell_qt.engine.deals import is_deal
from freecell_qt.engine.rules import Rules

_SAME_DEAL = "deal = ? AND run_limit = ? AND cells = ?"
_RECENT_GAMES = 20


class Rating(NamedTuple):
    """The solver's word on a deal."""

    par: int | None  # None: the deal is proven lost.


class Wins(NamedTuple):
    total: int = 0
    fewest_moves: int | None = None  # Without aid.


def _key(deal: int, rules: Rules) -> tuple[int, str, int]:
    return deal, *rules.written


def save_rating(connection: sqlite3.Connection, deal: int, rules: Rules, rating: Rating) -> None:
    with connection:
        connection.execute(
            "REPLACE INTO deals (deal, run_limit, cells, verdict, par) VALUES (?, ?, ?, ?, ?)",
            (*_key(deal, rules), "lost" if rating.par is None else "winnable", rating.par),
        )


def rating_of(connection: sqlite3.Connection, deal: int, rules: Rules) -> Rating | None:
    query = f"SELECT par FROM deals WHERE {_SAME_DEAL} AND typeof(par) IN ('integer', 'null')"
    row = connection.execute(query, _key(deal, rules)).fetchone()
    return Rating(*row) if row else None


def unrated_deal(connection: sqlite3.Connection) -> tuple[int, Rules] | None:
    """Return the deal of a recent game that ended before the solver had rated it."""
    rows = connection.execute(
        "SELECT deal, run_limit, cells FROM (SELECT * FROM games ORDER BY id DESC LIMIT ?)"
        " LEFT JOIN deals USING (deal, run_limit, cells)"
        " WHERE verdict IS NULL AND result IN ('won', 'lost') AND typeof(deal) = 'integer'"
        " AND run_limit IN ('linear', 'doubling') AND cells IN (0, 1, 2, 3, 4)",
        (_RECENT_GAMES,),
    )
    unrated = [(deal, Rules.read(limit, cells)) for deal, limit, cells in rows if is_deal(deal)]
    return unrated[0] if unrated else None


def wins_on(
    connection: sqlite3.Connection, deal: int, rules: Rules, other_than: int | None = None
) -> Wins:
    row = connection.execute(
        "SELECT count(*), min(CASE WHEN NOT aided THEN move_count END) FROM games"
        f" WHERE {_SAME_DEAL} AND result = 'won' AND id IS NOT ?"
        " AND typeof(move_count) = 'integer'",
        (*_key(deal, rules), other_than),
    ).fetchone()
    return Wins(*row)


def first_deal_not_won(connection: sqlite3.Connection, rules: Rules) -> int:
    won = connection.execute(
        "SELECT DISTINCT deal FROM games"
        " WHERE deal > 0 AND run_limit = ? AND cells = ? AND result = 'won' ORDER BY deal",
        rules.written,
    )
    first = 1
    for (deal,) in won:
        if deal != first:
            break
        first += 1
    return first

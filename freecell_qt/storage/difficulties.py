"""How hard a numbered deal is for a person, under given rules."""

import sqlite3
from typing import NamedTuple

from freecell_qt.engine.deals import is_deal
from freecell_qt.engine.rules import Rules
from freecell_qt.storage.migrations import START_TIME


class StoredDifficulty(NamedTuple):
    win_rate: float
    level: str  # easy, medium, hard or expert; empty for a deal that is not proven winnable.
    rater: int = 1  # The version of the simulated player.


def save_difficulty(
    connection: sqlite3.Connection, deal: int, rules: Rules, difficulty: StoredDifficulty
) -> None:
    with connection:
        connection.execute(
            "INSERT INTO difficulties (deal, run_limit, cells, win_rate, level, rater)"
            " VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (deal, run_limit, cells)"
            " DO UPDATE SET (win_rate, level, rater) = (?, ?, ?)",
            (deal, *rules.written, *difficulty, *difficulty),
        )


def difficulty_of(
    connection: sqlite3.Connection, deal: int, rules: Rules
) -> StoredDifficulty | None:
    row = connection.execute(
        "SELECT win_rate, level, rater FROM difficulties"
        " WHERE deal = ? AND run_limit = ? AND cells = ? AND typeof(win_rate) = 'real'"
        " AND level IN ('', 'easy', 'medium', 'hard', 'expert')",
        (deal, *rules.written),
    ).fetchone()
    return StoredDifficulty(*row) if row else None


def deals_without_difficulty(
    connection: sqlite3.Connection, rater: int = 1, among: int = 200
) -> list[tuple[int, Rules]]:
    """Return the deals of the last *among* games that *rater* has yet to rate, newest first."""
    rows = connection.execute(
        "SELECT DISTINCT deal, run_limit, cells FROM"
        f" (SELECT * FROM games ORDER BY {START_TIME} DESC, id DESC LIMIT ?)"
        " LEFT JOIN difficulties USING (deal, run_limit, cells)"
        " WHERE ifnull(rater, 0) < ? AND result IN ('won', 'lost') AND typeof(deal) = 'integer'"
        " AND run_limit IN ('linear', 'doubling') AND cells IN (0, 1, 2, 3, 4)",
        (among, rater),
    )
    return [(deal, Rules.read(limit, cells)) for deal, limit, cells in rows if is_deal(deal)]

"""What the player has done with a numbered deal: the wins, and the help seen."""

import sqlite3
from collections.abc import Sequence
from typing import NamedTuple

from freecell_qt.engine.rules import Rules


class Wins(NamedTuple):
    total: int = 0
    fewest_moves: int | None = None  # Without aid.


def wins_on(
    connection: sqlite3.Connection, deal: int, rules: Rules, other_than_uid: str | None = None
) -> Wins:
    row = connection.execute(
        "SELECT count(*), min(CASE WHEN NOT aided THEN move_count END) FROM games"
        " WHERE deal = ? AND run_limit = ? AND cells = ? AND result = 'won' AND uid IS NOT ?"
        " AND typeof(move_count) = 'integer'",
        (deal, *rules.written, other_than_uid),
    ).fetchone()
    return Wins(*row)


def played_among(connection: sqlite3.Connection, deals: Sequence[int]) -> set[int]:
    query = f"SELECT deal FROM games WHERE deal IN ({', '.join('?' * len(deals))})"
    return {deal for (deal,) in connection.execute(query, deals)}


def note_help(connection: sqlite3.Connection, deal: int) -> None:
    """Remember that the player has seen help on *deal*, unless it is won already."""
    if not _is_won(connection, deal):
        with connection:
            connection.execute("INSERT OR IGNORE INTO helped_deals (deal) VALUES (?)", (deal,))


def is_helped(connection: sqlite3.Connection, deal: int) -> bool:
    """Return whether a game of *deal*, under any rules, is aided from its start."""
    seen = connection.execute("SELECT 1 FROM helped_deals WHERE deal = ?", (deal,)).fetchone()
    return bool(seen) and not _is_won(connection, deal)


def forget_help_on_won_deals(connection: sqlite3.Connection) -> None:
    """Help ends with a deal's first win, and must not return when a Reset forgets that win."""
    connection.execute(
        "DELETE FROM helped_deals WHERE EXISTS"
        " (SELECT 1 FROM games WHERE games.deal = helped_deals.deal AND result = 'won')"
    )


def _is_won(connection: sqlite3.Connection, deal: int) -> bool:
    query = "SELECT 1 FROM games WHERE deal = ? AND result = 'won'"
    return bool(connection.execute(query, (deal,)).fetchone())

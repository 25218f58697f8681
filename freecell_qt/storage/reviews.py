"""What the review of a finished game found."""

import json
import sqlite3
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from freecell_qt.storage.migrations import START_TIME
from freecell_qt.storage.practice import Mistake, add_mistakes


class StoredReview(NamedTuple):
    reviewer: int  # The version of the review. A later one looks at the game again.
    shortest: int | None  # The length of the best known win from the start.
    undone: int
    costs: Mapping[str, int]  # The moves that were wasted, by kind.


def save_review(
    connection: sqlite3.Connection,
    game_id: int,
    review: StoredReview,
    mistakes: Iterable[Mistake] = (),
) -> None:
    """Store a review with the mistakes to practise, unless a Reset has taken the game since."""
    query = "SELECT 1 FROM games WHERE id = ? AND result IN ('won', 'lost')"
    values = (review.reviewer, review.shortest, review.undone, json.dumps(dict(review.costs)))
    with connection:
        if connection.execute(query, (game_id,)).fetchone():
            connection.execute(
                "INSERT INTO reviews (game, reviewer, shortest, undone, costs)"
                " VALUES (?, ?, ?, ?, ?) ON CONFLICT (game)"
                " DO UPDATE SET (reviewer, shortest, undone, costs) = (?, ?, ?, ?)",
                (game_id, *values, *values),
            )
            add_mistakes(connection, mistakes)


def review_of(connection: sqlite3.Connection, game_id: int) -> StoredReview | None:
    """Return the stored review, or None if there is none or it is damaged."""
    query = "SELECT reviewer, shortest, undone, costs FROM reviews WHERE game = ?"
    try:
        reviewer, shortest, undone, text = connection.execute(query, (game_id,)).fetchone()
        costs = {kind: int(cost) for kind, cost in json.loads(text).items()}
        return StoredReview(int(reviewer), shortest and int(shortest), int(undone), costs)
    except (ValueError, TypeError, AttributeError):
        return None


def games_to_review(connection: sqlite3.Connection, reviewer: int, among: int = 200) -> list[int]:
    """Return those of the last *among* finished games that *reviewer* lacks, newest first."""
    rows = connection.execute(
        "SELECT id, ifnull(reviewer, 0) < ? FROM games LEFT JOIN reviews ON game = id"
        f" WHERE result IN ('won', 'lost') ORDER BY {START_TIME} DESC, id DESC LIMIT ?",
        (reviewer, among),
    )
    return [game_id for game_id, is_lacking in rows if is_lacking]

"""What the review of a finished game found."""

import sqlite3
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from freecell_qt.storage.games import id_of
from freecell_qt.storage.practice import StoredExercise, replace_exercises

REVIEWER = 2  # Raise it when reviews get better, and recent games are reviewed again.


class StoredReview(NamedTuple):
    """Of two reviews of one game, the one whose fields compare greater is the better."""

    reviewer: int  # The version of the review. A later one looks at the game again.
    is_final: bool = True
    proven: int = 0  # The number of steps with a proven figure.
    findings: str = ""  # All that the study needs to show the review again.
    shortest: int = 0  # The length of the best known win from the start, or 0.
    undone: int = 0
    costs: Mapping[str, int] = {}  # The moves that were wasted, by kind.


def save_review(
    connection: sqlite3.Connection,
    uid: str,
    review: StoredReview,
    exercises: Iterable[StoredExercise] = (),
) -> None:
    """Store a review with the exercises to practise, unless a Reset has taken the game since."""
    import json  # The start has no use for it.

    with connection:
        if game_id := id_of(connection, uid):
            connection.execute(
                "REPLACE INTO reviews VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                (game_id, *review[:-1], json.dumps(dict(review.costs))),
            )
            replace_exercises(connection, game_id, exercises)


def save_exercises(
    connection: sqlite3.Connection, uid: str, exercises: Iterable[StoredExercise]
) -> None:
    """Store the exercises of a game ahead of its review, which takes much longer."""
    with connection:
        if game_id := id_of(connection, uid):
            replace_exercises(connection, game_id, exercises)


def review_of(connection: sqlite3.Connection, uid: str) -> StoredReview | None:
    """Return the stored review, or None if there is none or it is damaged."""
    import json

    query = "SELECT reviews.* FROM games JOIN reviews ON game = id WHERE uid = ?"
    try:
        _, reviewer, is_final, proven, findings, *sums, text = connection.execute(
            query, (uid,)
        ).fetchone()
        shortest, undone = map(int, sums)
        costs = {kind: int(cost) for kind, cost in json.loads(text).items()}
        work = int(reviewer), bool(is_final), int(proven)
        return StoredReview(*work, str(findings), shortest, undone, costs)
    except (ValueError, TypeError, AttributeError):
        return None


def reviews_of_last_wins(
    connection: sqlite3.Connection, count: int, where: str
) -> list[StoredReview]:
    """Return the reviews of the last *count* reviewed wins of deals that meet the SQL *where*."""
    rows = connection.execute(
        "SELECT uid FROM games JOIN reviews ON game = id WHERE result = 'won' AND shortest"
        f" AND deal IS NOT NULL AND {where} ORDER BY ended DESC LIMIT ?",
        (count,),
    )
    return [review for (uid,) in rows.fetchall() if (review := review_of(connection, uid))]


def game_to_review(connection: sqlite3.Connection, among: int) -> str | None:
    """Return the latest of the last *among* finished games that lacks a final review."""
    row = connection.execute(
        "SELECT uid FROM (SELECT * FROM games WHERE ended IS NOT NULL ORDER BY ended DESC LIMIT ?)"
        " LEFT JOIN reviews ON game = id WHERE ifnull((reviewer, is_final) < (?, 1), TRUE)"
        " ORDER BY ended DESC",
        (among, REVIEWER),
    ).fetchone()
    return row[0] if row else None

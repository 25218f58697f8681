"""How the player's game has changed: the moves over par, and where they go."""

from array import array
from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime
from statistics import fmean
from typing import NamedTuple

from freecell_qt.storage.reviews import StoredReview
from freecell_qt.storage.summaries import Summary

TREND_GAMES = 20
MOST_POINTS = 200
UNDONE = "undone"  # It stands beside the review's kinds of waste.


class Point(NamedTuple):
    """A first win without help, or in a long history the mean of several in a row."""

    started: datetime
    deal: int  # That of the last of them.
    wins: int
    over_par: float
    trend: float  # The mean of the last `TREND_GAMES` points, this one included.


class FirstWins:
    """The first win of each deal, if it was without help and has a par."""

    def __init__(self) -> None:
        self._started, self._deals, self._over_par = array("d"), array("q"), array("q")

    def add(self, game: Summary) -> None:
        if game.deal and not (game.aided or game.won_before or (over := game.over_par) is None):
            self._started.append(game.started.timestamp())
            self._deals.append(game.deal)
            self._over_par.append(over)

    def recent_over_par(self) -> float | None:
        return fmean(self._over_par[-TREND_GAMES:]) if self._over_par else None

    def points(self) -> list[Point]:
        size = max(1, -(-len(self._deals) // MOST_POINTS))
        points, means = [], []
        # The groups are counted from the newest win, so that only the oldest can be short.
        for end in reversed(range(len(self._deals), 0, -size)):
            group = self._over_par[max(0, end - size) : end]
            means.append(fmean(group))
            started = datetime.fromtimestamp(self._started[end - 1], UTC)
            trend = fmean(means[-TREND_GAMES:])
            points.append(Point(started, self._deals[end - 1], len(group), means[-1], trend))
        return points


def waste_of(reviews: Sequence[StoredReview]) -> dict[str, float]:
    """Return the moves that a game wastes, by kind, the most first."""
    moves: Counter[str] = Counter()
    for review in reviews:
        moves.update({**review.costs, UNDONE: review.undone})
    return {kind: total / len(reviews) for kind, total in moves.most_common() if total > 0}

"""How the player's game has changed: the moves over par, where they go, and the wins."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import datetime
from itertools import islice
from statistics import fmean
from typing import NamedTuple

from freecell_qt.statistics.totals import RECENT_GAMES, is_decided
from freecell_qt.storage.games import Result
from freecell_qt.storage.reviews import StoredReview
from freecell_qt.storage.summaries import LEVELS, Summary

TREND_GAMES = 20
MOST_POINTS = 200
UNDONE = "undone"  # It stands beside the review's kinds of waste.


class Point(NamedTuple):
    """A first win without help, or in a long history the mean of several in a row."""

    started: datetime
    deal: int | None  # None for several.
    wins: int
    over_par: float
    trend: float  # The mean of the last `TREND_GAMES` points, this one included.


class Progress(NamedTuple):
    points: list[Point]
    recent_over_par: float | None  # The mean of the last `TREND_GAMES` first wins without help.
    reviewed: int  # The number of wins that `waste` is the mean of.
    waste: dict[str, float]  # Moves a game, by kind, the most first.
    by_difficulty: dict[str, tuple[int, int]]  # For each level: the wins, and the decided games.


def progress_of(
    games: Sequence[Summary], review_of: Callable[[str], StoredReview | None]
) -> Progress:
    """Follow *games*, which are oldest first. `review_of` takes the uid of one."""
    decided = [game for game in games if game.deal is not None and is_decided(game)]
    firsts = [game for game in decided if game.sets_records and game.par and not game.won_before]
    recent = [game.over_par or 0 for game in firsts[-TREND_GAMES:]]

    stored = (review_of(game.uid) for game in reversed(decided) if game.result is Result.WON)
    reviews = list(islice((each for each in stored if each and each.shortest), RECENT_GAMES))
    moves: Counter[str] = Counter()
    for review in reviews:
        moves.update({**review.costs, UNDONE: review.undone})

    played = Counter(game.difficulty for game in decided)
    won = Counter(game.difficulty for game in decided if game.result is Result.WON)
    return Progress(
        points=_points(firsts),
        recent_over_par=fmean(recent) if recent else None,
        reviewed=len(reviews),
        waste={kind: total / len(reviews) for kind, total in moves.most_common() if total > 0},
        by_difficulty={level: (won[level], played[level]) for level in LEVELS},
    )


def _points(wins: Sequence[Summary]) -> list[Point]:
    size = max(1, -(-len(wins) // MOST_POINTS))
    points: list[Point] = []
    means: list[float] = []
    # The groups are counted from the newest win, so that only the oldest can be short.
    for end in reversed(range(len(wins), 0, -size)):
        group = wins[max(0, end - size) : end]
        means.append(fmean(game.over_par or 0 for game in group))
        deal = group[0].deal if len(group) == 1 else None
        trend = fmean(means[-TREND_GAMES:])
        points.append(Point(group[-1].started, deal, len(group), means[-1], trend))
    return points

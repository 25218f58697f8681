"""The figures of a set of games. There are no counters: all is derived from the summaries."""

from collections.abc import Iterable
from statistics import fmean, median
from typing import NamedTuple

from freecell_qt.solver.analysis import Verdict
from freecell_qt.storage.games import Result
from freecell_qt.storage.summaries import Summary

RECENT_GAMES = 50


class Totals(NamedTuple):
    played: int
    won: int
    share: float | None  # Of the games that were won or lost.
    streak: int
    best_streak: int
    fewest_moves: int | None
    best_ms: int | None
    median_ms: int | None
    mean_over_par: float | None
    recent: list[Summary]


def is_decided(game: Summary) -> bool:
    """Return whether *game* is a win or a loss. Leaving a deal that was won before is neither."""
    return game.result is Result.WON or (game.result is Result.LOST and not game.won_before)


def totals_of(games: Iterable[Summary]) -> Totals:
    """Sum up *games*, which are in the order of their results.

    A loss breaks no streak if the solver has proved its deal lost, or has tried and cannot tell.
    """
    # A board can be one move from home, so only numbered deals count.
    dealt = [game for game in games if game.deal is not None]
    decided = [game for game in dealt if is_decided(game)]
    won = streak = best_streak = 0
    for game in decided:
        if game.result is Result.WON:
            won, streak = won + 1, streak + 1
            best_streak = max(best_streak, streak)
        elif game.verdict not in (Verdict.LOST, Verdict.UNKNOWN):
            streak = 0

    records = [game for game in decided if game.sets_records]
    times = [game.clock_ms for game in records]
    over_par = [over for game in records if (over := game.over_par) is not None]
    return Totals(
        played=len(dealt),
        won=won,
        share=won / len(decided) if decided else None,
        streak=streak,
        best_streak=best_streak,
        fewest_moves=min((game.move_count for game in records), default=None),
        best_ms=min(times, default=None),
        median_ms=round(median(times)) if times else None,
        mean_over_par=fmean(over_par) if over_par else None,
        recent=decided[-RECENT_GAMES:],
    )

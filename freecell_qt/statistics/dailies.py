"""How each day's daily deal went, and the run of days."""

from collections.abc import Collection, Iterable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from freecell_qt.engine.deals import deal_of_the_day
from freecell_qt.storage.games import Result
from freecell_qt.storage.summaries import Summary

_ONE_DAY = timedelta(days=1)
_MOST_MISSED = 10


class Dailies(NamedTuple):
    best: dict[date, Summary]  # The best game of each day that was played.
    lost_deals: Collection[int]  # Proven lost, under the player's rules or their game's.
    run: int
    missed: Sequence[date] = ()  # The latest days that keep the run from being longer.

    def is_excused(self, day: date) -> bool:
        is_won = day in self.best and self.best[day].result is Result.WON
        return not is_won and deal_of_the_day(day) in self.lost_deals


def dailies_of(games: Iterable[Summary], today: date, known_lost: Iterable[int]) -> Dailies:
    """Sum up the daily deals among *games*."""
    best: dict[date, Summary] = {}
    lost_deals = set(known_lost)
    for game in games:
        if game.day:
            best[game.day] = min(best.get(game.day, game), game, key=_rank)
            if game.unwinnable and game.deal:
                lost_deals.add(game.deal)

    won = {day: g for day, g in best.items() if g.result is Result.WON and not g.is_late}
    day = today
    while day + _ONE_DAY in won:  # A flight west, or a clock put back, makes these days lie ahead.
        day += _ONE_DAY
    # Today's deal can still be won, and so can yesterday's if it was opened in time.
    open_days, last = [today], best.get(today - _ONE_DAY)
    if last and last.result is Result.PLAYING and not last.is_late and today not in won:
        open_days.append(today - _ONE_DAY)
    run, missed, first = 0, list[date](), min(won, default=date.max)
    while day >= first and len(missed) < _MOST_MISSED:
        is_excused = deal_of_the_day(day) in lost_deals or _was_flown_over(day, won)
        if day in won:
            run += not missed
        elif not (is_excused or day in open_days):
            missed.append(day)
        day -= _ONE_DAY
    return Dailies(best, lost_deals, run, missed)


def _was_flown_over(day: date, won: dict[date, Summary]) -> bool:
    """Return whether the next day's deal was begun while *day* lasted where the player had been."""
    before, after = won.get(day - _ONE_DAY), won.get(day + _ONE_DAY)
    return bool(before and after and after.started.astimezone(before.started.tzinfo).date() <= day)


def _rank(game: Summary) -> tuple[bool, bool, bool, int]:
    return game.result is not Result.WON, game.is_late, game.aided, game.move_count

"""How each day's daily deal went, and the run of days."""

from collections.abc import Callable, Collection, Iterable
from datetime import date, timedelta
from typing import NamedTuple

from freecell_qt.engine.deals import deal_of_the_day
from freecell_qt.storage.games import Result
from freecell_qt.storage.history import Summary

_ONE_DAY = timedelta(days=1)


class Dailies(NamedTuple):
    best: dict[date, Summary]  # The best game of each day that she has played.
    lost_deals: Collection[int]  # Proven lost, under her rules or those that she played them with.
    run: int

    def is_excused(self, day: date) -> bool:
        is_won = day in self.best and self.best[day].result is Result.WON
        return not is_won and deal_of_the_day(day) in self.lost_deals


def dailies_of(
    games: Iterable[Summary], today: date, known_lost: Iterable[int], is_lost: Callable[[int], bool]
) -> Dailies:
    """Sum up the daily deals among *games*. `is_lost` is asked of a day that would end the run."""
    best: dict[date, Summary] = {}
    lost_deals = set(known_lost)
    for game in games:
        if game.day:
            best[game.day] = min(best.get(game.day, game), game, key=_rank)
            if game.unwinnable and game.deal:
                lost_deals.add(game.deal)

    won = {day for day, game in best.items() if game.result is Result.WON and not game.is_late}
    run, day, first = 0, today, min(won, default=date.max)
    while day >= first:
        number = deal_of_the_day(day)
        if day in won:
            run += 1
        elif number in lost_deals or is_lost(number):
            lost_deals.add(number)
        elif day != today:  # Today's deal can still be won.
            break
        day -= _ONE_DAY
    return Dailies(best, lost_deals, run)


def _rank(game: Summary) -> tuple[bool, bool, bool, int]:
    return game.result is not Result.WON, game.is_late, game.aided, game.move_count

"""Every figure that the window shows of the games. They stream past, and only a few are kept."""

import sqlite3
from copy import deepcopy
from datetime import date
from typing import NamedTuple

from freecell_qt.engine.deals import deal_of_the_day, is_deal
from freecell_qt.engine.rules import Rules
from freecell_qt.statistics.dailies import Dailies, dailies_of
from freecell_qt.statistics.deal_map import OpenDeals
from freecell_qt.statistics.progress import FirstWins, Point, waste_of
from freecell_qt.statistics.totals import RECENT_GAMES, Totals
from freecell_qt.storage.deal_facts import Deal, lost_deals
from freecell_qt.storage.games import Result
from freecell_qt.storage.reviews import reviews_of_last_wins
from freecell_qt.storage.summaries import AS_ENDED, played_under, summaries

_GAMES_IN_DOUBT = 20


class Selection(NamedTuple):
    """The figures of the games under one set of rules, or of all."""

    totals: Totals
    points: list[Point]
    recent_over_par: float | None  # The mean of the last `TREND_GAMES` first wins without help.
    reviewed: int  # The number of wins that `waste` is the mean of.
    waste: dict[str, float]


class Overview(NamedTuple):
    all_rules: Selection
    by_rules: dict[Rules, Selection]  # The most played first.
    dailies: Dailies
    first_not_won: int
    to_try_again: list[int]
    unreadable: list[int]  # The ids of the damaged games, which were left out.
    # A recent loss or a missed day may be on a deal that nobody can win. If one of these proves
    # so, a streak or the run of days is longer than it shows here.
    losses_in_doubt: list[Deal]
    days_in_doubt: list[Deal]


def read_overview(connection: sqlite3.Connection, rules: Rules, today: date) -> Overview:
    """Read every game. The player's *rules* say which missed days are excused."""
    unreadable: list[int] = []
    open_deals, of_all = OpenDeals(), (Totals(), FirstWins())
    of_rules: dict[Rules, tuple[Totals, FirstWins]] = {}
    for game in summaries(connection, unreadable.append, order=AS_ENDED):
        if (own := of_rules.get(game.rules)) is None:
            # Most players keep to one set of rules, and each game is then counted only once.
            of_all = deepcopy(of_all) if len(of_rules) == 1 else of_all
            own = of_rules[game.rules] = (Totals(), FirstWins()) if of_rules else of_all
        for counter in (open_deals, *own) if own is of_all else (open_deals, *own, *of_all):
            counter.add(game)

    def selection(totals: Totals, firsts: FirstWins, among: Rules | None = None) -> Selection:
        reviews = reviews_of_last_wins(connection, RECENT_GAMES, played_under(among))
        recent = firsts.recent_over_par()
        return Selection(totals, firsts.points(), recent, len(reviews), waste_of(reviews))

    most_played = sorted(of_rules, key=lambda each: -of_rules[each][0].played)
    daily_games = summaries(connection, where="day IS NOT NULL", order="id")
    dailies = dailies_of(daily_games, today, lost_deals(connection, rules))
    losses = [
        Deal.numbered(game.deal, game.rules)
        for game in list(of_all[0].recent)[-_GAMES_IN_DOUBT:]
        if game.result is Result.LOST and game.verdict is None and game.deal and is_deal(game.deal)
    ]
    return Overview(
        all_rules=selection(*of_all),
        by_rules={each: selection(*of_rules[each], each) for each in most_played},
        dailies=dailies,
        first_not_won=open_deals.first(),
        to_try_again=open_deals.to_try_again(),
        unreadable=unreadable,
        losses_in_doubt=losses,
        days_in_doubt=[Deal.numbered(deal_of_the_day(day), rules) for day in dailies.missed],
    )

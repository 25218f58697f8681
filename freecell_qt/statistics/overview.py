"""All that the statistics show, worked out in one pass over the database."""

import sqlite3
from collections import defaultdict
from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from freecell_qt.engine.deals import deal_of_the_day, is_deal
from freecell_qt.engine.rules import Rules
from freecell_qt.statistics.dailies import Dailies, dailies_of
from freecell_qt.statistics.deal_map import DealMap, deal_map_of
from freecell_qt.statistics.progress import Progress, progress_of
from freecell_qt.statistics.totals import Totals, totals_of
from freecell_qt.storage.deal_facts import Deal, lost_deals
from freecell_qt.storage.games import Result
from freecell_qt.storage.reviews import StoredReview, review_of, reviewed_games
from freecell_qt.storage.summaries import AS_ENDED, Summary, summaries

_GAMES_IN_DOUBT = 20


class Selection(NamedTuple):
    """All that is shown of one selection of games."""

    games: list[Summary]  # In the order in which their results came.
    totals: Totals
    progress: Progress
    deals: DealMap


class Overview(NamedTuple):
    all_rules: Selection
    by_rules: dict[Rules, Selection]  # The most played first.
    dailies: Dailies
    unreadable: int  # The number of damaged games that were left out.
    # A recent loss or a missed day may be on a deal that nobody can win. If one of these proves
    # so, a streak or the run of days is longer than it shows here.
    losses_in_doubt: list[Deal]
    days_in_doubt: list[Deal]


def read_overview(connection: sqlite3.Connection, rules: Rules, today: date) -> Overview:
    """Read every game. The player's *rules* say which missed days are excused."""
    unreadable: list[int] = []
    games = list(summaries(connection, unreadable.append, order=AS_ENDED))
    reviewed = reviewed_games(connection)

    def review(uid: str) -> StoredReview | None:
        return review_of(connection, uid) if uid in reviewed else None

    groups: defaultdict[Rules, list[Summary]] = defaultdict(list)
    for game in games:
        groups[game.rules].append(game)
    all_rules = _selection(games, review)
    by_rules = {
        each: all_rules if len(groups) == 1 else _selection(groups[each], review)
        for each in sorted(groups, key=lambda each: -len(groups[each]))
    }
    dailies = dailies_of(games, today, lost_deals(connection, rules))
    losses = [
        Deal.numbered(game.deal, game.rules)
        for game in games[-_GAMES_IN_DOUBT:]
        if game.result is Result.LOST and game.verdict is None and game.deal and is_deal(game.deal)
    ]
    days = [Deal.numbered(deal_of_the_day(day), rules) for day in dailies.missed]
    return Overview(all_rules, by_rules, dailies, len(unreadable), losses, days)


def _selection(games: list[Summary], review: Callable[[str], StoredReview | None]) -> Selection:
    return Selection(games, totals_of(games), progress_of(games, review), deal_map_of(games))

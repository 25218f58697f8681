"""All that the statistics show, worked out in one pass over the database."""

import sqlite3
from collections import defaultdict
from collections.abc import Callable, Container
from datetime import date
from itertools import count
from typing import NamedTuple

from freecell_qt.engine.deals import deal, is_deal
from freecell_qt.engine.rules import Rules
from freecell_qt.solver.analysis import Cancel, Verdict, solve
from freecell_qt.storage.dailies import Dailies, dailies_of
from freecell_qt.storage.deal_map import DealMap, deal_map_of
from freecell_qt.storage.games import Result
from freecell_qt.storage.history import Summary, summaries
from freecell_qt.storage.progress import Progress, progress_of
from freecell_qt.storage.reviews import StoredReview, review_of
from freecell_qt.storage.statistics import Statistics, statistics_of

# A loss or a missed day may be on a deal that nobody can win, and its par may not be stored yet.
# A few quick searches settle that here, so that a streak never shows as broken by mistake.
_GAMES_SETTLED = 20
_DAYS_SETTLED = 10
_VERDICT_STATES = 300_000


class Figures(NamedTuple):
    """All that is shown of one selection of games."""

    games: list[Summary]  # Oldest first.
    statistics: Statistics
    progress: Progress
    deals: DealMap


class Overview(NamedTuple):
    all_rules: Figures
    by_rules: dict[Rules, Figures]  # The most played first.
    dailies: Dailies
    unreadable: int  # The number of damaged games that were left out.


def read_overview(
    connection: sqlite3.Connection, rules: Rules, today: date, cancel: Cancel | None = None
) -> Overview:
    """Read every game. The player's *rules* say which missed days are excused."""
    unreadable: list[int] = []
    games = list(summaries(connection, unreadable.append))
    in_doubt = _settle_recent_losses(games, cancel)
    reviewed = {game_id for (game_id,) in connection.execute("SELECT game FROM reviews")}

    def review(game_id: int) -> StoredReview | None:
        return review_of(connection, game_id) if game_id in reviewed else None

    groups: defaultdict[Rules, list[Summary]] = defaultdict(list)
    for game in games:
        groups[game.rules].append(game)
    all_rules = _figures(games, in_doubt, review)
    by_rules = {
        each: all_rules if len(groups) == 1 else _figures(groups[each], in_doubt, review)
        for each in sorted(groups, key=lambda each: -len(groups[each]))
    }

    query = "SELECT deal FROM deals WHERE verdict = 'lost' AND run_limit = ? AND cells = ?"
    known_lost = [number for (number,) in connection.execute(query, rules.written)]
    tries = count()

    def is_lost(number: int) -> bool:
        return next(tries) < _DAYS_SETTLED and _verdict(number, rules, cancel) is Verdict.LOST

    dailies = dailies_of(games, today, known_lost, is_lost)
    return Overview(all_rules, by_rules, dailies, len(unreadable))


def _figures(
    games: list[Summary], in_doubt: Container[int], review: Callable[[int], StoredReview | None]
) -> Figures:
    statistics = statistics_of(games, in_doubt)
    return Figures(games, statistics, progress_of(games, review), deal_map_of(games))


def _settle_recent_losses(games: list[Summary], cancel: Cancel | None) -> set[int]:
    """Give the latest losses their verdicts, and return the ids of those that stay in doubt."""
    in_doubt = set()
    for index in range(max(0, len(games) - _GAMES_SETTLED), len(games)):
        game = games[index]
        if game.result is Result.LOST and game.verdict is None and game.deal and is_deal(game.deal):
            games[index] = game._replace(verdict=_verdict(game.deal, game.rules, cancel))
            if games[index].verdict is Verdict.UNKNOWN:
                in_doubt.add(game.id)
    return in_doubt


def _verdict(number: int, rules: Rules, cancel: Cancel | None) -> Verdict:
    return solve(deal(number), rules, max_states=_VERDICT_STATES, cancel=cancel).verdict

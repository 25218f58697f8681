import random
from collections import Counter

import pytest

from freecell_qt.coach.difficulty import LEVELS, Difficulty, Rating, find_deal, rate
from freecell_qt.engine.deals import deal
from freecell_qt.engine.rules import Rules
from freecell_qt.solver.analysis import IS_COMPILED, Cancel, Verdict, solve
from freecell_qt.solver.search.novice import Novice as InterpretedNovice
from freecell_qt.solver.win_rate import Novice, win_rate
from tests.support.boards import DOUBLING, STANDARD, endgame

needs_speed = pytest.mark.skipif(not IS_COMPILED, reason="it plays thousands of games")


@needs_speed
def test_the_win_rates_never_change_unless_the_rater_is_raised():
    assert [win_rate(deal(number), STANDARD) for number in (1, 2, 3, 4)] == [
        0.235,
        0.61,
        0.99,
        0.305,
    ]


@pytest.mark.parametrize("rules", [STANDARD, DOUBLING, Rules(cell_count=2)])
def test_compiled_and_interpreted_she_wins_the_same_games(rules):
    ours, theirs = Novice(deal(2), rules), InterpretedNovice(deal(2), rules)
    assert [ours.wins(n) for n in range(12)] == [theirs.wins(n) for n in range(12)]


def test_she_wins_what_wins_itself_and_nothing_that_is_lost():
    assert win_rate(endgame("KS QS"), STANDARD) == 1
    assert win_rate(deal(11982), STANDARD, games=20) == 0
    assert rate(deal(11982), STANDARD) == (Verdict.LOST, 0)


@pytest.mark.parametrize(
    ("verdict", "share", "level"),
    [
        (Verdict.WINNABLE, 0.75, "easy"),
        (Verdict.WINNABLE, 0.745, "medium"),
        (Verdict.WINNABLE, 0.445, "hard"),
        (Verdict.WINNABLE, 0.195, "expert"),
        (Verdict.WINNABLE, 0, "expert"),
        (Verdict.UNKNOWN, 0, None),
    ],
)
def test_the_levels(verdict, share, level):
    assert Rating(verdict, share).difficulty == level


@needs_speed
def test_each_level_holds_a_fair_share_of_deals():
    levels = Counter(rate(deal(number), STANDARD).difficulty for number in range(500_001, 500_081))
    assert all(0.12 <= levels[level] / 80 <= 0.4 for level in LEVELS)


@needs_speed
@pytest.mark.parametrize("difficulty", [Difficulty.EASY, Difficulty.ANY])
def test_with_no_cell_the_search_still_ends_with_a_winnable_deal(monkeypatch, difficulty):
    monkeypatch.setattr("random.choice", random.Random(1).choice)
    rules = Rules(cell_count=0)
    assert solve(deal(find_deal(difficulty, rules, Cancel())), rules).verdict is Verdict.WINNABLE


def test_a_cancelled_search_gives_no_deal():
    cancel = Cancel()
    cancel.set()
    assert find_deal(Difficulty.HARD, STANDARD, cancel) is None

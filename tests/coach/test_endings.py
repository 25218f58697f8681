from operator import attrgetter

import pytest

from freecell_qt.coach.endings import TOP_LEVEL, make_ending
from freecell_qt.coach.obvious import wins_obviously
from freecell_qt.engine.automation import send_cards_home
from freecell_qt.engine.rules import Rules, play_all
from freecell_qt.solver.analysis import Cancel
from tests.support.boards import DOUBLING, STANDARD, endgame
from tests.support.studies import wins_within

CARDS_LEFT = attrgetter("cards_left")


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("rules", [STANDARD, DOUBLING, Rules(cell_count=0)])
def test_no_win_is_shorter_and_the_obvious_way_is_longer(rules, seed):
    ending = make_ending(0, seed, rules, Cancel())
    assert play_all(ending.position, rules, ending.line).is_won
    assert not wins_within(ending.position, rules, ending.moves - 1, set())
    assert not wins_obviously(ending.position, rules, ending.moves, CARDS_LEFT)
    assert not send_cards_home(ending.position)


def test_endings_grow_with_the_level_and_never_run_out():
    lengths = [make_ending(level, 1, STANDARD, Cancel()).moves for level in range(TOP_LEVEL + 1)]
    assert lengths == sorted(set(lengths))
    assert make_ending(10**6, 10**30, STANDARD, Cancel()).moves == lengths[-1]


def test_a_seed_stands_for_one_ending_and_another_for_another():
    first, again, other = (make_ending(3, seed, STANDARD, Cancel()) for seed in (1, 1, 2))
    assert first == again
    assert first.position != other.position


def test_the_obvious_way_digs_for_the_nearest_card_even_where_that_wastes_a_move():
    # The queen of hearts covers the nearest and lowest card, but could go home from there.
    position = endgame("TS QH", "JH KH QS", "KS JS")
    assert wins_within(position, STANDARD, 8, set())
    assert not wins_obviously(position, STANDARD, 8, CARDS_LEFT)
    assert wins_obviously(position, STANDARD, 9, CARDS_LEFT)


def test_a_cancelled_ending_is_none():
    cancel = Cancel()
    cancel.set()
    assert make_ending(0, 0, STANDARD, cancel) is None

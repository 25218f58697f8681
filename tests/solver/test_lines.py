from itertools import accumulate, islice

import pytest
from hypothesis import given, settings, strategies

from freecell_qt.engine.deals import deal
from freecell_qt.engine.position import Position
from freecell_qt.engine.rules import play_all
from freecell_qt.solver import analysis
from freecell_qt.solver.analysis import Verdict, par, short_line, shortest, solve
from tests.solver.plain import careless_win
from tests.support.boards import DOUBLING, STANDARD, any_rules, careless_moves, endgame

compiled_only = pytest.mark.skipif(not analysis.IS_COMPILED, reason="too slow interpreted")


@compiled_only
@pytest.mark.parametrize(
    ("number", "rules", "shortest"), [(1, STANDARD, 82), (1, DOUBLING, 81), (3, STANDARD, 70)]
)
def test_par_is_as_short_as_the_best_known(number, rules, shortest):
    assert len(par(deal(number), rules).moves) == shortest


def test_a_lost_deal_has_no_line():
    for search in (par, short_line):
        assert search(deal(-1), STANDARD).verdict is Verdict.LOST


def test_a_run_is_one_move():
    assert len(short_line(endgame("9H KS QH JS TH", "KH QS JH TS"), STANDARD).moves) == 10


@given(strategies.integers(1, 10**6), any_rules, strategies.integers(0, 12))
@settings(max_examples=15)
def test_a_short_line_never_comes_back_and_beats_the_first(number, rules, moves_made):
    position = deal(number)
    for _, position in islice(careless_moves(deal(number), rules, number), moves_made):  # noqa: B007
        pass
    first, short = solve(position, rules), short_line(position, rules)
    assert short.verdict is first.verdict
    assert len(short.moves) <= len(first.moves)
    shapes = [there.shape for there in accumulate(short.moves, Position.after, initial=position)]
    assert len(set(shapes)) == len(shapes)


def test_the_narrowest_beam_still_wins(monkeypatch):
    monkeypatch.setattr(analysis, "SHORT_LINE_WIDTHS", [1])
    for number in (169, 617, 1941):
        assert play_all(deal(number), STANDARD, short_line(deal(number), STANDARD).moves).is_won


@compiled_only
def test_lengths_along_a_line_agree():
    moves = short_line(deal(2), STANDARD).moves
    for played in range(4, len(moves), 8):
        rest = short_line(play_all(deal(2), STANDARD, moves[:played]), STANDARD).moves
        assert abs(played + len(rest) - len(moves)) <= 1


def test_a_win_is_kept_when_the_search_for_a_shorter_one_runs_out():
    first = solve(deal(1), STANDARD)
    assert shortest(deal(1), STANDARD, max_states=first.states + 10).moves == first.moves


@compiled_only
@pytest.mark.parametrize("number", range(1, 7))
def test_a_careless_win_can_guide_the_search(number):
    line = careless_win(deal(number), STANDARD, number)
    found = short_line(deal(number), STANDARD, line=line)
    assert len(found.moves) < len(line)
    assert play_all(deal(number), STANDARD, found.moves).is_won

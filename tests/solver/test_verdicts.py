import random

import pytest
from hypothesis import assume, given, settings, strategies

from freecell_qt.engine.automation import SendHome, rising_cards
from freecell_qt.engine.deals import deal
from freecell_qt.engine.position import CELLS, COLUMNS, Move, Position
from freecell_qt.engine.rules import Rules, play_all
from freecell_qt.solver import analysis
from freecell_qt.solver.analysis import Verdict, short_line, solve
from tests.solver.plain import can_be_won, random_endgame
from tests.support.boards import DOUBLING, STANDARD, board, endgame

LOST_DEALS = (11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948, -1)
NO_CELLS = Rules(cell_count=0)
NEED_A_TAKE_BACK = [
    board(
        *("TS 9S 9H QD", "KD JC 6H TH", "QC 8D KC", "JS KS 7H"),
        *("QH KH 8H", "7S JD QS", "TC TD JH", "8S 6S 9D"),
        home="5H 9C 7D 5S",
    ),
    board(
        *("5C 8D 6H TH", "5H 9H KS 9C", "QD TS JC 7C", "TC 8H 8S 6C"),
        *("QH KH JH QS", "9S JS KC JD", "KD QC TD", "9D 7H 8C"),
        home="4H 4C 7D 7S",
    ),
]

endgames = strategies.integers(0, 10**6).map(lambda seed: random_endgame(random.Random(seed)))


@pytest.mark.parametrize("rules", [STANDARD, DOUBLING])
def test_deals_are_won(rules):
    for number in range(1, 301):
        found = solve(deal(number), rules)
        assert found.verdict is Verdict.WINNABLE
        assert play_all(deal(number), rules, found.moves).is_won


@pytest.mark.parametrize("number", LOST_DEALS)
def test_the_lost_deals_are_proven_lost(number):
    found = solve(deal(number), STANDARD)
    assert (found.verdict, found.moves) == (Verdict.LOST, ())


def test_a_proof_sees_the_same_positions_under_either_run_limit():
    # Any run can also move card by card, so a pruning that missed a position would show here.
    assert solve(deal(146692), STANDARD).states == solve(deal(146692), DOUBLING).states


@given(endgames)
@settings(max_examples=30)
def test_verdicts_agree_with_a_plain_search(game):
    won = can_be_won(*game, most_positions=100)
    assume(won is not None)
    assert solve(*game).verdict is (Verdict.WINNABLE if won else Verdict.LOST)


def test_a_plain_search_wins_no_endgame_that_is_called_lost():
    games = (random_endgame(random.Random(seed)) for seed in range(800))
    lost = [game for game in games if solve(*game).verdict is Verdict.LOST]
    answers = [can_be_won(*game, most_positions=60) for game in lost]
    assert True not in answers
    assert answers.count(False) >= 20


@pytest.mark.parametrize("position", NEED_A_TAKE_BACK)
@pytest.mark.parametrize("search", [solve, short_line])
def test_a_win_that_needs_a_take_back_is_found(position, search):
    assert can_be_won(position, NO_CELLS, 100, take_backs=False) is False
    found = search(position, NO_CELLS)
    assert any(move.source.is_foundation for move in found.moves)
    assert play_all(position, NO_CELLS, found.moves).is_won


@given(endgames)
def test_a_line_begins_with_the_cards_that_the_engine_calls_safe(game):
    position, rules = game
    found = solve(position, rules)
    assume(found.verdict is Verdict.WINNABLE)
    safe_moves, settled = rising_cards(position, SendHome.SAFE)
    assert play_all(position, rules, found.moves[: len(safe_moves)]) == settled


def test_a_won_position_needs_no_moves():
    for search in (solve, short_line):
        found = search(endgame(), STANDARD)
        assert (found.verdict, found.moves) == (Verdict.WINNABLE, ())


def test_a_column_of_all_the_cards_is_no_trouble():
    assert play_all(board(), STANDARD, solve(board(), STANDARD).moves).is_won


def test_the_moves_name_the_cells_as_they_are():
    position = deal(2).after(Move(COLUMNS[0], CELLS[2]))
    assert play_all(position, STANDARD, solve(position, STANDARD).moves).is_won


@pytest.mark.parametrize(
    ("number", "cells"), [(2, 1), (164, 0), (3, 2), (1, 3), (169, 4), (11982, 5)]
)
def test_a_deal_is_lost_with_fewer_cells_than_it_needs(number, cells):
    verdicts = [solve(deal(number), Rules(cell_count=count)).verdict for count in range(5)]
    assert verdicts == [Verdict.LOST] * cells + [Verdict.WINNABLE] * (5 - cells)


def test_a_position_that_cannot_be_is_refused():
    doubled = Position((deal(1)[1][:1] + deal(1)[0][1:], *deal(1)[1:]))
    with pytest.raises(ValueError, match="each of the 52 cards once"):
        solve(doubled, STANDARD)
    with pytest.raises(ValueError, match="beyond the 2 cells"):
        solve(deal(1).after(Move(COLUMNS[0], CELLS[3])), Rules(cell_count=2))


def test_a_second_opinion_can_settle_it(monkeypatch):
    alone = solve(deal(1), STANDARD)
    monkeypatch.setattr(analysis, "_SECOND_OPINIONS", [(1, 10**6)])
    other = solve(deal(1), STANDARD)
    assert other.verdict is Verdict.WINNABLE
    assert other.moves != alone.moves


def test_a_proof_goes_on_after_second_opinions_that_settle_nothing(monkeypatch):
    alone = solve(deal(-1), STANDARD)
    monkeypatch.setattr(analysis, "_SECOND_OPINIONS", [(10, 10), (50, 20)])
    paused = solve(deal(-1), STANDARD)
    assert paused.verdict is Verdict.LOST
    assert paused.states == alone.states + 2 * (10 + 20)

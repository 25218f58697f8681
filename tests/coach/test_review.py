import random
from itertools import islice, pairwise

import pytest

from freecell_qt.coach.endings import make_ending
from freecell_qt.coach.study.knowledge import Knowledge
from freecell_qt.coach.study.reasons import Kind
from freecell_qt.coach.study.review import MOST_MOVES, TooLongError, known_review, review
from freecell_qt.coach.study.steps import judge
from freecell_qt.engine.deals import deal
from freecell_qt.engine.game import Action, Entry, Game
from freecell_qt.engine.position import Move
from freecell_qt.engine.rules import Rules, play_all
from freecell_qt.solver.analysis import Cancel, Verdict, solve
from tests.support.boards import C1, C2, C3, SPADES, STANDARD, A, careless_moves, endgame
from tests.support.studies import reviewed, small_deal, wandering_game, wins_within


def test_each_step_costs_its_moves_plus_the_change_in_what_is_needed():
    line = (Move(C2, A), Move(C1, SPADES), Move(SPADES, C3), Move(C3, SPADES), Move(C1, SPADES))
    whole = reviewed(Game.of_line(endgame("KS QS", "KH"), STANDARD, line))
    assert [step.needed for step in whole.steps] == [3, 3, 2, 3, 2, 1]
    assert [step.cost for step in whole.steps] == [0, 1, 0, 2, 0, 0]
    assert whole.cost_by_kind == {Kind.NEEDLESS: 3}
    assert whole.is_final and whole.proven == len(whole.steps)


@pytest.mark.parametrize("seed", range(12))
def test_the_account_adds_up_through_undos_redos_restarts_and_lost_stretches(seed):
    game = wandering_game(random.Random(seed))
    reports = list(review(game.node, game.move_count, Knowledge(game.rules), Cancel()))
    assert all((step.cost or 0) >= 0 for report in reports for step in report.steps)
    whole = reports[-1]
    assert whole.undone + sum(step.cost for step in whole.steps) == game.move_count - whole.shortest
    assert sum(whole.cost_by_kind.values()) == sum(step.cost for step in whole.steps)
    assert whole.lower_bound <= whole.shortest
    for before, step in pairwise(whole.steps):
        assert play_all(step.node.position, game.rules, step.line).is_won
        assert len(step.line) == step.needed
        assert step.better == (before.line if step.cost else ())


@pytest.mark.parametrize("seed", range(4))
def test_no_win_is_shorter_than_a_proven_figure(seed):
    rules = Rules(cell_count=1 + seed % 2)
    start = make_ending(0, seed, rules, Cancel()).position
    moves = [move for move, _ in islice(careless_moves(start, rules, seed), 8)]
    for step in reviewed(Game.of_line(start, rules, moves)).steps:
        assert step.is_proven
        assert not wins_within(step.node.position, rules, step.needed - 1, set())


def test_a_step_after_which_no_search_ends_has_no_figure_and_is_not_called_a_loss(monkeypatch):
    monkeypatch.setattr("freecell_qt.coach.study.knowledge._VERDICT_STATES", 1)
    whole = reviewed(Game.of_line(deal(11982), STANDARD, [Move(C1, A)]))
    figures = [(step.verdict, step.is_proven, step.cost, step.kind) for step in whole.steps]
    assert figures == [(Verdict.UNKNOWN, False, None, None)] * 2


def test_a_card_that_is_parked_and_put_straight_back_costs_two_moves():
    start = endgame("QS KH JS", "KS QH")
    whole = reviewed(Game.of_line(start, STANDARD, (Move(C2, A), Move(A, C2))))
    assert sum(step.cost for step in whole.steps) == 2


def lost_two_steps_ago():
    rules = Rules(cell_count=1)
    for seed in range(100):
        start = small_deal(random.Random(seed), rules, home_rank=4)
        moves = [move for move, _ in islice(careless_moves(start, rules, seed), 8)]
        are_lost = [solve(there, rules).verdict is Verdict.LOST for there in start.along(moves)]
        if sum(are_lost) >= 3:
            return Game.of_line(start, rules, moves[: are_lost.index(True) + 3])
    raise AssertionError("no game was lost")


def test_the_losing_step_is_named_and_what_follows_has_no_cost():
    *_, last_chance, losing, _, last = reviewed(lost_two_steps_ago()).steps
    assert (losing.kind, losing.cost, losing.needed) == (Kind.LOSES, None, None)
    assert play_all(last_chance.node.position, last.node.rules, losing.better).is_won
    assert (last.verdict, last.is_proven, last.kind, last.better) == (Verdict.LOST, True, None, ())


def test_a_try_and_the_review_agree_on_a_position():
    game = wandering_game(random.Random(1))
    knowledge = Knowledge(game.rules)
    costly = next(step for step in reviewed(game, knowledge).steps if step.cost)
    *_, same = judge(costly.node, knowledge, Cancel())
    *_, better = judge(costly.node.parent.grow(costly.better[:1]), knowledge, Cancel())
    assert (same.cost, same.kind, same.reason.again_at) == (costly.cost, costly.kind, None)
    assert (better.cost, better.reason, better.line) == (0, None, costly.better[1:])
    after = known_review(game.node, game.move_count, knowledge)
    assert after.steps[costly.node.depth].cost == costly.cost


def test_a_cancelled_review_or_try_says_nothing():
    cancel, game = Cancel(), Game.of_line(deal(1), STANDARD, [Move(C1, A)])
    cancel.set()
    assert not list(review(game.node, 1, Knowledge(STANDARD), cancel))
    assert not list(judge(game.node, Knowledge(STANDARD), cancel))


def test_a_game_past_the_limit_is_refused_and_one_at_the_limit_is_not():
    there_and_back = [Entry(Action.MOVE, (Move(C1, A),)), Entry(Action.UNDO)]
    game = Game(endgame("QS KS"), STANDARD, log=there_and_back * (MOST_MOVES // 2))
    assert reviewed(game).undone == MOST_MOVES
    game.record(there_and_back[0])
    with pytest.raises(TooLongError, match="10,001 moves"):
        reviewed(game)

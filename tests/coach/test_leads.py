"""What is said of large costs, deep costs and losses, checked on the engine's own moves."""

from functools import cache

from freecell_qt.coach.study.knowledge import Knowledge
from freecell_qt.coach.study.losses import undone_loss
from freecell_qt.coach.study.packed import Packed
from freecell_qt.coach.study.review import review
from freecell_qt.engine.deals import deal
from freecell_qt.engine.game import Action, Entry, Game
from freecell_qt.engine.position import Move
from freecell_qt.engine.rules import Rules, legal_moves, play_all, spare_room
from freecell_qt.solver.analysis import Cancel, solve
from freecell_qt.wording.study import lead_words, reason_words, shorter_words
from tests.support.boards import C1, DOUBLING, STANDARD, A, way_to_lose
from tests.support.studies import reasoned_games


@cache
def costly_steps():
    games = reasoned_games()
    reviews = ([*review(g.node, g.move_count, Knowledge(STANDARD), Cancel(), 0)][-1] for g in games)
    return [(whole, step) for whole in reviews for step in whole.steps if step.cost]


def asides(line):
    return sum(not move.target.is_foundation for move in line)


def test_a_reason_that_explains_a_part_says_so_and_then_how_the_better_way_begins(speak):
    partial = [s for _, s in costly_steps() if s.cost > (s.reason.explains or 1)]
    assert max(step.cost for step in partial) >= 3
    for step in partial:
        words = reason_words(step)
        assert not words or words.endswith((f" of the {step.cost}.", "only a part of the cost."))
        assert step.better[: len(step.lead.moves)] == step.lead.moves
        assert shorter_words(step).endswith(lead_words(step.lead))
    assert any("By then it is ahead by " in shorter_words(step) for step in partial)


def test_the_room_that_the_better_way_gains_is_counted_after_as_many_asides():
    ahead = [step for _, step in costly_steps() if step.lead.is_ahead]
    assert ahead
    for step in ahead:
        start, lead, other = step.node.parent.position, step.lead, step.node.step + step.line
        as_far = max(n for n in range(len(other) + 1) if asides(other[:n]) == asides(lead.moves))
        ours, theirs = (play_all(start, STANDARD, line) for line in (lead.moves, other[:as_far]))
        cells, columns = spare_room(theirs, STANDARD)
        assert spare_room(ours, STANDARD) == (cells + lead.cells, columns + lead.columns)
        assert theirs.cards_left - ours.cards_left == lead.home


def test_a_cost_is_deep_only_far_from_the_win_and_outside_the_savings():
    deep = [(whole, step) for whole, step in costly_steps() if whole.is_deep(step)]
    assert 0 < len(deep) < len(costly_steps())
    for whole, step in deep:
        assert asides(step.better) > 16
        assert not any(saving.start < step.node.depth <= saving.end for saving in whole.savings)


def test_packed_positions_have_the_engines_moves():
    for seed, rules in enumerate((STANDARD, DOUBLING, Rules(cell_count=1))):
        line = solve(deal(3), rules).moves
        for position in deal(3).along(line)[seed::4]:
            packed, moves = Packed.of(position), legal_moves(position, rules)
            following = {Packed.of(position.after(move)) for move in moves} - {packed}
            assert set(map(packed.after, packed.shifts(rules))) == following


def test_the_undone_move_that_lost_is_found_and_a_harmless_one_is_not():
    moves, before = way_to_lose(4, 2)
    game = Game.of_line(deal(4), STANDARD, [Move(C1, A)])
    game.record(Entry(Action.UNDO))
    assert undone_loss(game.node, Cancel()) is None
    for move in moves:
        game.record(Entry(Action.MOVE, (move,)))
    losing = game.node.path()[before + 1]
    assert undone_loss(game.node, Cancel()) is None
    for _ in moves:
        game.record(Entry(Action.UNDO))
    assert undone_loss(game.node, Cancel()) is losing

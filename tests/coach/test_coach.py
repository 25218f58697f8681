import pytest

from freecell_qt.coach.lines import Lines
from freecell_qt.coach.review import Fault, review
from freecell_qt.coach.rewind import Rewind, find_rewind
from freecell_qt.coach.timeline import scenes_of
from freecell_qt.engine.deals import deal
from freecell_qt.engine.game import Action, Entry, Game
from freecell_qt.engine.position import Move
from freecell_qt.solver.analysis import Cancel, Verdict
from tests.support.boards import (
    C1,
    C2,
    C3,
    SPADES,
    STANDARD,
    A,
    B,
    endgame,
    way_to_lose,
)


def test_lines_keep_the_shorter_way_and_know_a_position_in_any_cell():
    start, lines = endgame("QS KS"), Lines(STANDARD)
    lines.add(start, (Move(C1, A), Move(C1, B), Move(B, SPADES), Move(A, SPADES)))
    lines.add(start, (Move(C1, A), Move(C1, SPADES), Move(A, SPADES)))
    lines.add(start, (Move(C1, C2), Move(C2, A)))
    assert lines.moves_needed(start) == 3
    assert list(lines.follow(start.after(Move(C1, B)))) == [Move(C1, SPADES), Move(B, SPADES)]


@pytest.mark.parametrize("number", [4, 8, 15])
def test_a_rewind_finds_the_turning_point(number):
    moves, before = way_to_lose(number, 2)
    path = Game.of_line(deal(number), STANDARD, moves).node.path()
    assert find_rewind(path[-1], Cancel()) == Rewind(Verdict.LOST, 3, moves[before])
    assert find_rewind(path[before], Cancel()) == Rewind(Verdict.WINNABLE)


def test_scenes_follow_undo_redo_and_restart_and_leave_out_aid():
    step = (Move(C1, A),)
    actions = (Action.AID, Action.UNDO, Action.REDO, Action.RESTART)
    game = Game(deal(1), STANDARD, 1, [Entry(Action.MOVE, step), *map(Entry, actions)])
    assert [scene[1:] for scene in scenes_of(game)] == [
        (0, None, ()),
        (1, Action.MOVE, step),
        (2, Action.UNDO, ()),
        (3, Action.REDO, step),
        (0, Action.RESTART, ()),
    ]


def test_a_review_adds_moves_played_to_moves_needed(monkeypatch):
    monkeypatch.setattr("freecell_qt.coach.review.COSTLY_RISE", 2)
    start = endgame("KS QS", "KH")
    line = (Move(C2, A), Move(C1, SPADES), Move(SPADES, C3), Move(C3, SPADES), Move(C1, SPADES))
    *_, whole = review(scenes_of(Game.of_line(start, STANDARD, line)), STANDARD, Cancel())
    assert [grade.total for grade in whole.grades] == [3, 4, 4, 6, 6, 6]
    assert whole.faults == {2: Fault.COSTLY}
    assert whole.grades[2].best_move.target.is_foundation


def test_a_cancelled_review_says_nothing_more():
    cancel = Cancel()
    cancel.set()
    assert not list(review(scenes_of(Game.dealt(1, STANDARD)), STANDARD, cancel))

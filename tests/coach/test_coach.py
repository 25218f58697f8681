import pytest

from freecell_qt.coach.lines import Lines
from freecell_qt.coach.rewind import Rewind, find_rewind
from freecell_qt.engine.deals import deal
from freecell_qt.engine.game import Game
from freecell_qt.engine.position import Move
from freecell_qt.solver.analysis import Cancel, Verdict
from tests.support.boards import (
    C1,
    C2,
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

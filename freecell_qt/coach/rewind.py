"""Finding the step that lost a game."""

from bisect import bisect_left
from typing import NamedTuple

from freecell_qt.engine.position import Move
from freecell_qt.engine.tree import Node
from freecell_qt.solver.analysis import Cancel, Verdict, solve


class Rewind(NamedTuple):
    verdict: Verdict  # Of the present position.
    steps: int = 0  # Back to the last position that can be won; 0 if there is none.
    losing_move: Move | None = None  # None unless the position after it is proven lost.


def find_rewind(node: Node, cancel: Cancel) -> Rewind:
    path, rules = node.path(), node.rules
    verdicts: dict[int, Verdict] = {}

    def verdict(index: int) -> Verdict:
        if index not in verdicts:
            verdicts[index] = solve(path[index].position, rules, cancel=cancel).verdict
        return verdicts[index]

    last = len(path) - 1
    if verdict(last) is not Verdict.LOST:
        return Rewind(verdict(last))
    # Whatever comes before a winnable position is winnable, so there is a single turning point.
    turn = bisect_left(range(last), True, key=lambda index: verdict(index) is not Verdict.WINNABLE)
    is_proven = verdict(turn) is Verdict.LOST
    if turn == 0:
        return Rewind(Verdict.LOST if is_proven else Verdict.UNKNOWN)
    return Rewind(Verdict.LOST, last - turn + 1, path[turn].step[0] if is_proven else None)

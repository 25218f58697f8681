"""Finding the step that lost a game."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from freecell_qt.engine.game import Stage
from freecell_qt.engine.position import Move
from freecell_qt.engine.rules import Rules
from freecell_qt.solver.analysis import Cancel, Verdict, solve


class Rewind(NamedTuple):
    verdict: Verdict  # Of the present position.
    steps: int = 0  # Back to the last position that can be won; 0 if there is none.
    losing_move: Move | None = None  # None unless the position after it is proven lost.


def find_rewind(stages: Sequence[Stage], rules: Rules, cancel: Cancel) -> Rewind:
    verdicts: dict[int, Verdict] = {}

    def verdict(index: int) -> Verdict:
        if index not in verdicts:
            verdicts[index] = solve(stages[index].position, rules, cancel=cancel).verdict
        return verdicts[index]

    last = len(stages) - 1
    if verdict(last) is not Verdict.LOST:
        return Rewind(verdict(last))
    # Whatever comes before a winnable position is winnable, so there is a single turning point.
    turn = bisect_left(range(last), True, key=lambda index: verdict(index) is not Verdict.WINNABLE)
    is_proven = verdict(turn) is Verdict.LOST
    if turn == 0:
        return Rewind(Verdict.LOST if is_proven else Verdict.UNKNOWN)
    return Rewind(Verdict.LOST, last - turn + 1, stages[turn].moves[0] if is_proven else None)

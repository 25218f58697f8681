"""Why a lost position is lost, and the losing move of a line that the player took back."""

from bisect import bisect_left
from functools import lru_cache

from freecell_qt.coach.study.packed import Packed
from freecell_qt.coach.study.reasons import Explanation, Fact
from freecell_qt.engine.cards import DECK
from freecell_qt.engine.tree import Node
from freecell_qt.solver.analysis import IS_COMPILED, Cancel, Verdict, solve

_MOST_POSITIONS = 2_500  # About 50 ms. A wider loss has no reason that a player could follow.
_MOST_BRANCHES = 12
_VERDICT_STATES = 40_000 if IS_COMPILED else 2_000


@lru_cache(maxsize=8)
def reason_for_loss(node: Node) -> Explanation:
    """Return why the game is lost at *node*: its lowest card that can never be uncovered."""
    assert node.parent
    card, start = node.parent.position.cards_of(node.step[0])[0], Packed.of(node.position)
    buried = {covered for column in start.columns for covered in column}
    seen, pending = {start}, [start]
    while pending:
        here = pending.pop()
        buried.difference_update(column[-1] for column in here.columns)
        for there in map(here.after, here.shifts(node.rules)):
            if there not in seen:
                seen.add(there)
                pending.append(there)
        if len(seen) > _MOST_POSITIONS or not buried:
            return Explanation(Fact.LOSES, card)
    return Explanation(Fact.BURIES, card, (DECK[min(buried)],))


def undone_loss(last: Node, cancel: Cancel) -> Node | None:
    """Return the node of a step that lost and was undone, if any: that of the longest such line."""

    def verdict(node: Node) -> Verdict:
        return solve(node.position, node.rules, max_states=_VERDICT_STATES, cancel=cancel).verdict

    kept = set(last.path())
    pending = [(child, 1) for node in last.path() for child in list(node.children.values())]
    ends = []
    while pending:
        node, length = pending.pop()
        if node not in kept:
            pending += ((child, length + 1) for child in list(node.children.values()))
            ends += [(node, length)] * (not node.children)
    ends.sort(key=lambda end: (-end[1], end[0].depth))
    for end, length in ends[:_MOST_BRANCHES]:
        line = end.path()[-length - 1 :]
        if verdict(end) is Verdict.LOST:
            turn = bisect_left(line, True, key=lambda node: verdict(node) is Verdict.LOST)
            if turn and verdict(line[turn - 1]) is Verdict.WINNABLE:
                return line[turn]
    return None

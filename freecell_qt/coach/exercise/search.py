"""Whether a goal can still be met with the moves that are left to spare."""

from collections import deque

from freecell_qt.coach.exercise.goals import Arrange, Reach, without_safe_cards
from freecell_qt.coach.study.reach import Answer, reach
from freecell_qt.engine.position import Position, Shape
from freecell_qt.engine.rules import Rules, legal_moves
from freecell_qt.solver.analysis import Cancel, Verdict, solve

# A lesson's goal is a few moves away. This many positions take about a second.
_MOST_POSITIONS = 1_500
VERDICT_STATES = 1_000_000


def can_meet(
    goal: Arrange | Reach, position: Position, rules: Rules, spare: int, cancel: Cancel
) -> Answer:
    if len(goal.must_move(position)) > spare:
        return Answer.NO
    if isinstance(goal, Arrange):
        return _can_arrange(goal, position, rules, spare, cancel)
    start, end = without_safe_cards(position), goal.settled
    most_moves = spare + start.cards_left - end.cards_left
    if start.is_won or most_moves < 0:
        return Answer.YES if start.is_won else Answer.NO
    return reach(start, end, rules, most_moves, cancel=cancel).answer


def _can_arrange(
    goal: Arrange, start: Position, rules: Rules, spare: int, cancel: Cancel
) -> Answer:
    """Try every line, the shortest first. A position is tried again only with more to spare."""
    pending = deque([(start, spare)])
    most_left: dict[Shape, int] = {start.shape: spare}
    tried = 0
    while pending:
        here, left = pending.popleft()
        if goal.is_met(here):
            return Answer.YES
        if tried > _MOST_POSITIONS or cancel.is_set():
            continue
        tried += 1
        for move in legal_moves(here, rules):
            used = 0 if move.target.is_foundation else 1 + move.source.is_foundation
            there = here.after(move)
            if left - used > most_left.get(there.shape, -1):
                most_left[there.shape] = left - used
                if len(goal.must_move(there)) <= left - used:
                    pending.append((there, left - used))
    return Answer.UNKNOWN if tried > _MOST_POSITIONS or cancel.is_set() else Answer.NO


def verdict_of(position: Position, rules: Rules, cancel: Cancel) -> Verdict:
    return solve(position, rules, max_states=VERDICT_STATES, cancel=cancel).verdict

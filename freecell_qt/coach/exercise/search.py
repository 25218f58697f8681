"""Whether a goal can still be met with the moves that are left to spare."""

from collections import deque

from freecell_qt.coach.exercise.goals import Arrange, Exercise, Reach, Win, without_safe_cards
from freecell_qt.coach.study.reach import Answer, reach
from freecell_qt.engine.position import Moves, Position, Shape
from freecell_qt.engine.rules import Rules, legal_moves
from freecell_qt.solver.analysis import Cancel, Verdict, short_line, solve

# A lesson's goal is a few moves away. This many positions take about a second.
_MOST_POSITIONS = 1_500
_FARTHEST = 12  # The spare moves within which an answer is looked for, if they are not counted.
VERDICT_STATES = 1_000_000


def can_meet(
    goal: Arrange | Reach, position: Position, rules: Rules, spare: int, cancel: Cancel
) -> Answer:
    if len(goal.must_move(position)) > spare:
        return Answer.NO
    if isinstance(goal, Arrange):
        return _arrange(goal, position, rules, spare, cancel)[0]
    start, end = without_safe_cards(position), goal.settled
    most_moves = spare + start.cards_left - end.cards_left
    if start.is_won or most_moves < 0:
        return Answer.YES if start.is_won else Answer.NO
    return reach(start, end, rules, most_moves, cancel=cancel).answer


def find_answer(exercise: Exercise) -> Moves | None:
    """Return a way to the goal of a lesson, with the fewest spare moves that the search finds."""
    start, rules, goal, cancel = exercise.start, exercise.rules, exercise.goal, Cancel()
    if isinstance(goal, Win):
        found = short_line(start, rules).moves
        if exercise.spare is not None and len(found) > exercise.spare + start.cards_left:
            found = reach(start, None, rules, exercise.spare + start.cards_left).moves
        return found or None
    for spare in range((_FARTHEST if exercise.spare is None else exercise.spare) + 1):
        if isinstance(goal, Reach):
            most_moves = spare + start.cards_left - goal.target.cards_left
            answer, moves = reach(start, goal.target, rules, most_moves)[:2]
        else:
            answer, moves = _arrange(goal, start, rules, spare, cancel, exercise.stays_winnable)
        if answer is not Answer.NO:
            return moves if answer is Answer.YES else None
    return None


def _arrange(
    goal: Arrange,
    start: Position,
    rules: Rules,
    spare: int,
    cancel: Cancel,
    stays_winnable: bool = False,
) -> tuple[Answer, Moves]:
    """Try every line, the shortest first. A position is tried again only with more to spare."""
    pending = deque[tuple[Position, int, Moves]]([(start, spare, ())])
    most_left: dict[Shape, int] = {start.shape: spare}
    tried = 0
    while pending:
        here, left, line = pending.popleft()
        if goal.is_met(here) and (not stays_winnable or _is_winnable(here, rules, cancel)):
            return Answer.YES, line
        if tried > _MOST_POSITIONS or cancel.is_set():
            continue
        tried += 1
        for move in legal_moves(here, rules):
            used = 0 if move.target.is_foundation else 1 + move.source.is_foundation
            there = here.after(move)
            if left - used > most_left.get(there.shape, -1):
                most_left[there.shape] = left - used
                if len(goal.must_move(there)) <= left - used:
                    pending.append((there, left - used, (*line, move)))
    return Answer.UNKNOWN if tried > _MOST_POSITIONS or cancel.is_set() else Answer.NO, ()


def _is_winnable(position: Position, rules: Rules, cancel: Cancel) -> bool:
    return verdict_of(position, rules, cancel) is Verdict.WINNABLE


def verdict_of(position: Position, rules: Rules, cancel: Cancel) -> Verdict:
    return solve(position, rules, max_states=VERDICT_STATES, cancel=cancel).verdict

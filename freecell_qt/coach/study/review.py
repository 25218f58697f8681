"""The review of a game: every move over the shortest win is an undo or the cost of a step."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from time import monotonic

from freecell_qt.coach.study.knowledge import Knowledge
from freecell_qt.coach.study.reasons import Kind, as_played
from freecell_qt.coach.study.steps import Step
from freecell_qt.engine.cards import Card
from freecell_qt.engine.position import Position
from freecell_qt.engine.tree import Node
from freecell_qt.solver.analysis import Cancel, Verdict, par

# A real game has about a hundred moves. The work grows with the steps, so it needs a limit.
MOST_MOVES = 10_000

_SECONDS_BETWEEN_REPORTS = 0.15


class TooLongError(ValueError):
    """The game counts more than `MOST_MOVES`."""


@dataclass(frozen=True)
class Review:
    steps: tuple[Step, ...]  # The start, then the kept line: `steps[node.depth].node is node`.
    move_count: int
    is_final: bool = False

    @property
    def shortest(self) -> int | None:
        """The length of the best known win from the start."""
        return self.steps[0].needed

    @property
    def lower_bound(self) -> int:
        """No win from the start is shorter than this."""
        return self.steps[0].after.lower_bound

    @cached_property
    def undone(self) -> int:
        """The moves counted for undos, and for the steps that they took back."""
        return self.move_count - sum(len(step.node.step) for step in self.steps)

    @cached_property
    def cost_by_kind(self) -> dict[Kind, int]:
        """The kinds that cost something, the costliest first, and `OTHER` last."""
        costs = Counter[Kind]()
        for step in self.steps:
            if step.kind and step.cost:
                costs[step.kind] += step.cost
        return dict(sorted(costs.most_common(), key=lambda item: item[0] is Kind.OTHER))

    @cached_property
    def figured(self) -> int:
        """How many of the steps have been looked at."""
        return sum(step.verdict is not None for step in self.steps)

    @cached_property
    def proven(self) -> int:
        """How many of the steps have a proven figure."""
        return sum(step.is_proven for step in self.steps)


def known_review(last: Node, move_count: int, knowledge: Knowledge) -> Review:
    """Return what is known of the line that ends at *last*, with no search."""
    path = last.path()
    figures = knowledge.figures(path)
    steps = [Step(path[0], figures[0], figures[0])]
    steps += (Step.of(node, *pair) for node, pair in zip(path[1:], pairwise(figures), strict=True))
    return Review(_with_later_moves(steps), move_count)


def review(last: Node, move_count: int, knowledge: Knowledge, cancel: Cancel) -> Iterator[Review]:
    """Yield ever better reviews of the line that ends at *last*, or raise `TooLongError`.

    The work is fixed, so the final review does not depend on the speed of the machine.
    """
    if move_count > MOST_MOVES:
        raise TooLongError(
            f"{move_count:,} moves are too many to review: the limit is {MOST_MOVES:,}"
        )
    due = 0.0
    for _ in _work(last.path(), knowledge, cancel):
        if cancel.is_set():
            return
        if (began := monotonic()) >= due:
            report = known_review(last, move_count, knowledge)
            # The reports of a very long game must not crowd out its searches.
            due = monotonic() + max(_SECONDS_BETWEEN_REPORTS, 5 * (monotonic() - began))
            yield report
    if not cancel.is_set():
        yield replace(known_review(last, move_count, knowledge), is_final=True)


def _work(path: Sequence[Node], knowledge: Knowledge, cancel: Cancel) -> Iterator[None]:
    """Do the searches of a review, and yield after each."""
    start = path[0].position
    has_par = knowledge.figure(start).verdict is not None
    knowledge.search(start, cancel)
    yield
    for node in path:
        knowledge.search(node.position, cancel)
        yield
    if not has_par:
        _learn_par(start, knowledge, cancel)
        yield


def _learn_par(start: Position, knowledge: Knowledge, cancel: Cancel) -> None:
    """The review's figure for the start must never be longer than the par that the window shows."""
    figure = knowledge.figure(start)
    if figure.verdict is Verdict.WINNABLE and not figure.is_proven:
        found = par(start, knowledge.rules, cancel=cancel)
        if found.verdict is Verdict.WINNABLE:
            knowledge.learn(start, found.moves)


def _with_later_moves(steps: Sequence[Step]) -> tuple[Step, ...]:
    """Tell each reason when the player next moved its card aside."""
    next_aside: dict[Card, int] = {}
    told = []
    for step in reversed(steps):
        node = step.node
        if step.reason:
            step = replace(step, reason=as_played(step.reason, next_aside.get(step.reason.card)))
        told.append(step)
        if node.parent and not node.step[0].target.is_foundation:
            next_aside[node.parent.position.cards_of(node.step[0])[0]] = node.depth
    return tuple(reversed(told))

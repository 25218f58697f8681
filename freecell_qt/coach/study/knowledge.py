"""What the searches of one study have found out, shared by the review and by the player's tries."""

from collections.abc import Sequence
from itertools import pairwise, starmap
from threading import Lock
from typing import NamedTuple

from freecell_qt.coach.lines import Lines, Way
from freecell_qt.engine.position import Move, Moves, Position, Shape
from freecell_qt.engine.rules import Rules, why_refused
from freecell_qt.engine.tree import Node
from freecell_qt.solver.analysis import IS_COMPILED, Cancel, Prover, Verdict, solve

# A verdict that needs more positions than this stays unknown, so that a study always ends.
_VERDICT_STATES = 1_000_000
QUICK_STATES = 15_000 if IS_COMPILED else 1_500  # For the first figure of a position.


class Figure(NamedTuple):
    """What is known of one position."""

    verdict: Verdict | None = None  # None until the position has been looked at.
    way: Way | None = None  # The shortest known win.
    lower_bound: int = 0

    @property
    def needed(self) -> int | None:
        return self.way.length if self.way else None

    @property
    def is_proven(self) -> bool:
        return self.verdict is Verdict.LOST or self.needed == self.lower_bound


class Knowledge:
    """The figures of positions under one set of rules. Any thread may use it."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._lock = Lock()
        self._lines = Lines(rules)
        self._verdicts: dict[Shape, Verdict] = {}
        self._lower_bounds: dict[Shape, int] = {}

    def learn(self, position: Position, line: Moves, lower_bound: int = 0) -> None:
        """Take in a short win from *position*, such as a stored par, and its bound if any."""
        with self._lock:
            self._lines.add(position, line)
            for played, here in enumerate((position, *position.along(line))):
                self._verdicts[here.shape] = Verdict.WINNABLE
                self._raise_bound(here, lower_bound - played)

    def restore(self, position: Position, verdict: Verdict, lower_bound: int, moves: Moves) -> None:
        """Take in a stored figure, whose *moves* lead to the win or to a position with a way."""
        with self._lock:
            self._lines.add(position, moves)
            self._verdicts[position.shape] = verdict
            self._raise_bound(position, lower_bound)

    def figure(self, position: Position) -> Figure:
        shape = position.shape
        verdict, way = self._verdicts.get(shape), self._lines.way(position)
        bound = max(position.cards_left, self._lower_bounds.get(shape, 0))
        # The player's own way on is only a figure once a search has tried to beat it.
        if way and (verdict or way.length == bound):
            return Figure(Verdict.WINNABLE, way, bound)
        return Figure(verdict, None, bound)

    def figures(self, path: Sequence[Node]) -> list[Figure]:
        """Return the figure of each node of *path*, such that no step has a negative cost."""
        steps = list(pairwise(path))
        with self._lock:
            # Ways are passed back along the steps, and on along those that can be reversed.
            shortened = 1
            while shortened:
                shortened = sum(starmap(self._pass_back, reversed(steps)))
                shortened += sum(starmap(self._pass_on, steps))
            return [self.figure(node.position) for node in path]

    def search(self, position: Position, prover: Prover, max_states: int, cancel: Cancel) -> int:
        """Work towards a proven figure for *position*, and return how many states that took."""
        known, way = self.figure(position), self._lines.way(position)
        if known.is_proven or (known.verdict is Verdict.UNKNOWN and not way):
            return 0
        if way:
            line, states = tuple(way.moves(position, self.rules)), 0
        else:
            first = solve(position, self.rules, max_states=_VERDICT_STATES, cancel=cancel)
            line, states = first.moves, first.states
            if first.verdict is not Verdict.WINNABLE:
                if not cancel.is_set():
                    self._verdicts.setdefault(position.shape, first.verdict)
                return states
        found = prover.shortest(
            position, line=line, lower_bound=known.lower_bound, max_states=max_states, cancel=cancel
        )
        if not cancel.is_set():
            self.learn(position, found.moves, found.lower_bound or 0)
        return states + found.states

    def _pass_back(self, before: Node, after: Node) -> bool:
        """Learn what follows for the start of a step. Return whether its way got shorter."""
        if _way_back(after):
            self._raise_bound(before.position, self.figure(after.position).lower_bound - 1)
        return self._lines.add(before.position, after.step)

    def _pass_on(self, before: Node, after: Node) -> bool:
        """Learn what follows for the end of a step. Return whether its way got shorter."""
        known = self.figure(before.position)
        if known.verdict is Verdict.LOST:
            self._verdicts[after.position.shape] = Verdict.LOST
        self._raise_bound(after.position, known.lower_bound - len(after.step))
        return self._lines.add(after.position, _way_back(after))

    def _raise_bound(self, position: Position, bound: int) -> None:
        shape = position.shape
        if bound > self._lower_bounds.get(shape, 0):
            self._lower_bounds[shape] = bound


def _way_back(node: Node) -> Moves:
    """Return the move that reverses the step to *node*, if that step is one aside and has one."""
    if len(node.step) > 1:
        return ()
    source, target, size = node.step[0]
    back = Move(target, source, size)
    return () if target.is_foundation or why_refused(node.position, node.rules, back) else (back,)

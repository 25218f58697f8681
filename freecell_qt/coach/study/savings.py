"""The stretches of a game that fewer moves would have done. Anyone can check one by counting."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from typing import NamedTuple

from freecell_qt.coach.study.differences import Difference, main_difference
from freecell_qt.coach.study.packed import Packed
from freecell_qt.coach.study.reach import Answer, Seeker, cards_going_home
from freecell_qt.coach.study.reasons import Kind
from freecell_qt.engine.position import Moves, Position
from freecell_qt.engine.rules import Rules, play_all
from freecell_qt.engine.tree import Node
from freecell_qt.solver.analysis import Cancel, Prover

MOST_SAVINGS = 3
# More asides than these are too many to hold in mind.
MOST_ASIDES, MOST_ASIDES_TO_WIN = 6, 8
_MOST_ASIDES_PLAYED = 24

# The work is counted in states, so that a game has the same savings on every machine.
_STATES_A_GAME, _STATES_A_STRETCH, _STATES_AN_ENDING = 7_000, 60, 3_000
_STATES_AN_END = 10  # What setting up is worth. So a game of thousands of steps is only sampled.


@dataclass(frozen=True)
class Saving:
    """Two ways from one position. They end in positions of the same shape, or both in the win."""

    start: int  # The depths on the kept line between which the player's way lies.
    end: int
    position: Position
    rules: Rules
    played: Moves
    better: Moves  # Empty if the player's way ends where it began.

    @classmethod
    def along(cls, path: Sequence[Node], start: int, end: int, better: Moves) -> "Saving":
        """Return the saving on the kept line *path*. Raise if *better* does not make one."""
        if not 0 <= start < end < len(path):
            raise ValueError(f"the game has no stretch from step {start} to step {end}")
        first, played = path[start], (m for node in path[start + 1 : end + 1] for m in node.step)
        saving = cls(start, end, first.position, first.rules, tuple(played), better)
        reached = play_all(first.position, first.rules, better)
        if saving.saves < 1 or reached.shape != path[end].position.shape:
            raise ValueError("the better way is no shorter, or ends somewhere else")
        return saving

    @property
    def saves(self) -> int:
        return len(self.played) - len(self.better)

    @cached_property
    def goal(self) -> Position:
        """Where the player's way ended."""
        return self.position.along(self.played)[-1]

    @property
    def wins(self) -> bool:
        return self.goal.is_won

    @property
    def asides(self) -> int:
        """How many moves of the better way do not go home."""
        return _asides(self.better)

    @cached_property
    def why(self) -> Difference:
        return main_difference(self.position, self.rules, self.played, self.better)

    @property
    def kind(self) -> Kind:
        return self.why.kind


class _Found(NamedTuple):
    start: int
    end: int
    better: Moves
    saves: int


def best_savings(path: Sequence[Node], cancel: Cancel) -> tuple[Saving, ...]:
    """Return the savings on *path* that gain most together, in the order of the game.

    There are at most three, and they do not overlap. Of two that gain as much, the shorter is
    taken, as it teaches more.
    """
    return tuple(Saving.along(path, *one[:3]) for one in _choose(_Finder(path, cancel).all()))


def saving_from(path: Sequence[Node], start: int, line: Moves) -> Saving | None:
    """Return the saving that *line* makes from the step *start*, if it soon rejoins *path*."""
    depths, asides = {node.position.shape: node.depth for node in path[start + 1 :]}, 0
    for turn, here in enumerate(path[start].position.along(line), start=1):
        end, better = depths.get(here.shape, start), line[:turn]
        asides += not better[-1].target.is_foundation
        if asides > MOST_ASIDES_TO_WIN:
            break
        is_short = asides <= MOST_ASIDES or here.is_won
        if is_short and sum(len(node.step) for node in path[start + 1 : end + 1]) > turn:
            return Saving.along(path, start, end, better)
    return None


def _asides(moves: Moves) -> int:
    return sum(not move.target.is_foundation for move in moves)


class _Finder:
    """Finds each stretch that saves more than any stretch inside it."""

    def __init__(self, path: Sequence[Node], cancel: Cancel) -> None:
        self._path, self._cancel = path, cancel
        self._packed = [Packed.of(node.position) for node in path]
        self._moves = list(accumulate(len(node.step) for node in path))
        self._asides = list(accumulate(_asides(node.step) for node in path))
        self._picked_up = [a.position.cards_of(b.step[0])[0] for a, b in pairwise(path)]
        self._states = 0
        # For each start, the most that is saved between it and the ends that have been looked at.
        self._saved_from = [0] * len(path)

    def all(self) -> Iterator[_Found]:
        for end, node in enumerate(self._path):
            if self._cancel.is_set():
                return
            yield from self._endings(end) if node.position.is_won else self._stretches_to(end)

    def _starts(self, end: int) -> Iterator[tuple[int, int]]:
        """Yield each start from the latest, with the most moves that a way from it may take."""
        for start in reversed(range(end)):
            if self._asides[end] - self._asides[start] > _MOST_ASIDES_PLAYED:
                return
            inside = self._saved_from[start] = max(self._saved_from[start : start + 2])
            yield start, self._moves[end] - self._moves[start] - inside - 1

    def _found(self, start: int, end: int, better: Moves) -> _Found:
        self._saved_from[start] = self._moves[end] - self._moves[start] - len(better)
        return _Found(start, end, better, self._saved_from[start])

    def _stretches_to(self, end: int) -> Iterator[_Found]:
        # What the earlier ends left of their shares goes to this one.
        budget = _STATES_A_GAME * (end + 1) // len(self._path) - self._states
        if budget <= 0:
            return
        goal = self._path[end]
        seeker = Seeker(goal.position, goal.rules, self._cancel)
        self._states += _STATES_AN_END
        for start, most_moves in self._starts(end):
            packed = self._packed[start]
            fewest, going_home = (
                seeker.distance.of(packed),
                cards_going_home(packed, self._packed[end]),
            )
            most_moves = min(most_moves, going_home + MOST_ASIDES)
            if fewest + going_home <= most_moves:
                states = min(_STATES_A_STRETCH, budget - seeker.states)
                # A way that keeps the player's own order is easier to compare.
                like = self._picked_up[start:end]
                way = seeker.seek(self._path[start].position, most_moves, states, like)
                if way.answer is Answer.YES:
                    yield self._found(start, end, way.moves)
        self._states += seeker.states

    def _endings(self, end: int) -> Iterator[_Found]:
        prover, line = Prover(self._path[0].position, self._path[0].rules), Moves()
        for start, most_moves in self._starts(end):
            position = self._path[start].position
            line = self._path[start + 1].step + line
            most_moves = min(most_moves, position.cards_left + MOST_ASIDES_TO_WIN)
            if prover.lower_bound(position) <= most_moves:
                line = prover.shortest(
                    position, line=line, max_states=_STATES_AN_ENDING, cancel=self._cancel
                ).moves
                if len(line) <= most_moves:
                    yield self._found(start, end, line)


def _choose(found: Iterator[_Found]) -> tuple[_Found, ...]:
    """Choose among savings that come in the order of their ends."""

    def worth(chosen: tuple[_Found, ...]) -> tuple[int, int]:
        return sum(one.saves for one in chosen), -sum(one.end - one.start for one in chosen)

    # For each depth, the best choices of at most 0, 1, 2 and 3 savings that have ended by then.
    best: list[list[tuple[_Found, ...]]] = [[()] * (MOST_SAVINGS + 1)]
    for one in found:
        while len(best) <= one.end:
            best.append(list(best[-1]))
        for count in range(MOST_SAVINGS):
            with_it = (*best[one.start][count], one)
            best[-1][count + 1] = max(best[-1][count + 1], with_it, key=worth)
    return best[-1][-1]

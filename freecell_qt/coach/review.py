"""Grading every scene of a game by the moves that were still needed from it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import groupby
from time import monotonic
from typing import NamedTuple

from freecell_qt.coach.lines import Lines
from freecell_qt.coach.timeline import Scene
from freecell_qt.engine.position import Move, Position
from freecell_qt.engine.rules import Rules
from freecell_qt.solver.analysis import Cancel, Verdict, short_line

# The solver's lines are short, not shortest: a smaller rise may be its own noise.
COSTLY_RISE = 3
_SECONDS_BETWEEN_REPORTS = 0.2


class Grade(NamedTuple):
    verdict: Verdict
    total: int | None = None  # Moves played plus moves still needed.
    best_move: Move | None = None


class Fault(Enum):
    COSTLY = auto()
    LOSING = auto()


@dataclass(frozen=True)
class Review:
    scenes: Sequence[Scene]
    grades: Sequence[Grade | None]  # None: not worked out yet.

    @property
    def graded(self) -> int:
        return len(self.grades) - self.grades.count(None)

    def rise(self, index: int) -> int:
        """Return how many moves the step played from scene *index* added to the total."""
        before, after = self.grades[index], self.grades[index + 1]
        if before and after and before.total is not None and after.total is not None:
            return after.total - before.total
        return 0

    @cached_property
    def faults(self) -> dict[int, Fault]:
        """What was wrong with a step, by the scene that it was played from."""
        return {i: fault for i in range(len(self.scenes) - 1) if (fault := self._fault(i))}

    def stretches(self) -> Iterator[tuple[bool, int, int]]:
        """Yield each row of scenes with one proven verdict: whether lost, its first, its last."""
        verdicts = [grade.verdict if grade else Verdict.UNKNOWN for grade in self.grades]
        for verdict, group in groupby(range(len(verdicts)), verdicts.__getitem__):
            indexes = list(group)
            if verdict is not Verdict.UNKNOWN:
                yield verdict is Verdict.LOST, indexes[0], indexes[-1]

    def _fault(self, index: int) -> Fault | None:
        if not self.scenes[index + 1].moves:
            return None
        before, after = self.grades[index], self.grades[index + 1]
        if before and after and (before.verdict, after.verdict) == (Verdict.WINNABLE, Verdict.LOST):
            return Fault.LOSING
        return Fault.COSTLY if self.rise(index) >= COSTLY_RISE else None


def review(scenes: Sequence[Scene], rules: Rules, cancel: Cancel) -> Iterator[Review]:
    """Yield ever fuller reviews, the last one whole.

    It works backwards, so that the player's own way on is known where it beats the solver's.
    """
    lines = Lines(rules)
    verdicts: dict[Position, Verdict] = {}
    grades: list[Grade | None] = [None] * len(scenes)

    def grade(scene: Scene) -> Grade:
        needed = lines.moves_needed(scene.position)
        if needed is None:
            return Grade(verdicts[scene.position])
        best_move = next(lines.follow(scene.position), None)
        return Grade(Verdict.WINNABLE, scene.move_count + needed, best_move)

    reported = monotonic()
    for index in reversed(range(len(scenes))):
        position = scenes[index].position
        # The player's move goes in first: the solver's is better only if it is shorter.
        if index + 1 < len(scenes):
            lines.add(position, scenes[index + 1].moves)
        if position not in verdicts and not position.is_won:
            analysis = short_line(position, rules, cancel=cancel)
            verdicts[position] = analysis.verdict
            lines.add(position, analysis.moves)
        if cancel.is_set():
            return
        grades[index] = grade(scenes[index])
        if monotonic() - reported > _SECONDS_BETWEEN_REPORTS:
            reported = monotonic()
            yield Review(scenes, tuple(grades))
    # A line found from an early scene may pass through later ones, and shorten them.
    for index, scene in enumerate(scenes):
        if cancel.is_set():
            return
        grades[index] = grade(scene)
    yield Review(scenes, tuple(grades))

"""A question put on the study board: find a move that costs nothing, or a whole shortest win."""

from enum import Enum, auto
from typing import NamedTuple

from freecell_qt.coach.study.steps import Step, known_step
from freecell_qt.engine.tree import Node
from freecell_qt.model.study.study import Origin, Study


class Outcome(Enum):
    ASKED = auto()  # It is her move.
    CHECKING = auto()
    RIGHT = auto()
    WRONG = auto()


class Standing(NamedTuple):
    outcome: Outcome
    step: Step | None = None  # The first wrong step, or else the last right one.


class Challenge(NamedTuple):
    """It has no state of its own: how she is doing follows from where the study stands."""

    study: Study
    node: Node
    is_to_the_end: bool = False

    @property
    def tries(self) -> list[Node]:
        """The steps that she has played for it."""
        played = self.study.node.path()[self.node.depth + 1 :]
        return played if self.is_to_the_end else played[:1]

    @property
    def is_on_show(self) -> bool:
        return self.node in self.study.node.path() and not self.study.watched

    @property
    def standing(self) -> Standing:
        figures, step = self.study.figures, None
        for node in self.tries:
            # Only her own tries are judged, so no other step has an answer to wait for.
            origin, step = self.study.origins[node], figures.step(node)
            if step is None and origin is Origin.BEST:
                step = known_step(node, figures.knowledge)
            is_settled = origin in (Origin.KEPT, Origin.BEST) or figures.is_settled(node)
            if step is None or (step.cost != 0 and not is_settled):
                return Standing(Outcome.CHECKING)
            if step.cost != 0:
                return Standing(Outcome.WRONG, step)
        is_done = step is not None and (not self.is_to_the_end or step.node.position.is_won)
        return Standing(Outcome.RIGHT if is_done else Outcome.ASKED, step)

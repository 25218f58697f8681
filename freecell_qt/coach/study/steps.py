"""One step with its cost and its reason, and the judging of a step that the player tries."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from freecell_qt.coach.lines import Way
from freecell_qt.coach.study.knowledge import QUICK_STATES, Figure, Knowledge
from freecell_qt.coach.study.leads import Lead, lead_of, meeting
from freecell_qt.coach.study.losses import reason_for_loss
from freecell_qt.coach.study.reasons import Explanation, Fact, Kind, reason_for
from freecell_qt.engine.position import Moves
from freecell_qt.engine.rules import play_all
from freecell_qt.engine.tree import Node
from freecell_qt.solver.analysis import Cancel, Prover, Verdict

_TRY_ROUNDS = (2, 10, 40)  # The budget for each end of a step, in quick searches.
# While a win still takes more asides than this, nobody can tell which move is the shortest.
_FORESIGHT = 16


@dataclass(frozen=True)
class Step:
    """A node, with the figures before and after the step that led to it. A root has no step."""

    node: Node
    before: Figure
    after: Figure
    reason: Explanation | None = None  # None unless the step cost moves or lost the game.

    @classmethod
    def of(cls, node: Node, before: Figure, after: Figure) -> "Step":
        step = cls(node, before, after)
        if before.way and (step.cost or step.loses):
            return cls(node, before, after, _reason(node, before.way, after.way))
        return step

    @classmethod
    def losing(cls, node: Node, win: Moves) -> "Step":
        """Return the step to *node*, which is lost, where the line *win* would have won."""
        assert node.parent
        before, knowledge = node.parent.position, Knowledge(node.rules)
        if not play_all(before, node.rules, win).is_won:
            raise ValueError("the line does not win")
        knowledge.learn(before, win)
        return cls.of(node, knowledge.figure(before), Figure(Verdict.LOST))

    @property
    def verdict(self) -> Verdict | None:
        """Of the position after the step. None until that has been looked at."""
        return self.after.verdict

    @property
    def needed(self) -> int | None:
        """The moves that a win still needs after the step. None if lost or not known."""
        return self.after.needed

    @property
    def is_proven(self) -> bool:
        """Whether `needed` is exact, or the loss proven."""
        return self.after.is_proven

    @property
    def cost(self) -> int | None:
        if self.before.needed is None or self.needed is None:
            return None
        return len(self.node.step) + self.needed - self.before.needed

    @property
    def is_cost_proven(self) -> bool:
        return self.loses or (self.before.is_proven and self.after.is_proven)

    @property
    def loses(self) -> bool:
        return self.before.verdict is Verdict.WINNABLE and self.verdict is Verdict.LOST

    @cached_property
    def is_deep(self) -> bool:
        """Whether the step has a cost that shows only in a line too long to hold in mind."""
        if not (self.cost and self.reason and self.before.needed and self.node.parent):
            return False
        is_far = self.before.needed - self.node.parent.position.cards_left > _FORESIGHT
        if not is_far or self.reason.fact in (Fact.GOES_HOME, Fact.STAYS_HOME):
            return False
        return not (self.meeting or (self.lead and self.lead.is_plain))

    @property
    def kind(self) -> Kind | None:
        return self.reason.kind if self.reason else None

    @property
    def lead(self) -> Lead | None:
        """How the better line begins, and what that gains on the best line after this step."""
        return self._comparison[0]

    @property
    def meeting(self) -> Moves:
        """The start of the better line, if it soon joins the best line after this step."""
        return self._comparison[1]

    @property
    def _comparison(self) -> tuple[Lead | None, Moves]:
        if self.reason is None or self.before.way is None:
            return None, ()
        return _compare(self.node, self.before.way, self.after.way)

    @cached_property
    def line(self) -> Moves:
        """The shortest known win from `node`. Empty if there is none."""
        way = self.after.way
        return tuple(way.moves(self.node.position, self.node.rules)) if way else ()

    @cached_property
    def better(self) -> Moves:
        """The shortest known win from before the step, if the step cost moves or lost."""
        parent, way = self.node.parent, self.before.way
        if not (self.reason and parent and way):
            return ()
        return tuple(way.moves(parent.position, parent.rules))


def known_step(node: Node, knowledge: Knowledge) -> Step:
    """Return what is known of the step that led to *node*, with no search."""
    figures = knowledge.figures([node.parent, node] if node.parent else [node])
    return Step.of(node, figures[0], figures[-1])


def judge(node: Node, knowledge: Knowledge, cancel: Cancel) -> Iterator[Step]:
    """Yield the step that led to *node* with a quick figure, and then as its proof improves."""
    parent = node.parent or node
    prover = Prover(parent.position, knowledge.rules)
    for effort in _TRY_ROUNDS:
        for searched in dict.fromkeys((node, parent)):
            knowledge.figures([parent, node] if node.parent else [])
            knowledge.search(searched.position, prover, effort * QUICK_STATES, cancel)
        if cancel.is_set():
            return
        step = known_step(node, knowledge)
        yield step
        if step.is_cost_proven:
            return


@lru_cache(maxsize=256)
def _reason(node: Node, better: Way, onward: Way | None) -> Explanation:
    """A review asks again for each of its reports, mostly with the same two ways."""
    return reason_for(node, list(better), list(onward)) if onward else reason_for_loss(node)


@lru_cache(maxsize=256)
def _compare(node: Node, better: Way, onward: Way | None) -> tuple[Lead, Moves]:
    assert node.parent
    before, rules = node.parent.position, node.rules
    line = tuple(better.moves(before, rules))
    other = (*node.step, *onward.moves(node.position, rules)) if onward else ()
    return lead_of(before, rules, line, other), meeting(before, line, other)

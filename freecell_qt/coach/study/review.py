"""The review of a game: every move over the shortest win is an undo or the cost of a step."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from freecell_qt.coach.lines import card_moves
from freecell_qt.coach.study.knowledge import QUICK_STATES, Knowledge
from freecell_qt.coach.study.losses import undone_loss
from freecell_qt.coach.study.reasons import Kind, as_played
from freecell_qt.coach.study.savings import Saving, best_savings
from freecell_qt.coach.study.steps import Step
from freecell_qt.engine.cards import Card
from freecell_qt.engine.position import Position
from freecell_qt.engine.tree import Node
from freecell_qt.solver.analysis import IS_COMPILED, Cancel, Prover, Verdict, par, short_line

# A real game has about a hundred moves. The work grows with the steps, so it needs a limit.
MOST_MOVES = 10_000

# The states that all the proofs share, and the most that one position gets in each round.
PROOF_STATES = 5_000_000 if IS_COMPILED else 50_000
_ROUNDS = (60_000, 300_000, 3_000_000)

# The work between two reports, counted in states. It grows with the line, as a report's cost does.
_STATES_A_REPORT = 10_000
_STATES_A_STEP = 400
_STATES_A_SEARCH = 1_500  # What setting up a search is worth.


class TooLongError(ValueError):
    """The game counts more than `MOST_MOVES`."""


@dataclass(frozen=True)
class Review:
    steps: tuple[Step, ...]  # The start, then the kept line: `steps[node.depth].node is node`.
    move_count: int
    is_final: bool = False
    savings: tuple[Saving, ...] | None = None  # None until they have been looked for.
    rewound: Step | None = None  # A step that lost and was undone. It is found with the savings.

    @property
    def loss(self) -> Step | None:
        """The step that lost the game, or else one that would have if it had not been undone."""
        return next((step for step in self.steps if step.loses), self.rewound)

    def saving_at(self, depth: int) -> Saving | None:
        """Return the saving that the kept step of *depth* is part of."""
        return next((one for one in self.savings or () if one.start < depth <= one.end), None)

    def is_deep(self, step: Step) -> bool:
        """A step of a saving was within sight, however far the win was."""
        is_kept = self.steps[min(step.node.depth, len(self.steps) - 1)].node is step.node
        return step.is_deep and not (is_kept and self.saving_at(step.node.depth))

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


def review(
    last: Node,
    move_count: int,
    knowledge: Knowledge,
    cancel: Cancel,
    proof_states: int = PROOF_STATES,
    savings: tuple[Saving, ...] | None = None,
    rewound: Step | None = None,
) -> Iterator[Review]:
    """Yield ever better reviews of the line that ends at *last*, or raise `TooLongError`.

    Each step gets a quick search, and then the proofs share *proof_states*. So the final review
    does not depend on the speed of the machine. Unless the *savings* are given, they and the step
    that was *rewound* are found first.
    """
    if move_count > MOST_MOVES:
        raise TooLongError(
            f"{move_count:,} moves are too many to review: the limit is {MOST_MOVES:,}"
        )
    path, unreported, reported = last.path(), 0, None

    def so_far() -> Review:
        return replace(known_review(last, move_count, knowledge), savings=savings, rewound=rewound)

    # Reports come by work done and not by the clock, as each also passes figures along the line.
    interval = _STATES_A_REPORT + _STATES_A_STEP * len(path)
    for turn, states in enumerate(_searches(path, knowledge, proof_states, cancel)):
        if savings is None and (last.position.is_won or knowledge.figure(last.position).verdict):
            savings, unreported = _savings_before_the_loss(path, knowledge, cancel), interval
            rewound = _rewound_step(last, cancel)
        if cancel.is_set():
            return
        unreported += states + _STATES_A_SEARCH
        if turn == 0 or unreported >= interval:
            unreported = 0
            report = so_far()
            news = (
                report.lower_bound,
                report.figured,
                report.proven,
                savings is None,
                [s.needed for s in report.steps],
            )
            if news != reported:
                reported = news
                yield report
    if not cancel.is_set():
        yield replace(so_far(), is_final=True)


def _rewound_step(last: Node, cancel: Cancel) -> Step | None:
    node = undone_loss(last, cancel)
    if node is None or node.parent is None:
        return None
    win = short_line(node.parent.position, node.rules, cancel=cancel).moves
    return Step.losing(node, win) if win else None


def _savings_before_the_loss(
    path: Sequence[Node], knowledge: Knowledge, cancel: Cancel
) -> tuple[Saving, ...]:
    """A shorter way to a lost position teaches nothing."""
    alive = [node for node in path if knowledge.figure(node.position).verdict is not Verdict.LOST]
    return best_savings(alive, cancel)


def _searches(
    path: Sequence[Node], knowledge: Knowledge, budget: int, cancel: Cancel
) -> Iterator[int]:
    """Do the searches of a review, and yield the states that each took."""
    start = path[0].position
    has_par = knowledge.figure(start).verdict is not None
    prover = Prover(start, knowledge.rules)

    def search(node: Node, max_states: int) -> int:
        neighbours = path[max(0, node.depth - 1) : node.depth + 2]
        knowledge.figures(neighbours)
        return knowledge.search(node.position, prover, max_states, cancel)

    def is_lost(node: Node) -> bool:
        search(node, QUICK_STATES)
        return knowledge.figure(node.position).verdict is Verdict.LOST

    yield 0 if has_par else search(path[0], QUICK_STATES)
    if is_lost(path[-1]):
        # All that follows a lost position is lost, so only the first needs a search.
        bisect_left(path, True, key=is_lost)
        knowledge.figures(path)
    # Each search profits from those of the later positions. A repeated position needs only one.
    backwards = {node.position.shape: node for node in reversed(path)}.values()
    for node in backwards:
        yield search(node, QUICK_STATES)
    for max_states in _ROUNDS:
        knowledge.figures(path)
        for node in backwards:
            if budget > 0 and (states := search(node, min(max_states, budget))):
                budget -= states
                yield states
    if not has_par:
        yield _learn_par(start, knowledge, cancel)


def _learn_par(start: Position, knowledge: Knowledge, cancel: Cancel) -> int:
    """The review's figure for the start must never be longer than the par that the window shows."""
    figure = knowledge.figure(start)
    if figure.is_proven or not figure.way:
        return 0
    found = par(start, knowledge.rules, cancel=cancel)
    if found.verdict is Verdict.WINNABLE:
        knowledge.learn(start, found.moves)
    return found.states


def _with_later_moves(steps: Sequence[Step]) -> tuple[Step, ...]:
    """Tell each reason the step of its card's next move, if that is an aside of its own."""
    picked_up_at: dict[Card, int | None] = {}
    told = []
    for step in reversed(steps):
        node = step.node
        if step.reason:
            step = replace(step, reason=as_played(step.reason, picked_up_at.get(step.reason.card)))
        told.append(step)
        for move in card_moves(node.parent.position, node.step)[::-1] if node.parent else ():
            picked_up_at |= dict.fromkeys(move.cards)
            if move.is_aside:
                picked_up_at[move.card] = node.depth
    return tuple(reversed(told))

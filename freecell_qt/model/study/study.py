"""A copy of a game's tree that the player walks through, and adds variations to."""

from collections.abc import Iterable
from enum import Enum, auto
from itertools import accumulate, pairwise

from PySide6.QtCore import QObject, QTimer, Signal

from freecell_qt.engine.automation import Automation
from freecell_qt.engine.game import Action, Game
from freecell_qt.engine.position import Move, Moves
from freecell_qt.engine.tree import Node
from freecell_qt.model.analysis.game_review import GameReview
from freecell_qt.model.study.figures import StudyFigures
from freecell_qt.model.table_model import Change, TableModel

# How long a watched line rests before each move. A card that goes home needs less of a look.
_MS_BEFORE_AN_ASIDE = 900
_MS_BEFORE_GOING_HOME = 350

COSTLY_UNDOS = 4  # Undos that cost so many moves in one place are a stop.
_COSTLY_THOUGH_DEEP = 3


class Branch(Enum):
    KEPT = auto()  # The game's kept line.
    UNDONE = auto()  # The player played it in the game, and took it back.
    TRY = auto()  # The player played it in the study.
    BEST = auto()  # It is part of a better line that the player has watched.


class Study(TableModel):
    helped = Signal()  # The figures have come on show, which is aid.
    updated = Signal()  # The figures or the watching have changed, and the position has not.

    def __init__(
        self, game: Game, automation: Automation, parent: QObject, review: GameReview | None = None
    ) -> None:
        super().__init__(game, automation.made_safe(), parent)
        self.move_count = game.move_count
        copies, path, last_counts = game.root.copy_tree(), game.node.path(), dict(game.visits)
        self.kept = [copies[node] for node in path]
        self.counts = [last_counts[node] for node in path]  # When the game last stood at each.
        self.branches = dict.fromkeys(copies.values(), Branch.UNDONE)
        self.branches |= dict.fromkeys(self.kept, Branch.KEPT)
        self.figures = StudyFigures(review or GameReview(game), self.kept, self)
        self.has_figures = False
        self.watched: list[Node] = []  # The line on show, from the node that it leaves.
        self._node = self.kept[0]
        self._last_taken: dict[Node, Node] = {}
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._watch_on)
        self.figures.changed.connect(self.updated)

    @property
    def node(self) -> Node:
        return self._node

    @property
    def can_undo(self) -> bool:
        return self._node.parent is not None

    @property
    def can_redo(self) -> bool:
        return self.following(self._node) is not None

    @property
    def known_line(self) -> Moves:
        step = self.figures.step(self._node)
        return step.line if step else ()

    @property
    def is_on_kept_line(self) -> bool:
        return self.branches[self._node] is Branch.KEPT

    @property
    def is_playing(self) -> bool:
        """Whether a watched line is moving on by itself."""
        return self._timer.isActive()

    @property
    def variation(self) -> list[Node]:
        """The nodes that lead from the kept line to the one on show."""
        nodes, node = [], self._node
        while self.branches[node] is not Branch.KEPT and node.parent:
            nodes.append(node)
            node = node.parent
        return nodes[::-1]

    def following(self, node: Node) -> Node | None:
        """Return where a step forward from *node* leads."""
        if node in self.watched[:-1]:
            return self.watched[node.depth - self.watched[0].depth + 1]
        if self.branches[node] is Branch.KEPT and node is not self.kept[-1]:
            return self.kept[node.depth + 1]
        if node in self._last_taken:
            return self._last_taken[node]
        if self.branches[node] is Branch.UNDONE:
            return next(iter(node.children.values()), None)
        return None

    def cost_of_undoing(self, node: Node) -> int:
        """Return the moves that undos added between reaching a kept *node* and leaving it."""
        count_before = self.counts[node.depth - 1] if node.parent else 0
        return self.counts[node.depth] - count_before - len(node.step)

    def stops(self) -> list[Node]:
        """Return the kept nodes from which the player lost, undid much, or played a costly step.

        Small deep costs are among them only if there is nothing else.
        """
        figures = self.figures
        steps = figures.review.steps if figures.review else ()
        costly = {before.node: step for before, step in pairwise(steps) if step.reason}
        stops = [
            node
            for node in self.kept[: len(steps)]
            if self.cost_of_undoing(node) >= COSTLY_UNDOS
            or (
                (step := costly.get(node))
                and ((step.cost or 0) >= _COSTLY_THOUGH_DEEP or not figures.is_deep(step))
            )
        ]
        return stops or list(costly)

    def go_to(self, node: Node) -> None:
        self.watched = []
        self._move(node)

    def go_along(self, node: Node) -> None:
        """Go to *node* of the watched line, which stays on show."""
        self._move(node)

    def step_forward(self) -> None:
        self._move(self.following(self._node) or self._node)

    def undo(self, steps: int = 1) -> None:
        self._move(self._node.path()[max(0, self._node.depth - steps)])

    def redo(self) -> None:
        """Unlike a step forward, this returns into the variation that was just left."""
        self._move(self._last_taken.get(self._node) or self.following(self._node) or self._node)

    def note_aid(self, hinted: Move | None = None) -> None:
        super().note_aid(hinted)
        if not self.has_figures:
            self.has_figures = True
            self.helped.emit()
            self._judge_variation()
            self.updated.emit()

    def watch(self, start: Node, steps: Iterable[Moves], *, plays_on: bool = True) -> None:
        """Go to *start*, and lay out *steps* from there. If it *plays_on*, it moves by itself."""
        self.watched = list(accumulate(steps, Node.grow, initial=start))
        for node in self.watched:
            self.branches.setdefault(node, Branch.BEST)
        self._move(start, plays_on=plays_on)

    def toggle_playing(self) -> None:
        """Stop a watched line, or let it go on."""
        self._move(self._node, plays_on=not self.is_playing)

    def close(self) -> None:
        self._timer.stop()
        self.figures.close()
        self.deleteLater()

    def _play_step(self, action: Action, step: Moves) -> None:
        self.watched = []
        node = self.following(self._node)
        known = self.figures.step(node) if node else None
        # The game's own move stays in the game, unless the cards that followed it were the fault.
        if node is None or node.step[0] != step[0] or (known and known.reason):
            node = self._node.grow(step)
        if self.branches.get(node) is not Branch.KEPT:
            self.branches[node] = Branch.TRY
            self.note_aid()
        self._move(node)

    def _watch_on(self) -> None:
        self._move(self.following(self._node) or self._node, plays_on=True)

    def _move(self, node: Node, *, plays_on: bool = False) -> None:
        self._check_writable()
        before, self._node = self._node, node
        if node not in self.watched:
            self.watched = []
        self._timer.stop()
        if plays_on and node in self.watched[:-1] and (following := self.following(node)):
            # The cards of a long step need time to land before the next one.
            goes_home = following.step[0].target.is_foundation and len(node.step) <= 1
            self._timer.start(_MS_BEFORE_GOING_HOME if goes_home else _MS_BEFORE_AN_ASIDE)
        self._judge_variation()
        if node is before:
            self.updated.emit()
            return
        if node.parent is before:
            self._last_taken[before] = node
        self._emit_changed(Change.between(before, node))

    def _judge_variation(self) -> None:
        """The solver's own moves need no judging, except to go on from the last of them."""
        if self.has_figures and not self.is_playing:
            self.figures.judge(
                [
                    n
                    for n in self.variation
                    if self.branches[n] is not Branch.BEST or n is self._node
                ]
            )

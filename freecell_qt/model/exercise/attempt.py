"""An exercise as the player plays it. Its steps are judged on a worker, so input never waits."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, QTimer, Signal

from freecell_qt.coach.exercise.goals import Exercise
from freecell_qt.coach.exercise.judge import Judge, Judgement, Outcome, Why
from freecell_qt.engine.automation import Automation
from freecell_qt.engine.game import Action, Game
from freecell_qt.engine.position import Move, Moves
from freecell_qt.engine.tree import Node
from freecell_qt.model.table_model import Change, TableModel
from freecell_qt.solver.analysis import Cancel
from freecell_qt.support.worker import Worker

# How long the answer rests, with its arrow on show, before each move.
_MS_BEFORE_AN_ASIDE = 1_400
_MS_BEFORE_GOING_HOME = 450
_MET_LATE = Judgement(Outcome.RIGHT, Why.MET_LATE)


class Attempt(TableModel):
    """Undo is free, and nothing is stored. A right answer ends it until a step is taken back."""

    updated = Signal()  # After each change of the position or of what is known about it.
    decided = Signal(bool)  # Once: whether the goal was met before any mistake, and unseen.

    takes_hints = False
    ends_by_itself = True  # Whether the goal's cards go home once the asides are made.
    forgives_detours = False  # Whether meeting the goal is right, however many moves that took.

    def __init__(self, exercise: Exercise, automation: Automation, parent: QObject) -> None:
        super().__init__(Game(exercise.start, exercise.rules), automation.made_safe(), parent)
        self.exercise = exercise
        self.is_decided = False
        self._node = self.game.root
        self._judge = Judge(exercise)
        self._judgements = {self._node: Judgement(Outcome.OPEN, Why.ON_THE_WAY)}
        self._ahead: list[Node] = []  # What redo leads to, the next one last.
        self.is_showing = False  # Whether the steps on the table are those of the answer.
        self._worker = Worker(self)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(lambda: self._go_to(self._ahead.pop(), plays_on=True))

    @property
    def node(self) -> Node:
        return self._node

    @property
    def can_undo(self) -> bool:
        return self._node.parent is not None

    @property
    def can_redo(self) -> bool:
        return bool(self._ahead)

    @property
    def takes_moves(self) -> bool:
        is_shown_whole = self.is_showing and not self._ahead
        return super().takes_moves and self.outcome is not Outcome.RIGHT and not is_shown_whole

    @property
    def moves(self) -> Moves:
        return self._node.moves()

    @property
    def spare_left(self) -> int | None:
        return self.exercise.spare_left(self.position, len(self.moves))

    @property
    def judged(self) -> Node:
        """The first step on the table that is not known to be open, or else the last."""
        if self._judgements.get(self._node) is _MET_LATE:
            return self._node
        for node in self._node.path():
            if node not in self._judgements or self._judgements[node].outcome is not Outcome.OPEN:
                break
        return node

    @property
    def judgement(self) -> Judgement | None:
        """None while the player's steps are being checked, or the answer is on show."""
        return None if self.is_showing else self._judgements.get(self.judged)

    @property
    def outcome(self) -> Outcome:
        return self.judgement.outcome if self.judgement else Outcome.OPEN

    @property
    def is_over(self) -> bool:
        """Whether the goal is met, or the answer is on show."""
        return self.outcome is Outcome.RIGHT or self.is_showing

    @property
    def may_be_right(self) -> bool:
        """Whether the cards lie as the goal asks, and the judge has yet to speak."""
        is_waiting = not (self.judgement or self.is_showing)
        return is_waiting and self.exercise.goal.is_met(self.position)

    @property
    def next_shown(self) -> Move | None:
        """The move with which the answer on show goes on."""
        return self._ahead[-1].step[0] if self.is_showing and self._ahead else None

    def show_answer(self) -> None:
        """Play the answer from the start. Undo stops it, and redo steps through it."""
        self._decide(is_right=False)
        node, rest, self._ahead = self.game.root, self.exercise.answer, []
        while rest:
            is_all_home = all(move.target.is_foundation for move in rest)
            node = node.grow(rest if is_all_home else rest[:1])
            rest = rest[len(node.step) :]
            self._ahead.insert(0, node)
        self.is_showing = True
        self._go_to(self.game.root, plays_on=True)

    def try_again(self) -> None:
        """Take a wrong step back, to where the goal could still be met. Otherwise start afresh."""
        node = self.game.root
        if self.outcome in (Outcome.WRONG, Outcome.OFF_TOPIC):
            path = self.judged.path()
            node = next(n for n in reversed(path) if self._judgements[n].why is Why.ON_THE_WAY)
        self._ahead, self.is_showing = [], False
        self._go_to(node)

    def undo(self, steps: int = 1) -> None:
        path = self._node.path()
        depth = max(0, self._node.depth - steps)
        self._ahead += reversed(path[depth + 1 :])
        self._go_to(path[depth])

    def redo(self) -> None:
        if self._ahead:
            self._go_to(self._ahead.pop())

    def close(self) -> None:
        self._timer.stop()
        self._worker.close()
        self.deleteLater()

    def _play_step(self, action: Action, step: Moves) -> None:
        if not self.takes_moves:
            return
        # Once the asides are made, carrying the goal's cards home one by one would teach nothing.
        has_aside = not all(move.target.is_foundation for move in self.moves + step)
        if self.ends_by_itself and has_aside and self.exercise.spare is not None:
            step += self.exercise.last_moves(self.position.along(step)[-1])
        self._ahead, self.is_showing = [], False
        self._go_to(self._node.grow(step))

    def _go_to(self, node: Node, *, plays_on: bool = False) -> None:
        self._check_writable()
        before, self._node = self._node, node
        self._timer.stop()
        if plays_on and (move := self.next_shown):
            goes_home = move.target.is_foundation
            self._timer.start(_MS_BEFORE_GOING_HOME if goes_home else _MS_BEFORE_AN_ASIDE)
        is_late = (self.spare_left or 0) < 0 and self.exercise.goal.is_met(node.position)
        if is_late and self.forgives_detours:
            self._judgements[node] = _MET_LATE
        self._ask()
        if node is not before:
            self._emit_changed(Change.between(before, node))
        self.updated.emit()

    def _ask(self) -> None:
        self._worker.cancel()
        if self.is_showing or self.judgement:
            return
        judge, known = self._judge, dict(self._judgements)
        path = self._node.path()[self.judged.depth :]

        def question(cancel: Cancel) -> Iterator[tuple[Node, Judgement]]:
            for node in path:
                judgement = known.get(node) or judge.judge(node, cancel)
                yield node, judgement
                if judgement.outcome is not Outcome.OPEN or cancel.is_set():
                    return

        self._worker.stream(question, self._learn)

    def _learn(self, found: tuple[Node, Judgement]) -> None:
        node, judgement = found
        self._judgements[node] = judgement
        if judgement.outcome in (Outcome.RIGHT, Outcome.WRONG):
            self._decide(is_right=judgement.outcome is Outcome.RIGHT)
        if judgement.outcome is Outcome.RIGHT and node is not self._node:
            self._go_to(node)  # The player went on while the winning step was being checked.
        else:
            self.updated.emit()

    def _decide(self, *, is_right: bool) -> None:
        if not self.is_decided:
            self.is_decided = True
            self.decided.emit(is_right)

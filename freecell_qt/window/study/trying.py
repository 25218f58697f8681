"""*Try it* and *Try again*: which exercise a saving or a step makes, and the player's attempt."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from freecell_qt.coach.exercise.goals import Exercise
from freecell_qt.coach.exercise.making import of_losing_move, of_saving, of_win
from freecell_qt.coach.study.savings import MOST_ASIDES_TO_WIN, Saving, saving_from
from freecell_qt.coach.study.steps import Step
from freecell_qt.engine.tree import Node
from freecell_qt.model.exercise.attempt import Attempt
from freecell_qt.model.mode import Mode
from freecell_qt.model.study.study import Study
from freecell_qt.support.worker import Worker


class Trying(QObject):
    changed = Signal()  # An attempt has begun or ended, or another exercise is ready.

    def __init__(self, study: Study, mode: Mode) -> None:
        super().__init__(study)
        self._study, self._mode = study, mode
        self.attempt: Attempt | None = None
        self._of_losses: dict[Node, Exercise | None] = {}
        self._worker = Worker(self)

    def exercise_of(self, subject: Saving | Step) -> Exercise | None:
        """Return None if a person could not be asked for it, or it is still being made."""
        if isinstance(subject, Saving):
            return of_saving(subject)
        before, review = subject.node.parent, self._study.figures.review
        if not (before and review and subject.better):
            return None
        if subject.loses:
            return self._of_loss(before, subject)
        # A saving that begins with this very step comes first, as the table then stays as it is.
        saving = review.saving_at(subject.node.depth)
        savings = [saving]
        if saving is None or saving.start != before.depth:
            savings.insert(0, saving_from(self._study.kept, before.depth, subject.better))
        if exercises := [of_saving(each) for each in savings if each]:
            return next(filter(None, exercises), None)
        is_near = 0 < len(subject.better) - before.position.cards_left <= MOST_ASIDES_TO_WIN
        return of_win(before.position, before.rules, subject.better) if is_near else None

    def begin(self, exercise: Exercise) -> None:
        self._study.go_to(self._study.node)  # A line that is being watched stops.
        self.attempt = Attempt(exercise, self._mode.live.automation, self)
        self._mode.study(self.attempt)
        self.changed.emit()

    def end(self) -> None:
        """Put the study back on the table."""
        if attempt := self.attempt:
            self._mode.study(self._study)
            self.attempt = None
            self.changed.emit()
            attempt.close()

    def close(self) -> None:
        self._worker.close()
        if self.attempt:
            self.attempt.close()

    def _of_loss(self, before: Node, loss: Step) -> Exercise | None:
        if loss.node not in self._of_losses:
            self._of_losses[loss.node] = None
            make = partial(
                of_losing_move, before.position, before.rules, loss.node.step, loss.better
            )
            self._worker.ask(make, partial(self._take, loss.node))
        return self._of_losses[loss.node]

    def _take(self, node: Node, exercise: Exercise | None) -> None:
        self._of_losses[node] = exercise
        self.changed.emit()

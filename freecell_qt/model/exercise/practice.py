"""Rounds of practice: what is due from the player's own games, and then fresh exercises."""

import random
from dataclasses import replace
from datetime import timedelta
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QObject, Signal

from freecell_qt.coach.endings import TOP_LEVEL
from freecell_qt.coach.exercise.fresh import fresh_exercise
from freecell_qt.coach.exercise.goals import Exercise
from freecell_qt.coach.study.reasons import Kind
from freecell_qt.engine.automation import Finish
from freecell_qt.engine.position import Position
from freecell_qt.engine.rules import Rules
from freecell_qt.model.database import Database
from freecell_qt.model.exercise.attempt import Attempt
from freecell_qt.model.exercise.stored import exercise_of
from freecell_qt.model.game_model import GameModel
from freecell_qt.storage import days
from freecell_qt.storage.practice import (
    StoredExercise,
    due_exercises,
    ending_level,
    save_ending_level,
    save_progress,
)
from freecell_qt.support.worker import Worker

ROUND = 5
_TIMES_RIGHT_TO_RETIRE = 2
_WAIT_AFTER_WRONG = timedelta(days=1)
_WAIT_AFTER_RIGHT = timedelta(days=3)  # Long enough to forget the moves, if not the idea.


class Source(Enum):
    OWN_GAMES = auto()  # Endings follow when nothing more is due.
    ENDINGS = auto()


Topic = Source | Kind
TOPICS: tuple[Topic, ...] = (*Source, *(kind for kind in Kind if kind is not Kind.OTHER))


class Practice(QObject):
    """Only the first try at an exercise counts. Nothing here writes to a game, or is aid."""

    searching = Signal()  # The next exercise is being looked for.
    advanced = Signal()  # There is another exercise.
    scored = Signal()

    def __init__(
        self, topic: Topic, live: GameModel, rules: Rules, database: Database, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._live, self.rules, self._database = live, rules, database
        self._worker = Worker(self)
        self._seen: set[Position] = set()  # What was skipped stays due, but not for this sitting.
        self.topic = topic if topic in TOPICS else Source.OWN_GAMES
        self.level = max(0, min(database.read(ending_level), TOP_LEVEL))
        self.attempt: Attempt | None = None
        self.stored: StoredExercise | None = None  # None if the exercise on show is a fresh one.
        self.sets_level = False  # Whether the exercise on show is an ending of the player's level.
        self.results: list[bool] = []  # For each exercise of the round that is decided.

    def choose(self, topic: Topic) -> None:
        if topic is not self.topic:
            self.topic = topic
            self.advance()

    def go_to_level(self, level: int) -> None:
        self._set_level(level)
        self.advance()

    def advance(self) -> None:
        """Go on to another exercise. One that is left undecided does not count."""
        self.searching.emit()
        idea = self.topic if isinstance(self.topic, Kind) else None
        if stored := None if self.topic is Source.ENDINGS else self._next_due(idea):
            self._worker.ask(partial(exercise_of, stored), partial(self._begin, stored))
        else:
            fresh = partial(fresh_exercise, idea, self.level, random.getrandbits(32), self.rules)
            self._worker.ask(fresh, partial(self._begin, None))

    def close(self) -> None:
        self._worker.close()
        if self.attempt:
            self.attempt.close()
        self.deleteLater()

    def _next_due(self, idea: Kind | None) -> StoredExercise | None:
        game = self._live.game
        on_table = None if game.is_won else game.start
        # A board that was copied from the live game has another start, and the same positions.
        live = {visit.node.position.shape for visit in game.visits if on_table}

        def is_free(one: StoredExercise) -> bool:
            return one.position not in self._seen and one.position.shape not in live

        return self._database.read(
            lambda c: next(filter(is_free, due_exercises(c, days.today(), on_table, idea)), None)
        )

    def _begin(self, stored: StoredExercise | None, exercise: Exercise | None) -> None:
        if stored:
            self._seen.add(stored.position)
        if exercise is None:
            assert stored, "a question that was cancelled is never answered"
            self._save(stored._replace(retired=True))
            self.advance()
            return
        if len(self.results) == ROUND:
            self.results = []
        # Carrying the last cards home one by one would teach nothing.
        automation = replace(self._live.automation, finish=Finish.EARLY)
        last, self.attempt = self.attempt, Attempt(exercise, automation, self)
        self.stored, self.sets_level = stored, not stored and isinstance(self.topic, Source)
        self.attempt.decided.connect(self._decide)
        self.advanced.emit()
        if last:
            last.close()

    def _decide(self, is_right: bool) -> None:
        self.results.append(is_right)
        if stored := self.stored:
            times_right = stored.times_right + is_right
            due = days.today() + (_WAIT_AFTER_RIGHT if is_right else _WAIT_AFTER_WRONG)
            retired = times_right >= _TIMES_RIGHT_TO_RETIRE
            self._save(stored._replace(times_right=times_right, due=due, retired=retired))
        elif self.sets_level:
            self._set_level(self.level + (1 if is_right else -1))
        self.scored.emit()

    def _save(self, stored: StoredExercise) -> None:
        self._database.write(lambda c: save_progress(c, stored))

    def _set_level(self, level: int) -> None:
        self.level = max(0, min(level, TOP_LEVEL))
        self._database.write(lambda c: save_ending_level(c, self.level))

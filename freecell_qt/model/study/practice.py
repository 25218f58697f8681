"""A round of practice: the player's own mistakes that are due, and then fresh endings."""

import random
from dataclasses import replace
from datetime import timedelta
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from freecell_qt.coach.endings import TOP_LEVEL, Ending, make_ending
from freecell_qt.engine.automation import Finish
from freecell_qt.engine.game import Game
from freecell_qt.engine.position import Moves, Position
from freecell_qt.engine.rules import Rules
from freecell_qt.model.database import Database
from freecell_qt.model.game_model import GameModel
from freecell_qt.model.study.challenge import Challenge, Outcome
from freecell_qt.model.study.study import Study
from freecell_qt.storage import days
from freecell_qt.storage.practice import (
    Mistake,
    due_mistakes,
    ending_level,
    save_ending_level,
    save_progress,
)
from freecell_qt.support.worker import Worker

ROUND = 5
_TIMES_RIGHT_TO_RETIRE = 2
_WAIT_AFTER_WRONG = timedelta(days=1)
_WAIT_AFTER_RIGHT = timedelta(days=3)  # Long enough to forget the move, if not the idea.


class Exercise(NamedTuple):
    challenge: Challenge
    answer: Moves  # A shortest known win.
    mistake: Mistake | None  # None for an ending.


class Practice(QObject):
    """Only her first answer to an exercise counts. Nothing here writes to a game."""

    advanced = Signal()  # There is another exercise.

    def __init__(self, live: GameModel, rules: Rules, database: Database, parent: QObject) -> None:
        super().__init__(parent)
        self._live, self._rules, self._database = live, rules, database
        self._worker = Worker(self)
        self._level = database.read(ending_level)
        self._mistakes: list[Mistake] = []
        self.exercise: Exercise | None = None
        self.number = 0  # Of the exercise within its round, from 1.
        self.results: list[bool] = []  # For each exercise that is decided, whether she was right.

    @property
    def is_decided(self) -> bool:
        return len(self.results) == self.number

    def advance(self) -> None:
        """Go on to the next exercise, in a new round if this one is over."""
        if self.number % ROUND == 0:
            # The answer to a position of the deal that she is playing would be aid.
            today, deal = days.today(), self._live.game.deal if not self._live.game.is_won else None
            self._mistakes = self._database.read(lambda c: due_mistakes(c, today, ROUND, deal))
        if self._mistakes:
            mistake = self._mistakes.pop(0)
            self._begin(mistake.position, mistake.rules, mistake.better, mistake)
            return
        level, rules, seed = self._level, self._rules, random.getrandbits(32)
        self._worker.ask(lambda cancel: make_ending(level, seed, rules, cancel), self._begin_ending)

    def show_answer(self) -> None:
        assert self.exercise
        challenge, answer, mistake = self.exercise
        self._decide(is_right=False)
        outcome, step = challenge.standing
        study = challenge.study
        if outcome is Outcome.WRONG and step and step.node.parent and step.better:
            study.watch(step.node.parent, step.better, plays_on=mistake is None)
        elif outcome is Outcome.ASKED and study.known_line:
            study.watch(study.node, study.known_line, plays_on=mistake is None)
        else:
            study.watch(challenge.node, answer, plays_on=mistake is None)

    def close(self) -> None:
        self._worker.close()
        if self.exercise:
            self.exercise.challenge.study.close()
        self.deleteLater()

    def _begin_ending(self, ending: Ending | None) -> None:
        if ending:
            self._begin(ending.position, self._rules, ending.line, None)

    def _begin(self, start: Position, rules: Rules, answer: Moves, mistake: Mistake | None) -> None:
        # Carrying the last cards home one by one would teach her nothing.
        automation = replace(self._live.automation, finish=Finish.EARLY)
        study = Study(Game(start, rules), automation, self)
        is_shortest = mistake is None or mistake.cost is not None
        study.figures.knowledge.learn(start, answer, len(answer) if is_shortest else 0)
        study.changed.connect(self._follow)
        study.updated.connect(self._follow)
        if self.number == ROUND:
            self.number, self.results = 0, []
        self.number += 1
        last = self.exercise
        self.exercise = Exercise(Challenge(study, study.node, mistake is None), answer, mistake)
        self.advanced.emit()
        if last:
            last.challenge.study.close()

    def _follow(self) -> None:
        assert self.exercise
        outcome = self.exercise.challenge.standing.outcome
        if outcome in (Outcome.RIGHT, Outcome.WRONG):
            self._decide(is_right=outcome is Outcome.RIGHT)

    def _decide(self, *, is_right: bool) -> None:
        assert self.exercise
        if self.is_decided:
            return
        self.results.append(is_right)
        if mistake := self.exercise.mistake:
            times_right = mistake.times_right + is_right
            practised = mistake._replace(
                times_right=times_right,
                due=days.today() + (_WAIT_AFTER_RIGHT if is_right else _WAIT_AFTER_WRONG),
                retired=times_right >= _TIMES_RIGHT_TO_RETIRE,
            )
            self._database.write(lambda c: save_progress(c, practised))
        else:
            self._level = max(0, min(self._level + (1 if is_right else -1), TOP_LEVEL))
            self._database.write(lambda c: save_ending_level(c, self._level))

"""Rates the deal in the background, and stores its difficulty. Difficulty is not aid."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from freecell_qt.coach.difficulty import RATER, Difficulty, Rating, rate
from freecell_qt.engine.deals import deal
from freecell_qt.engine.position import Position
from freecell_qt.engine.rules import Rules
from freecell_qt.model.database import Database
from freecell_qt.model.game_model import GameModel
from freecell_qt.model.table_model import Cause, Change
from freecell_qt.storage.difficulties import (
    StoredDifficulty,
    deals_without_difficulty,
    difficulty_of,
    save_difficulty,
)
from freecell_qt.support.worker import Worker

_DELAY_MS = 300  # The window's first picture must not wait for the rating.
_VERDICT_STATES = 1_000_000  # Par's search for the same verdict may need the rest of the memory.


class DifficultyKeeper(QObject):
    changed = Signal()

    def __init__(self, model: GameModel, database: Database) -> None:
        super().__init__(model)
        self.difficulty: Difficulty | None = None  # None until rated, and for a deal that is lost.
        self._model = model
        self._database = database
        self._worker = Worker(self)
        self._is_rated = False
        self._unrated: list[tuple[int, Rules]] | None = None  # Of the stored games; read once.
        self._delay = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._delay.timeout.connect(self._rate_next)
        model.changed.connect(self._follow)

    def stop(self) -> None:
        self._delay.stop()
        self._worker.cancel()

    def _follow(self, change: Change) -> None:
        if change.cause not in (Cause.DEAL, Cause.LOAD):
            return
        self.stop()
        number, rules = self._model.game.deal, self._model.rules
        stored = number and self._database.read(lambda c: difficulty_of(c, number, rules), None)
        current = stored if stored and stored.rater == RATER else None
        self._is_rated = current is not None
        self.difficulty = Difficulty(current.level) if current and current.level else None
        self._delay.start()
        self.changed.emit()

    def _rate_next(self) -> None:
        """Rate the live deal, and then those of earlier games, which the statistics need."""
        game = self._model.game
        if not self._is_rated:
            self._rate(game.start, game.rules, game.deal)
            return
        if self._unrated is None:
            query = partial(deals_without_difficulty, rater=RATER)
            self._unrated = self._database.read(query, None) or []
        if self._unrated:
            number, rules = self._unrated.pop(0)
            self._rate(deal(number), rules, number)

    def _rate(self, start: Position, rules: Rules, number: int | None) -> None:
        def keep(rating: Rating) -> None:
            if not self._is_rated:
                self._is_rated, self.difficulty = True, rating.difficulty
                self.changed.emit()
            stored = StoredDifficulty(rating.win_rate, rating.difficulty or "", RATER)
            if not number or self._database.write(
                lambda c: save_difficulty(c, number, rules, stored)
            ):
                self._rate_next()

        self._worker.ask(
            lambda cancel: rate(start, rules, max_states=_VERDICT_STATES, cancel=cancel), keep
        )

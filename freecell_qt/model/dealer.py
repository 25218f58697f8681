"""Random deals, as hard and as winnable as the player likes them."""

import random

from PySide6.QtCore import QObject

from freecell_qt.coach.difficulty import Difficulty, find_deal
from freecell_qt.engine.deals import RANDOM_DEALS, deal
from freecell_qt.model.game_model import GameModel
from freecell_qt.preferences.settings import Settings
from freecell_qt.solver.analysis import Analysis, Verdict, solve
from freecell_qt.support.worker import Worker


class Dealer(QObject):
    def __init__(self, model: GameModel, settings: Settings) -> None:
        super().__init__(model)
        self._model = model
        self._settings = settings
        self._worker = Worker(self)
        # A player who plays on, or picks a deal herself, no longer waits for one.
        model.changed.connect(self.cancel)

    def deal(self, number: int) -> None:
        self._settings.random_deal = 0
        self._model.begin(deal(number), number)

    def deal_at_random(self) -> None:
        liked = self._settings.preferences
        if liked.difficulty is Difficulty.ANY and not liked.winnable_only:
            self._deal_drawn(random.choice(RANDOM_DEALS))
            return
        self._worker.ask(
            lambda cancel: find_deal(liked.difficulty, liked.rules, cancel),
            lambda number: self._deal_drawn(number) if number else None,
        )

    def deal_at_start(self) -> None:
        """Deal without waiting for the solver, and again if it proves the deal lost."""
        self._deal_drawn(random.choice(RANDOM_DEALS))
        self.replace_if_lost()

    def replace_if_lost(self) -> None:
        """Deal again if a random deal that she has not touched cannot be won under its rules."""
        game = self._model.game
        start, rules = game.start, game.rules
        is_replaceable = game.deal == self._settings.random_deal and not game.has_moves

        def check(analysis: Analysis) -> None:
            if analysis.verdict is Verdict.LOST:
                self.deal_at_random()

        if is_replaceable and self._settings.preferences.winnable_only:
            self._worker.ask(lambda cancel: solve(start, rules, cancel=cancel), check)

    def cancel(self) -> None:
        """Stop looking for a deal."""
        self._worker.cancel()

    def _deal_drawn(self, number: int) -> None:
        self.deal(number)
        self._settings.random_deal = number

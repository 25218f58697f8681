"""Puts games on the table: a deal, a board, the daily deal, or a game that waits.

The game that was there waits in its turn, unless the player *gives_up*.
"""

import random
import sqlite3
from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QObject

from freecell_qt.coach.difficulty import EASIEST_DEALS, Difficulty, find_deal
from freecell_qt.engine.deals import RANDOM_DEALS, deal, deal_of_the_day
from freecell_qt.engine.position import Position
from freecell_qt.engine.rules import Rules
from freecell_qt.model.analysis.facts import Facts
from freecell_qt.model.database import Database
from freecell_qt.model.game_model import GameModel
from freecell_qt.model.recorder import Recorder
from freecell_qt.preferences.settings import Settings
from freecell_qt.solver.analysis import Verdict
from freecell_qt.storage.deals import played_among
from freecell_qt.storage.games import has_games, id_of
from freecell_qt.storage.under_way import daily_under_way, game_to_go_back_to, game_under_way
from freecell_qt.support.worker import Worker


class Dealer(QObject):
    def __init__(
        self,
        model: GameModel,
        settings: Settings,
        database: Database,
        recorder: Recorder,
        facts: Facts,
    ) -> None:
        super().__init__(model)
        self._model = model
        self._settings = settings
        self._database = database
        self._recorder = recorder
        self._facts = facts
        self._worker = Worker(self)
        # A player who plays on, or picks a deal, no longer waits for a random one.
        model.changed.connect(self.cancel)
        facts.changed.connect(self.replace_if_lost)
        recorder.table_emptied.connect(self.deal_at_start)

    def is_under_way(self, start: Position, number: int | None) -> bool:
        """Return whether `open` would go on with a game."""
        return bool(self._database.read(lambda c: game_under_way(c, start, number)))

    def open(
        self,
        start: Position,
        number: int | None = None,
        rules: Rules | None = None,
        *,
        gives_up: bool = False,
    ) -> None:
        """Go on with the game of this deal or board that is under way, or else begin one."""

        def find(connection: sqlite3.Connection) -> int | None:
            return game_under_way(connection, start, number)

        self._settings.random_deal = 0
        live = self._model.game
        is_on_table = live.is_under_way and (live.start.shape, live.deal) == (start.shape, number)
        if not is_on_table and not self._recorder.resume(find):
            self._model.begin(start, number, rules, gives_up=gives_up)

    def go_on_with(self, uid: str) -> None:
        """Put a game that waits on the table."""
        if uid != self._recorder.live.uid:
            self._recorder.resume(lambda connection: id_of(connection, uid))

    def open_daily(self, day: date) -> None:
        if self._model.day == day and not self._model.game.is_won:
            return
        if not self._recorder.resume(lambda connection: daily_under_way(connection, day)):
            number = deal_of_the_day(day)
            self._model.begin(deal(number), number, day=day)

    def leave_daily(self) -> None:
        """Go back to the game that the daily deal took the place of."""
        if self._model.day and not self._recorder.resume(game_to_go_back_to):
            self.deal_at_start()

    def deal_at_random(
        self, *, gives_up: bool = False, then: Callable[[], object] | None = None
    ) -> None:
        """Deal at the chosen level, and call *then* once the deal is on the table."""

        def take(number: int | None) -> None:
            if number:
                self._deal_drawn(number, gives_up)
                if then:
                    then()

        liked = self._settings.preferences
        if liked.difficulty is Difficulty.ANY and not liked.winnable_only:
            take(random.choice(RANDOM_DEALS))
        else:
            self._worker.ask(lambda cancel: find_deal(liked.difficulty, liked.rules, cancel), take)

    def deal_easiest(self) -> None:
        """Deal one that needs no search, and if possible one that was never played."""
        played = self._database.read(lambda connection: played_among(connection, EASIEST_DEALS))
        fresh = [number for number in EASIEST_DEALS if number not in played]
        self._deal_drawn(random.choice(fresh or EASIEST_DEALS), gives_up=False)

    def deal_at_start(self) -> None:
        """Deal without waiting for the solver, and again if the deal may not be as wished."""
        level = self._settings.preferences.difficulty
        if level is Difficulty.EASY:
            self.deal_easiest()
            return
        self._deal_drawn(random.choice(RANDOM_DEALS), gives_up=False)
        if level is not Difficulty.ANY:
            self.deal_at_random()

    def first_level(self) -> Difficulty:
        """Return the level for the very first start: easy, unless there are games or a choice."""
        level = self._settings.preferences.difficulty
        is_new = level is Difficulty.ANY and not self._database.read(has_games)
        return Difficulty.EASY if is_new else level

    def replace_if_lost(self) -> None:
        """Deal again if a random deal that the player has not touched cannot be won."""
        game = self._model.game
        is_replaceable = game.deal == self._settings.random_deal and not game.has_moves
        is_wanted = is_replaceable and self._settings.preferences.winnable_only
        if is_wanted and self._facts.live.verdict is Verdict.LOST:
            self.deal_at_random()

    def cancel(self) -> None:
        """Stop looking for a deal."""
        self._worker.cancel()

    def _deal_drawn(self, number: int, gives_up: bool) -> None:
        self._model.begin(deal(number), number, gives_up=gives_up)
        self._settings.random_deal = number

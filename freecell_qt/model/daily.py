"""The daily deal: a second game under way, beside the ordinary one."""

from datetime import date

from PySide6.QtCore import QObject, Signal

from freecell_qt.engine.deals import deal, deal_of_the_day
from freecell_qt.engine.game import Game
from freecell_qt.model.database import Database
from freecell_qt.model.game_model import GameModel
from freecell_qt.model.recorder import Recorder
from freecell_qt.model.table_model import Cause, Change
from freecell_qt.solver.analysis import Analysis, Verdict, solve
from freecell_qt.storage.pars import Par, save_par
from freecell_qt.support.worker import Worker

_VERDICT_STATES = 2_000_000


class DailyDeals(QObject):
    proven_lost = Signal()  # The daily deal on the table cannot be won.

    def __init__(self, model: GameModel, recorder: Recorder, database: Database) -> None:
        super().__init__(model)
        self._model = model
        self._recorder = recorder
        self._database = database
        self._worker = Worker(self)
        model.changed.connect(self._follow)

    @property
    def ordinary_game(self) -> Game | None:
        """The game that a new deal would replace: the one on the table, or the one that waits."""
        if self._model.day is None:
            return self._model.game
        stored = self._recorder.waiting(None)
        return stored.game if stored else None

    def open(self, day: date) -> None:
        """Go on with the deal of *day* where she left it, or else begin it. Nothing is lost."""
        if self._model.day == day and not self._model.game.is_won:
            return
        if not self._recorder.bring_back(day):
            number = deal_of_the_day(day)
            self._model.begin(deal(number), number, day=day)

    def go_back(self) -> bool:
        """Put the ordinary game on the table, and return whether there was one."""
        return self._model.day is None or self._recorder.bring_back(None)

    def _follow(self, change: Change) -> None:
        """The formula does not ask whether a deal can be won, so that is found out here."""
        if change.cause not in (Cause.DEAL, Cause.LOAD):
            return
        self._worker.cancel()
        game = self._model.game
        if self._model.day is None or (number := game.deal) is None or game.is_won:
            return

        def take(analysis: Analysis) -> None:
            if analysis.verdict is Verdict.LOST:
                self._database.write(lambda c: save_par(c, number, game.rules, Par(Verdict.LOST)))
                self.proven_lost.emit()

        self._worker.ask(
            lambda cancel: solve(game.start, game.rules, max_states=_VERDICT_STATES, cancel=cancel),
            take,
        )

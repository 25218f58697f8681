"""Works out the par of the deal in the background, and remembers it. Par is not aid."""

from PySide6.QtCore import QObject, QTimer, Signal

from freecell_qt.engine.deals import deal
from freecell_qt.engine.position import Position
from freecell_qt.engine.rules import Rules
from freecell_qt.model.database import Database
from freecell_qt.model.game_model import GameModel
from freecell_qt.model.table_model import Cause, Change
from freecell_qt.solver.analysis import Analysis, par
from freecell_qt.storage.pars import Par, deal_without_par, par_of, save_par
from freecell_qt.support.worker import Worker

# Long enough for the cards to be dealt, and for a player who leafs through deals to move on.
_DELAY_MS = 800


class ParKeeper(QObject):
    changed = Signal()

    def __init__(self, model: GameModel, database: Database) -> None:
        super().__init__(model)
        self._model = model
        self._database = database
        self._worker = Worker(self)
        self._rating: Par | None = None
        self._delay = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._delay.timeout.connect(self._rate_live_game)
        model.changed.connect(self._follow)

    @property
    def par(self) -> int | None:
        return self._rating.length if self._rating else None

    def stop(self) -> None:
        self._delay.stop()
        self._worker.cancel()

    def _follow(self, change: Change) -> None:
        if change.cause in (Cause.DEAL, Cause.LOAD):
            self.stop()
            number, rules = self._model.game.deal, self._model.rules
            self._rating = None
            if number is not None:
                self._rating = self._database.read(lambda c: par_of(c, number, rules), None)
            self._delay.start()
            self.changed.emit()

    def _rate_live_game(self) -> None:
        game = self._model.game
        if self._rating:
            self._catch_up()
        else:
            self._rate(game.start, game.rules, game.deal)

    def _catch_up(self) -> None:
        """Rate a deal that was left too soon: the statistics need its par, and its verdict."""
        if unrated := self._database.read(deal_without_par, None):
            number, rules = unrated
            self._rate(deal(number), rules, number)

    def _rate(self, start: Position, rules: Rules, number: int | None) -> None:
        def keep(analysis: Analysis) -> None:
            line = tuple(analysis.moves)
            rating = Par(analysis.verdict, len(line) or None, line, solver="quick")
            if self._rating is None:
                self._rating = rating
                self.changed.emit()
            if not number or self._database.write(lambda c: save_par(c, number, rules, rating)):
                self._catch_up()

        self._worker.ask(lambda cancel: par(start, rules, cancel=cancel), keep)

"""Finds the par of a deal, proves it, and lowers it to any shorter win. Par is not aid."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from freecell_qt.engine.game import Game
from freecell_qt.engine.position import Moves
from freecell_qt.model.database import Database
from freecell_qt.model.game_model import GameModel
from freecell_qt.model.table_model import Cause, Change
from freecell_qt.solver.analysis import IS_COMPILED, PROOF_STATES, Analysis, Verdict, par, shortest
from freecell_qt.storage.pars import Par, deal_without_par, par_of, save_par
from freecell_qt.support.worker import Worker

# Long enough for the cards to be dealt, and for a player who leafs through deals to move on.
_DELAY_MS = 800


class ParKeeper(QObject):
    changed = Signal()  # What is known of the live game's par has changed.

    def __init__(self, model: GameModel, database: Database) -> None:
        super().__init__(model)
        self.beaten: int | None = None  # The par that the live game's win has replaced.
        self._model = model
        self._database = database
        self._game = model.game  # The one that `_par` belongs to.
        self._par: Par | None = None
        self._finder = Worker(self)
        self._prover = Worker(self, is_background=True)
        self._being_proven: Game | None = None
        self._delay = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._delay.timeout.connect(self._begin)
        model.changed.connect(self._follow)
        database.chore_changed.connect(self._read_again)

    @property
    def par(self) -> int | None:
        return self._par.length if self._par else None

    @property
    def is_proven(self) -> bool:
        return self._par is not None and self._par.is_proven

    def known(self, game: Game) -> Par | None:
        """Return what is known of the par of *game*'s deal. The released version kept no line."""
        return self._par if self._par and _same_deal(game, self._game) else self._stored(game)

    def offer(self, game: Game, line: Moves, lower_bound: int = 0, solver: str = "review") -> None:
        """Take a *line* that wins from the start of *game*, and a proven bound, where better."""
        self._keep(game, Par(Verdict.WINNABLE, len(line), tuple(line), lower_bound, solver))

    def stop(self) -> None:
        self._delay.stop()
        self._finder.cancel()
        self._prover.cancel()
        self._being_proven = None

    def _follow(self, change: Change) -> None:
        if change.cause in (Cause.DEAL, Cause.LOAD):
            # A proof of the last deal goes on, until this one needs the thread.
            self._finder.cancel()
            self._par, self._game = self.known(self._model.game), self._model.game
            self.beaten = None
            self._delay.start()
            self.changed.emit()
        self._go_on()

    def _begin(self) -> None:
        # The released version stored a length without its line.
        if self._par is None or (self._par.length and not self._par.line):
            self._find(self._game)
        else:
            self._go_on()
            self._catch_up()

    def _find(self, game: Game) -> None:
        def keep(found: Analysis) -> None:
            is_saved = self._keep(game, _par_from(found, "quick"))
            self._go_on()
            if is_saved:
                self._catch_up()

        self._finder.ask(lambda cancel: par(game.start, game.rules, cancel=cancel), keep)

    def _catch_up(self) -> None:
        """Find the par of a deal that was left too soon, which the statistics need."""
        if missing := self._database.read(deal_without_par, None):
            self._find(Game.dealt(*missing))

    def _go_on(self) -> None:
        """Do what the live game has made due, once the solver has given a first par."""
        game = self._game
        if self.par is None:
            return
        if game.is_won:
            line = tuple(move for node in game.node.path() for move in node.step)
            if game.move_count < self.par:
                self.beaten = self.par
            self.offer(game, line, solver="player")
        if game.has_moves and IS_COMPILED and not self._delay.isActive():
            self._prove(game)

    def _prove(self, game: Game) -> None:
        known = self._par
        if known is None or known.is_proven or known.proof_tried:
            return
        if self._being_proven and _same_deal(game, self._being_proven):
            return
        self._being_proven = game
        search = partial(
            shortest,
            game.start,
            game.rules,
            line=known.line or None,
            max_states=PROOF_STATES,
        )

        def keep(found: Analysis) -> None:
            self._being_proven = None
            self._keep(game, _par_from(found, "exact")._replace(proof_tried=True))

        self._prover.ask(lambda cancel: search(cancel=cancel), keep)

    def _keep(self, game: Game, new: Par) -> bool:
        """Join *new* to the par of *game*'s deal. Return False if it could not be saved."""
        known = self.known(game)
        # In this order, a line that only ties does not replace the known one.
        best = new.joined(known) if known else new
        if best == known:
            return True
        number = game.deal
        is_saved = number is None or self._database.write(
            lambda connection: save_par(connection, number, game.rules, best)
        )
        if _same_deal(game, self._game):
            self._par = best
            self.changed.emit()
        return is_saved

    def _stored(self, game: Game) -> Par | None:
        if (number := game.deal) is None:
            return None
        return self._database.read(lambda c: par_of(c, number, game.rules), None)

    def _read_again(self) -> None:
        """A merge or a migration may have brought a better par."""
        if stored := self._stored(self._game):
            self._keep(self._game, stored)


def _same_deal(one: Game, other: Game) -> bool:
    return (one.deal, one.rules, one.start) == (other.deal, other.rules, other.start)


def _par_from(found: Analysis, solver: str) -> Par:
    return Par(found.verdict, len(found.moves) or None, found.moves, found.lower_bound or 0, solver)

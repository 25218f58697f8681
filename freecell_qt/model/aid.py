"""The rules of aid: when help that the player has seen makes a game aided.

Help on a deal holds for all its games until its first win. Par, difficulty and practice are no aid.
"""

from PySide6.QtCore import QObject

from freecell_qt.engine.game import Action, Entry, Game
from freecell_qt.model.database import Database
from freecell_qt.model.game_model import GameModel
from freecell_qt.model.table_model import Cause, Change
from freecell_qt.storage.deals import is_helped, note_help
from freecell_qt.storage.under_way import mark_waiting_games_aided, unaided_waiting_games


class Aid(QObject):
    """Make it before the model's other listeners, so that all see a game aided from its start."""

    def __init__(self, live: GameModel, database: Database) -> None:
        super().__init__(live)
        self._live = live
        self._database = database
        live.changed.connect(self._mark_if_helped)
        live.aided.connect(lambda: self._note_help(live.game.deal))

    def are_figures_free(self, game: Game) -> bool:
        """Return whether the study's figures of *game* would mark no game that is under way."""
        live = self._live.game
        if self._tells_of_live_game(game) and not (live.is_won or live.aided):
            return False
        waiting = self._database.read(lambda c: unaided_waiting_games(c, game.start))
        return not waiting or self._is_helped(game.deal)

    def note_figures_seen(self, game: Game) -> None:
        self._note_help(game.deal)
        self._database.write(lambda c: mark_waiting_games_aided(c, game.start), is_play=False)
        if self._tells_of_live_game(game):
            self._live.note_aid()

    def follow_merge(self) -> None:
        """Mark the live game if help on its deal was seen on the other machine."""
        if self._is_helped(self._live.game.deal):
            self._live.note_aid()

    def _tells_of_live_game(self, game: Game) -> bool:
        """A copy of the live game, or an earlier try at its deal, tells as much as the game."""
        return self._live.has_visited(game.start)

    def _mark_if_helped(self, change: Change) -> None:
        game = self._live.game
        is_open = not game.aided and not game.is_won
        if change.cause in (Cause.DEAL, Cause.LOAD) and is_open and self._is_helped(game.deal):
            game.record(Entry(Action.AID, (), self._live.clock.ms))

    def _note_help(self, deal: int | None) -> None:
        if deal is not None:
            self._database.write(lambda connection: note_help(connection, deal), is_play=False)

    def _is_helped(self, deal: int | None) -> bool:
        return deal is not None and self._database.read(lambda c: is_helped(c, deal))

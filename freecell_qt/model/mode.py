"""What the table is doing. Whatever is enabled, shown or said is derived from this."""

from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from freecell_qt.engine.position import Move
from freecell_qt.engine.rules import Reason
from freecell_qt.model.game_model import GameModel
from freecell_qt.model.table_model import Cause, Change, TableModel


class State(Enum):
    PLAYING = auto()
    PAUSED = auto()
    STUDYING = auto()
    PRACTISING = auto()
    LEARNING = auto()


class Mode(QObject):
    """Holds the state, the model on show, and the reasons for which the clock stands still."""

    changed = Signal(Change)  # The shown model has changed, or the state has.
    refused = Signal(Move, Reason)  # The shown model has refused a move.

    def __init__(self, live: GameModel, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.live = live
        self.shown: TableModel = live
        self.state = State.PLAYING
        self._is_window_away = False
        live.changed.connect(self._follow_live)
        live.refused.connect(self.refused)

    @property
    def takes_moves(self) -> bool:
        return self.state is not State.PAUSED and self.shown.takes_moves

    @property
    def may_pause(self) -> bool:
        return self.shown is self.live and not self.live.game.is_won

    def play(self) -> None:
        """Show the live game, as it was left."""
        self._enter(State.PLAYING, self.live)

    def pause(self) -> None:
        if self.may_pause:
            self._enter(State.PAUSED, self.live)

    def study(self, model: TableModel) -> None:
        self._enter(State.STUDYING, model)

    def practise(self, model: TableModel) -> None:
        self._enter(State.PRACTISING, model)

    def learn(self, model: TableModel) -> None:
        self._enter(State.LEARNING, model)

    def set_window_away(self, is_away: bool) -> None:
        """Note that the window is minimised, hidden or closed, or that it is back."""
        self._is_window_away = is_away
        self._hold_clock()

    def _enter(self, state: State, model: TableModel) -> None:
        if (state, model) == (self.state, self.shown):
            return
        if self.shown is not self.live:
            self.shown.changed.disconnect(self.changed)
            self.shown.refused.disconnect(self.refused)
        if model is not self.live:
            model.changed.connect(self.changed)
            model.refused.connect(self.refused)
        self.state, self.shown = state, model
        self._hold_clock()
        self.changed.emit(Change(Cause.LOAD, (model.position,)))

    def _follow_live(self, change: Change) -> None:
        # Switching the automatic finish on can win a paused game.
        if self.state is State.PAUSED and not self.may_pause:
            self.state = State.PLAYING
        self._hold_clock()
        if self.shown is self.live:
            self.changed.emit(change)

    def _hold_clock(self) -> None:
        # Time in which the cards can be seen is time to think, so a study of them is no pause.
        shows_cards = self.shown is self.live or self.live.has_visited(self.shown.game.start)
        is_hidden = self._is_window_away or self.state is State.PAUSED or not shows_cards
        self.live.clock.hold(is_hidden)

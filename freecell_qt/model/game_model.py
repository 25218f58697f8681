"""The game's only writer."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from freecell_qt.engine.automation import (
    Automation,
    SendHome,
    finishing_moves,
    qualifies,
    send_cards_home,
)
from freecell_qt.engine.game import Action, Entry, Game
from freecell_qt.engine.position import Move, Moves, Position
from freecell_qt.engine.rules import (
    IllegalMoveError,
    Reason,
    Rules,
    seat_in_cells,
    why_not_lifted,
)
from freecell_qt.model.clock import Clock


class Cause(Enum):
    DEAL = auto()
    LOAD = auto()  # Another game or moment, shown without ceremony.
    PLAY = auto()
    UNDO = auto()
    REDO = auto()
    RESTART = auto()


@dataclass(frozen=True)
class Change:
    cause: Cause
    frames: tuple[Position, ...]  # The positions passed through; the last is the present one.
    moves: Moves = ()  # The step that was played, if one was.


class GameModel(QObject):
    changed = Signal(Change)
    aided = Signal()
    refused = Signal(Move, Reason)
    finished = Signal()  # Once a game, right after the change that won it.

    def __init__(self, game: Game, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.game = game
        self.clock = Clock(self)
        self._automation = Automation()
        self._next_rules = game.rules
        self._hinted: Move | None = None
        self._is_emitting = False

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def rules(self) -> Rules:
        return self.game.rules

    def begin(self, start: Position, deal: int | None = None, rules: Rules | None = None) -> None:
        """Begin a game, under the preferred rules unless *rules* are given.

        A board with more cards in its cells than the rules allow is played with four cells.
        """
        rules = rules or self._next_rules
        seated = seat_in_cells(start, rules)
        if seated is None:
            seated, rules = start, replace(rules, cell_count=4)
        # A game with no move leaves no trace, so dealing it again must not wipe its aid.
        is_same = seated == self.game.start and not self.game.has_moves
        game = Game(seated, rules, deal, self.game.log if is_same else ())
        self.load(game, Change(Cause.DEAL, (seated,)))

    def load(self, game: Game, change: Change | None = None, clock_ms: int = 0) -> None:
        self._check_writable()
        self.game = game
        self._publish(change or Change(Cause.LOAD, (game.position,)), clock_ms)

    def may_lift(self, move: Move) -> bool:
        """Return whether the cards of *move* can be picked up, and say why if not."""
        if reason := why_not_lifted(self.position, move.source, move.size):
            self.refused.emit(move, reason)
        return not reason and not self.game.is_won

    def play(self, move: Move) -> bool:
        """Play *move* and its automatic sequel as one undoable step."""
        if self.game.is_won:
            return False
        automation = self._automation
        if automation.send_home is SendHome.WINDOWS and self._follows_hint(move):
            automation = replace(automation, send_home=SendHome.SAFE)
        try:
            step = self.game.node.plan(move, automation)
        except IllegalMoveError as error:
            self.refused.emit(move, error.reason)
            return False
        self._record(Cause.PLAY, Action.MOVE, step)
        return True

    def send_cards_home(self) -> bool:
        step = send_cards_home(self.position)
        if step:
            self._record(Cause.PLAY, Action.HOME, step)
        return bool(step)

    def undo(self, steps: int = 1) -> None:
        """Take back *steps* steps as one change. Each counts as a move."""
        if self.game.can_undo:
            self._check_writable()
            for _ in range(steps):
                self.game.record(Entry(Action.UNDO, (), self.clock.ms))
            self._publish(Change(Cause.UNDO, (self.position,)), self.clock.ms)

    def redo(self) -> None:
        if self.game.can_redo:
            self._record(Cause.REDO, Action.REDO)

    def restart(self) -> None:
        if self.game.is_won:
            self.begin(self.game.start, self.game.deal)
        elif self.game.move_count:
            self._record(Cause.RESTART, Action.RESTART)

    def note_aid(self, hinted: Move | None = None) -> None:
        """Mark the game as aided. After a *hinted* move, only safe cards go home by themselves."""
        self._check_writable()
        self._hinted = hinted or self._hinted
        if not self.game.aided and not self.game.is_won:
            self.game.record(Entry(Action.AID, (), self.clock.ms))
            self.aided.emit()

    def set_rules(self, rules: Rules) -> None:
        """Use *rules* from the next deal on, or at once if no move was made."""
        self._next_rules, game = rules, self.game
        seated = seat_in_cells(game.start, rules)
        if seated and rules != game.rules and not game.has_moves:
            self.load(Game(seated, rules, game.deal, game.log))

    def set_automation(self, automation: Automation) -> None:
        finish_changed = automation.finish is not self._automation.finish
        self._automation = automation
        if finish_changed and not self.game.is_won and qualifies(self.position, automation.finish):
            self._record(Cause.PLAY, Action.HOME, finishing_moves(self.position))

    def _follows_hint(self, move: Move) -> bool:
        hinted, after = self._hinted, self.position.after
        return hinted is not None and after(move).shape == after(hinted).shape

    def _record(self, cause: Cause, action: Action, step: Moves = ()) -> None:
        self._check_writable()
        clock_ms = 0 if action is Action.RESTART else self.clock.ms
        before = self.position
        self.game.record(Entry(action, step, clock_ms))
        frames = before.along(self.game.node.step) or (self.position,)
        self._publish(Change(cause, frames, self.game.node.step), clock_ms)
        if self.game.is_won:
            self.finished.emit()

    def _publish(self, change: Change, clock_ms: int) -> None:
        self._hinted = None
        self.clock.set(clock_ms, under_way=self.game.move_count > 0 and not self.game.is_won)
        self._is_emitting = True
        try:
            self.changed.emit(change)
        finally:
            self._is_emitting = False

    def _check_writable(self) -> None:
        # The slots after the one that wrote would hear of the two changes in the wrong order.
        if self._is_emitting:
            raise RuntimeError("a slot wrote to the model while it was telling of a change")

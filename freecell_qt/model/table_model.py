"""What the table can show and the commands can act on: the live game, or a study of a game."""

from dataclasses import dataclass
from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from freecell_qt.engine.automation import Automation, send_cards_home
from freecell_qt.engine.game import Action, Game
from freecell_qt.engine.position import Move, Moves, Position
from freecell_qt.engine.rules import IllegalMoveError, Reason, Rules, why_not_lifted
from freecell_qt.engine.tree import Node


class Cause(Enum):
    DEAL = auto()
    LOAD = auto()  # The cards are put in place at once, without motion or sound.
    PLAY = auto()
    UNDO = auto()
    REDO = auto()
    RESTART = auto()
    JUMP = auto()  # A study goes to another position of its tree.


@dataclass(frozen=True)
class Change:
    cause: Cause
    frames: tuple[Position, ...]  # The positions passed through; the last is the present one.
    moves: Moves = ()  # The step that was played or undone, if there is one.

    @classmethod
    def between(cls, before: Node, after: Node) -> "Change":
        """In a walk through a tree, a step forward is played, and any other is a jump."""
        if after.parent is before:
            return cls(Cause.PLAY, before.position.along(after.step), after.step)
        return cls(Cause.JUMP, (after.position,))


class TableModel(QObject):
    """Judges the player's moves at one node of a tree. A subclass says what becomes of them."""

    changed = Signal(Change)
    refused = Signal(Move, Reason)

    takes_hints = True  # Whether the solver may be asked about the position.
    offers_finish = False  # Whether *Finish* appears once moves home alone would win.

    def __init__(self, game: Game, automation: Automation, parent: QObject | None) -> None:
        super().__init__(parent)
        self.game = game
        self.automation = automation
        self._hinted: Move | None = None
        self._is_emitting = False

    @property
    def node(self) -> Node:
        raise NotImplementedError

    @property
    def can_undo(self) -> bool:
        raise NotImplementedError

    @property
    def can_redo(self) -> bool:
        raise NotImplementedError

    @property
    def known_line(self) -> Moves:
        """A shortest known win from here, which a hint should agree with. It may be empty."""
        return ()

    @property
    def takes_moves(self) -> bool:
        return not self.position.is_won

    @property
    def position(self) -> Position:
        return self.node.position

    @property
    def rules(self) -> Rules:
        return self.node.rules

    def may_lift(self, move: Move) -> bool:
        """Return whether the cards of *move* can be picked up, and say why if not."""
        if reason := why_not_lifted(self.position, move.source, move.size):
            self.refused.emit(move, reason)
        return not reason and self.takes_moves

    def play(self, move: Move) -> bool:
        """Play *move* and the cards that follow it home as one step, if it is legal."""
        if not self.takes_moves:
            return False
        automation = self.automation.made_safe() if self._follows_hint(move) else self.automation
        try:
            step = self.node.plan(move, automation)
        except IllegalMoveError as error:
            self.refused.emit(move, error.reason)
            return False
        self._play_step(Action.MOVE, step)
        return True

    def send_cards_home(self, hinted: Moves = ()) -> bool:
        """Play the *hinted* foundation moves as one step, or else all that are safe."""
        step = hinted or send_cards_home(self.position)
        if step:
            self._play_step(Action.HOME, step)
        return bool(step)

    def undo(self, steps: int = 1) -> None:
        raise NotImplementedError

    def redo(self) -> None:
        raise NotImplementedError

    def note_aid(self, hinted: Move | None = None) -> None:
        """Note that the solver helped. After a *hinted* move, only safe cards follow it home."""
        self._check_writable()
        self._hinted = hinted or self._hinted

    def _play_step(self, action: Action, step: Moves) -> None:
        raise NotImplementedError

    def _follows_hint(self, move: Move) -> bool:
        hinted, after = self._hinted, self.position.after
        return hinted is not None and after(move).shape == after(hinted).shape

    def _emit_changed(self, change: Change) -> None:
        self._hinted = None
        self._is_emitting = True
        try:
            self.changed.emit(change)
        finally:
            self._is_emitting = False

    def _check_writable(self) -> None:
        # If a slot wrote, the slots after it would hear of the two changes in the wrong order.
        if self._is_emitting:
            raise RuntimeError("a slot wrote to the model while it was telling of a change")

"""The one pick-and-drop selection that the mouse, the keys and screen readers share."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from freecell_qt.engine.position import Cards, Move, Moves, Pile
from freecell_qt.engine.rules import max_run, why_refused
from freecell_qt.engine.shortcuts import implied_move, move_home
from freecell_qt.model.mode import Mode
from freecell_qt.model.table_model import TableModel


class Grip(NamedTuple):
    pile: Pile
    size: int | None  # None if a key named only the pile: the target then decides the size.
    left_behind: int = 0
    is_loose: bool = False  # The size is for an empty column. Elsewhere, the part that fits moves.


class Hand(QObject):
    """Holds the picked cards. The model hears of them only when they are dropped."""

    changed = Signal()
    picked = Signal()

    def __init__(self, mode: Mode, parent: QObject) -> None:
        super().__init__(parent)
        self._mode = mode
        self.grip: Grip | None = None

    @property
    def model(self) -> TableModel:
        return self._mode.shown

    @property
    def may_play(self) -> bool:
        return self._mode.takes_moves

    @property
    def cards(self) -> Cards:
        """The cards to show as picked. With no size, those that an empty column would get."""
        if self.grip is None:
            return ()
        pile, size, left_behind, _ = self.grip
        return self.model.position[pile][-(size or self._longest(pile) - left_behind) :]

    @property
    def legal_moves(self) -> Moves:
        """The moves that a drop would play, one for each pile that takes the cards."""
        position, rules = self.model.position, self.model.rules
        moves = dict.fromkeys(map(self.move_to, rules.piles))
        return tuple(move for move in moves if move and not why_refused(position, rules, move))

    def pick(self, pile: Pile, size: int | None = None, *, loose: bool = False) -> bool:
        if not self.model.may_lift(Move(pile, pile, size or 1)):
            return False
        self.hold(Grip(pile, size, is_loose=loose))
        self.picked.emit()
        return True

    def leave_behind(self, more: int) -> bool:
        """Carry fewer cards, or more again, and return whether that changed anything."""
        if self.grip is None:
            return False
        pile, size, left_behind, _ = self.grip
        if size is not None:
            changed = self.grip._replace(size=max(1, size - max(0, more)))
        else:
            changed = Grip(pile, None, max(0, min(left_behind + more, self._longest(pile) - 1)))
        if changed == self.grip:
            return False
        self.hold(changed)
        return True

    def move_to(self, target: Pile) -> Move | None:
        """Return the move that a drop on *target* would be, or None if it only puts back."""
        if self.grip is None:
            return None
        position, (pile, size, left_behind, is_loose) = self.model.position, self.grip
        if size is None:
            move = implied_move(position, self.model.rules, pile, target, left_behind)
        elif is_loose and (fitting := self._part_that_fits(pile, target)):
            move = fitting
        elif target.is_foundation:
            move = move_home(position, pile, size)
        else:
            move = Move(pile, target, size)
        return None if move.target == pile else move

    def drop(self, target: Pile) -> None:
        move = self.move_to(target)
        self.cancel()
        if move is not None:
            self.model.play(move)

    def pick_or_drop(self, pile: Pile, size: int | None = None) -> None:
        if self.grip:
            self.drop(pile)
        else:
            self.pick(pile, size)

    def cancel(self) -> None:
        if self.grip:
            self.hold(None)

    def hold(self, grip: Grip | None) -> None:
        self.grip = grip
        self.changed.emit()

    def _part_that_fits(self, pile: Pile, target: Pile) -> Move | None:
        position = self.model.position
        move = implied_move(position, self.model.rules, pile, target)
        if not target.is_column:
            return move
        fits = position[target] and position.cards_of(move)[0].fits_on(position[target][-1])
        return move if fits else None

    def _longest(self, pile: Pile) -> int:
        position, rules = self.model.position, self.model.rules
        return min(position.run_length(pile), max_run(position, rules, position.empty_column))

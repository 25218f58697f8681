"""The whole game by keys: a cursor over the piles, and standard notation."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from freecell_qt.engine.position import CELLS, COLUMNS, FOUNDATIONS, PILE_OF_LETTER, Pile
from freecell_qt.table.hand import Hand

Key = Qt.Key

_PILE_OF_TEXT = dict(PILE_OF_LETTER)
# The digit row of a French and of a Belgian AZERTY keyboard, without Shift.
for _row in ("&é\"'(-è_", "&é\"'(§è!"):
    _PILE_OF_TEXT |= dict(zip(_row, COLUMNS, strict=True))
_COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


class Keyboard(QObject):
    moved = Signal()  # The cursor went to a pile.
    climbed = Signal()  # The cursor went up or down within a run.

    def __init__(self, hand: Hand) -> None:
        super().__init__(hand)
        self._hand = hand
        self.pile = COLUMNS[0]
        self.size = 1  # How many cards the cursor holds, counted from the end of its pile.

    def go_to(self, pile: Pile) -> None:
        self.pile, self.size = pile if pile in self._hand.model.rules.piles else COLUMNS[0], 1
        self.moved.emit()

    def activate(self, pile: Pile) -> None:
        """Pick from *pile*, or drop on it."""
        size = self.size if pile == self.pile and self.size > 1 else None
        self.go_to(pile)
        if self._hand.may_play:
            self._hand.pick_or_drop(pile, size)

    def press(self, event: QKeyEvent) -> bool:
        """Act on a key, and return whether it was one of the table's."""
        if not self._hand.may_play or event.modifiers() & _COMMAND_KEYS:
            return False
        text = event.text().lower()
        match event.key():
            case Key.Key_Left:
                self._step(-1)
            case Key.Key_Right:
                self._step(1)
            case Key.Key_Up:
                self._up()
            case Key.Key_Down:
                self._down()
            case _ if event.isAutoRepeat():
                return False
            case Key.Key_Space | Key.Key_Return | Key.Key_Enter:
                self.activate(self.pile)
            case _ if text in _PILE_OF_TEXT:
                self.size = 1
                self.activate(_PILE_OF_TEXT[text])
            case _ if text == FOUNDATIONS[0].letter:
                self._hand.drop(FOUNDATIONS[0])
            case _:
                return False
        return True

    def _step(self, steps: int) -> None:
        """The piles form one ring in reading order, so Left and Right alone reach them all."""
        ring = self._hand.model.rules.cells + FOUNDATIONS + COLUMNS
        self.go_to(ring[(ring.index(self.pile) + steps) % len(ring)])

    def _up(self) -> None:
        if not self.pile.is_column or self._hand.leave_behind(-1):
            return
        if not self._hand.grip and self.size < self._hand.model.position.run_length(self.pile):
            self.size += 1
            self.climbed.emit()
        else:
            above = (CELLS + FOUNDATIONS)[self.pile]
            cells = self._hand.model.rules.cells
            self.go_to(above if above in cells + FOUNDATIONS else (FOUNDATIONS[0], *cells)[-1])

    def _down(self) -> None:
        if not self.pile.is_column:
            self.go_to(COLUMNS[self.pile - CELLS[0]])
        elif not self._hand.leave_behind(1) and self.size > 1:
            self.size -= 1
            self.climbed.emit()

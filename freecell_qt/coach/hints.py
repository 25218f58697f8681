"""Why the next move of a winning line is worth playing."""

from collections.abc import Iterable
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from freecell_qt.engine.cards import Card
from freecell_qt.engine.position import Move, Position
from freecell_qt.engine.rules import can_go_home

_LOOK_AHEAD = 12


class Purpose(Enum):
    FREES = auto()  # Uncovers a card that can go home, or that moves next.
    EMPTIES_COLUMN = auto()
    EMPTIES_CELL = auto()
    MAKES_PLACE_FOR = auto()
    DIGS_FOR = auto()
    BUILDS_FOUNDATION = auto()
    PREPARES = auto()


class Hint(NamedTuple):
    move: Move
    purpose: Purpose
    card: Card | None = None


def explain(position: Position, line: Iterable[Move]) -> Hint:
    """Return the first move of *line*, with a reason drawn from the moves that follow it."""
    move, *later = islice(line, _LOOK_AHEAD)
    after = position.after(move)
    left = after[move.source] if move.source.is_column else ()
    if left and can_go_home(after, left[-1]):
        return Hint(move, Purpose.FREES, left[-1])
    if move.source.is_column and not left:
        return Hint(move, Purpose.EMPTIES_COLUMN)

    bases = (position.cards_of(move)[-1], *left[-1:])
    uses = []
    for following in later:
        cards, landing = after.cards_of(following), after[following.target][-1:]
        if following.target.is_column and landing and landing[0] in bases:
            uses.append(Hint(move, Purpose.MAKES_PLACE_FOR, cards[0]))
        elif cards[0] in left and following.target.is_foundation:
            return uses[0] if uses else Hint(move, Purpose.DIGS_FOR, cards[0])
        after = after.after(following)

    if move.target.is_foundation:
        return Hint(move, Purpose.BUILDS_FOUNDATION)
    if uses:
        return uses[0]
    if move.source.is_cell:
        return Hint(move, Purpose.EMPTIES_CELL)
    if left and any(following.source == move.source for following in later):
        return Hint(move, Purpose.FREES, left[-1])
    return Hint(move, Purpose.PREPARES)

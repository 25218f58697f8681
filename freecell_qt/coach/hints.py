"""Why the next move of a winning line is worth playing."""

from collections.abc import Iterable
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from freecell_qt.engine.cards import Card
from freecell_qt.engine.position import Move, Position
from freecell_qt.engine.rules import can_go_home

_LOOK_AHEAD = 12
_SOON = 3  # A place that is used later than this is no reason that a player would see.


class Purpose(Enum):
    FREES = auto()  # Uncovers a card that can go home, or that the next moves use.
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

    if move.target.is_foundation:
        return Hint(move, Purpose.BUILDS_FOUNDATION)

    arrived = after[move.target]
    for wait, following in enumerate(later):
        card, landing = after.cards_of(following)[0], after[following.target][-1:]
        is_built_soon = wait < _SOON and following.target.is_column and landing
        if is_built_soon and landing == left[-1:]:
            return Hint(move, Purpose.FREES, left[-1])
        if is_built_soon and landing == arrived[-1:] and card not in arrived:
            return Hint(move, Purpose.MAKES_PLACE_FOR, card)
        if card in left and following.target.is_foundation:
            return Hint(move, Purpose.DIGS_FOR, card)
        after = after.after(following)

    if move.source.is_cell:
        return Hint(move, Purpose.EMPTIES_CELL)
    if left and any(following.source == move.source for following in later):
        return Hint(move, Purpose.FREES, left[-1])
    return Hint(move, Purpose.PREPARES)

"""The shortest known way to win from each position met so far."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from freecell_qt.engine.cards import Card
from freecell_qt.engine.position import (
    COLUMNS,
    FOUNDATION_OF_SUIT,
    PILES,
    Cards,
    Move,
    Moves,
    Position,
    Shape,
)
from freecell_qt.engine.rules import Rules


class Place(Enum):
    HOME = auto()
    CELL = auto()
    EMPTY_COLUMN = auto()


class CardMove(NamedTuple):
    """A move as a player tells it. It stays the same whichever cell or column the cards are in."""

    cards: Cards
    target: Card | Place

    @classmethod
    def of(cls, position: Position, move: Move) -> "CardMove":
        cards, landing = position.cards_of(move), position[move.target]
        if move.target.is_column:
            return cls(cards, landing[-1] if landing else Place.EMPTY_COLUMN)
        return cls(cards, Place.CELL if move.target.is_cell else Place.HOME)

    @property
    def card(self) -> Card:
        """The card that is picked up, with the others on it."""
        return self.cards[0]

    @property
    def is_aside(self) -> bool:
        return self.target is not Place.HOME

    def in_position(self, position: Position, rules: Rules) -> Move | None:
        """Return the engine's move, or None if the cards or their target are not at hand."""
        size = len(self.cards)
        source = next((pile for pile in PILES if position[pile][-size:] == self.cards), None)
        if self.target is Place.HOME:
            targets = [FOUNDATION_OF_SUIT[self.card.suit]]
        elif isinstance(self.target, Place):
            piles = rules.cells if self.target is Place.CELL else COLUMNS
            targets = [pile for pile in piles if not position[pile]]
        else:
            targets = [pile for pile in COLUMNS if position[pile][-1:] == (self.target,)]
        return Move(source, targets[0], size) if source is not None and targets else None


def card_moves(position: Position, moves: Iterable[Move]) -> list[CardMove]:
    told = []
    for move in moves:
        told.append(CardMove.of(position, move))
        position = position.after(move)
    return told


@dataclass(frozen=True, eq=False, repr=False, slots=True)
class Way:
    """A winning line, as its first move and the way on from there. Ways share their endings."""

    length: int = 0
    first: CardMove | None = None
    rest: "Way | None" = None

    def __iter__(self) -> Iterator[CardMove]:
        way = self
        while way.first and way.rest:
            yield way.first
            way = way.rest

    def moves(self, position: Position, rules: Rules) -> Iterator[Move]:
        """Yield the engine's moves from *position*, which is where this way begins."""
        for card_move in self:
            move = card_move.in_position(position, rules)
            assert move, "the way begins at another position"
            yield move
            position = position.after(move)


_WON = Way()


class Lines:
    """Each position leads to one that needs fewer moves, so following them cannot loop.

    Positions are kept by shape: a player who takes another empty cell is still on the line.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._ways: dict[Shape, Way] = {}

    def add(self, start: Position, moves: Moves) -> bool:
        """Learn from *moves*, which may end in a win, in a known position, or nowhere.

        Return whether that gave some position a shorter way.
        """
        positions = (start, *start.along(moves))
        onward, has_learnt = self.way(positions[-1]), False
        for here, move in zip(positions[-2::-1], reversed(moves), strict=True):
            known = self.way(here)
            if onward and (known is None or onward.length + 1 < known.length):
                known = Way(onward.length + 1, CardMove.of(here, move), onward)
                self._ways[here.shape], has_learnt = known, True
            onward = known
        return has_learnt

    def way(self, position: Position) -> Way | None:
        return self._ways.get(position.shape) or (_WON if position.is_won else None)

    def moves_needed(self, position: Position) -> int | None:
        way = self.way(position)
        return way.length if way else None

    def follow(self, position: Position) -> Iterator[Move]:
        """Yield the moves of the known line from *position*: none if there is no line."""
        return (self.way(position) or _WON).moves(position, self.rules)

"""Where the cards lie. Nothing here asks whether a move is legal."""

from collections.abc import Iterable, Iterator, Mapping
from enum import IntEnum
from itertools import accumulate
from typing import NamedTuple

from freecell_qt.engine.cards import DECK, Card, Suit

Cards = tuple[Card, ...]
Shape = tuple[frozenset[Cards], frozenset[Cards]]


class Pile(IntEnum):
    """The sixteen places on the table, each group from left to right."""

    COLUMN_1, COLUMN_2, COLUMN_3, COLUMN_4, COLUMN_5, COLUMN_6, COLUMN_7, COLUMN_8 = range(8)
    CELL_A, CELL_B, CELL_C, CELL_D = range(8, 12)
    HEARTS, CLUBS, DIAMONDS, SPADES = range(12, 16)

    @property
    def is_column(self) -> bool:
        return self < 8

    @property
    def is_cell(self) -> bool:
        return 8 <= self < 12

    @property
    def is_foundation(self) -> bool:
        return self >= 12

    @property
    def letter(self) -> str:
        """The pile in standard notation, which has one letter for all four foundations."""
        return "12345678abcdhhhh"[self]


PILES = tuple(Pile)
COLUMNS, CELLS, FOUNDATIONS = PILES[:8], PILES[8:12], PILES[12:]
PILE_OF_LETTER = {pile.letter: pile for pile in COLUMNS + CELLS}  # "h" names no single pile.
SUIT_OF_FOUNDATION = {pile: Suit[pile.name] for pile in FOUNDATIONS}
FOUNDATION_OF_SUIT = {suit: pile for pile, suit in SUIT_OF_FOUNDATION.items()}


class Move(NamedTuple):
    """The last *size* cards of *source*, put on *target*."""

    source: Pile
    target: Pile
    size: int = 1


Moves = tuple[Move, ...]


class Position(tuple[Cards, ...]):
    """The cards of each pile, buried card first: `position[pile]`. Immutable and hashable."""

    __slots__ = ()

    @classmethod
    def of(
        cls,
        columns: Iterable[Iterable[Card]],
        cells: Iterable[Card | None] = (),
        home: Mapping[Suit, int] | None = None,
    ) -> "Position":
        """Build a position. Columns and cells left out are empty; *home* gives the top ranks."""
        piles: list[Cards] = [()] * len(PILES)
        for pile, column in zip(COLUMNS, columns, strict=False):
            piles[pile] = tuple(column)
        for pile, card in zip(CELLS, cells, strict=False):
            piles[pile] = (card,) if card else ()
        for suit, top in (home or {}).items():
            piles[FOUNDATION_OF_SUIT[suit]] = DECK[suit::4][:top]
        return cls(piles)

    def after(self, move: Move) -> "Position":
        source, target, size = move
        piles = list(self)
        piles[target] += piles[source][-size:]
        piles[source] = piles[source][:-size]
        return Position(piles)

    def along(self, moves: Iterable[Move]) -> tuple["Position", ...]:
        """Return the position after each of *moves*."""
        return tuple(accumulate(moves, Position.after, initial=self))[1:]

    def playing(self, moves: Moves) -> Iterator[tuple["Position", Move]]:
        """Yield each of *moves* with the position that it is played from."""
        return zip(accumulate(moves, Position.after, initial=self), moves, strict=False)

    def cards_of(self, move: Move) -> Cards:
        return self[move.source][-move.size :]

    def home_rank(self, suit: Suit) -> int:
        """Return the rank on top of the foundation of *suit*, or 0."""
        return len(self[FOUNDATION_OF_SUIT[suit]])

    def run_length(self, pile: Pile) -> int:
        """Return how many of the last cards of *pile* form a run."""
        cards = self[pile]
        length = min(1, len(cards))
        while length < len(cards) and cards[-length].fits_on(cards[-length - 1]):
            length += 1
        return length

    @property
    def empty_column(self) -> Pile | None:
        return next((column for column in COLUMNS if not self[column]), None)

    @property
    def shape(self) -> Shape:
        """A key that is equal for positions that differ only in the order of columns and cells."""
        return frozenset(self[: CELLS[0]]), frozenset(self[CELLS[0] : FOUNDATIONS[0]])

    @property
    def cards_left(self) -> int:
        """How many cards are not home yet."""
        return sum(map(len, self[: FOUNDATIONS[0]]))

    @property
    def is_won(self) -> bool:
        return not self.cards_left

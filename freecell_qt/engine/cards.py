"""The 52 cards."""

from enum import IntEnum
from typing import NamedTuple

ACE, JACK, QUEEN, KING = 1, 11, 12, 13
RANK_LETTERS = "A23456789TJQK"


class Suit(IntEnum):
    """In the order of the numbered deals."""

    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    @property
    def letter(self) -> str:
        return "CDHS"[self]


RED_SUITS = frozenset({Suit.DIAMONDS, Suit.HEARTS})


class Card(NamedTuple):
    rank: int
    suit: Suit

    def fits_on(self, other: "Card") -> bool:
        """Return whether this card may lie on *other* in a column."""
        return self.rank + 1 == other.rank and (self.suit in RED_SUITS) != (other.suit in RED_SUITS)

    def __repr__(self) -> str:
        return RANK_LETTERS[self.rank - 1] + self.suit.letter


DECK = tuple(Card(rank, suit) for rank in range(ACE, KING + 1) for suit in Suit)

# The two-letter codes of the canonical board, such as "TS", both ways.
CODE_OF_CARD = {card: repr(card) for card in DECK}
CARD_OF_CODE = {code: card for card, code in CODE_OF_CARD.items()}

"""The ways in which people spell a card or the top of a foundation. All keys are lower case."""

import re
from collections.abc import Mapping

from freecell_qt.engine.cards import ACE, JACK, KING, QUEEN, RANK_LETTERS, Card, Suit
from freecell_qt.notation.standard import is_move

_RANKS = {letter: rank for rank, letter in enumerate(RANK_LETTERS.lower(), ACE)}
_RANKS |= {"1": ACE, "10": 10, "v": JACK, "d": QUEEN, "r": KING}  # Valet, dame, roi.
_HOME_RANKS = _RANKS | {str(rank): rank for rank in range(KING + 1)}
_SYMBOLS = {
    symbol: suit for row in ("♣♦♥♠", "♧♢♡♤") for symbol, suit in zip(row, Suit, strict=True)
}
_RANK = "(?:10|[1-9atjqkvdr])"
_LETTERED_CARD = re.compile(rf"\b{_RANK}[shdpkt]\b")
# What is left of a card when its suit symbol was saved in an encoding that lacks it.
SUITLESS_CARD = re.compile(rf"{_RANK}[?\ufffd]+", re.IGNORECASE)


class Spelling:
    """The words for cards, with one set of suit letters."""

    def __init__(self, suit_letters: str) -> None:
        suits = dict(zip(suit_letters, Suit, strict=True)) | _SYMBOLS
        cards = {r + s: Card(rank, suit) for r, rank in _RANKS.items() for s, suit in suits.items()}
        # Only a symbol may come first: `d4` is a move.
        cards |= {word[-1] + word[:-1]: cards[word] for word in cards if word[-1] in _SYMBOLS}
        self.cards: Mapping[str, Card] = cards
        self.tops: Mapping[str, tuple[Suit, int]] = {
            s + sign + r: (suit, rank)
            for s, suit in suits.items()
            for sign in "-=:"
            for r, rank in _HOME_RANKS.items()
        }
        self.card_pattern = re.compile(f"{_RANK}[{''.join(suits)}]", re.IGNORECASE)


ENGLISH = Spelling("cdhs")
FRENCH = Spelling("tkcp")  # Trèfle, carreau, cœur, pique.


def spelling_of(text: str) -> Spelling:
    """Return the spelling of the whole *text*: `C` is clubs in English, but hearts in French."""
    words = {found[0] for found in _LETTERED_CARD.finditer(text.lower())}
    french = sum(word in FRENCH.cards for word in words)
    english = sum(word in ENGLISH.cards and not is_move(word) for word in words)
    # A few, such as "at", turn up in prose.
    return FRENCH if french > max(english, 3) else ENGLISH

"""The ways in which people spell a card or the top of a foundation. All keys are lower case."""

import re
from collections.abc import Mapping
from functools import cache

from freecell_qt.engine.cards import ACE, JACK, KING, QUEEN, RANK_LETTERS, Card, Suit
from freecell_qt.notation.standard import is_move

_ENGLISH_SUITS = "cdhs"
_FRENCH_SUITS = "tkcp"  # These stand for trèfle, carreau, cœur and pique.
_OTHER_TENS = "x0"

_RANKS = {letter: rank for rank, letter in enumerate(RANK_LETTERS.lower(), ACE)}
_RANKS |= {"1": ACE, "10": 10, "v": JACK, "d": QUEEN, "r": KING}  # French has valet, dame and roi.
_HOME_RANKS = _RANKS | {"x": 10} | {str(rank): rank for rank in range(KING + 1)}
_SYMBOLS = {
    symbol: suit for row in ("♣♦♥♠", "♧♢♡♤") for symbol, suit in zip(row, Suit, strict=True)
}
_RANK = "(?:10|[0-9atjqkvdrx])"
_SYMBOL = f"[{''.join(_SYMBOLS)}]"
_LIKE_A_CARD = re.compile(rf"\b{_RANK}(?:[cshdpkt]\b|{_SYMBOL})|(?<!\w){_SYMBOL}{_RANK}\b")
# This is what is left of a card when its suit symbol was saved in an encoding that lacks it.
SUITLESS_CARD = re.compile(r"(?:10|[1-9atjqkvdr])[?\ufffd]+", re.IGNORECASE)


class Spelling:
    """The words for cards, with one set of suit letters, and perhaps another letter for the 10.

    *courts* are the last hexadecimal digits of Unicode's pictures of the jack, queen and king.
    """

    def __init__(self, suit_letters: str, ten: str = "t", courts: str = "bde") -> None:
        suits = dict(zip(suit_letters, Suit, strict=True)) | _SYMBOLS
        ranks = _RANKS | {ten: 10}
        cards = {r + s: Card(rank, suit) for r, rank in ranks.items() for s, suit in suits.items()}
        # A suit may come before the rank only as a symbol, because `d4` is a move.
        cards |= {word[-1] + word[:-1]: cards[word] for word in cards if word[-1] in _SYMBOLS}
        cards |= {
            chr(int(f"1f0{row}{digit}", 16)): Card(rank, suit)
            for row, suit in zip("dcba", Suit, strict=True)
            for rank, digit in enumerate("123456789a" + courts, ACE)
        }
        self.cards: Mapping[str, Card] = cards
        self.tops: Mapping[str, tuple[Suit, int]] = {
            s + sign + r: (suit, rank)
            for s, suit in suits.items()
            for sign in "-=:"
            for r, rank in _HOME_RANKS.items()
        }
        rank_letters = "".join(letter for letter in ranks if len(letter) == 1)
        self.card_pattern = re.compile(f"(?:10|[{rank_letters}])[{''.join(suits)}]", re.IGNORECASE)


_spelling = cache(Spelling)
ENGLISH = _spelling(_ENGLISH_SUITS)


def spelling_of(text: str) -> Spelling:
    """Return the spelling of the whole *text*: `C` is clubs in English, but hearts in French.

    >>> spelling_of("RP DC VK XT 9T").cards["xt"], spelling_of("KS QH 0C").cards["0c"]
    (TC, TC)
    """
    if re.search("[🂬🂼🃌🃜]", text):  # Some programs take Unicode's knight for the queen.
        return _spelling(_ENGLISH_SUITS, courts="bcd")
    words = set(_LIKE_A_CARD.findall(text.lower()))
    lettered = {word for word in words if word.isalnum() and not word.endswith("c")}
    french = sum(word[-1] in _FRENCH_SUITS for word in lettered)
    english = sum(word[-1] in _ENGLISH_SUITS and not is_move(word) for word in lettered)
    # A few French cards, such as "at", turn up in English prose.
    suits = _FRENCH_SUITS if french > max(english, 3) else _ENGLISH_SUITS

    def count(rank: int, spelling: Spelling) -> int:
        return sum(word in spelling.cards and spelling.cards[word].rank == rank for word in words)

    # "XD" and "0h" turn up in prose too, so they count only among kings, and against other tens.
    usual = _spelling(suits)
    other = max((_spelling(suits, ten) for ten in _OTHER_TENS), key=lambda s: count(10, s))
    return other if count(KING, usual) and count(10, other) > 2 * count(10, usual) else usual

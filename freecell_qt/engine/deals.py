"""The numbered deals of Microsoft FreeCell and FreeCell Pro."""

from datetime import date

from freecell_qt.engine.cards import CARD_OF_CODE, DECK
from freecell_qt.engine.position import Position

LAST_DEAL = 2**33 - 1
RANDOM_DEALS = range(1, 1_000_001)

# For each fixed layout: the ranks of columns 1-4, those of columns 5-8, and the order of the suits.
_FIXED_LAYOUTS = {-1: ("A3579JK", "QT8642", "CDHS"), -2: ("AKQJT98", "765432", "SHDC")}


def is_deal(number: int) -> bool:
    return 1 <= number <= LAST_DEAL or number in _FIXED_LAYOUTS


def next_deal(number: int) -> int:
    """Return the number plus one, stepping over 0 and wrapping at the end."""
    return number + 1 if is_deal(number + 1) else 1


def deal_of_the_day(day: date) -> int:
    """Return the deal that every player gets on *day*. This formula must never change."""
    # The stride is coprime to a million, so no deal comes twice in a million days.
    return RANDOM_DEALS[day.toordinal() * 618_033 % len(RANDOM_DEALS)]


def deal(number: int) -> Position:
    """Return the opening position of deal *number*.

    >>> deal(617)[0]
    (7D, TD, TH, KD, 4C, 4S, JD)
    """
    if not is_deal(number):
        raise ValueError(f"there is no deal {number}: deals run from 1 to {LAST_DEAL}, -1 and -2")
    if number in _FIXED_LAYOUTS:
        *groups, suits = _FIXED_LAYOUTS[number]
        return Position.of(
            [CARD_OF_CODE[rank + suit] for rank in ranks] for ranks in groups for suit in suits
        )

    deck, dealt, seed = list(DECK), [], number
    while deck:
        seed = (214013 * seed + 2531011) & 0xFFFFFFFF
        high = seed >> 16
        if number < 2**31:
            draw = high & 0x7FFF
        elif number < 2**32:
            draw = high | 0x8000
        else:
            draw = high + 1
        index = draw % len(deck)
        dealt.append(deck[index])
        deck[index] = deck[-1]
        deck.pop()
    return Position.of(dealt[column::8] for column in range(8))

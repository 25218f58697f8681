"""Moves that name their card, as patsolve writes them: `7S to 8D`, `4H to temp`, `AD out`."""

import re

from freecell_qt.engine.cards import CARD_OF_CODE, CODE_OF_CARD, RANK_LETTERS
from freecell_qt.engine.position import COLUMNS, FOUNDATION_OF_SUIT, PILES, Move, Position
from freecell_qt.engine.rules import Rules
from freecell_qt.notation.spelling import Spelling

_HOME, _TO_CELL, _TO_EMPTY_COLUMN = "out", "to temp", "to empty pile"
_PHRASE = re.compile(
    r"(?:move )?(?:the )?(?P<card>\S{2,3}) (?:(?P<out>out|home)|(?:to|onto|on) (?:the |an? )?(?:"
    r"(?P<home>home|foundations?)|(?P<cell>temp|(?:empty )?(?:reserve|(?:free ?)?cell))"
    r"|(?P<column>empty (?:pile|column|stack|cascade))|(?P<landing>\S{2,3})))"
)
_MOST_WORDS = 10  # The longest is like "move the nine of clubs onto the ten of hearts".
RANK_NAMES = ["ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
RANK_NAMES += ["jack", "queen", "king"]
_RANK_LETTER = dict(zip(RANK_NAMES, RANK_LETTERS.lower(), strict=True))
CARD_IN_WORDS = re.compile(rf"\b({'|'.join(RANK_NAMES)}|10|[2-9]) of (club|diamond|heart|spade)s\b")


def move_in_phrase(words: tuple[str, ...], spelling: Spelling) -> str | None:
    """Return the move that the lower-case *words* of a line spell, in patsolve's own words.

    >>> from freecell_qt.notation.spelling import ENGLISH
    >>> move_in_phrase(("10♠", "to", "a", "free", "cell"), ENGLISH)
    'TS to temp'
    """
    if not 1 < len(words) <= _MOST_WORDS:
        return None
    text = CARD_IN_WORDS.sub(lambda x: _RANK_LETTER.get(x[1], x[1]) + x[2][0], " ".join(words))
    found = _PHRASE.fullmatch(text)
    if not found or found["card"] not in spelling.cards:
        return None
    card = CODE_OF_CARD[spelling.cards[found["card"]]]
    if found["landing"]:
        landing = spelling.cards.get(found["landing"])
        return f"{card} to {CODE_OF_CARD[landing]}" if landing else None
    return f"{card} {_TO_CELL if found['cell'] else _TO_EMPTY_COLUMN if found['column'] else _HOME}"


def is_by_card(move: str) -> bool:
    """Return whether *move* came from `move_in_phrase`. No other written move has a space."""
    return " " in move


def read_move_by_card(written: str, position: Position, rules: Rules) -> Move | None:
    """Return the move, legal or not, that *written* stands for, or None if it has nowhere to go.

    The cards on top of the named one go with it. The first empty cell or column is taken.
    """
    code, destination = written.split(" ", 1)
    card = CARD_OF_CODE[code]
    source = next(pile for pile in PILES if card in position[pile])
    if destination == _HOME:
        targets = [FOUNDATION_OF_SUIT[card.suit]]
    elif destination == _TO_CELL:
        targets = [cell for cell in rules.cells if not position[cell]]
    elif destination == _TO_EMPTY_COLUMN:
        targets = [column for column in COLUMNS if not position[column]]
    else:
        landing = CARD_OF_CODE[destination.removeprefix("to ")]
        piles = (*COLUMNS, FOUNDATION_OF_SUIT[card.suit])
        targets = [pile for pile in piles if position[pile][-1:] == (landing,)]
    size = len(position[source]) - position[source].index(card)
    return Move(source, targets[0], size) if targets else None

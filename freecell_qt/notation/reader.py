"""The one way in for text: a deal number, a board or game records."""

import re

from freecell_qt.engine.cards import CARD_OF_CODE, RANK_LETTERS, Suit
from freecell_qt.engine.position import Position
from freecell_qt.engine.rules import Rules
from freecell_qt.notation.errors import Problem, ReadError
from freecell_qt.notation.files import read_file
from freecell_qt.notation.readings import Board, DealNumber, Reading
from freecell_qt.notation.titles import deal_number

__all__ = ["read", "read_file"]

_DEFAULT_RULES = Rules()


def read(text: str, rules: Rules = _DEFAULT_RULES) -> Reading:
    """Return what *text* holds, or raise `ReadError`."""
    if number := re.fullmatch(r"\s*#?(-?[0-9]+)\s*", text):
        return DealNumber(deal_number(number[1]))
    try:
        tops, cells, *columns = (line.split()[1:] for line in text.splitlines())
        home = {Suit("CDHS".index(top[0])): ("0" + RANK_LETTERS).index(top[2]) for top in tops}
        piles = [[CARD_OF_CODE[code] for code in column] for column in columns]
    except (ValueError, LookupError):
        raise ReadError.of(Problem.NOTHING_FOUND) from None
    return Board(Position.of(piles, map(CARD_OF_CODE.get, cells), home))

"""A few moves in a row, in words that are short enough to list."""

from collections.abc import Sequence
from itertools import groupby

from PySide6.QtCore import QCoreApplication

from freecell_qt.coach.lines import CardMove, Place
from freecell_qt.engine.cards import Card
from freecell_qt.wording.cards import listed, short_name, the_card
from freecell_qt.wording.moves import place_words

translate = QCoreApplication.translate

_MOST_NAMED = 2


def folded(line: Sequence[CardMove]) -> list[list[CardMove]]:
    """Split *line* into its asides, and its rows of cards that go home."""
    parts = []
    for is_aside, group in groupby(line, lambda move: move.is_aside):
        moves = list(group)
        parts += [[move] for move in moves] if is_aside else [moves]
    return parts


def line_words(line: Sequence[CardMove], *, spoken: bool = False) -> str:
    return ", ".join(part_words(part, spoken=spoken) for part in folded(line))


def part_words(part: Sequence[CardMove], *, spoken: bool = False, is_narrow: bool = False) -> str:
    """Return one part of a `folded` line."""
    if part[0].is_aside:
        return run_move_words(part[0], spoken=spoken, is_narrow=is_narrow)
    if len(part) > _MOST_NAMED:
        return translate("Ways", "%n card(s) home", "", len(part))
    names = [_name(move.card, spoken) for move in part]
    return translate("Ways", "{cards} home").format(cards=listed(names))


def run_move_words(move: CardMove, *, spoken: bool = False, is_narrow: bool = False) -> str:
    """Return "3♥ onto 4♠", or "3♥ run onto 4♠" if other cards go along."""
    cards, place = _name(move.card, spoken), place_words(move.target, spoken=spoken)
    if len(move.cards) > 1 and spoken:
        cards = translate("Ways", "{card} and its run").format(card=cards)
    elif len(move.cards) > 1:
        cards = translate("Ways", "{card} run").format(card=cards)
    if is_narrow and move.target is Place.CELL:
        place = translate("Ways", "to a cell")
    elif is_narrow and move.target is Place.EMPTY_COLUMN:
        place = translate("Ways", "to a column")
    return f"{cards} {place}"


def _name(card: Card, spoken: bool) -> str:
    return the_card(card) if spoken else short_name(card)

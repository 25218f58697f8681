"""Hints in words."""

from PySide6.QtCore import QCoreApplication

from freecell_qt.coach.hints import Hint, Purpose
from freecell_qt.engine.position import Position
from freecell_qt.wording.cards import sentence, the_card
from freecell_qt.wording.moves import move_words

translate = QCoreApplication.translate


def hint_words(position: Position, hint: Hint) -> str:
    words = {
        Purpose.FREES: translate("Hints", "{move}: it frees {card}."),
        Purpose.EMPTIES_COLUMN: translate("Hints", "{move}: it empties a column."),
        Purpose.EMPTIES_CELL: translate("Hints", "{move}: it empties a free cell."),
        Purpose.MAKES_PLACE_FOR: translate("Hints", "{move}: it makes a place for {card}."),
        Purpose.DIGS_FOR: translate("Hints", "{move}: it digs towards {card}."),
        Purpose.BUILDS_FOUNDATION: translate("Hints", "{move}: that is one more card home."),
        Purpose.PREPARES: translate("Hints", "{move}: it prepares the next moves."),
    }[hint.purpose]
    card = the_card(hint.card) if hint.card else ""
    return sentence(words.format(move=move_words(position, hint.move), card=card))

"""Hints in words."""

from functools import partial

from PySide6.QtCore import QCoreApplication

from freecell_qt.coach.hints import Hint, Purpose
from freecell_qt.coach.lines import card_moves
from freecell_qt.engine.position import Position
from freecell_qt.wording.cards import listed, sentence, the_card
from freecell_qt.wording.moves import move_words, short_move_words

translate = QCoreApplication.translate

_MOST_NAMED = 3


def hint_words(position: Position, hint: Hint, *, spoken: bool = False) -> str:
    """Return the hint with cards written as "3♥", or with full names and piles to be *spoken*."""
    name = partial(the_card, short=not spoken)
    if hint.move.target.is_foundation:
        return _row_words([name(move.card) for move in card_moves(position, hint.moves)], hint)
    words = {
        Purpose.DIGS: "{move}.",
        Purpose.DIGS_FOR_LATER: translate("Hints", "{move}: it digs towards {card}, for later."),
        Purpose.MAKES_PLACE: translate("Hints", "{move}: it makes a place for {card}."),
        Purpose.EMPTIES_COLUMN: translate("Hints", "{move}: it empties a column for {card}."),
        Purpose.EMPTIES_CELL: translate("Hints", "{move}: it empties a free cell for {card}."),
        Purpose.MAKES_ROOM: translate("Hints", "{move}: it makes room to move {card} and its run."),
        Purpose.PREPARES: translate("Hints", "{move}: it prepares the next moves."),
    }[hint.purpose]
    plan = hint.plan
    if plan and plan.in_the_way == position.cards_of(hint.move)[:1]:
        words += " " + translate("Hints", "That clears the way to {goal}.")
    elif plan:
        words += " " + translate("Hints", "The plan: to reach {goal}, move {in_the_way}.")
    return sentence(
        words.format(
            move=(move_words if spoken else short_move_words)(position, hint.move),
            card=name(hint.helped) if hint.helped else "",
            goal=name(plan.goal) if plan else "",
            in_the_way=listed([name(card) for card in plan.in_the_way]) if plan else "",
        )
    )


def _row_words(names: list[str], hint: Hint) -> str:
    count = len(hint.moves)
    if count <= _MOST_NAMED:
        row = translate("Hints", "Send home {cards}.").format(cards=listed(names))
    else:
        row = translate("Hints", "Send %n card(s) home, starting with {card}.", "", count)
    why = {
        Purpose.WINS: translate("Hints", "That wins the game."),
        Purpose.ACES: "",
        Purpose.NEVER_NEEDED: translate(
            "Hints",
            "That is safe: no other card will need it/them.",
            "",
            count,
        ),
        Purpose.NOT_NEEDED: translate(
            "Hints", "That is safe here: it/they will not be needed again.", "", count
        ),
        Purpose.COMES_BACK: translate("Hints", "It is only parked there, and will come back."),
    }[hint.purpose]
    return f"{row.format(card=names[0])} {why}".strip()

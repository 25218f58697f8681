"""What the tutor says of a step that lost the game."""

from PySide6.QtCore import QCoreApplication

from freecell_qt.coach.study.reasons import Explanation
from freecell_qt.engine.rules import spare_room
from freecell_qt.engine.tree import Node
from freecell_qt.wording.cards import sentence, the_card
from freecell_qt.wording.moves import short_move_words

translate = QCoreApplication.translate


def objection_words(losing: Node, reason: Explanation, now: Node) -> str:
    assert losing.parent
    if since := now.depth - losing.depth:
        words = translate("Tutor", "{move} lost the game, %n move(s) before this one.", "", since)
    else:
        words = translate("Tutor", "{move} loses the game.")
    move = short_move_words(losing.parent.position, losing.step[0])
    if reason.others:
        why = translate("Tutor", "After it, {card} can never be uncovered.")
        why = why.format(card=the_card(reason.others[0], short=True))
    elif not any(spare_room(losing.position, losing.rules)):
        why = translate("Tutor", "It leaves no empty cell or column, and every way on gets stuck.")
    else:
        why = translate("Tutor", "Some moves are left after it, but every way on gets stuck.")
    return f"{sentence(words.format(move=move))}\n{why}"

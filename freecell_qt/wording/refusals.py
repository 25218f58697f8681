"""Why a move or a text was refused."""

from PySide6.QtCore import QCoreApplication

from freecell_qt.engine.cards import DECK, Card
from freecell_qt.engine.position import Move, Pile, Position
from freecell_qt.engine.rules import Reason, Rules, RunLimit, max_run
from freecell_qt.notation.errors import Message, ReadError, word
from freecell_qt.wording.cards import sentence, the_card
from freecell_qt.wording.storage import cause_words

translate = QCoreApplication.translate


def refusal_words(
    position: Position, rules: Rules, move: Move, reason: Reason, *, brief: bool = False
) -> str:
    """Return why *move* is refused. If *brief*, leave out the lesson that goes with it."""
    if reason in (Reason.RUN_TOO_LONG, Reason.NEEDS_DOUBLING):
        words = _run_limit_words(position, rules, move.target)
        if reason is Reason.NEEDS_DOUBLING and not brief:
            words += " " + translate(
                "Refusals", "The run limit “Like Windows”, in Preferences, would allow it."
            )
        return words

    words = {
        Reason.NO_CARD: translate("Refusals", "There is no such card to move."),
        Reason.NOT_A_RUN: translate(
            "Refusals",
            "{card} is covered: cards move together only if they go down by one, red and black in"
            " turn.",
        ),
        Reason.SAME_PILE: translate("Refusals", "{card} is already there."),
        Reason.ONE_CARD_ONLY: translate(
            "Refusals", "A free cell or a foundation takes one card at a time."
        ),
        Reason.NO_SUCH_CELL: translate("Refusals", "This game has no such free cell."),
        Reason.CELL_TO_CELL: translate("Refusals", "{card} is already in a free cell."),
        Reason.CELL_IN_USE: translate("Refusals", "That free cell already holds {other}."),
        Reason.NOT_NEXT_IN_SUIT: translate("Refusals", "{card} must wait for {needed}."),
        Reason.DOES_NOT_FIT: translate(
            "Refusals",
            "{card} does not go on {other}: cards go down by one, red and black in turn.",
        ),
    }[reason]
    if reason is Reason.DOES_NOT_FIT and brief:
        words = translate("Refusals", "{card} does not go on {other}.")
    if reason is Reason.NO_CARD:
        return words
    card, landing = position.cards_of(move)[0], position[move.target]
    needed = Card(min(card.rank, position.home_rank(card.suit) + 1), card.suit)
    other = the_card(landing[-1]) if landing else ""
    return sentence(words.format(card=the_card(card), other=other, needed=the_card(needed)))


def _run_limit_words(position: Position, rules: Rules, target: Pile) -> str:
    limit = max_run(position, rules, target)
    if position[target]:
        words = translate("Refusals", "Only %n card(s) can move now: {room}.", "", limit)
        column = translate("Refusals", "empty column")
    else:
        column = translate("Refusals", "other empty column")
        words = translate(
            "Refusals", "Only %n card(s) can move to an empty column: {room}.", "", limit
        )
    if rules.run_limit is RunLimit.LINEAR:
        room = translate("Refusals", "one, plus one for each empty cell or {column}")
    else:
        room = translate("Refusals", "one, plus one for each empty cell, doubled for each {column}")
    return words.format(room=room.format(column=column))


def reader_words(subject: ReadError | Message) -> str:
    """Return a sentence on a text that was refused, or a note on one that was read."""

    def refusal(position: Position, rules: Rules, move: Move, reason: Reason) -> str:
        words = refusal_words(position, rules, move, reason).removesuffix(".")
        if words.startswith(tuple(map(the_card, DECK))):
            return words  # In some languages a card's name has a capital wherever it stands.
        return words[:1].lower() + words[1:]

    words = word(subject, lambda text: translate("Reader", text), the_card, refusal, cause_words)
    return sentence(words) + "."

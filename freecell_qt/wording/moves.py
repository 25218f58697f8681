"""Moves and steps in words."""

from PySide6.QtCore import QCoreApplication

from freecell_qt.coach.lines import CardMove, Place
from freecell_qt.engine.cards import Card
from freecell_qt.engine.position import Move, Moves, Pile, Position
from freecell_qt.wording.cards import sentence, short_name, the_card

translate = QCoreApplication.translate


def lifted_cards(position: Position, source: Pile, size: int) -> str:
    first = the_card(position[source][-size])
    if size == 1:
        return first
    return translate("Moves", "{card} and the %n card(s) on it", "", size - 1).format(card=first)


def move_words(position: Position, move: Move) -> str:
    """Return "the 9 of spades onto the 10 of hearts", of a move about to be played."""
    landing = position[move.target]
    if move.target.is_foundation:
        words = translate("Moves", "{cards} to its foundation")
    elif move.target.is_cell:
        words = translate("Moves", "{cards} to free cell {key}")
    elif landing:
        words = translate("Moves", "{cards} onto {card} in column {key}")
    else:
        words = translate("Moves", "{cards} to the empty column {key}")
    return words.format(
        cards=lifted_cards(position, move.source, move.size),
        card=the_card(landing[-1]) if landing else "",
        key=move.target.letter.upper(),
    )


def targets_words(position: Position, moves: Moves) -> str:
    """Return where the legal *moves* of the picked cards lead, with the key of each column."""

    def place(move: Move) -> str:
        target = CardMove.of(position, move).target
        words = place_words(target, spoken=True)
        return f"{words} ({move.target.letter})" if isinstance(target, Card) else words

    if not moves:
        return translate("Moves", "No move is possible.")
    places = ", ".join(dict.fromkeys(map(place, moves)))
    return translate("Moves", "Possible moves: {places}.").format(places=places)


def step_words(position: Position, step: Moves) -> str:
    """Return a sentence or two on a step about to be played."""
    words = sentence(move_words(position, step[0])) + "."
    if len(step) > 1:
        words += " " + translate("Moves", "Then %n card(s) go home.", "", len(step) - 1)
    return words


def short_move_words(position: Position, move: Move, *, spoken: bool = False) -> str:
    """Return "3♥ onto 4♠" of a move about to be played, or the same with names to be *spoken*."""
    return card_move_words(CardMove.of(position, move), spoken=spoken)


def card_move_words(move: CardMove, *, spoken: bool = False) -> str:
    card = the_card(move.card) if spoken else short_name(move.card)
    return f"{card} {place_words(move.target, spoken=spoken)}"


def place_words(target: Card | Place, *, spoken: bool = False) -> str:
    if isinstance(target, Card):
        card = the_card(target) if spoken else short_name(target)
        return translate("Moves", "onto {card}").format(card=card)
    return {
        Place.HOME: translate("Moves", "to its foundation"),
        Place.CELL: translate("Moves", "to a free cell"),
        Place.EMPTY_COLUMN: translate("Moves", "to an empty column"),
    }[target]

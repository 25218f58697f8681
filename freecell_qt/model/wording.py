"""Cards, piles, moves, refusals and hints in the player's language.

A card's name carries its article, so a translation must not put *de* or *à* before it.
"""

from PySide6.QtCore import QCoreApplication

from freecell_qt.coach.hints import Hint, Purpose
from freecell_qt.engine.cards import Card, Suit
from freecell_qt.engine.position import CELLS, SUIT_OF_FOUNDATION, Move, Moves, Pile, Position
from freecell_qt.engine.rules import Reason, Rules, RunLimit, max_run, spare_room
from freecell_qt.notation.errors import Message, ReadError, word

translate = QCoreApplication.translate


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def suit_name(suit: Suit) -> str:
    return (
        translate("Cards", "clubs"),
        translate("Cards", "diamonds"),
        translate("Cards", "hearts"),
        translate("Cards", "spades"),
    )[suit]


def card_name(card: Card) -> str:
    """Return a name for a list: "ace of clubs"."""
    names = {
        1: translate("Cards", "ace of {suit}"),
        11: translate("Cards", "jack of {suit}"),
        12: translate("Cards", "queen of {suit}"),
        13: translate("Cards", "king of {suit}"),
    }
    name = names.get(card.rank) or translate("Cards", "{number} of {suit}")
    return name.format(number=card.rank, suit=suit_name(card.suit))


def the_card(card: Card) -> str:
    """Return a name for a sentence: "the ace of clubs"."""
    articles = {
        1: translate("Cards", "the {card}", "an ace"),
        12: translate("Cards", "the {card}", "a queen"),
    }
    article = articles.get(card.rank) or translate("Cards", "the {card}", "any other card")
    return article.format(card=card_name(card))


def pile_name(pile: Pile) -> str:
    if pile.is_column:
        return translate("Piles", "Column {key}").format(key=pile.letter)
    if pile.is_cell:
        return translate("Piles", "Free cell {key}").format(key=pile.letter.upper())
    suit = suit_name(SUIT_OF_FOUNDATION[pile])
    return translate("Piles", "Foundation of {suit}").format(suit=suit)


def pile_contents(position: Position, pile: Pile) -> str:
    cards = position[pile][-1:] if pile.is_foundation else position[pile]
    return ", ".join(map(card_name, cards)) or translate("Piles", "empty")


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


def step_words(position: Position, step: Moves) -> str:
    """Return a sentence or two on a step about to be played."""
    words = sentence(move_words(position, step[0])) + "."
    if len(step) > 1:
        words += " " + translate("Moves", "Then %n card(s) go home.", "", len(step) - 1)
    return words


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


def refusal_words(position: Position, rules: Rules, move: Move, reason: Reason) -> str:
    if reason in (Reason.RUN_TOO_LONG, Reason.NEEDS_DOUBLING):
        words = _run_limit_words(position, rules, move.target)
        if reason is Reason.NEEDS_DOUBLING:
            words += " " + translate(
                "Refusals", "The doubling limit in Preferences would allow it."
            )
        return words

    words = {
        Reason.NO_CARD: translate("Refusals", "There is no such card to move."),
        Reason.NOT_A_RUN: translate(
            "Refusals", "{card} is covered: only a run, red and black in turn, moves together."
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
            "Refusals", "{card} does not go on {other}: a column descends, red and black in turn."
        ),
    }[reason]
    if reason is Reason.NO_CARD:
        return words
    card, landing = position.cards_of(move)[0], position[move.target]
    needed = Card(min(card.rank, position.home_rank(card.suit) + 1), card.suit)
    other = the_card(landing[-1]) if landing else ""
    return sentence(words.format(card=the_card(card), other=other, needed=the_card(needed)))


def _run_limit_words(position: Position, rules: Rules, target: Pile) -> str:
    cells, columns = spare_room(position, rules, target)
    limit = max_run(position, rules, target)
    if position[target]:
        words = translate("Refusals", "Only %n card(s) can move now: {room}.", "", limit)
    else:
        words = translate(
            "Refusals", "Only %n card(s) can move to an empty column: {room}.", "", limit
        )
    if rules.run_limit is RunLimit.LINEAR:
        room = "1 + {cells} + {columns}"
    else:
        room = translate("Refusals", "1 + {cells}, doubled once per empty column (here {columns})")
    if position[target]:
        spare = translate("Refusals", "%n empty column(s)", "", columns)
    else:
        spare = translate("Refusals", "%n other empty column(s)", "", columns)
    free = translate("Refusals", "%n free cell(s)", "", cells)
    return words.format(room=room.format(cells=free, columns=spare))


def reader_words(subject: ReadError | Message) -> str:
    """Return a sentence on a text that was refused, or a note on one that was read."""

    def refusal(position: Position, rules: Rules, move: Move, reason: Reason) -> str:
        words = refusal_words(position, rules, move, reason).removesuffix(".")
        return words[:1].lower() + words[1:]

    return sentence(word(subject, lambda text: translate("Reader", text), the_card, refusal)) + "."


def rules_name(rules: Rules) -> str:
    if rules.run_limit is RunLimit.LINEAR:
        limit = translate("Rules", "Linear run limit")
    else:
        limit = translate("Rules", "Doubling run limit")
    if rules.cell_count == len(CELLS):
        return limit
    return limit + ", " + translate("Refusals", "%n free cell(s)", "", rules.cell_count)


def game_name(deal: int | None) -> str:
    if deal is None:
        return translate("Games", "Own board")
    return translate("Games", "Deal {number}").format(number=deal)


def moves_words(count: int) -> str:
    return translate("Games", "%n move(s)", "", count)


def clock_words(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"

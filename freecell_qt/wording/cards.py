"""The names of cards and piles.

A card's name carries its article, so a translation must not put a word before it that contracts
with one, such as *de*, *à* or *a*.
"""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication

from freecell_qt.engine.cards import Card, Suit
from freecell_qt.engine.position import SUIT_OF_FOUNDATION, Pile, Position
from freecell_qt.wording.language import court_letters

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


def short_name(card: Card) -> str:
    """Return what the card shows in its corner: "A♣"."""
    ranks = ("A", *map(str, range(2, 11)), *court_letters())
    return ranks[card.rank - 1] + "♣♦♥♠"[card.suit]


def the_card(card: Card, *, short: bool = False) -> str:
    """Return a name for a sentence: "the ace of clubs", or if *short* "the A♣"."""
    articles = {
        1: translate("Cards", "the {card}", "an ace"),
        11: translate("Cards", "the {card}", "a jack"),
        12: translate("Cards", "the {card}", "a queen"),
    }
    article = articles.get(card.rank) or translate("Cards", "the {card}", "any other card")
    # An elided article cannot stand before a lone letter, so French has "l’as de cœur".
    return article.format(
        card=short_name(card) if short and "’" not in article else card_name(card)
    )


def listed(names: Sequence[str]) -> str:
    """Return "a, b and c"."""
    *first, last = names
    if not first:
        return last
    return translate("Cards", "{first} and {last}").format(first=", ".join(first), last=last)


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

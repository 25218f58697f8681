"""Cards and refused moves in English, for the command line. The window has its own wording."""

from freecell_qt.engine.cards import Card
from freecell_qt.engine.position import Move, Position
from freecell_qt.engine.rules import Reason, Rules, max_run

_RANKS = ("ace", *map(str, range(2, 11)), "jack", "queen", "king")


def card_name(card: Card) -> str:
    """Return a name such as "king of hearts"."""
    return f"{_RANKS[card.rank - 1]} of {card.suit.name.lower()}"


def the_card(card: Card) -> str:
    return f"the {card_name(card)}"


def english_refusal(position: Position, rules: Rules, move: Move, reason: Reason) -> str:
    """Say why *move* cannot be played in *position*."""
    source, target, size = move
    match reason:
        case Reason.NO_CARD if position[source]:
            return f"column {source.letter} has fewer than {size} cards"
        case Reason.NO_CARD if source.is_foundation:
            return f"the foundation of {source.name.lower()} is empty"
        case Reason.NO_CARD:
            return f"{'cell' if source.is_cell else 'column'} {source.letter} is empty"
        case Reason.NOT_A_RUN:
            return f"the last {size} cards of that pile are not a run"
        case Reason.SAME_PILE:
            return "it starts and ends on the same pile"
        case Reason.ONE_CARD_ONLY:
            return "a cell or a foundation takes one card at a time"
        case Reason.NO_SUCH_CELL:
            return f"this game has no cell {target.letter}"
        case Reason.CELL_TO_CELL:
            return "a card does not move from one cell to another"
        case Reason.CELL_IN_USE:
            return f"cell {target.letter} already holds {the_card(position[target][-1])}"
        case Reason.NOT_NEXT_IN_SUIT:
            return f"{the_card(position[source][-1])} is not next on its foundation"
        case Reason.DOES_NOT_FIT:
            card, landing = position[source][-size], position[target][-1]
            return f"{the_card(card)} does not go on {the_card(landing)}"
        case Reason.RUN_TOO_LONG | Reason.NEEDS_DOUBLING:
            room = max_run(position, rules, target)
            return f"the run has {size} cards, and there is room to move {room}"

"""Which cards and piles stand out: the picked ones, their targets, and those of a lesson."""

from dataclasses import dataclass

from freecell_qt.engine.cards import DECK, Card
from freecell_qt.engine.position import COLUMNS, SUIT_OF_FOUNDATION, Cards, Moves, Pile, Position
from freecell_qt.engine.rules import Rules, can_go_home, max_run
from freecell_qt.preferences.options import Preferences
from freecell_qt.table.card_item import Tint


@dataclass
class Highlights:
    held: Cards = ()  # The cards that are picked or dragged.
    is_dragged: bool = False
    moves: Moves = ()  # The legal moves of the held cards.
    asked_foundation: Pile | None = None
    lit_cards: frozenset[Card] | None = None  # If there is a spotlight, the others are in shade.

    def is_shaded(self, card: Card) -> bool:
        return self.lit_cards is not None and card not in self.lit_cards

    def empty_targets(self, position: Position, preferences: Preferences) -> list[Pile]:
        moves = self.moves if preferences.show_targets else ()
        return [move.target for move in moves if not position[move.target]]

    def tints(self, position: Position, rules: Rules, preferences: Preferences) -> dict[Card, Tint]:
        tints: dict[Card, Tint] = {}
        if preferences.dim_blocked:
            limit = max_run(position, rules)
            for pile in COLUMNS:
                blocked = position[pile][: -min(limit, position.run_length(pile))]
                tints |= dict.fromkeys(blocked, Tint.DIMMED)
        if self.asked_foundation is not None:
            suit = SUIT_OF_FOUNDATION[self.asked_foundation]
            tints |= {c: Tint.NEEDED for c in DECK if c.suit is suit and can_go_home(position, c)}
        elif preferences.mark_needed:
            tints |= {card: Tint.NEEDED for card in DECK if can_go_home(position, card)}
        if self.held and preferences.show_targets:
            tints |= self._target_tints(position)
        if not self.is_dragged:
            tints |= dict.fromkeys(self.held, Tint.PICKED)
        return tints

    def _target_tints(self, position: Position) -> dict[Card, Tint]:
        """Mark the cards that take the held ones, or else the two that would if they were free."""
        settling = [m for m in self.moves if position[m.target] or m.target.is_foundation]
        tints = {position[m.target][-1]: Tint.TARGET for m in settling if position[m.target]}
        # A move of only the lower part of a picked run finds no place for its first card.
        if all(move.size < len(self.held) for move in settling):
            tints |= {card: Tint.WOULD_FIT for card in DECK if self.held[0].fits_on(card)}
        return tints

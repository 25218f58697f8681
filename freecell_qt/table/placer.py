"""Sends the cards to their places in a position: at once, in flight, or dealt one by one."""

from PySide6.QtCore import QPointF

from freecell_qt.engine.cards import DECK, Card, Suit
from freecell_qt.table.animator import (
    DEAL_INTERVAL_MS,
    DEAL_MS,
    FLYING_Z,
    HOME_INTERVAL_MS,
    HOME_MS,
    Animator,
)
from freecell_qt.table.card_item import CardItem
from freecell_qt.table.layout import CardPlace, Layout


class Placer:
    def __init__(self, cards: dict[Card, CardItem], animator: Animator) -> None:
        self.places: dict[Card, CardPlace] = {}  # Where the cards rest, or will once landed.
        self._cards = cards
        self._animator = animator
        items = list(cards.values())
        self._stackable = list(zip(items, items[len(Suit) :], strict=False))

    def put(self, places: dict[Card, CardPlace]) -> None:
        self.places = places
        for card, place in places.items():
            self._animator.put(self._cards[card], place)

    def send(self, places: dict[Card, CardPlace], duration: float) -> None:
        """Redirect each card that is not already on its way to its place."""
        before, self.places = self.places, places
        for card, place in places.items():
            item = self._cards[card]
            if item.pos() == place.point and not item.rotation():
                self._animator.put(item, place)
            elif self._animator.destination(item) != place.point or place != before[card]:
                raised = place.pile != before[card].pile or item.zValue() >= FLYING_Z
                self._animator.stop(item)
                self._animator.send(item, place, duration, 0, raised=raised)

    def send_on(self, places: dict[Card, CardPlace], delay: float) -> None:
        """Add a leg to the journey of each card that has a new place."""
        before, self.places = self.places, places
        for card, place in places.items():
            if place != before[card]:
                raised = place.pile != before[card].pile
                duration = HOME_MS if raised else HOME_INTERVAL_MS
                self._animator.send(self._cards[card], place, duration, delay, raised=raised)

    def deal(self, places: dict[Card, CardPlace], layout: Layout) -> None:
        self.places = places
        stock = QPointF(
            layout.centre.x() - layout.card.width() / 2,
            layout.size.height() - layout.card.height() * 1.15,
        )
        in_order = sorted(places.items(), key=lambda dealt: (dealt[1].depth, dealt[1].pile))
        for index, (card, place) in enumerate(in_order):
            item = self._cards[card]
            self._animator.stop(item)
            item.turn(face_up=False)
            item.pose(angle=(place.point.x() - stock.x()) / layout.unit / 30)
            item.setPos(stock)
            item.setZValue(FLYING_Z - 1 - index / len(DECK))
            delay = index * DEAL_INTERVAL_MS
            self._animator.send(item, place, DEAL_MS, delay, raised=True)

    def hide_buried(self) -> None:
        """Hide the covered cards of the foundations, whose shadows would add up to a black rim."""
        for lower, upper in self._stackable:
            is_covered = lower.zValue() + 1 == upper.zValue() and lower.pos() == upper.pos()
            lower.setVisible(not is_covered)

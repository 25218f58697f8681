"""The 52 cards and what lies around them. It draws positions, and decides nothing."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, QPointF, QRect, QRectF, QSize, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem, QGraphicsScene

from freecell_qt.engine.cards import DECK, Card
from freecell_qt.engine.position import (
    CELLS,
    COLUMNS,
    FOUNDATIONS,
    PILES,
    Cards,
    Move,
    Moves,
    Pile,
    Position,
)
from freecell_qt.engine.rules import Rules
from freecell_qt.model.table_model import Cause, Change, TableModel
from freecell_qt.preferences.options import Preferences
from freecell_qt.support.guard import guarded
from freecell_qt.table import animator
from freecell_qt.table.arrow import Arrow
from freecell_qt.table.card_item import TARGET, CardItem
from freecell_qt.table.celebration import Celebration
from freecell_qt.table.cloth import Cloth
from freecell_qt.table.colours import ALARM, GOLD, Colours
from freecell_qt.table.decks import Deck, Face, OwnDeck
from freecell_qt.table.highlights import Highlights
from freecell_qt.table.layout import Layout
from freecell_qt.table.marks import Cursor, EmptyTarget, Glow, KeyCap, LiftShadow, Ring
from freecell_qt.table.pictures import Pictures
from freecell_qt.table.pile_names import PileName
from freecell_qt.table.placer import Placer
from freecell_qt.table.slots import slot_picture


class TableScene(QGraphicsScene):
    settled = Signal()  # Every card has landed, or the celebration has begun.

    def __init__(self, model: TableModel, cache: Path, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.position: Position = model.position
        self.rules: Rules = model.rules
        self.preferences = Preferences()
        self.deck: Deck = OwnDeck(self.preferences)
        self.layout = Layout(QSize())
        self._cloth: Cloth | None = None
        self.pictures = Pictures(cache, self)
        self.animator = animator.Animator(self)
        self.celebration = Celebration(self)
        self.cards = {card: CardItem(card, self.pictures) for card in DECK}
        self._placer = Placer(self.cards, self.animator)
        self._slots = {pile: QGraphicsPixmapItem() for pile in PILES}
        for slot in self._slots.values():
            slot.setZValue(-2)
        for item in (*self._slots.values(), *self.cards.values()):
            self.addItem(item)
        self.glow, self.cursor = Glow(self), Cursor(self)
        self.bad_arrow, self.good_arrow = Arrow(self, ALARM, dashed=True), Arrow(self, GOLD)
        self.key_caps = [KeyCap(self, pile) for pile in PILES[: FOUNDATIONS[0]] + FOUNDATIONS[-1:]]
        self.rings: dict[Card, Ring] = {}
        self.empty_targets: dict[Pile, EmptyTarget] = {}
        self.lit_piles: dict[Pile, Glow] = {}
        self.names: list[PileName] = []
        self._named: set[Pile] = set()
        self._shadow = LiftShadow(self)
        self._highlights = Highlights()
        self._shows_keys = False
        self._is_holding = False
        self._will_celebrate = False
        self.pictures.drawn.connect(self._redress)
        self.animator.settled.connect(self._on_settled)
        self.animator.advanced.connect(self._placer.hide_buried)
        self.celebration.advanced.connect(self._placer.hide_buried)
        self.celebration.ended.connect(self._gather)

    @property
    def is_laid_out(self) -> bool:
        return bool(self._placer.places)

    def restyle(self, preferences: Preferences, deck: Deck) -> bool:
        """Take up the preferences, and return whether the table must be laid out again."""
        before = self.deck.key, self.preferences.table_colour, self.preferences.speed
        self.preferences, self.deck = preferences, deck
        self.animator.pace = animator.PACE[preferences.speed]
        self._tint()
        return before != (deck.key, preferences.table_colour, preferences.speed)

    def lay_out(self, size: QSize, ratio: float) -> None:
        """Fit the table to *size*. Cards in flight land at once, and a celebration starts over."""
        layout = self.layout = Layout(size, ratio, self.deck.size, self.deck.readable_strip)
        colours = Colours(self.preferences.table_colour)
        self.setSceneRect(QRectF(QPointF(), size))
        self._cloth = Cloth(colours.cloth, size.toSizeF(), ratio)
        self.pictures.fit(self.deck, layout)
        for alike in (COLUMNS, CELLS, *zip(FOUNDATIONS)):
            picture = slot_picture(alike[0], layout.card, layout.unit, ratio, colours)
            for pile in alike:
                self._slots[pile].setPixmap(picture)
                self._slots[pile].setPos(layout.slot(pile).topLeft())
        for item in self.cards.values():
            item.dress(layout)
        # The welcome goes at the first win, and the resize that follows must not spoil that win.
        self._will_celebrate |= self.celebration.is_running
        self.celebration.stop()
        self._placer.put(layout.places(self.position))
        self._decorate()
        self._on_settled()

    @guarded
    def drawBackground(self, painter: QPainter, exposed: QRectF | QRect) -> None:
        if self._cloth:
            self._cloth.paint(painter, QRectF(exposed))

    def follow(self, change: Change, rules: Rules) -> None:
        self.position, self.rules = change.frames[-1], rules
        self._clear_advice()
        self._set_spotlight(None, ())
        self._named = set()
        if not self.is_laid_out:
            return
        self.celebration.stop()
        self._will_celebrate = False
        if change.cause is Cause.LOAD or not self.animator.pace:
            self._placer.put(self.layout.places(self.position))
        elif change.cause is Cause.DEAL:
            self._placer.deal(self.layout.places(self.position), self.layout)
        else:
            first, *others = map(self.layout.places, change.frames)
            is_step = change.cause in (Cause.PLAY, Cause.REDO)
            self._placer.send(first, animator.MOVE_MS if is_step else animator.RETURN_MS)
            for index, frame in enumerate(others):
                delay = animator.MOVE_MS + index * animator.HOME_INTERVAL_MS
                self._placer.send_on(frame, delay)
        self._decorate()

    def celebrate(self) -> None:
        """Celebrate once the cards have landed."""
        self._will_celebrate = bool(self.animator.pace)
        if not self.animator.is_moving:
            self._on_settled()

    def end_celebration(self) -> None:
        """End the celebration, or call it off."""
        self._will_celebrate = False
        if self.celebration.is_running:
            self.celebration.stop()
            self._gather()

    def carry(self, cards: Cards, point: QPointF) -> None:
        """Hold *cards* above the table, the first of them at *point*."""
        first = self._placer.places[cards[0]]
        if not self._shadow.isVisible():
            self._shadow.cast(
                self.layout.area(self.position, first.pile, len(cards)).size(), self.layout
            )
        self._shadow.setPos(point)
        self._is_holding = True
        for card in cards:
            item, place = self.cards[card], self._placer.places[card]
            self.animator.put(item, place)
            item.setPos(point + place.point - first.point)
            item.setZValue(animator.CARRIED_Z + place.depth)
        self._placer.hide_buried()

    def show_whole(self, card: Card) -> None:
        self.animator.put(self.cards[card], self._placer.places[card])
        self.cards[card].setZValue(animator.CARRIED_Z)
        self._is_holding = True

    def put_back(self) -> None:
        """Let whatever is carried or raised glide back to where it rests."""
        if self._is_holding:
            self._is_holding = False
            self._shadow.hide()
            self.glow.hide()
            self._gather()

    def make_way(self, area: QRectF) -> None:
        """Close up the columns whose ranks a panel on *area* would hide, and open the others."""
        self.layout = self.layout.around(area)
        has_moved = self.is_laid_out and self.layout.places(self.position) != self._placer.places
        if has_moved and not self._is_holding:  # Else `put_back` moves them.
            self._gather()
            self._decorate()

    def light(self, pile: Pile | None) -> None:
        if pile is None:
            self.glow.hide()
        else:
            self.glow.surround(self.layout.area(self.position, pile), self.layout.unit)

    def show_held(self, cards: Cards, moves: Moves, *, dragged: bool) -> None:
        """Mark the picked or *dragged* cards, and where their legal *moves* lead."""
        self._highlights = replace(self._highlights, held=cards, moves=moves, is_dragged=dragged)
        self._tint()

    def show_moves(
        self, good: Move | None = None, bad: Move | None = None, *, ringed: Iterable[Card] = ()
    ) -> None:
        """Point out a move to play and one not to, until the next call or the next position.

        The *ringed* cards get a ring around their rank.
        """
        self._clear_advice()
        self.good_arrow.move, self.bad_arrow.move = good, bad
        self.rings = {card: Ring(self) for card in set(ringed)}
        self._decorate()

    def spotlight(self, cards: Iterable[Card] | None, piles: Iterable[Pile] = ()) -> None:
        """Shade all but *cards*, and light *piles*, until the next call or the next position."""
        self._set_spotlight(cards, piles)
        self._decorate()

    def name_piles(self, piles: Iterable[Pile]) -> None:
        """Name each kind of pile among *piles*, until the next call or the next position."""
        self._named = set(piles)
        self._decorate()

    def show_needed_by(self, foundation: Pile | None) -> None:
        """Outline the card that *foundation* needs next, or stop."""
        if foundation != self._highlights.asked_foundation:
            self._highlights.asked_foundation = foundation
            self._tint()

    def show_keys(self, shown: bool) -> None:
        if shown != self._shows_keys:
            self._shows_keys = shown
            self._decorate()

    def _clear_advice(self) -> None:
        self.good_arrow.move = self.bad_arrow.move = None
        self._remove(self.rings.values())
        self.rings = {}

    def _set_spotlight(self, cards: Iterable[Card] | None, piles: Iterable[Pile]) -> None:
        self._highlights.lit_cards = None if cards is None else frozenset(cards)
        self._remove(self.lit_piles.values())
        self.lit_piles = {pile: Glow(self) for pile in set(piles)}

    def _remove(self, items: Iterable[QGraphicsItem]) -> None:
        for item in items:
            self.removeItem(item)

    def _gather(self) -> None:
        self._placer.send(self.layout.places(self.position), animator.RETURN_MS)
        self._placer.hide_buried()

    def _on_settled(self) -> None:
        if self._will_celebrate:
            self._will_celebrate = False
            ring = [self.cards[card] for pile in FOUNDATIONS for card in self.position[pile]]
            self.celebration.start(ring, self.layout)
        self.settled.emit()

    def _redress(self, face: Face) -> None:
        if face and self.is_laid_out:
            self.cards[face].dress(self.layout)

    def _decorate(self) -> None:
        if not self.is_laid_out:
            return
        piles = self.rules.piles
        for pile, slot in self._slots.items():
            slot.setVisible(pile in piles)
        for cap in self.key_caps:
            cap.setVisible(self._shows_keys and cap.pile in piles and not self.position.is_won)
            if cap.isVisible():
                cap.place(self.layout)
        track = 0.5 if self.good_arrow.move and self.bad_arrow.move else 0
        self.good_arrow.draw(self.position, self.layout, track)
        self.bad_arrow.draw(self.position, self.layout, -track)
        for card, ring in self.rings.items():
            place = self._placer.places[card]
            index = self.layout.index(place, len(self.position[place.pile]), self.deck.index)
            if not index.isEmpty():  # A card that is buried in a foundation shows nothing.
                ring.surround(index, self.layout.unit, ALARM)
        for pile, glow in self.lit_piles.items():
            glow.surround(self.layout.area(self.position, pile, 1), self.layout.unit)
        self._remove(self.names)
        kinds = filter(self._named.intersection, (self.rules.cells, FOUNDATIONS, COLUMNS))
        self.names = [PileName(self, kind, self.position, self.layout) for kind in kinds]
        self._placer.hide_buried()
        self._tint()

    def _tint(self) -> None:
        if not self.is_laid_out:
            return
        highlights, layout = self._highlights, self.layout
        tints = highlights.tints(self.position, self.rules, self.preferences)
        for pile, cards in zip(PILES, self.position, strict=True):
            strip = layout.strip(pile, len(cards))
            for card in cards:
                shown = 0 if card == cards[-1] else strip
                self.cards[card].set_tint(tints.get(card), shown, shaded=highlights.is_shaded(card))
        self._remove(self.empty_targets.values())
        self.empty_targets = {
            pile: EmptyTarget(self, layout.slot(pile), layout.unit, TARGET)
            for pile in highlights.empty_targets(self.position, self.preferences)
        }

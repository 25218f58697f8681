"""Where each card rests. Pure geometry: the same position and size always give the same table.

Lengths are in units of our own card, which is 112 by 150.
"""

from copy import copy
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF

from freecell_qt.engine.cards import Card
from freecell_qt.engine.position import CELLS, COLUMNS, FOUNDATIONS, PILES, Pile, Position

CARD = QSizeF(112, 150)
CORNER = 7
INDEX = QSizeF(48, 24)  # The corner that has the rank and the suit.
LARGE_PRINT_INDEX = QSizeF(100, 34)

_TABLE = QSizeF(1020, 700)  # The least room: eight columns across, nineteen cards down.
# A low table gives up its spare height first, and lets the longest columns overhang its edge.
_LOW_TABLE = 620
_SMALL_UNIT = 0.6
_MARGIN = 10
ROW_GAP = 18  # Two arrows fit side by side between the top row and the columns.
_COLUMN_GAPS = (13, 28)  # Narrowest and widest.
_WIDEST_CELL_GAP = 10
_STRIPS = (38, 110)  # How much of a covered card shows, on a low table and on a tall one.
_USUAL_COLUMN = 11  # A column of this many cards fills a tall table.
READABLE_STRIP = 21
LARGE_PRINT_STRIP = 31
_LEAST_OF_LAST_CARD = 60


class CardPlace(NamedTuple):
    pile: Pile
    depth: int  # 0 for the buried card.
    point: QPointF


class Layout:
    def __init__(
        self,
        size: QSize,
        ratio: float = 1,
        card: QSizeF = CARD,
        readable_strip: float = READABLE_STRIP,
    ) -> None:
        self.size = size
        self.ratio = ratio
        by_height = max(
            size.height() / _TABLE.height(), min(size.height() / _LOW_TABLE, _SMALL_UNIT)
        )
        self.unit = max(0.1, min(size.width() / _TABLE.width(), by_height))
        self.card = QSizeF(
            *(self._snap(side * self.unit) for side in (card.width(), card.height()))
        )
        self._readable_strip = readable_strip * self.unit
        self._obstacle = QRectF()
        self._points: dict[tuple[Pile, int], list[QPointF]] = {}  # Each mouse event asks for all.

        spare = (size.width() - 8 * self.card.width()) / self.unit
        gap = min(max(spare / 9, _COLUMN_GAPS[0]), _COLUMN_GAPS[1])
        pitch = self.card.width() + gap * self.unit
        # The upper piles stand closer than the columns, which parts the cells from the foundations.
        upper_pitch = self.card.width() + min(gap / 2, _WIDEST_CELL_GAP) * self.unit
        left = (size.width() - 7 * pitch - self.card.width()) / 2
        top = _MARGIN * self.unit
        lower = top + self.card.height() + ROW_GAP * self.unit
        corners = (
            *((left + n * pitch, lower) for n in range(len(COLUMNS))),
            *((left + n * upper_pitch, top) for n in range(len(CELLS))),
            *((left + 7 * pitch - n * upper_pitch, top) for n in reversed(range(len(FOUNDATIONS)))),
        )
        self._slots = [QPointF(self._snap(x), self._snap(y)) for x, y in corners]
        filling = (size.height() - lower - self.card.height()) / self.unit / (_USUAL_COLUMN - 1)
        self._widest_strip = min(max(filling, _STRIPS[0]), _STRIPS[1]) * self.unit

    @property
    def centre(self) -> QPointF:
        return QPointF(self.size.width() / 2, self.size.height() / 2)

    def around(self, obstacle: QRectF) -> "Layout":
        """Return this layout with the columns closed up, to keep their ranks above *obstacle*."""
        if obstacle == self._obstacle:
            return self
        closed_up = copy(self)
        closed_up._obstacle, closed_up._points = obstacle, {}
        return closed_up

    def slot(self, pile: Pile) -> QRectF:
        return QRectF(self._slots[pile], self.card)

    def strip(self, pile: Pile, length: int) -> float:
        """Return how much shows of each covered card of a pile of *length* cards."""
        if not pile.is_column or length < 2:
            return 0
        room = self.size.height() - self._slots[pile].y()
        whole = (room - self.card.height() - 4 * self.unit) / (length - 1)
        # Rather than hide the ranks, let the last card hang over the edge of the table.
        overhanging = (room - _LEAST_OF_LAST_CARD * self.unit) / (length - 1)
        strip = min(self._widest_strip, max(whole, min(self._readable_strip, overhanging)))
        slot, obstacle = self._slots[pile], self._obstacle
        is_above = obstacle.left() - self.card.width() < slot.x() < obstacle.right()
        if is_above and slot.y() < obstacle.top():
            clear = obstacle.top() - slot.y() - LARGE_PRINT_INDEX.height() * self.unit - 1
            return min(strip, max(self._readable_strip, clear / (length - 1)))
        return strip

    def points(self, pile: Pile, length: int) -> list[QPointF]:
        if (pile, length) not in self._points:
            slot, strip = self._slots[pile], self.strip(pile, length)
            tops = (self._snap(slot.y() + n * strip) for n in range(length))
            self._points[pile, length] = [QPointF(slot.x(), top) for top in tops]
        return self._points[pile, length]

    def places(self, position: Position) -> dict[Card, CardPlace]:
        return {
            position[pile][depth]: CardPlace(pile, depth, point)
            for pile in PILES
            for depth, point in enumerate(self.points(pile, len(position[pile])))
        }

    def area(self, position: Position, pile: Pile, size: int | None = None) -> QRectF:
        """Return the outline of the last *size* cards of *pile*, or of all of it."""
        points = self.points(pile, len(position[pile]))[-(size or 0) :] or [self._slots[pile]]
        return QRectF(points[0], self.card).united(QRectF(points[-1], self.card))

    def index(self, place: CardPlace, length: int, size: QSizeF) -> QRectF:
        """Return what shows of a card's corner of *size*, in a pile of *length* cards."""
        area = QRectF(place.point, size * self.unit)
        if place.depth < length - 1:
            area.setHeight(min(area.height(), self.strip(place.pile, length)))
        return area

    def reach(self, position: Position, pile: Pile) -> QRectF:
        """Return where a drop or a click counts as aimed at *pile*."""
        if pile.is_foundation:
            return self.slot(FOUNDATIONS[0]).united(self.slot(FOUNDATIONS[-1]))
        below = self.card.height() / 2 if pile.is_column else 0
        return self.area(position, pile).adjusted(0, 0, 0, below)

    def cards_at(self, position: Position, point: QPointF) -> tuple[Pile, int] | None:
        """Return the pile under *point*, and how many cards lie from the one there to its end."""
        for pile in PILES:
            if position[pile] and self.area(position, pile).contains(point):
                tops = self.points(pile, len(position[pile]))
                return pile, 1 + sum(top.y() > point.y() for top in tops)
        return None

    def _snap(self, length: float) -> float:
        """Round to whole pixels of the screen, or the cards would blur."""
        return round(length * self.ratio) / self.ratio

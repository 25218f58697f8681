"""The way that an arrow takes from one pile to another without covering a rank.

Between columns it passes below the cards. To or from the top row it follows the gaps between them.
"""

from itertools import pairwise
from math import copysign, hypot

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from freecell_qt.engine.position import COLUMNS, Move, Pile, Position
from freecell_qt.table.layout import ROW_GAP, Layout

# These lengths are in the layout's units.
_CLEARANCE = 9  # Between an arrow and a card that it passes, or the edge of the table.
_TRACKS_BELOW = 15  # Between two arrows that pass below the columns.
_TRACKS_IN_GAP = 7  # Between two arrows that share a gap.
_TRACKS_ON_CARD = 30  # Between two arrows that end on one card.
_REACH = 32  # How far an arrow goes onto a card that it enters from a gap.
_ARC_SAMPLES = 60


def route(position: Position, layout: Layout, move: Move, track: float = 0) -> QPainterPath:
    """Return the centre line of the arrow of *move*.

    Two arrows stay apart when one takes the *track* -0.5 and the other 0.5.
    """
    if move.source.is_column and move.target.is_column:
        return _below_columns(position, layout, move, track)
    gap_y = layout.slot(COLUMNS[0]).top() - (ROW_GAP / 2 + track * _TRACKS_IN_GAP) * layout.unit
    outward = _to_row_gap(position, layout, move.source, move.target, gap_y, track)
    inward = _to_row_gap(position, layout, move.target, move.source, gap_y, track)
    return _rounded([*outward, *reversed(inward)], 11 * layout.unit)


def _to_row_gap(
    position: Position, layout: Layout, pile: Pile, other: Pile, gap_y: float, track: float
) -> list[QPointF]:
    """Return the corners from the last card of *pile* to the gap above the columns."""
    card, unit = layout.area(position, pile, 1), layout.unit
    if not pile.is_column:
        # It keeps to the left of the second rank, which is upside down in the lower right corner.
        x = card.left() + card.width() * 0.36 + track * _TRACKS_ON_CARD * unit
        return [QPointF(x, card.bottom() - _REACH * unit), QPointF(x, gap_y)]
    side = 1 if layout.slot(other).center().x() > card.center().x() else -1
    if COLUMNS.index(pile) + side not in range(len(COLUMNS)):
        side = -side
    gap_x = (card.center().x() + layout.slot(Pile(pile + side)).center().x()) / 2
    gap_x += track * _TRACKS_IN_GAP * unit
    y = _on_table(card.center().y() + track * _TRACKS_ON_CARD * unit, layout, track)
    x = card.center().x() + side * (card.width() / 2 - _REACH * unit)
    return [QPointF(x, y), QPointF(gap_x, y), QPointF(gap_x, gap_y)]


def _below_columns(position: Position, layout: Layout, move: Move, track: float) -> QPainterPath:
    unit = layout.unit
    left, right = sorted((move.source, move.target))
    cards = [layout.area(position, pile, 1) for pile in COLUMNS[left : right + 1]]
    in_the_way = [
        layout.area(position, pile) for pile in COLUMNS[left + 1 : right] if position[pile]
    ]
    start, end = (
        QPointF(card.center().x() + track * _TRACKS_ON_CARD * unit, card.bottom() + 5 * unit)
        for card in (layout.area(position, pile, 1) for pile in (move.source, move.target))
    )
    lowest = max(card.bottom() for card in cards) + 5 * unit
    floor = _on_table(layout.size.height(), layout, track)
    sag = (24 + 2 * len(cards) + (0.5 - track) * _TRACKS_BELOW) * unit
    depth = min(lowest + sag, floor)

    if depth > lowest + 14 * unit:
        for roundness in (0.25, 0.12, 0):
            arc = _arc(start, end, depth, roundness)
            if _passes_clear(arc, in_the_way, _CLEARANCE * unit):
                return arc
    # Beside a long column it goes straight down, across and up.
    if depth < lowest:
        depth = _between_ranks(cards, floor, track, unit)
    corners = [QPointF(start.x(), depth), QPointF(end.x(), depth)]
    if depth > start.y() + 4 * unit:
        corners.insert(0, start)
    if depth > end.y() + 24 * unit:
        corners.append(end)
    else:
        corners[-1].setX(end.x() - copysign(layout.card.width() / 4, end.x() - start.x()))
    return _rounded(corners, 34 * unit)


def _between_ranks(cards: list[QRectF], floor: float, track: float, unit: float) -> float:
    """Return where to cross *cards* that leave no room below: between a card's two ranks."""
    lowest = max(cards, key=QRectF.bottom)
    y = min(floor, lowest.center().y() + (14 - track * _TRACKS_BELOW) * unit)
    is_clear = not any(0 < card.bottom() + 4 * unit - y < 34 * unit for card in cards)
    return y if is_clear else floor


def _on_table(y: float, layout: Layout, track: float) -> float:
    """Return *y*, raised if an arrow there would run off the table."""
    return min(y, layout.size.height() - (_CLEARANCE + (0.5 + track) * 9) * layout.unit)


def _arc(start: QPointF, end: QPointF, depth: float, roundness: float) -> QPainterPath:
    """Return a curve that is lowest at *depth*. The less *roundness*, the steeper its ends."""
    span, middle = end.x() - start.x(), QPointF((start.x() + end.x()) / 2, depth)
    inset, flat = span * roundness / 2, QPointF(span * (0.42 - roundness), 0)
    path = QPainterPath(start)
    path.cubicTo(QPointF(start.x() + inset, (start.y() + 2 * depth) / 3), middle - flat, middle)
    path.cubicTo(middle + flat, QPointF(end.x() - inset, (end.y() + 2 * depth) / 3), end)
    return path


def _passes_clear(path: QPainterPath, areas: list[QRectF], margin: float) -> bool:
    widened = [area.adjusted(-margin, 0, margin, margin) for area in areas]
    points = (path.pointAtPercent(n / _ARC_SAMPLES) for n in range(_ARC_SAMPLES))
    return not any(area.contains(point) for point in points for area in widened)


def _rounded(corners: list[QPointF], radius: float) -> QPainterPath:
    """Return the line through *corners*, with each of them rounded."""
    path = QPainterPath(corners[0])
    for (before, corner), (_, after) in pairwise(pairwise(corners)):
        path.lineTo(_towards(corner, before, radius))
        path.quadTo(corner, _towards(corner, after, radius))
    path.lineTo(corners[-1])
    return path


def _towards(point: QPointF, other: QPointF, distance: float) -> QPointF:
    """Return the point at *distance* from *point*, and no more than halfway to *other*."""
    way = other - point
    length = hypot(way.x(), way.y())
    return point + way * min(0.5, distance / length) if length else point

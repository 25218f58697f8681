"""Where a panel can lie on the table without hiding a card or an arrow."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations_with_replacement

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainterPath

from freecell_qt.engine.position import CELLS, COLUMNS, FOUNDATIONS, PILES, Position
from freecell_qt.table.layout import LARGE_PRINT_INDEX, Layout

# These lengths are in the layout's units.
_MARGIN = 8
_FARTHEST = 360  # On a tall table, a panel farther below the cards than this would go unseen.


def find_room(
    position: Position,
    layout: Layout,
    size_within: Callable[[float], QSizeF],
    avoided: Sequence[QPainterPath] = (),
) -> QRectF:
    """Return the best place for a panel. *size_within* gives its size for a greatest width.

    The foot of the table is best, then the room below short columns, then the top row below its
    ranks. Only where nothing else is left does a panel hide part of a card or of an *avoided*
    shape, or make the columns close up.
    """
    layout, table = layout.around(QRectF()), QRectF(QPointF(), layout.size)
    cards = [layout.area(position, pile) for pile in PILES if position[pile]]
    empty_piles = [layout.slot(pile) for pile in PILES if not position[pile]]
    tightest = layout.around(table.translated(0, layout.slot(COLUMNS[0]).top() + 1))
    ranks, tightest_ranks = _ranks(position, layout), _ranks(position, tightest)

    def drawbacks(area: QRectF) -> tuple[float, ...]:
        return (
            not table.contains(area),
            sum(map(area.intersects, tightest_ranks)),
            sum(map(area.intersects, ranks)),
            sum(shape.intersects(area) for shape in avoided),
            sum(_surface(area.intersected(pile)) for pile in cards),
            any(map(area.intersects, empty_piles)),
            area.height(),
            abs(area.center().x() - table.center().x()),
        )

    lowest = max(layout.area(position, pile).bottom() for pile in COLUMNS)
    foot = min(table.bottom(), lowest + _FARTHEST * layout.unit)
    return min(_places(layout, foot, size_within), key=drawbacks)


def covers_a_rank(area: QRectF, position: Position, layout: Layout) -> bool:
    """Return whether a panel on *area* hides a rank, even when the columns have closed up."""
    return any(map(area.intersects, _ranks(position, layout.around(area))))


def _ranks(position: Position, layout: Layout) -> list[QRectF]:
    return [
        layout.index(place, len(position[place.pile]), LARGE_PRINT_INDEX)
        for place in layout.places(position).values()
    ]


def _surface(area: QRectF) -> float:
    return area.width() * area.height()


def _places(
    layout: Layout, foot: float, size_within: Callable[[float], QSizeF]
) -> Iterator[QRectF]:
    margin = _MARGIN * layout.unit
    slots = [layout.slot(pile) for pile in COLUMNS]
    # A span of columns reaches to the cards on either side of it, or to the edge of the table.
    lefts = [margin, *(slot.right() + margin for slot in slots[:-1])]
    rights = [*(slot.left() - margin for slot in slots[1:]), layout.size.width() - margin]

    def between(left: float, right: float) -> QRectF:
        size = size_within(right - left)
        x = max(left, min(layout.centre.x() - size.width() / 2, right - size.width()))
        return QRectF(QPointF(x, 0), size)

    for first, last in combinations_with_replacement(range(len(slots)), 2):
        area = between(lefts[first], rights[last])
        area.moveBottom(foot - margin)
        yield area

    cells_end, foundations_start = layout.slot(CELLS[-1]), layout.slot(FOUNDATIONS[0])
    for left, right in (
        (lefts[0], rights[-1]),
        (lefts[0], foundations_start.left() - margin),
        (cells_end.right() + margin, rights[-1]),
    ):
        area = between(left, right)
        # It ends level with the top row, or lower if it must, to leave that row's ranks in sight.
        area.moveTop(max(cells_end.bottom() - area.height(), cells_end.top()))
        yield area
        below_ranks = cells_end.top() + (LARGE_PRINT_INDEX.height() + 1) * layout.unit
        yield area.translated(0, max(0, below_ranks - area.top()))

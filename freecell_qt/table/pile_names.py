"""The names of the three kinds of pile, written on the table for a newcomer."""

from itertools import groupby, pairwise

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from freecell_qt.engine.position import COLUMNS, Pile, Position
from freecell_qt.table.animator import FLYING_Z
from freecell_qt.table.colours import IVORY, SHADE, faded
from freecell_qt.table.images import blank, smooth_painter
from freecell_qt.table.layout import Layout

translate = QCoreApplication.translate


def _name(pile: Pile) -> str:
    if pile.is_column:
        return translate("Piles", "Columns")
    return translate("Piles", "Free cells") if pile.is_cell else translate("Piles", "Home")


class PileName(QGraphicsPixmapItem):
    """A label for *piles*, which are all of one kind. It covers no card, or is hidden."""

    def __init__(
        self, scene: QGraphicsScene, piles: tuple[Pile, ...], position: Position, layout: Layout
    ) -> None:
        super().__init__()
        self.text = _name(piles[0])
        self.setZValue(FLYING_Z - 3)  # An arrow passes over it.
        scene.addItem(self)
        size = self._paint(layout)
        if piles[0].is_column:
            centre = _under_columns(position, layout, size)
        else:
            centre = _on_empty_places(piles, position, layout, size)
        self.setVisible(centre is not None)
        if centre is not None:
            self.setPos((centre - QPointF(size.width(), size.height()) / 2).toPoint())

    def _paint(self, layout: Layout) -> QSizeF:
        font = QFont()
        # It follows the text size, as long as it fits on the empty places of a row.
        wanted = max(QFontMetricsF(font).ascent(), 18 * layout.unit)
        pixels = round(min(wanted, 44 * layout.unit))
        font.setPixelSize(pixels)
        font.setBold(True)
        width = QFontMetricsF(font).horizontalAdvance(self.text) + 1.6 * pixels
        size = QSizeF(round(width), round(1.7 * pixels))
        image, area = blank(size, layout.ratio), QRectF(QPointF(), size)
        with smooth_painter(image) as painter:
            painter.setPen(faded(IVORY, 0.5))
            painter.setBrush(SHADE)
            radius = size.height() / 2
            painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)
            painter.setFont(font)
            painter.setPen(IVORY)
            painter.drawText(area, Qt.AlignmentFlag.AlignCenter, self.text)
        self.setPixmap(QPixmap.fromImage(image))
        return size


def _on_empty_places(
    piles: tuple[Pile, ...], position: Position, layout: Layout, size: QSizeF
) -> QPointF | None:
    """Return a place on the longest row of empty *piles*, above their suits, if a label fits."""
    rows = [
        list(row) for is_full, row in groupby(piles, lambda p: bool(position[p])) if not is_full
    ]
    if not rows:
        return None
    longest = max(rows, key=len)
    area = layout.slot(longest[0]).united(layout.slot(longest[-1]))
    head = QPointF(area.center().x(), area.top() + size.height() / 2)
    return head if area.width() >= size.width() else None


def _under_columns(position: Position, layout: Layout, size: QSizeF) -> QPointF | None:
    """Return the middle of the free cloth for a label, as near the middle columns as can be."""
    areas = [layout.area(position, pile) for pile in COLUMNS]
    gaps = [(left.right() + right.left()) / 2 for left, right in pairwise(areas)]
    for x in sorted(gaps, key=lambda x: abs(x - layout.centre.x())):
        reach = (size.width() + layout.card.width()) / 2
        top = max(area.bottom() for area in areas if abs(area.center().x() - x) < reach)
        top += 10 * layout.unit
        if top + size.height() <= layout.size.height():
            return QPointF(x, top + size.height() / 2)
    return None

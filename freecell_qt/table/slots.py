"""The empty cells, foundations and columns."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPen, QPixmap

from freecell_qt.engine.position import SUIT_OF_FOUNDATION, Pile
from freecell_qt.table.colours import Colours, faded
from freecell_qt.table.images import blank, smooth_painter, tinted
from freecell_qt.table.strokes import outline


def slot_picture(pile: Pile, size: QSizeF, unit: float, ratio: float, colours: Colours) -> QPixmap:
    """A cell is a hollow, a foundation a gilt frame with its suit, a column a faint mat."""
    image, area = blank(size, ratio), QRectF(QPointF(), size)
    line = max(1 / ratio, unit)
    with smooth_painter(image) as painter:
        if pile.is_foundation:
            painter.setBrush(faded(colours.ink, 0.05))
            painter.setPen(QPen(faded(colours.emblem, 0.85), line))
        else:
            painter.setBrush(QColor(0, 0, 0, 52 if pile.is_cell else 20))
            painter.setPen(QPen(faded(colours.ink, 0.32 if pile.is_cell else 0.22), line))
        painter.drawPath(outline(area, unit, -1))
        if pile.is_foundation:
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(faded(colours.emblem, 0.35), line))
            painter.drawPath(outline(area, unit, -5))
            painter.drawEllipse(area.center(), 32 * unit, 32 * unit)
            name = f"cards/suit-{SUIT_OF_FOUNDATION[pile].letter}.svg"
            pip = tinted(name, QSizeF(40, 40) * unit, ratio, colours.emblem)
            painter.drawImage(area.center() - QPointF(20, 20) * unit, pip)
    return QPixmap.fromImage(image)

"""What is drawn around the cards: the lit pile, the lifted shadow, the cursor, rings and keys."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPen, QPixmap
from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsPixmapItem, QGraphicsScene

from freecell_qt.engine.position import Pile
from freecell_qt.table.animator import CARRIED_Z, FLYING_Z
from freecell_qt.table.colours import GOLD, SHADE, faded
from freecell_qt.table.images import blank, paint_shadow, smooth_painter
from freecell_qt.table.layout import Layout
from freecell_qt.table.strokes import EdgedLine, outline

_SHADOW_BLUR = 16


class Glow(QGraphicsPathItem):
    """A rim of light from under the cards."""

    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__()
        self.setZValue(-1)
        scene.addItem(self)
        self._line = EdgedLine(self)
        self.hide()

    def surround(self, area: QRectF, unit: float, colour: QColor = GOLD) -> None:
        self.setPath(outline(area, unit, 3))
        self.setPen(QPen(faded(colour, 0.25), 9 * unit))
        self.setBrush(faded(colour, 0.14))
        self._line.trace(outline(area, unit, 2), colour, 3, unit)
        self.show()


class Cursor(EdgedLine):
    """The ring around the cards that the keys are on."""

    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__()
        self.setZValue(FLYING_Z - 2)
        scene.addItem(self)

    def surround(self, area: QRectF, unit: float) -> None:
        self.trace(outline(area, unit, 3), QColor("#7FD8FF"), 3.6, unit)


class EmptyTarget(EdgedLine):
    """A line within an empty pile that would take the picked cards."""

    def __init__(self, scene: QGraphicsScene, slot: QRectF, unit: float, colour: QColor) -> None:
        super().__init__()
        self.setZValue(-1.5)
        scene.addItem(self)
        self.trace(outline(slot, unit, -2), colour, 2, unit)


@lru_cache(maxsize=2)  # Nearly every drag is of one card or two.
def _shadow(width: float, height: float, unit: float, ratio: float) -> QImage:
    margin = _SHADOW_BLUR * unit
    image = blank(QSizeF(width + 2 * margin, height + 2 * margin), ratio)
    with smooth_painter(image) as painter:
        paint_shadow(painter, QRectF(margin, margin, width, height), unit, _SHADOW_BLUR, 0.42)
    return image


class LiftShadow(QGraphicsPixmapItem):
    """The deeper shadow of carried cards. Its position is that of the first of them."""

    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__()
        self.setZValue(CARRIED_Z - 1)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        scene.addItem(self)
        self.hide()

    def cast(self, size: QSizeF, layout: Layout) -> None:
        margin = _SHADOW_BLUR * layout.unit
        image = _shadow(size.width(), size.height(), layout.unit, layout.ratio)
        self.setPixmap(QPixmap.fromImage(image))
        self.setOffset(2 * layout.unit - margin, 8 * layout.unit - margin)
        self.show()


class Ring(EdgedLine):
    """A thin line around cards or around a rank. It is narrow, so as not to touch another rank."""

    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__()
        self.setZValue(FLYING_Z - 3)
        scene.addItem(self)

    def surround(self, area: QRectF, unit: float, colour: QColor) -> None:
        self.trace(outline(area.adjusted(-unit, 0, unit, unit), unit), colour, 2.8, unit)


class KeyCap(QGraphicsPixmapItem):
    """The key of a pile, on the edge of the pile and clear of its rank."""

    def __init__(self, scene: QGraphicsScene, pile: Pile) -> None:
        super().__init__()
        self.pile = pile
        self._placed_for: Layout | None = None
        self.setZValue(FLYING_Z - 1)
        scene.addItem(self)
        self.hide()

    def place(self, layout: Layout) -> None:
        if layout is self._placed_for:
            return
        self._placed_for = layout
        side = round(max(16, 22 * layout.unit))
        image = blank(QSizeF(side, side), layout.ratio)
        area = QRectF(0.5, 0.5, side - 1, side - 1)
        font = QFont()
        font.setBold(True)
        font.setPixelSize(round(side * 0.66))
        with smooth_painter(image) as painter:
            painter.setPen(QColor("#B9C0C8"))
            painter.setBrush(SHADE)
            painter.drawRoundedRect(area, side / 4, side / 4)
            painter.setFont(font)
            painter.setPen(QColor("white"))
            painter.drawText(area, Qt.AlignmentFlag.AlignCenter, self.pile.letter.upper())
        self.setPixmap(QPixmap.fromImage(image))
        slot, unit = layout.slot(self.pile), layout.unit
        # In large print the rank and suit are nearly as wide as the card, so the cap overhangs.
        corner = QPointF(slot.right() - side + 9 * unit, max(0, slot.top() - side / 2))
        self.setPos(corner.toPoint())

"""What is drawn around the cards: the lit pile, the lifted shadow, the cursor, keys and arrows."""

from math import atan2, cos, hypot, sin

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QPainterPath, QPainterPathStroker, QPen, QPixmap, QPolygonF
from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsPixmapItem, QGraphicsScene

from freecell_qt.engine.position import Move, Pile, Position
from freecell_qt.table.animator import CARRIED_Z, FLYING_Z
from freecell_qt.table.card_item import outline
from freecell_qt.table.colours import GOLD, faded
from freecell_qt.table.layout import Layout
from freecell_qt.table.shadows import blank, paint_shadow, smooth_painter

_DARK = QColor("#14181E")
_SHADOW_BLUR = 16


class Glow(QGraphicsPathItem):
    """A rim of light from under the cards."""

    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__()
        self.setZValue(-1)
        scene.addItem(self)
        self._core = QGraphicsPathItem(self)
        self.hide()

    def surround(self, area: QRectF, unit: float, colour: QColor = GOLD) -> None:
        self.setPath(outline(area, unit, 3))
        self.setPen(QPen(faded(colour, 0.25), 8 * unit))
        self.setBrush(faded(colour, 0.14))
        self._core.setPath(outline(area, unit, 2))
        self._core.setPen(QPen(colour, 3 * unit))
        self.show()


class Cursor(QGraphicsPathItem):
    """A bright ring with a dark edge, which shows on any card and any cloth."""

    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__()
        self.setZValue(FLYING_Z - 2)
        scene.addItem(self)
        self.hide()

    def surround(self, area: QRectF, unit: float) -> None:
        stroker = QPainterPathStroker()
        stroker.setWidth(max(3, 4.5 * unit))
        self.setPath(stroker.createStroke(outline(area, unit, 3)))
        self.setPen(QPen(_DARK, max(1, unit)))
        self.setBrush(QColor("#7FD8FF"))
        self.show()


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
        image = blank(size + QSizeF(2, 2) * margin, layout.ratio)
        with smooth_painter(image) as painter:
            area = QRectF(QPointF(margin, margin), size)
            paint_shadow(painter, area, layout.unit, _SHADOW_BLUR, 0.42)
        self.setPixmap(QPixmap.fromImage(image))
        self.setOffset(2 * layout.unit - margin, 8 * layout.unit - margin)
        self.show()


class Arrow(QGraphicsPathItem):
    """Shows a move without playing it."""

    def __init__(self, scene: QGraphicsScene, colour: QColor) -> None:
        super().__init__()
        self.move: Move | None = None
        self._colour = colour
        self._ends = (Cursor(scene), Glow(scene))
        self.setZValue(CARRIED_Z - 2)
        self.setOpacity(0.86)  # A rank that it crosses must still read.
        scene.addItem(self)

    def draw(self, position: Position, layout: Layout) -> None:
        move, colour, unit = self.move, self._colour, layout.unit
        if move is None:
            for item in (self, *self._ends):
                item.hide()
            return
        source = layout.area(position, move.source, move.size)
        target = layout.area(position, move.target, 1)
        ring, glow = self._ends
        ring.surround(source, unit)
        ring.setBrush(colour)
        glow.surround(target, unit, colour)

        start, end = source.center(), target.center()
        way = end - start
        # It bows upwards, like a card's flight; a steep one to the right, away from the ranks.
        side = QPointF(way.y(), -way.x()) * 0.2
        if (side.x() if abs(way.y()) > 2 * abs(way.x()) else -side.y()) < 0:
            side = -side
        bend = (start + end) / 2 + side
        angle = atan2(end.y() - bend.y(), end.x() - bend.x())
        along, across = QPointF(cos(angle), sin(angle)), QPointF(-sin(angle), cos(angle))
        neck = end - along * min(26 * unit, hypot(way.x(), way.y()) / 3)

        shaft = QPainterPath(start)
        shaft.quadTo(bend, neck)
        stroker = QPainterPathStroker()
        stroker.setWidth(6 * unit)
        stroker.setCapStyle(Qt.PenCapStyle.RoundCap)
        head = QPainterPath()
        head.addPolygon(QPolygonF([end, neck + across * 15 * unit, neck - across * 15 * unit, end]))
        self.setPath(stroker.createStroke(shaft).united(head))
        pen = QPen(_DARK, 1.5 * unit)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        self.setPen(pen)
        self.setBrush(colour)
        self.show()


class KeyCap(QGraphicsPixmapItem):
    """The key of a pile, on its top right corner, away from the rank."""

    def __init__(self, scene: QGraphicsScene, pile: Pile) -> None:
        super().__init__()
        self.pile = pile
        self.setZValue(FLYING_Z - 1)
        scene.addItem(self)
        self.hide()

    def place(self, layout: Layout) -> None:
        side = round(max(16, 22 * layout.unit))
        image = blank(QSizeF(side, side), layout.ratio)
        area = QRectF(0.5, 0.5, side - 1, side - 1)
        font = QFont()
        font.setBold(True)
        font.setPixelSize(round(side * 0.66))
        with smooth_painter(image) as painter:
            painter.setPen(QColor("#B9C0C8"))
            painter.setBrush(_DARK)
            painter.drawRoundedRect(area, side / 4, side / 4)
            painter.setFont(font)
            painter.setPen(QColor("white"))
            painter.drawText(area, Qt.AlignmentFlag.AlignCenter, self.pile.letter.upper())
        self.setPixmap(QPixmap.fromImage(image))
        corner = layout.slot(self.pile).topRight() + QPointF(
            3 * layout.unit - side, -6 * layout.unit
        )
        self.setPos(corner.toPoint())

"""The arrow that shows a move without playing it."""

from math import hypot

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPainterPathStroker, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsScene

from freecell_qt.engine.position import Move, Position
from freecell_qt.table.animator import FLYING_Z
from freecell_qt.table.colours import SHADE
from freecell_qt.table.layout import Layout
from freecell_qt.table.marks import Glow, Ring
from freecell_qt.table.routes import route
from freecell_qt.table.strokes import EdgedLine, edge_width

_HEAD = (19, 9)  # Its length and half its width, in the layout's units.


class Arrow(EdgedLine):
    """A ring around the cards that move, a line to their target, and a glow if that is free."""

    def __init__(self, scene: QGraphicsScene, colour: QColor, *, dashed: bool = False) -> None:
        super().__init__()
        self.move: Move | None = None
        self.outline = QPainterPath()  # What a panel should leave in sight.
        self._colour = colour
        self._is_dashed = dashed
        self._head = QGraphicsPathItem(self)
        self._ring, self._glow = Ring(scene), Glow(scene)
        self.setZValue(FLYING_Z - 2)
        scene.addItem(self)

    def draw(self, position: Position, layout: Layout, track: float = 0) -> None:
        """Draw `move`, or nothing if it is None. *track* keeps it apart from a second arrow."""
        move, colour, unit = self.move, self._colour, layout.unit
        for item in (self, self._ring, self._glow):
            item.setVisible(move is not None)
        if move is None:
            return
        # Of two rings around one card, this one is wider, and both leave the rank above it clear.
        wider = 4 * unit if track < 0 else 0
        source = layout.area(position, move.source, move.size).adjusted(-wider, 0, wider, wider)
        self._ring.surround(source, unit, colour)
        self._glow.surround(layout.area(position, move.target, 1), unit, colour)
        # A glow around the card that takes the move would look like a second source.
        self._glow.setVisible(not (move.target.is_column and position[move.target]))

        way = route(position, layout, move, track)
        stroker = QPainterPathStroker()
        stroker.setWidth(2 * _HEAD[1] * unit)
        self.outline = stroker.createStroke(way)
        length = way.length()
        neck = way.percentAtLength(length - min(_HEAD[0] * unit, length / 2))
        shaft = way.trimmed(0, 1 - min(_HEAD[0] * unit / length, 0.5))
        self.trace(shaft, colour, 4, unit, dashed=self._is_dashed)
        self._draw_head(way.pointAtPercent(neck), way.pointAtPercent(1), unit)

    def _draw_head(self, neck: QPointF, tip: QPointF, unit: float) -> None:
        along = tip - neck
        across = QPointF(-along.y(), along.x()) * (_HEAD[1] * unit / hypot(along.x(), along.y()))
        head = QPainterPath()
        head.addPolygon(QPolygonF([tip, neck + across, neck - across, tip]))
        edge = QPen(SHADE, edge_width(unit))
        edge.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        self._head.setPath(head)
        self._head.setPen(edge)
        self._head.setBrush(self._colour)

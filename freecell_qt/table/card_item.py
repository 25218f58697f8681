"""One card in the scene."""

from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPen, QTransform
from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsPixmapItem

from freecell_qt.engine.cards import Card
from freecell_qt.table.colours import GOLD, faded
from freecell_qt.table.layout import CORNER, Layout
from freecell_qt.table.pictures import Pictures

_NEEDED = QColor("#2FA8E0")
_BIG_CARD_PIXELS = 260  # Stretching a taller card smoothly would make a resize lag.


class Tint(Enum):
    DIMMED = auto()
    NEEDED = auto()
    PICKED = auto()


def outline(area: QRectF, unit: float, spread: float = 0) -> QPainterPath:
    """Return the rounded outline of cards that cover *area*, *spread* units outside it."""
    path, margin, radius = QPainterPath(), spread * unit, (CORNER + spread) * unit
    path.addRoundedRect(area.adjusted(-margin, -margin, margin, margin), radius, radius)
    return path


class CardItem(QGraphicsPixmapItem):
    """Its position is the card's top left corner. No override here: painting stays in C++."""

    def __init__(self, card: Card, pictures: Pictures) -> None:
        super().__init__()
        self.card = card
        self.tint: Tint | None = None
        self._pictures = pictures
        self._is_face_up = True
        self._stretch = 1.0
        self._veil = QGraphicsPathItem(self)
        self._veil.hide()
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)

    def dress(self, layout: Layout) -> None:
        """Show the latest picture at the size of *layout*, stretched if it is an older one."""
        self._layout = layout
        picture = self._pictures.of[self.card if self._is_face_up else None]
        self._area = QRectF(QPointF(), picture.card)
        self.setPixmap(picture.pixmap)
        self.setOffset(-picture.margin, -picture.margin)
        self.setTransformOriginPoint(self._area.center())
        self._stretch = layout.card.height() / picture.card.height()
        across = layout.card.width() / picture.card.width()
        self.setTransform(QTransform.fromScale(across, self._stretch))
        self.pose(self.rotation(), self.scale())
        self._paint_veil()

    def turn(self, *, face_up: bool) -> None:
        if face_up != self._is_face_up:
            self._is_face_up = face_up
            self.dress(self._layout)

    def pose(self, angle: float = 0, scale: float = 1) -> None:
        self.setRotation(angle)
        self.setScale(scale)
        # A plain copy of the pixels is both the fastest and the sharpest.
        is_big = self._layout.card.height() * self._layout.ratio > _BIG_CARD_PIXELS
        is_plain = (angle, scale) == (0, 1) and (self._stretch == 1 or is_big)
        modes = Qt.TransformationMode
        self.setTransformationMode(
            modes.FastTransformation if is_plain else modes.SmoothTransformation
        )

    def set_tint(self, tint: Tint | None) -> None:
        if tint is not self.tint:
            self.tint = tint
            self._paint_veil()

    def _paint_veil(self) -> None:
        self._veil.setVisible(self.tint is not None and self._is_face_up)
        unit = self._layout.unit / self._stretch
        if self.tint is Tint.DIMMED:
            self._veil.setPath(outline(self._area, unit))
            self._veil.setPen(Qt.PenStyle.NoPen)
            self._veil.setBrush(QColor(20, 26, 32, 78))
        elif self.tint:
            colour = GOLD if self.tint is Tint.PICKED else _NEEDED
            self._veil.setPath(outline(self._area, unit, -0.5))
            self._veil.setPen(QPen(colour, (4 if self.tint is Tint.PICKED else 2.5) * unit))
            self._veil.setBrush(faded(colour, 0.18))

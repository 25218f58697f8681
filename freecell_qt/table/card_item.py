"""One card in the scene."""

from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsPixmapItem

from freecell_qt.engine.cards import Card
from freecell_qt.table.colours import GOLD, WHITE, mixed
from freecell_qt.table.layout import CORNER, Layout
from freecell_qt.table.pictures import Pictures
from freecell_qt.table.strokes import EdgedLine, outline

TARGET = QColor("#6FE8A8")
_SOUGHT = QColor("#5CC8FF")
_SHADE = QColor(0, 0, 0, 62)  # Over a card outside the spotlight.
_DIMMED_PAPER = QColor("#C2C9D0")
_BIG_CARD_PIXELS = 260  # Stretching a taller card smoothly would make a resize lag.


class Tint(Enum):
    DIMMED = auto()
    NEEDED = auto()
    PICKED = auto()
    TARGET = auto()  # The picked cards can go onto this one.
    WOULD_FIT = auto()  # They could, if it were free.


_OUTLINES = {Tint.NEEDED: _SOUGHT, Tint.PICKED: GOLD, Tint.TARGET: TARGET, Tint.WOULD_FIT: _SOUGHT}


class CardItem(QGraphicsPixmapItem):
    """Its position is the card's top left corner. It overrides nothing, so Qt paints it fast."""

    def __init__(self, card: Card, pictures: Pictures) -> None:
        super().__init__()
        self.card = card
        self.tint: Tint | None = None
        self.is_shaded = False
        self._strip = 0.0
        self._pictures = pictures
        self._is_face_up = True
        self._stretch = 1.0
        self._marks: tuple[QGraphicsPathItem, EdgedLine] | None = None  # Made when first needed.
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)

    def dress(self, layout: Layout) -> None:
        """Show the latest picture at the size of *layout*, stretched if it is an older one."""
        self._layout = layout
        picture = self._picture = self._pictures.of[self.card if self._is_face_up else None]
        self._area = QRectF(QPointF(), picture.card)
        self.setOffset(-picture.margin, -picture.margin)
        self.setTransformOriginPoint(self._area.center())
        self._stretch = layout.card.height() / picture.card.height()
        across = layout.card.width() / picture.card.width()
        self.setTransform(QTransform.fromScale(across, self._stretch))
        self.pose(self.rotation(), self.scale())
        self._show_tint()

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

    def set_tint(self, tint: Tint | None, strip: float, *, shaded: bool) -> None:
        """*strip* is the height that shows of a covered card, and 0 for any other."""
        strip = strip if tint in _OUTLINES else 0
        if (tint, strip, shaded) != (self.tint, self._strip, self.is_shaded):
            self.tint, self._strip, self.is_shaded = tint, strip, shaded
            self._show_tint()

    def _show_tint(self) -> None:
        tint = self.tint if self._is_face_up else None
        unit = self._layout.unit / self._stretch
        colour = _OUTLINES.get(tint) if tint else None
        if colour:
            self.setPixmap(self._on_paper(mixed(WHITE, colour, 0.25), unit))
        elif tint is Tint.DIMMED and not self.is_shaded:
            self.setPixmap(self._on_paper(_DIMMED_PAPER, unit))
        else:
            self.setPixmap(self._picture.pixmap)
        for mark in self._marks or ():
            mark.hide()
        if not colour and not self.is_shaded:
            return
        veil, line = self._marks = self._marks or (QGraphicsPathItem(self), EdgedLine(self))
        if colour:
            area = QRectF(self._area)
            if self._strip:  # Around the whole card, the line would seem to mark those on it too.
                area.setHeight(self._strip / self._stretch + CORNER * unit)
            line.trace(outline(area, unit, 0.5), colour, 3.6, unit, dashed=tint is Tint.WOULD_FIT)
        else:
            veil.setPath(outline(self._area, unit))
            veil.setPen(QPen(Qt.PenStyle.NoPen))
            veil.setBrush(_SHADE)
            veil.show()

    def _on_paper(self, paper: QColor, unit: float) -> QPixmap:
        """Tint the paper and leave the ink alone. A veil over both would weaken the rank."""
        tinted = self._picture.pixmap.copy()
        with QPainter(tinted) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Darken)
            painter.translate(self._picture.margin, self._picture.margin)
            painter.fillPath(outline(self._area, unit, -0.5), paper)
        return tinted

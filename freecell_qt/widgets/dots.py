"""A row of dots that shows how far the player has come. Each state has a shape of its own."""

from collections.abc import Sequence
from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from freecell_qt.support.guard import guarded
from freecell_qt.widgets.look import em, look

_PITCH = 1.4  # From one dot to the next, in dots.


class Dot(Enum):
    DONE = auto()
    MISSED = auto()
    NOW = auto()
    AHEAD = auto()


# The strokes on a dot, as shares of its side.
_MARKS: dict[Dot, list[tuple[tuple[float, float], ...]]] = {
    Dot.DONE: [((0.28, 0.52), (0.44, 0.68), (0.72, 0.34))],
    Dot.MISSED: [((0.33, 0.33), (0.67, 0.67)), ((0.67, 0.33), (0.33, 0.67))],
}


def paint_dot(painter: QPainter, area: QRectF, dot: Dot) -> None:
    side = area.width()
    fill = {Dot.DONE: look().good, Dot.MISSED: look().bad, Dot.NOW: look().accent}.get(dot)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(fill or Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(fill or look().quiet, 1.5))
    painter.drawEllipse(area.adjusted(1, 1, -1, -1))
    painter.setPen(QPen(look().window, max(1.5, side / 11), c=Qt.PenCapStyle.RoundCap))
    for stroke in _MARKS.get(dot, ()):
        painter.drawPolyline([area.topLeft() + QPointF(*point) * side for point in stroke])


class Dots(QWidget):
    def __init__(self, side: float = 1) -> None:
        """Each dot is *side* times as large as the text."""
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._side = side
        self.dots: tuple[Dot, ...] = ()

    def show_dots(self, dots: Sequence[Dot], words: str) -> None:
        """Show *dots*, which a screen reader and the tool tip give as *words*."""
        self.dots = tuple(dots)
        self.setAccessibleName(words)
        self.setToolTip(words)
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        side = em(self._side)
        return QSize(side + round(side * _PITCH) * max(0, len(self.dots) - 1), side)

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        side = em(self._side)
        with QPainter(self) as painter:
            for index, dot in enumerate(self.dots):
                paint_dot(painter, QRectF(index * round(side * _PITCH), 0, side, side), dot)

"""The line that every mark is drawn with: bright with a dark edge, to show on any card or cloth."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem

from freecell_qt.table.colours import SHADE
from freecell_qt.table.layout import CORNER

_DASHES = (1.4, 2.2)  # A dash and a gap, in widths of the line.


def outline(area: QRectF, unit: float, spread: float = 0) -> QPainterPath:
    """Return the rounded outline of cards that cover *area*, *spread* units outside it."""
    path, margin, radius = QPainterPath(), spread * unit, (CORNER + spread) * unit
    path.addRoundedRect(area.adjusted(-margin, -margin, margin, margin), radius, radius)
    return path


def edge_width(unit: float) -> float:
    return max(1.2, 1.3 * unit)


class EdgedLine(QGraphicsPathItem):
    """The item itself is the dark edge, and its first child the bright line."""

    def __init__(self, parent: QGraphicsItem | None = None) -> None:
        super().__init__(parent)
        self._core = QGraphicsPathItem(self)
        self.hide()

    def trace(
        self, path: QPainterPath, colour: QColor, width: float, unit: float, *, dashed: bool = False
    ) -> None:
        """Show *path* with a line of *width* units."""
        core = max(2, width * unit)
        for item, ink, wide in (
            (self, SHADE, core + 2 * edge_width(unit)),
            (self._core, colour, core),
        ):
            pen = QPen(ink, wide, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
            if dashed:
                # Qt measures dashes in widths of the pen, and the edge's must match the line's.
                pen.setDashPattern([length * core / wide for length in _DASHES])
            item.setPath(path)
            item.setPen(pen)
        self.show()

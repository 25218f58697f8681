"""Moves played plus moves still needed, over a game. Perfect play would draw a level line."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from freecell_qt.coach.review import Fault, Review
from freecell_qt.model.replay import Replay
from freecell_qt.support.guard import guarded
from freecell_qt.table.colours import ALARM, GOLD, IVORY, faded

_SNAP = 12  # A click this near a fault means the fault.
_LEAST_SPAN = 10
Align = Qt.AlignmentFlag


class ReviewChart(QWidget):
    def __init__(self, replay: Replay) -> None:
        super().__init__()
        self._replay = replay
        self.setAccessibleName(self.tr("Moves played plus moves still needed"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def x_of(self, index: float) -> float:
        plot = self._plot()
        return plot.left() + plot.width() * index / max(1, self._replay.last)

    @guarded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        x, review = event.position().x(), self._replay.review
        near = [i for i in review.faults if abs(self.x_of(i + 0.5) - x) <= _SNAP] if review else []
        nearest = min(near, key=lambda index: abs(self.x_of(index + 0.5) - x), default=None)
        self._replay.seek(self._index_at(x) if nearest is None else nearest)

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        plot = self._plot()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(plot.adjusted(-6, -6, 6, 6), faded(IVORY, 0.05))
            painter.setPen(faded(IVORY, 0.6))
            painter.drawText(
                plot.adjusted(0, -4, 0, 0), Align.AlignLeft | Align.AlignTop, self.accessibleName()
            )
            if self._replay.review:
                self._paint_review(painter, self._replay.review)
            x = self.x_of(self._replay.index)
            painter.setPen(QPen(IVORY, 1))
            painter.drawLine(QLineF(x, plot.top() - 6, x, plot.bottom() + 6))

    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(40, 7, -8, -7)

    def _index_at(self, x: float) -> int:
        plot = self._plot()
        return round((x - plot.left()) / plot.width() * self._replay.last)

    def _paint_review(self, painter: QPainter, review: Review) -> None:
        plot = self._plot()
        totals = {i: g.total for i, g in enumerate(review.grades) if g and g.total is not None}
        low = min(totals.values(), default=0)
        span = max(_LEAST_SPAN, max(totals.values(), default=0) - low)
        points = {
            index: QPointF(self.x_of(index), plot.bottom() - plot.height() * (total - low) / span)
            for index, total in totals.items()
        }
        if totals:
            axis = QRectF(0, plot.top() - 7, plot.left() - 11, plot.height() + 14)
            painter.drawText(axis, Align.AlignRight | Align.AlignTop, str(low + span))
            painter.drawText(axis, Align.AlignRight | Align.AlignBottom, str(low))

        for is_lost, first, last in review.stretches():
            if is_lost:
                left, right = (
                    self.x_of(max(0, first - 0.5)),
                    self.x_of(min(last + 0.5, self._replay.last)),
                )
                painter.fillRect(
                    QRectF(left, plot.top() - 6, right - left, plot.height() + 12),
                    faded(ALARM, 0.22),
                )
            else:
                painter.setPen(QPen(faded(IVORY, 0.85), 1.8))
                painter.drawPolyline(QPolygonF([points[i] for i in range(first, last + 1)]))

        for index, fault in review.faults.items():
            colour = ALARM if fault is Fault.LOSING else GOLD
            end = points.get(index + 1, QPointF(self.x_of(index + 1), points[index].y()))
            painter.setPen(QPen(colour, 3))
            painter.drawLine(points[index], end)
            painter.setBrush(colour)
            radius = 4.5 if fault is Fault.LOSING else 3
            painter.drawEllipse((points[index] + end) / 2, radius, radius)

"""The moves played plus the moves still needed, along a game. Perfect play draws a level line."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, QSignalBlocker, Qt
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QSlider, QToolTip

from freecell_qt.panels.study.contents import ChartPoint
from freecell_qt.support.guard import guarded
from freecell_qt.table.colours import faded
from freecell_qt.table.images import blank, smooth_painter
from freecell_qt.widgets.look import look

Align = Qt.AlignmentFlag
_SNAP = 7  # A click within so many pixels of a fault means that fault.
_LEAST_SPAN = 6  # One wasted move should not look like a cliff.


class Chart(QSlider):
    """It is also the slider: its value is the number of steps played."""

    def __init__(self, words_of: Callable[[int], str]) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setAccessibleName(self.tr("Position in the game"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMouseTracking(True)
        self._words_of = words_of
        self._points: Sequence[ChartPoint] = [ChartPoint(0)]
        self._span: tuple[int, int] | None = None
        self._picture: tuple[object, QImage] | None = None  # With what it was drawn for.

    def show_points(
        self, points: Sequence[ChartPoint], current: int, span: tuple[int, int] | None
    ) -> None:
        """The *points* run from the start to the end, and may leave out some. *span* is lit."""
        self._points, self._span = points, span
        with QSignalBlocker(self):
            self.setMaximum(points[-1].depth)
            self.setValue(current)
        self.update()

    def x_of(self, depth: float, plot: QRectF | None = None) -> float:
        plot = plot or self._plot()
        return plot.left() + plot.width() * depth / max(1, self.maximum())

    @guarded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.sliderMoved.emit(self._depth_at(event.position().x()))

    @guarded
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        depth = self._depth_at(event.position().x())
        if event.buttons():
            self.sliderMoved.emit(depth)
        else:
            QToolTip.showText(event.globalPosition().toPoint(), self._words_of(depth), self)

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        plot = self._plot()
        # Only the cursor moves from step to step, and dotted lines are slow to draw.
        drawn_for = self._points, plot, self.devicePixelRatioF(), self.font(), look()
        if self._picture is None or self._picture[0] != drawn_for:
            self._picture = drawn_for, self._draw(plot)
        with QPainter(self) as painter:
            if self._span:
                left, right = map(self.x_of, self._span)
                band = QRectF(left, plot.top() - 5, right - left, plot.height() + 9)
                painter.fillRect(band, faded(look().gold, 0.25 if look().is_dark else 0.5))
            painter.drawImage(0, 0, self._picture[1])
            x = self.x_of(self.value())
            painter.setPen(QPen(look().accent, 3) if self.hasFocus() else QPen(look().text, 2))
            painter.drawLine(QLineF(x, plot.top() - 5, x, plot.bottom() + 4))

    def _draw(self, plot: QRectF) -> QImage:
        image = blank(self.size().toSizeF(), self.devicePixelRatioF())
        with smooth_painter(image) as painter:
            painter.setFont(self.font())
            self._paint_step_numbers(painter, plot)
            totals = [point.total for point in self._points if point.total is not None]
            if totals:
                self._paint_figures(painter, plot, min(totals), max(totals))
            else:
                painter.setPen(QPen(look().line, 3))
                y = plot.center().y()
                painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
        return image

    def _plot(self) -> QRectF:
        metrics = self.fontMetrics()
        names = self._par_label(100), self._most_label(100), self.tr("step")
        left = max(map(metrics.horizontalAdvance, names)) + 10
        plot = QRectF(self.rect()).adjusted(
            left, metrics.height() / 2, -10, -1.3 * metrics.height()
        )
        plot.setWidth(max(1, plot.width()))  # The chart itself may be narrower than its label.
        return plot

    def _par_label(self, par: int) -> str:
        return self.tr("par {count}").format(count=par)

    def _most_label(self, moves: int) -> str:
        return self.tr("%n move(s)", "", moves)

    def _depth_at(self, x: float) -> int:
        plot = self._plot()
        exact = (x - plot.left()) / plot.width() * self.maximum()
        depth = max(0, min(round(exact), self.maximum()))
        faults = (point.depth for point in self._points if point.fault)
        near = [other for other in faults if abs(self.x_of(other, plot) - x) <= _SNAP]
        return min(near, key=lambda other: abs(other - exact), default=depth)

    def _paint_step_numbers(self, painter: QPainter, plot: QRectF) -> None:
        """Each number stands under the position from which that step was played."""
        room = plot.width() / (self.fontMetrics().horizontalAdvance(str(self.maximum())) + 34)
        every = next(n for n in (1, 5, 10, 20, 50, 200, 1000, 10**5) if self.maximum() / n <= room)
        painter.setPen(look().quiet)
        name = QRectF(0, plot.bottom(), plot.left() - 9, self.height() - plot.bottom())
        painter.drawText(name, Align.AlignRight | Align.AlignBottom, self.tr("step"))
        for number in range(every, self.maximum() + 1, every):
            area = QRectF(
                self.x_of(number - 1) - 30, plot.bottom(), 60, self.height() - plot.bottom()
            )
            painter.drawText(area, Align.AlignHCenter | Align.AlignBottom, str(number))

    def _paint_figures(self, painter: QPainter, plot: QRectF, par: int, most: int) -> None:
        def y_of(total: int) -> float:
            return plot.bottom() - plot.height() * (total - par) / max(_LEAST_SPAN, most - par)

        def label(text: str, total: int, colour: QColor) -> None:
            painter.setPen(colour)
            area = QRectF(0, y_of(total) - 20, plot.left() - 9, 40)
            painter.drawText(area, Align.AlignRight | Align.AlignVCenter, text)

        label(self._par_label(par), par, look().accent)
        # In a lost game the line ends at a win that never came, which is no count of its moves.
        is_lost = self._points[-1].is_lost
        if not is_lost and y_of(par) - y_of(most) > 0.8 * self.fontMetrics().height():
            label(self._most_label(most), most, look().quiet)
        painter.setPen(QPen(faded(look().accent, 0.6), 1, Qt.PenStyle.DashLine))
        painter.drawLine(QLineF(plot.bottomLeft(), plot.bottomRight()))

        lines: dict[bool, list[QLineF]] = {True: [], False: []}
        faults = []
        for point, following in pairwise(self._points):
            left, right = self.x_of(point.depth, plot), self.x_of(following.depth, plot)
            if following.is_lost:
                painter.fillRect(
                    QRectF(left, plot.top(), right - left, plot.height()), faded(look().bad, 0.2)
                )
            if point.total is None:
                continue
            corner = QPointF(left, y_of(following.total or point.total))
            is_proven = point.is_proven and following.is_proven
            if following.total is not None:
                lines[is_proven].append(QLineF(QPointF(left, y_of(point.total)), corner))
                lines[is_proven].append(QLineF(corner, QPointF(right, corner.y())))
            if point.fault:
                faults.append((corner, getattr(look(), point.fault), is_proven))
        for is_proven, style in ((True, Qt.PenStyle.SolidLine), (False, Qt.PenStyle.DotLine)):
            painter.setPen(QPen(look().text, 1.8, style))
            painter.drawLines(lines[is_proven])
        for corner, colour, is_proven in faults:
            painter.setPen(QPen(colour, 1.5))
            painter.setBrush(colour if is_proven else Qt.BrushStyle.NoBrush)
            painter.drawEllipse(corner, 3, 3)

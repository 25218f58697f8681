"""What the charts share: a labelled scale, and a value on hover."""

import itertools
from collections.abc import Callable

from PySide6.QtCore import QLineF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from freecell_qt.support.guard import guarded
from freecell_qt.table.colours import mixed
from freecell_qt.widgets.look import em, look

Align = Qt.AlignmentFlag
_MOST_STEPS = 6
_MOST_SPOKEN = 20


def scale_to(most: float) -> range:
    """Return the round values to label, from 0 to at least *most*.

    >>> list(scale_to(37)), list(scale_to(0))
    ([0, 10, 20, 30, 40], [0, 1])
    """
    steps = (factor * 10**power for power in itertools.count() for factor in (1, 2, 5))
    step = next(step for step in steps if step * _MOST_STEPS >= most)
    return range(0, max(1, -int(-most // step)) * step + 1, step)


def pale() -> QColor:
    """Return the colour of a win that stands back: one with help, or one among many."""
    return mixed(look().box, look().good, 0.48)


class ScaledChart(QWidget):
    """A subclass draws items side by side in `plot`, and says what each is worth."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMouseTracking(True)
        self.plot = QRectF()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, em(14))

    def count(self) -> int:
        raise NotImplementedError

    def words(self, index: int) -> str:
        """Return what an item is worth, to show on hover."""
        raise NotImplementedError

    def refresh(self) -> None:
        """Draw the items again, and give a screen reader the latest of them."""
        latest = range(self.count())[: -_MOST_SPOKEN - 1 : -1]
        self.setAccessibleDescription("; ".join(map(self.words, latest)))
        self.update()

    def slots(self) -> int:
        """Return how many items the plot's width is divided among."""
        return self.count()

    def x_of(self, index: int) -> float:
        return self.plot.left() + (index + 0.5) * self.plot.width() / self.slots()

    def paint(self, painter: QPainter) -> None:
        raise NotImplementedError

    def paint_scale(
        self, painter: QPainter, scale: range, words: Callable[[int], str]
    ) -> Callable[[float], float]:
        """Lay `plot` out, with a line of text below it, and return the height of any value."""
        metrics = self.fontMetrics()
        line = metrics.height()
        margin = max(metrics.horizontalAdvance(words(value)) for value in scale) + 14
        plot = self.plot = QRectF(self.rect()).adjusted(margin, 0.8 * line, -10, -1.6 * line)

        def y_of(value: float) -> float:
            return plot.bottom() - plot.height() * min(max(value, 0), scale[-1]) / scale[-1]

        is_crowded = plot.height() < line * len(scale)
        for value in (scale[0], scale[-1]) if is_crowded else scale:
            y = round(y_of(value)) + 0.5
            painter.setPen(look().line)
            painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
            self.write(painter, QRectF(0, y - line / 2, margin - 6, line), words(value))
        return y_of

    def foot(self) -> QRectF:
        """Return the line of text below the plot."""
        line = self.fontMetrics().height()
        return QRectF(self.plot.left(), self.plot.bottom() + 0.3 * line, self.plot.width(), line)

    def write(
        self, painter: QPainter, area: QRectF, text: str, align: Align = Align.AlignRight
    ) -> None:
        painter.setPen(look().quiet)
        painter.drawText(area, align | Align.AlignVCenter, text)

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.count():
                self.paint(painter)

    @guarded
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        share = (event.position().x() - self.plot.left()) / max(self.plot.width(), 1)
        index = int(share * self.slots() // 1)
        words = self.words(index) if 0 <= index < self.count() else ""
        QToolTip.showText(event.globalPosition().toPoint(), words, self)

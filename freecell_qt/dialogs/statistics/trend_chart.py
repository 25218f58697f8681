"""The moves over par through time: a dot for each first win, and a line for their trend."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPen

from freecell_qt.dialogs.statistics.chart import Align, ScaledChart, pale, scale_to
from freecell_qt.statistics.progress import TREND_GAMES, Point
from freecell_qt.widgets.look import look
from freecell_qt.wording.games import game_name
from freecell_qt.wording.summaries import over_par_words, started_words

_FEWEST_FOR_A_TREND = 5
_SHARE_IN_SCALE = 0.97  # One game of endless undos must not flatten all the others.


class TrendChart(ScaledChart):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.points: list[Point] = []

    def show_points(self, points: list[Point]) -> None:
        self.points = points
        self.refresh()

    @property
    def key(self) -> str:
        """What the dots and the line mean."""
        wins = self.points[-1].wins if self.points else 1
        dots = self.tr("A dot is %n first win(s) of a deal, without help.", "", wins)
        line = self.tr("The line is the mean of the last {count} dots.").format(count=TREND_GAMES)
        return f"{dots} {line}" if len(self.points) > _FEWEST_FOR_A_TREND else dots

    def count(self) -> int:
        return len(self.points)

    def words(self, index: int) -> str:
        point = self.points[index]
        is_one = point.wins == 1
        return self.tr("{what}, {date}: {moves}").format(
            what=game_name(point.deal) if is_one else self.tr("%n win(s)", "", point.wins),
            date=started_words(point.started, with_time=False),
            moves=over_par_words(point.over_par, 0 if is_one else 1),
        )

    def paint(self, painter: QPainter) -> None:
        points = self.points
        values = sorted(point.over_par for point in points)
        scale = scale_to(values[round(_SHARE_IN_SCALE * (len(values) - 1))])
        y_of = self.paint_scale(painter, scale, over_par_words)
        self._paint_foot(painter)

        painter.setPen(Qt.PenStyle.NoPen)
        has_trend = len(points) > _FEWEST_FOR_A_TREND
        painter.setBrush(pale() if has_trend else look().good)
        radius = 2.2 if len(points) > 80 else 3
        for index, point in enumerate(points):
            centre = QPointF(self.x_of(index), y_of(point.over_par))
            if point.over_par > scale[-1]:  # An arrowhead says that it lies above the scale.
                painter.drawPolygon([centre + QPointF(*at) for at in ((-4, -1), (4, -1), (0, -8))])
            else:
                painter.drawEllipse(centre, radius, radius)
        if has_trend:
            pen = QPen(look().good, 2.2)
            pen.setCapStyle(Qt.PenCapStyle.RoundCap)
            pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
            painter.setPen(pen)
            line = [QPointF(self.x_of(n), y_of(point.trend)) for n, point in enumerate(points)]
            painter.drawPolyline(line[_FEWEST_FOR_A_TREND - 1 :])

    def _paint_foot(self, painter: QPainter) -> None:
        first, last, foot = self.points[0], self.points[-1], self.foot()
        self.write(painter, foot, started_words(first.started, with_time=False), Align.AlignLeft)
        self.write(painter, foot, started_words(last.started, with_time=False))

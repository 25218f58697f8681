"""The move counts of the recent games, as bars."""

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from freecell_qt.storage.games import Result
from freecell_qt.storage.history import Summary
from freecell_qt.support.guard import guarded
from freecell_qt.table.colours import mixed

_PAR = QColor("#D9A128")
_FEWEST_BARS = 20
Align = Qt.AlignmentFlag


class MovesChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.games: list[Summary] = []
        self.setMinimumHeight(72)
        self.setAccessibleName(self.tr("Moves in recent games"))

    def show_games(self, games: list[Summary]) -> None:
        self.games = games
        self.setAccessibleDescription(", ".join(str(game.move_count) for game in games))
        self.update()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        palette, line = self.palette(), self.fontMetrics().height()
        won, base = palette.accent().color(), palette.window().color()
        aided, lost = mixed(base, won, 0.5), palette.mid().color()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(palette.placeholderText().color())
            painter.drawText(self.rect(), Align.AlignLeft | Align.AlignTop, self.accessibleName())
            if not self.games:
                painter.drawText(
                    self.rect(), Align.AlignCenter, self.tr("No game is finished yet.")
                )
                return
            legend = {self.tr("par"): _PAR, self.tr("lost"): lost}
            legend |= {self.tr("with help"): aided, self.tr("won"): won}
            self._paint_legend(painter, legend)

            most = max(max(game.move_count, game.par or 0) for game in self.games) // 50 * 50 + 50
            margin = self.fontMetrics().horizontalAdvance(str(most)) + 8
            plot = QRectF(self.rect()).adjusted(margin, line * 1.7, 0, -line / 2)
            for count in (0, most):
                y = round(plot.bottom() - plot.height() * count / most) + 0.5
                painter.setPen(palette.placeholderText().color())
                painter.drawText(
                    QRectF(0, y - line / 2, margin - 6, line), Align.AlignRight, str(count)
                )
                painter.setPen(lost)
                painter.drawLine(QLineF(plot.left(), y, plot.right(), y))

            pitch, scale = plot.width() / max(len(self.games), _FEWEST_BARS), plot.height() / most
            for index, game in enumerate(self.games):
                height = game.move_count * scale
                bar = QRectF(
                    plot.left() + (index + 0.15) * pitch,
                    plot.bottom() - height,
                    0.7 * pitch,
                    height,
                )
                colour = lost if game.result is Result.LOST else aided if game.aided else won
                painter.fillRect(bar, colour)
                if game.par:
                    y = plot.bottom() - game.par * scale
                    painter.setPen(QPen(_PAR, 2))
                    painter.drawLine(QLineF(bar.left(), y, bar.right(), y))

    def _paint_legend(self, painter: QPainter, legend: dict[str, QColor]) -> None:
        metrics, right = self.fontMetrics(), self.width()
        for name, colour in legend.items():
            right -= metrics.horizontalAdvance(name)
            painter.drawText(right, metrics.ascent(), name)
            painter.fillRect(QRectF(right - 13, metrics.height() / 2 - 4, 9, 9), colour)
            right -= 26

"""The move counts of the recent games, as bars."""

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QBrush, QPainter, QPen

from freecell_qt.dialogs.statistics.chart import Align, ScaledChart, pale, scale_to
from freecell_qt.storage.games import Result
from freecell_qt.storage.summaries import Summary
from freecell_qt.widgets.look import look
from freecell_qt.wording.games import game_name, moves_words
from freecell_qt.wording.summaries import result_words

_FEWEST_BARS = 10


class MovesChart(ScaledChart):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.games: list[Summary] = []

    def show_games(self, games: list[Summary]) -> None:
        self.games = games
        self.refresh()

    def count(self) -> int:
        return len(self.games)

    def words(self, index: int) -> str:
        game = self.games[index]
        return f"{game_name(game.deal)} · {result_words(game)} · {moves_words(game.move_count)}"

    def slots(self) -> int:
        return max(len(self.games), _FEWEST_BARS)

    def paint(self, painter: QPainter) -> None:
        scale = scale_to(max(max(game.move_count, game.par or 0) for game in self.games))
        y_of = self.paint_scale(painter, scale, str)
        won, aided = QBrush(look().good), QBrush(pale())
        lost = QBrush(look().bad, Qt.BrushStyle.Dense4Pattern)
        half = 0.35 * self.plot.width() / self.slots()
        for index, game in enumerate(self.games):
            x, top = self.x_of(index), y_of(game.move_count)
            brush = lost if game.result is Result.LOST else aided if game.aided else won
            painter.fillRect(QRectF(x - half, top, 2 * half, self.plot.bottom() - top), brush)
            if game.par:
                painter.setPen(QPen(look().text, 2))
                painter.drawLine(QLineF(x - half, y_of(game.par), x + half, y_of(game.par)))

        foot = self.foot()
        for name, brush, height in (
            *((self.tr("won"), won, 9), (self.tr("with help"), aided, 9)),
            *((self.tr("lost"), lost, 9), (self.tr("par"), QBrush(look().text), 2)),
        ):
            painter.fillRect(QRectF(foot.left(), foot.center().y() - height / 2, 9, height), brush)
            self.write(painter, foot.adjusted(13, 0, 0, 0), name, Align.AlignLeft)
            foot.setLeft(foot.left() + self.fontMetrics().horizontalAdvance(name) + 28)

"""The stored games as the rows of a sortable table."""

from collections.abc import Callable
from math import inf

from PySide6.QtCore import (
    QAbstractTableModel,
    QDateTime,
    QLocale,
    QObject,
    Qt,
)

from freecell_qt.storage.games import Result
from freecell_qt.storage.history import Summary
from freecell_qt.widgets.parts import ROOT, Index
from freecell_qt.wording.games import clock_words, game_name

_SORT_KEYS: tuple[Callable[[Summary], float], ...] = (
    lambda game: game.id,
    lambda game: inf if game.deal is None else game.deal,
    lambda game: (game.result is not Result.WON) * 2 + game.aided,
    lambda game: game.move_count,
    lambda game: inf if game.over_par is None else game.over_par,
    lambda game: game.clock_ms,
)
RESULT_COLUMN = 2  # Words up to here, figures after it.


class GamesTable(QAbstractTableModel):
    """It sorts a plain list: a proxy model would call `data` millions of times."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.games: list[Summary] = []
        self._order = 0, Qt.SortOrder.DescendingOrder

    def show_games(self, games: list[Summary]) -> None:
        column, order = self._order
        self.beginResetModel()
        self.games = sorted(
            games, key=_SORT_KEYS[column], reverse=order is Qt.SortOrder.DescendingOrder
        )
        self.endResetModel()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._order = column, order
        self.show_games(self.games)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.games)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(_SORT_KEYS)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> object:
        if orientation is not Qt.Orientation.Horizontal:
            return None
        if role != Qt.ItemDataRole.DisplayRole:
            return _alignment(section, role)
        return (
            self.tr("Started"),
            self.tr("Deal"),
            self.tr("Result"),
            self.tr("Moves"),
            self.tr("Over par"),
            self.tr("Time"),
        )[section]

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role != Qt.ItemDataRole.DisplayRole:
            return _alignment(index.column(), role)
        game = self.games[index.row()]
        started = QDateTime.fromSecsSinceEpoch(int(game.started.timestamp()))
        return (
            QLocale().toString(started, QLocale.FormatType.ShortFormat) + "\N{EM SPACE}",
            game_name(None) if game.deal is None else str(game.deal),
            self._result(game),
            str(game.move_count),
            "" if game.over_par is None else f"{game.over_par:+}",
            clock_words(game.clock_ms),
        )[index.column()]

    def _result(self, game: Summary) -> str:
        if game.result is Result.WON:
            return self.tr("Won with help") if game.aided else self.tr("Won")
        if game.result is Result.LOST:
            return self.tr("Unwinnable") if game.unwinnable else self.tr("Lost")
        return self.tr("Playing")


def _alignment(column: int, role: int) -> object:
    if role != Qt.ItemDataRole.TextAlignmentRole:
        return None
    side = Qt.AlignmentFlag.AlignRight if column > RESULT_COLUMN else Qt.AlignmentFlag.AlignLeft
    return side | Qt.AlignmentFlag.AlignVCenter

"""The stored games as the rows of a sortable table."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from functools import cache
from math import inf
from operator import attrgetter

from PySide6.QtCore import QAbstractTableModel, QObject, Qt, QTimer

from freecell_qt.storage.games import Result
from freecell_qt.storage.summaries import Summary
from freecell_qt.widgets.parts import ROOT, Index
from freecell_qt.wording.games import clock_words, rules_name
from freecell_qt.wording.summaries import (
    deal_words,
    longest_result_words,
    over_par_words,
    result_words,
    started_words,
)

SortKey = Callable[[Summary], float]

DEAL_COLUMN = 1
_GAMES_A_STEP = 20_000
_RESULT_COLUMN = 2  # Words up to here, figures after it.
_SORT_ARROW = "M"  # About as wide as that arrow.
_WON = Result.WON  # Looking a member up in its enum would double the time of a sort.
_DISPLAY, _ALIGNMENT = Qt.ItemDataRole.DisplayRole.value, Qt.ItemDataRole.TextAlignmentRole.value
_TOOL_TIP = Qt.ItemDataRole.ToolTipRole.value

_WORDS: tuple[Callable[[Summary], str], ...] = (
    lambda game: started_words(game.started),
    deal_words,
    result_words,
    lambda game: str(game.move_count),
    lambda game: over_par_words(game.over_par),
    lambda game: clock_words(game.clock_ms),
)
_SORT_KEYS: tuple[SortKey | None, ...] = (
    None,  # They come in this order.
    lambda game: game.deal or inf,
    lambda game: game.aided if game.result is _WON else 2,
    attrgetter("move_count"),
    lambda game: game.move_count - game.par if game.par and game.result is _WON else inf,
    attrgetter("clock_ms"),
)


class GamesTable(QAbstractTableModel):
    """It sorts a plain list: a proxy model would call `data` millions of times."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._shown: list[Summary] = []  # It lags behind the next one while that is sorted.
        self._oldest_first: list[Summary] = []
        self._rows: Sequence[int] = ()  # For each row, its game's place in `_shown`.
        self._steps: Iterator[bool] = iter(())
        self._next_step = QTimer(self, singleShot=True, interval=1)
        self._next_step.timeout.connect(self._take_step)
        self._order = 0, Qt.SortOrder.DescendingOrder
        self._headings = (
            *(self.tr("Started"), self.tr("Deal"), self.tr("Result")),
            *(self.tr("Moves"), self.tr("Over par"), self.tr("Time")),
        )

    def show_games(self, games: list[Summary]) -> None:
        if games is not self._oldest_first:
            self._oldest_first = games
            self.sort(*self._order)

    def widest_words(self) -> dict[int, list[str]]:
        """Return what each column but that of the deal must have room for."""
        date = started_words(datetime(2000, 12, 28, 22, 48))
        samples = {0: date, 2: longest_result_words(), 3: "0000", 4: "+000", 5: "0:00:00"}
        return {n: [words, self._headings[n] + _SORT_ARROW] for n, words in samples.items()}

    def game(self, row: int) -> Summary:
        return self._shown[self._rows[row]]

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._order = column, order
        self._steps = self._sort_in_steps(_SORT_KEYS[column], order)
        self._take_step()

    def _take_step(self) -> None:
        if next(self._steps, False):
            self._next_step.start()

    def _sort_in_steps(self, key: SortKey | None, order: Qt.SortOrder) -> Iterator[bool]:
        """Sort the rows. A long list pauses between the steps, so that the window goes on."""
        games = self._oldest_first
        rows: Sequence[int] = range(len(games))
        is_long = len(games) > _GAMES_A_STEP
        if key:
            keys: list[float] = []
            for start in range(0, len(games), _GAMES_A_STEP):
                keys += map(key, games[start : start + _GAMES_A_STEP])
                if is_long:
                    yield True
            rows = sorted(rows, key=keys.__getitem__)
            if is_long:
                yield True
        self.beginResetModel()
        self._shown = games
        self._rows = rows[::-1] if order is Qt.SortOrder.DescendingOrder else rows
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(_WORDS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> object:
        if orientation is not Qt.Orientation.Horizontal:
            return None
        if role == _ALIGNMENT:
            return _alignment(section)
        return self._headings[section] if role == _DISPLAY else None

    def data(self, index: Index, role: int = _DISPLAY) -> object:
        if role == _DISPLAY:
            return _WORDS[index.column()](self.game(index.row()))
        if role == _TOOL_TIP:
            return rules_name(self.game(index.row()).rules)
        return _alignment(index.column()) if role == _ALIGNMENT else None


@cache
def _alignment(column: int) -> Qt.AlignmentFlag:
    side = Qt.AlignmentFlag.AlignRight if column > _RESULT_COLUMN else Qt.AlignmentFlag.AlignLeft
    return side | Qt.AlignmentFlag.AlignVCenter

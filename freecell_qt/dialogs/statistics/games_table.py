"""The stored games as the rows of a table. SQL sorts them, and a row is read when it is shown."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import lru_cache

from PySide6.QtCore import QAbstractTableModel, QObject, Qt
from shiboken6 import isValid

from freecell_qt.engine.rules import Rules
from freecell_qt.model.history import History
from freecell_qt.storage.summaries import Order, Summary
from freecell_qt.widgets.parts import ROOT, Index
from freecell_qt.wording.games import clock_words, rules_name
from freecell_qt.wording.summaries import (
    deal_words,
    longest_result_words,
    over_par_words,
    result_words,
    started_words,
)

DEAL_COLUMN = 1
_RESULT_COLUMN = 2  # Words up to here, figures after it.
_SORT_ARROW = "M"  # About as wide as that arrow.
_DISPLAY, _ALIGNMENT = Qt.ItemDataRole.DisplayRole.value, Qt.ItemDataRole.TextAlignmentRole.value
_TOOL_TIP = Qt.ItemDataRole.ToolTipRole.value
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter

_COLUMNS: tuple[tuple[Order, Callable[[Summary], str]], ...] = (
    (Order.STARTED, lambda game: started_words(game.started)),
    (Order.DEAL, deal_words),
    (Order.RESULT, result_words),
    (Order.MOVES, lambda game: str(game.move_count)),
    (Order.OVER_PAR, lambda game: over_par_words(game.over_par)),
    (Order.TIME, lambda game: clock_words(game.clock_ms)),
)


class GamesTable(QAbstractTableModel):
    def __init__(self, parent: QObject, history: History) -> None:
        super().__init__(parent)
        self._history = history
        self._summary = lru_cache(maxsize=200)(history.summary)
        self._ids: Sequence[int] = ()
        self._choice: tuple[Rules | None, Sequence[int]] | None = None
        self._order = 0, Qt.SortOrder.DescendingOrder
        self._headings = (
            *(self.tr("Started"), self.tr("Deal"), self.tr("Result")),
            *(self.tr("Moves"), self.tr("Over par"), self.tr("Time")),
        )

    def show_games(self, rules: Rules | None, but: Sequence[int]) -> None:
        """List the games under *rules*, or all, except those whose ids are in *but*."""
        self._choice = rules, but
        self.sort(*self._order)

    def widest_words(self) -> dict[int, list[str]]:
        """Return what each column but that of the deal must have room for."""
        date = started_words(datetime(2000, 12, 28, 22, 48))
        samples = {0: date, 2: longest_result_words(), 3: "0000", 4: "+000", 5: "0:00:00"}
        return {n: [words, self._headings[n] + _SORT_ARROW] for n, words in samples.items()}

    def game(self, row: int) -> Summary | None:
        return self._summary(self._ids[row]) if 0 <= row < len(self._ids) else None

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._order = column, order
        if self._choice:
            self._history.ask_sorted(_COLUMNS[column][0], *self._choice, self._show_rows)

    def _show_rows(self, ids: Sequence[int] | None) -> None:
        if isValid(self):  # The dialog may have been closed meanwhile.
            self.beginResetModel()
            self._ids = (ids or ())[:: -1 if self._order[1] is Qt.SortOrder.DescendingOrder else 1]
            self._summary.cache_clear()
            self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._ids)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(_COLUMNS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> object:
        if orientation is not Qt.Orientation.Horizontal:
            return None
        if role == _ALIGNMENT:
            return _RIGHT if section > _RESULT_COLUMN else _LEFT
        return self._headings[section] if role == _DISPLAY else None

    def data(self, index: Index, role: int = _DISPLAY) -> object:
        if role == _ALIGNMENT:
            return _RIGHT if index.column() > _RESULT_COLUMN else _LEFT
        if role not in (_DISPLAY, _TOOL_TIP) or not (game := self.game(index.row())):
            return None
        return _COLUMNS[index.column()][1](game) if role == _DISPLAY else rules_name(game.rules)

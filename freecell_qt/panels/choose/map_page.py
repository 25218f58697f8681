"""The map for playing the deals in order, and the list of those to try again."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QListWidget

from freecell_qt.engine.deals import LAST_DEAL
from freecell_qt.panels.choose.page import Page
from freecell_qt.panels.choose.tile import Tile, legend, result_names
from freecell_qt.panels.choose.tile_grid import TileGrid
from freecell_qt.statistics.deal_map import DealResult, deal_results
from freecell_qt.widgets.labels import heading, label, quiet_label
from freecell_qt.widgets.parts import button, column, framed_list, row, with_properties
from freecell_qt.wording.games import game_name

if TYPE_CHECKING:
    from freecell_qt.statistics.overview import Overview

_COLUMNS, _DEALS_A_PAGE = 20, 200


class MapPage(Page):
    def build(self) -> None:
        self.setAccessibleName(self.tr("Deals in order"))
        self._first = 1  # The first deal of the page.
        self._has_figures = False
        self.title, self.counts = heading(wrap=False), quiet_label(wrap=False)
        self.play = button("", self._play, primary=True)
        self.grid = TileGrid(
            self.tr("Map of deals"), _COLUMNS, Qt.Orientation.Vertical, self._words
        )
        self.grid.chosen.connect(self._name_deal)
        self.grid.turned.connect(lambda pages: self._go_to(self.deal + pages * _DEALS_A_PAGE))
        self.grid.activated.connect(self._play)
        self._turns = self.grid.turn_buttons(self.tr("Earlier deals"), self.tr("Later deals"))

        self._list_name = label(self.tr("To try again"), "strong", wrap=False)
        self.list = framed_list(with_properties(QListWidget(), uniformItemSizes=True))
        self.list.setAccessibleName(self._list_name.text())
        self.list.setFixedWidth(self.fontMetrics().horizontalAdvance(str(LAST_DEAL)) + 36)
        self.list.itemSelectionChanged.connect(self._follow_list)
        self.list.clicked.connect(self._follow_list)
        self.list.activated.connect(self._play_listed)

        parts = QGridLayout()
        parts.setHorizontalSpacing(14)
        parts.addLayout(row(self.title, self.counts, None, *self._turns), 0, 0)
        parts.addWidget(self.grid, 1, 0)
        parts.addWidget(self._list_name, 0, 1)
        parts.addWidget(self.list, 1, 1)
        parts.setColumnStretch(0, 1)
        self.setLayout(column(parts, row(legend(), self.play)))
        self.setFocusProxy(self.grid)
        self._show_list([])
        self._go_to(1)

    @property
    def deal(self) -> int:
        """The one that is chosen."""
        return self._first + self.grid.place

    def show_overview(self, overview: "Overview") -> None:
        self._show_list(overview.to_try_again)
        is_untouched = not self._has_figures and self.deal == 1
        self._has_figures = True
        self._go_to(overview.first_not_won if is_untouched else self.deal)

    def _show_list(self, deals: list[int]) -> None:
        self.list.clear()
        self.list.addItems([str(deal) for deal in deals])
        for part in (self.list, self._list_name):
            part.setVisible(bool(deals))

    def _go_to(self, deal: int) -> None:
        deal = min(max(deal, 1), LAST_DEAL)
        first = self._first = deal - (deal - 1) % _DEALS_A_PAGE
        deals = range(first, first + _DEALS_A_PAGE)
        last = min(deals[-1], LAST_DEAL)
        results = deal_results(self.contents.games_of_deals(first, last))
        tiles = [Tile(results.get(n), number=str(n)) if n <= last else None for n in deals]
        self.grid.show_tiles(tiles, [str(number) for number in deals[::_COLUMNS]], deal - first)
        self.title.setText(self.tr("Deals {first} to {last}").format(first=first, last=last))
        won = sum(result >= DealResult.WITH_HELP for result in results.values())
        self.counts.setText(self.tr("%n won", "", won) if won else "")
        self._turns[0].setEnabled(first > 1)
        self._turns[1].setEnabled(last < LAST_DEAL)

    def _name_deal(self) -> None:
        self.play.setText(self.tr("Play deal {number}").format(number=self.deal))

    def _words(self, place: int, tile: Tile) -> str:
        return f"{game_name(self._first + place)}, {result_names()[tile.result]}"

    def _follow_list(self) -> None:
        for item in self.list.selectedItems():
            self._go_to(int(item.text()))

    def _play_listed(self) -> None:
        self.requests.deal.emit(int(self.list.currentItem().text()))

    def _play(self) -> None:
        self.requests.deal.emit(self.deal)

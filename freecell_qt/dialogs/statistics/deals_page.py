"""The map of the deals in order, and the list of those to try again."""

from PySide6.QtCore import QStringListModel, Qt
from PySide6.QtWidgets import QGridLayout, QListView

from freecell_qt.dialogs.statistics.page import Page, heading
from freecell_qt.dialogs.statistics.tile import Look, Tile, legend
from freecell_qt.dialogs.statistics.tile_grid import TileGrid
from freecell_qt.engine.deals import LAST_DEAL
from freecell_qt.statistics.deal_map import DealResult, deal_map_of
from freecell_qt.statistics.overview import Overview, Selection
from freecell_qt.widgets.parts import Choice, quiet_label, row, with_properties
from freecell_qt.wording.games import game_name

_COLUMNS, _DEALS_A_PAGE = 20, 200
_MOST_LISTED = 500
_LOOKS = {
    DealResult.UNTRIED: Look.BLANK,
    DealResult.UNWINNABLE: Look.UNWINNABLE,
    DealResult.NOT_YET_WON: Look.NOT_YET_WON,
    DealResult.WITH_HELP: Look.WITH_HELP,
    DealResult.WON: Look.WON,
    DealResult.AT_PAR: Look.AT_PAR,
}


class DealsPage(Page):
    def build(self) -> None:
        self._map = deal_map_of([])
        self._first = 0  # The first deal of the page; 0 until one is shown.
        self._names = {
            DealResult.WON: self.tr("won"),
            DealResult.AT_PAR: self.tr("at par"),
            DealResult.WITH_HELP: self.tr("with help"),
            DealResult.NOT_YET_WON: self.tr("not yet won"),
            DealResult.UNWINNABLE: self.tr("unwinnable"),
        }
        self.title, self.counts = heading(), quiet_label(wrap=False)
        self.grid = TileGrid(
            self.tr("Map of deals"), _COLUMNS, Qt.Orientation.Vertical, self._words
        )
        self.grid.chosen.connect(self.action_changed)
        self.grid.turned.connect(lambda pages: self._go_to(self.deal + pages * _DEALS_A_PAGE))
        self.grid.doubleClicked.connect(self._play)
        self._turns = self.grid.turn_buttons(self.tr("Earlier deals"), self.tr("Later deals"))

        self.to_try_again = QStringListModel(self)
        self.list = with_properties(QListView(), objectName="list", uniformItemSizes=True)
        self.list.setAccessibleName(self.tr("To try again"))
        self.list.setModel(self.to_try_again)
        self.list.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.list.setFixedWidth(self.fontMetrics().horizontalAdvance(str(LAST_DEAL)) + 36)
        self.list.selectionModel().selectionChanged.connect(self._follow_list)
        self.list.clicked.connect(self._follow_list)
        self.list.doubleClicked.connect(self._play)

        parts = QGridLayout()
        parts.setHorizontalSpacing(14)
        parts.addLayout(row(self.title, None, self.counts, *self._turns), 0, 0)
        parts.addWidget(self.grid, 1, 0)
        parts.addWidget(heading(self.list.accessibleName()), 0, 1)
        parts.addWidget(self.list, 1, 1)
        parts.setColumnStretch(0, 1)
        self.body.addLayout(parts, 1)
        self.body.addLayout(legend({_LOOKS[each]: name for each, name in self._names.items()}))

    @property
    def deal(self) -> int:
        """The one that is chosen."""
        return self._first + self.grid.place

    def show_figures(self, figures: Selection, overview: Overview) -> None:
        self._map = figures.deals
        listed = [str(deal) for deal in self._map.to_try_again[:_MOST_LISTED] if deal > 0]
        self.to_try_again.setStringList(listed)
        self._go_to(self.deal if self._first else self._map.first_not_won)

    def let_go(self) -> None:
        self._map = deal_map_of([])

    def action(self) -> Choice:
        return self.tr("Play deal {number}").format(number=self.deal), self._play

    def _go_to(self, deal: int) -> None:
        deal = min(max(deal, 1), LAST_DEAL)
        first = self._first = deal - (deal - 1) % _DEALS_A_PAGE
        deals = range(first, first + _DEALS_A_PAGE)
        last = min(deals[-1], LAST_DEAL)
        standings = [self._map.standing(number) for number in range(first, last + 1)]
        tiles: list[Tile | None] = [Tile(_LOOKS[standing]) for standing in standings]
        tiles += [None] * (_DEALS_A_PAGE - len(tiles))
        self.grid.show_tiles(tiles, [str(number) for number in deals[::_COLUMNS]], deal - first)
        self.title.setText(self.tr("Deals {first} to {last}").format(first=first, last=last))
        won = sum(standing >= DealResult.WITH_HELP for standing in standings)
        self.counts.setText(self.tr("%n won", "", won))
        self._turns[0].setEnabled(first > 1)
        self._turns[1].setEnabled(last < LAST_DEAL)

    def _words(self, place: int) -> str:
        deal = self._first + place
        standing = self._names.get(self._map.standing(deal)) or self.tr("not played")
        return f"{game_name(deal)}, {standing}"

    def _follow_list(self) -> None:
        for index in self.list.selectedIndexes():
            self._go_to(int(index.data()))

    def _play(self) -> None:
        self.requests.deal.emit(self.deal)

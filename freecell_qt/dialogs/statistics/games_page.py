"""The list of games, and what can be done with one of them or with all."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView

from freecell_qt.dialogs.statistics.games_table import DEAL_COLUMN, GamesTable
from freecell_qt.dialogs.statistics.lists import row_table
from freecell_qt.dialogs.statistics.page import Page
from freecell_qt.statistics.overview import Overview, Selection
from freecell_qt.storage.games import Result
from freecell_qt.storage.summaries import Summary
from freecell_qt.widgets.parts import Choice, button, row
from freecell_qt.widgets.prompts import ask, choose_file

_PADDING = 22


class GamesPage(Page):
    def build(self) -> None:
        self.games = GamesTable(self)
        self.list = row_table(self.tr("Games"), self.games, DEAL_COLUMN)
        # The widths come from samples: measuring the rows would be slow, and change as she scrolls.
        header, metrics = self.list.horizontalHeader(), self.fontMetrics()
        for column, samples in self.games.widest_words().items():
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.Fixed)
            header.resizeSection(column, max(map(metrics.horizontalAdvance, samples)) + _PADDING)
        header.setSortIndicator(0, Qt.SortOrder.DescendingOrder)
        self.list.setSortingEnabled(True)
        self.list.doubleClicked.connect(self._review)
        self.list.selectionModel().selectionChanged.connect(self._follow_selection)
        self.games.modelReset.connect(lambda: self.list.selectRow(0))
        self._play_again = button(
            self.tr("Play again"), lambda: self.requests.play_again.emit(self._selected().uid)
        )
        self._for_all = (
            button(self.tr("Export CSV…"), self._choose_export),
            button(self.tr("Reset…"), self._ask_to_reset),
        )
        self.body.addWidget(self.list, 1)
        self.body.addLayout(row(*self._for_all, None, self._play_again))

    def show_figures(self, figures: Selection, overview: Overview) -> None:
        self.games.show_games(figures.games)
        for each in self._for_all:
            each.setEnabled(bool(overview.by_rules or overview.unreadable))
        self._follow_selection()

    def let_go(self) -> None:
        self.games.show_games([])

    def action(self) -> Choice | None:
        has_game = self.list.selectionModel().hasSelection()
        return (self.tr("Study"), self._review) if has_game else None

    def _follow_selection(self) -> None:
        has_game = self.action() is not None
        is_under_way = has_game and self._selected().result is Result.PLAYING
        self._play_again.setText(self.tr("Continue") if is_under_way else self.tr("Play again"))
        self._play_again.setEnabled(has_game)
        self.action_changed.emit()

    def _selected(self) -> Summary:
        return self.games.game(self.list.currentIndex().row())

    def _review(self) -> None:
        self.requests.review.emit(self._selected().uid)

    def _choose_export(self) -> None:
        for_programs = self.tr("CSV with boards, for programs (*.csv)")
        kinds = self.tr("CSV for a spreadsheet (*.csv)") + ";;" + for_programs

        def export(path: str) -> None:
            self.requests.export.emit(path, chooser.selectedNameFilter() != for_programs)

        chooser = choose_file(self.window(), self.tr("Export games"), kinds, export, "freecell.csv")

    def _ask_to_reset(self) -> None:
        question = (
            self.tr("Reset the statistics?"),
            self.tr("Every finished game is forgotten, under all rules. A backup is kept."),
        )
        answers = self.tr("Reset"), self.tr("Keep my games")
        ask(self.window(), question, answers, self.requests.reset.emit)

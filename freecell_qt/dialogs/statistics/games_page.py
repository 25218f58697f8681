"""The list of games, and what can be done with one of them or with all."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, QTimer, Signal, SignalInstance
from PySide6.QtWidgets import QHeaderView, QTableView, QWidget

from freecell_qt.dialogs.statistics.games_table import DEAL_COLUMN, GamesTable
from freecell_qt.engine.rules import Rules
from freecell_qt.model.history import History
from freecell_qt.storage.games import Result
from freecell_qt.support.guard import guarded
from freecell_qt.widgets.flow import Flow
from freecell_qt.widgets.labels import label
from freecell_qt.widgets.look import em
from freecell_qt.widgets.parts import button, column, set_primary, with_properties
from freecell_qt.widgets.prompts import ask, choose_file

if TYPE_CHECKING:
    from freecell_qt.statistics.overview import Overview

_PADDING = 22
_LEAST_FOR_DEAL = 9  # In units of the text's size.


class GamesPage(QWidget):
    play_asked = Signal(str)  # With the uid of a stored game.
    study_asked = Signal(str)
    export_asked = Signal(str, bool)  # With the path to write, and whether it is for a spreadsheet.
    reset_asked = Signal()

    def __init__(self, history: History) -> None:
        super().__init__()
        self.games = GamesTable(self, history)
        self.list = with_properties(
            QTableView(showGrid=False, wordWrap=False),
            accessibleName=self.tr("Games"),
            objectName="rows",
            alternatingRowColors=True,
            tabKeyNavigation=False,
        )
        self.list.setModel(self.games)
        self.list.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.list.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.list.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.list.verticalHeader().hide()
        self.list.horizontalHeader().setHighlightSections(False)
        self.list.horizontalHeader().setSortIndicator(0, Qt.SortOrder.DescendingOrder)
        self.list.setSortingEnabled(True)
        self.list.doubleClicked.connect(partial(self._ask_for_game, self.study_asked))
        self.list.selectionModel().selectionChanged.connect(self._follow_selection)
        self.games.modelReset.connect(lambda: self.list.selectRow(0))
        self._none = label(self.tr("Every game is listed here from its first move."), tone="quiet")
        self._none.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._play = button(self.tr("Play again"), partial(self._ask_for_game, self.play_asked))
        self._study = button(self.tr("Study"), partial(self._ask_for_game, self.study_asked))
        self._buttons = (
            button(self.tr("Export CSV…"), self._choose_export),
            button(self.tr("Reset…"), self._ask_to_reset),
            *(self._play, self._study),
        )
        body = column(self.list, self._none, Flow(*self._buttons, align="right"))
        body.setContentsMargins(0, 10, 0, 0)
        self.setLayout(body)
        self._none.hide()

    def show_overview(self, overview: "Overview", rules: Rules | None) -> None:
        has_games = bool(overview.by_rules or overview.unreadable)
        for part in (self.list, *self._buttons):
            part.setVisible(has_games)
        self._none.setVisible(not has_games)
        self._size_columns()
        self.games.show_games(rules, overview.unreadable)

    @guarded
    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.FontChange and self.isVisible():
            QTimer.singleShot(0, self, self._size_columns)  # The list has not heard of it yet.

    def _size_columns(self) -> None:
        """The widths come from samples, because measuring the rows would read them all."""
        header, metrics = self.list.horizontalHeader(), self.list.fontMetrics()
        self.list.verticalHeader().setDefaultSectionSize(metrics.height() + 7)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        for place, samples in self.games.widest_words().items():
            header.resizeSection(place, max(map(metrics.horizontalAdvance, samples)) + _PADDING)
        header.resizeSection(DEAL_COLUMN, em(_LEAST_FOR_DEAL))
        if header.length() < self.width():
            header.setSectionResizeMode(DEAL_COLUMN, QHeaderView.ResizeMode.Stretch)

    def _follow_selection(self) -> None:
        game = self.games.game(self.list.currentIndex().row())
        is_under_way = game is not None and game.result is Result.PLAYING
        self._play.setText(self.tr("Continue") if is_under_way else self.tr("Play again"))
        set_primary(self._play, is_under_way)
        set_primary(self._study, not is_under_way)

    def _ask_for_game(self, request: SignalInstance, *_index: object) -> None:
        if game := self.games.game(self.list.currentIndex().row()):
            request.emit(game.uid)

    def _choose_export(self) -> None:
        for_programs = self.tr("CSV with boards, for programs (*.csv)")
        kinds = self.tr("CSV for a spreadsheet (*.csv)") + ";;" + for_programs

        def export(path: str) -> None:
            self.export_asked.emit(path, chooser.selectedNameFilter() != for_programs)

        chooser = choose_file(self.window(), self.tr("Export games"), kinds, export, "freecell.csv")

    def _ask_to_reset(self) -> None:
        question = (
            self.tr("Reset the statistics?"),
            self.tr("Every finished game is forgotten, under all rules. A backup is kept."),
        )
        answers = self.tr("Reset"), self.tr("Keep my games")
        ask(self.window(), question, answers, self.reset_asked.emit)

"""The figures, the chart and the list of games, for one set of rules at a time."""

import sqlite3
from collections import defaultdict
from typing import NamedTuple

from PySide6.QtCore import QLocale, QSize, Qt, Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QHeaderView, QTableView, QWidget

from freecell_qt.dialogs.statistics.games_table import RESULT_COLUMN, GamesTable
from freecell_qt.dialogs.statistics.moves_chart import MovesChart
from freecell_qt.engine.game import Game
from freecell_qt.engine.rules import Rules
from freecell_qt.model.session import Session
from freecell_qt.storage.games import UnreadableGameError, load_game
from freecell_qt.storage.history import Summary, csv_lines, summaries
from freecell_qt.storage.statistics import Statistics, statistics_of
from freecell_qt.support.files import save_text
from freecell_qt.support.worker import Worker
from freecell_qt.widgets.parts import Dialog, button, fill, label, quiet_label, row, with_properties
from freecell_qt.widgets.prompts import ask, choose_file, tell
from freecell_qt.wording.games import clock_words, rules_name


class _Book(NamedTuple):
    sets: dict[Rules, tuple[list[Summary], Statistics]]
    unreadable: int


def _read_book(connection: sqlite3.Connection) -> _Book:
    unreadable: list[int] = []
    games: defaultdict[Rules, list[Summary]] = defaultdict(list)
    for game in summaries(connection, unreadable.append):
        games[game.rules].append(game)
    return _Book({rules: (of, statistics_of(of)) for rules, of in games.items()}, len(unreadable))


def _read_csv(connection: sqlite3.Connection) -> str:
    return "".join(line + "\r\n" for line in csv_lines(summaries(connection, int, boards=True)))


class StatisticsDialog(Dialog):
    play_again = Signal(Game)
    review = Signal(Game)

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, QSize(720, 620))
        self.setWindowTitle(self.tr("Statistics"))
        self._session = session
        self._worker = Worker(self)
        self._book = _Book({}, 0)
        self._rule_sets: list[Rules] = []
        self.filter = with_properties(QComboBox(), accessibleName=self.tr("Rules"))
        self.filter.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.filter.activated.connect(self._show_set)
        self.remark = quiet_label()
        self.remark.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.chart = MovesChart()
        self.games = GamesTable(self)
        self.list = self._make_list()
        self._for_a_game = (
            button(self.tr("Play again"), self._play_again),
            button(self.tr("Review"), self._review),
        )
        self._for_all = (
            button(self.tr("Export CSV…"), self._choose_export),
            button(self.tr("Reset…"), self._ask_to_reset),
        )
        top = row(self.filter)
        top.addWidget(self.remark, 1)
        fill(self.body, top, self._make_figures())
        self.body.addWidget(self.chart, 1)
        self.body.addWidget(self.list, 3)
        self.body.addLayout(
            row(*self._for_a_game, None, *self._for_all, self.close_button(primary=True))
        )
        self.finished.connect(self._worker.close)
        self._take_book(self._book)
        self._load()

    def _make_figures(self) -> QGridLayout:
        names = (
            *(self.tr("Played"), self.tr("Won"), self.tr("Streak"), self.tr("Best streak")),
            *(self.tr("Fewest moves"), self.tr("Mean over par")),
            *(self.tr("Best time"), self.tr("Median time")),
        )
        grid = QGridLayout()
        grid.setVerticalSpacing(0)
        self.figures = {name: label(wrap=False, scale=1.45, bold=True) for name in names}
        for index, (name, figure) in enumerate(self.figures.items()):
            line, column = divmod(index, 4)
            grid.addWidget(quiet_label(name, wrap=False), 3 * line, column)
            grid.addWidget(figure, 3 * line + 1, column)
            grid.setColumnStretch(column, 1)
        grid.setRowMinimumHeight(2, 5)
        return grid

    def _make_list(self) -> QTableView:
        view = with_properties(
            QTableView(showGrid=False), alternatingRowColors=True, tabKeyNavigation=False
        )
        view.setAccessibleName(self.tr("Games"))
        view.setModel(self.games)
        view.setWordWrap(False)
        view.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        view.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        view.verticalHeader().hide()
        view.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 7)
        header = view.horizontalHeader()
        header.setHighlightSections(False)
        header.setResizeContentsPrecision(0)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(RESULT_COLUMN, QHeaderView.ResizeMode.Stretch)
        header.setMinimumSectionSize(68)
        header.setSortIndicator(0, Qt.SortOrder.DescendingOrder)
        view.setSortingEnabled(True)
        view.doubleClicked.connect(self._review)
        view.selectionModel().selectionChanged.connect(self._enable_buttons)
        self.games.modelReset.connect(self._enable_buttons)
        return view

    def _load(self) -> None:
        self.remark.setText(self.tr("Reading your games…"))
        self._session.database.read_slowly(self._worker, _read_book, self._take_book)

    def _take_book(self, book: _Book | None) -> None:
        self._book = book or _Book({}, 0)
        self._rule_sets = list(dict.fromkeys([self._session.model.rules, *self._book.sets]))
        self.filter.clear()
        self.filter.addItems([rules_name(rules) for rules in self._rule_sets])
        if book is None:
            self.remark.setText(self.tr("Your games cannot be read."))
        elif book.unreadable:
            self.remark.setText(self.tr("%n damaged game(s) left out.", "", book.unreadable))
        else:
            self.remark.setText(self.tr("Wins with help set no records."))
        self._show_set()

    def _show_set(self) -> None:
        rules = self._rule_sets[self.filter.currentIndex()]
        games, sums = self._book.sets.get(rules) or ([], statistics_of([]))
        won = str(sums.won)
        if sums.share is not None:
            # Rounded down, so that only a clean sheet reads 100.
            share = int(100 * sums.share + 1e-9)
            won = self.tr("{won} ({share}%)").format(won=sums.won, share=share)
        over = sums.mean_over_par
        values = (
            *(sums.played, won, sums.streak, sums.best_streak, sums.fewest_moves),
            None if over is None else "+" * (over >= 0) + QLocale().toString(over, "f", 1),
            *(None if ms is None else clock_words(ms) for ms in (sums.best_ms, sums.median_ms)),
        )
        for (name, figure), value in zip(self.figures.items(), values, strict=True):
            figure.setText("–" if value is None else str(value))
            figure.setAccessibleName(f"{name} {figure.text()}")
        self.chart.show_games(sums.recent)
        self.games.show_games(games)

    def _enable_buttons(self) -> None:
        for each in self._for_a_game:
            each.setEnabled(self.list.selectionModel().hasSelection())
        for each in self._for_all:
            each.setEnabled(bool(self._book.sets or self._book.unreadable))

    def _selected_game(self) -> Game | None:
        game_id, live = (
            self.games.games[self.list.currentIndex().row()].id,
            self._session.recorder.live,
        )
        if game_id == live.id:
            return live.game
        try:
            stored = self._session.database.read(lambda c: load_game(c, game_id), None)
        except UnreadableGameError:
            stored = None
        if stored is None:
            tell(self, self.tr("This game is damaged"), self.tr("Its cards cannot be read."))
        return stored.game if stored else None

    def _play_again(self) -> None:
        if game := self._selected_game():
            self.accept()
            self.play_again.emit(game)

    def _review(self) -> None:
        if game := self._selected_game():
            self.accept()
            self.review.emit(game)

    def _choose_export(self) -> None:
        kinds = self.tr("CSV files (*.csv)")
        choose_file(self, self.tr("Export games"), kinds, self._export, "freecell.csv")

    def _export(self, path: str) -> None:
        def write(text: str | None) -> None:
            failure = (
                self.tr("Your games cannot be read.") if text is None else save_text(path, text)
            )
            self.remark.setText("" if failure else self.tr("Your games were exported."))
            if failure:
                tell(self, self.tr("Nothing was exported"), failure)

        self.remark.setText(self.tr("Reading your games…"))
        self._session.database.read_slowly(self._worker, _read_csv, write)

    def _ask_to_reset(self) -> None:
        question = (
            self.tr("Reset the statistics?"),
            self.tr("Every finished game is forgotten, under all rules. A backup is kept."),
        )
        ask(self, question, (self.tr("Reset"), self.tr("Keep my games")), self._reset)

    def _reset(self) -> None:
        if backup := self._session.recorder.reset_statistics():
            text = self.tr("Your games until now are kept in {file}").format(file=backup)
            tell(self, self.tr("The statistics were reset"), text)
        else:
            tell(self, self.tr("Nothing was reset"), self.tr("The backup could not be written."))
        self._load()

"""The figures, the chart and the list of games, for one set of rules at a time."""

from PySide6.QtCore import QLocale, QSize, Qt, Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QHeaderView, QTableView, QWidget

from freecell_qt.dialogs.statistics.games_table import RESULT_COLUMN, GamesTable
from freecell_qt.dialogs.statistics.moves_chart import MovesChart
from freecell_qt.engine.rules import Rules
from freecell_qt.model.history import Overview
from freecell_qt.storage.statistics import statistics_of
from freecell_qt.widgets.parts import Dialog, button, fill, label, quiet_label, row, with_properties
from freecell_qt.widgets.prompts import ask, choose_file
from freecell_qt.wording.games import clock_words, rules_name


class StatisticsDialog(Dialog):
    play_again_asked = Signal(int)  # With the id of a stored game.
    review_asked = Signal(int)
    export_asked = Signal(str)  # With the path of the file to write.
    reset_asked = Signal()

    def __init__(self, parent: QWidget, rules: Rules) -> None:
        super().__init__(parent, QSize(720, 620))
        self.setWindowTitle(self.tr("Statistics"))
        self._rules = rules
        self._overview = Overview({}, 0)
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
        self.show_overview(self._overview)
        self.remark.setText(self.tr("Reading your games…"))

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

    def show_overview(self, overview: Overview | None) -> None:
        self._overview = overview or Overview({}, 0)
        self._rule_sets = list(dict.fromkeys([self._rules, *self._overview.by_rules]))
        self.filter.clear()
        self.filter.addItems([rules_name(rules) for rules in self._rule_sets])
        if overview is None:
            self.remark.setText(self.tr("Your games cannot be read."))
        elif overview.unreadable:
            self.remark.setText(self.tr("%n damaged game(s) left out.", "", overview.unreadable))
        else:
            self.remark.setText(self.tr("Wins with help set no records."))
        self._show_set()

    def _show_set(self) -> None:
        rules = self._rule_sets[self.filter.currentIndex()]
        games, sums = self._overview.by_rules.get(rules) or ([], statistics_of([]))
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
            each.setEnabled(bool(self._overview.by_rules or self._overview.unreadable))

    def _selected_id(self) -> int:
        return self.games.games[self.list.currentIndex().row()].id

    def _play_again(self) -> None:
        self.play_again_asked.emit(self._selected_id())

    def _review(self) -> None:
        self.review_asked.emit(self._selected_id())

    def _choose_export(self) -> None:
        kinds = self.tr("CSV files (*.csv)")
        choose_file(self, self.tr("Export games"), kinds, self.export_asked.emit, "freecell.csv")

    def _ask_to_reset(self) -> None:
        question = (
            self.tr("Reset the statistics?"),
            self.tr("Every finished game is forgotten, under all rules. A backup is kept."),
        )
        ask(self, question, (self.tr("Reset"), self.tr("Keep my games")), self.reset_asked.emit)

"""The statistics: the results, the list of games, and a choice of rules for both."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QComboBox, QTabWidget, QWidget

from freecell_qt.dialogs.statistics.games_page import GamesPage
from freecell_qt.dialogs.statistics.results_page import FEWEST_FOR_A_CHART, ResultsPage
from freecell_qt.model.history import History
from freecell_qt.widgets.dialog import Dialog
from freecell_qt.widgets.labels import quiet_label
from freecell_qt.widgets.parts import row, set_primary, with_properties
from freecell_qt.wording.games import rules_name

if TYPE_CHECKING:
    from freecell_qt.statistics.overview import Overview


def _size_for(history: History) -> QSize:
    """The dialog is as large as what it will have to say."""
    results = len(history.latest_results())
    if results >= FEWEST_FOR_A_CHART:
        return QSize(700, 560)
    if results:
        return QSize(700, 440)
    return QSize(700, 390) if history.under_way() else QSize(480, 240)


class StatisticsDialog(Dialog):
    def __init__(self, parent: QWidget, history: History) -> None:
        super().__init__(parent, _size_for(history))
        self.setWindowTitle(self.tr("Statistics"))
        self.overview: Overview | None = None
        self.tabs = QTabWidget(self)
        self.tabs.tabBar().setAccessibleName(self.tr("Pages"))
        self.results, self.games = ResultsPage(self.tabs), GamesPage(history)
        self.tabs.addTab(self.games, self.tr("Games"))
        self.tabs.currentChanged.connect(self._show_page)
        self.filter = with_properties(QComboBox(), accessibleName=self.tr("Rules"), visible=False)
        self.filter.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.filter.activated.connect(self._show_page)
        self.remark = quiet_label(self.tr("Reading your games…"))
        self._close = self.close_button(primary=True)
        foot = row(self.filter, self.remark, self._close)
        foot.setStretch(1, 1)
        self.body.addWidget(self.tabs, 1)
        self.body.addLayout(foot)

    def show_overview(self, overview: "Overview | None") -> None:
        if overview is None:
            self.remark.setText(self.tr("Your games cannot be read."))
            return
        self.overview, chosen = overview, self.filter.currentText()
        self.filter.clear()
        self.filter.addItems([self.tr("All rules"), *map(rules_name, overview.by_rules)])
        self.filter.setCurrentText(chosen)
        self.filter.setVisible(len(overview.by_rules) > 1)
        damaged = len(overview.unreadable)
        self.remark.setText(self.tr("%n damaged game(s) left out.", "", damaged) if damaged else "")
        self._show_page()

    def _show_page(self) -> None:
        if overview := self.overview:
            page = self.games if self.tabs.currentWidget() is self.games else self.results
            page.show_overview(overview, (None, *overview.by_rules)[self.filter.currentIndex()])
            set_primary(self._close, page is self.results or not overview.by_rules)

"""The statistics: five pages, a choice of rules, and one main button that suits the page."""

from datetime import date
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QComboBox, QSizePolicy, QTabWidget, QVBoxLayout, QWidget

from freecell_qt.dialogs.statistics.page import Page, Requests
from freecell_qt.engine.rules import Rules
from freecell_qt.widgets.parts import Dialog, button, quiet_label, row, with_properties
from freecell_qt.wording.games import rules_name

if TYPE_CHECKING:
    from freecell_qt.statistics.overview import Overview

# Page "deals" is the class DealsPage of deals_page.py. Each is imported when it is first shown,
# since all five at once would hold the window for longer than a frame.
_PAGES = ("progress", "records", "deals", "calendar", "games")


class StatisticsDialog(Dialog):
    def __init__(self, parent: QWidget, today: date) -> None:
        super().__init__(parent, QSize(720, 600))
        self.setWindowTitle(self.tr("Statistics"))
        self.requests = Requests(self)
        self.overview: Overview | None = None
        self._today = today
        self._pages: dict[int, Page] = {}  # Each is built when it is first shown.
        self._rule_sets: list[Rules | None] = [None]

        self.tabs = QTabWidget()
        self.tabs.tabBar().setAccessibleName(self.tr("Pages"))
        names = self.tr("Progress"), self.tr("Records"), self.tr("Deals"), self.tr("Calendar")
        for name in (*names, self.tr("Games")):
            self.tabs.addTab(QWidget(), name)
        self.tabs.currentChanged.connect(self._show_page)
        self.filter = with_properties(QComboBox(), accessibleName=self.tr("Rules"))
        self.filter.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.filter.activated.connect(self._show_page)
        self.remark = quiet_label(self.tr("Reading your games…"))
        self.remark.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._close = self.close_button()
        self._action = button("", self._act, primary=True)
        foot = row(self.filter)
        foot.addWidget(self.remark, 1)
        foot.addLayout(row(self._close, self._action))
        self.body.addWidget(self.tabs, 1)
        self.body.addLayout(foot)
        self.finished.connect(self._let_go)
        self.filter.hide()
        self._show_action()

    @property
    def page(self) -> Page | None:
        return self._pages.get(self.tabs.currentIndex())

    @property
    def shows_progress(self) -> bool:
        return _PAGES[self.tabs.currentIndex()] == "progress"

    def show_overview(self, overview: "Overview | None") -> None:
        if overview is None:
            self.remark.setText(self.tr("Your games cannot be read."))
            return
        self.overview, chosen = overview, self.filter.currentText()
        self._rule_sets = [None, *overview.by_rules]
        self.filter.clear()
        self.filter.addItems([self.tr("All rules"), *map(rules_name, overview.by_rules)])
        self.filter.setCurrentText(chosen)
        damaged = overview.unreadable
        self.remark.setText(self.tr("%n damaged game(s) left out.", "", damaged) if damaged else "")
        self._show_page()

    def _show_page(self) -> None:
        if overview := self.overview:
            page, rules = (
                self.page or self._build_page(),
                self._rule_sets[self.filter.currentIndex()],
            )
            page.show_figures(overview.by_rules[rules] if rules else overview.all_rules, overview)
            has_choice = len(overview.by_rules) > 1 and page.follows_rules
            self.filter.setVisible(has_choice)
            self._show_action()

    def _build_page(self) -> Page:
        index = self.tabs.currentIndex()
        module = import_module(f"{__package__}.{_PAGES[index]}_page")
        page: Page = getattr(module, f"{_PAGES[index].title()}Page")(self.requests, self._today)
        self._pages[index] = page
        page.action_changed.connect(self._show_action)
        holder = QVBoxLayout(self.tabs.currentWidget())
        holder.setContentsMargins(0, 0, 0, 0)
        holder.addWidget(page)
        # Its controls were made last, but Tab must reach them right after the tabs.
        previous: QWidget = self.tabs.tabBar()
        for control in page.findChildren(QWidget):
            if control.focusPolicy() & Qt.FocusPolicy.TabFocus and not control.focusProxy():
                self.setTabOrder(previous, control)
                previous = control
        return page

    def _show_action(self) -> None:
        action = self.page.action() if self.page else None
        self._action.setText(action[0] if action else "")
        self._action.setVisible(action is not None)
        (self._action if action else self._close).setDefault(True)

    def _let_go(self) -> None:
        """Free the games now. Left to the cycle collector, they would cost a frame in mid-play."""
        self.overview = None
        for page in self._pages.values():
            page.let_go()

    def _act(self) -> None:
        if self.page and (action := self.page.action()):
            action[1]()

"""The study's panel: the result, its two views or an exercise, and the chart under the cards."""

from collections.abc import Callable
from enum import IntEnum
from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QProgressBar, QWidget

from freecell_qt.panels.exercise_card import ExerciseCard
from freecell_qt.panels.panel_frame import PanelFrame
from freecell_qt.panels.study.chart import Chart
from freecell_qt.panels.study.contents import Header, Row, RowWords
from freecell_qt.panels.study.moves_page import MovesPage
from freecell_qt.panels.study.savings_page import SavingsPage
from freecell_qt.support.guard import guarded
from freecell_qt.table.view import TableView
from freecell_qt.widgets.look import em
from freecell_qt.widgets.parts import column, tab_bar, with_properties

Key = Qt.Key
_OWN_KEYS_OF_A_BUTTON = (Key.Key_Space, Key.Key_Return, Key.Key_Enter, Key.Key_Tab, Key.Key_Backtab)
_PROGRESS = 4  # Its height in pixels.
# These are in units of the text's size.
_CHART_IN_A_STRIP, _STRIP_WITH_A_CHART = 5, 20


class View(IntEnum):
    """The first two are the tabs."""

    SAVINGS, MOVES, EXERCISE = range(3)


class StudyPanel(PanelFrame):
    view_asked = Signal(int)

    def __init__(
        self,
        table: TableView,
        row_words: Callable[[Row], RowWords],
        point_words: Callable[[int], str],
    ) -> None:
        tabs = tab_bar("", "", "")
        super().__init__(tabs)
        self.tabs = with_properties(tabs, accessibleName=self.tr("Views of the study"))
        tabs.setUsesScrollButtons(False)
        tabs.setTabText(View.SAVINGS, self.tr("Savings"))
        tabs.setTabText(View.MOVES, self.tr("Every move"))
        tabs.currentChanged.connect(self.view_asked)
        self.view = View.MOVES
        self.savings, self.steps = SavingsPage(), MovesPage(row_words)
        self.savings.scroller.setAccessibleName(tabs.tabText(View.SAVINGS))
        self.moves, self.exercise = self.steps.moves, ExerciseCard(table)
        self._pages = self.savings, self.steps, QWidget()
        above_the_rest = column(self.exercise)
        above_the_rest.addStretch(1)  # The card is only as high as what it says.
        self._pages[View.EXERCISE].setLayout(above_the_rest)
        self._progress = with_properties(
            QProgressBar(textVisible=False), accessibleName=self.tr("Progress of the proofs")
        )
        self._progress.setParent(self)  # It lies on the panel's lower edge, and takes no room.
        self.body.setSpacing(2)
        for page in self._pages:
            page.hide()  # A hidden page is not styled or laid out, so the study opens sooner.
            self.body.addWidget(page, 1)
        self.chart, self.footer, self._under = Chart(point_words), QWidget(), column()
        self._under.addWidget(self.chart)  # Without a parent, it would show as a window.
        self._under.setContentsMargins(8, 2, 0, 2)
        self.footer.setLayout(self._under)
        buttons = (b for page in self._pages[:2] for b in page.findChildren(QAbstractButton))
        worded = *self.savings.buttons.buttons, *self.steps.buttons.buttons
        for widget in (*buttons, *worded, self.back, self.chart, self.savings.scroller):
            widget.installEventFilter(self)

    def show_header(self, header: Header) -> None:
        self.show_heading(header.game, header.result, header.summary)
        # Labels take no focus, so a screen reader gets the result with the chart that shows it.
        result = f"{header.game}. {header.result}. {header.summary}".strip()
        if result != self.chart.accessibleDescription():  # Or it would be read at every step.
            self.chart.setAccessibleDescription(result)
            self.tabs.setAccessibleDescription(result)
            self.title.setToolTip(result)
        self._progress.setVisible(header.progress is not None)
        # A progress bar paints at once when it is set, and takes the whole window along.
        self._progress.setUpdatesEnabled(False)
        self._progress.setValue(round(100 * (header.progress or 0)))
        self._progress.setUpdatesEnabled(True)

    def show_view(self, view: View, *, has_tabs: bool) -> None:
        had_focus = self._pages[self.view].isAncestorOf(self.window().focusWidget() or self)
        is_first = all(page.isHidden() for page in self._pages)
        is_new, self.view = view is not self.view, view
        self._pages[view].show()
        if is_first or (is_new and had_focus):
            self.take_focus()
        for page in self._pages:
            page.setVisible(page is self._pages[view])
        self.tabs.setVisible(has_tabs and view is not View.EXERCISE)
        self.chart.setEnabled(view is not View.EXERCISE)
        if view is not View.EXERCISE:
            self.tabs.blockSignals(True)
            self.tabs.setCurrentIndex(view)
            self.tabs.blockSignals(False)

    def take_focus(self) -> None:
        """Put the focus where the study's keys work. In an exercise it is the table's."""
        if self.view is not View.EXERCISE:
            (self.savings.scroller if self.view is View.SAVINGS else self.moves).setFocus()

    def arrange(self, *, is_beside: bool) -> None:
        super().arrange(is_beside=is_beside)
        self.savings.arrange(is_beside=is_beside)
        self.steps.arrange(is_beside=is_beside)
        (self._under if is_beside else self.body).addWidget(self.chart)
        self._fit_chart()
        savings, steps = self.savings, self.steps
        order = (
            *(self.tabs, *savings.tiles, *savings.buttons.buttons, savings.card.lesson),
            *(savings.previous, savings.next, *steps.buttons.buttons, self.moves, self.chart),
            *(*steps.steppers.values(), steps.next_costly, self.back),
        )
        for first, second in pairwise(order):
            self.setTabOrder(first, second)

    def dispose(self) -> None:
        self.exercise.follow(None)
        for widget in filter(None, (self.footer, self)):
            widget.hide()
            widget.deleteLater()

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._progress.setGeometry(0, self.height() - _PROGRESS, self.width(), _PROGRESS)
        self._fit_chart()

    @guarded
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Pass the study's keys up from the buttons and the chart, which would use them up."""
        if event.type() is not QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if event.key() in _OWN_KEYS_OF_A_BUTTON:
            return False
        event.ignore()
        return True

    def _fit_chart(self) -> None:
        height = self.maximumHeight() if self.is_beside else em(_CHART_IN_A_STRIP)
        self.chart.setMinimumHeight(0 if self.is_beside else height)
        self.chart.setMaximumHeight(height)
        self.chart.setVisible(self.is_beside or self.height() >= em(_STRIP_WITH_A_CHART))

"""Opens and closes *Choose a game*, and passes on what the player chooses there."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal, SignalInstance
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from freecell_qt.model.history import History
from freecell_qt.model.mode import Mode
from freecell_qt.preferences.settings import Settings
from freecell_qt.storage.days import today
from freecell_qt.table.view import TableView
from freecell_qt.window.commands import Commands
from freecell_qt.wording.cards import sentence

if TYPE_CHECKING:
    from freecell_qt.panels.choose.page import CourseOffer
    from freecell_qt.panels.choose.screen import ChooseScreen
    from freecell_qt.statistics.overview import Overview

# A timer set for midnight would be late after the computer has slept.
_DAY_CHECKED_EVERY_MS = 20_000


class Choosing(QObject):
    level_asked = Signal(object)
    deal_asked = Signal(object)  # With its number, which may not fit a C++ int.
    day_asked = Signal(object)  # With the date of a daily deal.
    continue_asked = Signal(str)  # With the uid of a game that is under way.

    def __init__(
        self,
        commands: Commands,
        mode: Mode,
        settings: Settings,
        history: History,
        view: TableView,
        holder: QWidget,
        practice: Callable[[], tuple[int, int]],
        lessons: Callable[[], frozenset[str]],
    ) -> None:
        """It covers *holder*. *practice* gives the exercises due, and the endings' level.

        *lessons* gives those that are finished.
        """
        super().__init__(commands)
        self._commands = commands
        self._mode = mode
        self._settings = settings
        self._history = history
        self._view = view
        self._holder = holder
        self._practice = practice
        self._lessons = lessons
        self.screen: ChooseScreen | None = None
        self._focus_before: QWidget = view
        self._day = today()
        self.day_timer = QTimer(self, interval=_DAY_CHECKED_EVERY_MS)
        self.day_timer.timeout.connect(self._follow_day)
        commands.choose.triggered.connect(self._toggle)
        commands.select.triggered.connect(self._open_on_number)
        # Whatever happens on the table must be seen.
        for action in commands.findChildren(QAction):
            if action not in (commands.choose, commands.select, commands.full_screen):
                action.triggered.connect(self.close)
        mode.changed.connect(self.close)
        history.changed.connect(self.close)
        view.table.settled.connect(self._keep_focus)

    def close(self) -> None:
        if not (screen := self.screen):
            return
        self.screen = None
        self.day_timer.stop()
        if screen.isAncestorOf(screen.window().focusWidget()):
            before = self._focus_before
            (before if isValid(before) and before.isVisible() else self._view).setFocus()
        screen.hide()
        screen.deleteLater()

    def _keep_focus(self) -> None:
        """The win panel takes the keys when the cards have landed, even under the screen."""
        focus = self._holder.window().focusWidget()
        if self.screen and focus and not self.screen.isAncestorOf(focus):
            self._focus_before = focus
            (self.screen.focusWidget() or self.screen.page).setFocus()

    def _toggle(self) -> None:
        if self.screen:
            self.close()
        else:
            screen = self._open()
            screen.speak(screen.front)

    def _open_on_number(self) -> None:
        self.close()
        screen = self._open()
        field = screen.front.by_number.number
        field.setText(str(self._mode.live.game.deal or ""))
        field.selectAll()
        screen.speak(field)
        screen.front.area.ensureWidgetVisible(screen.front.by_number)

    def _open(self) -> "ChooseScreen":
        from freecell_qt.panels.choose.page import ChooseContents
        from freecell_qt.panels.choose.screen import ChooseScreen

        history, liked = self._history, self._settings.preferences
        contents = ChooseContents(
            under_way=history.under_way(),
            is_over_game=self._mode.shown is self._mode.live,
            level=liked.difficulty,
            deck=self._view.table.deck,
            courses=self._courses(),
            wins_on=partial(history.wins_on, rules=liked.rules),
            games_of_deals=history.games_of_deals,
        )
        self._focus_before = self._holder.window().focusWidget() or self._view
        screen = self.screen = ChooseScreen(self._holder, contents)
        requests = screen.requests
        requests.leave.connect(self.close)
        for request, signal in (
            (requests.level, self.level_asked),
            (requests.deal, self.deal_asked),
            (requests.day, self.day_asked),
            (requests.game, self.continue_asked),
        ):
            request.connect(partial(self._close_and_emit, signal))
        self.day_timer.start()
        # The screen is painted first, since the thread that counts the games would slow that.
        QTimer.singleShot(1, self, self._ask_for_figures)
        return screen

    def _courses(self) -> list["CourseOffer"]:
        from freecell_qt.panels.choose.page import CourseOffer
        from freecell_qt.wording.lessons import course_words, next_lesson

        finished = self._lessons()
        go_on = self.tr("Go on") if next_lesson(finished) else self.tr("Revisit")
        learn = go_on if finished else self.tr("Begin"), self._commands.learn.trigger
        due, level = self._practice()
        parts = [self.tr("%n exercise(s) from your games", "", due)] if due else []
        parts.append(self.tr("endings, level {level}").format(level=level + 1))
        begin = self.tr("Begin"), self._commands.practice.trigger
        return [
            CourseOffer(self.tr("Learn"), course_words(finished), learn),
            CourseOffer(self.tr("Practise"), sentence(" · ".join(parts)), begin),
        ]

    def _close_and_emit(self, signal: SignalInstance, value: object) -> None:
        if self.screen:  # A list may tell of one choice twice.
            self.close()
            signal.emit(value)

    def _ask_for_figures(self) -> None:
        self._day = today()
        self._history.ask_overview(self._settings.preferences.rules, self._show_figures)

    def _show_figures(self, overview: "Overview | None") -> None:
        if self.screen and overview:
            self.screen.show_overview(overview)

    def _follow_day(self) -> None:
        if today() != self._day:
            self._ask_for_figures()

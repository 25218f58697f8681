"""The command that goes to the daily deal and back, and what is said on the way."""

from datetime import date

from PySide6.QtCore import QObject

from freecell_qt.engine.game import Game
from freecell_qt.model.analysis.facts import Facts
from freecell_qt.model.dealer import Dealer
from freecell_qt.model.mode import Mode
from freecell_qt.panels.notice import Notice
from freecell_qt.solver.analysis import Verdict
from freecell_qt.storage.days import today
from freecell_qt.widgets.parts import Choice
from freecell_qt.window.commands import Commands


class DailyCommand(QObject):
    def __init__(
        self, commands: Commands, mode: Mode, dealer: Dealer, facts: Facts, notice: Notice
    ) -> None:
        super().__init__(commands)
        self._mode = mode
        self._facts = facts
        self._dealer = dealer
        self._notice = notice
        self._excused: Game | None = None  # The daily deal that was last said to be excused.
        commands.daily.triggered.connect(self._toggle)
        facts.changed.connect(self._say_if_lost)
        mode.changed.connect(self._say_if_lost)

    def open(self, day: date) -> None:
        self._mode.play()
        left = self._mode.live.game if self._mode.live.day is None else None
        self._dealer.open_daily(day)
        if left and left.is_under_way and self._excused is not self._mode.live.game:
            self._notice.say(self.tr("Your other game waits."), [self._way_back()])

    def go_back(self) -> None:
        self._mode.play()
        self._dealer.leave_daily()

    def _toggle(self) -> None:
        if self._mode.live.day == today():
            self.go_back()
        else:
            self.open(today())

    def _say_if_lost(self) -> None:
        live = self._mode.live
        is_news = live.day and self._mode.shown is live and self._excused is not live.game
        if is_news and self._facts.live.verdict is Verdict.LOST:
            self._excused = live.game
            words = self.tr(
                "This daily deal cannot be won under your rules: the solver has proved it."
                " The day is excused, and your run of days goes on."
            )
            self._notice.say(words, [self._way_back()])

    def _way_back(self) -> Choice:
        return self.tr("Back to my game"), self.go_back

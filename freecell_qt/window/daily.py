"""The command that goes to the daily deal and back, and what is said on the way."""

from datetime import date

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeySequence

from freecell_qt.model.daily import DailyDeals
from freecell_qt.model.dealer import Dealer
from freecell_qt.model.mode import Mode
from freecell_qt.panels.notice import Notice
from freecell_qt.storage.days import today
from freecell_qt.widgets.parts import Choice
from freecell_qt.window.commands import Commands


class DailyCommand(QObject):
    def __init__(
        self, commands: Commands, mode: Mode, daily: DailyDeals, dealer: Dealer, notice: Notice
    ) -> None:
        super().__init__(commands)
        self._command = commands.daily
        self._mode = mode
        self._daily = daily
        self._dealer = dealer
        self._notice = notice
        commands.daily.triggered.connect(self._toggle)
        daily.proven_lost.connect(self._say_lost)

    def open(self, day: date) -> None:
        self._mode.play()
        self._daily.open(day)
        waiting = self._daily.ordinary_game
        if waiting and waiting.is_under_way:
            if day == today():
                words = self.tr("Your other game waits. {keys} takes you back to it.")
                keys = self._command.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
                self._notice.say(words.format(keys=keys))
            else:
                self._notice.say(self.tr("Your other game waits."), [self._way_back()])

    def go_back(self) -> None:
        self._mode.play()
        if not self._daily.go_back():
            self._dealer.deal_at_start()

    def _toggle(self) -> None:
        if self._mode.live.day == today():
            self.go_back()
        else:
            self.open(today())

    def _say_lost(self) -> None:
        if self._mode.shown is self._mode.live:
            words = self.tr(
                "This daily deal cannot be won under your rules: the solver has proved it."
                " The day is excused, and your run of days goes on."
            )
            self._notice.say(words, [self._way_back()])

    def _way_back(self) -> Choice:
        return self.tr("Back to my game"), self.go_back

"""Feeds the status line with the figures of the live game."""

from PySide6.QtCore import QObject

from freecell_qt.model.advisor import Advisor
from freecell_qt.model.difficulty_keeper import DifficultyKeeper
from freecell_qt.model.history import History
from freecell_qt.model.mode import Mode
from freecell_qt.model.par_keeper import ParKeeper
from freecell_qt.panels.status_line import Status, StatusLine
from freecell_qt.preferences.settings import Settings
from freecell_qt.storage.deals import Wins


class StatusFeed(QObject):
    def __init__(
        self,
        mode: Mode,
        settings: Settings,
        par_keeper: ParKeeper,
        difficulty_keeper: DifficultyKeeper,
        advisor: Advisor,
        history: History,
        line: StatusLine,
    ) -> None:
        super().__init__(line)
        self._mode = mode
        self._settings = settings
        self._par_keeper = par_keeper
        self._difficulty_keeper = difficulty_keeper
        self._advisor = advisor
        self._history = history
        self._line = line
        for signal in (
            mode.changed,
            mode.live.aided,
            settings.changed,
            par_keeper.changed,
            difficulty_keeper.changed,
            advisor.live_verdict_changed,
            history.chore_changed,
        ):
            signal.connect(self.refresh)
        mode.live.clock.ticked.connect(self._show_time)

    def refresh(self) -> None:
        live, preferences = self._mode.live, self._settings.preferences
        self._line.setVisible(self._mode.shown is live)
        if self._mode.shown is not live:
            return
        deal = live.game.deal
        wins = Wins() if deal is None else self._history.wins_on(deal, live.rules)
        par, verdict = self._par_keeper.par, self._advisor.live_verdict
        is_proven, is_daily = self._par_keeper.is_proven, live.day is not None
        difficulty = self._difficulty_keeper.difficulty
        self._line.show_status(
            Status(live.game, preferences, par, is_proven, verdict, difficulty, wins, is_daily)
        )
        self._show_time()

    def _show_time(self) -> None:
        self._line.show_time(self._mode.live.clock.ms)

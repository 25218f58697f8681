"""Feeds the status line with the figures of the live game."""

from dataclasses import replace

from PySide6.QtCore import QObject

from freecell_qt.coach.difficulty import Difficulty
from freecell_qt.engine.tree import Node
from freecell_qt.model.advisor import Advisor
from freecell_qt.model.analysis.facts import Facts
from freecell_qt.model.course import is_first_game
from freecell_qt.model.history import History
from freecell_qt.model.mode import Mode
from freecell_qt.panels.status_line import Status, StatusLine
from freecell_qt.preferences.settings import Settings
from freecell_qt.solver.analysis import Verdict
from freecell_qt.storage.deals import Wins


class StatusFeed(QObject):
    def __init__(
        self,
        mode: Mode,
        settings: Settings,
        facts: Facts,
        advisor: Advisor,
        history: History,
        line: StatusLine,
    ) -> None:
        super().__init__(line)
        self._mode = mode
        self._settings = settings
        self._facts = facts
        self._advisor = advisor
        self._history = history
        self._line = line
        self._wins: tuple[object, Wins] = None, Wins()  # With what they were read for.
        self._called_lost: Node | None = None  # The coach has said so of this one.
        history.changed.connect(self._forget_wins)
        advisor.judged.connect(self._note_verdict)
        for signal in (
            mode.changed,
            mode.live.aided,
            settings.changed,
            facts.changed,
            advisor.live_verdict_changed,
            history.changed,
        ):
            signal.connect(self.refresh)
        mode.live.clock.ticked.connect(self._show_time)

    def refresh(self) -> None:
        live, preferences = self._mode.live, self._settings.preferences
        self._line.setVisible(self._mode.shown is live)
        if self._mode.shown is not live:
            return
        is_lesson = is_first_game(live.game)  # No lesson has spoken of par or records yet.
        if is_lesson:
            preferences = replace(preferences, show_par=False)
        facts = self._facts.live
        status = Status(
            game=live.game,
            preferences=preferences,
            par=facts.par,
            is_par_proven=facts.is_proven,
            verdict=self._advisor.live_verdict,
            difficulty=Difficulty(facts.difficulty) if facts.difficulty else None,
            wins=self._live_wins(),
            is_daily=bool(live.day),
            shows_aid=live.game.aided and not is_lesson,
            is_called_lost=self._is_called_lost(),
        )
        self._line.show_status(status)
        self._show_time()

    def _is_called_lost(self) -> bool:
        node, lost = self._mode.live.node, self._called_lost
        if self._advisor.live_verdict is Verdict.LOST:
            return True
        return lost is not None and lost in node.path()

    def _note_verdict(self, verdict: Verdict) -> None:
        if verdict is Verdict.LOST and self._mode.shown is self._mode.live:
            self._called_lost = self._mode.live.node
            self.refresh()

    def _live_wins(self) -> Wins:
        """They change only with another game or a win, so a move needs no query."""
        game = self._mode.live.game
        if self._wins[0] != (key := (game, game.is_won)):
            wins = Wins() if game.deal is None else self._history.wins_on(game.deal, game.rules)
            self._wins = key, wins
        return self._wins[1]

    def _forget_wins(self) -> None:
        self._wins = None, Wins()

    def _show_time(self) -> None:
        self._line.show_time(self._mode.live.clock.ms)

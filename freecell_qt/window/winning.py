"""The end of a won game: the celebration, and the panel with the result."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from freecell_qt.coach.difficulty import Difficulty
from freecell_qt.engine.deals import next_deal
from freecell_qt.engine.game import Game
from freecell_qt.model.analysis.facts import Facts
from freecell_qt.model.course import Course
from freecell_qt.model.history import History
from freecell_qt.model.mode import Mode, State
from freecell_qt.model.table_model import Cause, Change
from freecell_qt.panels.win_panel import WinPanel, WinReport
from freecell_qt.preferences.settings import Settings
from freecell_qt.table.access import announce
from freecell_qt.table.view import TableView
from freecell_qt.widgets.parts import Choice
from freecell_qt.window.commands import Commands
from freecell_qt.wording.games import game_name, try_level_words

if TYPE_CHECKING:
    from freecell_qt.statistics.overview import Overview


class Winning(QObject):
    celebrated = Signal()  # The panel shows a win for the first time.
    way_back_asked = Signal()  # From a daily deal to the ordinary game.
    level_asked = Signal(object)

    def __init__(
        self,
        commands: Commands,
        mode: Mode,
        settings: Settings,
        facts: Facts,
        history: History,
        course: Course,
        view: TableView,
        panel: WinPanel,
    ) -> None:
        super().__init__(commands)
        self._commands = commands
        self._mode = mode
        self._settings = settings
        self._facts = facts
        self._history = history
        self._course = course
        self._view = view
        self._panel = panel
        self._counted: tuple[Game, Overview] | None = None  # The last win, and all games up to it.
        self._harder: Difficulty | None = None
        self._is_win_new = False
        self.way_on: Callable[[], Choice | None] = lambda: None  # To the next lesson.
        mode.changed.connect(self._on_changed)
        mode.live.finished.connect(self._on_finished)
        view.table.settled.connect(self._show)
        facts.changed.connect(self._reword)

    def retranslate(self) -> None:
        self._panel.dismiss()
        self._show()

    def _on_changed(self, change: Change) -> None:
        self._is_win_new = False
        self._panel.dismiss()
        if change.cause is Cause.LOAD:
            self._show()

    def _on_finished(self) -> None:
        if self._mode.live.game.deal is not None:
            answer = partial(self._take_overview, self._mode.live.game)
            self._history.ask_overview(self._settings.preferences.rules, answer)
        if self._mode.state is State.PLAYING:
            self._is_win_new = True
            self._view.table.celebrate()

    def _show(self) -> None:
        """Show the panel once the live game is won, is on show, and its cards have landed."""
        game = self._mode.live.game
        is_due = game.is_won and self._mode.state is State.PLAYING
        if not is_due or not self._panel.isHidden() or self._view.table.animator.is_moving:
            return
        self._harder = self._harder_level()
        self._panel.present(self._win(), self._choices())
        if self._is_win_new:
            self._is_win_new = False
            announce(self._view, self._panel.text)
            self.celebrated.emit()

    def _harder_level(self) -> Difficulty | None:
        if self._mode.live.game.deal != self._settings.random_deal:
            return None
        from freecell_qt.statistics.levels import harder_level

        return harder_level(self._settings.preferences.difficulty, self._history.latest_results())

    def _choices(self) -> list[Choice]:
        commands, live = self._commands, self._mode.live
        choices: list[Choice] = [(self.tr("New deal"), commands.new.trigger)]
        if live.day and any(not game.day for game in self._history.under_way()):
            choices = [(self.tr("Back to my game"), self.way_back_asked.emit)]
        if way_on := self.way_on():
            return [way_on, *choices]
        if level := self._harder:
            choices.append((try_level_words(level), partial(self.level_asked.emit, level)))
        choices.append((self.tr("Play again"), commands.restart.trigger))
        if live.game.deal not in (None, self._settings.random_deal) and not live.day:
            choices.append((game_name(next_deal(live.game.deal or 0)), commands.next.trigger))
        return [*choices, (self.tr("Study"), commands.study.trigger)]

    def _take_overview(self, game: Game, overview: "Overview | None") -> None:
        """This usually comes while the cards still fly, and else adds to the open panel."""
        self._counted = (game, overview) if overview else None
        if not self._panel.isHidden() and (feats := self._feats()):
            self._reword()
            announce(self._view, "\n".join(feats))

    def _feats(self) -> list[str]:
        if not self._counted or self._counted[0] is not self._mode.live.game:
            return []
        from freecell_qt.wording.feats import feats_of

        has_learnt = bool(self._course.finished)
        return feats_of(self._history.live_uid, self._counted[1], has_learnt=has_learnt)

    def _reword(self) -> None:
        if not self._panel.isHidden() and self._mode.live.game.is_won:
            self._panel.reword(self._win())

    def _win(self) -> WinReport:
        live, best = self._mode.live, None
        if live.game.deal is not None:
            best = self._history.earlier_wins_on(live.game.deal, live.rules).fewest_moves
        return WinReport(
            game=live.game,
            clock_ms=live.clock.ms,
            par=self._facts.live.par,
            is_par_proven=self._facts.live.is_proven,
            par_beaten=self._facts.beaten_par,
            best_before=best,
            day=live.day,
            feats=self._feats(),
            question=self.tr("Ready for the next level?") if self._harder else "",
        )

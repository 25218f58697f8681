"""The end of a won game: the celebration, and the panel with the result."""

from PySide6.QtCore import QObject, Signal

from freecell_qt.engine.deals import next_deal
from freecell_qt.model.analysis.facts import Facts
from freecell_qt.model.history import History
from freecell_qt.model.mode import Mode, State
from freecell_qt.model.table_model import Cause, Change
from freecell_qt.panels.win_panel import Win, WinPanel
from freecell_qt.table.access import announce
from freecell_qt.table.view import TableView
from freecell_qt.widgets.parts import Choice
from freecell_qt.window.commands import Commands
from freecell_qt.wording.games import game_name


class Winning(QObject):
    celebrated = Signal()  # The panel shows a win for the first time.
    way_back_asked = Signal()  # From a daily deal to the ordinary game.

    def __init__(
        self,
        commands: Commands,
        mode: Mode,
        facts: Facts,
        history: History,
        view: TableView,
        panel: WinPanel,
    ) -> None:
        super().__init__(commands)
        self._commands = commands
        self._mode = mode
        self._facts = facts
        self._history = history
        self._view = view
        self._panel = panel
        self._is_win_new = False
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
        if self._mode.state is State.PLAYING:
            self._is_win_new = True
            self._view.table.celebrate()

    def _show(self) -> None:
        """Show the panel once the live game is won, is on show, and its cards have landed."""
        commands, game = self._commands, self._mode.live.game
        is_due = game.is_won and self._mode.state is State.PLAYING
        if not is_due or not self._panel.isHidden() or self._view.table.animator.is_moving:
            return
        choices: list[Choice] = [
            (self.tr("New deal"), commands.new.trigger),
            (self.tr("Play again"), commands.restart.trigger),
        ]
        if self._mode.live.day:
            choices[0] = self.tr("Back to my game"), self.way_back_asked.emit
        elif game.deal is not None:
            choices.append((game_name(next_deal(game.deal)), commands.next.trigger))
        self._panel.present(self._win(), [*choices, (self.tr("Study"), commands.study.trigger)])
        if self._is_win_new:
            self._is_win_new = False
            announce(self._view, self._panel.text)
            self.celebrated.emit()

    def _reword(self) -> None:
        if not self._panel.isHidden() and self._mode.live.game.is_won:
            self._panel.reword(self._win())

    def _win(self) -> Win:
        live, best = self._mode.live, None
        if live.game.deal is not None:
            best = self._history.earlier_wins_on(live.game.deal, live.rules).fewest_moves
        known, beaten = self._facts.live, self._facts.beaten_par
        return Win(live.game, live.clock.ms, known.par, known.is_proven, beaten, best, live.day)

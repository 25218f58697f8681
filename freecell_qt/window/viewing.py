"""Shows a replay on the table, with its bar."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QBoxLayout

from freecell_qt.engine.game import Game
from freecell_qt.model.mode import Mode
from freecell_qt.table.view import TableView
from freecell_qt.window.commands import Commands
from freecell_qt.wording.games import game_name

if TYPE_CHECKING:
    from freecell_qt.model.replay import Replay
    from freecell_qt.panels.replay_bar import ReplayBar


class ReplayCommands(QObject):
    board_chosen = Signal(object, object, object)  # The position, its deal or None, and the rules.

    def __init__(self, commands: Commands, mode: Mode, view: TableView, column: QBoxLayout) -> None:
        super().__init__(commands)
        self._mode = mode
        self._view = view
        self._column = column
        self._title = ""
        self.replay: Replay | None = None
        self.bar: ReplayBar | None = None
        commands.replay.triggered.connect(lambda: self.watch(mode.live.game))
        commands.review.triggered.connect(lambda: self.review(mode.live.game))
        commands.escaped.connect(mode.play)
        view.resized.connect(self._refresh_bar)
        mode.changed.connect(self._discard_if_left)

    def watch(self, game: Game, title: str = "") -> None:
        from freecell_qt.model.replay import Replay

        replay = Replay(game, self)
        self._mode.study(replay)
        self.replay, self._title = replay, title
        self.retranslate()

    def review(self, game: Game) -> None:
        self.watch(game)
        self._start_review()

    def watch_line(self, game: Game, title: str) -> None:
        self.watch(game, title)
        if self.replay:
            self.replay.play_on()

    def retranslate(self) -> None:
        """Build the bar anew, in the present language."""
        if self.replay is None:
            return
        from freecell_qt.panels.replay_bar import ReplayBar

        self._discard_bar()
        self.bar = ReplayBar(self.replay, self._title or game_name(self.replay.game.deal))
        self.bar.review_asked.connect(self._start_review)
        self.bar.play_from_here.connect(self._play_from_here)
        self.bar.closed.connect(self._mode.play)
        self.bar.pointed_out.connect(self._view.table.show_moves)
        self._column.addWidget(self.bar)
        self.bar.refresh()
        self.bar.slider.setFocus()

    def press(self, key: int) -> bool:
        """Let the replay's keys work wherever the focus is, and return whether *key* was one."""
        if self.replay is None:
            return False
        if key == Qt.Key.Key_Space:
            self.replay.toggle_playing()
        elif key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.replay.seek(self.replay.index + (1 if key == Qt.Key.Key_Right else -1))
        else:
            return False
        return True

    def _discard_if_left(self) -> None:
        if self.replay and self.replay is not self._mode.shown:
            self._view.setFocus()
            self.replay.close()
            self.replay = None
            self._discard_bar()

    def _discard_bar(self) -> None:
        if self.bar:
            self.bar.hide()
            self.bar.deleteLater()
            self.bar = None

    def _refresh_bar(self) -> None:
        if self.bar:
            self.bar.refresh()

    def _start_review(self) -> None:
        if self.replay:
            # A copy of the game, or an earlier try at its deal, tells as much as the game itself.
            if self._mode.shows_live_deal:
                self._mode.live.note_aid()
            self.replay.start_review()

    def _play_from_here(self) -> None:
        if replay := self.replay:
            replay.seek(replay.index)
            game, board = replay.game, replay.position
            self.board_chosen.emit(board, game.deal if board == game.start else None, game.rules)

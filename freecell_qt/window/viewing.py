"""Lends the table to a replay, and gives it back to the live game as it was."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt

from freecell_qt.engine.game import Game
from freecell_qt.wording.games import game_name

if TYPE_CHECKING:
    from freecell_qt.model.replay import Replay
    from freecell_qt.panels.replay_bar import ReplayBar
    from freecell_qt.window.main_window import MainWindow


class Viewing(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        self._live = window.session.model
        self.replay: Replay | None = None
        self.bar: ReplayBar | None = None
        window.commands.replay.triggered.connect(lambda: self.watch(self._live.game))
        window.commands.review.triggered.connect(lambda: self.review(self._live.game))
        window.view.resized.connect(self._refresh_bar)
        self._live.changed.connect(self.close)

    def watch(self, game: Game, title: str = "") -> None:
        from freecell_qt.model.replay import Replay
        from freecell_qt.panels.replay_bar import ReplayBar

        window = self._window
        self._discard()
        window.commands.pause.setChecked(False)
        window.coaching.hush()
        self.replay = Replay(game, self)
        self.bar = ReplayBar(self.replay, window.view, title or game_name(game.deal))
        self.bar.review_asked.connect(self._start_review)
        self.bar.play_from_here.connect(self._play_from_here)
        self.bar.closed.connect(self.close)
        window.column.addWidget(self.bar)
        window.view.show_model(self.replay.model, read_only=True)
        self.bar.refresh()
        self.bar.slider.setFocus()
        self._switch()

    def review(self, game: Game) -> None:
        self.watch(game)
        self._start_review()

    def play(self) -> None:
        if self.replay:
            self.replay.play()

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

    def close(self) -> None:
        if self.replay:
            self._window.view.show_model(self._live, read_only=False)
            self._window.view.setFocus()
            self._discard()
            self._switch()
            self._window.notice.clear()
            self._window.feedback.tell_dead_end()

    def _discard(self) -> None:
        if self.replay and self.bar:
            self.replay.close()
            self.bar.hide()
            self.bar.deleteLater()
        self.replay = self.bar = None

    def _switch(self) -> None:
        # A replay of the live game shows its cards, so it is no pause.
        is_elsewhere = self.replay is not None and self.replay.game is not self._live.game
        self._live.clock.hold("replay", is_elsewhere)
        self._window.status.setVisible(self.replay is None)
        self._window.feedback.show_outcome()
        self._window.refresh()

    def _refresh_bar(self) -> None:
        if self.bar:
            self.bar.refresh()

    def _start_review(self) -> None:
        if self.replay:
            # A copy of the game, or an earlier try at its deal, tells as much as the game itself.
            if self.replay.game.start == self._live.game.start:
                self._live.note_aid()
            self.replay.start_review()

    def _play_from_here(self) -> None:
        if replay := self.replay:
            replay.seek(replay.index)
            game, board = replay.game, replay.model.position
            self._window.dealing.play_board(
                board, game.deal if board == game.start else None, game.rules
            )

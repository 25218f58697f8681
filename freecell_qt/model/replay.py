"""A game to look through, on a model of its own that is never saved."""

from PySide6.QtCore import QObject, QTimer, Signal

from freecell_qt.coach.review import Review, review
from freecell_qt.coach.timeline import scenes_of
from freecell_qt.engine.automation import Automation
from freecell_qt.engine.game import Game
from freecell_qt.engine.tree import Node
from freecell_qt.model.table_model import Cause, Change, TableModel
from freecell_qt.support.worker import Worker

_MS_A_STEP = 700


class Replay(TableModel):
    progressed = Signal()  # The position, the playing or the review has changed.

    def __init__(self, game: Game, parent: QObject) -> None:
        super().__init__(game, Automation(), parent)
        self.scenes = scenes_of(game)
        self.index = 0
        self.review: Review | None = None
        self.is_reviewing = False
        self._worker = Worker(self)
        self._timer = QTimer(self, interval=_MS_A_STEP)
        self._timer.timeout.connect(lambda: self._show(self.index + 1))

    @property
    def node(self) -> Node:
        return self.scenes[self.index].node

    @property
    def takes_moves(self) -> bool:
        return False

    @property
    def last(self) -> int:
        return len(self.scenes) - 1

    @property
    def is_playing(self) -> bool:
        return self._timer.isActive()

    def seek(self, index: int) -> None:
        self._timer.stop()
        self._show(max(0, min(index, self.last)))

    def play_on(self) -> None:
        """Play on, after a moment to take in the scene."""
        self._timer.start()
        self._show(self.index)

    def toggle_playing(self) -> None:
        if self.is_playing:
            self.seek(self.index)
        else:
            self._timer.start()
            self._show(0 if self.index == self.last else self.index + 1)

    def start_review(self) -> None:
        scenes, rules = self.scenes, self.game.rules
        self._worker.stream(lambda cancel: review(scenes, rules, cancel), self._take_review)
        self._take_review(Review(scenes, (None,) * len(scenes)))

    def stop_review(self) -> None:
        """Keep what has been worked out so far."""
        self._worker.cancel()
        self.is_reviewing = False
        self.progressed.emit()

    def close(self) -> None:
        self._timer.stop()
        self._worker.close()
        self.deleteLater()

    def _take_review(self, fuller: Review) -> None:
        self.review = fuller
        self.is_reviewing = fuller.graded < len(self.scenes)
        self.progressed.emit()

    def _show(self, index: int) -> None:
        if index == self.last:
            self._timer.stop()
        if index != self.index:
            scene = self.scenes[index]
            change = Change(Cause.JUMP, (scene.position,))
            if index == self.index + 1 and scene.moves:
                change = Change(Cause.PLAY, self.position.along(scene.moves), scene.moves)
            self.index = index
            self._emit_changed(change)
        self.progressed.emit()

"""The tutor: it speaks when a step of the live game is proven to have lost it."""

from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal

from freecell_qt.coach.rewind import find_rewind
from freecell_qt.engine.tree import Node
from freecell_qt.model.course import is_first_game
from freecell_qt.model.mode import Mode, State
from freecell_qt.model.table_model import Cause, Change
from freecell_qt.preferences.settings import Settings
from freecell_qt.solver.analysis import Cancel
from freecell_qt.support.worker import Worker

if TYPE_CHECKING:
    from freecell_qt.coach.study.reasons import Explanation


class Objection(NamedTuple):
    node: Node  # The game can be won before its step, and not after it.
    reason: "Explanation"


def _find_objection(node: Node, cancel: Cancel) -> Objection | None:
    rewind = find_rewind(node, cancel)
    if rewind.losing_move is None:
        return None
    from freecell_qt.coach.study.losses import reason_for_loss

    losing = node.path()[-rewind.steps]
    return Objection(losing, reason_for_loss(losing))


class Tutor(QObject):
    """It checks on a worker, so the player may be some steps past the loss when it speaks.

    It then speaks again after each step, until the player has chosen to rethink or to play on.
    """

    objected = Signal(object)  # With the `Objection`.

    def __init__(self, mode: Mode, settings: Settings) -> None:
        super().__init__(mode)
        self._mode = mode
        self._settings = settings
        self._worker = Worker(self)
        self._objection: Objection | None = None
        self._is_overruled = False

    @property
    def is_on(self) -> bool:
        preferences = self._settings.preferences
        is_chosen = preferences.tutor and not preferences.live_verdict
        return is_chosen or is_first_game(self._mode.live.game)

    def follow(self, change: Change) -> None:
        """Call it last after each change of the mode, as the others clear the table's notice."""
        self._worker.cancel()
        node = self._mode.live.node
        if self._objection and self._objection.node not in node.path():
            self._objection, self._is_overruled = None, False
        is_playing = self._mode.state is State.PLAYING and self._mode.takes_moves
        if self._is_overruled or not (is_playing and self.is_on):
            return
        if self._objection:
            self.objected.emit(self._objection)
        elif change.cause in (Cause.PLAY, Cause.REDO):
            self._worker.ask(lambda cancel: _find_objection(node, cancel), self._object)

    def rethink(self) -> None:
        """Undo the losing step and all after it. Each undo counts as a move, as ever."""
        if self._objection:
            live = self._mode.live
            live.undo(live.node.depth - self._objection.node.depth + 1)

    def overrule(self) -> None:
        """Keep silent until that step is undone."""
        self._is_overruled = self._objection is not None

    def _object(self, objection: Objection | None) -> None:
        if objection and self.is_on:
            self._objection = objection
            self._mode.live.note_aid()
            self.objected.emit(objection)

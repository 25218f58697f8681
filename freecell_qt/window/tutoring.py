"""Puts the tutor's objection on the table, and offers the tutor after a loss."""

from PySide6.QtCore import QObject, Signal

from freecell_qt.engine.dead_ends import dead_end
from freecell_qt.engine.position import Move
from freecell_qt.model.mode import Mode
from freecell_qt.model.table_model import Cause, Change
from freecell_qt.model.tips import Tip, Tips
from freecell_qt.model.tutor import Objection, Tutor
from freecell_qt.panels.notice import Notice
from freecell_qt.preferences.settings import Settings
from freecell_qt.table.scene import TableScene
from freecell_qt.window.commands import Commands


class Tutoring(QObject):
    overruled = Signal()  # The table's notice may have something else to say again.

    def __init__(
        self,
        commands: Commands,
        mode: Mode,
        settings: Settings,
        tips: Tips,
        table: TableScene,
        notice: Notice,
    ) -> None:
        super().__init__(commands)
        self._commands = commands
        self._mode = mode
        self._settings = settings
        self._tips = tips
        self._table = table
        self._notice = notice
        self._tutor = Tutor(mode, settings)
        self._has_lost = False
        self._losing_move: Move | None = None
        self._tutor.objected.connect(self._object)
        mode.live.leaving.connect(self._note_leaving)
        mode.changed.connect(self._tutor.follow)
        mode.changed.connect(self._offer_after_loss)
        commands.escaped.connect(self._tutor.overrule)

    def _object(self, objection: Objection) -> None:
        from freecell_qt.wording.tutor import objection_words

        words = objection_words(objection.node, objection.reason, self._mode.live.node)
        if self._mode.live.game.deal is not None and self._tips.take(Tip.HELP_COSTS):
            words += "\n" + self.tr("With help, a win still counts, but it sets no record.")
        self._table.show_moves(ringed=objection.reason.others)
        choices = (self.tr("Rethink"), self._rethink), (self.tr("Play anyway"), self._play_anyway)
        self._notice.reset(words, choices)
        self._losing_move = objection.node.step[0]

    def _rethink(self) -> None:
        self._tutor.rethink()
        self._table.show_moves(bad=self._losing_move)
        hint = self.tr("Hint"), self._commands.hint.trigger
        words = self.tr("From here you can still win. Try another move.")
        if self._tips.take(Tip.UNDO_COSTS):
            words += "\n" + self.tr("Each undo counts as a move.")
        self._notice.say(words, [hint])

    def _play_anyway(self) -> None:
        self._tutor.overrule()
        self._table.show_moves()
        self.overruled.emit()

    def _note_leaving(self, gives_up: bool) -> None:
        self._has_lost = gives_up and self._mode.live.game.is_under_way

    def _offer_after_loss(self, change: Change) -> None:
        """A game is lost when it is given up, or restarted at a dead end."""
        has_lost, self._has_lost = self._has_lost, False
        if change.cause is Cause.RESTART:
            left = self._mode.live.game.visits[-2].node
            has_lost = dead_end(left.position, left.rules) is not None
        is_watched = self._tutor.is_on or self._settings.preferences.live_verdict
        if has_lost and not is_watched and self._tips.take(Tip.TUTOR):
            words = self.tr("Would you like a tutor? It stops you when a move loses the game.")
            yes, no = self.tr("Turn on the tutor"), self.tr("No, thanks")
            self._notice.say(words, [(yes, self._turn_on), (no, self._decline)])

    def _turn_on(self) -> None:
        self._tips.note_learnt(Tip.TUTOR)
        self._settings.update(tutor=True)
        self._notice.say(self.tr("The tutor is on. You can turn it off in Preferences."))

    def _decline(self) -> None:
        self._tips.note_learnt(Tip.TUTOR)
        self._notice.clear()

"""The commands that move cards, and what the table says when a move is refused or none is left."""

from PySide6.QtCore import QObject, Signal

from freecell_qt.engine.cards import Card
from freecell_qt.engine.dead_ends import DeadEnd, dead_end
from freecell_qt.engine.position import Move
from freecell_qt.engine.rules import Reason
from freecell_qt.model.course import is_first_game
from freecell_qt.model.mode import Mode, State
from freecell_qt.model.table_model import Cause, Change
from freecell_qt.model.tips import Tip, Tips
from freecell_qt.panels.notice import Notice
from freecell_qt.table.access import announce
from freecell_qt.table.view import TableView
from freecell_qt.window.commands import Commands
from freecell_qt.wording.cards import sentence, the_card
from freecell_qt.wording.games import game_name
from freecell_qt.wording.moves import move_words, step_words
from freecell_qt.wording.refusals import refusal_words

_TIPS = {Reason.DOES_NOT_FIT: Tip.COLUMN_RULE, Reason.NEEDS_DOUBLING: Tip.DOUBLING}


class MoveCommands(QObject):
    refused = Signal(str)  # With the reason.

    def __init__(
        self, commands: Commands, mode: Mode, tips: Tips, view: TableView, notice: Notice
    ) -> None:
        super().__init__(commands)
        self._commands = commands
        self._mode = mode
        self._tips = tips
        self._view = view
        self._notice = notice
        self._is_explaining_undo = False
        commands.undo.triggered.connect(self._undo)
        commands.redo.triggered.connect(lambda: mode.shown.redo())
        commands.send_home.triggered.connect(self._send_cards_home)
        commands.escaped.connect(notice.reset)
        view.mouse.bare_table_clicked.connect(self._send_cards_home)
        view.mouse.nowhere_to_go.connect(self._on_nowhere_to_go)
        mode.changed.connect(self._on_changed)
        mode.refused.connect(self._on_refused)

    def reset_notice(self) -> None:
        """Take down whatever was said, and tell of a dead end if the live game is at one."""
        game = self._mode.live.game
        is_playing = self._mode.state is State.PLAYING
        end = dead_end(game.position, game.rules) if is_playing else None
        if end is None:
            self._notice.reset()
            return
        if end is DeadEnd.NO_MOVE:
            words = self.tr("There is no legal move left.")
        else:
            words = self.tr("There is no move left but to go back and forth.")
        self._notice.reset(words, self._commands.ways_out())

    def _on_changed(self, change: Change) -> None:
        if change.cause is not Cause.UNDO:
            self._is_explaining_undo = False
        self._narrate(change)
        self.reset_notice()

    def _undo(self) -> None:
        self._mode.shown.undo()
        # Undos come in quick rows, so the line stays through the first row, to be read.
        if self._mode.state is State.PLAYING and (
            self._is_explaining_undo or self._tips.take(Tip.UNDO_COSTS)
        ):
            self._is_explaining_undo = True
            self._notice.say(self.tr("Each undo counts as a move."), stays=True)

    def _narrate(self, change: Change) -> None:
        """Tell a screen reader what happened in the live game. A study has its own words."""
        is_news = change.cause is not Cause.LOAD and self._view.isVisible()
        if self._mode.state is not State.PLAYING or not is_news:
            return
        game = self._mode.live.game
        if change.cause is Cause.UNDO:
            undone = move_words(game.position, change.moves[0])
            words = self.tr("Undone: {move}.").format(move=undone)
        elif game.node.parent:
            words = step_words(game.node.parent.position, change.moves)
        else:
            words = game_name(game.deal, start=game.start)
        announce(self._view, words)

    def _on_refused(self, move: Move, reason: str) -> None:
        shown, tip = self._mode.shown, _TIPS.get(Reason(reason))
        if self._mode.state is State.LEARNING or is_first_game(shown.game):
            brief = tip is Tip.DOUBLING  # A newcomer needs the whole rule, and no other rules.
        else:
            brief = tip is not None and not self._tips.take(tip)
        self._refuse(refusal_words(shown.position, shown.rules, move, Reason(reason), brief=brief))

    def _on_nowhere_to_go(self, card: Card) -> None:
        self._refuse(sentence(self.tr("{card} has nowhere to go.").format(card=the_card(card))))

    def _send_cards_home(self) -> None:
        if not self._mode.shown.send_cards_home():
            self._refuse(self.tr("No card can safely go home now."))

    def _refuse(self, words: str) -> None:
        self._notice.say(words)
        self.refused.emit(words)

"""What the player sees and hears of her own moves: refusals, dead ends, sounds and the win."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from freecell_qt.engine.cards import Card
from freecell_qt.engine.dead_ends import DeadEnd, dead_end
from freecell_qt.engine.position import Move
from freecell_qt.engine.rules import Reason
from freecell_qt.model.game_model import Cause, Change
from freecell_qt.panels.win_panel import WinPanel
from freecell_qt.preferences.options import Preferences
from freecell_qt.table.access import announce
from freecell_qt.table.sound import Sound, Speaker
from freecell_qt.wording.cards import sentence, the_card
from freecell_qt.wording.games import game_name
from freecell_qt.wording.moves import move_words, step_words
from freecell_qt.wording.refusals import refusal_words

if TYPE_CHECKING:
    from freecell_qt.window.main_window import MainWindow


class Feedback(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        self._model = model = window.session.model
        self._settings = window.session.settings
        self._volume = self._settings.preferences.volume
        self._is_win_new = False
        self.speaker = Speaker()
        self.win_panel = WinPanel(window.view, window.session)
        model.changed.connect(self._on_changed)
        model.refused.connect(self._on_refused)
        model.finished.connect(self._on_finished)
        self._settings.changed.connect(self._on_preferences)
        view = window.view
        view.table.settled.connect(self.show_outcome)
        view.hand.picked.connect(lambda: self._sound(Sound.PICK))
        view.mouse.bare_table_clicked.connect(self._send_cards_home)
        view.mouse.nowhere_to_go.connect(self._on_nowhere_to_go)
        window.commands.send_home.triggered.connect(self._send_cards_home)

    def show_outcome(self) -> None:
        """Show the win, once the cards have landed and the table shows the live game."""
        window = self._window
        if not self._model.game.is_won or window.view.model is not self._model:
            self.win_panel.dismiss()
        elif self.win_panel.isHidden() and not window.view.table.animator.is_moving:
            choices = [(self.tr("New deal"), window.dealing.new_deal)]
            if self._model.game.deal is not None:
                choices.append((self.tr("Next deal"), window.dealing.next_deal))
            self.win_panel.present([*choices, (self.tr("Review"), window.commands.review.trigger)])
            if self._is_win_new:
                self._is_win_new = False
                self._sound(Sound.WIN)
                announce(window.view, self.win_panel.text)

    def tell_dead_end(self) -> None:
        game, window = self._model.game, self._window
        end = dead_end(game.position, game.rules)
        if end is None:
            return
        if end is DeadEnd.NO_MOVE:
            words = self.tr("There is no legal move left.")
        else:
            words = self.tr("There is no move left but to go back and forth.")
        choices = [(self.tr("New deal"), window.dealing.new_deal)]
        if game.can_undo:
            undo = (self.tr("Undo"), window.commands.undo.trigger)
            choices = [undo, (self.tr("Restart"), window.dealing.restart), *choices]
        window.notice.say(words, choices)

    def _on_changed(self, change: Change) -> None:
        self._is_win_new = False
        self._window.notice.clear()
        self.win_panel.dismiss()
        # The first deal is silent: opening the audio device would delay the cards.
        if change.cause is not Cause.LOAD and self._window.isVisible():
            self._sound(Sound.DEAL if change.cause in (Cause.DEAL, Cause.RESTART) else Sound.DROP)
            announce(self._window.view, self._narrate(change))
        self.tell_dead_end()
        if change.cause is Cause.LOAD:
            self.show_outcome()

    def _narrate(self, change: Change) -> str:
        game = self._model.game
        if change.cause in (Cause.PLAY, Cause.REDO):
            return step_words(game.visits[-2].node.position, change.moves)
        if change.cause is Cause.UNDO:
            undone = move_words(game.position, game.visits[-2].node.step[0])
            return self.tr("Undone: {move}.").format(move=undone)
        return game_name(game.deal)

    def _on_finished(self) -> None:
        self._is_win_new = True
        self._window.view.table.celebrate()

    def _on_refused(self, move: Move, reason: str) -> None:
        model = self._model
        self._refuse(refusal_words(model.position, model.rules, move, Reason(reason)))

    def _on_nowhere_to_go(self, card: Card) -> None:
        words = self.tr("{card} has nowhere to go.").format(card=the_card(card))
        self._refuse(sentence(words))

    def _send_cards_home(self) -> None:
        if not self._model.send_cards_home():
            self._refuse(self.tr("No card can safely go home now."))

    def _refuse(self, words: str) -> None:
        self._sound(Sound.REFUSAL)
        self._window.notice.say(words)

    def _on_preferences(self, preferences: Preferences) -> None:
        if preferences.volume != self._volume:
            self._volume = preferences.volume
            self._sound(Sound.DROP)

    def _sound(self, sound: Sound) -> None:
        preferences = self._settings.preferences
        if preferences.sound and preferences.volume:
            self.speaker.play(sound, preferences.volume)

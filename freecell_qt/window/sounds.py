"""Which sound goes with what happens on the table."""

from PySide6.QtCore import QObject

from freecell_qt.model.mode import Mode
from freecell_qt.model.table_model import Cause, Change
from freecell_qt.preferences.options import Preferences
from freecell_qt.preferences.settings import Settings
from freecell_qt.table.sound import Sound, Speaker
from freecell_qt.table.view import TableView


class Sounds(QObject):
    def __init__(self, mode: Mode, settings: Settings, view: TableView) -> None:
        super().__init__(view)
        self._settings = settings
        self._view = view
        self._volume = settings.preferences.volume
        self.speaker = Speaker()
        mode.changed.connect(self._on_changed)
        settings.changed.connect(self._on_preferences)
        view.hand.picked.connect(lambda: self.play(Sound.PICK))

    def play(self, sound: Sound) -> None:
        preferences = self._settings.preferences
        if preferences.sound and preferences.volume:
            self.speaker.play(sound, preferences.volume)

    def _on_changed(self, change: Change) -> None:
        # The first deal is silent, because opening the audio device would delay the cards.
        if change.cause not in (Cause.LOAD, Cause.JUMP) and self._view.isVisible():
            self.play(Sound.DEAL if change.cause in (Cause.DEAL, Cause.RESTART) else Sound.DROP)

    def _on_preferences(self, preferences: Preferences) -> None:
        if preferences.volume != self._volume:
            self._volume = preferences.volume
            self.play(Sound.DROP)

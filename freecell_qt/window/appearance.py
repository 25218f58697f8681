"""Applies the preferences of look and language, at the start and whenever they change."""

from pathlib import Path

from PySide6.QtCore import QObject, QSize, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from freecell_qt.preferences.options import Preferences
from freecell_qt.preferences.settings import Settings
from freecell_qt.support.trouble import Trouble
from freecell_qt.table.decks import Deck, DeckError, OwnDeck
from freecell_qt.table.view import TableView
from freecell_qt.widgets.theme import apply_theme
from freecell_qt.wording.language import Translators

_DRAG_STEP = 60  # In pixels. A greater change of the window's size is no step of a drag.
_REST_MS = 100  # The cards wait a little longer, so that they are drawn only once.


def _deck_of(preferences: Preferences) -> Deck:
    """Return the preferred deck, or raise `DeckError`."""
    if not preferences.deck:
        return OwnDeck(preferences)
    from freecell_qt.table.foreign_decks import foreign_deck  # Most starts need no XML parser.

    return foreign_deck(Path(preferences.deck))


class Appearance(QObject):
    troubled = Signal(Trouble, str)
    restyled = Signal()  # The colours or the size of the text have changed.

    def __init__(self, settings: Settings, translators: Translators, view: TableView) -> None:
        super().__init__(view)
        self._settings = settings
        self._translators = translators
        self._view = view
        self._refused_deck = ""
        self._resting = QTimer(self, singleShot=True, interval=_REST_MS)
        self._resting.timeout.connect(self.fit)
        settings.changed.connect(self.apply)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self.apply)

    def follow_resize(self, step: QSize) -> None:
        """Restyling takes three frames, so during a drag the text waits until the edge rests."""
        if max(abs(step.width()), abs(step.height())) <= _DRAG_STEP:
            self._resting.start()
        else:
            self.fit()

    def fit(self) -> None:
        """Put the look in force, with text that suits the size of the window."""
        if apply_theme(self._settings.preferences, self._view.window().size()):
            self.restyled.emit()

    def apply(self) -> None:
        preferences = self._settings.preferences
        self._translators.speak(preferences.language)
        self.fit()
        try:
            deck = _deck_of(preferences)
        except DeckError as error:  # The file has gone or changed since it was chosen.
            deck = OwnDeck(preferences)
            if preferences.deck != self._refused_deck:
                self._refused_deck = preferences.deck
                self.troubled.emit(Trouble.DECK_REFUSED, str(error))
        self._view.restyle(preferences, deck)

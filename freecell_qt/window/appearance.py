"""Applies the preferences of look and language, at the start and whenever they change."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from freecell_qt.preferences.settings import Settings
from freecell_qt.support.trouble import Trouble
from freecell_qt.table.colours import Colours
from freecell_qt.table.decks import DeckError, OwnDeck, deck_of
from freecell_qt.table.view import TableView
from freecell_qt.widgets.theme import apply_theme, chrome_style
from freecell_qt.wording.language import Translators


class Appearance(QObject):
    troubled = Signal(Trouble, str)

    def __init__(
        self, settings: Settings, translators: Translators, view: TableView, bars: Sequence[QWidget]
    ) -> None:
        super().__init__(view)
        self._settings = settings
        self._translators = translators
        self._view = view
        self._bars = bars
        self._refused_deck = ""
        settings.changed.connect(self.apply)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self.apply)

    def apply(self) -> None:
        preferences = self._settings.preferences
        self._translators.speak(preferences.language)
        apply_theme(preferences.window_theme)
        # Only the bars and the table are styled: dialogs and menus keep to the palette.
        style = chrome_style(Colours(preferences.table_colour))
        for bar in self._bars:
            if bar.styleSheet() != style:
                bar.setStyleSheet(style)
        try:
            deck = deck_of(preferences)
        except DeckError as error:  # The file has gone or changed since it was chosen.
            deck = OwnDeck(preferences)
            if preferences.deck != self._refused_deck:
                self._refused_deck = preferences.deck
                self.troubled.emit(Trouble.DECK_REFUSED, str(error))
        self._view.restyle(preferences, deck)

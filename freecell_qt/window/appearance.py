"""Applies the preferences of look and language, at the start and whenever they change."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from freecell_qt.support.trouble import Trouble
from freecell_qt.table.colours import Colours
from freecell_qt.table.decks import DeckError, OwnDeck, deck_of
from freecell_qt.widgets.theme import apply_theme, chrome_style
from freecell_qt.wording.language import Translators

if TYPE_CHECKING:
    from freecell_qt.window.main_window import MainWindow


class Appearance(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        self._translators = Translators(self)
        self._refused_deck = ""
        window.session.settings.changed.connect(self.apply)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self.apply)

    def apply(self) -> None:
        window = self._window
        preferences = window.session.settings.preferences
        if self._translators.speak(preferences.language):
            window.retranslate()
        apply_theme(preferences.window_theme)
        # Only the bars and the table are styled: dialogs and menus keep to the palette.
        style = chrome_style(Colours(preferences.table_colour))
        for part in (
            window.menuBar(),
            window.commands.tool_bar,
            window.centre,
            window.status,
        ):
            if part.styleSheet() != style:
                part.setStyleSheet(style)
        try:
            deck = deck_of(preferences)
        except DeckError as error:  # It was there when it was chosen.
            deck = OwnDeck(preferences)
            if preferences.deck != self._refused_deck:
                self._refused_deck = preferences.deck
                window.banner.warn(Trouble.DECK_REFUSED, str(error))
        window.view.restyle(preferences, deck)
        window.refresh()

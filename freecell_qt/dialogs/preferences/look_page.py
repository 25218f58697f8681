"""The page of the preferences for the cards, the cloth, the text and the status line."""

from freecell_qt.dialogs.preferences.cloths import ClothChoice
from freecell_qt.dialogs.preferences.decks import DeckChoice
from freecell_qt.dialogs.preferences.option_page import OptionPage
from freecell_qt.preferences.options import Speed, TextSize, WindowTheme
from freecell_qt.preferences.settings import Settings
from freecell_qt.widgets.flow import Flow


class LookPage(OptionPage):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._add_cards()
        cloths = ClothChoice(settings)
        self.follow(cloths.show_choice, "table_colour")
        self.add(self.tr("Table"), cloths)
        sizes = {
            TextSize.NORMAL: self.tr("Normal"),
            TextSize.LARGE: self.tr("Large"),
            TextSize.LARGEST: self.tr("Largest"),
        }
        segments = self.add_choice("text_size", self.tr("Text size"), sizes)
        for size, segment in zip(sizes, segments.buttons, strict=True):
            segment.setObjectName(size)  # The style sheet writes each a little larger.
        self.add_choice(
            "speed",
            self.tr("Animation"),
            {
                Speed.OFF: self.tr("Off"),
                Speed.FAST: self.tr("Fast"),
                Speed.NORMAL: self.tr("Normal"),
                Speed.SLOW: self.tr("Slow"),
            },
        )
        self.add_choice(
            "window_theme",
            self.tr("Theme"),
            {
                WindowTheme.SYSTEM: self.tr("As the system"),
                WindowTheme.LIGHT: self.tr("Light"),
                WindowTheme.DARK: self.tr("Dark"),
            },
        )
        self._add_status_line()

    def _add_cards(self) -> None:
        decks = DeckChoice(self.settings)
        self.follow(decks.show_choice, "deck", "large_print")
        colours = self.check("four_colours", self.tr("A colour for each suit"))
        colours.setToolTip(
            self.tr("Diamonds are orange, and count as red. Clubs are blue, and count as black.")
        )
        self.follow(lambda preferences: colours.setEnabled(not preferences.deck))
        self.add(self.tr("Cards"), decks, colours)

    def _add_status_line(self) -> None:
        moves = self.check("show_moves", self.tr("Moves"))
        par = self.check("show_par", self.tr("Par"))
        par.setToolTip(self.tr("The shortest known win."))
        self.follow(lambda preferences: par.setEnabled(preferences.show_moves))
        difficulty = self.check("show_difficulty", self.tr("Difficulty"))
        clock = self.check("show_clock", self.tr("Clock"))
        self.add(self.tr("Status line"), Flow(moves, par, difficulty, clock))

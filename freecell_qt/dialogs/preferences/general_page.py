"""The page of the preferences for the language, the sound and the deals."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSlider

from freecell_qt.dialogs.preferences.option_page import OptionPage
from freecell_qt.preferences.options import Language
from freecell_qt.preferences.settings import Settings
from freecell_qt.widgets.parts import row, with_properties
from freecell_qt.wording.language import language_names


class GeneralPage(OptionPage):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.add_choice(
            "language",
            self.tr("Language"),
            {Language.SYSTEM: self.tr("As the system"), **language_names()},
        )
        self.add(self.tr("Sound"), row(self.check("sound", self.tr("Play sounds")), self._volume()))
        self.add(
            self.tr("New deals"),
            self.explained(
                self.check("winnable_only", self.tr("Deal only games that can be won")),
                self.tr("A deal that you choose by its number is never refused."),
            ),
            self.check("ask_before_leaving", self.tr("Ask before leaving or restarting a game")),
        )
        self.add_compound_choice(
            "warning",
            self.tr("Warn me"),
            (
                (self.tr("Never"), {"tutor": False, "live_verdict": False}),
                (self.tr("Tutor"), {"tutor": True, "live_verdict": False}),
                (self.tr("At every move"), {"live_verdict": True}),
            ),
            self.tr(
                "The tutor stops you when a move loses the game. At every move, the status line"
                " says whether you can still win. A game in which either spoke sets no record."
            ),
        )

    def _volume(self) -> QSlider:
        volume = with_properties(
            QSlider(Qt.Orientation.Horizontal),
            objectName="volume",
            accessibleName=self.tr("Volume"),
            toolTip=self.tr("Volume"),
            maximum=100,
            singleStep=5,
            tracking=False,
        )
        self.follow(lambda preferences: volume.setValue(preferences.volume), "volume")
        self.follow(lambda preferences: volume.setEnabled(preferences.sound))
        volume.valueChanged.connect(lambda value: self.settings.update(volume=value))
        return volume

"""Opens the preferences and the About box.

Each dialog is imported when it is first opened, to keep it out of the start.
"""

from PySide6.QtCore import QObject

from freecell_qt.model.mode import Mode
from freecell_qt.preferences.settings import Settings
from freecell_qt.widgets.prompts import Prompter
from freecell_qt.window.commands import Commands


class DialogCommands(QObject):
    def __init__(
        self, commands: Commands, mode: Mode, settings: Settings, prompter: Prompter
    ) -> None:
        super().__init__(commands)
        self._mode = mode
        self._settings = settings
        self._prompter = prompter
        commands.preferences.triggered.connect(self._show_preferences)
        commands.about.triggered.connect(self._show_about)

    def _show_preferences(self) -> None:
        from freecell_qt.dialogs.preferences.dialog import PreferencesDialog

        self._prompter.open(PreferencesDialog, self._settings, lambda: self._mode.live.game)

    def _show_about(self) -> None:
        from freecell_qt.dialogs.about import AboutDialog

        self._prompter.open(AboutDialog)

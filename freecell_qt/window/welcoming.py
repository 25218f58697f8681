"""The welcome of the first start: what its buttons do."""

from PySide6.QtCore import QObject

from freecell_qt.model.mode import Mode
from freecell_qt.panels.banner import Banner
from freecell_qt.panels.notice import Notice
from freecell_qt.preferences.options import CLASSIC_WINDOWS
from freecell_qt.preferences.settings import Settings
from freecell_qt.window.commands import Commands


class Welcoming(QObject):
    def __init__(
        self,
        commands: Commands,
        mode: Mode,
        settings: Settings,
        banner: Banner,
        notice: Notice,
    ) -> None:
        super().__init__(commands)
        self._mode = mode
        self._settings = settings
        self._banner = banner
        self._notice = notice
        banner.lessons_asked.connect(commands.learn.trigger)
        banner.windows_rules_asked.connect(self._play_like_windows)
        commands.help.triggered.connect(banner.end_welcome)
        mode.changed.connect(self._give_way)

    def _give_way(self) -> None:
        """A study or an exercise needs the room."""
        if self._mode.shown is not self._mode.live:
            self._banner.end_welcome()

    def _play_like_windows(self) -> None:
        self._banner.end_welcome()
        self._settings.update(**CLASSIC_WINDOWS)
        if self._mode.live.rules == self._settings.preferences.rules:
            words = self.tr("Cards now go home by themselves, and longer runs can move.")
        else:
            words = self.tr(
                "Cards now go home by themselves. Longer runs can move from the next deal on."
            )
        self._notice.say(words, stays=True)

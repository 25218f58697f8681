"""The pause: its command, and the cover that hides the cards."""

from PySide6.QtCore import QObject

from freecell_qt.model.mode import Mode, State
from freecell_qt.panels.pause_cover import PauseCover
from freecell_qt.window.commands import Commands


class PauseCommand(QObject):
    def __init__(self, commands: Commands, mode: Mode, cover: PauseCover) -> None:
        super().__init__(commands)
        self._mode = mode
        self._cover = cover
        commands.pause.triggered.connect(self._toggle)
        cover.resumed.connect(mode.play)
        mode.changed.connect(self.refresh)

    def refresh(self) -> None:
        self._cover.cover(self._mode.state is State.PAUSED)

    def _toggle(self) -> None:
        if self._mode.state is State.PAUSED:
            self._mode.play()
        else:
            self._mode.pause()

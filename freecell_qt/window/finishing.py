"""Offers the *Finish* button whenever moves to the foundations alone would win the live game."""

from PySide6.QtCore import QObject

from freecell_qt.engine.automation import finishing_moves
from freecell_qt.model.mode import Mode, State
from freecell_qt.panels.finish_button import FinishButton


class Finishing(QObject):
    def __init__(self, mode: Mode, button: FinishButton) -> None:
        super().__init__(button)
        self._mode = mode
        self._button = button
        button.clicked.connect(lambda: mode.live.send_cards_home())
        mode.changed.connect(self.refresh)

    def refresh(self) -> None:
        is_playing = self._mode.state is State.PLAYING
        self._button.offer(is_playing and bool(finishing_moves(self._mode.live.position)))

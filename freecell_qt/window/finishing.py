"""Offers the *Finish* button whenever moves to the foundations alone would win."""

from PySide6.QtCore import QObject

from freecell_qt.engine.automation import finishing_moves
from freecell_qt.model.mode import Mode
from freecell_qt.panels.finish_button import FinishButton


class Finishing(QObject):
    def __init__(self, mode: Mode, button: FinishButton) -> None:
        super().__init__(button)
        self._mode = mode
        self._button = button
        button.clicked.connect(lambda: mode.shown.send_cards_home())
        mode.changed.connect(self.refresh)

    def refresh(self) -> None:
        shown = self._mode.shown
        may_finish = shown.offers_finish and self._mode.takes_moves
        self._button.offer(may_finish and bool(finishing_moves(shown.position)))

"""Explanations that a newcomer needs, and that would only be noise once they are known."""

from enum import StrEnum, auto

from freecell_qt.preferences.settings import Settings


class Tip(StrEnum):
    """These words are stored with the preferences."""

    HELP_COSTS = auto()
    UNDO_COSTS = auto()
    ASK_AGAIN = auto()
    COLUMN_RULE = auto()
    DOUBLING = auto()
    TUTOR = auto()


_TIMES = dict.fromkeys(Tip, 3) | {Tip.HELP_COSTS: 1, Tip.UNDO_COSTS: 1}


class Tips:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def take(self, tip: Tip) -> bool:
        """Return whether to give *tip* now, and count it as given if so."""
        told = self._settings.times_told.get(tip, 0)
        if told < _TIMES[tip]:
            self._settings.remember_told(tip, told + 1)
        return told < _TIMES[tip]

    def note_learnt(self, tip: Tip) -> None:
        """The player has done what *tip* explains, so it is never given again."""
        if self._settings.times_told.get(tip, 0) < _TIMES[tip]:
            self._settings.remember_told(tip, _TIMES[tip])

"""What can go wrong with the player's files. None of it stops the game."""

from enum import Enum, auto


class Trouble(Enum):
    GAMES_UNSAVED = auto()
    GAMES_DAMAGED = auto()
    GAME_DAMAGED = auto()
    GAMES_NEWER = auto()
    SETTINGS_UNSAVED = auto()
    SETTINGS_DAMAGED = auto()
    SETTINGS_NEWER = auto()
    DECK_REFUSED = auto()

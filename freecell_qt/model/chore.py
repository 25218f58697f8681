"""The kinds of work that need the whole games file to themselves."""

from enum import Enum, auto


class Chore(Enum):
    MIGRATING = auto()
    MENDING = auto()
    MERGING = auto()
    RESETTING = auto()

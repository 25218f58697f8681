"""When to offer the player another level. The games that decide it come the latest first."""

from collections.abc import Sequence

from freecell_qt.coach.difficulty import LEVELS, Difficulty
from freecell_qt.storage.games import Result
from freecell_qt.storage.summaries import Summary

_WINS, _AMONG = 3, 5


def harder_level(chosen: Difficulty, latest: Sequence[Summary]) -> Difficulty | None:
    """Return the next level after a first win, or three without help in the last five games."""
    if chosen not in LEVELS[:-1]:
        return None
    is_first = sum(game.result is Result.WON for game in latest) == 1 and chosen is LEVELS[0]
    wins = sum(game.sets_records and game.difficulty == chosen for game in latest[:_AMONG])
    return LEVELS[LEVELS.index(chosen) + 1] if is_first or wins >= _WINS else None


def easier_level(chosen: Difficulty, latest: Sequence[Summary]) -> Difficulty | None:
    """Return the level below after the second loss in a row, and not again after a third."""
    are_lost = [game.result is Result.LOST for game in latest if not game.unwinnable]
    if are_lost[:3] not in ([True, True], [True, True, False]) or latest[0].unwinnable:
        return None
    return LEVELS[max(LEVELS.index(chosen) - 1, 0)] if chosen in LEVELS else Difficulty.EASY

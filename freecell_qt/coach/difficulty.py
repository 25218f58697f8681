"""How hard a deal is for a person, and choosing a random deal by that."""

import random
from enum import StrEnum, auto
from itertools import count
from typing import NamedTuple

from freecell_qt.engine.deals import RANDOM_DEALS, deal
from freecell_qt.engine.position import Position
from freecell_qt.engine.rules import Rules
from freecell_qt.solver.analysis import Cancel, Verdict, solve
from freecell_qt.solver.win_rate import GAMES, win_rate


class Difficulty(StrEnum):
    """These words are stored, so they must never change."""

    EASY = auto()
    MEDIUM = auto()
    HARD = auto()
    EXPERT = auto()
    ANY = auto()  # Only a choice for new deals: no deal has it.


# The win rate from which each level begins. Under the default rules each has about a quarter.
_LEAST_WIN_RATE = {
    Difficulty.EASY: 0.75,
    Difficulty.MEDIUM: 0.45,
    Difficulty.HARD: 0.2,
    Difficulty.EXPERT: 0.0,
}
LEVELS = tuple(_LEAST_WIN_RATE)

RATER = 1  # Raise it with any change to the ratings, so that the stored ones are worked out again.

# The simulated player wins these 99 times in 100. They can be dealt with no wait for the solver.
EASIEST_DEALS = (
    *(128389, 132016, 190006, 215467, 216154, 234582, 244024, 252176, 263802, 265022, 295019),
    *(318420, 333783, 358001, 376171, 388125, 403496, 433623, 440367, 465732, 525397, 535117),
    *(536367, 562413, 570925, 578161, 636887, 658010, 666235, 684791, 724903, 735349, 749664),
)

# There are a million deals to choose from, so one that is slow to settle is passed over.
_PATIENCE = 200_000
_SAMPLE_GAMES = 20  # Enough to pass over most deals of another level.
# With few cells hardly any deal is easy, so the search settles for the nearest of so many.
_MOST_CANDIDATES = 150


class Rating(NamedTuple):
    verdict: Verdict
    win_rate: float

    @property
    def difficulty(self) -> Difficulty | None:
        """None unless the position is proven winnable."""
        return level_of(self.win_rate) if self.verdict is Verdict.WINNABLE else None


def rate(
    position: Position, rules: Rules, *, max_states: int | None = None, cancel: Cancel | None = None
) -> Rating:
    verdict = solve(position, rules, max_states=max_states, cancel=cancel).verdict
    is_lost = verdict is Verdict.LOST
    return Rating(verdict, 0.0 if is_lost else win_rate(position, rules, cancel=cancel))


def find_deal(difficulty: Difficulty, rules: Rules, cancel: Cancel) -> int | None:
    """Return a proven winnable deal of *difficulty* under *rules*, or None if cancelled.

    Where the rules leave hardly any deal so easy, return the nearest that turned up.
    """
    nearest, nearest_gap = None, len(LEVELS)
    for tries in count():
        if cancel.is_set():
            return None
        if not nearest_gap or (nearest and tries >= _MOST_CANDIDATES):
            break
        number = random.choice(RANDOM_DEALS)
        position = deal(number)
        if _gap(position, rules, difficulty, _SAMPLE_GAMES, cancel) >= nearest_gap:
            continue
        found = solve(position, rules, max_states=_PATIENCE, cancel=cancel)
        if found.verdict is Verdict.WINNABLE:
            gap = _gap(position, rules, difficulty, GAMES, cancel)
            if gap < nearest_gap:
                nearest, nearest_gap = number, gap
    return nearest


def _gap(position: Position, rules: Rules, wanted: Difficulty, games: int, cancel: Cancel) -> int:
    """Return by how many levels so many *games* put *position* from the *wanted* one."""
    if wanted is Difficulty.ANY:
        return 0
    level = level_of(win_rate(position, rules, games=games, cancel=cancel))
    return abs(LEVELS.index(level) - LEVELS.index(wanted))


def level_of(rate: float) -> Difficulty:
    return next(level for level, least in _LEAST_WIN_RATE.items() if rate >= least)

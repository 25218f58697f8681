"""Choosing a random deal by the fewest free cells that win it."""

import random
from dataclasses import replace
from enum import StrEnum, auto

from freecell_qt.engine.deals import RANDOM_DEALS, deal
from freecell_qt.engine.rules import Rules
from freecell_qt.solver.analysis import Cancel, Verdict, solve


class Difficulty(StrEnum):
    EASY = auto()
    MEDIUM = auto()
    HARD = auto()
    EXPERT = auto()
    ANY = auto()


CELLS_NEEDED = {
    Difficulty.EASY: (0, 1),
    Difficulty.MEDIUM: (2, 2),
    Difficulty.HARD: (3, 3),
    Difficulty.EXPERT: (4, 4),
    Difficulty.ANY: (0, 4),
}

# There are a million deals to choose from, so one that is slow to settle is passed over.
_PATIENCE = 200_000


def find_deal(difficulty: Difficulty, rules: Rules, winnable: bool, cancel: Cancel) -> int | None:
    """Return a deal proven to be of *difficulty*, or None if cancelled.

    A *winnable* deal needs no more cells than *rules* give, even if that makes it easier.
    """
    fewest, most = CELLS_NEEDED[difficulty]
    if winnable:
        fewest, most = min(fewest, rules.cell_count), min(most, rules.cell_count)

    def has_verdict(number: int, cells: int, verdict: Verdict) -> bool:
        trial = replace(rules, cell_count=cells)
        return solve(deal(number), trial, max_states=_PATIENCE, cancel=cancel).verdict is verdict

    while not cancel.is_set():
        number = random.choice(RANDOM_DEALS)
        is_hard_enough = fewest == 0 or has_verdict(number, fewest - 1, Verdict.LOST)
        if is_hard_enough and has_verdict(number, most, Verdict.WINNABLE):
            return number
    return None

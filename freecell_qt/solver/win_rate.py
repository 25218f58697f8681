"""How often the simulated player of `search/novice.py` wins a position."""

from freecell_qt.engine.position import Position
from freecell_qt.engine.rules import Rules
from freecell_qt.solver.analysis import Cancel

try:
    from freecell_qt.solver.search.compiled import Novice
except ImportError:
    from freecell_qt.solver.search.novice import Novice

GAMES = 200


def win_rate(
    position: Position, rules: Rules, *, games: int = GAMES, cancel: Cancel | None = None
) -> float:
    """Return the share of its first *games* that the novice wins: the same on every machine.

    Once *cancel* is set, the answer comes at once and means nothing.
    """
    novice, wins = Novice(position, rules), 0
    for attempt in range(games):
        if cancel and cancel.is_set():
            break
        wins += novice.wins(attempt)
    return wins / games

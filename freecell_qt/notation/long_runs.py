"""A run that needs the doubling limit, played as moves that the linear limit allows."""

from functools import cache

from freecell_qt.engine.position import COLUMNS, Move, Pile, Position
from freecell_qt.engine.rules import Rules, spare_room


def split_run(position: Position, rules: Rules, move: Move) -> tuple[Move, ...]:
    """Return shorter moves that lead to the same position as *move*."""
    cells, _ = spare_room(position, rules, move.target)
    spare = tuple(pile for pile in COLUMNS if not position[pile] and pile != move.target)
    return _split(move, cells, spare)


def _split(move: Move, cells: int, spare: tuple[Pile, ...]) -> tuple[Move, ...]:
    """Park the end of the run in an empty column, move the rest, and bring the end after it."""
    source, target, size = move
    _, parked = _best_split(size, cells, len(spare))
    if not parked:
        return (move,)
    parts = (
        Move(source, spare[0], parked),
        Move(source, target, size - parked),
        Move(spare[0], target, parked),
    )
    return tuple(short for part in parts for short in _split(part, cells, spare[1:]))


@cache
def _best_split(size: int, cells: int, columns: int) -> tuple[int, int]:
    """Return how many moves a run takes, and how many of its cards to park first."""
    if size <= 1 + cells + columns:
        return 1, 0
    half = (1 + cells) << (columns - 1)
    return min(
        (
            2 * _best_split(parked, cells, columns - 1)[0]
            + _best_split(size - parked, cells, columns - 1)[0],
            parked,
        )
        for parked in range(max(1, size - half), min(half, size - 1) + 1)
    )

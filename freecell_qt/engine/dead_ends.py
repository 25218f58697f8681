"""Positions in which the player can see at a glance that nothing more can happen."""

from enum import Enum, auto
from math import comb

from freecell_qt.engine.position import COLUMNS, Position
from freecell_qt.engine.rules import Rules, legal_moves, spare_room

# A player can see this many positions at a glance. To search more would be a verdict, which is aid.
_MOST_POSITIONS = 16


class DeadEnd(Enum):
    NO_MOVE = auto()
    BACK_AND_FORTH = auto()


def dead_end(position: Position, rules: Rules) -> DeadEnd | None:
    """Return whether there is no move, or none that leads anywhere but back."""
    # Parking one card or two already gives too many positions. This spares most moves a search.
    cells, columns = spare_room(position, rules)
    if cells >= 2 and comb(len(COLUMNS) - columns + 1, 2) > _MOST_POSITIONS:
        return None
    start = position.shape
    neighbours = {start: set[object]()}
    pending = [position]
    while pending:
        here = pending.pop()
        if here.is_won:
            return None
        for move in legal_moves(here, rules):
            there = here.after(move)
            neighbours[here.shape].add(there.shape)
            if there.shape not in neighbours:
                neighbours[there.shape] = set()
                pending.append(there)
            if len(neighbours) > _MOST_POSITIONS:
                return None
    if not neighbours[start]:
        return DeadEnd.NO_MOVE

    returns = {start}
    while more := {shape for shape, near in neighbours.items() if near & returns} - returns:
        returns |= more
    return DeadEnd.BACK_AND_FORTH if len(returns) == len(neighbours) else None

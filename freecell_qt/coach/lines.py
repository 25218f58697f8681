"""The shortest known way to win from each position met so far."""

from collections.abc import Iterator
from typing import NamedTuple

from freecell_qt.engine.position import Move, Moves, Position, Shape
from freecell_qt.engine.rules import Rules, legal_moves


class _Way(NamedTuple):
    moves_needed: int
    next: Shape


class Lines:
    """Each position leads to one that needs fewer moves, so following them cannot loop.

    Positions are kept by shape: a player who takes another empty cell is still on the line.
    """

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._ways: dict[Shape, _Way] = {}

    def add(self, start: Position, moves: Moves) -> None:
        """Learn from *moves*, which may end in a win, in a known position, or nowhere."""
        positions = (start, *start.along(moves))
        for here, there in zip(positions[-2::-1], positions[::-1], strict=False):
            onward, known = self.moves_needed(there), self.moves_needed(here)
            if onward is not None and (known is None or onward + 1 < known):
                self._ways[here.shape] = _Way(onward + 1, there.shape)

    def moves_needed(self, position: Position) -> int | None:
        if position.is_won:
            return 0
        way = self._ways.get(position.shape)
        return way.moves_needed if way else None

    def follow(self, position: Position) -> Iterator[Move]:
        """Yield the moves of the known line from *position*: none if there is no line."""
        while way := self._ways.get(position.shape):
            moves = legal_moves(position, self._rules)
            move = next(move for move in moves if position.after(move).shape == way.next)
            yield move
            position = position.after(move)

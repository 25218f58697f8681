"""The obvious way to play an ending, against which a practice ending is measured.

It sends home whatever can go. Otherwise it digs for the next card of a foundation: for one that is
under the fewest cards, or for one of the lowest. It moves as many cards at a time as it can.
"""

from collections.abc import Callable, Iterator

from freecell_qt.engine.position import CELLS, COLUMNS, FOUNDATION_OF_SUIT, Move, Pile, Position
from freecell_qt.engine.rules import Rules, can_go_home, why_refused


def wins_obviously(
    position: Position, rules: Rules, moves: int, lower_bound: Callable[[Position], int]
) -> bool:
    """Return whether the obvious way wins in so many *moves*, with any of its choices.

    *lower_bound* gives a length that no win is below. The better it is, the sooner this ends.
    """
    while move := _move_home(position):
        position, moves = position.after(move), moves - 1
    if position.is_won or moves < lower_bound(position):
        return position.is_won and moves >= 0
    return any(
        wins_obviously(position.after(move), rules, moves - 1, lower_bound)
        for move in _digs(position, rules)
    )


def obvious_move(position: Position, rules: Rules) -> Move | None:
    """Return the first choice of the obvious way, which puts a card on another where it can."""
    return _move_home(position) or min(
        _digs(position, rules), key=lambda move: not position[move.target], default=None
    )


def _move_home(position: Position) -> Move | None:
    for pile in COLUMNS + CELLS:
        if position[pile] and can_go_home(position, card := position[pile][-1]):
            return Move(pile, FOUNDATION_OF_SUIT[card.suit])
    return None


def _digs(position: Position, rules: Rules) -> Iterator[Move]:
    wanted = [
        (column, depth, card.rank)
        for column in COLUMNS
        for depth, card in enumerate(reversed(position[column]))
        if can_go_home(position, card)
    ]
    least_depth = min(depth for _, depth, _ in wanted)
    lowest_rank = min(rank for _, _, rank in wanted)
    for column, depth, rank in wanted:
        if depth == least_depth or rank == lowest_rank:
            yield from _ways_off(position, rules, column, min(depth, position.run_length(column)))


def _ways_off(position: Position, rules: Rules, column: Pile, most: int) -> list[Move]:
    """Return a move of each sort for as many cards as can go: onto a card, a cell, the table."""
    for size in range(most, 0, -1):
        moves = (Move(column, target, size) for target in COLUMNS + rules.cells)
        by_landing = {
            (move.target.is_cell, position[move.target]): move
            for move in moves
            if not why_refused(position, rules, move)
        }
        if by_landing:
            return list(by_landing.values())
    return []

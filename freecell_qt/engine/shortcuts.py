"""Working out the move that is meant when the player names less than all of it."""

from freecell_qt.engine.cards import QUEEN
from freecell_qt.engine.position import COLUMNS, FOUNDATION_OF_SUIT, Move, Pile, Position
from freecell_qt.engine.rules import Rules, max_run, why_refused


def move_home(position: Position, source: Pile, size: int = 1) -> Move:
    return Move(source, FOUNDATION_OF_SUIT[position[source][-size].suit], size)


def _first_legal(
    position: Position, rules: Rules, source: Pile, size: int, targets: tuple[Pile, ...]
) -> Move | None:
    moves = (Move(source, target, size) for target in targets)
    return next((move for move in moves if not why_refused(position, rules, move)), None)


def home_or_cell(position: Position, rules: Rules, source: Pile) -> Move | None:
    """Return the move of a double-click."""
    home = move_home(position, source).target
    return _first_legal(position, rules, source, 1, (home, *rules.cells))


def best_move(position: Position, rules: Rules, source: Pile, size: int = 1) -> Move | None:
    """Return the most natural move for a card or a run: home, onto a card, or to spare room."""
    home = move_home(position, source, size).target
    # Of two columns that take it, the longer run is the one worth building on.
    built = sorted(filter(position.__getitem__, COLUMNS), key=position.run_length, reverse=True)
    is_whole_column = source.is_column and size == len(position[source])
    empty = () if is_whole_column else tuple(pile for pile in COLUMNS if not position[pile])
    spare = empty + rules.cells if position[source][-size].rank >= QUEEN else rules.cells + empty
    return _first_legal(position, rules, source, size, (home, *built, *spare))


def implied_move(
    position: Position, rules: Rules, source: Pile, target: Pile, left_behind: int = 0
) -> Move:
    """Return the move that two piles stand for, legal or not.

    Onto a card it is the run that fits. Into an empty column it is the longest that may move,
    less *left_behind* cards.

    >>> from freecell_qt.engine.cards import CARD_OF_CODE
    >>> position = Position.of([[CARD_OF_CODE["5D"], CARD_OF_CODE["4C"]], [CARD_OF_CODE["6C"]]])
    >>> implied_move(position, Rules(), COLUMNS[0], COLUMNS[1]).size
    2
    """
    if target.is_foundation:
        return move_home(position, source)
    if target.is_cell:
        return Move(source, target)
    if position[target]:
        return move_onto_card(position, source, target)
    longest = min(position.run_length(source), max_run(position, rules, target))
    return Move(source, target, max(1, longest - left_behind))


def move_onto_card(position: Position, source: Pile, target: Pile) -> Move:
    """Return the move of the run whose rank suits the last card of *target*, or of one card."""
    size = position[target][-1].rank - position[source][-1].rank
    return Move(source, target, size if 1 <= size <= position.run_length(source) else 1)

"""Which moves are legal. `why_refused` is the one judge, whoever asks."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from freecell_qt.engine.cards import Card
from freecell_qt.engine.position import (
    CELLS,
    COLUMNS,
    FOUNDATION_OF_SUIT,
    FOUNDATIONS,
    PILES,
    Move,
    Pile,
    Position,
)


class RunLimit(StrEnum):
    LINEAR = auto()
    DOUBLING = auto()


@dataclass(frozen=True)
class Rules:
    """The run limit and the number of cells. A game keeps them from its first move to its last."""

    run_limit: RunLimit = RunLimit.LINEAR
    cell_count: int = 4

    def __post_init__(self) -> None:
        if self.cell_count not in range(len(CELLS) + 1):
            raise ValueError(f"{self.cell_count!r} is not a number of cells")

    @classmethod
    def read(cls, run_limit: str, cells: int) -> "Rules":
        """Return the rules that `written` spells so, in any letter case, or raise `ValueError`.

        >>> Rules.read("Doubling", 3).written
        ('doubling', 3)
        """
        return cls(RunLimit(str(run_limit).lower()), cells)

    @property
    def written(self) -> tuple[str, int]:
        """The run limit and the number of cells, as every file and command spells them."""
        return self.run_limit.value, self.cell_count

    @property
    def cells(self) -> tuple[Pile, ...]:
        return CELLS[: self.cell_count]

    @property
    def piles(self) -> tuple[Pile, ...]:
        return COLUMNS + self.cells + FOUNDATIONS


class Reason(StrEnum):
    NO_CARD = auto()
    NOT_A_RUN = auto()
    SAME_PILE = auto()
    ONE_CARD_ONLY = auto()
    NO_SUCH_CELL = auto()
    CELL_TO_CELL = auto()
    CELL_IN_USE = auto()
    NOT_NEXT_IN_SUIT = auto()
    DOES_NOT_FIT = auto()
    RUN_TOO_LONG = auto()
    NEEDS_DOUBLING = auto()  # The run is too long, but the doubling limit would allow it.


class IllegalMoveError(Exception):
    def __init__(self, move: Move, reason: Reason) -> None:
        super().__init__(move, reason)
        self.move = move
        self.reason = reason


def spare_room(position: Position, rules: Rules, target: Pile | None = None) -> tuple[int, int]:
    """Return the empty cells and the empty columns that help a run onto *target*.

    An empty target is where the run lands, so it is not spare room.
    """
    cells = position[CELLS[0] : CELLS[0] + rules.cell_count].count(())
    columns = position[: len(COLUMNS)].count(())
    if target is not None and not position[target]:
        columns -= 1
    return cells, columns


def max_run(position: Position, rules: Rules, target: Pile | None = None) -> int:
    """Return how many cards may move together onto the column *target*, or onto any card.

    >>> from freecell_qt.engine.deals import deal
    >>> max_run(deal(617), Rules()), max_run(deal(617), Rules(cell_count=1))
    (5, 2)
    """
    return longest_run(rules.run_limit, *spare_room(position, rules, target))


def longest_run(run_limit: RunLimit, cells: int, columns: int) -> int:
    """Return how many cards may move together, with so many spare *cells* and *columns*."""
    match run_limit:
        case RunLimit.LINEAR:
            return 1 + cells + columns
        case RunLimit.DOUBLING:
            return (1 + cells) << columns


def can_go_home(position: Position, card: Card) -> bool:
    return card.rank == position.home_rank(card.suit) + 1


def why_not_lifted(position: Position, source: Pile, size: int) -> Reason | None:
    """Return why the last *size* cards of *source* cannot be picked up together."""
    if not 1 <= size <= len(position[source]):
        return Reason.NO_CARD
    if size > 1 and size > position.run_length(source):
        return Reason.NOT_A_RUN
    return None


def why_refused(position: Position, rules: Rules, move: Move) -> Reason | None:
    """Return why *move* is illegal, or None if it is legal.

    >>> from freecell_qt.engine.deals import deal
    >>> print(why_refused(deal(617), Rules(), Move(COLUMNS[0], CELLS[0])))
    None
    >>> print(why_refused(deal(617), Rules(), Move(COLUMNS[0], COLUMNS[1])))
    does_not_fit
    """
    source, target, size = move
    if reason := why_not_lifted(position, source, size):
        return reason
    if source == target:
        return Reason.SAME_PILE
    card, landing = position[source][-size], position[target]

    if target.is_column:
        if landing and not card.fits_on(landing[-1]):
            return Reason.DOES_NOT_FIT
        if size == 1 or size <= max_run(position, rules, target):
            return None
        doubled = max_run(position, replace(rules, run_limit=RunLimit.DOUBLING), target)
        return Reason.NEEDS_DOUBLING if size <= doubled else Reason.RUN_TOO_LONG
    if size > 1:
        return Reason.ONE_CARD_ONLY
    if target.is_foundation:
        is_next = target == FOUNDATION_OF_SUIT[card.suit] and card.rank == len(landing) + 1
        return None if is_next else Reason.NOT_NEXT_IN_SUIT
    if target not in rules.cells:
        return Reason.NO_SUCH_CELL
    if source.is_cell:
        return Reason.CELL_TO_CELL
    return Reason.CELL_IN_USE if landing else None


def play(position: Position, rules: Rules, move: Move) -> Position:
    """Return the position after *move*, or raise `IllegalMoveError`.

    >>> from freecell_qt.engine.deals import deal
    >>> play(deal(617), Rules(), Move(COLUMNS[0], CELLS[0]))[CELLS[0]]
    (JD,)
    """
    if reason := why_refused(position, rules, move):
        raise IllegalMoveError(move, reason)
    return position.after(move)


def play_all(position: Position, rules: Rules, moves: Iterable[Move]) -> Position:
    for move in moves:
        position = play(position, rules, move)
    return position


def legal_moves(position: Position, rules: Rules) -> list[Move]:
    """List every legal move: take-backs, each run length, and each empty pile separately.

    >>> from freecell_qt.engine.deals import deal
    >>> moves = legal_moves(deal(1), Rules(cell_count=1))
    >>> [move.source.letter + move.target.letter for move in moves]
    ['1a', '2a', '3a', '4a', '5a', '6a', '7a', '8a']
    """
    spare = tuple(cell for cell in rules.cells if not position[cell])
    candidates = (
        Move(source, target, size)
        for source in PILES
        for size in range(1, position.run_length(source) + 1)
        for target in (COLUMNS if size > 1 else COLUMNS + spare + FOUNDATIONS)
    )
    return [move for move in candidates if not why_refused(position, rules, move)]


def seat_in_cells(position: Position, rules: Rules) -> Position | None:
    """Return *position* with its cell cards in cells that *rules* have, or None if too many."""
    if not any(position[cell] for cell in CELLS[rules.cell_count :]):
        return position
    held = [position[cell] for cell in CELLS if position[cell]]
    if len(held) > rules.cell_count:
        return None
    cells = held + [()] * (len(CELLS) - len(held))
    return Position((*position[: CELLS[0]], *cells, *position[FOUNDATIONS[0] :]))

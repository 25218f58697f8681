"""Positions in a form that Python searches quickly. A card is its index in `DECK`."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from freecell_qt.engine.cards import DECK, Suit
from freecell_qt.engine.position import CELLS, COLUMNS, Position
from freecell_qt.engine.rules import Rules, RunLimit, longest_run

TABLE, CELL, HOME = range(len(DECK), len(DECK) + 3)  # What else a card can lie on.

_INDEX_OF_CARD = {card: index for index, card in enumerate(DECK)}
# For each card, the two on which it may be put.
HOLDERS = tuple(
    tuple(index for index, holder in enumerate(DECK) if card.fits_on(holder)) for card in DECK
)

# The cards that move, what they are put on, and the column that they leave, if any.
Shift = tuple[bytes, int, bytes]


class Packed(NamedTuple):
    """A position without the order of its columns and cells."""

    columns: tuple[bytes, ...]  # Sorted, without the empty ones.
    cells: bytes  # Sorted.
    home: tuple[int, ...]  # The top rank of each suit.

    @classmethod
    def of(cls, position: Position) -> "Packed":
        index = _INDEX_OF_CARD.__getitem__
        return cls(
            tuple(sorted(bytes(map(index, position[pile])) for pile in COLUMNS if position[pile])),
            bytes(sorted(index(card) for cell in CELLS for card in position[cell])),
            tuple(map(position.home_rank, Suit)),
        )

    def shifts(self, rules: Rules) -> Iterator[Shift]:
        """Yield every legal move that changes the position, those that go home first."""
        tops = {column[-1]: column for column in self.columns}
        for card in (*self.cells, *tops):
            if card // 4 == self.home[card % 4]:
                yield bytes((card,)), HOME, tops.get(card, b"")
        cells, columns = rules.cell_count - len(self.cells), len(COLUMNS) - len(self.columns)
        onto_card, onto_table = _run_limits(rules.run_limit, cells, columns)
        taken_back = (4 * (top - 1) + suit for suit, top in enumerate(self.home) if top)
        lifts = [(run, column) for column in self.columns for run in _runs(column)[:onto_card]]
        lifts += ((bytes((card,)), b"") for card in (*self.cells, *taken_back))
        for cards, source in lifts:
            for holder in HOLDERS[cards[0]]:
                if holder in tops:
                    yield cards, holder, source
            if len(cards) <= onto_table and cards != source:
                yield cards, TABLE, source
            if cells and len(cards) == 1 and cards not in self.cells:
                yield cards, CELL, source

    def after(self, shift: Shift) -> "Packed":
        cards, target, source = shift
        card, columns, cells, home = cards[0], list(self.columns), self.cells, self.home
        if source:
            columns.remove(source)
            if rest := source[: -len(cards)]:
                columns.append(rest)
        elif card in cells:
            cells = cells.replace(cards, b"")
        else:
            home = _with_top(home, card % 4, card // 4)
        if target == HOME:
            home = _with_top(home, card % 4, card // 4 + 1)
        elif target == CELL:
            cells = bytes(sorted(cells + cards))
        elif target == TABLE:
            columns.append(cards)
        else:
            columns = [column + cards if column[-1] == target else column for column in columns]
        columns.sort()
        return Packed(tuple(columns), cells, home)


@cache
def _run_limits(run_limit: RunLimit, cells: int, columns: int) -> tuple[int, int]:
    """Return how many cards may move onto a card, and how many into an empty column."""
    onto_table = longest_run(run_limit, cells, columns - 1) if columns else 0
    return longest_run(run_limit, cells, columns), onto_table


def _runs(column: bytes) -> list[bytes]:
    """Return each run at the end of *column*, the shortest first."""
    height = len(column) - 1
    runs = [column[height:]]
    while height and column[height - 1] in HOLDERS[column[height]]:
        height -= 1
        runs.append(column[height:])
    return runs


def _with_top(home: tuple[int, ...], suit: int, rank: int) -> tuple[int, ...]:
    return (*home[:suit], rank, *home[suit + 1 :])

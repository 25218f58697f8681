"""The moves worth trying from a settled board. docs/solver.md says why no win is missed."""

from freecell_qt.solver.search import stand_in as cython

if not cython.compiled:
    from freecell_qt.solver.search.bitboard import (
        CELL,
        COLUMN_COUNT,
        HOME,
        BitBoard,
        move_of,
        run_size,
    )
    from freecell_qt.solver.search.card_sets import (
        ALL_CARDS,
        RANK,
        fitting_on,
        lowest,
        parents_of,
        safe_cards,
        wanted_cards,
    )
    from freecell_qt.solver.search.primitives import (
        Int,
        IntPerMove,
        Void,
        Word,
        bit,
        bit_count,
        lowest_index,
    )

# At most 4 go home, 12 to a cell, 16 onto a card and 52 to an empty column.
MOST_MOVES = cython.declare(cython.const[Int], 84)
NO_COLUMN = cython.declare(cython.const[Int], -1)


@cython.final
@cython.cclass
class MoveList:
    at: IntPerMove
    count: Int

    def __init__(self) -> None:
        if not cython.compiled:
            self.at = [0] * MOST_MOVES

    @cython.cfunc
    @cython.nogil
    def find(self, board: BitBoard) -> Void:
        """List the moves from *board*, those that go home first."""
        self.count = 0
        in_runs: Word = 0
        tops: Word = 0
        empty_column: Int = NO_COLUMN
        empty_columns: Int = 0
        for place in range(COLUMN_COUNT - 1, -1, -1):
            in_runs |= board.columns[place] & ALL_CARDS
            tops |= lowest(board.columns[place])
            if not board.columns[place]:
                empty_column = place
                empty_columns += 1
        empty_cells: Int = board.start.cell_count - bit_count(board.cells)
        take_backs: Word = board.home & ~(board.home >> RANK) & ~safe_cards(board.home)
        singles: Word = (board.cells | take_backs) & ~bit(board.just_moved)
        in_runs &= ~bit(board.just_moved)

        self._add_each(board, (tops | board.cells) & wanted_cards(board.home), HOME)
        limit: Int = run_limit(board, empty_cells, empty_columns)
        self._add_onto_cards(board, (singles | in_runs) & fitting_on(tops), limit)
        if empty_cells:
            for place in range(COLUMN_COUNT):
                if lowest(board.columns[place]) & in_runs:
                    self._add(lowest_index(board.columns[place]), place, CELL)
            self._add_each(board, take_backs, CELL)
        if empty_columns:
            limit = run_limit(board, empty_cells, empty_columns - 1)
            self._add_runs(board, empty_column, limit)
            self._add_each(board, singles, empty_column)

    @cython.cfunc
    @cython.nogil
    def _add(self, card: Int, source: Int, target: Int) -> Void:
        self.at[self.count] = move_of(card, source, target)
        self.count += 1

    @cython.cfunc
    @cython.nogil
    def _add_each(self, board: BitBoard, cards: Word, target: Int) -> Void:
        while cards:
            self._add(lowest_index(cards), board.place_of(lowest(cards)), target)
            cards &= cards - 1

    @cython.cfunc
    @cython.nogil
    def _add_onto_cards(self, board: BitBoard, cards: Word, limit: Int) -> Void:
        """Add each move of one of *cards*, with the run on it, onto a card that it fits."""
        while cards:
            card: Int = lowest_index(cards)
            source: Int = board.place_of(lowest(cards))
            if source >= COLUMN_COUNT or run_size(board.columns[source], card) <= limit:
                parents: Word = parents_of(lowest(cards))
                for target in range(COLUMN_COUNT):
                    self.at[self.count] = move_of(card, source, target)
                    self.count += lowest(board.columns[target]) & parents != 0
            cards &= cards - 1

    @cython.cfunc
    @cython.nogil
    def _add_runs(self, board: BitBoard, empty_column: Int, limit: Int) -> Void:
        """Add each run within *limit* to the empty column, unless it is a whole column already."""
        for source in range(COLUMN_COUNT):
            rest: Word = board.columns[source]
            for _size in range(limit):
                card: Word = lowest(rest) & ALL_CARDS
                rest ^= card
                if not card or not rest:
                    break
                if card != bit(board.just_moved):
                    self._add(lowest_index(card), source, empty_column)


@cython.cfunc
@cython.nogil
def run_limit(board: BitBoard, cells: Int, columns: Int) -> Int:
    return (1 + cells) << columns if board.start.doubling else 1 + cells + columns

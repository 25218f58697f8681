"""How far a board seems from the win: lower is better. No verdict depends on it."""

from dataclasses import dataclass

from freecell_qt.solver.search import stand_in as cython

if not cython.compiled:
    from freecell_qt.solver.search.bitboard import (
        COLUMN_COUNT,
        BitBoard,
        Start,
        footing_of,
        run_size,
        source_of,
        target_of,
    )
    from freecell_qt.solver.search.card_sets import (
        ALL_CARDS,
        CARD_COUNT,
        CLUBS,
        KING,
        RANK,
        fitting_on,
        higher_in_suit,
        lowest,
        wanted_cards,
    )
    from freecell_qt.solver.search.primitives import (
        Int,
        IntPerCard,
        IntPerColumn,
        Void,
        Word,
        WordPerCard,
        bit,
        bit_count,
        highest_index,
        lowest_index,
    )


@cython.final
@cython.cclass
@dataclass(frozen=True)
class Weights:
    """What each feature of a board adds to its score.

    A *loose* run lies on a card that it does not fit. A run's rank is that of its highest card.
    """

    card_left: Int
    cell_in_use: Int
    rank_in_cell: Int
    column_in_use: Int
    rank_below_king: Int  # Of a run that lies on the table.
    loose_run: Int
    rank_of_loose_run: Int
    card_in_loose_run: Int
    run_on_own_suit: Int  # The run buries a lower card of its suit, so it cannot just go home.
    run_on_lower_card: Int
    card_on_low_rank: Int  # For each rank that the lowest card under it is below the king.
    card_on_wanted: Int  # For each card under it that could go home next.
    crowding: Int
    # Only the best-first search uses these.
    move_made: Int = 0
    take_back: Int = 0
    # Only a beam uses these. A card is *with parent* if it fits on the last card of some column.
    aside_needed: Int = 0  # For each that the bound asks for.
    wait_in_cell: Int = 0  # For each card that must go home before a card in a cell.
    pair_of_cells: Int = 0  # For each pair of cells in use, so that the last cell costs most.
    cell_with_parent: Int = 0
    run_with_parent: Int = 0  # For a loose run.
    buried_with_parent: Int = 0
    lowest_foundation: Int = 0  # For each card on it.


@cython.final
@cython.cclass
class Scorer:
    start: Start
    weights: Weights
    # By footing, of the cards under a run:
    buried_score: IntPerCard
    height: IntPerCard
    lowest_rank: IntPerCard
    blockers: WordPerCard  # The cards that cannot go home before one of them.
    # Of the board whose moves are being scored:
    home: Word
    cells: Word
    column_scores: IntPerColumn
    total: Int

    def __init__(self, start: Start, weights: Weights) -> None:
        if not cython.compiled:
            self.buried_score = [0] * (CARD_COUNT + 1)
            self.height = [0] * (CARD_COUNT + 1)
            self.lowest_rank = [0] * (CARD_COUNT + 1)
            self.blockers = [0] * (CARD_COUNT + 1)
            self.column_scores = [0] * COLUMN_COUNT
        self.start = start
        self.weights = weights
        for footing in range(1, CARD_COUNT + 1):
            if start.buried[footing]:
                self.height[footing] = bit_count(start.buried[footing])
                self.lowest_rank[footing] = lowest_index(start.buried[footing]) // RANK
                self.blockers[footing] = higher_in_suit(start.buried[footing])
        for place in range(COLUMN_COUNT):
            self._score_buried(footing_of(start.columns[place]))

    @cython.cfunc
    @cython.nogil
    def begin(self, parent: BitBoard) -> Void:
        """Get ready to score the boards one move from *parent*."""
        self.home, self.cells = parent.home, parent.cells
        self.total = self._score_outside_columns(parent)
        wanted: Word = wanted_cards(parent.home)
        for place in range(COLUMN_COUNT):
            self.column_scores[place] = self._score_column(parent.columns[place], wanted)
            self.total += self.column_scores[place]

    @cython.cfunc
    @cython.nogil
    def score(self, board: BitBoard, move: Int) -> Int:
        """Return the score of the *board* that *move*, or a macro, led to."""
        wanted: Word = wanted_cards(board.home)
        if board.home != self.home:
            score: Int = self._score_outside_columns(board)
            for place in range(COLUMN_COUNT):
                score += self._score_column(board.columns[place], wanted)
            return score
        # The same cards are wanted, so only the two ends of the move have changed.
        source: Int = source_of(move)
        target: Int = target_of(move)
        score = self.total
        changed: Word = board.cells ^ self.cells
        while changed:
            sign: Int = 1 if lowest(changed) & board.cells else -1
            score += sign * self._score_cell(lowest_index(changed))
            changed &= changed - 1
        if source < COLUMN_COUNT:
            score += self._score_column(board.columns[source], wanted) - self.column_scores[source]
        if target < COLUMN_COUNT:
            score += self._score_column(board.columns[target], wanted) - self.column_scores[target]
        return score

    @cython.cfunc
    @cython.nogil
    def outlook(self, board: BitBoard) -> Int:
        """Return what a beam adds to the score. It is too slow for the best-first search."""
        tops: Word = 0
        loose: Word = 0
        buried: Word = 0
        for place in range(COLUMN_COUNT):
            column: Word = board.columns[place]
            tops |= lowest(column)
            buried |= self.start.buried[footing_of(column)]
            loose |= bit(highest_index(column & ALL_CARDS)) if footing_of(column) else 0
        with_parent: Word = fitting_on(tops)
        waiting: Int = 0
        cells: Word = board.cells
        while cells:
            lower_in_suit: Word = CLUBS << lowest_index(cells) % RANK & lowest(cells) - 1
            waiting += bit_count(lower_in_suit & ~board.home)
            cells &= cells - 1
        in_cells: Int = bit_count(board.cells)
        return (
            self.weights.wait_in_cell * waiting
            + self.weights.pair_of_cells * (in_cells * (in_cells - 1) // 2)
            + self.weights.cell_with_parent * bit_count(board.cells & with_parent)
            + self.weights.run_with_parent * bit_count(loose & with_parent)
            + self.weights.buried_with_parent * bit_count(buried & with_parent)
            + self.weights.lowest_foundation * (lowest_index(board.home + 1 & ~board.home) // RANK)
        )

    @cython.cfunc
    @cython.nogil
    def _score_buried(self, footing: Int) -> Void:
        if footing:
            column: Word = self.start.uncovered[footing]
            self._score_buried(footing_of(column))
            self.buried_score[footing] = self._score_column(column, 0)

    @cython.cfunc
    @cython.nogil
    def _score_column(self, column: Word, wanted: Word) -> Int:
        if not column:
            return 0
        base: Int = highest_index(column & ALL_CARDS)
        rank: Int = base // RANK
        footing: Int = footing_of(column)
        if not footing:
            return self.weights.column_in_use + self.weights.rank_below_king * (KING - rank)
        size: Int = run_size(column, base)
        score: Int = (
            self.buried_score[footing]
            + self.weights.loose_run
            + self.weights.rank_of_loose_run * rank
            + self.weights.card_in_loose_run * size
            + self.weights.run_on_own_suit * (column & self.blockers[footing] != 0)
            + self.weights.run_on_lower_card * (rank > self.lowest_rank[footing])
            + self.weights.card_on_low_rank * size * (KING - self.lowest_rank[footing])
        )
        wanted &= self.start.buried[footing]
        while wanted:
            cover: Int = size + self.height[footing] - self.height[lowest_index(wanted) + 1]
            score += self.weights.card_on_wanted * cover
            wanted &= wanted - 1
        return score

    @cython.cfunc
    @cython.nogil
    def _score_cell(self, card: Int) -> Int:
        return self.weights.cell_in_use + self.weights.rank_in_cell * (card // RANK)

    @cython.cfunc
    @cython.nogil
    def _score_outside_columns(self, board: BitBoard) -> Int:
        score: Int = self.weights.card_left * (CARD_COUNT - bit_count(board.home))
        cells: Word = board.cells
        while cells:
            score += self._score_cell(lowest_index(cells))
            cells &= cells - 1
        return score

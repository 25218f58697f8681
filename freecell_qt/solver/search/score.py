"""How far a board seems from the win: lower is better. A score orders a search, and no more."""

from dataclasses import dataclass

from freecell_qt.solver.search import stand_in as cython

if not cython.compiled:
    from freecell_qt.solver.search.board import (
        COLUMN_COUNT,
        Board,
        Start,
        footing_of,
        run_size,
        source_of,
        target_of,
    )
    from freecell_qt.solver.search.card_sets import (
        ALL_CARDS,
        CARD_COUNT,
        RANK,
        higher_in_suit,
        wanted_cards,
    )
    from freecell_qt.solver.search.primitives import (
        Int,
        IntPerCard,
        IntPerColumn,
        Void,
        Word,
        WordPerCard,
        bit_count,
        highest_index,
        lowest_index,
    )


@cython.final
@cython.cclass
@dataclass(frozen=True)
class Weights:
    """What each feature of a board adds to its score."""

    card_left: Int = 0
    cell_in_use: Int = 0
    column_in_use: Int = 0
    rank_below_king: Int = 0
    broken_run: Int = 0
    run_on_own_suit: Int = 0
    run_on_lower_card: Int = 0
    card_on_lower_card: Int = 0
    card_on_wanted: Int = 0
    run_on_wanted: Int = 0
    no_room: Int = 0
    room_for_one: Int = 0
    room_for_two: Int = 0
    move_made: Int = 0
    crowding: Int = 0


@cython.final
@cython.cclass
class Scorer:
    start: Start
    weights: Weights
    # By footing, for the cards under a run:
    buried_score: IntPerCard
    cover: IntPerCard
    blockers: WordPerCard
    # For the board whose moves are being scored:
    column_scores: IntPerColumn
    columns_score: Int

    def __init__(self, start: Start, weights: Weights) -> None:
        if not cython.compiled:
            self.buried_score = [0] * (CARD_COUNT + 1)
            self.cover = [0] * (CARD_COUNT + 1)
            self.blockers = [0] * (CARD_COUNT + 1)
            self.column_scores = [0] * COLUMN_COUNT
        self.start = start
        self.weights = weights
        for place in range(COLUMN_COUNT):
            self._tabulate(footing_of(start.columns[place]))

    @cython.cfunc
    def _tabulate(self, footing: Int) -> None:
        if not footing:
            return
        column: Word = self.start.uncovered[footing]
        self._tabulate(footing_of(column))
        self.buried_score[footing] = self._column_score(column, 0)
        self.blockers[footing] = higher_in_suit(self.start.buried[footing])
        run: Word = column & ALL_CARDS
        while run:
            card: Int = lowest_index(run)
            self.cover[card + 1] = self.cover[footing_of(column)] + self._cover_of(bit_count(run))
            run &= run - 1

    @cython.cfunc
    @cython.nogil
    def _cover_of(self, size: Int) -> Int:
        return self.weights.run_on_wanted + size * self.weights.card_on_wanted

    @cython.cfunc
    @cython.nogil
    def _column_score(self, column: Word, wanted: Word) -> Int:
        if not column:
            return 0
        run: Word = column & ALL_CARDS
        base: Int = highest_index(run)
        footing: Int = footing_of(column)
        if not footing:
            return self.weights.column_in_use + self.weights.rank_below_king * (12 - base // RANK)
        size: Int = run_size(column, base)
        buried: Word = self.start.buried[footing]
        score: Int = self.buried_score[footing] + self.weights.broken_run
        score += self.weights.run_on_own_suit * (run & self.blockers[footing] != 0)
        higher: Int = max(0, min(size, base // RANK - lowest_index(buried) // RANK))
        score += self.weights.run_on_lower_card * (higher != 0)
        score += self.weights.card_on_lower_card * higher
        wanted &= buried
        while wanted:
            score += (
                self.cover[footing] + self._cover_of(size) - self.cover[lowest_index(wanted) + 1]
            )
            wanted &= wanted - 1
        return score

    @cython.cfunc
    @cython.nogil
    def begin(self, parent: Board) -> Void:
        """Get ready to score the boards one move from *parent*."""
        wanted: Word = wanted_cards(parent.home)
        self.columns_score = 0
        for place in range(COLUMN_COUNT):
            self.column_scores[place] = self._column_score(parent.columns[place], wanted)
            self.columns_score += self.column_scores[place]

    @cython.cfunc
    @cython.nogil
    def score(self, board: Board, parent: Board, move: Int) -> Int:
        wanted: Word = wanted_cards(board.home)
        score: Int = 0
        if board.home == parent.home:
            score = self.columns_score
            score += self._change(board, source_of(move), wanted)
            score += self._change(board, target_of(move), wanted)
        else:
            for place in range(COLUMN_COUNT):
                score += self._column_score(board.columns[place], wanted)
        cells: Int = bit_count(board.cells)
        room: Int = self.start.cell_count - cells
        for place in range(COLUMN_COUNT):
            room += not board.columns[place]
        score += self.weights.no_room * (room == 0)
        score += self.weights.room_for_one * (room == 1)
        score += self.weights.room_for_two * (room == 2)
        score += self.weights.cell_in_use * cells
        return score + self.weights.card_left * (CARD_COUNT - bit_count(board.home))

    @cython.cfunc
    @cython.nogil
    def _change(self, board: Board, place: Int, wanted: Word) -> Int:
        if place >= COLUMN_COUNT:
            return 0
        return self._column_score(board.columns[place], wanted) - self.column_scores[place]

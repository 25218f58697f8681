"""The moves of a proof, in which a card goes to a cell only when it is in the way.

A *macro* is a move that does not go to a cell, with the *digs* that it needs: the moves to the
cells of the cards that lie on its card and on its target. docs/solver.md says why some shortest
win consists of macros.
"""

from freecell_qt.solver.search import stand_in as cython

if not cython.compiled:
    from freecell_qt.solver.search.bitboard import (
        CELL,
        COLUMN_COUNT,
        HOME,
        MOVE_BITS,
        BitBoard,
        card_of,
        footing_of,
        move_of,
        source_of,
        target_of,
    )
    from freecell_qt.solver.search.card_sets import (
        ALL_CARDS,
        CARD_COUNT,
        CLUBS,
        RANK,
        SUIT_COUNT,
        fitting_on,
        lowest,
        parents_of,
        safe_cards,
        wanted_cards,
    )
    from freecell_qt.solver.search.moves import NO_COLUMN, run_limit
    from freecell_qt.solver.search.primitives import (
        Int,
        IntPerCard,
        IntPerColumn,
        IntPerMacro,
        Void,
        Word,
        bit,
        bit_count,
        highest_index,
        lowest_index,
    )

# At most 4 go home, 8 to a cell, 96 onto a card, and 52 to each of 8 columns that can be emptied.
MOST_MACROS = cython.declare(cython.const[Int], 524)

# A macro packs its last move, and above that the digs at its source and at its target.
SOURCE_DIG = cython.declare(cython.const[Int], 0x4000)
TARGET_DIG = cython.declare(cython.const[Int], 0x20000)
TOO_DEEP = cython.declare(cython.const[Int], 5)


@cython.cfunc
@cython.nogil
def asides_of(macro: Int) -> Int:
    """A take-back counts as two, as the card must go home once more."""
    at_source: Int = (macro >> MOVE_BITS & 7) + (target_of(macro) != HOME)
    return (at_source << (source_of(macro) == HOME)) + macro // TARGET_DIG


@cython.cfunc
@cython.nogil
def first_move_of(macro: Int, board: BitBoard) -> Int:
    if macro < SOURCE_DIG:
        return macro
    place: Int = target_of(macro) if macro >= TARGET_DIG else source_of(macro)
    if place == HOME:
        return move_of(highest_index(board.home & CLUBS << card_of(macro) % RANK), HOME, CELL)
    return move_of(lowest_index(board.columns[place]), place, CELL)


@cython.cfunc
@cython.nogil
def rest_of(macro: Int) -> Int:
    """Return what is left of *macro* after its first move, or `NO_MOVE`."""
    return macro - (
        TARGET_DIG if macro >= TARGET_DIG else SOURCE_DIG if macro >= SOURCE_DIG else macro
    )


@cython.cfunc
@cython.nogil
def play_macro(board: BitBoard, macro: Int) -> Void:
    while macro:
        board.play(first_move_of(macro, board))
        macro = rest_of(macro)
    board.settle()


@cython.final
@cython.cclass
class MacroList:
    at: IntPerMacro
    count: Int
    # Of the board whose macros are being listed:
    empty_cells: Int
    empty_columns: Int
    reachable: Word  # Cards in columns that digging can bare.
    movable: Word  # Cards that digging can set free, each with the run on it.
    place: IntPerCard
    depth: IntPerCard  # The digs that bare a card.
    size: IntPerCard  # How many cards move with it, itself included.
    height: IntPerColumn  # The digs that empty a column, or `TOO_DEEP`.

    def __init__(self) -> None:
        if not cython.compiled:
            self.at = [0] * MOST_MACROS
            self.place = [0] * CARD_COUNT
            self.depth = [0] * CARD_COUNT
            self.size = [0] * CARD_COUNT
            self.height = [0] * COLUMN_COUNT

    @cython.cfunc
    @cython.nogil
    def find(self, board: BitBoard) -> Void:
        """List the macros from the settled *board*, those that go home first."""
        self.count = self.empty_columns = 0
        self.reachable = self.movable = 0
        self.empty_cells = board.start.cell_count - bit_count(board.cells)
        wanted: Word = wanted_cards(board.home)
        safe: Word = safe_cards(board.home)
        empty_column: Int = NO_COLUMN
        for place in range(COLUMN_COUNT - 1, -1, -1):
            self._survey_column(board, place, wanted & safe)
            if not board.columns[place]:
                empty_column = place
                self.empty_columns += 1
        self._survey_singles(board.cells, board.home & ~safe)

        cards: Word = wanted & (self.reachable | board.cells)
        while cards:
            card: Int = lowest_index(cards)
            self._add(card, HOME, self.depth[card] * SOURCE_DIG)
            cards &= cards - 1
        self.reachable &= ~(wanted & safe)
        self._add_onto_cards(board)
        if self.empty_columns:
            self._add_onto_table(board, empty_column)
        for place in range(COLUMN_COUNT):
            if 0 < self.height[place] <= self.empty_cells:
                if not self.empty_columns:
                    self._add_onto_table(board, place)
                if board.start.doubling:
                    # An empty column may be worth more to a run than the cells that it costs.
                    card = _bottom_card(board, place)
                    self._add(card, CELL, self.depth[card] * SOURCE_DIG)

    @cython.cfunc
    @cython.nogil
    def _survey_column(self, board: BitBoard, place: Int, due: Word) -> Void:
        """Note the cards within reach. Digging stops at a *due* card, which would go home."""
        column: Word = board.columns[place]
        depth: Int = 0
        self.height[place] = TOO_DEEP
        while column and depth <= self.empty_cells:
            run: Word = column & ALL_CARDS
            if not lowest(run) & due:
                self.movable |= run
            size: Int = 0
            while run:
                card: Int = lowest_index(run)
                size += 1
                self.place[card], self.depth[card], self.size[card] = place, depth, size
                if depth <= self.empty_cells:
                    self.reachable |= bit(card)
                    if bit(card) & due:
                        if size == 1:
                            return
                        due = ALL_CARDS
                depth += 1
                run &= run - 1
            if due == ALL_CARDS:
                return
            column = board.start.uncovered[footing_of(column)]
        if not column:
            self.height[place] = depth

    @cython.cfunc
    @cython.nogil
    def _survey_singles(self, cells: Word, take_backs: Word) -> Void:
        self.movable |= cells
        while cells:
            card: Int = lowest_index(cells)
            self.place[card], self.depth[card], self.size[card] = CELL, 0, 1
            cells &= cells - 1
        for suit in range(SUIT_COUNT if take_backs else 0):
            pile: Word = take_backs & CLUBS << suit
            depth: Int = 0
            while pile and depth <= self.empty_cells:
                card = highest_index(pile)
                self.place[card], self.depth[card], self.size[card] = HOME, depth, 1
                self.movable |= bit(card)
                pile ^= bit(card)
                depth += 1

    @cython.cfunc
    @cython.nogil
    def _add_onto_cards(self, board: BitBoard) -> Void:
        cards: Word = self.movable & fitting_on(self.reachable)
        while cards:
            card: Int = lowest_index(cards)
            parents: Word = parents_of(bit(card)) & self.reachable
            while parents:
                parent: Int = lowest_index(parents)
                self._add_into_column(
                    board, card, self.place[parent], self.depth[parent], self.empty_columns
                )
                parents &= parents - 1
            cards &= cards - 1

    @cython.cfunc
    @cython.nogil
    def _add_onto_table(self, board: BitBoard, target: Int) -> Void:
        cards: Word = self.movable
        for place in range(COLUMN_COUNT):
            if board.columns[place] and not footing_of(board.columns[place]):
                cards &= ~bit(highest_index(board.columns[place]))  # It lies on the table already.
        while cards:
            self._add_into_column(
                board,
                lowest_index(cards),
                target,
                self.height[target],
                max(0, self.empty_columns - 1),
            )
            cards &= cards - 1

    @cython.cfunc
    @cython.nogil
    def _add_into_column(
        self, board: BitBoard, card: Int, target: Int, target_digs: Int, spare_columns: Int
    ) -> Void:
        """Add the move of *card* to *target*, once that is dug, if there is room for it."""
        if self.place[card] == target:
            # The card is dug up with the rest, and comes back from its cell to a lower place.
            if self.depth[card] + 1 < target_digs:
                self.at[self.count] = move_of(card, CELL, target) + target_digs * TARGET_DIG
                self.count += 1
            return
        source_digs: Int = self.depth[card] - self.size[card] + 1
        spare_cells: Int = self.empty_cells - source_digs - target_digs
        if spare_cells >= 0 and self.size[card] <= run_limit(board, spare_cells, spare_columns):
            self._add(card, target, source_digs * SOURCE_DIG + target_digs * TARGET_DIG)

    @cython.cfunc
    @cython.nogil
    def _add(self, card: Int, target: Int, digs: Int) -> Void:
        self.at[self.count] = move_of(card, self.place[card], target) + digs
        self.count += 1


@cython.cfunc
@cython.nogil
def _bottom_card(board: BitBoard, place: Int) -> Int:
    column: Word = board.columns[place]
    while footing_of(column):
        column = board.start.uncovered[footing_of(column)]
    return highest_index(column)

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
        CLUBS,
        RANK,
        fitting_on,
        higher_in_suit,
        lowest,
        parents_of,
        safe_cards,
        wanted_cards,
    )
    from freecell_qt.solver.search.moves import run_limit
    from freecell_qt.solver.search.primitives import (
        Int,
        IntPerMacro,
        IntPerSpot,
        Void,
        Word,
        WordPerMacro,
        WordPerSpot,
        as_word,
        bit,
        bit_count,
        highest_index,
        lowest_index,
    )
    from freecell_qt.solver.search.supports import Supports

# At most 4 go home, 8 to a cell, 96 onto a card, and 52 to each of 8 columns that can be emptied.
MOST_MACROS = cython.declare(cython.const[Int], 524)

# A macro packs its last move, and above that the digs at its source and at its target.
SOURCE_DIG = cython.declare(cython.const[Int], 0x4000)
TARGET_DIG = cython.declare(cython.const[Int], 0x20000)
MACRO_BITS = cython.declare(cython.const[Int], 20)

# A *spot* is a card, or else the floor of a column: `FLOOR` + the column's index.
FLOOR = cython.declare(cython.const[Int], 52)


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
def play_macro(board: BitBoard, macro: Int) -> Word:
    """Play a macro of the settled *board*, and settle it. Return the cards that were set aside."""
    cells: Word = board.cells
    while macro >= SOURCE_DIG:
        board.play(first_move_of(macro, board))
        macro = rest_of(macro)
    dug: Word = board.cells ^ cells
    board.play(macro)
    board.settle_after(macro)
    return dug | as_word(target_of(macro) != HOME) << card_of(macro)


@cython.final
@cython.cclass
class MacroList:
    """The macros of a board that *waste* few enough asides: those cannot lower the bound."""

    at: IntPerMacro
    moved: WordPerMacro  # The cards that it digs, and its own unless that goes home.
    spot: IntPerMacro  # What its card is laid on.
    count: Int
    # Of the board whose macros are being listed:
    slack: Int  # The most waste that is allowed.
    idle: Word  # Cards that block nothing.
    unhelpful: Word  # Cards that may block, but that no best order of the bound sets aside.
    deepest: Int  # The most cards that can lie on one that moves.
    empty_cells: Int
    empty_columns: Int
    reachable: Word  # Cards in columns that digs can bare.
    movable: Word  # Cards that digs can set free, each with the run on it.
    emptiable: Word  # The floors that digs can bare.
    # By card or floor:
    place: IntPerSpot
    depth: IntPerSpot  # How many digs bare it.
    over: WordPerSpot  # The cards that those digs move.
    size: IntPerSpot  # How many cards move when it does.
    over_run: WordPerSpot  # The cards that must be dug before it can move.

    def __init__(self) -> None:
        if not cython.compiled:
            self.at, self.moved, self.spot = ([0] * MOST_MACROS for _ in range(3))
            spots = FLOOR + COLUMN_COUNT
            self.place, self.depth, self.size = [0] * spots, [0] * spots, [0] * spots
            self.over, self.over_run = [0] * spots, [0] * spots

    @cython.cfunc
    @cython.nogil
    def find(self, board: BitBoard, supports: Supports, estimate: Word, slack: Int) -> Void:
        """List the macros of the settled *board* that waste *slack* at most, going by an
        *estimate* of its bound. Those that go home come first.
        """
        self.count = 0
        self.slack = slack
        self.idle = supports.idle()
        self.unhelpful = ALL_CARDS & ~(self.idle | estimate)
        self._survey(board)
        self._add_home(wanted_cards(board.home) & (self.reachable | board.cells))
        self._add_onto_cards(board)
        floors: Word = self.emptiable
        cards: Word = self.movable & ~supports.on_table
        while floors:
            floor: Int = lowest_index(floors)
            floors &= floors - 1
            if not self.depth[floor] or not self.empty_columns:
                self._add_onto_floor(board, cards, floor)
            if not self.depth[floor]:
                cards = 0  # One empty column stands for all.
            if self.depth[floor] and board.start.doubling:
                # An empty column may be worth more to a run than the cells that it costs.
                bottom: Int = lowest_index(self.over[floor] & supports.on_table)
                move: Int = move_of(bottom, self.place[floor], CELL)
                self._add(move + self.depth[bottom] * SOURCE_DIG, self.over[floor], 0)

    @cython.cfunc
    @cython.nogil
    def blockers(self, index: Int) -> Word:
        """Return the cards whose blocking a macro ends."""
        return self.moved[index] & ~self.idle

    @cython.cfunc
    @cython.nogil
    def _survey(self, board: BitBoard) -> Void:
        self.empty_cells = board.start.cell_count - bit_count(board.cells)
        self.empty_columns = 0
        for place in range(COLUMN_COUNT):
            self.empty_columns += not board.columns[place]
        self.deepest = run_limit(board, self.empty_cells, self.empty_columns) - 1
        self.reachable = self.movable = self.emptiable = 0
        safe: Word = safe_cards(board.home)
        for place in range(COLUMN_COUNT):
            self._survey_column(board, place, wanted_cards(board.home) & safe)
        cards: Word = board.cells
        while cards:
            self._note_single(lowest_index(cards), CELL, 0)
            cards &= cards - 1
        cards = board.home & ~safe if self.slack >= 2 else 0
        while cards:
            self._note_single(lowest_index(cards), HOME, higher_in_suit(lowest(cards)) & board.home)
            cards &= cards - 1
        if not self.slack:
            self.movable &= ~(self.idle | self.unhelpful)

    @cython.cfunc
    @cython.nogil
    def _survey_column(self, board: BitBoard, place: Int, due: Word) -> Void:
        """Note the cards within reach. A dig that bares a *due* card only lets that go home."""
        column: Word = board.columns[place]
        over: Word = 0
        depth: Int = 0
        while column and depth <= self.empty_cells:
            run: Word = column & ALL_CARDS
            movable: Word = 0 if lowest(run) & due else run
            over_run: Word = over
            size: Int = 0
            while run and depth <= self.deepest:
                card: Int = lowest_index(run)
                size += 1
                self.place[card], self.depth[card], self.size[card] = place, depth, size
                self.over[card], self.over_run[card] = over, over_run
                self.reachable |= as_word(depth <= self.empty_cells) << card
                over |= bit(card)
                depth += 1
                run &= run - 1
            self.movable |= movable & over
            if over & self.reachable & due:
                return
            column = board.start.uncovered[footing_of(column)]
        if depth <= self.empty_cells:
            floor: Int = FLOOR + place
            self.place[floor], self.depth[floor], self.over[floor] = place, depth, over
            self.emptiable |= bit(floor)

    @cython.cfunc
    @cython.nogil
    def _note_single(self, card: Int, place: Int, over: Word) -> Void:
        self.place[card], self.depth[card], self.size[card] = place, bit_count(over), 1
        self.over[card] = self.over_run[card] = over
        self.movable |= bit(card)

    @cython.cfunc
    @cython.nogil
    def _add_home(self, cards: Word) -> Void:
        while cards:
            card: Int = lowest_index(cards)
            move: Int = move_of(card, self.place[card], HOME)
            self._add(move + self.depth[card] * SOURCE_DIG, self.over[card], 0)
            cards &= cards - 1

    @cython.cfunc
    @cython.nogil
    def _add_onto_cards(self, board: BitBoard) -> Void:
        targets: Word = self.reachable & ~(wanted_cards(board.home) & safe_cards(board.home))
        cards: Word = self.movable & fitting_on(targets)
        while cards:
            parents: Word = parents_of(lowest(cards)) & targets
            while parents:
                self._add_onto(
                    board, lowest_index(cards), lowest_index(parents), self.empty_columns
                )
                parents &= parents - 1
            cards &= cards - 1

    @cython.cfunc
    @cython.nogil
    def _add_onto_floor(self, board: BitBoard, cards: Word, floor: Int) -> Void:
        while cards:
            self._add_onto(board, lowest_index(cards), floor, max(0, self.empty_columns - 1))
            cards &= cards - 1

    @cython.cfunc
    @cython.nogil
    def _add_onto(self, board: BitBoard, card: Int, spot: Int, spare_columns: Int) -> Void:
        """Add the move of *card* onto *spot*, a card or a floor, if there is room for it."""
        source: Int = self.place[card]
        target: Int = self.place[spot]
        digs: Int = self.depth[spot] * TARGET_DIG
        self.spot[self.count] = spot
        if source == target:
            # The card is dug up with the others, and comes back from its cell to a deeper spot.
            if self.depth[card] + 1 < self.depth[spot]:
                self._add(move_of(card, CELL, target) + digs, self.over[spot], 1)
            return
        source_digs: Int = self.depth[card] - self.size[card] + 1
        spare_cells: Int = self.empty_cells - source_digs - self.depth[spot]
        if spare_cells >= 0 and self.size[card] <= run_limit(board, spare_cells, spare_columns):
            self._add(
                move_of(card, source, target) + source_digs * SOURCE_DIG + digs,
                bit(card) | self.over_run[card] | self.over[spot],
                source_digs + 1 if source == HOME else 0,
            )

    @cython.cfunc
    @cython.nogil
    def _add(self, macro: Int, moved: Word, other_asides: Int) -> Void:
        """*macro* sets each of the *moved* cards aside once, and has some *other_asides*."""
        waste: Int = other_asides + bit_count(moved & self.idle) + (moved & self.unhelpful != 0)
        self.at[self.count] = macro
        self.moved[self.count] = moved
        self.count += waste <= self.slack

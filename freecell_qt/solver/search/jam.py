"""A quick proof that a board cannot gain room with the little waste that it is allowed.

To win, a card in a cell must go home or a column must be emptied. This search looks for either in
an easier game, where a card that has once been bare stays so. docs/solver.md has the argument.
"""

from freecell_qt.solver.search import stand_in as cython

if not cython.compiled:
    from freecell_qt.solver.search.bitboard import COLUMN_COUNT, BitBoard, Start, footing_of
    from freecell_qt.solver.search.card_sets import (
        ALL_CARDS,
        CARD_COUNT,
        RANK,
        fitting_on,
        lowest,
        other_colour,
        twins,
        wanted_cards,
    )
    from freecell_qt.solver.search.primitives import (
        Flag,
        Int,
        Word,
        WordPerCard,
        bit,
        bit_count,
        lowest_index,
    )
    from freecell_qt.solver.search.supports import Supports


@cython.final
@cython.cclass
class Jam:
    under_loose: WordPerCard  # By loose card: the one that it lies on.
    # Of the board that is being tested:
    on_table: Word
    on_first_parent: Word
    on_second_parent: Word
    loose: Word

    def __init__(self, start: Start) -> None:
        if not cython.compiled:
            self.under_loose = [0] * CARD_COUNT
        for card in range(CARD_COUNT):
            footing: Int = footing_of(start.uncovered[card + 1])
            self.under_loose[card] = bit(footing - 1) if footing else 0

    @cython.cfunc
    @cython.nogil
    def holds(self, board: BitBoard, supports: Supports, estimate: Word, slack: Int) -> Flag:
        """Return whether no win wastes as little as *slack*. False may also mean "not known"."""
        empty_cells: Int = board.start.cell_count - bit_count(board.cells)
        if empty_cells + slack > 1:
            return False
        tops: Word = 0
        for place in range(COLUMN_COUNT):
            if not board.columns[place]:
                return False
            tops |= lowest(board.columns[place])
        self.on_table, self.loose = supports.on_table, supports.loose
        self.on_first_parent = supports.on_first_parent
        self.on_second_parent = supports.on_second_parent
        helpful: Word = estimate & ~supports.on_table
        return self._stays(board.home, board.cells, tops, 0, helpful, empty_cells > 0, slack > 0)

    @cython.cfunc
    @cython.nogil
    def _stays(
        self,
        home: Word,
        cells: Word,
        bare: Word,
        gone: Word,
        helpful: Word,
        has_cell: Flag,
        has_slack: Flag,
    ) -> Flag:
        """Make every move that needs no cell and wastes nothing, and then try each other one."""
        while True:
            if wanted_cards(home) & cells:
                return False
            due: Word = wanted_cards(home) & bare
            heads: Word = bare & ~gone
            if has_cell:
                heads |= self._parents_under(heads)
            leaving: Word = (heads & helpful & fitting_on(bare) | due) & ~gone
            if not due | leaving:
                break
            if leaving & self.on_table:
                return False
            home |= due
            gone |= leaving
            bare |= leaving | self._under(leaving)
        cards: Word = bare & ~gone & helpful if has_cell else 0
        while cards:
            card: Word = lowest(cards)
            if not self._stays(
                home, cells | card, bare | self._under(card), gone | card, helpful, False, False
            ):
                return False
            cards ^= card
        cards = cells & fitting_on(bare) if has_slack else 0
        while cards:
            card = lowest(cards)
            if not self._stays(home, cells ^ card, bare | card, gone | card, helpful, True, False):
                return False
            cards ^= card
        return not has_slack or self._stays(home, cells, bare, gone, ALL_CARDS, False, False)

    @cython.cfunc
    @cython.nogil
    def _parents_under(self, cards: Word) -> Word:
        firsts: Word = cards & self.on_first_parent | twins(cards & self.on_second_parent)
        return other_colour(firsts) << RANK

    @cython.cfunc
    @cython.nogil
    def _under(self, cards: Word) -> Word:
        """Return the cards that *cards* lie on."""
        under: Word = self._parents_under(cards)
        cards &= self.loose
        while cards:
            under |= self.under_loose[lowest_index(cards)]
            cards &= cards - 1
        return under

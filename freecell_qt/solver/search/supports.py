"""What each card lies on: the form of a board that the bound and the table of a proof work with."""

from freecell_qt.solver.search import stand_in as cython

if not cython.compiled:
    from freecell_qt.solver.search.bitboard import (
        COLUMN_COUNT,
        BitBoard,
        Start,
        card_of,
        footing_of,
        target_of,
    )
    from freecell_qt.solver.search.card_sets import ALL_CARDS, CARD_COUNT, RANK, other_colour, twins
    from freecell_qt.solver.search.primitives import Int, Void, Word, WordPerCard, bit


@cython.final
@cython.cclass
class Supports:
    """Six sets that share out the 52 cards. With the start, they fix the whole position.

    A card fits on two others. Its *first parent* is the one that `other_colour` pairs with its
    suit, and its *second parent* is the twin of that.
    """

    home: Word
    cells: Word
    on_table: Word
    on_first_parent: Word
    on_second_parent: Word
    loose: Word  # On a card that they do not fit, so still where they lay at the start.
    # By footing, the share that the cards under a run have in the last four sets:
    buried_on_table: WordPerCard
    buried_on_first: WordPerCard
    buried_on_second: WordPerCard
    buried_loose: WordPerCard

    def __init__(self, start: Start) -> None:
        if not cython.compiled:
            self.buried_on_table = [0] * (CARD_COUNT + 1)
            self.buried_on_first = [0] * (CARD_COUNT + 1)
            self.buried_on_second = [0] * (CARD_COUNT + 1)
            self.buried_loose = [0] * (CARD_COUNT + 1)
        for place in range(COLUMN_COUNT):
            self._read_buried(start, footing_of(start.columns[place]))

    @cython.cfunc
    @cython.nogil
    def read(self, board: BitBoard) -> Void:
        self.home, self.cells = board.home, board.cells
        self.on_table = self.on_first_parent = self.on_second_parent = self.loose = 0
        for place in range(COLUMN_COUNT):
            self._add(board.columns[place])

    @cython.cfunc
    @cython.nogil
    def follow(self, before: "Supports", macro: Int, moved: Word, spot: Word) -> Void:
        """Become what *macro* makes of *before*, which is quicker than to `read` its board.

        It sets the *moved* cards aside, and lays its own card on *spot*, if that is a card.
        """
        card: Word = bit(card_of(macro))
        laid: Word = card if target_of(macro) < COLUMN_COUNT else 0
        first_child: Word = other_colour(spot) >> RANK & laid
        second_child: Word = laid ^ first_child if spot & ALL_CARDS else 0
        stayed: Word = ~(moved | card)
        self.home = before.home & stayed | card & ~moved
        self.cells = before.cells & stayed | moved & ~laid
        self.on_first_parent = before.on_first_parent & stayed | first_child
        self.on_second_parent = before.on_second_parent & stayed | second_child
        self.on_table = before.on_table & stayed | laid ^ first_child ^ second_child
        self.loose = before.loose & stayed

    @cython.cfunc
    @cython.nogil
    def send_home(self, cards: Word) -> Void:
        self.home |= cards
        self.cells &= ~cards
        self.on_first_parent &= ~cards
        self.on_second_parent &= ~cards
        self.on_table &= ~cards
        self.loose &= ~cards

    @cython.cfunc
    @cython.nogil
    def idle(self) -> Word:
        """Return the cards that block nothing."""
        return self.home | self.cells | self.on_table

    @cython.cfunc
    @cython.nogil
    def _read_buried(self, start: Start, footing: Int) -> Void:
        if footing:
            self._read_buried(start, footing_of(start.uncovered[footing]))
            self.on_table = self.on_first_parent = self.on_second_parent = self.loose = 0
            self._add(start.uncovered[footing])
            self.buried_on_table[footing] = self.on_table
            self.buried_on_first[footing] = self.on_first_parent
            self.buried_on_second[footing] = self.on_second_parent
            self.buried_loose[footing] = self.loose

    @cython.cfunc
    @cython.nogil
    def _add(self, column: Word) -> Void:
        footing: Int = footing_of(column)
        run: Word = column & ALL_CARDS
        first_children: Word = other_colour(run) >> RANK
        second_children: Word = twins(first_children)
        head: Word = run & ~(first_children | second_children)
        self.on_first_parent |= self.buried_on_first[footing] | run & first_children
        self.on_second_parent |= self.buried_on_second[footing] | run & second_children
        self.loose |= self.buried_loose[footing] | (head if footing else 0)
        self.on_table |= self.buried_on_table[footing] | (0 if footing else head)

"""How often a search has been at each *plateau*: the same cards home, and the same ones buried.

A search that is stuck shuffles the top runs without end, and all those boards are at one plateau.
Charging for the crowd makes it try something else, which cures most slow searches.
"""

from freecell_qt.solver.search import stand_in as cython

if not cython.compiled:
    from freecell_qt.solver.search.bitboard import COLUMN_COUNT, BitBoard, footing_of
    from freecell_qt.solver.search.primitives import (
        Int,
        Void,
        Word,
        WordPerPlateau,
        as_int,
        as_word,
    )
    from freecell_qt.solver.search.records import scramble

SLOT_BITS = cython.declare(cython.const[Int], 10)
FOOTING_BITS = cython.declare(cython.const[Int], 6)
LARGEST_CROWD = cython.declare(cython.const[Word], 0xFFF)


@cython.cfunc
@cython.nogil
def _plateau_of(board: BitBoard) -> Word:
    """Return a hash of the plateau, with room for a count below it."""
    footings: Word = 0
    for place in range(COLUMN_COUNT):
        footings |= as_word(footing_of(board.columns[place])) << FOOTING_BITS * place
    return scramble(scramble(footings) ^ board.home) & ~LARGEST_CROWD


@cython.final
@cython.cclass
class Crowds:
    """The counts, by hash. A clash loses a count, which changes only the order of the search."""

    slots: WordPerPlateau

    def __init__(self) -> None:
        if not cython.compiled:
            self.slots = [0] * (1 << SLOT_BITS)

    @cython.cfunc
    @cython.nogil
    def around(self, board: BitBoard) -> Int:
        return self._size(_plateau_of(board))

    @cython.cfunc
    @cython.nogil
    def join(self, board: BitBoard) -> Int:
        """Count *board*, and return the size of its crowd."""
        plateau: Word = _plateau_of(board)
        size: Word = min(as_word(self._size(plateau) + 1), LARGEST_CROWD)
        self.slots[plateau >> 64 - SLOT_BITS] = plateau | size
        return as_int(size)

    @cython.cfunc
    @cython.nogil
    def clear(self) -> Void:
        for slot in range(1 << SLOT_BITS):
            self.slots[slot] = 0

    @cython.cfunc
    @cython.nogil
    def _size(self, plateau: Word) -> Int:
        size: Word = self.slots[plateau >> 64 - SLOT_BITS] ^ plateau
        return as_int(size if size <= LARGEST_CROWD else 0)

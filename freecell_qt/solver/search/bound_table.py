"""The fewest asides that each board of a proof is known to need.

A board is kept whole and compared whole, in three words, so a clash of hashes proves nothing.
"""

from freecell_qt.solver.search import stand_in as cython

if not cython.compiled:
    from freecell_qt.solver.search.card_sets import ALL_CARDS, CARD_COUNT
    from freecell_qt.solver.search.primitives import Int, Void, Word, as_int, as_word, wrapped
    from freecell_qt.solver.search.records import NODE_MASK, SCRAMBLER, Records, scramble
    from freecell_qt.solver.search.supports import Supports

# A record is the three words of a board, with its asides above the cards of the third. Then comes
# the result of its bound, or 0 if that was not worked out. The last size takes 176 MiB of records.
ENTRY_WORDS = cython.declare(cython.const[Int], 4)


# Each of the six sets of `Supports` has its own pattern of bits in the three words.
@cython.cfunc
@cython.nogil
def _first_word(board: Supports) -> Word:
    return board.on_first_parent | board.cells | board.on_table


@cython.cfunc
@cython.nogil
def _second_word(board: Supports) -> Word:
    return board.on_second_parent | board.cells


@cython.cfunc
@cython.nogil
def _third_word(board: Supports) -> Word:
    return board.home | board.on_table


@cython.cfunc
@cython.nogil
def _tag_of_words(board: Supports) -> Word:
    mixed: Word = scramble(scramble(_first_word(board)) ^ _second_word(board)) ^ _third_word(board)
    return wrapped(mixed * SCRAMBLER) & ~NODE_MASK


@cython.final
@cython.cclass
class BoundTable(Records):
    slot: Int  # Where `find` stopped.

    def __init__(self) -> None:
        Records.__init__(self, ENTRY_WORDS, 1)
        self.make_room(1)

    @cython.cfunc
    @cython.nogil
    def prefetch(self, board: Supports) -> Void:
        self.slots.prefetch(self.first_slot(_tag_of_words(board)))

    @cython.cfunc
    @cython.nogil
    def find(self, board: Supports) -> Int:
        """Return the node of *board*, or `NO_NODE`."""
        tag: Word = _tag_of_words(board)
        slot: Int = self.first_slot(tag)
        while self.slots.at[slot]:
            if self.slots.at[slot] & ~NODE_MASK == tag:
                record: Int = as_int(self.slots.at[slot] & NODE_MASK) * ENTRY_WORDS
                if (
                    self.records.at[record] == _first_word(board)
                    and self.records.at[record + 1] == _second_word(board)
                    and self.records.at[record + 2] & ALL_CARDS == _third_word(board)
                ):
                    break
            slot = self.next_slot(slot)
        self.slot = slot
        return as_int(self.slots.at[slot] & NODE_MASK)

    @cython.cfunc
    @cython.nogil
    def add(self, board: Supports) -> Int:
        """Return a new node for the *board* that `find` has just missed."""
        self.count += 1
        self.slots.at[self.slot] = _tag_of_words(board) | as_word(self.count)
        record: Int = self.count * ENTRY_WORDS
        self.records.at[record] = _first_word(board)
        self.records.at[record + 1] = _second_word(board)
        self.records.at[record + 2] = _third_word(board)
        return self.count

    @cython.cfunc
    @cython.nogil
    def asides_at(self, node: Int) -> Int:
        """Return the asides that the board of *node* needs at least."""
        return as_int(self.records.at[node * ENTRY_WORDS + 2] >> CARD_COUNT) if node else 0

    @cython.cfunc
    @cython.nogil
    def set_asides(self, node: Int, asides: Int) -> Void:
        cards: Word = self.records.at[node * ENTRY_WORDS + 2] & ALL_CARDS
        self.records.at[node * ENTRY_WORDS + 2] = as_word(asides) << CARD_COUNT | cards

    @cython.cfunc
    @cython.nogil
    def result_at(self, node: Int) -> Word:
        """Return what the bound said of the board of *node*, or 0."""
        return self.records.at[node * ENTRY_WORDS + 3] if node else 0

    @cython.cfunc
    @cython.nogil
    def set_result(self, node: Int, result: Word) -> Void:
        self.records.at[node * ENTRY_WORDS + 3] = result

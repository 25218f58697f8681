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


@cython.final
@cython.cclass
class BoundTable(Records):
    """The caller calls `turn_to`, and then `find` and perhaps `add` for that board."""

    first: Word
    second: Word
    third: Word
    tag: Word
    slot: Int  # Where `find` stopped.

    def __init__(self) -> None:
        Records.__init__(self, ENTRY_WORDS, 1)
        self.make_room(1)

    @cython.cfunc
    @cython.nogil
    def turn_to(self, board: Supports) -> Void:
        """Start to fetch the slot of *board* from memory."""
        # Each of the six sets of `Supports` has its own pattern of bits in the three words.
        self.first = board.on_first_parent | board.cells | board.on_table
        self.second = board.on_second_parent | board.cells
        self.third = board.home | board.on_table
        mixed: Word = scramble(scramble(self.first) ^ self.second) ^ self.third
        self.tag = wrapped(mixed * SCRAMBLER) & ~NODE_MASK
        self.slots.prefetch(self.first_slot(self.tag))

    @cython.cfunc
    @cython.nogil
    def find(self) -> Int:
        """Return the node of the board, or `NO_NODE`."""
        slot: Int = self.first_slot(self.tag)
        while self.slots.at[slot]:
            if self.slots.at[slot] & ~NODE_MASK == self.tag:
                record: Int = as_int(self.slots.at[slot] & NODE_MASK) * ENTRY_WORDS
                if (
                    self.records.at[record] == self.first
                    and self.records.at[record + 1] == self.second
                    and self.records.at[record + 2] & ALL_CARDS == self.third
                ):
                    break
            slot = self.next_slot(slot)
        self.slot = slot
        return as_int(self.slots.at[slot] & NODE_MASK)

    @cython.cfunc
    @cython.nogil
    def add(self) -> Int:
        """Return a new node for the board that `find` has missed."""
        self.count += 1
        self.slots.at[self.slot] = self.tag | as_word(self.count)
        record: Int = self.count * ENTRY_WORDS
        self.records.at[record] = self.first
        self.records.at[record + 1] = self.second
        self.records.at[record + 2] = self.third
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

"""Every board that a search has reached, each with the board that it came from.

A board is kept whole and compared whole, so a clash of hashes can never pass for a proof.
"""

from freecell_qt.solver.search import stand_in as cython

if not cython.compiled:
    from freecell_qt.solver.search.board import COLUMN_COUNT, Board, footing_of
    from freecell_qt.solver.search.card_sets import ALL_CARDS
    from freecell_qt.solver.search.primitives import (
        Flag,
        Int,
        Void,
        Word,
        Words,
        as_int,
        as_word,
        wrapped,
    )

# A node is a board's number, from 1 in the order of arrival.
NO_NODE = cython.declare(cython.const[Int], 0)
NODE_BITS = cython.declare(cython.const[Int], 23)
NODE_MASK = cython.declare(cython.const[Word], 0x7FFFFF)

# A record is the columns and then these words. The cells hold whichever cards are left over.
HOME_WORD = cython.declare(cython.const[Int], 8)
ORIGIN_WORD = cython.declare(cython.const[Int], 9)  # The depth, above the parent's node.
RECORD_WORDS = cython.declare(cython.const[Int], 10)

# Room grows eightfold: pages cost nothing until they are used, and the last copy stays small.
FIRST_SLOT_BITS = cython.declare(cython.const[Int], 11)
LAST_SLOT_BITS = cython.declare(cython.const[Int], 23)
GROWTH_BITS = cython.declare(cython.const[Int], 3)

SCRAMBLER = cython.declare(cython.const[Word], 0x2545F4914F6CDD1D)  # Odd, and well mixed.


@cython.cfunc
@cython.nogil
def scramble(word: Word) -> Word:
    word = wrapped(word * SCRAMBLER)
    return word ^ word >> 32


@cython.cfunc
@cython.nogil
def hash_of(board: Board) -> Word:
    """Return a hash that ignores the order of the columns."""
    total: Word = board.home
    for place in range(COLUMN_COUNT):
        total += scramble(board.columns[place])
    return scramble(wrapped(total))


@cython.final
@cython.cclass
class Seen:
    count: Int
    capacity: Int
    slot_bits: Int
    records: Words
    slots: Words  # An open hash table: the high bits of a hash, above a node.

    def __init__(self) -> None:
        self.count = self.capacity = 0
        self.slot_bits = FIRST_SLOT_BITS - GROWTH_BITS
        self.records = Words()
        self.slots = Words()

    @cython.cfunc
    def make_room(self, boards: Int) -> Flag:
        """Return whether there is room for more *boards*, after growing if need be."""
        if self.count + boards < self.capacity:
            return True
        slot_bits: Int = self.slot_bits + GROWTH_BITS
        capacity: Int = (1 << slot_bits) // 8 * 5
        slots: Words = Words()
        if not (
            slot_bits <= LAST_SLOT_BITS
            and self.records.resize(capacity * RECORD_WORDS)
            and slots.reset(1 << slot_bits)
        ):
            return False
        if self.count:
            with cython.nogil:
                self._rehash(slots, slot_bits)
        self.slots, self.slot_bits, self.capacity = slots, slot_bits, capacity
        return True

    @cython.cfunc
    @cython.nogil
    def _rehash(self, slots: Words, slot_bits: Int) -> Void:
        for old_slot in range(1 << self.slot_bits):
            entry: Word = self.slots.at[old_slot]
            if entry:
                slot: Int = as_int(entry >> 64 - slot_bits)
                while slots.at[slot]:
                    slot = (slot + 1) & (1 << slot_bits) - 1
                slots.at[slot] = entry

    @cython.cfunc
    @cython.nogil
    def add(self, board: Board, parent: Int) -> Int:
        """Return the node of *board*, after adding it if it is new."""
        tag: Word = hash_of(board) & ~NODE_MASK
        slot: Int = as_int(tag >> 64 - self.slot_bits)
        while self.slots.at[slot]:
            entry: Word = self.slots.at[slot]
            if entry & ~NODE_MASK == tag and self.holds(as_int(entry & NODE_MASK), board):
                return as_int(entry & NODE_MASK)
            slot = (slot + 1) & (1 << self.slot_bits) - 1
        self.count += 1
        self.slots.at[slot] = tag | as_word(self.count)
        record: Int = self.count * RECORD_WORDS
        for place in range(COLUMN_COUNT):
            self.records.at[record + place] = board.columns[place]
        self.records.at[record + HOME_WORD] = board.home
        depth: Int = self.depth_of(parent) + 1 if parent != NO_NODE else 0
        self.records.at[record + ORIGIN_WORD] = as_word(depth) << NODE_BITS | as_word(parent)
        return self.count

    @cython.cfunc
    @cython.nogil
    def holds(self, node: Int, board: Board) -> Flag:
        """Return whether *node* is *board*, but for the order of the columns."""
        record: Int = node * RECORD_WORDS
        if self.records.at[record + HOME_WORD] != board.home:
            return False
        empty_columns: Int = 0
        for place in range(COLUMN_COUNT):
            column: Word = board.columns[place]
            empty_columns += (column == 0) - (self.records.at[record + place] == 0)
            if column != self.records.at[record + place] and not self._has(record, column):
                return False
        return empty_columns == 0

    @cython.cfunc
    @cython.nogil
    def _has(self, record: Int, column: Word) -> Flag:
        matches: Int = 0
        for place in range(COLUMN_COUNT):
            matches += self.records.at[record + place] == column
        return matches != 0

    @cython.cfunc
    @cython.nogil
    def load(self, node: Int, board: Board) -> Void:
        record: Int = node * RECORD_WORDS
        board.home = self.records.at[record + HOME_WORD]
        placed: Word = board.home
        for place in range(COLUMN_COUNT):
            column: Word = self.records.at[record + place]
            board.columns[place] = column
            placed |= column | board.start.buried[footing_of(column)]
        board.cells = ALL_CARDS & ~placed

    @cython.cfunc
    @cython.nogil
    def parent_of(self, node: Int) -> Int:
        return as_int(self.records.at[node * RECORD_WORDS + ORIGIN_WORD] & NODE_MASK)

    @cython.cfunc
    @cython.nogil
    def depth_of(self, node: Int) -> Int:
        """Return how many moves led to *node*, leaving out those of safe cards."""
        return as_int(self.records.at[node * RECORD_WORDS + ORIGIN_WORD] >> NODE_BITS)

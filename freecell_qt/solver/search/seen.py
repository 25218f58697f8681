"""Every board that a search has reached, each with the board that it came from.

A board is kept whole and compared whole, so a clash of hashes can never pass for a proof. Adding
one is a matter of `propose` and then `accept`, so that many can be on their way at once.
"""

from freecell_qt.solver.search import stand_in as cython

if not cython.compiled:
    from freecell_qt.solver.search.bitboard import COLUMN_COUNT, BitBoard, footing_of
    from freecell_qt.solver.search.card_sets import ALL_CARDS, home_of
    from freecell_qt.solver.search.moves import MOST_MOVES
    from freecell_qt.solver.search.primitives import (
        Flag,
        Int,
        Void,
        Word,
        WordPerMove,
        Words,
        as_int,
        as_word,
        wrapped,
    )
    from freecell_qt.solver.search.records import NO_NODE, NODE_BITS, NODE_MASK, Records, scramble

# A record is the columns and then a label. From its lowest bits up, that has the parent's node, the
# depth, the card just moved and the ranks at home. The cells hold whichever cards are left over.
LABEL = cython.declare(cython.const[Int], 8)
RECORD_WORDS = cython.declare(cython.const[Int], 9)
CARD_MASK = cython.declare(cython.const[Word], 0x3F)
DEEPEST = cython.declare(cython.const[Int], 0xFFFF)
MOVED_SHIFT = cython.declare(cython.const[Int], 39)
RANKS_SHIFT = cython.declare(cython.const[Int], 45)

# Room grows eightfold, as memory costs nothing until it is used, and little has to be copied. The
# last size takes 396 MiB of records, 64 of slots, and 44 of frontier.
GROWTH_BITS = cython.declare(cython.const[Int], 3)


@cython.cfunc
@cython.nogil
def _tag_of(board: BitBoard) -> Word:
    """Return a hash that ignores the order of the columns, and has room for a node below it."""
    total: Word = board.home
    for place in range(COLUMN_COUNT):
        total += scramble(board.columns[place])
    return scramble(wrapped(total)) & ~NODE_MASK


@cython.final
@cython.cclass
class Seen(Records):
    proposals: Words  # The records of boards that are about to be looked up, and their tags.
    tags: WordPerMove

    def __init__(self) -> None:
        Records.__init__(self, RECORD_WORDS, GROWTH_BITS)
        if not cython.compiled:
            self.tags = [0] * MOST_MOVES
        self.proposals = Words()
        self.proposals.resize(MOST_MOVES * RECORD_WORDS)

    @cython.cfunc
    @cython.nogil
    def propose(self, board: BitBoard, parent: Int, index: Int) -> Void:
        """Make *board* the proposal number *index*, and start to fetch its slot from memory."""
        record: Int = index * RECORD_WORDS
        for place in range(COLUMN_COUNT):
            self.proposals.at[record + place] = board.columns[place]
        depth: Int = min(self.depth_of(parent) + 1, DEEPEST) if parent != NO_NODE else 0
        self.proposals.at[record + LABEL] = (
            board.home_ranks << RANKS_SHIFT
            | as_word(board.just_moved) << MOVED_SHIFT
            | as_word(depth) << NODE_BITS
            | as_word(parent)
        )
        self.tags[index] = _tag_of(board)
        self.slots.prefetch(self.first_slot(self.tags[index]))

    @cython.cfunc
    @cython.nogil
    def prefetch_rivals(self, proposals: Int) -> Void:
        """Start to fetch the record that each proposal will most likely be compared with."""
        for index in range(proposals):
            self.prefetch(as_int(self.slots.at[self.first_slot(self.tags[index])] & NODE_MASK))

    @cython.cfunc
    @cython.nogil
    def prefetch(self, node: Int) -> Void:
        self.records.prefetch(node * RECORD_WORDS)
        self.records.prefetch(node * RECORD_WORDS + LABEL)

    @cython.cfunc
    @cython.nogil
    def accept(self, index: Int) -> Int:
        """Return the new node of a proposal, or `NO_NODE` if its board has been seen."""
        slot: Int = self._slot_for(index)
        if self.slots.at[slot]:
            return NO_NODE
        self.count += 1
        self.slots.at[slot] = self.tags[index] | as_word(self.count)
        record: Int = self.count * RECORD_WORDS
        for word in range(RECORD_WORDS):
            self.records.at[record + word] = self.proposals.at[index * RECORD_WORDS + word]
        return self.count

    @cython.cfunc
    @cython.nogil
    def add_if_new(self, board: BitBoard, parent: Int) -> Int:
        self.propose(board, parent, 0)
        return self.accept(0)

    @cython.cfunc
    @cython.nogil
    def node_of(self, board: BitBoard) -> Int:
        self.propose(board, NO_NODE, 0)
        return as_int(self.slots.at[self._slot_for(0)] & NODE_MASK)

    @cython.cfunc
    @cython.nogil
    def _slot_for(self, index: Int) -> Int:
        """Return the slot that has the board of a proposal, or the empty one where it belongs."""
        slot: Int = self.first_slot(self.tags[index])
        while self.slots.at[slot]:
            entry: Word = self.slots.at[slot]
            if entry & ~NODE_MASK == self.tags[index] and self._same(
                as_int(entry & NODE_MASK) * RECORD_WORDS, index * RECORD_WORDS
            ):
                break
            slot = self.next_slot(slot)
        return slot

    @cython.cfunc
    @cython.nogil
    def _same(self, record: Int, proposal: Int) -> Flag:
        """Return whether the two are the same board, whatever the order of their columns."""
        if (self.records.at[record + LABEL] ^ self.proposals.at[proposal + LABEL]) >> RANKS_SHIFT:
            return False
        empty_columns: Int = 0
        for place in range(COLUMN_COUNT):
            column: Word = self.proposals.at[proposal + place]
            if column != self.records.at[record + place]:
                if not self._has(record, column):
                    return False
                empty_columns += (column == 0) - (self.records.at[record + place] == 0)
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
    def load(self, node: Int, board: BitBoard) -> Void:
        board.home_ranks = self._label(node) >> RANKS_SHIFT
        board.home = home_of(board.home_ranks)
        placed: Word = board.home
        for place in range(COLUMN_COUNT):
            column: Word = self.records.at[node * RECORD_WORDS + place]
            board.columns[place] = column
            placed |= column | board.start.buried[footing_of(column)]
        board.cells = ALL_CARDS & ~placed
        board.just_moved = as_int(self._label(node) >> MOVED_SHIFT & CARD_MASK)

    @cython.cfunc
    @cython.nogil
    def parent_of(self, node: Int) -> Int:
        return as_int(self._label(node) & NODE_MASK)

    @cython.cfunc
    def path_to(self, node: Int) -> list[int]:
        """Return the nodes that lead to *node*, from the one that has no parent."""
        path = []
        while node != NO_NODE:
            path.append(node)
            node = self.parent_of(node)
        return path[::-1]

    @cython.cfunc
    @cython.nogil
    def depth_of(self, node: Int) -> Int:
        """Return how many moves led to *node*, leaving out those of safe cards."""
        return as_int(self._label(node) >> NODE_BITS & as_word(DEEPEST))

    @cython.cfunc
    @cython.nogil
    def _label(self, node: Int) -> Word:
        return self.records.at[node * RECORD_WORDS + LABEL]

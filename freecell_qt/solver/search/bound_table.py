"""The fewest asides that each board of a proof is known to need.

A board is kept whole and compared whole, in three words, so a clash of hashes proves nothing.
"""

from freecell_qt.solver.search import stand_in as cython

if not cython.compiled:
    from freecell_qt.solver.search.card_sets import ALL_CARDS, CARD_COUNT
    from freecell_qt.solver.search.primitives import Flag, Int, Void, Word, Words, as_int, as_word
    from freecell_qt.solver.search.seen import SLOTS_AT_A_TIME, scramble
    from freecell_qt.solver.search.supports import Supports

ENTRY_WORDS = cython.declare(cython.const[Int], 4)
NOT_KNOWN = cython.declare(cython.const[Int], -1)

# Room doubles. The last table takes 240 MiB, and the one before it 120 while it is copied.
FIRST_ENTRIES = cython.declare(cython.const[Int], 1_920)
MOST_ENTRIES = cython.declare(cython.const[Int], 7_864_320)


@cython.final
@cython.cclass
class BoundTable:
    """An open hash table. An entry is the three words of a board, and the result of its bound.

    Above its cards, the third word holds 1 + the asides. So it is 0 only in an empty entry.
    """

    count: Int
    size: Int
    entries: Words
    old_entries: Words  # While the table grows.
    entries_to_copy: Int

    def __init__(self) -> None:
        self.count = self.entries_to_copy = 0
        self.size = FIRST_ENTRIES
        self.entries = Words()
        self.entries.reset(self.size * ENTRY_WORDS)

    @cython.cfunc
    @cython.nogil
    def has_room(self) -> Flag:
        eighths_full: Int = 7 if self.size == MOST_ENTRIES else 5
        return self.count < self.size // 8 * eighths_full and not self.entries_to_copy

    @cython.cfunc
    def make_room(self) -> None:
        """Work towards `has_room`, or raise `MemoryError`. A large table takes many short calls."""
        if not self.has_room() and not self.entries_to_copy:
            if self.size == MOST_ENTRIES:
                raise MemoryError
            larger: Words = Words()
            larger.reset(2 * self.size * ENTRY_WORDS)
            self.old_entries, self.entries = self.entries, larger
            self.entries_to_copy = self.size
            self.size *= 2
        if self.entries_to_copy:
            with cython.nogil:
                self._copy_some_entries()
            if not self.entries_to_copy:
                self.old_entries = Words()

    @cython.cfunc
    @cython.nogil
    def find(self, board: Supports) -> Int:
        """Return the entry of *board*, or the empty one where it belongs."""
        return self._find(_first_word(board), _second_word(board), _third_word(board))

    @cython.cfunc
    @cython.nogil
    def asides_at(self, entry: Int) -> Int:
        """Return the asides that the board of *entry* needs at least, or `NOT_KNOWN`."""
        return as_int(self.entries.at[entry + 2] >> CARD_COUNT) - 1

    @cython.cfunc
    @cython.nogil
    def add(self, entry: Int, board: Supports, result: Word) -> Void:
        """Put *board* in the empty *entry*. `set_asides` must follow before the next `find`."""
        self.count += 1
        self.entries.at[entry] = _first_word(board)
        self.entries.at[entry + 1] = _second_word(board)
        self.entries.at[entry + 2] = _third_word(board)
        self.entries.at[entry + 3] = result

    @cython.cfunc
    @cython.nogil
    def result_at(self, entry: Int) -> Word:
        """Return what the bound said of the board of *entry*."""
        return self.entries.at[entry + 3]

    @cython.cfunc
    @cython.nogil
    def set_asides(self, entry: Int, asides: Int) -> Void:
        cards: Word = self.entries.at[entry + 2] & ALL_CARDS
        self.entries.at[entry + 2] = as_word(asides + 1) << CARD_COUNT | cards

    @cython.cfunc
    @cython.nogil
    def _find(self, first: Word, second: Word, third: Word) -> Int:
        mixed: Word = scramble(scramble(scramble(first) ^ second) ^ third)
        entry: Int = as_int((mixed >> 32) * as_word(self.size) >> 32) * ENTRY_WORDS
        while self.entries.at[entry + 2] and (
            self.entries.at[entry] != first
            or self.entries.at[entry + 1] != second
            or self.entries.at[entry + 2] & ALL_CARDS != third
        ):
            entry += ENTRY_WORDS
            if entry == self.size * ENTRY_WORDS:
                entry = 0
        return entry

    @cython.cfunc
    @cython.nogil
    def _copy_some_entries(self) -> Void:
        for _ in range(min(self.entries_to_copy, SLOTS_AT_A_TIME)):
            self.entries_to_copy -= 1
            old: Int = self.entries_to_copy * ENTRY_WORDS
            if self.old_entries.at[old + 2]:
                new: Int = self._find(
                    self.old_entries.at[old],
                    self.old_entries.at[old + 1],
                    self.old_entries.at[old + 2] & ALL_CARDS,
                )
                for word in range(ENTRY_WORDS):
                    self.entries.at[new + word] = self.old_entries.at[old + word]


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

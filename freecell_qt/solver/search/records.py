"""A hash table of boards that grows in short steps: the base of `Seen` and `BoundTable`.

The records lie in the order of their arrival, and a *node* is the number of one, from 1. A slot
holds a node under a *tag*, the top of its board's hash, so most look-ups read no record.
"""

from freecell_qt.solver.search import stand_in as cython

if not cython.compiled:
    from freecell_qt.solver.search.primitives import Flag, Int, Void, Word, Words, as_int, wrapped

NO_NODE = cython.declare(cython.const[Int], 0)
NODE_BITS = cython.declare(cython.const[Int], 23)
NODE_MASK = cython.declare(cython.const[Word], 0x7FFFFF)

# The last size holds 5.8 million boards, and its slots take 64 MiB.
FIRST_SLOT_BITS = cython.declare(cython.const[Int], 11)
LAST_SLOT_BITS = cython.declare(cython.const[Int], 23)
SLOTS_AT_A_TIME = cython.declare(cython.const[Int], 16_384)
SIXTEENTHS_FULL = cython.declare(cython.const[Int], 11)

# An odd number whose bits look random.
SCRAMBLER = cython.declare(cython.const[Word], 0x2545F4914F6CDD1D)


@cython.cfunc
@cython.nogil
def scramble(word: Word) -> Word:
    word = wrapped(word * SCRAMBLER)
    return word ^ word >> 32


@cython.cclass
class Records:
    record_words: Int
    growth_bits: Int  # How many times the room doubles when it runs out.
    count: Int
    capacity: Int
    records: Words
    slot_bits: Int
    slots: Words  # A slot is empty, or a tag with its node. A taken one passes on to the next.
    old_slots: Words  # While the table grows.
    slots_to_copy: Int

    def __init__(self, record_words: Int, growth_bits: Int) -> None:
        self.record_words, self.growth_bits = record_words, growth_bits
        self.count = self.capacity = self.slot_bits = self.slots_to_copy = 0
        self.records = Words()
        self.slots = Words()

    @cython.final
    @cython.cfunc
    @cython.nogil
    def has_room(self, boards: Int) -> Flag:
        return self.count + boards < self.capacity and not self.slots_to_copy

    @cython.cfunc
    def make_room(self, boards: Int) -> None:
        """Work towards `has_room`, or raise `MemoryError`. A large table takes many short calls."""
        if self.count + boards >= self.capacity:
            self._grow()
        if self.slots_to_copy:
            with cython.nogil:
                self._copy_some_slots()
            if not self.slots_to_copy:
                self.old_slots = Words()

    @cython.final
    @cython.cfunc
    @cython.nogil
    def first_slot(self, tag: Word) -> Int:
        return as_int(tag >> 64 - self.slot_bits)

    @cython.final
    @cython.cfunc
    @cython.nogil
    def next_slot(self, slot: Int) -> Int:
        return (slot + 1) & (1 << self.slot_bits) - 1

    @cython.cfunc
    def _grow(self) -> None:
        slot_bits: Int = self.slot_bits + self.growth_bits if self.slot_bits else FIRST_SLOT_BITS
        if slot_bits > LAST_SLOT_BITS:
            raise MemoryError
        capacity: Int = (1 << slot_bits) // 16 * SIXTEENTHS_FULL
        self.records.resize(capacity * self.record_words)
        slots: Words = Words()
        slots.reset(1 << slot_bits)
        self.old_slots = self.slots
        self.slots_to_copy = 1 << self.slot_bits if self.count else 0
        self.slots, self.slot_bits, self.capacity = slots, slot_bits, capacity

    @cython.cfunc
    @cython.nogil
    def _copy_some_slots(self) -> Void:
        for _ in range(min(self.slots_to_copy, SLOTS_AT_A_TIME)):
            self.slots_to_copy -= 1
            entry: Word = self.old_slots.at[self.slots_to_copy]
            if entry:
                slot: Int = self.first_slot(entry)
                while self.slots.at[slot]:
                    slot = self.next_slot(slot)
                self.slots.at[slot] = entry

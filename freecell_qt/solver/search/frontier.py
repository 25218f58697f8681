"""What a search has yet to try, best first: a binary heap of candidates.

A candidate is a move from a node, with its score. The three are packed in one word, the score
highest. So candidates sort by score, and ties fall the same way on every machine.
"""

from freecell_qt.solver.search import stand_in as cython

if not cython.compiled:
    from freecell_qt.solver.search.primitives import (
        Flag,
        Int,
        Void,
        Word,
        Words,
        as_int,
        as_word,
        bit,
    )
    from freecell_qt.solver.search.records import NODE_BITS, NODE_MASK

SCORE_OFFSET = cython.declare(cython.const[Int], 0x100000)  # Lifts a negative score above 0.
FIRST_CANDIDATES = cython.declare(cython.const[Int], 2048)


@cython.final
@cython.cclass
class Frontier:
    move_bits: Int
    worst_score: Int
    count: Int
    capacity: Int
    heap: Words

    def __init__(self, move_bits: Int) -> None:
        self.move_bits = move_bits
        self.worst_score = (1 << 64 - NODE_BITS - move_bits) - 1
        self.count = self.capacity = 0
        self.heap = Words()

    @cython.cfunc
    @cython.nogil
    def has_room(self, candidates: Int) -> Flag:
        return self.count + candidates <= self.capacity

    @cython.cfunc
    def make_room(self, candidates: Int) -> None:
        if not self.has_room(candidates):
            capacity: Int = max(FIRST_CANDIDATES, 2 * self.capacity, self.count + candidates)
            self.heap.resize(capacity)
            self.capacity = capacity

    @cython.cfunc
    @cython.nogil
    def push(self, score: Int, node: Int, move: Int) -> Void:
        self.add(self.candidate_of(score, node, move))

    @cython.cfunc
    @cython.nogil
    def add(self, candidate: Word) -> Void:
        self.count += 1
        self._rise(self.count - 1, candidate)

    @cython.cfunc
    @cython.nogil
    def candidate_of(self, score: Int, node: Int, move: Int) -> Word:
        score = max(0, min(score + SCORE_OFFSET, self.worst_score))
        return (as_word(score) << NODE_BITS | as_word(node)) << self.move_bits | as_word(move)

    @cython.cfunc
    @cython.nogil
    def node_in(self, candidate: Word) -> Int:
        return as_int(candidate >> self.move_bits & NODE_MASK)

    @cython.cfunc
    @cython.nogil
    def move_in(self, candidate: Word) -> Int:
        return as_int(candidate & bit(self.move_bits) - 1)

    @cython.cfunc
    @cython.nogil
    def next_node(self) -> Int:
        """Return the node of the best candidate, to prefetch. An empty heap gives a stale one."""
        return self.node_in(self.heap.at[0])

    @cython.cfunc
    @cython.nogil
    def pop(self) -> Word:
        best: Word = self.heap.at[0]
        self.count -= 1
        # The gap sinks all the way, at one comparison a level. The last candidate then fills it.
        gap: Int = 0
        child: Int = 1
        while child < self.count:
            self.heap.prefetch(8 * child + 7)  # Three levels down.
            child += self.heap.at[child + 1] < self.heap.at[child]
            self.heap.at[gap] = self.heap.at[child]
            gap = child
            child = 2 * gap + 1
        self._rise(gap, self.heap.at[self.count])
        return best

    @cython.cfunc
    @cython.nogil
    def _rise(self, gap: Int, candidate: Word) -> Void:
        while gap and candidate < self.heap.at[(gap - 1) >> 1]:
            self.heap.at[gap] = self.heap.at[(gap - 1) >> 1]
            gap = (gap - 1) >> 1
        self.heap.at[gap] = candidate


@cython.final
@cython.cclass
class Postponed:
    """Candidates that wait for their turn, in no order. Each is kept with that turn."""

    count: Int
    capacity: Int
    pairs: Words

    def __init__(self) -> None:
        self.count = self.capacity = 0
        self.pairs = Words()

    @cython.cfunc
    @cython.nogil
    def has_room(self, candidates: Int) -> Flag:
        return self.count + candidates <= self.capacity

    @cython.cfunc
    def make_room(self, candidates: Int) -> None:
        if not self.has_room(candidates):
            capacity: Int = max(FIRST_CANDIDATES, 2 * self.capacity)
            self.pairs.resize(2 * capacity)
            self.capacity = capacity

    @cython.cfunc
    @cython.nogil
    def add(self, turn: Int, candidate: Word) -> Void:
        self.pairs.at[2 * self.count] = as_word(turn)
        self.pairs.at[2 * self.count + 1] = candidate
        self.count += 1

    @cython.cfunc
    @cython.nogil
    def release(self, turn: Int, frontier: Frontier) -> Void:
        """Move the candidates of *turn* to *frontier*, which must have room for them."""
        waiting: Int = self.count
        self.count = 0
        for index in range(waiting):
            if as_int(self.pairs.at[2 * index]) == turn:
                frontier.add(self.pairs.at[2 * index + 1])
            else:
                self.add(as_int(self.pairs.at[2 * index]), self.pairs.at[2 * index + 1])

"""What a search has yet to try, best first: a binary heap of steps.

A step is one word: a score, above a node, above a move from that node. So words sort by score,
and ties fall the same way on every machine.
"""

from freecell_qt.solver.search import stand_in as cython

if not cython.compiled:
    from freecell_qt.solver.search.bitboard import MOVE_BITS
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
    from freecell_qt.solver.search.seen import NODE_BITS, NODE_MASK

WORST_SCORE = cython.declare(cython.const[Int], 0x7FFFFFF)
SCORE_OFFSET = cython.declare(cython.const[Int], 0x100000)  # Lifts a negative score above 0.
FIRST_STEPS = cython.declare(cython.const[Int], 2048)


@cython.cfunc
@cython.nogil
def node_in(step: Word) -> Int:
    return as_int(step >> MOVE_BITS & NODE_MASK)


@cython.cfunc
@cython.nogil
def move_in(step: Word) -> Int:
    return as_int(step & bit(MOVE_BITS) - 1)


@cython.final
@cython.cclass
class Frontier:
    count: Int
    capacity: Int
    steps: Words

    def __init__(self) -> None:
        self.count = self.capacity = 0
        self.steps = Words()

    @cython.cfunc
    @cython.nogil
    def has_room(self, steps: Int) -> Flag:
        return self.count + steps <= self.capacity

    @cython.cfunc
    def make_room(self, steps: Int) -> None:
        if not self.has_room(steps):
            capacity: Int = max(FIRST_STEPS, 2 * self.capacity)
            self.steps.resize(capacity)
            self.capacity = capacity

    @cython.cfunc
    @cython.nogil
    def push(self, score: Int, node: Int, move: Int) -> Void:
        score = max(0, min(score + SCORE_OFFSET, WORST_SCORE))
        step: Word = as_word(score) << NODE_BITS | as_word(node)
        self.count += 1
        self._rise(self.count - 1, step << MOVE_BITS | as_word(move))

    @cython.cfunc
    @cython.nogil
    def next_node(self) -> Int:
        """Return the node of the step that is best for now: only a guess if there is none."""
        return node_in(self.steps.at[0])

    @cython.cfunc
    @cython.nogil
    def pop(self) -> Word:
        best: Word = self.steps.at[0]
        self.count -= 1
        # The gap sinks all the way, which needs one comparison a level; the last step fills it.
        gap: Int = 0
        child: Int = 1
        while child < self.count:
            self.steps.prefetch(8 * child + 7)  # Three levels down.
            child += self.steps.at[child + 1] < self.steps.at[child]
            self.steps.at[gap] = self.steps.at[child]
            gap = child
            child = 2 * gap + 1
        self._rise(gap, self.steps.at[self.count])
        return best

    @cython.cfunc
    @cython.nogil
    def _rise(self, gap: Int, step: Word) -> Void:
        while gap and step < self.steps.at[(gap - 1) >> 1]:
            self.steps.at[gap] = self.steps.at[(gap - 1) >> 1]
            gap = (gap - 1) >> 1
        self.steps.at[gap] = step

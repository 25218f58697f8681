"""The search for a shortest win: depth first, with one more aside allowed in each round.

All that it learns goes into a table of lower bounds, which holds for every position of a game. So
the next round, the next position, and a round that was interrupted all go on from there.
"""

from freecell_qt.engine.position import Move, Position
from freecell_qt.engine.rules import Rules
from freecell_qt.solver.search import stand_in as cython

if not cython.compiled:
    from freecell_qt.solver.search.bitboard import BOARD_WORDS, BitBoard, Start
    from freecell_qt.solver.search.bound import Bound, asides_in
    from freecell_qt.solver.search.bound_table import NOT_KNOWN, BoundTable
    from freecell_qt.solver.search.card_sets import CARD_COUNT
    from freecell_qt.solver.search.line import line_of_macros
    from freecell_qt.solver.search.macros import MOST_MACROS, MacroList, asides_of, play_macro
    from freecell_qt.solver.search.primitives import Flag, Int, Word, Words, as_int, as_word
    from freecell_qt.solver.search.supports import Supports

NOT_WON = cython.declare(cython.const[Int], -1)


@cython.final
@cython.cclass
class Exact:
    """The caller calls `aim` and `beat`, and then `advance` until `is_over`."""

    rules: Rules
    start: Start
    bound: Bound
    table: BoundTable
    board: BitBoard
    supports: Supports
    macros: MacroList
    stack: Words  # For each board on the path, the board and then its macros.
    path: Words  # The macro that is being tried at each depth.
    deepest: Int  # The depth that those two have room for.
    refuted: Word  # How many times a board was shown to need more asides than it was allowed.
    pause_at: Word
    paused: Flag
    # Of the question:
    position: Position
    root: BitBoard
    asides: Int  # No win has fewer.
    asides_to_beat: Int
    won_at: Int  # The depth of the win.

    def __init__(self, position: Position, rules: Rules) -> None:
        self.rules = rules
        self.start = Start(position, rules)
        self.bound = Bound(self.start)
        self.table = BoundTable()
        self.board = BitBoard(self.start)
        self.root = BitBoard(self.start)
        self.supports = Supports(self.start)
        self.macros = MacroList()
        self.stack = Words()
        self.path = Words()
        self.deepest = 0
        self.refuted = 0

    def aim(self, position: Position, lower_bound: int) -> bool:
        """Turn to *position*. Return False if moves from the start cannot have led to it."""
        if not self.root.take_over(Start(position, self.rules)):
            return False
        self.position = position
        self.root.settle()
        self.supports.read(self.root)
        self.asides = max(
            asides_in(self.bound.result_for(self.supports, 0, CARD_COUNT)),
            self.table.asides_at(self.table.find(self.supports)),
            lower_bound - position.cards_left,
        )
        self.won_at = NOT_WON
        return True

    def beat(self, length: int) -> None:
        """Look only for a win of fewer moves than *length*."""
        self.asides_to_beat = length - self.position.cards_left

    @property
    def states(self) -> int:
        return self.refuted

    @property
    def lower_bound(self) -> int:
        """No win has fewer moves."""
        return self.position.cards_left + self.asides

    @property
    def is_over(self) -> bool:
        return self.won_at != NOT_WON or self.asides >= self.asides_to_beat

    def line(self) -> list[Move] | None:
        """Return the win that was found, if any. It is a shortest one."""
        if self.won_at == NOT_WON:
            return None
        macros = [self.path.at[depth] for depth in range(self.won_at)]
        return line_of_macros(macros, self.start, self.position)

    def advance(self, work: Int, max_states: Word) -> None:
        """Refute up to *work* boards, or make room for them, or raise `MemoryError`."""
        self.table.make_room()
        # Each macro uses an aside or sends a card home, which limits the length of the path.
        if self.deepest <= self.asides + CARD_COUNT:
            deepest: Int = 2 * self.asides + CARD_COUNT + 1
            self.stack.resize(deepest * (BOARD_WORDS + MOST_MACROS))
            self.path.resize(deepest)
            self.deepest = deepest
        self.pause_at = min(self.refuted + as_word(work), max_states)
        self.paused = False
        self.board.copy(self.root)
        with cython.nogil:
            if not self._wins(self.asides, 0, 0, 0) and not self.paused:
                self.asides += 1

    @cython.cfunc
    @cython.nogil
    def _wins(self, asides: Int, depth: Int, frame: Int, guess: Int) -> Flag:
        """Return whether `board` wins with so many *asides*. It is known not to with fewer.

        It may use `stack` from *frame* on. *guess* is the bound of its parent.
        """
        if self.board.is_won():
            self.won_at = depth
            return True
        if not self.table.has_room():
            self.paused = True
            return False
        self.supports.read(self.board)
        entry: Int = self.table.find(self.supports)
        needed: Int = self.table.asides_at(entry)
        if needed > asides:
            return False
        if needed == NOT_KNOWN:
            result: Word = self.bound.result_for(self.supports, guess, asides)
            if asides_in(result) > asides:
                return False
            self.table.add(entry, self.supports, result)
        result = self.table.result_at(entry)
        # With fewer, the root would have won in an earlier round. This keeps the path from looping.
        self.table.set_asides(entry, asides)

        self.board.save(self.stack, frame)
        self.macros.find(self.board, self.supports, result, asides - asides_in(result))
        end: Int = frame + BOARD_WORDS
        for index in range(self.macros.count):
            if asides_of(self.macros.at[index]) <= asides:
                self.stack.at[end] = as_word(self.macros.at[index])
                end += 1
        for index in range(frame + BOARD_WORDS, end):
            macro: Int = as_int(self.stack.at[index])
            self.path.at[depth] = as_word(macro)
            self.board.restore(self.stack, frame)
            play_macro(self.board, macro)
            if self._wins(asides - asides_of(macro), depth + 1, end, asides_in(result)):
                return True
            if self.paused:
                return False
        self.table.set_asides(entry, asides + 1)
        self.refuted += 1
        self.paused = depth > 0 and self.refuted >= self.pause_at
        return False

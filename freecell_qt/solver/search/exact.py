"""The search for a shortest win: depth first, with one more aside allowed in each round.

All that it learns goes into a table of lower bounds, which holds for every position of a game. So
the next round, the next position, and a round that was interrupted all go on from there.
"""

from freecell_qt.engine.position import Move, Position
from freecell_qt.engine.rules import Rules
from freecell_qt.solver.search import stand_in as cython

if not cython.compiled:
    from freecell_qt.solver.search.bitboard import Start
    from freecell_qt.solver.search.bound import Bound, asides_in, result_of
    from freecell_qt.solver.search.bound_table import BoundTable
    from freecell_qt.solver.search.card_sets import ALL_CARDS, CARD_COUNT
    from freecell_qt.solver.search.jam import Jam
    from freecell_qt.solver.search.level import Level
    from freecell_qt.solver.search.line import line_of_macros
    from freecell_qt.solver.search.primitives import Flag, Int, Void, Word, as_word


@cython.final
@cython.cclass
class Exact:
    """The caller calls `aim` and `beat`, and then `advance` until `is_over`."""

    rules: Rules
    start: Start
    bound: Bound
    jam: Jam
    table: BoundTable
    levels: list[Level]  # The path. The first is only the root's parent, which knows nothing.
    refuted: Word  # How many times a board in the table was shown to need more than it was allowed.
    pause_at: Word
    # Of the question:
    position: Position
    root: Level
    asides: Int  # No win has fewer.
    asides_to_beat: Int
    has_won: Flag

    def __init__(self, position: Position, rules: Rules) -> None:
        self.rules = rules
        self.start = Start(position, rules)
        self.bound = Bound(self.start)
        self.jam = Jam(self.start)
        self.table = BoundTable()
        self.root = Level(self.start)
        self.levels = [Level(self.start), self.root]
        self.refuted = 0

    def aim(self, position: Position, lower_bound: int) -> bool:
        """Turn to *position*. Return False if moves from the start cannot have led to it."""
        level: Level
        for level in self.levels:
            level.is_open = False
        root: Level = self.root
        if not root.board.take_over(Start(position, self.rules)):
            return False
        self.position = position
        root.board.settle()
        root.supports.read(root.board)
        root.estimate = self.bound.result_for(root.supports, result_of(0, ALL_CARDS), CARD_COUNT)
        while self.table.slots_to_copy:  # A pause may have caught the table growing.
            self.table.make_room(0)
        self.asides = max(
            asides_in(root.estimate),
            self.table.asides_at(self.table.find(root.supports)),
            lower_bound - position.cards_left,
        )
        self.has_won = root.board.is_won()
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
        return self.has_won or self.asides >= self.asides_to_beat

    def line(self) -> list[Move] | None:
        """Return the win that was found, if any. It is a shortest one."""
        if not self.has_won:
            return None
        macros = []
        level: Level = self.root
        while not level.board.is_won():
            level = level.deeper
            macros.append(level.macro)
        return line_of_macros(macros, self.start, self.position)

    def advance(self, work: Int, max_states: Word) -> None:
        """Refute up to *work* boards, or make room for them, or raise `MemoryError`."""
        self.table.make_room(1)
        if not self.table.has_room(1):
            return
        # Each macro uses an aside or sends a card home, which limits the length of the path.
        while len(self.levels) <= self.asides + self.position.cards_left + 2:
            last: Level = self.levels[len(self.levels) - 1]
            last.deeper = Level(self.start)
            self.levels.append(last.deeper)
        self.pause_at = min(self.refuted + as_word(work), max_states)
        if not self.root.is_open:
            self.root.asides = self.asides
            self._open(self.root, self.levels[0])
        if self.root.is_open:
            with cython.nogil:
                self._try_macros(self.root, self.root.deeper)
        self.asides += not self.root.is_open

    @cython.cfunc
    @cython.nogil
    def _try_macros(self, level: Level, child: Level) -> Void:
        """Go on with the open *level* until a win, a pause, or its failure, which closes it."""
        while child.is_open or level.turn < level.untried_count:
            if not child.is_open:
                if not self.table.has_room(1):
                    return
                if child.follow(level):
                    self._open(child, level)
                    if self.has_won:
                        return
            if child.is_open:
                self._try_macros(child, child.deeper)
                if child.is_open:
                    return
            level.note_failure(child.macro)
        if self.refuted < self.pause_at:
            self.table.set_asides(level.node, level.asides + 1)
            self.refuted += 1
            level.is_open = False

    @cython.cfunc
    @cython.nogil
    def _open(self, level: Level, parent: Level) -> Void:
        """Open *level*, unless it has won or is seen to fail with no macro played."""
        if level.board.is_won():
            self.has_won = True
            return
        if self._is_jammed(level):
            return
        node: Int = self.table.find(level.supports)
        if self.table.asides_at(node) > level.asides:
            return
        result: Word = self.table.result_at(node)
        level.estimate = result or level.estimate
        level.list_macros(parent)
        if not level.untried_count:
            return
        # Begun together, the look-ups of all the children wait for memory at the same time.
        for turn in range(level.untried_count):
            level.deeper.foresee(level, level.untried[turn])
            self.table.prefetch(level.deeper.supports)
        # The bound takes longer than all the rest, so it pays only where the path forks.
        if not result and level.untried_count > 1:
            result = self.bound.result_for(level.supports, level.estimate, level.asides)
            if asides_in(result) > level.asides:
                return
            level.estimate = result
        level.node = node or self.table.add(level.supports)
        self.table.set_result(level.node, result)
        # With fewer, the root would have won in an earlier round. This keeps the path from looping.
        self.table.set_asides(level.node, level.asides)
        level.is_open = True

    @cython.cfunc
    @cython.nogil
    def _is_jammed(self, level: Level) -> Flag:
        slack: Int = level.asides - asides_in(level.estimate)
        return self.jam.holds(level.board, level.supports, level.estimate, slack)

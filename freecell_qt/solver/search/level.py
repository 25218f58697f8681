"""One board on the path of a proof, with the macros that have failed there and those left to try.

Many macros are known to fail without being played. docs/solver.md says why, under "Detours" and
"Macros that commute".
"""

from freecell_qt.solver.search import stand_in as cython

if not cython.compiled:
    from typing import TypeAlias

    from freecell_qt.solver.search.bitboard import (
        CELL,
        COLUMN_COUNT,
        MOVE_BITS,
        BitBoard,
        Start,
        card_of,
        source_of,
        target_of,
    )
    from freecell_qt.solver.search.bound import asides_in, estimate_after
    from freecell_qt.solver.search.macros import (
        MOST_MACROS,
        SOURCE_DIG,
        TARGET_DIG,
        MacroList,
        asides_of,
        play_macro,
    )
    from freecell_qt.solver.search.primitives import Flag, Int, IntPerMacro, Void, Word, bit
    from freecell_qt.solver.search.supports import Supports

    LaterLevel: TypeAlias = "Level"  # Cython would take an attribute in quotes for any object.

COLUMN_MASK = cython.declare(cython.const[Int], 0xFF)


@cython.cfunc
@cython.nogil
def _cells_filled_by(macro: Int) -> Int:
    return (macro >> MOVE_BITS & 7) + macro // TARGET_DIG + (target_of(macro) == CELL)


@cython.cfunc
@cython.nogil
def _columns_of(macro: Int) -> Int:
    """Return a bit for each column that *macro* changes."""
    return (1 << source_of(macro) | 1 << target_of(macro)) & COLUMN_MASK


@cython.final
@cython.cclass
class Level:
    deeper: LaterLevel
    is_open: Flag  # Whether its macros are being tried.
    board: BitBoard
    supports: Supports
    asides: Int  # How many it may use. It is known not to win with fewer.
    estimate: Word  # Of its bound.
    node: Int  # In the table.
    macros: MacroList
    untried: IntPerMacro  # Indexes into `macros`.
    untried_count: Int
    turn: Int  # How many of those have had their turn.
    failed: IntPerMacro  # Macros after which the asides that are left cannot win.
    failed_count: Int
    # Of the macro that led here:
    macro: Int
    spare_cells: Int  # The empty cells that it could have done without.
    size: Int  # How many cards its last move took.

    def __init__(self, start: Start) -> None:
        if not cython.compiled:
            self.untried, self.failed = [0] * MOST_MACROS, [0] * MOST_MACROS
        self.is_open = False
        self.board = BitBoard(start)
        self.supports = Supports(start)
        self.macros = MacroList()
        self.macro = self.spare_cells = self.size = self.failed_count = 0

    @cython.cfunc
    @cython.nogil
    def follow(self, parent: "Level") -> Flag:
        """Play the next macro of *parent*, unless its estimate rules that out."""
        index: Int = parent.untried[parent.turn]
        macro: Int = parent.macros.at[index]
        parent.turn += 1
        self.macro = macro
        self.asides = parent.asides - asides_of(macro)
        self.estimate = estimate_after(parent.estimate, parent.macros.blockers(index))
        if asides_in(self.estimate) > self.asides:
            return False
        is_run: Flag = source_of(macro) < COLUMN_COUNT and target_of(macro) < COLUMN_COUNT
        self.size = parent.macros.size[card_of(macro)] if is_run else 1
        self.spare_cells = parent.macros.empty_cells - _cells_filled_by(macro) - (self.size - 1)
        self.board.copy(parent.board)
        play_macro(self.board, macro)
        self.foresee(parent, index)
        self.supports.send_home(self.board.home)
        return True

    @cython.cfunc
    @cython.nogil
    def foresee(self, parent: "Level", index: Int) -> Void:
        """Set `supports` alone to those after a macro of *parent*, before any safe card goes."""
        self.supports.follow(
            parent.supports,
            parent.macros.at[index],
            parent.macros.moved[index],
            bit(parent.macros.spot[index]),
        )

    @cython.cfunc
    @cython.nogil
    def list_macros(self, parent: "Level") -> Void:
        """Share the macros out between `failed` and `untried`."""
        slack: Int = self.asides - asides_in(self.estimate)
        self.macros.find(self.board, self.supports, self.estimate, slack)
        self.untried_count = self.turn = self.failed_count = 0
        if not self.macros.count:
            return
        changed: Int = _columns_of(self.macro)
        just_moved: Word = 0
        if self.board.home != parent.board.home:
            for place in range(COLUMN_COUNT):
                changed |= (self.board.columns[place] != parent.board.columns[place]) << place
        elif self.size and target_of(self.macro) < COLUMN_COUNT:
            just_moved = bit(card_of(self.macro))
        for index in range(self.macros.count):
            macro: Int = self.macros.at[index]
            if (self.macros.moved[index] & just_moved and self._is_detour(macro)) or (
                not _columns_of(macro) & changed
                and _cells_filled_by(macro) - (source_of(macro) == CELL) <= self.spare_cells
                and parent.has_failed(macro)
            ):
                self.note_failure(macro)
            else:
                self.untried[self.untried_count] = index
                self.untried_count += 1

    @cython.cfunc
    @cython.nogil
    def _is_detour(self, macro: Int) -> Flag:
        """Return whether *macro*, which moves the card that was just laid, can begin with that."""
        is_dug: Flag = card_of(macro) != card_of(self.macro) or source_of(macro) == CELL
        return macro < SOURCE_DIG or (is_dug and self.size == 1)

    @cython.cfunc
    @cython.nogil
    def note_failure(self, macro: Int) -> Void:
        self.failed[self.failed_count] = macro
        self.failed_count += 1

    @cython.cfunc
    @cython.nogil
    def has_failed(self, macro: Int) -> Flag:
        matches: Int = 0
        for index in range(self.failed_count):
            matches += self.failed[index] == macro
        return matches != 0

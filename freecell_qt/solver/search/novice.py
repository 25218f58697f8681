"""A simulated, short-sighted player. How often this novice wins a deal is its difficulty.

At each turn it looks at a few positions, the most promising first, and plays to the best of them.
It judges them roughly, never undoes or takes back, and never returns to a position.
"""

from freecell_qt.engine.position import Position
from freecell_qt.engine.rules import Rules
from freecell_qt.solver.search import stand_in as cython

if not cython.compiled:
    from freecell_qt.solver.search.bitboard import (
        COLUMN_COUNT,
        HOME,
        BitBoard,
        Start,
        footing_of,
        source_of,
    )
    from freecell_qt.solver.search.card_sets import ALL_CARDS, lowest, wanted_cards
    from freecell_qt.solver.search.moves import MoveList
    from freecell_qt.solver.search.primitives import (
        Flag,
        Int,
        Void,
        Word,
        Words,
        as_int,
        as_word,
        bit_count,
        lowest_index,
        wrapped,
    )
    from freecell_qt.solver.search.records import scramble

SIGHT = cython.declare(cython.const[Int], 60)  # The positions that it looks at in a turn.
STAMINA = cython.declare(cython.const[Int], 200)  # It gives up after so many moves of its own.

# What the novice dislikes, for each card or column.
NOT_HOME_DISLIKE = cython.declare(cython.const[Int], 8)
BURIED_DISLIKE = cython.declare(cython.const[Int], 8)
COVER_DISLIKE = cython.declare(cython.const[Int], 4)  # A card on top of one that could go home.
CELL_DISLIKE = cython.declare(cython.const[Int], 12)
COLUMN_DISLIKE = cython.declare(cython.const[Int], 12)
WHIM_MASK = cython.declare(cython.const[Word], 15)  # The most that chance adds to a dislike.
WHIM_STEP = cython.declare(cython.const[Word], 0x1F123BB5159A55E5)  # Any large odd number will do.

# A glance is a position that was looked at in this turn: its board, and then its parent.
GLANCE_PARENT = cython.declare(cython.const[Int], 11)
GLANCE_WORDS = cython.declare(cython.const[Int], 12)
FOLLOWED = cython.declare(cython.const[Word], 0xFFFF)  # Above any dislike.


@cython.final
@cython.cclass
class Novice:
    start: Start
    board: BitBoard
    child: BitBoard
    moves: MoveList
    seed: Word
    whim: Word
    glances: Words
    dislikes: Words  # Of each glance, or `FOLLOWED` once its moves have been looked at.
    glance_count: Int
    hashes: Words  # Of each glance, and then of each position that this game has been in.
    visit_count: Int

    def __init__(self, position: Position, rules: Rules) -> None:
        self.start = Start(position, rules)
        self.board = BitBoard(self.start)
        self.child = BitBoard(self.start)
        self.moves = MoveList()
        self.seed = _hash_of(self.board)
        self.glances = Words()
        self.glances.reset((SIGHT + 1) * GLANCE_WORDS)
        self.dislikes = Words()
        self.dislikes.reset(SIGHT + 1)
        self.hashes = Words()
        self.hashes.reset(2 * (SIGHT + 1) + STAMINA)

    def wins(self, attempt: Int) -> bool:
        """Play one game. The cards and the number of the *attempt* decide all of its whims."""
        self.whim = scramble(wrapped(self.seed + as_word(attempt)))
        self.board = BitBoard(self.start)
        with cython.nogil:
            self.board.settle()
            self.hashes.at[SIGHT + 1] = _hash_of(self.board)
            self.visit_count = 1
            while not self.board.is_won() and self.visit_count < STAMINA:
                choice: Int = self._choose()
                self._walk_to(choice)
                if not choice:
                    break
        return self.board.is_won()

    @cython.cfunc
    @cython.nogil
    def _choose(self) -> Int:
        """Return the glance that is liked best, or 0, which is `board`, if there is no move."""
        self.glance_count = 0
        self._keep(self.board, 0, 0)
        choice: Int = 0
        least: Word = FOLLOWED
        parent: Int = 0
        while self.glance_count <= SIGHT and self.dislikes.at[parent] != FOLLOWED:
            self.dislikes.at[parent] = FOLLOWED
            self._recall(parent)
            self.moves.find(self.board)
            for index in range(self.moves.count):
                if self._glance_at(self.moves.at[index], parent):
                    if self.child.is_won():
                        return self.glance_count - 1
                    if self.dislikes.at[self.glance_count - 1] < least:
                        choice = self.glance_count - 1
                        least = self.dislikes.at[choice]
            for glance in range(self.glance_count):
                if self.dislikes.at[glance] < self.dislikes.at[parent]:
                    parent = glance
        return choice

    @cython.cfunc
    @cython.nogil
    def _glance_at(self, move: Int, parent: Int) -> Flag:
        """Keep the position after *move* as a glance, and return True, if it is a new one."""
        if self.glance_count > SIGHT or source_of(move) == HOME:
            return False
        self.child.follow(self.board, move)
        new: Word = _hash_of(self.child)
        for index in range(self.glance_count):
            if self.hashes.at[index] == new:
                return False
        for index in range(self.visit_count):
            if self.hashes.at[SIGHT + 1 + index] == new:
                return False
        self.whim = wrapped(self.whim + WHIM_STEP)
        dislike: Word = as_word(_dislike_of(self.child)) + (scramble(self.whim) & WHIM_MASK)
        self._keep(self.child, parent, dislike)
        return True

    @cython.cfunc
    @cython.nogil
    def _keep(self, board: BitBoard, parent: Int, dislike: Word) -> Void:
        first: Int = self.glance_count * GLANCE_WORDS
        board.save(self.glances, first)
        self.glances.at[first + GLANCE_PARENT] = as_word(parent)
        self.dislikes.at[self.glance_count] = dislike
        self.hashes.at[self.glance_count] = _hash_of(board)
        self.glance_count += 1

    @cython.cfunc
    @cython.nogil
    def _recall(self, glance: Int) -> Void:
        """Bring `board` to the position of *glance*."""
        self.board.restore(self.glances, glance * GLANCE_WORDS)

    @cython.cfunc
    @cython.nogil
    def _walk_to(self, glance: Int) -> Void:
        self._recall(glance)
        while glance:
            self.hashes.at[SIGHT + 1 + self.visit_count] = self.hashes.at[glance]
            self.visit_count += 1
            glance = as_int(self.glances.at[glance * GLANCE_WORDS + GLANCE_PARENT])


@cython.cfunc
@cython.nogil
def _hash_of(board: BitBoard) -> Word:
    """Two positions with one hash would only make the novice overlook a move."""
    total: Word = board.home
    for place in range(COLUMN_COUNT):
        total += scramble(scramble(board.columns[place]))
    return wrapped(total)


@cython.cfunc
@cython.nogil
def _dislike_of(board: BitBoard) -> Int:
    dislike: Int = NOT_HOME_DISLIKE * bit_count(ALL_CARDS & ~board.home)
    dislike += CELL_DISLIKE * bit_count(board.cells)
    for place in range(COLUMN_COUNT):
        run: Word = board.columns[place] & ALL_CARDS
        buried: Word = board.start.buried[footing_of(board.columns[place])]
        dislike += BURIED_DISLIKE * bit_count(buried) + (COLUMN_DISLIKE if run else 0)
        wanted: Word = buried & wanted_cards(board.home)
        while wanted:
            cover: Word = (run | buried) & ~board.start.buried[lowest_index(wanted) + 1]
            dislike += COVER_DISLIKE * bit_count(cover)
            wanted ^= lowest(wanted)
    return dislike

"""The search for a verdict: it tries the most promising move next, until none is left."""

from freecell_qt.engine.position import Move, Position
from freecell_qt.engine.rules import Rules
from freecell_qt.solver.search import stand_in as cython

if not cython.compiled:
    from freecell_qt.solver.search.base import Search
    from freecell_qt.solver.search.bitboard import HOME, MOVE_BITS, NO_MOVE, source_of
    from freecell_qt.solver.search.frontier import Frontier
    from freecell_qt.solver.search.line import line_to
    from freecell_qt.solver.search.moves import MOST_MOVES, MoveList
    from freecell_qt.solver.search.primitives import Flag, Int, Void, Word
    from freecell_qt.solver.search.records import NO_NODE
    from freecell_qt.solver.search.score import Weights

# Most searches win early, and never try nine candidates in ten. So a short search looks a board up
# only when its candidate is tried. In a long search most moves lead to known boards, and would
# swamp the frontier. So it looks each board up at once, and queues a new one with `NO_MOVE`.
LONG_SEARCH = cython.declare(cython.const[Int], 2_000)


@cython.final
@cython.cclass
class BestFirst(Search):
    moves: MoveList
    frontier: Frontier

    def __init__(self, position: Position, rules: Rules, weights: Weights) -> None:
        Search.__init__(self, position, rules, weights)
        self.moves = MoveList()
        self.frontier = Frontier(MOVE_BITS)
        self._make_room()
        self.board.settle()
        self.frontier.push(0, self.seen.add_if_new(self.board, NO_NODE), NO_MOVE)

    @property
    def is_over(self) -> bool:
        """A search that is over without a line has proven that there is none."""
        return self.won != NO_NODE or not self.frontier.count

    def line(self) -> list[Move] | None:
        """Return the win that was found, if any."""
        return line_to(self.seen, self.won, self.start, self.position) if self.won else None

    def advance(self, work: Int, max_states: Int) -> None:
        """Try up to *work* candidates, or make room for them, or raise `MemoryError`."""
        self._make_room()
        with cython.nogil:
            for _ in range(work):
                if (
                    self.won != NO_NODE
                    or not self.frontier.count
                    or self.seen.count >= max_states
                    or not self._has_room()
                ):
                    break
                candidate: Word = self.frontier.pop()
                self.seen.prefetch(self.frontier.next_node())
                node: Int = self.frontier.node_in(candidate)
                move: Int = self.frontier.move_in(candidate)
                if move == NO_MOVE:
                    self.seen.load(node, self.board)
                else:
                    self.seen.load(node, self.neighbour)
                    self.board.follow(self.neighbour, move)
                    node = self.seen.add_if_new(self.board, node)
                if node != NO_NODE:
                    self._expand(node, max_states)

    @cython.cfunc
    @cython.nogil
    def _has_room(self) -> Flag:
        return self.seen.has_room(1 + MOST_MOVES) and self.frontier.has_room(MOST_MOVES)

    @cython.cfunc
    def _make_room(self) -> None:
        self.seen.make_room(1 + MOST_MOVES)
        self.frontier.make_room(MOST_MOVES)

    @cython.cfunc
    @cython.nogil
    def _expand(self, node: Int, max_states: Int) -> Void:
        if self.board.is_won():
            self.won = node
        self.moves.find(self.board)
        self.scorer.begin(self.board)
        self.crowds.join(self.board)
        moves_score: Int = self.weights.move_made * self.seen.depth_of(node)
        if not LONG_SEARCH <= self.seen.count <= max_states - self.moves.count:
            for index in range(self.moves.count):
                move: Int = self.moves.at[index]
                self.frontier.push(moves_score + self._score(move), node, move)
            return
        # A look-up waits for memory twice. Begun together, all the look-ups wait at the same time.
        for index in range(self.moves.count):
            self.neighbour.follow(self.board, self.moves.at[index])
            self.seen.propose(self.neighbour, node, index)
        self.seen.prefetch_rivals(self.moves.count)
        for index in range(self.moves.count):
            child: Int = self.seen.accept(index)
            if child != NO_NODE:
                self.frontier.push(moves_score + self._score(self.moves.at[index]), child, NO_MOVE)

    @cython.cfunc
    @cython.nogil
    def _score(self, move: Int) -> Int:
        self.neighbour.follow(self.board, move)
        return (
            self.scorer.score(self.neighbour, move)
            + self.weights.crowding * self.crowds.around(self.neighbour)
            + self.weights.take_back * (source_of(move) == HOME)
        )

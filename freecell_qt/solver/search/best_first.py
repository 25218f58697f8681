"""The search for a verdict: it tries the most promising board next, until none is left."""

from freecell_qt.engine.position import Move, Position
from freecell_qt.engine.rules import Rules
from freecell_qt.solver.search import stand_in as cython

if not cython.compiled:
    from freecell_qt.solver.search.board import COLUMN_COUNT, NO_MOVE, Board, Start, footing_of
    from freecell_qt.solver.search.frontier import Frontier, node_in
    from freecell_qt.solver.search.line import line_to
    from freecell_qt.solver.search.moves import MOST_MOVES, Moves
    from freecell_qt.solver.search.primitives import Flag, Int, Void, Word, Words, as_int, as_word
    from freecell_qt.solver.search.score import Scorer, Weights
    from freecell_qt.solver.search.seen import NO_NODE, Seen, scramble

STAGE_BITS = cython.declare(cython.const[Int], 11)


@cython.cfunc
@cython.nogil
def stage_of(board: Board) -> Int:
    """Return a hash of what is home and what is still buried: what shuffling cannot change."""
    footings: Word = 0
    for place in range(COLUMN_COUNT):
        footings = footings << 6 | as_word(footing_of(board.columns[place]))
    return as_int(scramble(scramble(footings) ^ board.home) >> 64 - STAGE_BITS)


@cython.final
@cython.cclass
class BestFirst:
    position: Position
    start: Start
    scorer: Scorer
    seen: Seen
    frontier: Frontier
    crowds: Words  # By stage: how many boards have been reached.
    board: Board
    child: Board
    moves: Moves
    won: Int

    def __init__(self, position: Position, rules: Rules, weights: Weights) -> None:
        self.position = position
        self.start = Start(position, rules)
        self.scorer = Scorer(self.start, weights)
        self.seen = Seen()
        self.frontier = Frontier()
        self.crowds = Words()
        self.board = Board(self.start)
        self.child = Board(self.start)
        self.moves = Moves()
        if not (self._make_room() and self.crowds.reset(1 << STAGE_BITS)):
            raise MemoryError
        self.board.settle()
        root: Int = self.seen.add(self.board, NO_NODE)
        self.won = root if self.board.is_won() else NO_NODE
        self.frontier.push(0, root, NO_MOVE)

    @property
    def states(self) -> int:
        return self.seen.count

    @property
    def is_over(self) -> bool:
        return self.won != NO_NODE or not self.frontier.count

    def line(self) -> list[Move] | None:
        return line_to(self.seen, self.won, self.start, self.position) if self.won else None

    def advance(self, states: Int) -> None:
        """Search on for about so many *states*. Raise `MemoryError` if there is no room."""
        if not self._make_room():
            raise MemoryError
        goal: Int = min(self.seen.count + states, self.seen.capacity - MOST_MOVES)
        with cython.nogil:
            while (
                self.won == NO_NODE
                and self.frontier.count
                and self.seen.count < goal
                and self.frontier.make_room(MOST_MOVES)
            ):
                self._expand(node_in(self.frontier.pop()))

    @cython.cfunc
    def _make_room(self) -> Flag:
        return self.seen.make_room(MOST_MOVES) and self.frontier.make_room(MOST_MOVES)

    @cython.cfunc
    @cython.nogil
    def _expand(self, node: Int) -> Void:
        self.seen.load(node, self.board)
        self.moves.find(self.board)
        self.scorer.begin(self.board)
        moves_score: Int = self.seen.depth_of(node) * self.scorer.weights.move_made
        for index in range(self.moves.count):
            move: Int = self.moves.at[index]
            self.child.follow(self.board, move)
            known: Int = self.seen.count
            child: Int = self.seen.add(self.child, node)
            if child <= known:
                continue
            if self.child.is_won():
                self.won = child
                return
            stage: Int = stage_of(self.child)
            crowd: Word = self.crowds.at[stage] + 1
            self.crowds.at[stage] = crowd
            score: Int = self.scorer.score(self.child, self.board, move) + moves_score
            score += as_int(crowd) * self.scorer.weights.crowding // 16
            self.frontier.push(score, child, NO_MOVE)

"""What both searches are made of."""

from freecell_qt.engine.position import Move, Position
from freecell_qt.engine.rules import Rules
from freecell_qt.solver.search import stand_in as cython

if not cython.compiled:
    from freecell_qt.solver.search.bitboard import BitBoard, Start
    from freecell_qt.solver.search.crowds import Crowds
    from freecell_qt.solver.search.frontier import move_in, node_in
    from freecell_qt.solver.search.line import line_to
    from freecell_qt.solver.search.moves import MoveList
    from freecell_qt.solver.search.primitives import Int, Void, Word
    from freecell_qt.solver.search.score import Scorer, Weights
    from freecell_qt.solver.search.seen import NO_NODE, Seen


@cython.cclass
class Search:
    """Its caller has it `advance` until it `is_over`, and looks at the clock in between."""

    position: Position
    start: Start
    weights: Weights
    scorer: Scorer
    seen: Seen
    crowds: Crowds
    board: BitBoard  # The one whose moves are being tried.
    neighbour: BitBoard  # Its parent, and then each of its children.
    moves: MoveList
    won: Int

    def __init__(self, position: Position, rules: Rules, weights: Weights) -> None:
        self.position = position
        self.start = Start(position, rules)
        self.weights = weights
        self.scorer = Scorer(self.start, weights)
        self.seen = Seen()
        self.crowds = Crowds()
        self.board = BitBoard(self.start)
        self.neighbour = BitBoard(self.start)
        self.moves = MoveList()
        self.won = NO_NODE

    @property
    def states(self) -> int:
        return self.seen.count

    def line(self) -> list[Move] | None:
        """Return the win that was found, if any."""
        return line_to(self.seen, self.won, self.start, self.position) if self.won else None

    @cython.final
    @cython.cfunc
    @cython.nogil
    def take(self, step: Word) -> Int:
        """Bring `board` to where *step* leads. Return its node if it is new, or else `NO_NODE`."""
        self.seen.load(node_in(step), self.neighbour)
        self.board.follow(self.neighbour, move_in(step))
        return self.seen.add_if_new(self.board, node_in(step))

    @cython.final
    @cython.cfunc
    @cython.nogil
    def open(self, node: Int) -> Void:
        """Get ready to try the moves of `board`, which is *node*."""
        if self.board.is_won():
            self.won = node
        self.moves.find(self.board)
        self.scorer.begin(self.board)

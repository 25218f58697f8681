"""What the best-first search and the beam have in common."""

from freecell_qt.engine.position import Position
from freecell_qt.engine.rules import Rules
from freecell_qt.solver.search import stand_in as cython

if not cython.compiled:
    from freecell_qt.solver.search.bitboard import BitBoard, Start
    from freecell_qt.solver.search.crowds import Crowds
    from freecell_qt.solver.search.primitives import Int
    from freecell_qt.solver.search.records import NO_NODE
    from freecell_qt.solver.search.score import Scorer, Weights
    from freecell_qt.solver.search.seen import Seen


@cython.cclass
class Search:
    """The caller calls `advance` until `is_over`, and checks its budget between the calls."""

    position: Position
    start: Start
    weights: Weights
    scorer: Scorer
    seen: Seen
    crowds: Crowds
    board: BitBoard  # The board whose moves are being tried.
    neighbour: BitBoard  # Room to work on a board one move away from it.
    won: Int  # The node of the win, or `NO_NODE`.

    def __init__(self, position: Position, rules: Rules, weights: Weights) -> None:
        self.position = position
        self.start = Start(position, rules)
        self.weights = weights
        self.scorer = Scorer(self.start, weights)
        self.seen = Seen()
        self.crowds = Crowds()
        self.board = BitBoard(self.start)
        self.neighbour = BitBoard(self.start)
        self.won = NO_NODE

    @property
    def states(self) -> int:
        return self.seen.count

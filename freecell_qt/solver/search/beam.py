"""The search for a short line: at each length it keeps only the most promising boards.

Every card goes home once in any line, so only the other moves count here: a *layer* holds the
boards that the same number of them reach.
"""

from freecell_qt.engine.position import Move
from freecell_qt.solver.search import stand_in as cython

if not cython.compiled:
    from freecell_qt.solver.search.best_first import BestFirst
    from freecell_qt.solver.search.board import HOME, Board, source_of, target_of
    from freecell_qt.solver.search.frontier import Frontier, move_in, node_in
    from freecell_qt.solver.search.line import line_to, path_to
    from freecell_qt.solver.search.moves import MOST_MOVES, Moves
    from freecell_qt.solver.search.primitives import Flag, Int, Word
    from freecell_qt.solver.search.score import Scorer, Weights
    from freecell_qt.solver.search.seen import NO_NODE, Seen


@cython.final
@cython.cclass
class Beam:
    """Shortens the win that *guide* has found. The beam holds on to that line, so it never dies."""

    guide: BestFirst
    guide_path: list[int]  # The guide's nodes that are still ahead, the next one last.
    guide_node: Int  # Our own node for the last one passed.
    width: Int
    vacancies: Int
    scorer: Scorer
    seen: Seen
    # The steps into this layer and the next three. A take-back and the card's return are two
    # moves; it goes a layer further still, so that it never wins a tie.
    this_layer: Frontier
    next_layer: Frontier
    second_layer: Frontier
    third_layer: Frontier
    board: Board
    child: Board
    moves: Moves
    won: Int

    def __init__(self, guide: BestFirst, width: Int, weights: Weights) -> None:
        self.guide = guide
        self.guide_path = path_to(guide.seen, guide.won)[::-1]
        self.width = self.vacancies = width
        self.scorer = Scorer(guide.start, weights)
        self.seen = Seen()
        self.this_layer = Frontier()
        self.next_layer = Frontier()
        self.second_layer = Frontier()
        self.third_layer = Frontier()
        self.board = Board(guide.start)
        self.child = Board(guide.start)
        self.moves = Moves()
        self.won = NO_NODE
        self._make_room()
        self.board.settle()
        self.guide_node = self._visit(NO_NODE)

    @property
    def states(self) -> int:
        return self.seen.count

    @property
    def is_over(self) -> bool:
        return self.won != NO_NODE

    def line(self) -> list[Move]:
        return line_to(self.seen, self.won, self.guide.start, self.guide.position)

    def advance(self, states: Int) -> None:
        """Search on for at most so many *states*. Raise `MemoryError` if there is no room."""
        if not (self.vacancies > 0 and self.this_layer.count):
            self._begin_layer()
        self._make_room()
        goal: Int = min(self.seen.count + states, self.seen.capacity - 1)
        with cython.nogil:
            while (
                self.won == NO_NODE
                and self.vacancies > 0
                and self.this_layer.count
                and self.seen.count < goal
                and self._layers_have_room()
            ):
                step: Word = self.this_layer.pop()
                self.seen.load(node_in(step), self.child)
                self.board.follow(self.child, move_in(step))
                self._visit(node_in(step))

    @cython.cfunc
    def _begin_layer(self) -> None:
        spent: Frontier = self.this_layer
        spent.count = 0
        self.this_layer, self.next_layer = self.next_layer, self.second_layer
        self.second_layer, self.third_layer = self.third_layer, spent
        self.vacancies = self.width
        known: Int = self.seen.count
        while self.won == NO_NODE and self.seen.count == known:
            self._make_room()
            self.guide.seen.load(self.guide_path.pop(), self.board)
            self.guide_node = self._visit(self.guide_node)

    @cython.cfunc
    def _make_room(self) -> None:
        if not (self.seen.make_room(1) and self._layers_have_room()):
            raise MemoryError

    @cython.cfunc
    @cython.nogil
    def _layers_have_room(self) -> Flag:
        return (
            self.this_layer.make_room(MOST_MOVES)
            and self.next_layer.make_room(MOST_MOVES)
            and self.third_layer.make_room(MOST_MOVES)
        )

    @cython.cfunc
    @cython.nogil
    def _visit(self, parent: Int) -> Int:
        """Return the node of `board`. If it is new, offer each of its moves to a layer."""
        known: Int = self.seen.count
        node: Int = self.seen.add(self.board, parent)
        if node <= known:
            return node
        if self.board.is_won():
            self.won = node
        self.vacancies -= 1
        self.moves.find(self.board)
        self.scorer.begin(self.board)
        for index in range(self.moves.count):
            move: Int = self.moves.at[index]
            self.child.follow(self.board, move)
            score: Int = self.scorer.score(self.child, self.board, move)
            if target_of(move) == HOME:
                self.this_layer.push(score, node, move)
            elif source_of(move) == HOME:
                self.third_layer.push(score, node, move)
            else:
                self.next_layer.push(score, node, move)
        return node

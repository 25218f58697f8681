"""The search for a short line: at each length it keeps only the most promising boards.

Every card goes home once in any win, so only the other moves count here: a *layer* holds the
boards that the same number of them reach.
"""

from collections.abc import Sequence

from freecell_qt.engine.position import Move, Position
from freecell_qt.engine.rules import Rules
from freecell_qt.solver.search import stand_in as cython

if not cython.compiled:
    from freecell_qt.solver.search.base import Search
    from freecell_qt.solver.search.bitboard import HOME, NO_MOVE, BitBoard, source_of, target_of
    from freecell_qt.solver.search.frontier import Frontier
    from freecell_qt.solver.search.line import packed_moves
    from freecell_qt.solver.search.moves import MOST_MOVES
    from freecell_qt.solver.search.primitives import Flag, Int, Void, Word, as_word, highest_index
    from freecell_qt.solver.search.score import Weights
    from freecell_qt.solver.search.seen import NO_NODE

# A take-back and the card's return are two moves. It is charged one more, so as to win no tie.
TAKE_BACK_COST = cython.declare(cython.const[Int], 3)


@cython.cfunc
@cython.nogil
def _cost_of(move: Int) -> Int:
    return 0 if target_of(move) == HOME else TAKE_BACK_COST if source_of(move) == HOME else 1


@cython.final
@cython.cclass
class Beam(Search):
    """Keeps *width* boards a layer, and those of the known win *guide*, so that it never dies."""

    width: Int
    layers_left: Int  # Until the guide wins.
    vacancies: Int
    overflowed: Flag
    # The steps into this layer, and into the next `TAKE_BACK_COST`.
    this_layer: Frontier
    next_layer: Frontier
    second_layer: Frontier
    third_layer: Frontier
    guide_moves: list[int]  # Those still to play.
    guide_board: BitBoard
    guide_node: Int
    guide_credit: Int  # By how many layers the guide is behind.

    def __init__(
        self, position: Position, rules: Rules, weights: Weights, width: Int, guide: Sequence[Move]
    ) -> None:
        Search.__init__(self, position, rules, weights)
        self.width = self.vacancies = width
        self.overflowed = False
        self.this_layer = Frontier()
        self.next_layer = Frontier()
        self.second_layer = Frontier()
        self.third_layer = Frontier()
        self.guide_moves = packed_moves(position, guide)
        self.guide_board = BitBoard(self.start)
        self.layers_left = sum([_cost_of(move) for move in self.guide_moves])
        self.guide_node = NO_NODE
        self.guide_credit = 0
        self._admit_guide_board()
        self._follow_guide()

    @property
    def is_over(self) -> bool:
        return self.won != NO_NODE

    @property
    def was_full(self) -> bool:
        """Whether a wider beam would have seen more."""
        return self.overflowed

    def advance(self, steps: Int, max_states: Int) -> None:
        """Take up to so many *steps*, or make room for them, or raise `MemoryError`."""
        if self.vacancies <= 0 or not self.this_layer.count:
            self._begin_layer()
        self._make_room()
        with cython.nogil:
            for _ in range(steps):
                if (
                    self.won != NO_NODE
                    or self.vacancies <= 0
                    or not self.this_layer.count
                    or self.seen.count >= max_states
                    or not self._has_room()
                ):
                    break
                step: Word = self.this_layer.pop()
                self.seen.prefetch(self.this_layer.next_node())
                node: Int = self.take(step)
                if node != NO_NODE:
                    self._expand(node)

    @cython.cfunc
    def _begin_layer(self) -> None:
        spent: Frontier = self.this_layer
        self.overflowed |= spent.count > 0
        spent.count = 0
        self.this_layer, self.next_layer = self.next_layer, self.second_layer
        self.second_layer, self.third_layer = self.third_layer, spent
        self.layers_left -= 1
        self.vacancies = self.width
        self.crowds.clear()
        self.guide_credit += 1
        self._follow_guide()

    @cython.cfunc
    def _follow_guide(self) -> None:
        """Play the guide's moves as far as this layer."""
        while self.guide_moves and _cost_of(self.guide_moves[0]) <= self.guide_credit:
            move: Int = self.guide_moves.pop(0)
            self.guide_credit -= _cost_of(move)
            self.guide_board.play(move)
            self._admit_guide_board()

    @cython.cfunc
    def _admit_guide_board(self) -> None:
        if self.guide_board.safe_move() != NO_MOVE:
            return
        while not self._has_room():
            self._make_room()
        self.board.copy(self.guide_board)
        node: Int = self.seen.add_if_new(self.board, self.guide_node)
        if node != NO_NODE:
            self._expand(node)
        self.guide_node = self.seen.node_of(self.board)

    @cython.cfunc
    @cython.nogil
    def _has_room(self) -> Flag:
        return (
            self.seen.has_room(1)
            and self.this_layer.has_room(MOST_MOVES)
            and self.next_layer.has_room(MOST_MOVES)
            and self.third_layer.has_room(MOST_MOVES)
        )

    @cython.cfunc
    def _make_room(self) -> None:
        self.seen.make_room(1)
        self.this_layer.make_room(MOST_MOVES)
        self.next_layer.make_room(MOST_MOVES)
        self.third_layer.make_room(MOST_MOVES)

    @cython.cfunc
    @cython.nogil
    def _expand(self, node: Int) -> Void:
        self.open(node)
        self.vacancies -= 1
        for index in range(self.moves.count):
            move: Int = self.moves.at[index]
            self.neighbour.follow(self.board, move)
            cost: Int = _cost_of(move)
            if cost + self.scorer.fewest_moves(self.neighbour) >= self.layers_left:
                continue  # It cannot beat the guide.
            doublings: Int = highest_index(as_word(self.crowds.join(self.neighbour)))
            score: Int = self.scorer.score(self.neighbour, move) + self.weights.crowding * doublings
            if cost == 0:
                self.this_layer.push(score, node, move)
            elif cost == 1:
                self.next_layer.push(score, node, move)
            else:
                self.third_layer.push(score, node, move)

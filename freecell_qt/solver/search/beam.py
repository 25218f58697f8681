"""The search for a short line: at each length it keeps only the most promising boards.

Every card goes home once in any win, so only the asides count here: a *layer* holds the boards
that the same number of them reach.
"""

from collections.abc import Sequence

from freecell_qt.engine.position import Move, Position
from freecell_qt.engine.rules import Rules
from freecell_qt.solver.search import stand_in as cython

if not cython.compiled:
    from freecell_qt.solver.search.base import Search
    from freecell_qt.solver.search.bitboard import HOME, BitBoard, source_of
    from freecell_qt.solver.search.bound import Bound, asides_in, estimate_after, result_of
    from freecell_qt.solver.search.card_sets import ALL_CARDS
    from freecell_qt.solver.search.frontier import Frontier, Postponed
    from freecell_qt.solver.search.line import line_of_macros, packed_moves
    from freecell_qt.solver.search.macros import (
        MACRO_BITS,
        MOST_MACROS,
        MacroList,
        asides_of,
        play_macro,
    )
    from freecell_qt.solver.search.primitives import (
        Flag,
        Int,
        Void,
        Word,
        Words,
        as_word,
        highest_index,
    )
    from freecell_qt.solver.search.records import NO_NODE
    from freecell_qt.solver.search.score import Weights
    from freecell_qt.solver.search.supports import Supports

ANY_WASTE = cython.declare(cython.const[Int], 99)


@cython.cfunc
@cython.nogil
def _cost_of(macro: Int) -> Int:
    """A take-back is charged one more than its asides, so that it wins no tie."""
    return asides_of(macro) + (source_of(macro) == HOME)


@cython.final
@cython.cclass
class Beam(Search):
    """Looks for a shorter win than *guide*, which may be any win, a player's too.

    A layer keeps *width* boards. The guide's board of that layer is always among them, so that a
    narrow beam can still improve on the end of the guide.
    """

    bound: Bound
    supports: Supports
    macros: MacroList
    this_layer: Frontier
    later_layers: Postponed
    width: Int
    vacancies: Int
    overflowed: Flag
    results: Words  # By node: what the bound said of its board.
    layers_left: Int  # Until the guide wins.
    guide: list[Move]
    guide_moves: list[int]
    guide_board: BitBoard
    guide_played: Int  # How many of its moves have led to `guide_board`.
    guide_credit: Int  # By how many layers `guide_board` lags behind the beam.
    guide_nodes: dict[int, int]  # The nodes that the guide supplied, with `guide_played` at each.

    def __init__(
        self, position: Position, rules: Rules, weights: Weights, width: Int, guide: Sequence[Move]
    ) -> None:
        Search.__init__(self, position, rules, weights)
        self.bound = Bound(self.start)
        self.supports = Supports(self.start)
        self.macros = MacroList()
        self.this_layer = Frontier(MACRO_BITS)
        self.later_layers = Postponed()
        self.width = self.vacancies = width
        self.overflowed = False
        self.guide = list(guide)
        self.guide_moves = packed_moves(position, guide)
        self.guide_board = BitBoard(self.start)
        self.layers_left = sum([_cost_of(move) for move in self.guide_moves])
        self.results = Words()
        self.guide_played = self.guide_credit = 0
        self.guide_nodes = {}
        self._admit_guide_board()
        self._follow_guide()

    @property
    def is_over(self) -> bool:
        return self.won != NO_NODE or self.layers_left <= 0

    @property
    def was_full(self) -> bool:
        """Whether a wider beam would have seen more."""
        return self.overflowed

    def line(self) -> list[Move] | None:
        """Return the win that was found, if any. It may begin as the guide does."""
        if self.won == NO_NODE:
            return None
        path = self.seen.path_to(self.won)
        beginning = self.guide[: self.guide_nodes[path[0]]]
        macros = [self._macro_to(node) for node in path[1:]]
        position = (self.position, *self.position.along(beginning))[len(beginning)]
        return beginning + line_of_macros(macros, self.start, position)

    def advance(self, work: Int, max_states: Int) -> None:
        """Try up to *work* candidates, or make room for them, or raise `MemoryError`."""
        if self.vacancies <= 0 or not self.this_layer.count:
            self._begin_layer()
        self._make_room()
        with cython.nogil:
            for _ in range(work):
                if (
                    self.won != NO_NODE
                    or self.vacancies <= 0
                    or not self.this_layer.count
                    or self.seen.count >= max_states
                    or not self._has_room()
                ):
                    break
                candidate: Word = self.this_layer.pop()
                self.seen.prefetch(self.this_layer.next_node())
                parent: Int = self.this_layer.node_in(candidate)
                self.seen.load(parent, self.board)
                self.supports.read(self.board)
                moved: Word = play_macro(self.board, self.this_layer.move_in(candidate))
                node: Int = self.seen.add_if_new(self.board, parent)
                if node != NO_NODE:
                    blockers: Word = moved & ~self.supports.idle()
                    self._expand(node, estimate_after(self.results.at[parent], blockers))

    @cython.cfunc
    def _begin_layer(self) -> None:
        self.overflowed |= self.this_layer.count > 0
        self.layers_left -= 1
        self.this_layer.count = 0
        self.this_layer.make_room(self.later_layers.count)
        with cython.nogil:
            self.later_layers.release(self.layers_left, self.this_layer)
        self.vacancies = self.width
        self.crowds.clear()
        self.guide_credit += 1
        self._follow_guide()

    @cython.cfunc
    def _follow_guide(self) -> None:
        """Play the guide's moves as far as this layer."""
        while self.guide_played < len(self.guide_moves):
            move: Int = self.guide_moves[self.guide_played]
            if _cost_of(move) > self.guide_credit:
                break
            self.guide_credit -= _cost_of(move)
            self.guide_board.play(move)
            self.guide_played += 1
            self._admit_guide_board()

    @cython.cfunc
    def _admit_guide_board(self) -> None:
        while not self._has_room():
            self._make_room()
        self.board.copy(self.guide_board)
        self.board.settle()
        node: Int = self.seen.add_if_new(self.board, NO_NODE)
        if node != NO_NODE:
            self.guide_nodes[node] = self.guide_played
            self._expand(node, result_of(0, ALL_CARDS))

    @cython.cfunc
    @cython.nogil
    def _has_room(self) -> Flag:
        return (
            self.seen.has_room(1)
            and self.this_layer.has_room(MOST_MACROS)
            and self.later_layers.has_room(MOST_MACROS)
        )

    @cython.cfunc
    def _make_room(self) -> None:
        self.seen.make_room(1)
        self.results.resize(self.seen.capacity)
        self.this_layer.make_room(MOST_MACROS)
        self.later_layers.make_room(MOST_MACROS)

    @cython.cfunc
    @cython.nogil
    def _expand(self, node: Int, estimate: Word) -> Void:
        """Queue the macros of `board`, if it can still beat the guide."""
        if self.board.is_won():
            self.won = node
            return
        self.supports.read(self.board)
        result: Word = self.bound.result_for(self.supports, estimate, self.layers_left - 1)
        slack: Int = self.layers_left - 1 - asides_in(result)
        if slack < 0:
            return
        self.results.at[node] = result
        self.vacancies -= 1
        self.scorer.begin(self.board)
        self.macros.find(self.board, self.supports, result, slack)
        for index in range(self.macros.count):
            macro: Int = self.macros.at[index]
            cost: Int = _cost_of(macro)
            if cost < self.layers_left:
                needed: Int = asides_in(estimate_after(result, self.macros.blockers(index)))
                score: Int = self._score(macro, needed)
                candidate: Word = self.this_layer.candidate_of(score, node, macro)
                if cost:
                    self.later_layers.add(self.layers_left - cost, candidate)
                else:
                    self.this_layer.add(candidate)

    @cython.cfunc
    @cython.nogil
    def _score(self, macro: Int, asides_needed: Int) -> Int:
        self.neighbour.copy(self.board)
        play_macro(self.neighbour, macro)
        crowd: Int = self.crowds.join(self.neighbour)
        return (
            self.scorer.score(self.neighbour, macro)
            + self.scorer.outlook(self.neighbour)
            + self.weights.aside_needed * asides_needed
            + self.weights.crowding * highest_index(as_word(crowd))
        )

    @cython.cfunc
    def _macro_to(self, node: Int) -> Int:
        """Return the shortest macro from the parent of *node*. To save memory, none is kept."""
        self.seen.load(self.seen.parent_of(node), self.board)
        self.supports.read(self.board)
        self.macros.find(self.board, self.supports, 0, ANY_WASTE)
        found = []
        for index in range(self.macros.count):
            self.neighbour.copy(self.board)
            play_macro(self.neighbour, self.macros.at[index])
            if self.seen.node_of(self.neighbour) == node:
                found.append((_cost_of(self.macros.at[index]), self.macros.at[index]))
        return min(found)[1]

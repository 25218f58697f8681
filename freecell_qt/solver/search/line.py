"""Between the searches' moves and the engine's, which name each cell and foundation."""

from collections.abc import Sequence

from freecell_qt.engine.position import CELLS, FOUNDATION_OF_SUIT, PILES, Move, Pile, Position
from freecell_qt.engine.rules import Rules
from freecell_qt.solver.search import stand_in as cython

if not cython.compiled:
    from freecell_qt.solver.search.bitboard import (
        CELL,
        COLUMN_COUNT,
        HOME,
        NO_MOVE,
        BitBoard,
        Start,
        card_of,
        move_of,
        run_size,
        source_of,
        target_of,
    )
    from freecell_qt.solver.search.card_sets import INDEX_OF_CARD, RANK, SUITS
    from freecell_qt.solver.search.macros import first_move_of, rest_of
    from freecell_qt.solver.search.moves import MoveList
    from freecell_qt.solver.search.primitives import Int
    from freecell_qt.solver.search.seen import Seen

# Made once, as making a hundred moves would add much to the time of a whole search.
SINGLE_MOVES = [[Move(source, target) for target in PILES] for source in PILES]
FOUNDATIONS_BY_SUIT = [FOUNDATION_OF_SUIT[suit] for suit in SUITS]


@cython.cfunc
def packed_moves(position: Position, line: Sequence[Move]) -> list[int]:
    """Return the engine's moves as a board plays them."""
    packed = []
    for move in line:
        card = INDEX_OF_CARD[position.cards_of(move)[0]]
        packed.append(move_of(card, _place_of(move.source), _place_of(move.target)))
        position = position.after(move)
    return packed


def _place_of(pile: Pile) -> int:
    return HOME if pile.is_foundation else CELL if pile.is_cell else pile


@cython.final
@cython.cclass
class LineWriter:
    """Plays moves on a board, and writes them down as the engine's. It begins by settling."""

    board: BitBoard
    cells: list[int | None]  # The card in each of the engine's cells.
    line: list[Move]

    def __init__(self, board: BitBoard, position: Position) -> None:
        self.board = board
        self.cells = [
            INDEX_OF_CARD[position[cell][0]] if position[cell] else None for cell in CELLS
        ]
        self.line = []
        self.settle()

    @cython.cfunc
    def settle(self) -> None:
        move: Int = self.board.safe_move()
        while move != NO_MOVE:
            self.play(move)
            move = self.board.safe_move()

    @cython.cfunc
    def play(self, move: Int) -> None:
        card: Int = card_of(move)
        source: Int = source_of(move)
        target: Int = target_of(move)
        size: Int = run_size(self.board.columns[source], card) if source < COLUMN_COUNT else 1
        if source == HOME:
            source = FOUNDATIONS_BY_SUIT[card % RANK]
        elif source == CELL:
            source += self.cells.index(card)
            self.cells[source - CELL] = None
        if target == HOME:
            target = FOUNDATIONS_BY_SUIT[card % RANK]
        elif target == CELL:
            target += self.cells.index(None)
            self.cells[target - CELL] = card
        single = SINGLE_MOVES[source][target]
        self.line.append(single if size == 1 else Move(PILES[source], PILES[target], size))
        self.board.play(move)


@cython.cfunc
def line_to(seen: Seen, last_node: Int, start: Start, position: Position) -> list[Move]:
    """Return the moves from *position*, where the search began, to *last_node*."""
    board: BitBoard = BitBoard(start)
    child: BitBoard = BitBoard(start)
    moves: MoveList = MoveList()
    writer: LineWriter = LineWriter(board, position)
    for node in seen.path_to(last_node)[1:]:
        # A record keeps no move, to save memory, so look for the one that leads there.
        moves.find(board)
        for index in range(moves.count):
            child.follow(board, moves.at[index])
            if seen.node_of(child) == node:
                writer.play(moves.at[index])
                writer.settle()
                break
    return writer.line


@cython.cfunc
def line_of_macros(macros: list[int], start: Start, position: Position) -> list[Move]:
    """Return the moves of *macros*, with those of the safe cards before and after each."""
    board: BitBoard = BitBoard(start)
    board.take_over(Start(position, Rules()))
    writer: LineWriter = LineWriter(board, position)
    for macro in macros:
        while macro != NO_MOVE:
            writer.play(first_move_of(macro, board))
            macro = rest_of(macro)
        writer.settle()
    return writer.line

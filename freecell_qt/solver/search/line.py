"""Between the searches' moves and the engine's, which name each cell and foundation."""

from collections.abc import Sequence

from freecell_qt.engine.position import CELLS, FOUNDATION_OF_SUIT, PILES, Move, Pile, Position
from freecell_qt.solver.search import stand_in as cython

if not cython.compiled:
    from freecell_qt.solver.search.board import (
        CELL,
        COLUMN_COUNT,
        HOME,
        NO_MOVE,
        Board,
        Start,
        card_of,
        move_of,
        run_size,
        source_of,
        target_of,
    )
    from freecell_qt.solver.search.card_sets import INDEX_OF_CARD, RANK, SUITS
    from freecell_qt.solver.search.moves import Moves
    from freecell_qt.solver.search.primitives import Int
    from freecell_qt.solver.search.seen import NO_NODE, Seen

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


@cython.cfunc
def line_to(seen: Seen, last_node: Int, start: Start, position: Position) -> list[Move]:
    """Return the moves from *position*, where the search began, to *last_node*."""
    board: Board = Board(start)
    child: Board = Board(start)
    moves: Moves = Moves()
    cells = [INDEX_OF_CARD[position[cell][0]] if position[cell] else None for cell in CELLS]
    line: list[Move] = []
    _write(board, board.safe_move(), cells, line)
    for node in _path_to(seen, last_node):
        # A record keeps no move, to save memory, so look for the one that leads there.
        moves.find(board)
        for index in range(moves.count):
            child.follow(board, moves.at[index])
            if seen.node_of(child) == node:
                _write(board, moves.at[index], cells, line)
                break
    return line


@cython.cfunc
def _path_to(seen: Seen, node: Int) -> list[int]:
    """Return the nodes that lead from the start, which is left out, to *node*."""
    path = []
    while seen.parent_of(node) != NO_NODE:
        path.append(node)
        node = seen.parent_of(node)
    return path[::-1]


@cython.cfunc
def _write(board: Board, move: Int, cells: list[int | None], line: list[Move]) -> None:
    """Play *move* and the safe moves after it, and add them to *line*."""
    while move != NO_MOVE:
        card: Int = card_of(move)
        source: Int = source_of(move)
        target: Int = target_of(move)
        size: Int = run_size(board.columns[source], card) if source < COLUMN_COUNT else 1
        if source == HOME:
            source = FOUNDATIONS_BY_SUIT[card % RANK]
        elif source == CELL:
            source += cells.index(card)
            cells[source - CELL] = None
        if target == HOME:
            target = FOUNDATIONS_BY_SUIT[card % RANK]
        elif target == CELL:
            target += cells.index(None)
            cells[target - CELL] = card
        single = SINGLE_MOVES[source][target]
        line.append(single if size == 1 else Move(PILES[source], PILES[target], size))
        board.play(move)
        move = board.safe_move()

"""Moves in standard notation: the source, then the destination."""

from freecell_qt.engine.position import SUIT_OF_FOUNDATION, Move, Position


def write_move(position: Position, move: Move) -> str:
    """Return *move*, about to be played in *position*, as `3a`, `18v5` or `hs3`.

    A move between columns into an empty one always has its count: without, the two dialects
    would move different numbers of cards.
    """
    source, target, size = move
    if source.is_foundation:
        return f"h{SUIT_OF_FOUNDATION[source].letter.lower()}{target.letter}"
    needs_count = source.is_column and target.is_column and not position[target]
    return source.letter + target.letter + (f"v{size:x}" if needs_count else "")

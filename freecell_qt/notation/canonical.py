"""The canonical board, which Freecell Solver accepts as it is."""

from freecell_qt.engine.cards import CODE_OF_CARD, RANK_LETTERS
from freecell_qt.engine.position import CELLS, COLUMNS, SUIT_OF_FOUNDATION, Position


def write_board(position: Position) -> str:
    """Return *position* as text: the foundations, the cells, then one line for each column.

    >>> from freecell_qt.engine.deals import deal
    >>> write_board(deal(617)).splitlines()[:3]
    ['Foundations: H-0 C-0 D-0 S-0', 'Freecells: - - - -', ': 7D TD TH KD 4C 4S JD']
    """
    foundations = (
        f"{suit.letter}-{('0' + RANK_LETTERS)[len(position[pile])]}"
        for pile, suit in SUIT_OF_FOUNDATION.items()
    )
    cells = (CODE_OF_CARD[position[cell][0]] if position[cell] else "-" for cell in CELLS)
    lines = [["Foundations:", *foundations], ["Freecells:", *cells]]
    lines += [[":", *(CODE_OF_CARD[card] for card in position[pile])] for pile in COLUMNS]
    return "".join(" ".join(line) + "\n" for line in lines)

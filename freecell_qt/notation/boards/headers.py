"""The labelled lines of a board, which give its cells and its foundations."""

from collections.abc import Sequence

from freecell_qt.engine.cards import Card, Suit
from freecell_qt.engine.position import CELLS
from freecell_qt.notation.boards.alignment import count_fields
from freecell_qt.notation.errors import Problem, ReadError
from freecell_qt.notation.spelling import Spelling
from freecell_qt.notation.text_lines import DELIMITERS, Line, is_gap

_CELL_FIELD = 4  # Freecell Solver gives each cell this many characters.


def card_in(line: Line, word: str, spelling: Spelling) -> Card:
    if word not in spelling.cards:
        raise ReadError.of(Problem.NOT_A_CARD, line.number, text=line.quote(word))
    return spelling.cards[word]


def foundations_in(line: Line, spelling: Spelling) -> dict[Suit, int]:
    """Return the top rank of each foundation that *line* names, or raise `ReadError`."""
    home = {}
    for word in line.words:
        if card := spelling.cards.get(word):
            suit, top = card.suit, card.rank
        elif word in spelling.tops:
            suit, top = spelling.tops[word]
        elif is_gap(word):
            continue
        else:
            raise ReadError.of(Problem.NOT_A_FOUNDATION, line.number, text=line.quote(word))
        if suit in home:
            raise ReadError.of(Problem.SUIT_TWICE, line.number, text=line.quote(word))
        home[suit] = top
    return home


def cells_in(line: Line, spelling: Spelling) -> list[Card | None]:
    """Return what *line* puts in each of the four cells, or raise `ReadError`."""
    cells: list[Card | None] = [None] * len(CELLS)
    for word, slot in zip(line.words, _cell_slots(line), strict=True):
        if not is_gap(word):
            card = card_in(line, word, spelling)
            if slot >= len(CELLS) or cells[slot]:
                raise ReadError.of(Problem.FIFTH_CELL, line.number, card=card)
            cells[slot] = card
    return cells


def _cell_slots(line: Line) -> Sequence[int]:
    """Return the cell of each word: by its spacing if that fits, else in order."""
    in_order = range(len(line.words))
    if not 0 < len(line.words) < len(CELLS) or any(map(is_gap, line.words)):
        return in_order
    fields, ends = count_fields(line), [end for _, end in line.spans()]
    # Commas may be empty fields, as in a spreadsheet's row, or may have replaced each space of
    # the padding. Only a spreadsheet's row ends in a comma.
    widths = [end - line.text.count(", ", 0, end) for end in ends]
    slack = 0 if any(fields) else 1  # A card that is flush left ends one character early.
    if line.text[-1] not in DELIMITERS and all(-width % _CELL_FIELD <= slack for width in widths):
        slots = [(width - 1) // _CELL_FIELD for width in widths]
    else:
        slots = [field - bool(fields[0]) for field in fields]
    fits = len(set(slots)) == len(slots) and slots[-1] < len(CELLS)
    return slots if fits else in_order

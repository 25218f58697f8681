"""The forms in which the lines run across the table, as on the screen."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from freecell_qt.engine.cards import DECK, Card
from freecell_qt.engine.position import Cards
from freecell_qt.notation.boards.alignment import Grid, grids
from freecell_qt.notation.boards.columns import is_labelled_as_columns, is_marked_as_columns
from freecell_qt.notation.boards.offers import (
    DEAL_AS_COLUMNS,
    DEAL_AS_ROWS,
    WIDTH,
    Draft,
    Evidence,
    Form,
    Offer,
    Origin,
    origin_of,
)
from freecell_qt.notation.errors import Problem, ReadError
from freecell_qt.notation.lines import Label, Line, is_gap

Columns = tuple[Cards, ...]


def as_rows(draft: Draft) -> Iterator[Offer]:
    """Offer the reading in which every line is a row."""
    lengths = [line.cards for line in draft.card_lines]
    if max(lengths) > WIDTH or is_labelled_as_columns(draft):
        return
    rows = rows_of(draft.lines)
    all_grids = grids(rows) if all(len(row.words) <= WIDTH for row in rows) else []
    readings = {stacked(draft, rows, grid): grid for grid in all_grids if not grid.hole(rows)}
    if readings:
        has_gaps = all(grid.has_gaps for grid in readings.values())
    else:  # Uneven indentation alone does not show that the lines were meant as rows.
        has_gaps = bool(all_grids) and all_grids[-1].has_inner_gaps
    is_labelled = draft.count(Label.ROW) >= len(lengths)
    is_marked = has_gaps or is_labelled or has_gap_marks(draft.lines)

    if lengths == DEAL_AS_ROWS and not has_gaps and not has_gap_marks(draft.lines):
        # A fresh deal has no gaps to keep, so its spacing does not matter.
        yield _offer(draft, _dealt(draft), is_marked=is_marked)
    elif len(readings) == 1:
        columns, grid = readings.popitem()
        doubt = ReadError.of(Problem.ROWS_INDENTED, rows[0].number) if grid.is_floating else None
        yield _offer(draft, columns, is_marked=is_marked)._replace(doubt=doubt)
    elif is_marked or could_be_rows(draft.lines) or len(lengths) > WIDTH:
        # Rows that do not line up may still be the rows of a real game, unless colons deny it.
        may_be_real = could_be_rows(draft.lines) and not is_marked_as_columns(draft)
        evidence = Evidence(is_marked, Origin.PLAY if may_be_real else Origin.NOWHERE)
        yield Offer(Form.ROWS, evidence, None, _fault(draft, rows, [] if readings else all_grids))


def in_dealing_order(draft: Draft) -> Iterator[Offer]:
    """Offer the reading of 52 cards on one line, or one to a line, as a deal."""
    lines = draft.card_lines
    is_one_list = [line.cards for line in lines] in ([len(DECK)], [1] * len(DECK))
    if not is_one_list or is_marked_as_columns(draft):
        return
    groups = _groups(lines[0]) if len(lines) == 1 else DEAL_AS_ROWS
    if groups == DEAL_AS_COLUMNS:  # The line ends of eight columns were replaced, as by " / ".
        cards = iter(draft.cards_in(lines[0]))
        columns = tuple(tuple(next(cards) for _ in range(size)) for size in groups)
        yield _offer(draft, columns, is_marked=True)._replace(form=Form.COLUMNS)
    elif groups == DEAL_AS_ROWS or _is_evenly_separated(lines[0]):
        yield _offer(draft, _dealt(draft), is_marked=True)
    else:
        grouped = ReadError.of(Problem.GROUPED_LINE, lines[0].number)
        yield Offer(Form.ROWS, Evidence(True, Origin.DEAL), None, grouped)


def rows_of(lines: Sequence[Line]) -> list[Line]:
    """Return the lines that show where the columns are: those with cards, or with eight gaps."""
    return [line for line in lines if line.cards or len(line.words) == WIDTH]


def could_be_rows(lines: Sequence[Line]) -> bool:
    """Return whether no line has more than eight cards, or more than the line above it."""
    lengths = [WIDTH, *(line.cards for line in lines if line.cards)]
    return all(above >= below for above, below in pairwise(lengths))


def has_gap_marks(lines: Sequence[Line]) -> bool:
    """Return whether a line marks a gap before a card, or marks gaps to fill eight places.

    A column has no use for either.
    """
    marks = (list(map(is_gap, line.words)) for line in lines)
    return any((len(gaps) == WIDTH and any(gaps)) or gaps != sorted(gaps) for gaps in marks)


def stacked(draft: Draft, rows: Sequence[Line], grid: Grid) -> Columns:
    """Return the columns that *rows* make when their words stand as *grid* says."""
    columns: list[list[Card]] = [[] for _ in range(WIDTH)]
    for row, slots in zip(rows, grid.slots, strict=True):
        for word, slot in zip(row.words, slots, strict=True):
            if card := draft.card_of_word.get(word):
                columns[slot].append(card)
    return tuple(map(tuple, columns))


def _offer(draft: Draft, columns: Columns, *, is_marked: bool) -> Offer:
    position = draft.position(columns)
    return Offer(Form.ROWS, Evidence(is_marked, origin_of(position)), position)


def _dealt(draft: Draft) -> Columns:
    cards = [card for line in draft.lines for card in draft.cards_in(line)]
    return tuple(tuple(cards[column::WIDTH]) for column in range(WIDTH))


def _fault(draft: Draft, rows: Sequence[Line], failed: Sequence[Grid]) -> ReadError:
    """Say why *rows* make no position. Each of the *failed* grids has a hole."""
    if wide := [row for row in rows if len(row.words) > WIDTH]:
        return ReadError.of(Problem.NINTH_COLUMN, wide[0].number)
    if failed and (hole := failed[-1].hole(rows)):
        row, word = hole
        return ReadError.of(Problem.UNDER_A_GAP, row.number, card=draft.card_of_word[word])
    first_short = next((row for row in rows if len(row.words) < WIDTH), rows[0])
    return ReadError.of(Problem.NOT_ALIGNED, first_short.number)


def _separators(line: Line) -> list[str]:
    return [line.text[end:start] for (_, end), (start, _) in pairwise(line.spans())]


def _groups(line: Line) -> list[int]:
    """Return the sizes of the groups into which the less usual separators cut *line*."""
    separators = _separators(line)
    usual = Counter(separators).most_common(1)[0][0]
    cuts = [index for index, separator in enumerate(separators, 1) if separator != usual]
    return [end - start for start, end in pairwise([0, *cuts, line.cards])]


def _is_evenly_separated(line: Line) -> bool:
    return len(set(map(str.strip, _separators(line)))) == 1 and len(line.words) == line.cards

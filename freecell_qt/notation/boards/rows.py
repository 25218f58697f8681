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
from freecell_qt.notation.text_lines import DELIMITERS, Line, LineLabel, is_gap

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
    is_labelled = draft.count(LineLabel.ROW) >= len(lengths)
    is_marked = has_gaps or is_labelled or has_gap_marks(draft.lines)

    if lengths == DEAL_AS_ROWS and not has_gaps and not has_gap_marks(draft.lines):
        # A fresh deal has no gaps to keep, so its spacing does not matter.
        yield _offer(draft, _dealt(draft), is_marked=is_marked)
    elif len(readings) == 1:
        columns, grid = readings.popitem()
        doubt = ReadError.of(Problem.ROWS_INDENTED, rows[0].number) if grid.is_floating else None
        offer = _offer(draft, columns, is_marked=is_marked)._replace(doubt=doubt)
        yield in_doubt_if_closed(offer, draft, rows)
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
    between = [str(b.number - a.number) for a, b in pairwise(lines)] or _separators(lines[0])
    groups = _groups(between)
    if groups == DEAL_AS_COLUMNS:  # Something divides the columns, such as " / " or a heading.
        cards = (card for line in lines for card in draft.cards_in(line))
        columns = tuple(tuple(next(cards) for _ in range(size)) for size in groups)
        yield _offer(draft, columns, is_marked=True)._replace(form=Form.COLUMNS)
    elif groups == DEAL_AS_ROWS or _is_evenly_separated(between, lines):
        yield _offer(draft, _dealt(draft), is_marked=True)
    else:
        grouped = ReadError.of(Problem.GROUPED_LINE, lines[0].number)
        yield Offer(Form.ROWS, Evidence(True, Origin.DEAL), None, grouped)


def in_doubt_if_closed(offer: Offer, draft: Draft, rows: Sequence[Line]) -> Offer:
    """Distrust *offer* if its *rows* may have lost their gaps, as they do on a web page.

    The cards cannot settle that. The first short row has dealt cards, which lie on any card, so a
    game can reach several boards with these rows, or none.
    """
    short = [row for row in rows if len(row.words) < WIDTH]
    tableau = rows[offer.form is not Form.ROWS :] or rows  # A bar in a top row marks no gap.
    is_delimited = any(set(row.text) & set(DELIMITERS) for row in tableau)
    if not short or is_delimited or any("  " in row.whole for row in rows):
        return offer
    if has_gap_marks([row for row in tableau if row.cards]) or sum(x.cards for x in rows) == 1:
        return offer
    cards = [draft.cards_in(row) for row in tableau if row.cards]
    origin = Origin.PLAY if _could_be_reached(cards) else Origin.MADE_UP
    doubt = ReadError.of(Problem.GAPS_CLOSED, short[0].number)
    return offer._replace(evidence=offer.evidence._replace(origin=origin), doubt=doubt)


def _could_be_reached(rows: Sequence[Cards]) -> bool:
    """Return whether gaps can be put into *rows* so that each card that was moved fits."""
    for depth, (above, row) in enumerate(pairwise(rows), 1):
        places = iter(above)
        dealt = sum(DEAL_AS_ROWS[depth : depth + 1])
        if dealt:  # Any of its cards may be the dealt ones, so only their number is checked.
            is_reached = sum(not any(map(card.fits_on, above)) for card in row) <= dealt
        else:
            is_reached = all(any(map(card.fits_on, places)) for card in row)
        if not is_reached:
            return False
    return True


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


def _groups(separators: Sequence[str]) -> list[int]:
    """Return the sizes of the groups into which the less usual *separators* cut a list."""
    usual = Counter(separators).most_common(1)[0][0]
    cuts = [index for index, separator in enumerate(separators, 1) if separator != usual]
    return [end - start for start, end in pairwise([0, *cuts, len(separators) + 1])]


def _is_evenly_separated(separators: Sequence[str], lines: Sequence[Line]) -> bool:
    return len(set(map(str.strip, separators))) == 1 and all(len(x.words) == x.cards for x in lines)

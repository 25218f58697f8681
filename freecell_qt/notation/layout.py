"""Are the lines of a board its columns, or its rows? Where both hold, nothing here guesses."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from freecell_qt.engine.cards import DECK, Card
from freecell_qt.engine.position import Cards
from freecell_qt.notation.alignment import WIDTH, Grid, grids
from freecell_qt.notation.errors import Problem, ReadError
from freecell_qt.notation.lines import Label, Line, is_gap

Columns = tuple[Cards, ...]

_DEAL_AS_COLUMNS = [7, 7, 7, 7, 6, 6, 6, 6]
_DEAL_AS_ROWS = [8, 8, 8, 8, 8, 8, 4]


class Tableau(NamedTuple):
    """The lines of a board below its cells and foundations. Each word is a card or a gap."""

    lines: Sequence[Line]
    blanks_after: int
    has_header: bool
    cards: Mapping[str, Card]

    def cards_in(self, line: Line) -> Cards:
        return tuple(self.cards[word] for word in line.words if word in self.cards)


class _Rows(NamedTuple):
    """The attempt to read a tableau as rows."""

    columns: Columns | None
    doubt: ReadError | None = None  # Why there is no reading, or why it cannot be trusted.
    has_gaps: bool = False


def layouts(tableau: Tableau) -> tuple[Columns, ...]:
    """Return the columns that *tableau* shows; or two sets, read as columns and as rows."""
    tableau = tableau._replace(lines=_without_bullets(tableau.lines))
    lines = [line for line in tableau.lines if line.cards]
    lengths = [line.cards for line in lines]
    labels = Counter(line.label for line in tableau.lines)
    has_colons = labels[Label.COLON] == WIDTH
    if not lines:
        return ((),)
    if labels[Label.COLUMN] >= len(lines):
        return (_as_columns(tableau),)
    if lengths in ([len(DECK)], [1] * len(DECK)) and not has_colons:
        return (_as_dealt(tableau, lines),)
    if max(lengths) > WIDTH:
        return (_as_columns(tableau),)

    rows = _try_rows(tableau)
    has_gaps = rows.has_gaps or any(map(_marks_a_row, tableau.lines))
    if has_colons:
        return _both(tableau, rows) if has_gaps and rows.columns else (_as_columns(tableau),)
    if lengths == _DEAL_AS_ROWS and not has_gaps:
        return (_as_dealt(tableau, lines),)
    if has_gaps or len(lines) > WIDTH or labels[Label.ROW] >= len(lines):
        return (_trusted(rows),)
    # No row is longer than the one above it, however the two are spaced.
    if lengths == _DEAL_AS_COLUMNS or any(above < below for above, below in pairwise(lengths)):
        return (_as_columns(tableau),)
    return _both(tableau, rows)


def _trusted(rows: _Rows) -> Columns:
    if rows.doubt:
        raise rows.doubt
    return rows.columns or ()


def _both(tableau: Tableau, rows: _Rows) -> tuple[Columns, ...]:
    ambiguous = ReadError.of(Problem.AMBIGUOUS, tableau.lines[0].number)
    try:
        columns = _as_columns(tableau)
    except ReadError as error:
        raise ambiguous from error
    if not rows.columns:
        raise ambiguous
    return (_trusted(rows),) if columns == rows.columns else (columns, rows.columns)


def _without_bullets(lines: Sequence[Line]) -> Sequence[Line]:
    """A dash at the head of every line, and nowhere else, makes a list: it is indentation."""
    if all(line.words[:1] == ("-",) and "-" not in line.words[1:] for line in lines):
        return [
            line._replace(text=line.text.replace("-", " ", 1), words=line.words[1:])
            for line in lines
        ]
    return lines


def _marks_a_row(line: Line) -> bool:
    """A column has no use for a gap before a card, nor for gaps that fill eight places."""
    gaps = list(map(is_gap, line.words))
    return (len(gaps) == WIDTH and any(gaps)) or gaps != sorted(gaps)


def _as_dealt(tableau: Tableau, lines: Sequence[Line]) -> Columns:
    cards = [card for line in lines for card in tableau.cards_in(line)]
    if len(lines) == 1:
        # A board whose line ends were replaced, as in "4C 2C ... / 5H QH ...", is not in order.
        line = lines[0]
        between = [line.text[end:start] for (_, end), (start, _) in pairwise(line.spans())]
        usual = Counter(between).most_common(1)[0][0]
        cuts = [0, *(i for i, text in enumerate(between, 1) if text != usual), len(cards)]
        lengths = [end - start for start, end in pairwise(cuts)]
        if lengths == _DEAL_AS_COLUMNS:
            return tuple(tuple(cards[start:end]) for start, end in pairwise(cuts))
        is_even = len({text.strip() for text in between}) == 1 and len(line.words) == len(cards)
        if lengths != _DEAL_AS_ROWS and not is_even:
            raise ReadError.of(Problem.GROUPED_LINE, line.number)
    return tuple(tuple(cards[column::WIDTH]) for column in range(WIDTH))


def _as_columns(tableau: Tableau) -> Columns:
    lines = [line for line in tableau.lines if line.cards or len(line.words) <= 1]
    if len(lines) > WIDTH:  # Then a lone dash was only an ornament.
        lines = [line for line in lines if line.cards or line.label is not Label.NONE]
    if len(lines) > WIDTH:
        raise ReadError.of(Problem.NINTH_COLUMN, lines[WIDTH].number)
    places = _numbered_places(lines) or _counted_places(lines, tableau)
    columns = dict(zip(places, map(tableau.cards_in, lines), strict=True))
    return tuple(columns.get(place, ()) for place in range(WIDTH))


def _numbered_places(lines: Sequence[Line]) -> list[int] | None:
    numbers = [line.ordinal for line in lines if line.ordinal is not None]
    if len(set(numbers)) < len(lines):
        return None
    first = min(1, *numbers)
    return [number - first for number in numbers] if max(numbers) - first < WIDTH else None


def _counted_places(lines: Sequence[Line], tableau: Tableau) -> list[int]:
    """Blank lines are empty columns only as far as columns are wanting."""
    if len(lines) == WIDTH:
        return list(range(WIDTH))
    places = [0]
    for line in lines[1:]:
        places.append(places[-1] + line.blanks_before + 1)
    wanting = WIDTH - 1 - places[-1]
    before, after = lines[0].blanks_before if wanting else 0, tableau.blanks_after
    if tableau.has_header:
        is_clear = before <= wanting
    else:  # Blank lines around a bare board may be a margin, and short of them it may be wrapped.
        is_clear = before + after == wanting or (not before and 0 <= wanting <= after)
    if not is_clear:
        raise ReadError.of(Problem.EMPTY_COLUMNS_UNCLEAR, lines[0].number)
    return [before + place for place in places]


def _try_rows(tableau: Tableau) -> _Rows:
    lines = [line for line in tableau.lines if line.cards or len(line.words) == WIDTH]
    if wide := [line for line in lines if len(line.words) > WIDTH]:
        return _Rows(None, ReadError.of(Problem.NINTH_COLUMN, wide[0].number))
    first_short = next((line for line in lines if len(line.words) < WIDTH), lines[0])
    unaligned = ReadError.of(Problem.NOT_ALIGNED, first_short.number)
    failure = _Rows(None, unaligned)
    readings: dict[Columns, Grid] = {}
    for grid in grids(lines):
        try:
            readings[_stacked(tableau, lines, grid)] = grid
        except ReadError as hole:
            # Uneven indentation alone does not show that the lines were meant as rows.
            failure = _Rows(None, hole, grid.has_inner_gaps)
    if len(readings) > 1:
        return _Rows(None, unaligned, all(grid.has_gaps for grid in readings.values()))
    if not readings:
        return failure
    columns, grid = readings.popitem()
    floating = ReadError.of(Problem.ROWS_INDENTED, lines[0].number) if grid.is_floating else None
    return _Rows(columns, floating, grid.has_gaps)


def _stacked(tableau: Tableau, lines: Sequence[Line], grid: Grid) -> Columns:
    columns: list[list[Card]] = [[] for _ in range(WIDTH)]
    rows = [(line, slots) for line, slots in zip(lines, grid.slots, strict=True) if line.cards]
    for depth, (line, slots) in enumerate(rows):
        for word, slot in zip(line.words, slots, strict=True):
            if card := tableau.cards.get(word):
                if len(columns[slot]) < depth:
                    raise ReadError.of(Problem.UNDER_A_GAP, line.number, card=card)
                columns[slot].append(card)
    return tuple(map(tuple, columns))

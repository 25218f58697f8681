"""Work out from the spacing of rows which column each of their words stands in."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import gcd
from typing import NamedTuple

from freecell_qt.notation.boards.offers import WIDTH
from freecell_qt.notation.text_lines import DELIMITERS, Line, is_gap

PITCHES = range(3, 12)  # Columns stand this many characters apart: at least a card and a space.
SLACK = 1  # The second digit of a 10 shifts a card this far, which is not a gap.

Offsets = list[list[int]]  # It gives the place of each word of each row.
Spans = list[list[tuple[int, int]]]  # It gives where each word starts and ends on the screen.


class Grid(NamedTuple):
    """One way of reading the spacing of some rows."""

    slots: Offsets  # They are the columns of the words of each row, counted from 0.
    is_indented: bool

    @property
    def has_gaps(self) -> bool:
        return any(row[-1] >= len(row) for row in self.slots)

    @property
    def has_inner_gaps(self) -> bool:
        return any(row[-1] - row[0] >= len(row) for row in self.slots)

    @property
    def is_floating(self) -> bool:
        """Whether the margin could be empty columns just as well as indentation."""
        return self.is_indented and max(row[-1] for row in self.slots) < WIDTH - 1

    def hole(self, rows: Sequence[Line]) -> tuple[Line, str] | None:
        """Return the first card that has no card right above it, as its row and its word."""
        filled = set(range(WIDTH))
        for row, slots in zip(rows, self.slots, strict=True):
            cards = {s: word for s, word in zip(slots, row.words, strict=True) if not is_gap(word)}
            if stray := cards.keys() - filled:
                return row, cards[min(stray)]
            filled = set(cards) or filled
        return None


def count_fields(line: Line) -> list[int]:
    """Return how many delimiters come before each word."""
    counts, total, previous = [], 0, 0
    for start, end in line.spans():
        total += sum(line.text.count(delimiter, previous, start) for delimiter in DELIMITERS)
        counts.append(total)
        previous = end
    return counts


def grids(rows: Sequence[Line]) -> list[Grid]:
    """Return each way of reading the spacing of *rows*: none if it makes no sense."""
    grid = _by_delimiters(rows)
    margin = min(len(row.text) - len(row.text.lstrip(" ")) for row in rows)
    is_padded = any("  " in row.text[margin:] for row in rows)
    if grid and (grid.has_gaps or grid.is_indented or not is_padded):
        return [grid]
    return _by_spaces(rows)


def _by_delimiters(rows: Sequence[Line]) -> Grid | None:
    fields = [count_fields(row) for row in rows]
    if not any(map(any, fields)) or any(a == b for row in fields for a, b in pairwise(row)):
        return None
    margin = min(row[0] for row in fields)
    slots = [[field - margin for field in row] for row in fields]
    has_border = all(row.text.lstrip().startswith("|") and row.text.endswith("|") for row in rows)
    return Grid(slots, margin > has_border) if all(row[-1] < WIDTH for row in slots) else None


def _by_spaces(rows: Sequence[Line]) -> list[Grid]:
    spans = _spans(rows)
    packed = [list(range(len(row))) for row in spans]
    # A row of eight shows where the columns are. The lowest is used, as it is nearest the gaps.
    ruler = max((index for index, row in enumerate(spans) if len(row) == WIDTH), default=None)
    margin = min(row[0][0] for row in spans) if ruler is None else spans[ruler][0][0]
    loose = _loose_rows(spans, margin)

    found: list[Offsets] = []
    for offsets in measures(rows):
        if ruler is None:
            tries = [(anchors, offsets) for anchors in _even_anchors(offsets[0])]
        else:  # A row without extra space has no gaps, so it need not line up with the ruler.
            anchors = offsets[ruler]
            pairs = zip(offsets, loose, strict=True)
            tries = [(anchors, [row if wide else anchors[: len(row)] for row, wide in pairs])]
        found += (
            [list(map(anchors.index, row)) for row in placed]
            for anchors, placed in tries
            if all(offset in anchors for row in placed for offset in row)
        )
    if not any(loose) and packed not in found:
        found = [packed]
    return [Grid(slots, margin > SLACK) for slots in found]


def _spans(rows: Sequence[Line]) -> Spans:
    return [[(_width(row, start), _width(row, end)) for start, end in row.spans()] for row in rows]


def _width(row: Line, index: int) -> int:
    return len(row.text[:index].expandtabs())


def _loose_rows(spans: Spans, margin: int) -> list[bool]:
    """Return for each row whether it has more space in it than the others need."""
    spaces = [[start - end for (_, end), (start, _) in pairwise(row)] for row in spans]
    narrowest = min([PITCHES[-1] - len("10S"), *(space for row in spaces for space in row)])
    return [
        len(row) < WIDTH
        and (row[0][0] > margin + SLACK or max(between, default=0) > narrowest + SLACK)
        for row, between in zip(spans, spaces, strict=True)
    ]


def measures(rows: Sequence[Line]) -> Iterator[Offsets]:
    """Yield where the words of *rows* start, for each of three ways to line up a wider 10.

    The cards may be flush left, or flush right, or may have been lined up before each T was
    replaced by 10.
    """
    spans = _spans(rows)
    yield [[start for start, _ in row] for row in spans]
    yield [[end - len("KS") for _, end in row] for row in spans]
    yield [
        [
            start - sum("10" in word for word in row.words[:index])
            for index, (start, _) in enumerate(places)
        ]
        for row, places in zip(rows, spans, strict=True)
    ]


def _even_anchors(top: list[int]) -> Iterator[list[int]]:
    """Yield each even spacing of eight columns that the top row fits."""
    step = gcd(*(offset - top[0] for offset in top))
    for pitch in PITCHES:
        if step % pitch == 0:
            yield [top[0] + pitch * slot for slot in range(WIDTH)]

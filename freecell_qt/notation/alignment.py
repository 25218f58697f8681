"""Which column each card of a row stands in."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import gcd
from typing import NamedTuple

from freecell_qt.engine.position import COLUMNS
from freecell_qt.notation.lines import DELIMITERS, Line

WIDTH = len(COLUMNS)
_NARROWEST_PITCH = 3  # A card and a space.
_SLACK = 1  # The extra letter of a 10 shifts a card this far, and means no gap.

Offsets = list[list[int]]  # For each row, where each of its words is.


class Grid(NamedTuple):
    slots: Offsets  # Counted in columns.
    has_gaps: bool  # The spacing leaves out a place before some card.
    is_floating: bool  # The margin may be indentation, or may be empty columns.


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
    packed = [list(range(len(row.words))) for row in rows]
    fields = [_fields_inside_borders(row) for row in rows]
    is_delimited = all(left < right for row in fields for left, right in pairwise(row))
    if is_delimited and any(map(any, fields)):
        margin = min(row[0] for row in fields)
        slots = [[field - margin for field in row] for row in fields]
        if slots != packed and _last(slots) < WIDTH:
            return [Grid(slots, True, margin > 0 and _last(slots) < WIDTH - 1)]
        if slots == packed and margin:
            return [Grid(packed, False, _last(packed) < WIDTH - 1)]

    spans = [[(_width(r, start), _width(r, end)) for start, end in r.spans()] for r in rows]
    # A row of eight shows where the columns are, and the lowest one is nearest to the gaps.
    full = [index for index, row in enumerate(rows) if len(row.words) == WIDTH]
    margin = spans[full[-1]][0][0] if full else min(row[0][0] for row in spans)
    spaces = [[start - end for (_, end), (start, _) in pairwise(row)] for row in spans]
    narrowest = min((space for row in spaces for space in row), default=0)
    loose = [
        len(row) < WIDTH
        and (row[0][0] > margin + _SLACK or max(between, default=0) > narrowest + _SLACK)
        for row, between in zip(spans, spaces, strict=True)
    ]
    is_indented = not full and margin > _SLACK and not rows[0].text.lstrip().startswith(("|", "["))

    found = []
    for offsets in _measures(rows, spans):
        for anchors in [offsets[full[-1]]] if full else _even_anchors(offsets[0]):
            needed = [row for row, is_loose in zip(offsets, loose, strict=True) if is_loose]
            if full and not needed:
                continue
            if full:
                placed = loose
            else:
                placed, needed = [True] * len(rows), offsets
            if all(offset in anchors for row in needed for offset in row):
                slots = [
                    [anchors.index(offset) for offset in row] if is_placed else tight
                    for row, tight, is_placed in zip(offsets, packed, placed, strict=True)
                ]
                found.append(slots)
    if not any(loose) and packed not in found:
        found = [packed]
    return [Grid(s, s != packed, is_indented and _last(s) < WIDTH - 1) for s in found]


def _last(slots: Offsets) -> int:
    return max(row[-1] for row in slots)


def _width(row: Line, index: int) -> int:
    return len(row.text[:index].expandtabs())


def _fields_inside_borders(row: Line) -> list[int]:
    text = row.text.strip()
    has_borders = text.startswith("|") and text.endswith("|")
    return [field - has_borders for field in count_fields(row)]


def _measures(rows: Sequence[Line], spans: list[list[tuple[int, int]]]) -> Iterator[Offsets]:
    """Yield offsets for cards set flush left, flush right, and aligned before T became 10."""
    yield [[start for start, _ in row] for row in spans]
    yield [[end for _, end in row] for row in spans]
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
    for pitch in range(_NARROWEST_PITCH, 4 * _NARROWEST_PITCH):
        if step % pitch == 0 and top[-1] - top[0] < WIDTH * pitch:
            yield [top[0] + pitch * slot for slot in range(WIDTH)]

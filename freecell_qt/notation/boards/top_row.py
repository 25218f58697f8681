"""Rows under an unlabelled top row of cells and foundations, as most programs draw the table."""

from collections.abc import Iterator, Sequence
from math import floor
from typing import NamedTuple

from freecell_qt.engine.cards import ACE, Card
from freecell_qt.engine.position import CELLS, Position
from freecell_qt.notation.boards.alignment import (
    PITCHES,
    SLACK,
    count_fields,
    grids,
    measures,
)
from freecell_qt.notation.boards.offers import (
    WIDTH,
    Draft,
    Evidence,
    Form,
    Offer,
    Origin,
    offer_unlabelled,
)
from freecell_qt.notation.boards.rows import (
    could_be_rows,
    has_gap_marks,
    in_doubt_if_closed,
    rows_of,
    stacked,
)
from freecell_qt.notation.errors import Problem, ReadError
from freecell_qt.notation.text_lines import Line, LineLabel

_HALF = len(CELLS)
_LEEWAY = 0.4  # A word may start this part of a column early, as a 10 that is flush right does.


class _Placing(NamedTuple):
    """One way in which the top row may stand above the rows."""

    empty_columns: int  # So many columns on the left are empty, and look like a margin.
    slots: tuple[int, ...]  # Each word of the top row stands above one of these columns.
    is_exact: bool  # It is False if the words stand only near their columns.


def under_a_top_row(draft: Draft) -> list[Offer]:
    """Offer the readings in which the first line holds the cells and the foundations."""
    top, rows = draft.lines[0], rows_of(draft.lines[1:])
    if draft.headers or top.label is not LineLabel.NONE or not top.cards or not could_be_rows(rows):
        return []
    if any(len(line.words) > WIDTH for line in (top, *rows)):
        return []
    found = list(_offers(draft, top, rows))
    offers = [offer for offer, is_exact in found if is_exact] or [offer for offer, _ in found]
    if any(offer.form is Form.CELLS_LEFT for offer in offers):
        # An ace on the right is on its foundation, and not in a cell of a mirrored table.
        return [o for o in offers if o.form is Form.CELLS_LEFT or not _has_ace_in_cell(o.position)]
    if not offers and rows and draft.is_whole and top.cards <= _HALF and not grids(rows):
        unaligned = ReadError.of(Problem.NOT_ALIGNED, rows[0].number)
        return [Offer(Form.CELLS_LEFT, Evidence(False, Origin.PLAY), None, unaligned)]
    return offers


def _offers(draft: Draft, top: Line, rows: Sequence[Line]) -> Iterator[tuple[Offer, bool]]:
    """Yield each offer, with whether its top row stands exactly above the columns."""
    has_marks = _bar_in(top) is not None or has_gap_marks([top, *rows])
    for grid in [grid for grid in grids(rows) if not grid.hole(rows)] if rows else [None]:
        columns = stacked(draft, rows, grid) if grid else ()
        placings = _placings(top, rows[0] if rows else None, grid.slots[0] if grid else [])
        for placing in dict.fromkeys(placings):
            has_gaps = placing.is_exact and placing.slots[-1] >= len(top.words)
            is_marked = has_marks or has_gaps or bool(grid and grid.has_gaps)
            left, right = _halves(draft, top, placing.slots)
            sides = {Form.CELLS_LEFT: (left, right), Form.CELLS_RIGHT: (right, left)}
            for form, (cells, tops) in sides.items():
                home = {card.suit: card.rank for card in tops if card}
                if len(home) == sum(map(bool, tops)):
                    position = Position.of([()] * placing.empty_columns + [*columns], cells, home)
                    for offer in offer_unlabelled(form, position, top, is_marked=is_marked):
                        yield in_doubt_if_closed(offer, draft, [top, *rows]), placing.is_exact


def _placings(top: Line, row: Line | None, slots: Sequence[int]) -> Iterator[_Placing]:
    """Yield the ways to place *top* above the first *row*, whose words are in *slots*."""
    lines = [top, row] if row else [top]
    is_delimited = any(line.text.count("|") > 2 or set(line.text) & set("\t,;") for line in lines)
    offsets = [list(map(count_fields, lines))] if is_delimited else measures(lines)
    for above, *below in dict.fromkeys(tuple(map(tuple, measure)) for measure in offsets):
        if is_delimited:
            pitches: Sequence[float] = [1]
        elif len(slots) > 1:
            pitches = [(below[0][-1] - below[0][0]) / (slots[-1] - slots[0])]
        else:  # One column does not show how far apart the columns are.
            pitches = PITCHES
        slack = 0 if is_delimited else SLACK
        for pitch in pitches:
            if row:
                shifts = range(WIDTH - slots[-1])
                margins = [(shift, below[0][0] - (slots[0] + shift) * pitch) for shift in shifts]
            else:
                margins = [(0, above[0] - slot * pitch) for slot in range(WIDTH)]
            for empty_columns, margin in margins:
                if margin < -slack:
                    break
                places = [(offset - margin) / pitch for offset in above]
                if top_slots := _slots_at(top, places):
                    yield _Placing(empty_columns, tuple(top_slots), _is_exact(top_slots, places))


def _slots_at(top: Line, places: Sequence[float]) -> list[int] | None:
    """Return the slot of each word of *top*, given its place in columns, or None if none fits."""
    slots = [floor(place + _LEEWAY) for place in places]
    if len(slots) == WIDTH:
        return list(range(WIDTH)) if slots[0] == 0 else None
    bar = _bar_in(top)
    if bar is None:
        on_the_left = sum(slot < _HALF for slot in slots)
    else:
        on_the_left = sum(start < bar for start, _ in top.spans())
    left, right = slots[:on_the_left], slots[on_the_left:]
    # The space or the bar between the two halves may push the right half out by one column.
    if slots[0] < 0 or slots[-1] > WIDTH or max(len(left), len(right)) > _HALF:
        return None
    return _within(left, range(_HALF)) + _within(right, range(_HALF, WIDTH))


def _is_exact(slots: Sequence[int], places: Sequence[float]) -> bool:
    """Return whether each word is above its column, but for some space between the halves."""
    errors = [(slot, round(place - slot, 3)) for slot, place in zip(slots, places, strict=True)]
    middle = next((error for slot, error in errors if slot >= _HALF), 0)
    return 0 <= middle < 1 and all(error == middle * (slot >= _HALF) for slot, error in errors)


def _within(slots: list[int], half: range) -> list[int]:
    """Return *slots* if they are different slots of *half*, or else its first ones."""
    fits = len(set(slots)) == len(slots) and all(slot in half for slot in slots)
    return slots if fits else list(half[: len(slots)])


def _bar_in(top: Line) -> int | None:
    """Return where a single or double bar divides *top*. More bars are a table's borders."""
    bars = top.text.count("|")
    return top.text.index("|") if bars == 1 or (bars == 2 and "||" in top.text) else None


def _halves(
    draft: Draft, top: Line, slots: Sequence[int]
) -> tuple[list[Card | None], list[Card | None]]:
    cards = dict(zip(slots, map(draft.card_of_word.get, top.words), strict=True))
    row = [cards.get(slot) for slot in range(WIDTH)]
    return row[:_HALF], row[_HALF:]


def _has_ace_in_cell(position: Position | None) -> bool:
    return any(card.rank == ACE for cell in CELLS if position for card in position[cell])

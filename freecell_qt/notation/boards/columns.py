"""The forms in which each line is a column."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from freecell_qt.engine.position import CELLS, Cards, Position
from freecell_qt.notation.boards.offers import (
    WIDTH,
    Draft,
    Evidence,
    Form,
    Offer,
    Origin,
    offer_unlabelled,
    origin_of,
)
from freecell_qt.notation.errors import Problem, ReadError
from freecell_qt.notation.text_lines import Line, LineLabel


def is_marked_as_columns(draft: Draft) -> bool:
    return draft.count(LineLabel.COLON) == WIDTH or is_labelled_as_columns(draft)


def is_labelled_as_columns(draft: Draft) -> bool:
    return draft.count(LineLabel.COLUMN) >= max(1, len(draft.card_lines))


def as_columns(draft: Draft) -> Iterator[Offer]:
    """Offer the reading in which every line is a column."""
    is_marked = is_marked_as_columns(draft)
    lines = [line for line in draft.lines if line.cards or len(line.words) <= 1]
    if len(lines) > WIDTH:  # With too many lines, a lone dash is an ornament and not a column.
        lines = [line for line in lines if line.cards or line.label is not LineLabel.NONE]
    if len(lines) > WIDTH:
        ninth = ReadError.of(Problem.NINTH_COLUMN, lines[WIDTH].number)
        # If only empty columns are in excess, these may be real columns with a slip in them.
        may_be_real = len(draft.card_lines) <= WIDTH and not is_marked
        origin = Origin.PLAY if may_be_real else Origin.NOWHERE
        yield Offer(Form.COLUMNS, Evidence(is_marked, origin), None, ninth)
    elif places := _numbered_places(lines) or _counted_places(lines, draft):
        position = draft.position(_columns(draft, lines, places))
        origin = origin_of(position)
        fits = origin is Origin.PLAY and _fits_blank_lines(lines, places, draft)
        yield Offer(Form.COLUMNS, Evidence(is_marked, origin, fits), position)
    else:
        origin = origin_of(draft.position(map(draft.cards_in, lines)))
        unclear = ReadError.of(Problem.EMPTY_COLUMNS_UNCLEAR, lines[0].number)
        yield Offer(Form.COLUMNS, Evidence(is_marked, origin), None, unclear)


def as_columns_then_cells(draft: Draft) -> Iterator[Offer]:
    """Offer patsolve's form: eight columns, a line of cells, and perhaps one of foundations."""
    if draft.cells is not None:
        return
    *above, last = draft.lines
    yield from _with_lines_below(draft, above, last, None)
    if draft.home is None and last.blanks_before:  # The blank line is that of the cells.
        no_cells = Line(last.number, last.blanks_before - 1, "")
        yield from _with_lines_below(draft, above, no_cells, last)
    elif draft.home is None and above:
        yield from _with_lines_below(draft, above[:-1], above[-1], last)


def _with_lines_below(
    draft: Draft, lines: Sequence[Line], cells: Line, tops: Line | None
) -> list[Offer]:
    last = tops or cells
    below = (cells, last)
    if not last.cards or any(
        x.label is not LineLabel.NONE or len(x.words) > len(CELLS) for x in below
    ):
        return []
    places = _spaced_places(lines) if lines else []
    empty_before = WIDTH - 1 - max(places, default=-1) - cells.blanks_before
    room_before = lines[0].blanks_before if lines and not draft.has_header_above else 0
    if len(lines) == WIDTH:
        places = _numbered_places(lines) or list(range(WIDTH))
    elif 0 <= empty_before <= room_before:
        places = [empty_before + place for place in places]
    else:
        return []
    home = {card.suit: card.rank for card in draft.cards_in(tops)} if tops else draft.home
    in_cells = map(draft.card_of_word.get, cells.words)
    position = Position.of(_columns(draft, lines, places), in_cells, home)
    if tops and not set(draft.cards_in(tops)) <= {pile[-1] for pile in position if pile}:
        return []
    # Exactly eight lines could also be eight columns, with a blank line that is only spacing.
    fits = empty_before >= 0 and len(draft.lines) != WIDTH and _is_unevenly_spaced(draft.lines)
    is_marked = bool(lines) and is_marked_as_columns(draft._replace(lines=lines))
    return offer_unlabelled(
        Form.COLUMNS_THEN_CELLS, position, last, is_marked=is_marked, fits_blank_lines=fits
    )


def _columns(draft: Draft, lines: Sequence[Line], places: Sequence[int]) -> list[Cards]:
    columns = dict(zip(places, map(draft.cards_in, lines), strict=True))
    return [columns.get(place, ()) for place in range(WIDTH)]


def _numbered_places(lines: Sequence[Line]) -> list[int] | None:
    """Return the column of each line by the number in its label, which may count from 0 or 1."""
    numbers = [line.ordinal for line in lines if line.ordinal is not None]
    if len(set(numbers)) < len(lines):
        return None
    first = min(1, *numbers)
    return [number - first for number in numbers] if max(numbers) - first < WIDTH else None


def _spaced_places(lines: Sequence[Line]) -> list[int]:
    """Return the place of each line after the first, if every blank line takes a place too."""
    return list(accumulate((line.blanks_before + 1 for line in lines[1:]), initial=0))


def _counted_places(lines: Sequence[Line], draft: Draft) -> list[int] | None:
    """Return the column of each line, with blank lines for the columns that are lacking."""
    if len(lines) == WIDTH:
        return list(range(WIDTH))
    places = _spaced_places(lines)
    lacking = WIDTH - 1 - places[-1]
    before, after = lines[0].blanks_before if lacking else 0, draft.blanks_after
    if draft.has_header_above:
        is_clear = before <= lacking
    else:  # Too many blank lines may be a margin, and too few may mean that lines were joined.
        is_clear = before + after == lacking or (not before and 0 <= lacking <= after)
    return [before + place for place in places] if is_clear else None


def _fits_blank_lines(lines: Sequence[Line], places: Sequence[int], draft: Draft) -> bool:
    """Return whether the blank lines make exactly eight columns, and are no mere spacing."""
    if len(lines) == WIDTH or places[-1] + draft.blanks_after < WIDTH - 1:
        return False
    is_exact = places[-1] + draft.blanks_after == WIDTH - 1
    # One blank line above or below a board is too common to mean anything.
    return _is_unevenly_spaced(lines) or (
        draft.is_from_pysol and is_exact and len(lines) < WIDTH - 1
    )


def _is_unevenly_spaced(lines: Sequence[Line]) -> bool:
    return len({line.blanks_before for line in lines[1:]}) > 1

"""The one way in for text: a deal number, a board or game records."""

from contextlib import suppress
from dataclasses import replace

from freecell_qt.engine.deals import deal
from freecell_qt.engine.position import Position
from freecell_qt.engine.rules import Rules, seat_in_cells
from freecell_qt.notation.errors import Message, Problem, ReadError, Remark
from freecell_qt.notation.files import check_size, read_file
from freecell_qt.notation.lines import tidy
from freecell_qt.notation.readings import (
    AmbiguousBoard,
    Board,
    DealNumber,
    Reading,
    Record,
    Records,
)
from freecell_qt.notation.replay import Dialect, Script
from freecell_qt.notation.sections import Section, sections_of
from freecell_qt.notation.standard import SAME_STEP
from freecell_qt.notation.titles import check_format

__all__ = ["read", "read_file", "seated"]

_DEFAULT_RULES = Rules()


def read(text: str, rules: Rules = _DEFAULT_RULES) -> Reading:
    """Return what *text* holds, or raise `ReadError`.

    Records are played under *rules*, except where they give their own.
    """
    check_size(len(text))
    text = tidy(text)
    check_format(text)
    match sections_of(text):
        case []:
            raise ReadError.of(Problem.NOTHING_FOUND)
        case [Section(positions=(position,), moves=[], rules=None) as section]:
            return Board(position, _deal_of_board(section))
        case [Section(positions=(as_columns, as_rows), moves=[], rules=None)]:
            return AmbiguousBoard(as_columns, as_rows)
        case [Section(is_bare_title=True, has_prose=False, title=title)] if title:
            return DealNumber(title.deal)
        case sections:
            return Records(tuple(_record(section, rules) for section in sections))


def seated(position: Position, rules: Rules, line: int | None = None) -> Position:
    """Return *position* with its cell cards in cells that *rules* have, or raise `ReadError`."""
    if fitted := seat_in_cells(position, rules):
        return fitted
    raise ReadError.of(Problem.TOO_FEW_CELLS, line, cells=rules.cell_count)


def _deal_of_board(section: Section) -> int | None:
    with suppress(ReadError):  # The number may be a page or a year.
        if section.title and (deal(section.title.deal),) == section.positions:
            return section.title.deal
    return None


def _record(section: Section, rules: Rules) -> Record:
    title = section.title
    if section.rules:
        rules = section.rules
    elif title and (cell_count := title.cell_count) is not None:
        rules = replace(rules, cell_count=cell_count)

    start: Position | int
    number: int | None
    if title and not section.positions:
        start = number = title.deal
    elif len(section.positions) == 1:
        start, number = seated(section.positions[0], rules, section.line), _deal_of_board(section)
    else:
        raise ReadError.of(Problem.AMBIGUOUS, section.line)

    notes = []
    if section.doubtful_line:
        notes.append(Message.of(Remark.LINE_SKIPPED, line=section.doubtful_line))
    if section.is_bare_title:
        notes.append(Message.of(Remark.NO_MOVES))
    script = Script(start, number, rules, _dialect(section), section.moves, tuple(notes))
    return Record(title.text if title else "", script)


def _dialect(section: Section) -> Dialect | None:
    if section.rules:
        return Dialect.OURS
    words = (word for _, words in section.moves for word in words)
    if section.is_solvers or any("v" in word or SAME_STEP in word for word in words):
        return Dialect.SOLVER
    return None

"""The one way in for text: a deal number, a board or game records."""

import re
from contextlib import suppress
from dataclasses import replace

from freecell_qt.engine.deals import deal
from freecell_qt.engine.position import CELLS, Position
from freecell_qt.engine.rules import Rules, seat_in_cells
from freecell_qt.notation.boards.offers import ambiguity
from freecell_qt.notation.by_card import is_by_card
from freecell_qt.notation.errors import Message, Problem, ReadError, Remark
from freecell_qt.notation.files import check_size, read_file
from freecell_qt.notation.outline import json_as_lines
from freecell_qt.notation.readings import (
    AmbiguousBoard,
    DealNumber,
    GameRecords,
    Reading,
    Record,
    SingleBoard,
)
from freecell_qt.notation.replay import Dialect, Script
from freecell_qt.notation.sections import Section, sections_of
from freecell_qt.notation.standard import SAME_STEP, counted_from_zero
from freecell_qt.notation.text_lines import tidy
from freecell_qt.notation.titles import check_format, deal_number

__all__ = ["read", "read_file", "seated"]

_DEFAULT_RULES = Rules()
_SUIT_FIRST = re.compile(r"\b[hs](?:1[0-3]|[0-9atjqk])\b", re.IGNORECASE)  # `c1` could be a move.
_FEWEST_SUIT_FIRST = 10  # Prose has a few such words, as "St" and "ha".
_MOST_REMARKS = 2  # More lines about moves, below a board, are a solution and not talk.


def read(text: str, rules: Rules = _DEFAULT_RULES) -> Reading:
    """Return what *text* holds, or raise `ReadError`.

    Records are played under *rules*, except where they give their own.

    >>> read("Deal 617").number
    617
    >>> read("#617\\n1a 2b").records[0].game.move_count
    2
    >>> read("Freecells: KS\\nFoundations: H-K C-K D-K S-Q").position.cards_left
    1
    """
    check_size(len(text))
    text = tidy(text)
    if "<kpat-game" in text:
        return _from_kpat(text, rules)
    check_format(text)
    if len(set(_SUIT_FIRST.findall(text))) >= _FEWEST_SUIT_FIRST:
        raise ReadError.of(Problem.SUIT_FIRST, text=_SUIT_FIRST.findall(text)[-1])
    lines = json_as_lines(text)
    try:
        return _reading(sections_of(counted_from_zero(lines or text)), rules)
    except ReadError as error:
        if lines:  # Its line is not one of the text's.
            error.line = None
        raise


def _reading(sections: list[Section], rules: Rules) -> Reading:
    match sections:
        case []:
            raise ReadError.of(Problem.NOTHING_FOUND)
        case [Section(choices=(_,)) as section] if _unread(section):
            return GameRecords((_record(section, rules),))
        case [Section(choices=(choice,), moves=[], rules=None) as section]:
            return SingleBoard(choice.position, _deal_of_board(section), _skipped(section))
        case [Section(choices=(_, *_) as choices, moves=[], rules=None)]:
            return AmbiguousBoard(choices)
        case [Section(is_bare_title=True, has_prose=False, title=title) as section] if title:
            return DealNumber(title.deal, _skipped(section))
        case _:
            return GameRecords(tuple(_record(section, rules) for section in sections))


def seated(position: Position, rules: Rules, line: int | None = None) -> Position:
    """Return *position* with its cell cards in cells that *rules* have, or raise `ReadError`."""
    if fitted := seat_in_cells(position, rules):
        return fitted
    raise ReadError.of(Problem.TOO_FEW_CELLS, line, cells=rules.cell_count)


def _from_kpat(text: str, rules: Rules) -> Reading:
    from freecell_qt.notation.kpat import read_kpat  # It loads the XML parser, which few need.

    start, digits, moves, notes = read_kpat(text)
    number = _deal_if_opening(digits, start) if digits.isdecimal() else None
    if not moves:
        return SingleBoard(start, number, notes)
    rules = replace(rules, cell_count=len(CELLS))
    return GameRecords((Record("", Script(start, number, rules, Dialect.KPAT, moves, notes)),))


def _deal_of_board(section: Section) -> int | None:
    title = section.title
    return _deal_if_opening(title.digits, section.choices[0].position) if title else None


def _deal_if_opening(digits: str, position: Position) -> int | None:
    with suppress(ReadError):  # The number may be a page or a year.
        if deal(number := deal_number(digits)) == position:
            return number
    return None


def _skipped(section: Section) -> tuple[Message, ...]:
    unread = [line for line in section.unread_moves[:1] if line != section.skipped_cards]
    lines = {
        Remark.LINE_SKIPPED: section.skipped_moves or next(iter(unread), None),
        Remark.CARDS_SKIPPED: section.skipped_cards,
    }
    return tuple(Message.of(remark, line=line) for remark, line in lines.items() if line)


def _unread(section: Section) -> int | None:
    """Return the first line of a record that holds a move and was not read."""
    lines = section.unread_moves
    return lines[0] if lines and (section.moves or len(lines) > _MOST_REMARKS) else None


def _record(section: Section, rules: Rules) -> Record:
    title = section.title
    if section.rules:
        rules = section.rules
    elif title and (cell_count := title.cell_count) is not None:
        rules = replace(rules, cell_count=cell_count)

    start: Position | int
    number: int | None
    if title and not section.choices:
        start = number = title.deal
    elif len(section.choices) == 1:
        start = seated(section.choices[0].position, rules, section.line)
        number = _deal_of_board(section)
    else:
        raise ambiguity((choice.form for choice in section.choices), section.line)

    notes = _skipped(section) + (Message.of(Remark.NO_MOVES),) * section.is_bare_title
    script = Script(start, number, rules, _dialect(section), section.moves, notes, _unread(section))
    return Record(title.text if title else "", script)


def _dialect(section: Section) -> Dialect | None:
    if section.rules:
        return Dialect.OURS
    words = (word for _, words in section.moves for word in words)
    if section.is_solvers or any("v" in w or SAME_STEP in w or is_by_card(w) for w in words):
        return Dialect.SOLVER
    return None

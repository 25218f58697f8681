"""From the words on the command line to deals, boards and records."""

import re
import sys
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from freecell_qt.cli.output import UsageError, warn
from freecell_qt.engine.deals import deal
from freecell_qt.engine.position import Position
from freecell_qt.engine.rules import Rules
from freecell_qt.notation.errors import ReadError, word
from freecell_qt.notation.files import read_file, read_stream
from freecell_qt.notation.reader import read, seated
from freecell_qt.notation.readings import (
    AmbiguousBoard,
    DealNumber,
    GameRecords,
    Reading,
    Record,
    SingleBoard,
)
from freecell_qt.notation.replay import Script
from freecell_qt.notation.titles import deal_number

STANDARD_INPUT = "-"
_DEALS = re.compile(r"#?(-?[0-9]+)(?:-([0-9]+))?")


class NamedPosition(NamedTuple):
    """A position to work on."""

    name: str  # The deal's number, or the file's name as it was given: the JSON key `source`.
    position: Position
    deal: int | None


def add_sources(parser: ArgumentParser) -> None:
    parser.add_argument(
        "sources",
        nargs="+",
        metavar="SOURCE",
        help="a deal (617), a range of deals (1-32000), a board file, or - for standard input",
    )


def add_files(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help="a file of game records, or - for standard input"
    )


def count_sources(names: Sequence[str]) -> int:
    """Return how many sources *names* stand for, taking each file as one."""
    return sum(len(deals_named(name) or [name]) for name in names)


def sources(names: Sequence[str], rules: Rules) -> Iterator[NamedPosition]:
    """Yield the positions that *names* stand for, one at a time, or raise `UsageError`."""
    # A mistyped number should not come to light after an hour's work on the ones before it.
    ranges = [deals_named(name) for name in names]
    for name, numbers in zip(names, ranges, strict=True):
        if numbers:
            yield from (NamedPosition(str(number), deal(number), number) for number in numbers)
        else:
            yield from _boards(name, rules)


def reading_of(name: str, rules: Rules) -> Reading:
    """Return what the file *name* holds, or raise `UsageError`."""
    with errors_of(name):
        reading = read(_text_of(name), rules)
    if isinstance(reading, DealNumber | SingleBoard):
        for note in reading.notes:
            warn(f"{name}: {word(note)}")
    return reading


def _text_of(name: str) -> str:
    if name != STANDARD_INPUT:
        return read_file(name)
    return read_stream(sys.stdin.buffer) if sys.stdin else ""


def records_in(name: str, rules: Rules) -> tuple[Record, ...]:
    """Return the records of a file. A deal or a board alone is a game that has not begun."""
    with errors_of(name):
        match reading_of(name, rules):
            case GameRecords(records):
                return records
            case DealNumber(number):
                return (Record("", Script(number, number, rules)),)
            case SingleBoard(position, number):
                return (Record("", Script(seated(position, rules), number, rules)),)
            case AmbiguousBoard(error=error):
                raise error


def request_of(number: str | None, name: str | None) -> Reading | str | None:
    """Return what the window should open for `--deal N` or FILE, or raise `UsageError`.

    Records are returned as their text, because only the window knows the player's rules.
    """
    if name is not None:
        with errors_of(name):
            reading = read(text := _text_of(name))
        return text if isinstance(reading, GameRecords) else reading
    if number is None:
        return None
    found = _DEALS.fullmatch(number)
    if not found or found[2]:
        raise UsageError(f"--deal takes a deal number, such as 617, not '{number}'")
    with errors_of(None):
        return DealNumber(deal_number(found[1]))


@contextmanager
def errors_of(name: str | None) -> Iterator[None]:
    """Turn a `ReadError` into a `UsageError` that names the file, if there is one."""
    try:
        yield
    except ReadError as error:
        label = "standard input" if name == STANDARD_INPUT else name
        raise UsageError(f"{label}: {error}" if label else str(error)) from error


def deals_named(name: str) -> range | None:
    found = _DEALS.fullmatch(name)
    if not found:
        return None
    with errors_of(None):
        first, last = deal_number(found[1]), deal_number(found[2] or found[1])
    if found[2] and not 0 < first <= last:
        raise UsageError(f"{name}: a range runs upwards and starts at 1 or more")
    return range(first, last + 1)


def _boards(name: str, rules: Rules) -> Iterator[NamedPosition]:
    with errors_of(name):
        match reading_of(name, rules):
            case DealNumber(number):
                yield NamedPosition(name, deal(number), number)
            case SingleBoard(position, number):
                yield NamedPosition(name, seated(position, rules), number)
            case AmbiguousBoard(error=error):
                raise error
            case GameRecords(records):
                scripts = [record.script for record in records]
                if any(script.lines for script in scripts):
                    warn(f"{name}: taking the start of each record; `verify` plays the moves")
                elif notes := [note for script in scripts for note in script.notes]:
                    warn(f"{name}: {word(notes[0])}")
                for script in scripts:
                    yield NamedPosition(name, seated(script.opening(), rules), script.deal)

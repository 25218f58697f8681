"""What a line means by its neighbours: the items of a list, and the line under a heading."""

import json
import re
from collections.abc import Iterator, Sequence

from freecell_qt.engine.position import CELLS
from freecell_qt.notation.spelling import Spelling
from freecell_qt.notation.text_lines import DECORATION, Line, LineLabel, is_gap, read_line

_BLANK = re.compile(r"""[\s>"|,;]*""")
_HEAD = re.compile(
    rf"[{DECORATION}]*+(?P<name>[^\W\d]{{0,20}}(?: [^\W\d]{{1,20}})?) ?#?(?P<number>[0-9]{{0,3}})"
    r"(?:(?P<colon> ?:)|(?<=[0-9])[.)]?(?=[\s|,;]))"
)
_FEWEST_ITEMS = 3
_UNKNOWN_LABELS = (LineLabel.NONE, LineLabel.OTHER, LineLabel.BOARD)
_NOT_JSON = re.compile(r"(?m)^ *+//.*|,(?=\s*+[]}])")  # People add comments and last commas.
_COLUMNS_KEY = re.compile("pile|col|cascade|stack", re.IGNORECASE)


def lines_of(text: str, spelling: Spelling) -> list[Line]:
    """Return the lines of a tidy *text*, then an empty one that holds the last blank lines."""
    lines = []
    number = blanks = 0
    for number, whole in enumerate(text.removesuffix("\n").split("\n"), 1):
        if _BLANK.fullmatch(whole):
            blanks += 1
        else:
            lines.append(read_line(number, blanks, whole, spelling))
            blanks = 0
    lines.append(Line(number + 1, blanks, ""))
    return list(_under_headings(list(_with_items(lines, spelling)), spelling))


def _with_items(lines: Sequence[Line], spelling: Spelling) -> Iterator[Line]:
    """Take a head that repeats or counts up for the label of a list, whatever its words.

    >>> from freecell_qt.notation.spelling import ENGLISH
    >>> [line.words for line in lines_of("Zug 1: 3a\\nZug 2: 4h\\nZug 3: 32", ENGLISH)]
    [('3a',), ('4h',), ('32',), ()]
    """
    heads = [_HEAD.match(x.whole) if x.label in _UNKNOWN_LABELS else None for x in lines]
    start = 0
    for end in range(1, len(lines) + 1):
        if end < len(lines) and _goes_on(heads[start], heads[end], end - start):
            continue
        run = lines[start:end]
        if len(run) >= _FEWEST_ITEMS:
            items = [
                read_line(line.number, line.blanks_before, line.whole, spelling, head.end())
                for line, head in zip(run, filter(None, heads[start:end]), strict=True)
            ]
            # A list of bare numbers, such as the scores of three tries, holds no moves.
            if any((x.cards or x.moves) and not "".join(x.words).isdecimal() for x in items):
                run = items
        yield from run
        start = end


def _goes_on(first: re.Match[str] | None, head: re.Match[str] | None, distance: int) -> bool:
    if not (first and head and first["name"] == head["name"]):
        return False
    if not (first["number"] and head["number"]):
        return first["number"] == head["number"]
    # With no colon, `a1` and `12` may be moves.
    is_label = first["colon"] or (int(first["number"]) <= 1 and len(first["name"]) not in (1, 2))
    return bool(is_label) and int(head["number"]) == int(first["number"]) + distance


def _under_headings(lines: Sequence[Line], spelling: Spelling) -> Iterator[Line]:
    """Join a heading such as `-- Cells --` to the line under it, if that is its only one."""

    def is_bare(line: Line) -> bool:
        return line.label is LineLabel.NONE and bool(line.cards or _is_gaps(line))

    has_columns = sum(bool(line.cards) for line in lines) > 1
    index = 0
    while index < len(lines):
        line, *below = lines[index : index + 3]
        index += 1
        if has_columns and len(below) == 2 and is_bare(below[0]) and not is_bare(below[1]):
            name, cards = line.whole.strip(" \t-=*#_:[]"), below[0]
            separator = "\t" if "\t" in cards.whole else " "
            whole = f"{name}:{separator}{cards.whole}"
            joined = read_line(cards.number, line.blanks_before, whole, spelling)
            is_heading = joined.is_header and joined.words == cards.words
            if is_heading and len(cards.words) <= len(CELLS):
                line, index = joined, index + 1
        yield line


def _is_gaps(line: Line) -> bool:
    return bool(line.words) and all(map(is_gap, line.words))


def json_as_lines(text: str) -> str | None:
    """Return *text* with its JSON object of words and lists as lines, or None if it has none.

    >>> print(json_as_lines('{"cells": ["", "KS"], "piles": [["QS", "JS"], []]}'))
    cells: - KS
    : QS JS
    :
    """

    def words(value: object) -> list[str]:
        items = value if isinstance(value, list) else [value]
        if any(isinstance(item, list | dict) for item in items):
            raise ValueError
        return [str(item or "-") for item in items]

    start, end = text.find("{"), text.rfind("}") + 1
    lines = [text[:start]]
    try:
        for key, value in json.loads(_NOT_JSON.sub("", text[start:end])).items():
            if value and isinstance(value, list) and all(isinstance(x, list) for x in value):
                colon = [":"] * bool(_COLUMNS_KEY.search(key))
                lines += [" ".join(colon + words(pile)) or "-" for pile in value]
            else:
                lines.append(" ".join([f"{key}:", *words(value)]))
    except (RecursionError, ValueError):
        return None
    return "\n".join([*lines, text[end:]]).strip("\n")

"""Deal numbers, and the title and format lines that stand above a record's moves."""

import re
from typing import NamedTuple

from freecell_qt.engine.deals import LAST_DEAL, is_deal
from freecell_qt.engine.position import CELLS
from freecell_qt.engine.rules import Rules
from freecell_qt.notation.errors import Problem, ReadError
from freecell_qt.notation.text_lines import DECORATION, Line

FORMAT_VERSION = 1

# A space groups digits only where nothing follows: "#617 100 moves" is deal 617.
_NUMBER = (
    r"(?P<number>-?(?:[0-9]{1,3}(?:[,.][0-9]{3}){1,3}|[0-9]{1,3}(?: [0-9]{3}){1,3}(?= *+$)"
    r"|[0-9]++))(?!\w|[-./:][0-9])"
)
_MARGIN = f"[{DECORATION}]*+"
_HASH_TITLE = re.compile(rf"{_MARGIN}#(?: (?=-?[0-9]++ *+$))?{_NUMBER}")
_BARE_NUMBER = re.compile(rf"{_MARGIN}{_NUMBER}{_MARGIN}$")
_MENTION = re.compile(
    r"(?:\b(?:deal|game|partie|donne|jeu)[\s:,;]{0,3}(?:(?:number|numéro|n[or°º]|№)\.? ?)?#?"
    rf"|(?:#|\bn[°º] ?|№ ?)){_NUMBER}",
    re.IGNORECASE,
)
_COUNT_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight")
_CELL_COUNT = re.compile(
    rf"NumFcs ?= ?([0-9]{{1,2}})|\b([0-9]{{1,2}}|{'|'.join(_COUNT_WORDS)})[\s,;-]"
    r"(?:free[ -]?)?(?:cells\b|cellules?\b|cell\b(?! \w))",
    re.IGNORECASE | re.ASCII,
)
_FORMAT = re.compile(r"\bformat\W{1,4}freecell-qt\W{1,4}([0-9]{1,9})", re.IGNORECASE)
_RULES = re.compile(
    r"limit\W{1,4}(linear|doubling)\W{1,4}cells\W{1,4}([0-4])\b", re.IGNORECASE | re.ASCII
)


class Title(NamedTuple):
    line: int
    text: str
    digits: str  # They are not checked yet, because above a board they need not be a deal.
    rest: str  # It is what follows the number.
    leads: bool  # The line starts by naming the deal.

    @property
    def deal(self) -> int:
        return deal_number(self.digits, self.line)

    @property
    def cell_count(self) -> int | None:
        found = _CELL_COUNT.search(self.rest)
        if not found:
            return None
        word = (found[1] or found[2]).lower()
        count = _COUNT_WORDS.index(word) if word in _COUNT_WORDS else int(word)
        if count > len(CELLS):
            raise ReadError.of(Problem.TOO_MANY_CELLS, self.line, cells=count)
        return count


def deal_number(digits: str, line: int | None = None) -> int:
    """Return the deal that *digits*, with an optional sign, stand for; or raise `ReadError`.

    >>> deal_number("-1"), deal_number("617")
    (-1, 617)
    """
    # Python refuses to convert thousands of digits, and a message should not quote them all.
    if len(digits) > 20:
        digits = digits[:20] + "…"
    elif is_deal(int(digits)):
        return int(digits)
    raise ReadError.of(Problem.NO_SUCH_DEAL, line, text=digits, last=LAST_DEAL)


def starts_a_record(line: Line) -> bool:
    """Return whether *line* starts with `#` and a number."""
    return _HASH_TITLE.match(line.whole) is not None


def is_bare_number(line: Line) -> bool:
    return _BARE_NUMBER.match(line.whole) is not None


def title_in(line: Line) -> Title | None:
    """Return *line* as a title, if it names a deal as in `#617`, `617` or "Game no. 617"."""
    whole = line.whole
    found = _HASH_TITLE.match(whole) or _BARE_NUMBER.match(whole) or _MENTION.search(whole)
    if not found:
        return None
    digits = re.sub("[,. ]", "", found["number"])
    leads = not any(map(str.isalnum, whole[: found.start()]))
    return Title(line.number, whole.strip()[:200], digits, whole[found.end() :], leads)


def write_format_line(rules: Rules) -> str:
    run_limit, cells = rules.written
    return f"Format: freecell-qt {FORMAT_VERSION}; run limit: {run_limit}; cells: {cells}"


def check_format(text: str) -> None:
    """Refuse a later release's record, before anything new in it is taken for a mistake."""
    for found in _FORMAT.finditer(text):
        if int(found[1]) > FORMAT_VERSION:
            line = text.count("\n", 0, found.start()) + 1
            raise ReadError.of(Problem.NEWER_FORMAT, line, version=int(found[1]))


def rules_in(line: Line) -> Rules | None:
    """Return the rules of an exported game, if *line* is its format line."""
    if not _FORMAT.search(line.whole):
        return None
    found = _RULES.search(line.whole)
    if not found:
        raise ReadError.of(Problem.RULES_MISSING, line.number)
    return Rules.read(found[1], int(found[2]))

"""Cut a text into lines and words, and tell cards and moves from prose."""

import re
import sys
from enum import Enum, auto
from typing import NamedTuple

from freecell_qt.engine.cards import DECK
from freecell_qt.notation.by_card import CARD_IN_WORDS, move_in_phrase
from freecell_qt.notation.spelling import SUITLESS_CARD, Spelling
from freecell_qt.notation.standard import is_move, move_in_sentence

DELIMITERS = "\t,;|"  # Two of these together hold an empty field.
# Quoting and tables add these characters. The string is made to stand inside a pattern's [...].
DECORATION = r"""\s>*"'`•“”‘’«»|,;"""

_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]*m|\[/?code\]|[\0\x1a\xad\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]", re.IGNORECASE
)
_LINE_END = re.compile(r"\r{0,2}\n|[\r\x85\u2028\u2029]")
_ODD_SPACE = re.compile(r"[^\S \t\n]")
_ODD_DASH = re.compile(r"[\u2010-\u2015\u2212]")

_COMMENT = re.compile(r"#.*|//.*|\((?!empty|vide|undo|redo|restart)(?=[^()]*[a-zA-Z]{3})[^()]*\)")
# A slash separates words, except between digits, where it may be part of a date.
_WORD = re.compile(rf"(?:[^{DECORATION}\[\]{{}}/\\]+|(?<=[0-9])/(?=[0-9]))+")
_GAP = re.compile(r"-{1,3}|_{1,3}|\.{1,3}|\(?(?:empty|none|vides?|aucune)\)?")
_CARD_IN_PROSE = re.compile(r"(?<!\w)(?:10|\w)[^\s\d](?!\w)|[♠-♧](?:10|\w)(?!\w)")
_GLUE = re.compile(r"[-./:_+·]?")
_ORDINAL = re.compile(r"[0-9]{1,3}[.)]")
_LIKE_A_MOVE = re.compile(r"[0-9][0-9a-z](?:v[0-9a-z]*)?|[a-z][0-9]")
_PLAIN_MOVE = re.compile(r"[1-8][a-dfh]|[a-d][1-8]|..v.")  # These are no number or word.
_FEW_WORDS = 3
_PLACE = (
    r"(?:\b(?:10|[1-9atjqk])(?:[cdhs]\b|[♣♦♥♠])|\b(?:column|cascade|stack|pile|(?:free ?)?cell"
    rf"|reserve|foundation|colonne|cellule|fondation)s?\b(?: ?\w\b)?|{CARD_IN_WORDS.pattern}"
    r"|\w+ de (?:trèfle|carreau|c(?:œ|oe)ur|pique))"
)
_MOVE_IN_PROSE = re.compile(
    rf"{_PLACE} ?(?:home\b|(?:[-=]>|→|(?:to|onto|into|sur|vers|dans) )"
    rf"(?: ?[a-z]+ ){{0,2}} ?(?:{_PLACE}|home\b))"
)
_MOVES_RUN_TOGETHER = re.compile(r"(?=.*[0-9]h)[0-9a-h]+")
# Freecell Solver prints the first above a solution, and the second between its positions.
SOLUTION_RULE, POSITION_RULE = "-=-=-", "=" * 20


class LineLabel(Enum):
    """What stands at the head of a line."""

    NONE = auto()
    COLON = auto()
    ITEM = auto()  # The line has a number or a letter, as in a list.
    COLUMN = auto()
    ROW = auto()
    FOUNDATIONS = auto()
    CELLS = auto()
    CELLS_AND_FOUNDATIONS = auto()  # Freecell Solver's top row is known by words such as `H-0`.
    BOARD = auto()
    MOVES = auto()
    OTHER = auto()


_HEADERS = (LineLabel.FOUNDATIONS, LineLabel.CELLS, LineLabel.CELLS_AND_FOUNDATIONS)
_LABELS = {
    LineLabel.COLON: ":",
    LineLabel.ITEM: r"(?:(?:move |step )?[0-9]{1,3}|[a-h])[.:)](?!\w)",
    LineLabel.COLUMN: r"(?:column|colonne|col\.?|cascade|stack|pile|c(?=.:))"
    r"(?: ?#?[0-9]\b ?[.:)=]?| ?:)",
    LineLabel.ROW: r"(?:row|rangée|ligne) ?[0-9]{1,2}\b ?[.:)=]?",
    LineLabel.FOUNDATIONS: r"(?:fo?u?ndations?|founds?|homes?)\b ?[:=]?",
    LineLabel.CELLS: r"(?:free[ -]?cells?|fc|cells|(?:cellules|cases)(?: libres)?)\b ?[:=]?",
    LineLabel.BOARD: r"(?:board|cards|cartes|cascades|colonnes|columns|deal|deck|rows|tableau) ?:",
    LineLabel.MOVES: r"(?:moves?|coups|solution) ?:",
    LineLabel.OTHER: r"(?!..:)[^\W\d][\w .'#°]{0,30}:",
}
_LABEL = re.compile(
    f"[{DECORATION}-]*+(?:"
    + "|".join(f"(?P<{label.name}>{pattern})" for label, pattern in _LABELS.items())
    + ")",
    re.IGNORECASE,
)
# Whatever follows one of these must be cards. After "FreeCell:" or "Home:" it may be prose.
_SURE_HEADER = re.compile(r"(?:fo?u?ndations|founds|free[ -]?cells|fc|cellules.*) ?:", re.I)


class Line(NamedTuple):
    """A line that is not blank."""

    number: int
    blanks_before: int
    whole: str
    label: LineLabel = LineLabel.NONE
    ordinal: int | None = None  # It is the number in the label.
    text: str = ""  # It follows the label, and has spaces in place of comments.
    words: tuple[str, ...] = ()  # They are those of *text*, in lower case.
    cards: int = 0  # It counts the words that are cards, but is 0 unless most of them are.
    moves: int = 0  # It counts the words that are moves, but is 0 unless most of them are.

    @property
    def is_header(self) -> bool:
        return self.label in _HEADERS

    @property
    def is_comment(self) -> bool:
        return self.whole.lstrip().startswith("#")

    @property
    def is_solver_rule(self) -> bool:
        return SOLUTION_RULE in self.whole or POSITION_RULE in self.whole

    def names_a_card(self, spelling: Spelling) -> bool:
        """Return whether a card is named outside comments.

        In lower case, "as" is only a word, and a single "5s" may be a time.
        """
        text = _COMMENT.sub("", self.whole)
        if CARD_IN_WORDS.search(text.lower()):
            return True
        written = _CARD_IN_PROSE.findall(text)
        cards = [word for word in written if word.lower() in spelling.cards]
        in_lower_case = [word for word in cards if word[1:].islower()]
        return len(in_lower_case) < len(cards) or sum(not w.isalpha() for w in in_lower_case) > 1

    def holds_a_move(self, spelling: Spelling) -> bool:
        """Return whether this line of prose has words that can hardly be anything but a move."""
        plain = [word for word in self.words if is_move(word) and _PLAIN_MOVE.fullmatch(word)]
        is_terse = len(self.words) <= _FEW_WORDS  # Then a small `4h` is hardly a card or a time.
        if any(w not in spelling.cards or (is_terse and w in self.text) for w in plain):
            return True
        return bool(_MOVE_IN_PROSE.search(_COMMENT.sub("", self.whole).lower()))

    def spans(self) -> list[tuple[int, int]]:
        """Return where each word starts and ends in the text."""
        lowered, spans, end = _lower(self.text), [], 0
        for word in self.words:
            start = lowered.find(word, end)
            end = start + len(word)
            spans.append((start, end))
        return spans

    def quote(self, word: str) -> str:
        """Return *word* as it was written, cut short for a message."""
        start, end = self.spans()[self.words.index(word)]
        return self.text[start:end] if end - start <= 20 else self.text[start : start + 20] + "…"


def tidy(text: str) -> str:
    """Return *text* with one kind of line end, space and dash, and nothing invisible."""
    text = _LINE_END.sub("\n", _INVISIBLE.sub("", text))
    return _ODD_DASH.sub("-", _ODD_SPACE.sub(" ", text))


def is_gap(word: str) -> bool:
    """Return whether *word* marks a place with no card."""
    return _GAP.fullmatch(word) is not None


def read_line(
    number: int, blanks_before: int, whole: str, spelling: Spelling, item: int = 0
) -> Line:
    """Return the line *whole*, with its label, its words and how many are cards or moves.

    If the line is known to be in a list, *item* is the length of its label.

    >>> from freecell_qt.notation.spelling import ENGLISH
    >>> line = read_line(1, 0, "Column 3: K♠, 10♦ (stuck here)", ENGLISH)
    >>> line.label.name, line.ordinal, line.words, line.cards
    ('COLUMN', 3, ('k♠', '10♦'), 2)
    """
    if move := move_in_sentence(whole):
        return Line(number, blanks_before, whole, text=move, words=(move,), moves=1)
    label, head, text = LineLabel.NONE, "", whole
    if item:
        label, head, text = LineLabel.ITEM, whole[:item], whole[item:]
    elif (found := _LABEL.match(whole)) and found.lastgroup:
        label, head, text = LineLabel[found.lastgroup], found[found.lastgroup], whole[found.end() :]
    line = _split(Line(number, blanks_before, whole, label), text, spelling)

    if label in (LineLabel.NONE, LineLabel.ITEM) and (move := move_in_phrase(line.words, spelling)):
        return Line(number, blanks_before, whole, text=move, words=(move,), moves=1)
    if line.is_header:
        entries = (is_gap(w) or w in spelling.cards or w in spelling.tops for w in line.words)
        if _SURE_HEADER.fullmatch(head) or (line.words and all(entries)):
            return line
        if head.endswith(":"):
            line = line._replace(label=LineLabel.OTHER)
        else:  # The word is not a label after all, as in our own `home +3h`.
            line = _split(line._replace(label=LineLabel.NONE), whole, spelling)
    filled = [word for word in line.words if not is_gap(word)]
    if line.label is LineLabel.NONE and sum(word in spelling.tops for word in filled) > 2:
        return line._replace(label=LineLabel.CELLS_AND_FOUNDATIONS)
    digits = "".join(filter(str.isdecimal, head))
    return line._replace(
        ordinal=int(digits) if digits else None,
        cards=_count_cards(line.label, filled, spelling),
        moves=_count_moves(line.label, filled, spelling),
    )


def _split(line: Line, text: str, spelling: Spelling) -> Line:
    text = _COMMENT.sub(lambda comment: " " * len(comment[0]), text).rstrip(" ").replace("[]", "--")
    if text.endswith(".") and text[-2:-1].strip(" .\t"):
        text = text[:-1]
    words: list[str] = []
    for word in _WORD.findall(_lower(text)):
        if not (line.label is LineLabel.ITEM and _ORDINAL.fullmatch(word)):
            words += _unglued(word, spelling) if len(word) > 3 else [word]
    return line._replace(text=text, words=tuple(map(sys.intern, words)))


def _lower(text: str) -> str:
    """Return *text* in lower case. A dotted capital I would become two characters."""
    return text.replace("İ", "I").lower()


def _unglued(word: str, spelling: Spelling) -> list[str]:
    """Split `4c-2c-9c`, `4♣2♣` or `3a-32-7h`, but not "asks" or a date."""
    moves = word.replace("/", "-").split("-")
    if all(map(is_move, moves)) and (len(moves) > 3 or any(map(_PLAIN_MOVE.fullmatch, moves))):
        return moves
    if not spelling.card_pattern.match(word) or (word.isalpha() and len(word) < 5):
        return [word]
    if all(map(_GLUE.fullmatch, spelling.card_pattern.split(word))):
        return spelling.card_pattern.findall(word)
    return [word]


def _count_cards(label: LineLabel, words: list[str], spelling: Spelling) -> int:
    cards = sum(word in spelling.cards or bool(SUITLESS_CARD.fullmatch(word)) for word in words)
    if label in (LineLabel.OTHER, LineLabel.MOVES) and cards < len(DECK) // 2:
        return 0  # "Stuck on: 7H 8S" is no part of a board.
    return cards if cards * 2 > len(words) else 0


def _count_moves(label: LineLabel, words: list[str], spelling: Spelling) -> int:
    if any(len(word) >= 12 and _MOVES_RUN_TOGETHER.fullmatch(word) for word in words):
        return len(words)  # They cannot be read, but must be refused and not skipped as prose.
    if len(words) > 2 and all(re.fullmatch("0[0-9]", word) for word in words):
        return 0  # "00 01 02 03" is a heading.
    moves = [
        word
        for word in words
        if is_move(word) or (word not in spelling.cards and _LIKE_A_MOVE.fullmatch(word))
    ]
    if len(moves) * 2 <= len(words):
        return 0
    plain = [word for word in moves if _PLAIN_MOVE.fullmatch(word)]
    if label is LineLabel.MOVES and len(moves) == 1 and not plain:
        return 0  # "Moves: 52" is a count.
    is_labelled = label in (LineLabel.OTHER, LineLabel.BOARD)
    if is_labelled and len(moves) < 4 and all(word in spelling.cards for word in plain):
        return 0  # "Date: 12 25 24" is a date, and "Stuck on: 7H" a card.
    return len(moves)

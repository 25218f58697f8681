"""What the readers have to say, as values that the window can word in its own language."""

from collections.abc import Callable, Mapping
from enum import Enum
from typing import NamedTuple

from freecell_qt.engine.cards import Card
from freecell_qt.engine.position import Move, Position
from freecell_qt.engine.rules import Reason, Rules
from freecell_qt.notation.names import english_refusal, the_card


def QT_TRANSLATE_NOOP(_context: str, template: str) -> str:
    """Mark *template* for Qt Linguist, which looks for this name, without importing Qt."""
    return template


class Problem(Enum):
    """Why a text is refused."""

    UNREADABLE = QT_TRANSLATE_NOOP("Reader", "cannot be read: {cause}")
    TOO_LARGE = QT_TRANSLATE_NOOP("Reader", "too large: the limit is {megabytes} MB")
    NOT_TEXT = QT_TRANSLATE_NOOP("Reader", "this is not a plain text file")
    NOTHING_FOUND = QT_TRANSLATE_NOOP("Reader", "no deal number, board or game record was found")
    NO_SUCH_DEAL = QT_TRANSLATE_NOOP(
        "Reader", "there is no deal {text}: the deals are 1 to {last}, -1 and -2"
    )
    NOT_A_CARD = QT_TRANSLATE_NOOP("Reader", "'{text}' is not a card")
    NOT_A_FOUNDATION = QT_TRANSLATE_NOOP(
        "Reader", "'{text}' is not a foundation: write its suit and top rank, as in H-4"
    )
    SUIT_TWICE = QT_TRANSLATE_NOOP("Reader", "'{text}' is a second foundation of the same suit")
    DOUBLED = QT_TRANSLATE_NOOP("Reader", "{card} is there twice")
    ALSO_HOME = QT_TRANSLATE_NOOP("Reader", "{card} is also on its foundation")
    MISSING = QT_TRANSLATE_NOOP("Reader", "{card} is missing")
    SEVERAL_MISSING = QT_TRANSLATE_NOOP("Reader", "these cards are missing: {cards}")
    MANY_MISSING = QT_TRANSLATE_NOOP("Reader", "many cards are missing, among them {cards}")
    TAKEN_FOR_PROSE = QT_TRANSLATE_NOOP(
        "Reader", "{card} is missing, as the other words on this line make it prose"
    )
    COLUMNS_OUT_OF_ORDER = QT_TRANSLATE_NOOP("Reader", "the columns are not numbered in order")
    FIFTH_CELL = QT_TRANSLATE_NOOP("Reader", "{card} would be in a fifth cell")
    TOO_FEW_CELLS = QT_TRANSLATE_NOOP(
        "Reader", "the cells hold more cards than the game has cells ({cells})"
    )
    NINTH_COLUMN = QT_TRANSLATE_NOOP("Reader", "this would be a ninth column")
    AMBIGUOUS = QT_TRANSLATE_NOOP(
        "Reader",
        "the lines could be columns or rows: start each of the eight columns with a colon, or "
        "write -- in each gap, up to eight places a row",
    )
    UNLABELLED_LINE = QT_TRANSLATE_NOOP(
        "Reader",
        "it is not clear which cards are in the cells or on the foundations: put them on lines "
        "that start with 'Freecells:' and 'Foundations:', even if there are none",
    )
    EMPTY_COLUMNS_UNCLEAR = QT_TRANSLATE_NOOP(
        "Reader",
        "it is not clear which columns are empty: start each of the eight columns with a colon",
    )
    ROWS_INDENTED = QT_TRANSLATE_NOOP(
        "Reader",
        "the margin of these rows could be indentation or empty columns: write -- in each gap, "
        "up to eight places a row",
    )
    NOT_ALIGNED = QT_TRANSLATE_NOOP(
        "Reader", "the rows from here on do not line up: write -- in each gap"
    )
    GAPS_CLOSED = QT_TRANSLATE_NOOP(
        "Reader",
        "the short rows do not show which columns their cards are in, as when a web page closes "
        "the gaps: write -- in each gap, up to eight places a row",
    )
    SUIT_FIRST = QT_TRANSLATE_NOOP(
        "Reader", "'{text}' has its suit first: write a card as its rank and suit, as in QC"
    )
    UNREAD_MOVE = QT_TRANSLATE_NOOP(
        "Reader",
        "this seems to hold a move that cannot be read: write it as 3a or 7S to 8D, or start a "
        "remark with #",
    )
    MAY_BE_VARIANT = QT_TRANSLATE_NOOP(
        "Reader", "this may be a variant such as Baker's Game, which KPat also saves as FreeCell"
    )
    UNDER_A_GAP = QT_TRANSLATE_NOOP("Reader", "read as rows, {card} lies below a gap")
    GROUPED_LINE = QT_TRANSLATE_NOOP(
        "Reader", "the cards of this line are in groups: give each column a line of its own"
    )
    NOT_A_MOVE = QT_TRANSLATE_NOOP("Reader", "'{text}' is not a move")
    TOO_MANY_MOVES = QT_TRANSLATE_NOOP("Reader", "this record has more than {most} moves")
    DOES_NOT_FOLLOW = QT_TRANSLATE_NOOP(
        "Reader", "this position does not follow from the one before it"
    )
    DAMAGED_KPAT = QT_TRANSLATE_NOOP("Reader", "this saved game is not as KPat writes it")
    NOT_FREECELL = QT_TRANSLATE_NOOP("Reader", "this game of KPat is not FreeCell")
    NO_START = QT_TRANSLATE_NOOP(
        "Reader", "these moves need a board above them, or a title such as #617"
    )
    TOO_MANY_CELLS = QT_TRANSLATE_NOOP(
        "Reader", "the title asks for more than four cells ({cells})"
    )
    NEWER_FORMAT = QT_TRANSLATE_NOOP(
        "Reader", "this record is in format {version}: it needs a newer FreeCell Qt"
    )
    RULES_MISSING = QT_TRANSLATE_NOOP(
        "Reader", "the format line does not give the run limit and the cells"
    )
    ILLEGAL_MOVE = QT_TRANSLATE_NOOP("Reader", "move {number} ({text}) is illegal: {refusal}")
    NOWHERE_TO_GO = QT_TRANSLATE_NOOP(
        "Reader", "move {number} ({text}) is illegal: that destination is not free"
    )
    NOTHING_TO_UNDO = QT_TRANSLATE_NOOP(
        "Reader", "move {number} is illegal: there is nothing to undo"
    )
    NOTHING_TO_REDO = QT_TRANSLATE_NOOP(
        "Reader", "move {number} is illegal: there is nothing to redo"
    )
    EMPTY_STEP = QT_TRANSLATE_NOOP(
        "Reader", "move {number} is illegal: 'home' needs moves after it, such as +3h"
    )


class Remark(Enum):
    """What a player should know about a text that was read."""

    RUNS_SPLIT = QT_TRANSLATE_NOOP(
        "Reader", "each run too long for the run limit was played as several shorter moves"
    )
    READ_AS_CATALOGUE = QT_TRANSLATE_NOOP(
        "Reader",
        "the moves are legal in both dialects, and were read as a catalogue's: cards go home by"
        " themselves, as in Windows",
    )
    READ_AS_SOLVER = QT_TRANSLATE_NOOP(
        "Reader", "the moves were read as Freecell Solver's: no card goes home by itself"
    )
    SPARE_MOVES = QT_TRANSLATE_NOOP(
        "Reader", "the moves after the win, from line {line} on, were ignored"
    )
    LINE_SKIPPED = QT_TRANSLATE_NOOP(
        "Reader", "line {line} may hold moves, but was skipped as prose"
    )
    CARDS_SKIPPED = QT_TRANSLATE_NOOP(
        "Reader", "line {line} names a card, but was skipped as prose"
    )
    UNDONE_LEFT_OUT = QT_TRANSLATE_NOOP("Reader", "the moves that were undone were left out")
    CELL_MOVES_LEFT_OUT = QT_TRANSLATE_NOOP(
        "Reader",
        "moves from one cell to another were left out, so the cells may be in another order",
    )
    NO_MOVES = QT_TRANSLATE_NOOP("Reader", "no board and no moves were found below the title")


_AT_LINE = QT_TRANSLATE_NOOP("Reader", "line {line}: {message}")
_AND_ALSO = QT_TRANSLATE_NOOP("Reader", "{first}; {second}")


class Refusal(NamedTuple):
    position: Position
    rules: Rules
    move: Move
    reason: Reason


Argument = int | str | OSError | Card | tuple[Card, ...] | Refusal


class Message(NamedTuple):
    kind: Problem | Remark
    arguments: Mapping[str, Argument]

    @classmethod
    def of(cls, kind: Problem | Remark, **arguments: Argument) -> "Message":
        return cls(kind, arguments)


class ReadError(Exception):
    """A text that cannot be read. *line* counts from 1."""

    def __init__(self, line: int | None, *messages: Message) -> None:
        super().__init__(line, *messages)
        self.line = line
        self.messages = messages

    @classmethod
    def of(cls, problem: Problem, line: int | None = None, **arguments: Argument) -> "ReadError":
        return cls(line, Message(problem, arguments))

    def __str__(self) -> str:
        return word(self)


def word(
    subject: ReadError | Message,
    translate: Callable[[str], str] = str,
    name_card: Callable[[Card], str] = the_card,
    word_refusal: Callable[[Position, Rules, Move, Reason], str] = english_refusal,
    word_cause: Callable[[OSError], str] = lambda error: error.strerror or str(error),
) -> str:
    """Word an error or a note, with no capital and no full stop.

    *translate* gets templates of the context "Reader". *name_card* includes the article.

    >>> from freecell_qt.engine.cards import Suit
    >>> word(ReadError.of(Problem.MISSING, 8, card=Card(13, Suit.SPADES)))
    'line 8: the king of spades is missing'
    """

    def spell(argument: Argument) -> str:
        if isinstance(argument, int | str):
            return str(argument)
        if isinstance(argument, OSError):
            return word_cause(argument)
        if isinstance(argument, Refusal):
            return word_refusal(*argument)
        if isinstance(argument, Card):
            return name_card(argument)
        return ", ".join(map(name_card, argument))

    def fill(message: Message) -> str:
        spelled = {name: spell(argument) for name, argument in message.arguments.items()}
        return translate(message.kind.value).format_map(spelled)

    if isinstance(subject, Message):
        return fill(subject)
    text, *others = map(fill, subject.messages)
    for other in others:
        text = translate(_AND_ALSO).format(first=text, second=other)
    if subject.line is None:
        return text
    return translate(_AT_LINE).format(line=subject.line, message=text)

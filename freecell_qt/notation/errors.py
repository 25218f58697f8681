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
    NOTHING_FOUND = QT_TRANSLATE_NOOP("Reader", "no deal number, board or game record was found")
    NO_SUCH_DEAL = QT_TRANSLATE_NOOP(
        "Reader", "there is no deal {text}: the deals are 1 to {last}, -1 and -2"
    )
    AMBIGUOUS = QT_TRANSLATE_NOOP(
        "Reader",
        "the lines could be columns or rows: start each of the eight columns with a colon,"
        " or write a line that says Rows: above the rows",
    )
    TOO_FEW_CELLS = QT_TRANSLATE_NOOP(
        "Reader", "the cells hold more cards than the game has cells ({cells})"
    )


class Remark(Enum):
    """What a player should know about a record that was read."""

    RUNS_SPLIT = QT_TRANSLATE_NOOP(
        "Reader", "each run too long for the run limit was played as several shorter moves"
    )


_AT_LINE = QT_TRANSLATE_NOOP("Reader", "line {line}: {message}")
_AND_ALSO = QT_TRANSLATE_NOOP("Reader", "{first}; {second}")


class Refusal(NamedTuple):
    position: Position
    rules: Rules
    move: Move
    reason: Reason


Argument = int | str | Card | tuple[Card, ...] | Refusal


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
) -> str:
    """Word an error or a note, with no capital and no full stop.

    *translate* gets templates of the context "Reader". *name_card* includes the article.
    """

    def spell(argument: Argument) -> str:
        if isinstance(argument, int | str):
            return str(argument)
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

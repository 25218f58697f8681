"""What the study's panel is given to show."""

from collections.abc import Callable
from typing import NamedTuple

from freecell_qt.engine.position import Cards, Move
from freecell_qt.engine.tree import Node
from freecell_qt.widgets.labels import Tone


class Header(NamedTuple):
    game: str
    result: str
    summary: str = ""
    progress: float | None = None  # From 0 to 1, while the figures are being worked out.


class Button(NamedTuple):
    text: str
    action: Callable[[], object]
    is_primary: bool = False


class Marks(NamedTuple):
    """What the words point at on the table."""

    good: Move | None = None
    bad: Move | None = None
    ringed: Cards = ()


class Caption(NamedTuple):
    """The words on the position on show."""

    heading: str
    text: str = ""
    advice: str = ""
    buttons: tuple[Button, ...] = ()
    marks: Marks = Marks()
    is_waiting: bool = False  # It only says that a figure is on its way.


class TileWords(NamedTuple):
    """One thing to learn from the game, as it shows while it is closed."""

    name: str
    place: str
    badge: str
    tone: Tone


class WayList(NamedTuple):
    """The moves of one way, each with the tone that marks it."""

    heading: str
    tone: Tone
    lines: tuple[tuple[str, Tone], ...]


class OpenTile(NamedTuple):
    ways: tuple[WayList, ...]
    why: str
    note: str = ""  # What a way that has been watched came to.
    buttons: tuple[Button, ...] = ()
    has_lesson: bool = False


class Account(NamedTuple):
    """Where the moves over par went."""

    heading: str = ""
    lines: tuple[tuple[str, int], ...] = ()
    note: str = ""


class Row(NamedTuple):
    """A line of the list of moves."""

    target: Node  # What the table shows when the row is chosen.
    played: Node | None  # The node that the row's step leads to. None for the game's end.
    is_variation: bool = False
    steps: int = 1  # More for a row of steps that only send cards home.


class RowWords(NamedTuple):
    number: str
    text: str
    spoken: str
    badge: str = ""
    tone: Tone = "quiet"  # A quiet badge is plain text.
    is_proven: bool = True


class ChartPoint(NamedTuple):
    """One position of the kept line, on the chart."""

    depth: int
    total: int | None = None  # The moves counted so far, and those still needed.
    is_proven: bool = False
    is_lost: bool = False
    fault: Tone = ""  # That of the badge of the step played from here, if it is a stop.

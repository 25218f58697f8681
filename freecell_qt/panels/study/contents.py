"""What the study's panel is given to show."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QColor

from freecell_qt.engine.position import Cards, Move
from freecell_qt.engine.tree import Node

COSTLY = QColor("#F2A65A")


class Share(NamedTuple):
    """One part of the bar under the title, such as the moves wasted in one way."""

    name: str
    size: int
    colour: QColor


class Header(NamedTuple):
    title: str
    summary: str = ""
    shares: tuple[Share, ...] = ()
    lesson: str = ""  # It says in words what the shares show, so a small panel leaves it out.
    progress: float | None = None  # From 0 to 1, while the figures are being worked out.


class Offer(NamedTuple):
    """A button under the caption."""

    text: str
    action: Callable[[], object]
    is_primary: bool = False


class Caption(NamedTuple):
    """The words on the position on show, and what they point at on the table."""

    heading: str
    text: str = ""
    advice: str = ""
    offers: tuple[Offer, ...] = ()
    good: Move | None = None
    bad: Move | None = None
    ringed: Cards = ()
    is_waiting: bool = False  # It only says that a figure is on its way.


class Row(NamedTuple):
    """A line of the list of moves."""

    target: Node  # What the table shows when the row is chosen.
    played: Node | None  # The node that the row's step leads to. None for the game's end.
    is_variation: bool = False


class RowWords(NamedTuple):
    number: str
    text: str
    spoken: str
    badge: str = ""
    colour: QColor | None = None  # Of a badge that marks a fault.
    is_proven: bool = True


class Point(NamedTuple):
    """One position of the kept line, on the chart."""

    depth: int
    total: int | None = None  # The moves counted so far, and those still needed.
    is_proven: bool = False
    is_lost: bool = False
    fault: QColor | None = None  # The colour of a costly or losing step played from here.

"""What the pages of *Choose a game* are given, and what they can ask for."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from freecell_qt.coach.difficulty import Difficulty
from freecell_qt.storage.deals import Wins
from freecell_qt.storage.summaries import Summary
from freecell_qt.table.decks import Deck
from freecell_qt.widgets.parts import Choice

if TYPE_CHECKING:
    from freecell_qt.statistics.overview import Overview


class CourseOffer(NamedTuple):
    """A tile that leads to the lessons or to practice."""

    name: str
    progress: str
    start: Choice


class ChooseContents(NamedTuple):
    """All that is quick to read. The figures follow as an `Overview`."""

    under_way: Sequence[Summary]
    is_over_game: bool  # False over a study, practice or a lesson.
    level: Difficulty
    deck: Deck
    courses: Sequence[CourseOffer]
    wins_on: Callable[[int], Wins]
    games_of_deals: Callable[[int, int], list[Summary]]


class Requests(QObject):
    level = Signal(object)
    deal = Signal(object)  # With its number, which may not fit a C++ int.
    day = Signal(object)  # With the date of a daily deal.
    game = Signal(str)  # With the uid of one that is under way.
    page = Signal(object)  # With the class of the page to turn to.
    leave = Signal()


class Page(QWidget):
    """Its focus proxy gets the keys when it is turned to."""

    def __init__(self, parent: QWidget, contents: ChooseContents, requests: Requests) -> None:
        super().__init__(parent)
        self.contents = contents
        self.requests = requests
        self.build()

    def build(self) -> None:
        """Lay out the page, and set its accessible name, which is its title."""
        raise NotImplementedError

    def show_overview(self, overview: "Overview") -> None:
        """Show the figures, which come later than the page, and again when the day changes."""

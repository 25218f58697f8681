"""The page that the screen opens on: every way to start a game, side by side."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtWidgets import QBoxLayout, QWidget

from freecell_qt.coach.difficulty import LEVELS, Difficulty
from freecell_qt.panels.choose.daily_box import DailyBox
from freecell_qt.panels.choose.number_box import NumberBox
from freecell_qt.panels.choose.page import CourseOffer, Page
from freecell_qt.panels.choose.under_way import under_way_box
from freecell_qt.widgets.boxes import Box, BoxButton
from freecell_qt.widgets.fan import CardFan
from freecell_qt.widgets.labels import heading, quiet_label
from freecell_qt.widgets.look import em
from freecell_qt.widgets.parts import button, column, fill, row, scrolled
from freecell_qt.wording.games import level_name

if TYPE_CHECKING:
    from freecell_qt.statistics.overview import Overview

_PICTURES = {
    Difficulty.EASY: "AH",
    Difficulty.MEDIUM: "7C 7D",
    Difficulty.HARD: "JS JH JC",
    Difficulty.EXPERT: "KD KC KH KS",
    Difficulty.ANY: "2S QH 9C",
}
_LEAST_PICTURE = 56  # In pixels.
_TWO_ABREAST = 46  # The least width for two boxes in a row, in units of the text's size.


class LevelTile(BoxButton):
    def __init__(self, level: Difficulty) -> None:
        fan, name, wins = CardFan(_PICTURES[level]), heading(level_name(level)), quiet_label()
        super().__init__(name.text(), fan, name, wins, None)
        self.fan, self._wins = fan, wins
        fan.setFixedHeight(_LEAST_PICTURE)
        self.body.setSpacing(1)
        self.body.setContentsMargins(4, 8, 4, 8)
        for words in (name, wins):
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setCheckable(True)

    def say(self, words: str) -> None:
        self._wins.setText(words)
        self.setAccessibleDescription(words)


class FrontPage(Page):
    def build(self) -> None:
        contents, requests = self.contents, self.requests
        self.setAccessibleName(self.tr("Choose a game"))
        # The frame is made first, because each new parent makes Qt style all its children again.
        self._boxes = column()
        self.area = scrolled(self._boxes)
        self.setLayout(column(self.area))
        self.levels = {level: LevelTile(level) for level in Difficulty}
        for level, tile in self.levels.items():
            tile.setChecked(level is contents.level)
            tile.clicked.connect(lambda _checked=False, level=level: requests.level.emit(level))
        self.levels[Difficulty.ANY].say(self.tr("Whatever comes"))
        self.setFocusProxy(self.levels[contents.level])
        self.daily, self.by_number = DailyBox(contents, requests), NumberBox(contents, requests)

        self._pairs = [
            _side_by_side((self.daily, 6), (self.by_number, 5)),
            _side_by_side(*((self._course_box(course), 1) for course in contents.courses)),
        ]
        self._rows = [_side_by_side(*((tile, 1) for tile in self.levels.values())), *self._pairs]
        waiting = [under_way_box(contents, requests)] if contents.under_way else []
        fill(self._boxes, *waiting, *self._rows)

        # All the pictures at once would take longer than a frame.
        self._undrawn = list(self.levels.values())
        self._drawing = QTimer(self, interval=1)
        self._drawing.timeout.connect(self._draw_next)
        self._drawing.start()

    def show_overview(self, overview: "Overview") -> None:
        wins = overview.all_rules.totals.wins
        # Very old games are not rated, and may hold a win at any level.
        none = "" if wins[None] else self.tr("None yet")
        for level in LEVELS:
            self.levels[level].say(self.tr("%n won", "", wins[level]) if wins[level] else none)
        self.daily.show_dailies(overview.dailies)
        self.by_number.show_first_not_won(overview.first_not_won)

    def fit(self, room: QSize, is_roomy: bool) -> int:
        """Arrange the boxes in *room*, and return the height that they need."""
        width, ways = room.width(), QBoxLayout.Direction
        for pair in self._pairs:
            pair.setDirection(ways.LeftToRight if width >= em(_TWO_ABREAST) else ways.TopToBottom)
        for layout in (self._boxes, *self._rows):
            layout.setSpacing(em(0.8) if is_roomy else 6)
        # The pictures get the height that the words leave.
        fan = self.levels[Difficulty.ANY].fan
        words = self._boxes.totalHeightForWidth(width) - fan.minimumHeight()
        pictures = max(_LEAST_PICTURE, min(room.height() - words, fan.sizeHint().height()))
        for tile in self.levels.values():
            tile.fan.setFixedHeight(pictures)
            tile.updateGeometry()  # Or the next call would get the old height of the boxes.
        return words + pictures

    def _course_box(self, course: CourseOffer) -> Box:
        start = button(course.start[0], partial(self._leave_for, course))
        start.setAccessibleName(f"{course.name}, {start.text()}")
        start.setAccessibleDescription(course.progress)
        words = column(heading(course.name), quiet_label(course.progress), None)
        words.setSpacing(1)
        line = row(words, start)
        line.setStretch(0, 1)
        return Box(line)

    def _leave_for(self, course: CourseOffer) -> None:
        self.requests.leave.emit()
        course.start[1]()

    def _draw_next(self) -> None:
        self._undrawn.pop(0).fan.show_deck(self.contents.deck)
        if not self._undrawn:
            self._drawing.stop()


def _side_by_side(*parts: tuple[QWidget, int]) -> QBoxLayout:
    """Return a row in which each widget has the given share."""
    layout = row()
    for widget, share in parts:
        layout.addWidget(widget, share)
    return layout

"""The open tile: two ways side by side, and why one is better."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from freecell_qt.panels.study.contents import OpenTile, TileWords, WayList
from freecell_qt.widgets.boxes import Box
from freecell_qt.widgets.labels import Label, label, pill
from freecell_qt.widgets.parts import column, link, row

_LONG_WAY = 8  # With more lines than this, the reason and the buttons come before the ways.


class TileHead(QHBoxLayout):
    """A tile's name, the steps that it is about, and its badge."""

    def __init__(self) -> None:
        super().__init__()
        self.name, self.place, self.badge = label(kind="strong"), label(tone="quiet"), pill()
        self.words = column(self.name, self.place)
        self.words.setSpacing(0)
        self.addLayout(self.words, 1)
        self.addWidget(self.badge)

    def show_tile(self, tile: TileWords) -> None:
        self.name.setText(tile.name)
        self.place.setText(tile.place)
        self.badge.setText(tile.badge)
        self.badge.set_tone(tile.tone)


class _WayColumn(QVBoxLayout):
    def __init__(self) -> None:
        super().__init__()
        self.heading = label(kind="strong")
        self.lines: list[Label] = []
        self.setSpacing(3)
        self.addWidget(self.heading)
        self.addStretch()

    def show_way(self, way: WayList | None, *, is_inline: bool) -> None:
        """An inline way is one sentence, which suits a wide and low strip."""
        lines = way.lines if way else ()
        if way and is_inline:
            lines = ((", ".join(text for text, _ in lines), ""),)
        self.heading.setVisible(way is not None)
        if way:
            self.heading.setText(way.heading)
            self.heading.set_tone(way.tone)
        while len(self.lines) < len(lines):
            self.lines.append(label())
            self.insertWidget(len(self.lines), self.lines[-1])
        for line, (text, tone) in zip(self.lines, lines, strict=False):
            line.set_tone(tone)
            line.setText(text)
        for index, line in enumerate(self.lines):
            line.setVisible(index < len(lines))


class TileCard(Box):
    lesson_asked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.head, self.why, self.note = TileHead(), label(), label(tone="accent")
        self.lesson = link(self.tr("Learn this idea"), self.lesson_asked.emit)
        self._columns = _WayColumn(), _WayColumn()
        self._ways, self._both = QWidget(), row(*self._columns)
        self._both.setContentsMargins(0, 0, 0, 0)
        self._ways.setLayout(self._both)
        self.actions_at = column()  # The page puts the buttons here, where there is room.
        self.body.addLayout(self.head)
        for part in (self._ways, self.why, self.note):
            self.body.addWidget(part)
        self.body.addLayout(self.actions_at)
        self.body.addWidget(self.lesson)

    @property
    def text(self) -> str:
        head = self.head.name, self.head.place, self.head.badge
        ways = (line for way in self._columns for line in (way.heading, *way.lines))
        lines = (*head, *ways, self.why, self.note)
        return "\n".join(line.text() for line in lines if line.text() and not line.isHidden())

    def show_tile(self, tile: TileWords, inside: OpenTile, *, is_beside: bool) -> None:
        self.head.show_tile(tile)
        self._ways.hide()  # Or Qt would lay the whole panel out again for each line that appears.
        for way, shown in zip(self._columns, (*inside.ways, None, None), strict=False):
            way.show_way(shown, is_inline=not is_beside)
            # In a strip each way is one sentence, so the longer one needs more of the width.
            self._both.setStretchFactor(way, len(shown.lines) if shown and not is_beside else 1)
        self._ways.setVisible(bool(inside.ways))
        self.why.setText(inside.why)
        self.note.setText(inside.note)
        self.note.setVisible(bool(inside.note))
        self.why.setVisible(is_beside or not inside.note)  # A strip has room for only one.
        self.lesson.setVisible(inside.has_lesson)
        is_long = any(len(way.lines) > _LONG_WAY for way in inside.ways)
        place = 1 if is_beside and not is_long else self.body.count() - 2
        if self.body.indexOf(self._ways) != place:
            self.body.removeWidget(self._ways)
            self.body.insertWidget(place, self._ways)

    def arrange(self, *, is_beside: bool) -> None:
        self.set_chosen(is_beside)
        self.body.setContentsMargins(*((12, 10, 12, 10) if is_beside else (8, 2, 6, 3)))
        self.body.setSpacing(8 if is_beside else 1)
        directions, words = self.body.Direction, self.head.words
        words.setDirection(directions.TopToBottom if is_beside else directions.LeftToRight)
        words.setSpacing(0 if is_beside else 10)
        words.setStretch(1, not is_beside)
        self.head.name.setWordWrap(is_beside)

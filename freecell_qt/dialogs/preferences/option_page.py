"""A page of the preferences: named rows of controls, each tied to its options."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QCheckBox, QLabel, QLayout, QLayoutItem, QWidget

from freecell_qt.preferences.options import Preferences
from freecell_qt.preferences.settings import Settings
from freecell_qt.support.guard import guarded
from freecell_qt.widgets.labels import label, quiet_label
from freecell_qt.widgets.look import em
from freecell_qt.widgets.parts import column, row, scrolled, with_properties
from freecell_qt.widgets.segments import Segments

# These are in units of the text's size.
_NAME_WIDTH = 9.5
_LEAST_WIDTH_FOR_BESIDE = 44  # In a narrower page, the name of a row stands above it.
_CHECK_INDENT = 1.9

Entry = tuple[str, Mapping[str, Any]]  # The text of a segment, and the options that it sets.


def _first_height(item: QLayoutItem | None) -> int:
    while item and (layout := item.layout()):
        item = layout.itemAt(0)
    return item.sizeHint().height() if item else 0


class OptionPage(QWidget):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self._options: set[str] = set()
        self._followers: list[Callable[[Preferences], object]] = []
        self._named_rows: list[tuple[QLabel, QBoxLayout]] = []
        self._indented: list[QLabel] = []
        self._rows = column()
        self._rows.addStretch(1)
        self.scroller = scrolled(self._rows)
        self.setLayout(column(self.scroller))
        settings.changed.connect(self._follow)

    def restore(self) -> None:
        """Put the options of this page back to their defaults."""
        self.settings.update(**{name: getattr(Preferences(), name) for name in self._options})

    def add(self, title: str, *parts: QWidget | QLayout) -> None:
        """Add a row, with *parts* under one another beside its *title*."""
        name, controls = label(title, "strong"), column(*parts, None)
        name.setAlignment(Qt.AlignmentFlag.AlignTop)
        controls.setSpacing(2)
        line = QBoxLayout(QBoxLayout.Direction.LeftToRight)
        line.addWidget(name)
        line.addLayout(controls, 1)
        self._named_rows.append((name, line))
        self._rows.insertLayout(self._rows.count() - 1, line)

    def follow(self, show: Callable[[Preferences], object], *options: str) -> None:
        """Call *show* now and after every change. The *options* count as this page's."""
        self._options.update(options)
        self._followers.append(show)
        show(self.settings.preferences)

    def check(self, option: str, title: str) -> QCheckBox:
        box = with_properties(QCheckBox(title), objectName=option)
        box.toggled.connect(lambda checked: self.settings.update(**{option: checked}))
        self.follow(lambda preferences: box.setChecked(getattr(preferences, option)), option)
        return box

    def explained(self, box: QCheckBox, explanation: str) -> QLayout:
        box.setAccessibleDescription(explanation)
        self._indented.append(quiet_label(explanation))
        layout = column(box, self._indented[-1])
        layout.setSpacing(0)
        return layout

    def add_choice(
        self, option: str, title: str, names: Mapping[Any, str], explanation: str = ""
    ) -> Segments:
        entries = [(name, {option: value}) for value, name in names.items()]
        return self.add_compound_choice(option, title, entries, explanation)

    def add_compound_choice(
        self, name: str, title: str, entries: Sequence[Entry], explanation: str
    ) -> Segments:
        """Add a choice in which an entry can set several options. One of them must always hold."""
        segments = with_properties(
            Segments([text for text, _ in entries]),
            objectName=name,
            accessibleName=title,
            accessibleDescription=explanation,
        )
        segments.chosen.connect(lambda index: self.settings.update(**entries[index][1]))

        def show(preferences: Preferences) -> None:
            holds = [replace(preferences, **options) == preferences for _, options in entries]
            segments.choose(holds.index(True))

        self.follow(show, *(option for _, options in entries for option in options))
        self.add(title, row(segments, None), *([quiet_label(explanation)] if explanation else []))
        return segments

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    @guarded
    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.FontChange:
            self._arrange()

    def _arrange(self) -> None:
        is_beside, directions = self.width() >= em(_LEAST_WIDTH_FOR_BESIDE), QBoxLayout.Direction
        self._rows.setContentsMargins(0, em(1), em(0.3), 0)
        self._rows.setSpacing(em(1))
        names = [name for name, _ in self._named_rows]
        words = (name.fontMetrics().size(0, name.text().replace(" ", "\n")) for name in names)
        name_width = max(em(_NAME_WIDTH), *(longest.width() + 1 for longest in words))
        for name, line in self._named_rows:
            line.setDirection(directions.LeftToRight if is_beside else directions.TopToBottom)
            line.setSpacing(em(0.8 if is_beside else 0.2))
            # The name stands level with the middle of its first control.
            spare = min(_first_height(line.itemAt(1)), em(3.5)) - name.fontMetrics().height()
            name.setContentsMargins(0, max(0, spare // 2) if is_beside else 0, 0, 0)
            name.setMinimumWidth(name_width)
            name.setMaximumWidth(name_width if is_beside else self.maximumWidth())
        for explanation in self._indented:
            explanation.setIndent(em(_CHECK_INDENT))

    def _follow(self, preferences: Preferences) -> None:
        for follower in self._followers:
            follower(preferences)

"""A page of the preferences: controls tied to options, with a line of explanation where needed."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFrame,
    QLabel,
    QLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from freecell_qt.preferences.options import Preferences
from freecell_qt.preferences.settings import Settings
from freecell_qt.widgets.parts import fill, is_cramped, label, quiet_label, row, with_properties

_CHECK_INDENT = 21
_CONTROL_WIDTH = 230

_Entry = tuple[str, Mapping[str, Any]]  # Its text, and the options that it sets.


class OptionPage(QScrollArea):
    def __init__(self, settings: Settings) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.settings = settings
        self._followers: list[Callable[[Preferences], object]] = []
        content = QWidget()
        self.setWidget(content)
        content.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)
        self._rows = QVBoxLayout(content)
        gap = 8 if is_cramped(self) else 14
        self._rows.setContentsMargins(4, gap, 4, 0)
        self._rows.setSpacing(gap)
        self._rows.addStretch()
        settings.changed.connect(self._follow)

    def add(self, part: QWidget | QLayout, explanation: str = "", indent: int = 0) -> QLabel:
        """Add a row, and return the label that explains it."""
        entry, line = QVBoxLayout(), quiet_label(explanation)
        entry.setSpacing(2)
        line.setIndent(indent)
        fill(entry, part, line)
        self._rows.insertLayout(self._rows.count() - 1, entry)
        line.setVisible(bool(explanation))
        return line

    def add_named(self, title: str, control: QWidget, explanation: str = "") -> None:
        name = label(title, wrap=False)
        name.setBuddy(control)
        control.setAccessibleName(title)
        control.setAccessibleDescription(explanation)
        control.setMinimumWidth(_CONTROL_WIDTH)
        self.add(row(name, None, control), explanation)

    def follow(self, show: Callable[[Preferences], object], control: QWidget) -> None:
        """Call *show* now and after every change, with the signals of *control* blocked."""

        def quietly(preferences: Preferences) -> None:
            with QSignalBlocker(control):
                show(preferences)

        self._followers.append(quietly)
        quietly(self.settings.preferences)

    def check(self, option: str, title: str, explanation: str = "") -> QCheckBox:
        box = with_properties(
            QCheckBox(title), objectName=option, accessibleDescription=explanation
        )
        box.toggled.connect(lambda checked: self.settings.update(**{option: checked}))
        self.follow(lambda preferences: box.setChecked(getattr(preferences, option)), box)
        self.add(box, explanation, _CHECK_INDENT)
        return box

    def choice(
        self, option: str, title: str, names: Mapping[Any, str], explanation: str = ""
    ) -> None:
        self.compound_choice(
            option, title, [(name, {option: value}) for value, name in names.items()], explanation
        )

    def compound_choice(
        self, name: str, title: str, entries: Sequence[_Entry], explanation: str
    ) -> None:
        """Add a list in which an entry can set several options. One of them must always hold."""
        box = with_properties(QComboBox(), objectName=name)
        box.addItems([text for text, _ in entries])
        box.currentIndexChanged.connect(lambda index: self.settings.update(**entries[index][1]))

        def show(preferences: Preferences) -> None:
            holds = [replace(preferences, **options) == preferences for _, options in entries]
            box.setCurrentIndex(holds.index(True))

        self.follow(show, box)
        self.add_named(title, box, explanation)

    def _follow(self, preferences: Preferences) -> None:
        for follower in self._followers:
            follower(preferences)

"""The preferences in force, and the INI file that keeps them."""

import re
import shutil
from dataclasses import asdict, replace
from enum import Enum
from pathlib import Path
from typing import Any

from PySide6.QtCore import QByteArray, QObject, Signal

from freecell_qt.preferences import ini
from freecell_qt.preferences.options import PATTERNS, Preferences
from freecell_qt.storage.paths import unused_name
from freecell_qt.support.trouble import Trouble

VERSION = 1
_GEOMETRY = "window/geometry"
_WELCOMED = "window/welcomed"
_REVIEWS_WANTED = "window/reviews_wanted"
_RANDOM_DEAL = "window/random_deal"
_TOLD = "told/"
_DEFAULTS = asdict(Preferences())


def _parse(name: str, raw: object) -> object:
    """Return the value of the option *name* that the text *raw* stands for, or raise."""
    kind = type(_DEFAULTS[name])
    if not isinstance(raw, str) or not re.fullmatch(PATTERNS.get(name, "(?s:.*)"), raw):
        raise ValueError(raw)
    if issubclass(kind, bool | Enum):
        raw = raw.lower()
    return bool(("false", "true").index(raw)) if kind is bool else kind(raw)


def _count(raw: object) -> int:
    return int(raw) if isinstance(raw, str) and re.fullmatch("[0-9]{1,9}", raw) else 0


def _spell(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


class Settings(QObject):
    changed = Signal(Preferences)
    troubled = Signal(Trouble, str)

    def __init__(self, path: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._path = path
        self._may_write = True
        self.trouble_at_start: tuple[Trouble, str] | None = None

        try:
            stored, is_damaged = ini.read(path)
        except OSError:  # Mostly there is no file yet. Other trouble shows when one is written.
            stored, is_damaged = {}, False
        values: dict[str, Any] = {}
        for name in _DEFAULTS.keys() & stored.keys():
            try:
                values[name] = _parse(name, stored[name])
            except ValueError:
                is_damaged = True
        self.preferences = Preferences(**values)
        geometry = stored.get(_GEOMETRY)
        self.geometry = QByteArray(geometry if isinstance(geometry, bytes) else b"")
        self.welcomed = _WELCOMED in stored
        self.reviews_wanted = _REVIEWS_WANTED in stored
        # The last deal that was drawn at random. It is saved with the next change, or on closing.
        self.random_deal = _count(stored.get(_RANDOM_DEAL))
        self.times_told = {
            key.removeprefix(_TOLD): _count(times)
            for key, times in stored.items()
            if key.startswith(_TOLD)
        }
        # A later release may have added keys, and they are written back as they were.
        self._stored = {key: value for key, value in stored.items() if key != _RANDOM_DEAL}

        version = str(stored.get("version", VERSION))
        if re.fullmatch("[0-9]{1,9}", version) and int(version) > VERSION:
            self._may_write = False
            self.trouble_at_start = Trouble.SETTINGS_NEWER, str(path)
        elif is_damaged or version != str(VERSION) or (stored and not values and not self.geometry):
            self._replace_damaged_file()

    def update(self, **changes: Any) -> None:
        preferences = replace(self.preferences, **changes)
        if preferences != self.preferences:
            self.preferences = preferences
            self._write()
            self.changed.emit(preferences)

    def remember_geometry(self, geometry: QByteArray) -> None:
        self.geometry = geometry
        self._write(quietly=True)

    def remember_welcome(self, **first_choices: Any) -> None:
        """Note the first start, with the preferences that it has chosen, in one write."""
        self.preferences = replace(self.preferences, **first_choices)
        self.welcomed = True
        self._write(quietly=True)

    def remember_reviews_wanted(self) -> None:
        if not self.reviews_wanted:
            self.reviews_wanted = True
            self._write(quietly=True)

    def remember_told(self, tip: str, times: int) -> None:
        self.times_told[tip] = times
        self._write(quietly=True)

    def _replace_damaged_file(self) -> None:
        """Writing drops what could not be read, so nothing is written until there is a copy."""
        kept, self._stored = unused_name(self._path, "damaged"), {}
        try:
            shutil.copyfile(self._path, kept)
            self._path.unlink()
        except OSError:
            self._may_write, kept = False, self._path
        self._write(quietly=True)
        self.trouble_at_start = Trouble.SETTINGS_DAMAGED, str(kept)

    def _write(self, *, quietly: bool = False) -> None:
        if not self._may_write:
            return
        values: dict[str, ini.Value] = {"version": str(VERSION)}
        values |= {name: _spell(value) for name, value in asdict(self.preferences).items()}
        if self.geometry:
            values[_GEOMETRY] = bytes(self.geometry.data())
        if self.welcomed:
            values[_WELCOMED] = "true"
        if self.reviews_wanted:
            values[_REVIEWS_WANTED] = "true"
        if self.random_deal:
            values[_RANDOM_DEAL] = str(self.random_deal)
        values |= {_TOLD + tip: str(times) for tip, times in self.times_told.items()}
        try:
            ini.write(self._path, self._stored | values)
        except OSError:
            if not quietly:
                self.troubled.emit(Trouble.SETTINGS_UNSAVED, str(self._path))

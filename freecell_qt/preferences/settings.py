"""The preferences in force, and the INI file that keeps them."""

import re
import shutil
from contextlib import suppress
from dataclasses import asdict, replace
from enum import Enum
from pathlib import Path
from typing import Any

from PySide6.QtCore import QByteArray, QObject, QSettings, QTemporaryDir, Signal

from freecell_qt.preferences.options import PATTERNS, Preferences
from freecell_qt.storage.paths import unused_name
from freecell_qt.support.trouble import Trouble

VERSION = 1
_GEOMETRY = "window/geometry"
_WELCOMED = "window/welcomed"
_RANDOM_DEAL = "window/random_deal"
_TOLD = "told/"
_DEFAULTS = asdict(Preferences())


def _parse(name: str, raw: object) -> object:
    """QSettings hands back whatever text is there: `'false'` is true, and `xx` would read as 0."""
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


def _is_text(path: Path) -> bool:
    """Qt can name a file only by text, but the bytes of a POSIX path may be in no encoding."""
    return not re.search("[\udc80-\udcff]", str(path))


class Settings(QObject):
    changed = Signal(Preferences)
    troubled = Signal(Trouble, str)

    def __init__(self, path: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._path = path
        self._stand_in = None if _is_text(path) else QTemporaryDir()
        self._may_write = True
        self.trouble_at_start: tuple[Trouble, str] | None = None

        file = self._open()
        keys = file.allKeys()  # The status is only known once the file has been parsed.
        is_damaged = file.status() is QSettings.Status.FormatError
        values: dict[str, Any] = {}
        for name in _DEFAULTS.keys() & keys:
            try:
                values[name] = _parse(name, file.value(name))
            except ValueError:
                is_damaged = True
        self.preferences = Preferences(**values)
        geometry = file.value(_GEOMETRY)
        self.geometry = geometry if isinstance(geometry, QByteArray) else QByteArray()
        self.welcomed = file.contains(_WELCOMED)
        # The last deal that was drawn at random. It is saved with the next change, or on closing.
        self.random_deal = _count(file.value(_RANDOM_DEAL))
        self.times_told = {
            key.removeprefix(_TOLD): _count(file.value(key))
            for key in keys
            if key.startswith(_TOLD)
        }

        version = str(file.value("version", VERSION))
        if re.fullmatch("[0-9]{1,9}", version) and int(version) > VERSION:
            self._may_write = False
            self.trouble_at_start = Trouble.SETTINGS_NEWER, str(path)
        elif is_damaged or version != str(VERSION) or (keys and not values and not self.geometry):
            self._replace_damaged_file()

    def update(self, **changes: Any) -> None:
        self.apply(replace(self.preferences, **changes))

    def apply(self, preferences: Preferences) -> None:
        if preferences != self.preferences:
            self.preferences = preferences
            self._write()
            self.changed.emit(preferences)

    def remember_geometry(self, geometry: QByteArray) -> None:
        self.geometry = geometry
        self._write(quietly=True)

    def remember_welcome(self) -> None:
        self.welcomed = True
        self._write(quietly=True)

    def remember_told(self, tip: str, times: int) -> None:
        self.times_told[tip] = times
        self._write(quietly=True)

    def _open(self) -> QSettings:
        # A new one each time: a QSettings keeps its first error for good.
        name = self._stand_in.filePath(self._path.name) if self._stand_in else str(self._path)
        if self._stand_in:
            Path(name).unlink(missing_ok=True)
            with suppress(OSError):
                shutil.copyfile(self._path, name)
        return QSettings(name, QSettings.Format.IniFormat)

    def _store(self, file: QSettings) -> bool:
        """Write *file* out, and return whether it reached its place."""
        file.sync()
        if self._stand_in:
            try:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                Path(shutil.copyfile(file.fileName(), f"{self._path}.new")).replace(self._path)
            except OSError:
                return False
        return file.status() is not QSettings.Status.AccessError

    def _replace_damaged_file(self) -> None:
        """QSettings erases what it cannot parse, so nothing is written until there is a copy."""
        kept = unused_name(self._path, "damaged")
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
        file = self._open()
        file.setValue("version", str(VERSION))
        for name, value in asdict(self.preferences).items():
            file.setValue(name, _spell(value))
        if self.geometry:
            file.setValue(_GEOMETRY, self.geometry)
        if self.welcomed:
            file.setValue(_WELCOMED, "true")
        if self.random_deal:
            file.setValue(_RANDOM_DEAL, str(self.random_deal))
        else:
            file.remove(_RANDOM_DEAL)
        for tip, times in self.times_told.items():
            file.setValue(_TOLD + tip, str(times))
        if not self._store(file) and not quietly:
            self.troubled.emit(Trouble.SETTINGS_UNSAVED, str(self._path))

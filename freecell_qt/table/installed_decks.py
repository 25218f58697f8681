"""The decks that other card games have installed. They are loaded in place, and never shipped."""

import configparser
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QStandardPaths

from freecell_qt.wording.language import spoken_locale

# These load without a warning, but rely on SVG features that Qt does not draw.
_DRAWN_WRONGLY = {"anglo_poker", "simplistic", "tango_nuevo"}


def installed_decks() -> dict[str, Path]:
    """Return the decks by the name to show, in order."""
    decks: dict[str, Path] = {}
    for folder in QStandardPaths.standardLocations(
        QStandardPaths.StandardLocation.GenericDataLocation
    ):
        for name, path in (*_of_kde(Path(folder)), *_of_aisleriot(Path(folder))):
            decks.setdefault(name, path)
    return dict(sorted(decks.items(), key=lambda deck: deck[0].casefold()))


def _of_kde(folder: Path) -> Iterator[tuple[str, Path]]:
    for index in folder.glob("carddecks/svg-*/index.desktop"):
        parser = configparser.ConfigParser(interpolation=None, strict=False)
        with suppress(configparser.Error, KeyError, UnicodeDecodeError):
            parser.read(index, encoding="utf-8")
            deck = parser["KDE Backdeck"]
            name = deck.get(f"Name[{spoken_locale().name()[:2]}]") or deck["Name"]
            yield f"{name} (KDE)", index.parent / deck["SVG"]


def _of_aisleriot(folder: Path) -> Iterator[tuple[str, Path]]:
    for path in folder.glob("aisleriot/cards/*.svg*"):
        if path.stem not in _DRAWN_WRONGLY:
            yield f"{path.stem.replace('_', ' ').capitalize()} (Aisleriot)", path

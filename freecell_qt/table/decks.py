"""The SVG behind the cards: our own deck, or one that KDE or Aisleriot installed."""

import gzip
import zlib
from functools import lru_cache
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QCoreApplication, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from freecell_qt.assets import asset
from freecell_qt.engine.cards import DECK, Card, Suit
from freecell_qt.preferences.options import Preferences
from freecell_qt.table.layout import (
    CARD,
    INDEX,
    LARGE_PRINT_INDEX,
    LARGE_PRINT_STRIP,
    READABLE_STRIP,
)
from freecell_qt.wording.cards import the_card
from freecell_qt.wording.language import court_letters

translate = QCoreApplication.translate

Face = Card | None  # None is the back.
FACES: tuple[Face, ...] = (None, *DECK)

_LARGEST_MB = 32


class DeckError(Exception):
    """A deck that cannot be used. The text names the file and the cause, for the player."""


class Deck(Protocol):
    key: str  # Changes whenever the pictures would.
    size: QSizeF
    index: QSizeF
    readable_strip: float

    def paint(self, painter: QPainter, face: Face, area: QRectF) -> None: ...


def _stamp(path: Path) -> str:
    status = path.stat()
    return f"{path.name} {status.st_size} {status.st_mtime_ns}"


class OwnDeck:
    def __init__(self, preferences: Preferences) -> None:
        folder = asset("cards/large" if preferences.large_print else "cards/standard")
        ranks = "A23456789T" + court_letters()
        recoloured = (Suit.CLUBS, Suit.DIAMONDS) if preferences.four_colours else ()
        self._files: dict[Face, Path] = {None: asset("cards/back.svg")}
        for card in DECK:
            variant = "-four" if card.suit in recoloured else ""
            self._files[card] = folder / f"{ranks[card.rank - 1]}{card.suit.letter}{variant}.svg"
        self.key = " ".join([folder.name, *map(_stamp, self._files.values())])
        self.size = CARD
        self.index = LARGE_PRINT_INDEX if preferences.large_print else INDEX
        self.readable_strip: float = (
            LARGE_PRINT_STRIP if preferences.large_print else READABLE_STRIP
        )

    def paint(self, painter: QPainter, face: Face, area: QRectF) -> None:
        # Parsed anew each time: the cards are seldom drawn, and 52 parsed files are heavy to keep.
        QSvgRenderer(str(self._files[face])).render(painter, area)


class ForeignDeck:
    """One SVG file with an element for each card, named as KDE or as Aisleriot names them."""

    def __init__(self, path: Path) -> None:
        try:
            self._renderer = QSvgRenderer(_read_svg(path))
            self.key = f"{path} {_stamp(path)}"
        except (OSError, EOFError, zlib.error) as error:
            cause = getattr(error, "strerror", None) or translate("Decks", "the file is broken")
            raise _refusal(path, cause) from error
        if not self._renderer.isValid():
            raise _refusal(path, translate("Decks", "it is not a valid SVG file"))

        self._ids: dict[Face, str] = {None: "back"}
        for card in DECK:
            rank = {11: "jack", 12: "queen", 13: "king"}.get(card.rank, str(card.rank))
            suit = card.suit.name.lower().removesuffix("s")
            names = filter(self._has_picture, (f"{rank}_{suit}", f"{suit}_{rank}"))
            self._ids[card] = next(names, "")
        if missing := [card for card in DECK if not self._ids[card]]:
            cause = translate("Decks", "it lacks %n card(s), such as {card}", "", len(missing))
            raise _refusal(path, cause.format(card=the_card(missing[0])))

        drawn = self._renderer.boundsOnElement(self._ids[DECK[0]]).size()
        self.size = drawn.scaled(CARD, Qt.AspectRatioMode.KeepAspectRatio).expandedTo(CARD / 2)
        self.index = QSizeF(INDEX.width(), LARGE_PRINT_STRIP)
        self.readable_strip: float = LARGE_PRINT_STRIP

    def paint(self, painter: QPainter, face: Face, area: QRectF) -> None:
        if self._has_picture(self._ids[face]):
            self._renderer.render(painter, self._ids[face], area)
        else:
            QSvgRenderer(str(asset("cards/back.svg"))).render(painter, area)

    def _has_picture(self, name: str) -> bool:
        renderer = self._renderer
        return renderer.elementExists(name) and not renderer.boundsOnElement(name).isEmpty()


def _read_svg(path: Path) -> bytes:
    """Unpack it here, with a limit: a small `.svgz` can hold gigabytes."""
    limit = _LARGEST_MB * 2**20
    with path.open("rb") as file:
        is_packed = file.peek(2)[:2] == b"\x1f\x8b"
        data = gzip.GzipFile(fileobj=file).read(limit + 1) if is_packed else file.read(limit + 1)
    if len(data) > limit:
        cause = translate("Decks", "it is larger than {megabytes} MB")
        raise _refusal(path, cause.format(megabytes=_LARGEST_MB))
    return data


def _refusal(path: Path, cause: str) -> DeckError:
    words = translate("Decks", "The deck {name} cannot be used: {cause}.")
    return DeckError(words.format(name=path.name, cause=cause))


# The last one is kept, as a big deck takes a second to parse and is asked for at every change.
_foreign_deck = lru_cache(maxsize=1)(ForeignDeck)


def deck_of(preferences: Preferences) -> Deck:
    """Return the preferred deck, or raise `DeckError`."""
    return _foreign_deck(Path(preferences.deck)) if preferences.deck else OwnDeck(preferences)

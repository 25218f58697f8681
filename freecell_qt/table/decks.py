"""What a deck is, and our own."""

from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QRectF, QSizeF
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
from freecell_qt.wording.language import court_letters

Face = Card | None  # None stands for the back.
FACES: tuple[Face, ...] = (None, *DECK)


class DeckError(Exception):
    """A deck that cannot be used. The text names the file and the cause, for the player."""


class Deck(Protocol):
    key: str  # It changes whenever the pictures would.
    size: QSizeF
    index: QSizeF
    readable_strip: float

    def paint(self, painter: QPainter, face: Face, area: QRectF) -> None: ...


def file_stamp(path: Path) -> str:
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
        self.key = " ".join([folder.name, *map(file_stamp, self._files.values())])
        self.size = CARD
        self.index = LARGE_PRINT_INDEX if preferences.large_print else INDEX
        self.readable_strip: float = (
            LARGE_PRINT_STRIP if preferences.large_print else READABLE_STRIP
        )

    def paint(self, painter: QPainter, face: Face, area: QRectF) -> None:
        # The file is parsed each time, as cards are seldom drawn and 52 parsed files are heavy.
        QSvgRenderer(str(self._files[face])).render(painter, area)

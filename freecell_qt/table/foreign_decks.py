"""The decks of other games. A file may be broken, huge, or made to hang whatever draws it."""

import gzip
import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from xml.parsers.expat import ExpatError

from PySide6.QtCore import QCoreApplication, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from freecell_qt.assets import asset
from freecell_qt.engine.cards import DECK
from freecell_qt.storage import paths
from freecell_qt.table.decks import DeckError, Face, file_stamp
from freecell_qt.table.layout import CARD, INDEX, LARGE_PRINT_STRIP
from freecell_qt.table.svg_work import TooMuchWorkError, drawing_work
from freecell_qt.wording.cards import the_card
from freecell_qt.wording.storage import cause_words

translate = QCoreApplication.translate
_LARGEST_MB = 32


class ForeignDeck:
    """One SVG file with an element for each card, named as KDE or as Aisleriot names them."""

    def __init__(self, path: Path, key: str) -> None:
        """A deck without a *key* leaves no note on disk while Qt works on it."""
        self.key = key
        with _noted_while_busy(key):
            self._load(path)

    def _load(self, path: Path) -> None:
        try:
            svg = _read_svg(path)
            drawing_work(svg)
        except OSError as error:
            is_broken = isinstance(error, gzip.BadGzipFile)
            raise _refusal(path, _broken() if is_broken else cause_words(error)) from error
        except (EOFError, zlib.error) as error:
            raise _refusal(path, _broken()) from error
        except TooMuchWorkError as error:
            raise _refusal(path, translate("Decks", "it takes too much work to draw")) from error
        except (ExpatError, ValueError, LookupError) as error:  # The last two are for encodings.
            raise _refusal(path, _not_svg()) from error
        self._renderer = QSvgRenderer(svg)
        if not self._renderer.isValid():
            raise _refusal(path, _not_svg())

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
            with _noted_while_busy(self.key):
                self._renderer.render(painter, self._ids[face], area)
        else:
            QSvgRenderer(str(asset("cards/back.svg"))).render(painter, area)

    def _has_picture(self, name: str) -> bool:
        renderer = self._renderer
        return renderer.elementExists(name) and not renderer.boundsOnElement(name).isEmpty()


def _read_svg(path: Path) -> bytes:
    """Unpack the file here and with a limit, because a small `.svgz` can hold gigabytes."""
    if not path.is_file():  # Reading a named pipe would wait for ever.
        raise _refusal(path, _not_svg())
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


def _broken() -> str:
    return translate("Decks", "the file is broken")


def _not_svg() -> str:
    return translate("Decks", "it is not a valid SVG file")


@contextmanager
def _noted_while_busy(key: str) -> Iterator[None]:
    """Keep a note on disk while Qt works on a deck. If Qt hangs or crashes, the note stays."""
    if not key:
        yield
        return
    note = paths.busy_deck()
    with suppress(OSError):
        note.parent.mkdir(parents=True, exist_ok=True)
        note.write_bytes(os.fsencode(key))
    try:
        yield
    finally:
        _remove_note()


def _remove_note() -> None:
    with suppress(OSError):
        paths.busy_deck().unlink()


# The last deck is kept, as a big one takes a second to read and is asked for at every change.
_loaded = lru_cache(maxsize=1)(ForeignDeck)


def foreign_deck(path: Path) -> ForeignDeck:
    """Return the deck in the file at *path*, or raise `DeckError`."""
    try:
        key = f"{path} {file_stamp(path)}"
    except OSError as error:
        raise _refusal(path, cause_words(error)) from error
    with suppress(OSError):
        if paths.busy_deck().read_bytes() == os.fsencode(key):
            raise _refusal(path, translate("Decks", "the game stopped while drawing it last time"))
    return _loaded(path, key)


def try_deck(path: str) -> None:
    """Load a deck that the player has just chosen, even if it failed before. Raise `DeckError`."""
    _remove_note()
    foreign_deck(Path(path))

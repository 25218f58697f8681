"""A few cards of each installed deck, drawn in a process of its own.

A thread would not do: Qt holds the GIL while it reads a deck, and no thread can be stopped.
"""

import os
import time
from collections import deque
from collections.abc import Iterator, Sequence
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from PySide6.QtCore import QRectF, qInstallMessageHandler
from PySide6.QtGui import QGuiApplication, QImage, QPainter

from freecell_qt.engine.cards import Card
from freecell_qt.solver.analysis import Cancel
from freecell_qt.table.decks import DeckError, Face
from freecell_qt.table.foreign_decks import ForeignDeck
from freecell_qt.table.images import blank, png_of, smooth_painter
from freecell_qt.table.layout import INDEX, READABLE_STRIP

_PIXELS_A_UNIT = 2
_PATIENCE_SECONDS = 15  # For one deck. The slowest of KDE's takes about one.
_GLANCE_SECONDS = 0.02  # Between two looks at whether the gallery has closed.


class Sample:
    """A deck that has only the cards in *pictures*, each a PNG file."""

    index = INDEX
    readable_strip: float = READABLE_STRIP

    def __init__(self, path: str, pictures: dict[Face, bytes]) -> None:
        self.key = path
        self._images = {face: QImage.fromData(picture) for face, picture in pictures.items()}
        self.size = next(iter(self._images.values())).size().toSizeF() / _PIXELS_A_UNIT

    def paint(self, painter: QPainter, face: Face, area: QRectF) -> None:
        painter.drawImage(area, self._images[face])


def samples(
    paths: Sequence[str], cards: Sequence[Card], cancel: Cancel
) -> Iterator[tuple[str, Sample | None]]:
    """Yield each deck with its sample, or with None if it hangs or crashes Qt.

    A deck that is merely refused is left out: choosing it tells the player why.
    """
    os.environ.setdefault("PYTHONSAFEPATH", "1")  # Import nothing from the current folder.
    context, waiting = get_context("spawn"), deque(paths)
    while waiting and not cancel.is_set():
        ours, theirs = context.Pipe(duplex=False)
        painter = context.Process(target=_paint, args=(list(waiting), cards, theirs), daemon=True)
        with ours:
            with theirs:
                painter.start()
            try:
                while waiting:
                    path = waiting.popleft()
                    if pictures := _receive(ours, cancel):
                        yield path, Sample(path, pictures)
            except (EOFError, OSError):  # The next process goes on with the decks after this one.
                yield path, None
            finally:
                painter.kill()
                painter.join()


def _receive(pipe: Any, cancel: Cancel) -> dict[Face, bytes]:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not pipe.poll(_GLANCE_SECONDS):
        if cancel.is_set() or time.monotonic() > deadline:
            raise TimeoutError
    return dict(pipe.recv())


def _paint(paths: Sequence[str], cards: Sequence[Card], pipe: Any) -> None:
    qInstallMessageHandler(lambda *_: None)  # Qt warns of every SVG feature that it lacks.
    # Text in a deck needs its fonts.
    _application = QGuiApplication.instance() or QGuiApplication([])
    for path in paths:
        try:
            deck = ForeignDeck(Path(path), key="")
        except DeckError:
            pipe.send({})
        else:
            pipe.send({card: _picture(deck, card) for card in cards})


def _picture(deck: ForeignDeck, card: Card) -> bytes:
    image = blank(deck.size * _PIXELS_A_UNIT, 1)
    with smooth_painter(image) as painter:
        deck.paint(painter, card, image.rect().toRectF())
    return png_of(image)

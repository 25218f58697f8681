"""The cards as pixmaps at the size of the screen's pixels, with their shadow baked in."""

from math import ceil
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QElapsedTimer, QObject, QPointF, QRectF, QSizeF, QTimer, Signal
from PySide6.QtGui import QImage, QPixmap

from freecell_qt.support.worker import Worker
from freecell_qt.table.decks import FACES, Deck, Face
from freecell_qt.table.images import blank, paint_shadow, smooth_painter
from freecell_qt.table.layout import Layout
from freecell_qt.table.picture_cache import read_cache, write_cache

_SHADOW_UNITS = 4
_SETTLE_MS = 120
_SLICE_MS = 6
_CACHE_DELAY_MS = 1500


class Picture(NamedTuple):
    pixmap: QPixmap
    card: QSizeF  # The size that the card was drawn at.
    margin: float  # Around the card, for its shadow.


class CardRenderer:
    """Draws the cards of one deck at one size."""

    def __init__(self, deck: Deck, card: QSizeF, unit: float, ratio: float) -> None:
        self._deck = deck
        self._card = card
        self._margin = ceil(_SHADOW_UNITS * unit * ratio) / ratio
        self._area = QRectF(QPointF(self._margin, self._margin), card)
        self._unit, self._ratio = unit, ratio
        self._shadow: QImage | None = None
        self.key = f"{card.width()} {card.height()} {self._margin} {ratio} {deck.key}"

    def blank(self) -> QImage:
        return blank(self._card + QSizeF(2, 2) * self._margin, self._ratio)

    def draw(self, face: Face) -> QImage:
        if self._shadow is None:
            self._shadow = self.blank()
            with smooth_painter(self._shadow) as painter:
                paint_shadow(
                    painter, self._area.translated(0, self._unit / 2), self._unit, 3.4, 0.5
                )
        image = self._shadow.copy()
        with smooth_painter(image) as painter:
            self._deck.paint(painter, face, self._area)
        return image

    def picture(self, image: QImage) -> Picture:
        return Picture(QPixmap.fromImage(image), self._card, self._margin)


class Pictures(QObject):
    """During a resize the old pictures are scaled; new ones are drawn a few in each frame."""

    drawn = Signal(object)  # It carries the Face that has a new picture.

    def __init__(self, cache: Path, parent: QObject) -> None:
        super().__init__(parent)
        self.of: dict[Face, Picture] = {}
        self._cache = cache
        self._renderer: CardRenderer | None = None
        self._stale: list[Face] = []
        self._drawing = QTimer(self, singleShot=True)
        self._drawing.timeout.connect(self._draw_some)
        self._caching = QTimer(self, singleShot=True, interval=_CACHE_DELAY_MS)
        self._caching.timeout.connect(self._write_cache)
        self._writer = Worker(self)

    @property
    def are_sharp(self) -> bool:
        return bool(self.of) and not self._stale

    def fit(self, deck: Deck, layout: Layout) -> None:
        renderer = CardRenderer(deck, layout.card, layout.unit, layout.ratio)
        if self._renderer and renderer.key == self._renderer.key:
            return
        self._renderer, self._stale = renderer, list(FACES)
        self._caching.stop()
        if self.of:
            self._drawing.start(_SETTLE_MS)
        elif images := read_cache(self._cache, renderer.key, renderer.blank(), len(FACES)):
            self.of, self._stale = dict(zip(FACES, map(renderer.picture, images), strict=True)), []
        else:
            # The window need not wait for all 52: each card lies face down until it is drawn.
            self.of = dict.fromkeys(FACES, renderer.picture(renderer.draw(None)))
            self._stale.remove(None)
            self._drawing.start(0)

    def close(self) -> None:
        self._drawing.stop()
        self._caching.stop()
        self._writer.close()

    def _draw_some(self) -> None:
        spent = QElapsedTimer()
        spent.start()
        while self._renderer and self._stale and not spent.hasExpired(_SLICE_MS):
            face = self._stale.pop(0)
            self.of[face] = self._renderer.picture(self._renderer.draw(face))
            self.drawn.emit(face)
        if self._stale:
            self._drawing.start(0)
        else:
            self._drawing.stop()
            self._caching.start()

    def _write_cache(self) -> None:
        if self._renderer:
            key, images = self._renderer.key, [self.of[face].pixmap.toImage() for face in FACES]
            self._writer.run(lambda: write_cache(self._cache, key, images))

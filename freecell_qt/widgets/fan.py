"""A few real cards, fanned out as in a hand: the picture on a tile."""

from PySide6.QtCore import QPointF, QSize, QSizeF
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from freecell_qt.engine.cards import CARD_OF_CODE
from freecell_qt.support.guard import guarded
from freecell_qt.table.decks import Deck
from freecell_qt.table.layout import CARD
from freecell_qt.table.pictures import CardRenderer
from freecell_qt.widgets.look import em

_DEGREES = 9  # Between two neighbours.
_PITCH = 0.36  # Between two neighbours, in widths of a card.
_ROOM = QSizeF(1.25, 1.18)  # What one tilted card takes, against an upright one.


class CardFan(QWidget):
    """It asks for *height* times the size of the text, and shrinks to fit less."""

    def __init__(self, codes: str, height: float = 6.5) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.cards = [CARD_OF_CODE[code] for code in codes.split()]
        self._height = height
        self._key, self._unit = "", 1.0
        self._pictures: list[QImage] = []

    def show_deck(self, deck: Deck | None) -> None:
        """Only the pictures are kept, because another game's deck can take a lot of memory."""
        if (key := deck.key if deck else "") == self._key:
            return
        self._key, self._pictures = key, []
        if deck:
            # With twice the pixels that it needs, a card stays sharp when tilted or enlarged.
            unit = self.sizeHint().height() / self._extent().height()
            renderer = CardRenderer(deck, deck.size * unit, unit, 2 * self.devicePixelRatioF())
            self._pictures = [renderer.draw(card) for card in self.cards]
            self._unit = unit
        self.update()

    def sizeHint(self) -> QSize:
        return (self._extent() * em(self._height) / self._extent().height()).toSize()

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint() / 2

    def _extent(self) -> QSizeF:
        across = _ROOM.width() + _PITCH * (len(self.cards) - 1)
        return QSizeF(across * CARD.width(), _ROOM.height() * CARD.height())

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        unit = min(self.width() / self._extent().width(), self.height() / self._extent().height())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            for index, image in enumerate(self._pictures):
                place, size = index - (len(self.cards) - 1) / 2, image.deviceIndependentSize()
                painter.resetTransform()
                painter.translate(
                    self.width() / 2 + place * _PITCH * CARD.width() * unit,
                    self.height() / 2 + (2.5 * place**2 - 2) * unit,
                )
                painter.rotate(place * _DEGREES)
                painter.scale(unit / self._unit, unit / self._unit)
                painter.drawImage(QPointF(size.width(), size.height()) / -2, image)

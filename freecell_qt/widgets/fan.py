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
        self._cards = [CARD_OF_CODE[code] for code in codes.split()]
        self._height = height
        self._deck: Deck | None = None
        self._drawn: tuple[str, list[QImage]] = "", []

    def show_deck(self, deck: Deck | None) -> None:
        self._deck = deck
        self.update()

    def sizeHint(self) -> QSize:
        return (self._extent() * em(self._height) / self._extent().height()).toSize()

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint() / 2

    def _extent(self) -> QSizeF:
        across = _ROOM.width() + _PITCH * (len(self._cards) - 1)
        return QSizeF(across * CARD.width(), _ROOM.height() * CARD.height())

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._deck:
            return
        unit = min(self.width() / self._extent().width(), self.height() / self._extent().height())
        card = self._deck.size * unit
        # Twice the screen's pixels keep a tilted card sharp.
        renderer = CardRenderer(self._deck, card, unit, 2 * self.devicePixelRatioF())
        if renderer.key != self._drawn[0]:
            self._drawn = renderer.key, [renderer.draw(each) for each in self._cards]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            for index, image in enumerate(self._drawn[1]):
                place, size = index - (len(self._cards) - 1) / 2, image.deviceIndependentSize()
                painter.resetTransform()
                painter.translate(
                    self.width() / 2 + place * _PITCH * card.width(),
                    self.height() / 2 + (2.5 * place**2 - 2) * unit,
                )
                painter.rotate(place * _DEGREES)
                painter.drawImage(QPointF(size.width(), size.height()) / -2, image)

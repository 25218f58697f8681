"""The pictures of the help: a row of piles and signs, drawn from the player's deck and cloth."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QImage

from freecell_qt.engine.cards import CARD_OF_CODE
from freecell_qt.engine.position import Pile
from freecell_qt.table.colours import Colours
from freecell_qt.table.decks import Deck
from freecell_qt.table.images import blank, smooth_painter
from freecell_qt.table.pictures import CardRenderer
from freecell_qt.table.slots import slot_picture

# These are in widths of a card.
_PILE_ROOM, _SIGN_ROOM, _STRIP, _MARGIN = 1.5, 0.5, 0.36, 0.2
_LEAST_ROOM = 5.5  # A picture of two piles has cards no larger than one of three.


class Heap(NamedTuple):
    pile: Pile
    cards: str = ""  # Their codes, the buried one first.
    caption: str = ""


Picture = Sequence[Heap | str]  # A text is a sign between two heaps.


def draw(
    picture: Picture, width: int, deck: Deck, colours: Colours, font: QFont, ratio: float
) -> QImage:
    heaps = [part for part in picture if isinstance(part, Heap)]
    rooms = [_PILE_ROOM if isinstance(part, Heap) else _SIGN_ROOM for part in picture]
    side = width / max(sum(rooms) + _MARGIN, _LEAST_ROOM)
    unit = side / deck.size.width()
    card, top = deck.size * unit, _MARGIN * side
    renderer = CardRenderer(deck, card, unit, ratio)
    deepest = max(1, *(len(heap.cards.split()) for heap in heaps))
    foot = 1.4 * top + card.height() + (deepest - 1) * _STRIP * side
    flags = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap
    caption_room = QRectF(0, foot, (_PILE_ROOM + _MARGIN / 2) * side, width)
    captions = (QFontMetricsF(font).boundingRect(caption_room, flags, h.caption) for h in heaps)
    whole = QRectF(0, 0, width, round(foot + max(each.height() for each in captions) + top / 2))
    sign_font = QFont(font)
    sign_font.setPixelSize(max(1, round(0.42 * side)))
    sign_font.setBold(True)

    image = blank(whole.size(), ratio)
    with smooth_painter(image) as painter:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colours.cloth)
        painter.drawRoundedRect(whole, top, top)
        painter.setPen(colours.ink)
        left = (width - sum(rooms) * side) / 2
        for part, room in zip(picture, rooms, strict=True):
            middle, left = left + room * side / 2, left + room * side
            place = QRectF(QPointF(middle - side / 2, top), card)
            if isinstance(part, str):
                painter.setFont(sign_font)
                painter.drawText(place, Qt.AlignmentFlag.AlignCenter, part)
                continue
            painter.drawPixmap(place.topLeft(), slot_picture(part.pile, card, unit, ratio, colours))
            for code in part.cards.split():
                face = renderer.draw(CARD_OF_CODE[code])
                half = face.deviceIndependentSize() / 2
                painter.drawImage(place.center() - QPointF(half.width(), half.height()), face)
                place.translate(0, _STRIP * side)
            painter.setFont(font)
            area = caption_room.translated(middle - caption_room.width() / 2, 0)
            painter.drawText(area, flags, part.caption)
    return image

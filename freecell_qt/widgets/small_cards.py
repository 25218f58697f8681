"""Sentences in which each card, such as "3♥", is drawn as a small card in its own colour.

The tools for rich text are imported when first used, to keep them out of the start.
"""

import re
from binascii import b2a_base64
from functools import lru_cache
from math import ceil
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QPainter,
    QPalette,
)

from freecell_qt.engine.cards import CARD_OF_CODE, Card, Suit
from freecell_qt.table.images import blank, png_of, smooth_painter, tinted
from freecell_qt.widgets.look import look
from freecell_qt.wording.cards import card_name
from freecell_qt.wording.language import COURT_LETTERS

if TYPE_CHECKING:
    from PySide6.QtGui import QTextDocument

# A card as `short_name` writes it, in any language.
_CARD = re.compile(rf"(?<!\w)(10|[2-9A{''.join(COURT_LETTERS)}])([♣♦♥♠])")
# Qt may break a line after any picture, so the punctuation after a card is drawn with it.
_CARD_AND_STOP = re.compile(_CARD.pattern + "(\N{NO-BREAK SPACE}?[.,;:!?)]+)?")
_CODES = str.maketrans("♣♦♥♠", "CDHS") | {
    ord(letter): ord(letters[0]) for letters in COURT_LETTERS for letter in letters
}

# These are the colours of our deck.
PAPER, _EDGE = QColor("#FCFAF5"), QColor("#8C887E")
_BLACK, _RED = QColor("#1A1D24"), QColor("#C0182B")
_EXTRA_COLOURS = {Suit.CLUBS: QColor("#1D4E9E"), Suit.DIAMONDS: QColor("#B45309")}


def suit_colour(suit: Suit, *, four_colours: bool) -> QColor:
    plain = _RED if suit in (Suit.DIAMONDS, Suit.HEARTS) else _BLACK
    return _EXTRA_COLOURS.get(suit, plain) if four_colours else plain


def _card(found: re.Match[str]) -> Card:
    return CARD_OF_CODE[(found[1] + found[2]).replace("10", "T").translate(_CODES)]


def has_cards(text: str) -> bool:
    return bool(_CARD.search(text))


def spoken(text: str) -> str:
    """Return *text* with its cards in words, for a screen reader."""
    return _CARD.sub(lambda found: card_name(_card(found)), text)


def markup(text: str, font: QFont, ink: QColor, ratio: float) -> str:
    """Return rich text that shows the plain *text*, with a picture for each card."""
    from html import escape

    def picture(found: re.Match[str]) -> str:
        suit = _card(found).suit
        colour = suit_colour(suit, four_colours=look().four_colours)
        inks = colour.rgba(), ink.rgba() if found[3] else 0
        return _picture(found[1], suit, found[3] or "", inks, font.toString(), ratio)

    return f'<span style="white-space: pre-wrap">{_CARD_AND_STOP.sub(picture, escape(text))}</span>'


@lru_cache(maxsize=256)
def _picture(
    rank: str, suit: Suit, stop: str, inks: tuple[int, int], font_name: str, ratio: float
) -> str:
    plain = QFont()
    plain.fromString(font_name)
    font = QFont(plain)
    font.setBold(True)
    metrics = QFontMetricsF(font)
    capital = metrics.capHeight()
    margin, pip = 0.3 * capital, 1.3 * capital
    rank_width = metrics.horizontalAdvance(rank)
    size = QSize(ceil(rank_width + pip + 2 * margin), round(1.7 * capital))
    width = size.width() + ceil(QFontMetricsF(plain).horizontalAdvance(stop))
    baseline = round((size.height() + capital) / 2)
    colour, ink = map(QColor.fromRgba, inks)
    image = blank(QSizeF(width, size.height()), ratio)
    with smooth_painter(image) as painter:
        painter.setBrush(PAPER)
        painter.setPen(_EDGE)
        area = QRectF(QPointF(), size.toSizeF()).adjusted(0.5, 0.5, -0.5, -0.5)
        painter.drawRoundedRect(area, margin, margin)
        painter.setFont(font)
        painter.setPen(colour)
        painter.drawText(QPointF(margin, baseline), rank)
        corner = QPointF(round(1.25 * margin + rank_width), round((size.height() - pip) / 2))
        painter.drawImage(corner, _pip(suit, colour.rgba(), pip, ratio))
        painter.setFont(plain)
        painter.setPen(ink)
        painter.drawText(QPointF(size.width(), baseline), stop)
    data = b2a_base64(png_of(image), newline=False).decode()
    return (
        f'<img src="data:image/png;base64,{data}" width="{width}"'
        f' height="{size.height()}" style="vertical-align: middle">'
    )


@lru_cache(maxsize=16)
def _pip(suit: Suit, rgba: int, side: float, ratio: float) -> QImage:
    """The suit is our own drawing, because many fonts lack it or show a coloured emoji."""
    return tinted(f"cards/suit-{suit.letter}.svg", QSizeF(side, side), ratio, QColor.fromRgba(rgba))


def _document(text: str, font: QFont, ink: QColor, width: int, ratio: float) -> "QTextDocument":
    from PySide6.QtGui import QTextDocument

    document = QTextDocument(defaultFont=font, documentMargin=0)
    document.setHtml(markup(text, font, ink, ratio))
    document.setTextWidth(width)
    return document


def sentence_size(text: str, font: QFont, width: int = -1) -> QSize:
    """Return the room that `paint_sentence` needs, within *width* or else on one line."""
    return QSize(*_measure(text, font.toString(), width))


@lru_cache(maxsize=512)  # A list measures each of its rows whenever it paints them.
def _measure(text: str, font_name: str, width: int) -> tuple[int, int]:
    font = QFont()
    font.fromString(font_name)
    document = _document(text, font, look().text, width, 1)
    return ceil(document.idealWidth()), ceil(document.size().height())


def paint_sentence(
    painter: QPainter, area: QRect, text: str, colour: QColor, *, wrap: bool = True
) -> None:
    """Paint *text* in the painter's font, from the left of *area* and centred in its height.

    Unless it may *wrap*, an ellipsis stands for the words that do not fit.
    """
    from PySide6.QtGui import QAbstractTextDocumentLayout

    while not wrap and " " in text and sentence_size(text, painter.font()).width() > area.width():
        text = text.rpartition(" ")[0] + "…"
    ratio = painter.device().devicePixelRatioF()
    document = _document(text, painter.font(), colour, area.width() if wrap else -1, ratio)
    context = QAbstractTextDocumentLayout.PaintContext()
    context.palette.setColor(QPalette.ColorRole.Text, colour)
    painter.save()
    painter.setClipRect(area, Qt.ClipOperation.IntersectClip)
    painter.translate(area.x(), area.y() + max(0, (area.height() - document.size().height()) // 2))
    document.documentLayout().draw(painter, context)
    painter.restore()

"""The cloth: a fine grain under a soft light, in any colour.

A picture of the whole table would take 8 MB at 1080p, and a gradient would slow every frame. So
there is one narrow ribbon, which darkens from top to bottom. The table is covered with copies of
it, and those further from the middle begin further down the ribbon, which bends the light.
"""

from functools import cache
from math import ceil
from random import Random

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, QSizeF
from PySide6.QtGui import QBrush, QColor, QImage, QLinearGradient, QPainter, qRgba

_WIDTH = 32  # Of the ribbon, in pixels of the screen. Two neighbours differ by about one shade.
_TILE = 256  # The grain repeats after this many rows.
_BEND = 0.7  # How far down the outermost copies begin, in heights of the table.
_STAGGER = 23  # Neighbours begin up to this many rows apart, or their grain would repeat.
# Down the ribbon, what the light adds to the strongest channel, out of 255.
_LIGHT = {0.0: 14, 0.2: 11, 0.45: 2, 0.7: -8, 1.0: -17}
_GRAIN = 5  # About the most that a fibre adds or takes away, out of 255.


@cache
def _fibres() -> bytes:
    """Return a shade for each pixel of a tile: noise, drawn out into short crossing threads."""
    across, down = (Random(seed).randbytes(_WIDTH * _TILE) for seed in (1, 2))
    pixels = zip(across, across[1:] + across[:1], down, down[_WIDTH:] + down[:_WIDTH], strict=True)
    return bytes([(a + b + c + d) // 64 for a, b, c, d in pixels])


def _grain(colour: QColor) -> QBrush:
    """Return a veil of black and white specks that leaves *colour* as light as it was."""
    room_up, room_down = (max(60, room) for room in (255 - colour.value(), colour.value()))
    lights = [_GRAIN * (shade - 7.5) / 5 for shade in range(16)]
    tile = QImage(_fibres(), _WIDTH, _TILE, QImage.Format.Format_Indexed8)
    tile.setColorTable(
        [
            qRgba(255, 255, 255, round(255 * light / room_up))
            if light > 0
            else qRgba(0, 0, 0, round(255 * -light / room_down))
            for light in lights
        ]
    )
    return QBrush(tile.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied))


def _lit(colour: QColor, light: float) -> QColor:
    """Add *light* to the strongest channel, and to the others in proportion, to keep the hue."""
    gain = light / (colour.value() + 20)
    channels = (colour.red(), colour.green(), colour.blue())
    return QColor(*(min(255, max(0, round(value + (value + 20) * gain))) for value in channels))


class Cloth:
    def __init__(self, colour: QColor, size: QSizeF, ratio: float) -> None:
        self._ratio = ratio
        width, height = ceil(size.width() * ratio), ceil(size.height() * ratio)
        length = ceil(height * (1 + _BEND)) + _STAGGER
        light = QLinearGradient(0, 0, 0, length)
        for share, added in _LIGHT.items():
            light.setColorAt(share, _lit(colour, added))
        self._ribbon = QImage(_WIDTH, length, QImage.Format.Format_RGB32)
        with QPainter(self._ribbon) as painter:
            painter.fillRect(self._ribbon.rect(), light)
            painter.fillRect(self._ribbon.rect(), _grain(colour))
        self._copies = []
        for left in range(0, width, _WIDTH):
            aside = min(1, abs((2 * left + _WIDTH) / width - 1))
            first_row = int(_BEND * height * aside**2) + left % _STAGGER
            self._copies.append((QPoint(left, 0), QRect(0, first_row, _WIDTH, height)))

    def paint(self, painter: QPainter, exposed: QRectF) -> None:
        """Paint the *exposed* part of the cloth, whose top left corner is the painter's origin."""
        first, last = (x * self._ratio / _WIDTH for x in (exposed.left(), exposed.right()))
        painter.save()
        painter.scale(1 / self._ratio, 1 / self._ratio)
        for corner, part in self._copies[max(0, int(first)) : ceil(last)]:
            painter.drawImage(corner, self._ribbon, part)
        painter.restore()


def cloth_picture(colour: QColor, size: QSize) -> QImage:
    picture = QImage(size, QImage.Format.Format_RGB32)
    with QPainter(picture) as painter:
        Cloth(colour, size.toSizeF(), 1).paint(painter, picture.rect().toRectF())
    return picture

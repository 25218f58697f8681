"""A contact sheet of the shipped artwork, drawn by the renderer that the game uses."""

from collections import Counter
from math import dist
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from tools.deck import cards, palette

_WIDTH, _HEIGHT, _GAP = 112, 150, 8
_SHEET = (1568, 1132)
_RUN = ("KS", "QH", "JC", "TD", "9S", "8H", "7C", "6D", "5S", "4H", "3C", "2D", "AS")
_COURTS = ("KD", "QC", "JH", "KC", "QD", "JS", "KH", "QS", "JD")
_OTHERS = (
    *(f"large/{card}" for card in ("AS", "TH", "7C-four", "4D-four", "JH", "QC", "KD")),
    *(f"standard/{card}" for card in ("8C-four", "9D-four", "VS", "DH", "RC")),
    "back",
)


def draw(path: Path, scale: int) -> None:
    """Save the sheet at `path`, with cards `scale` times their size in a 1366 x 768 window."""
    image = QImage(_SHEET[0] * scale, _SHEET[1] * scale, QImage.Format.Format_RGB32)
    image.fill(QColor(palette.COMMON["table"]))
    with QPainter(image) as painter:
        painter.scale(scale, scale)
        rows = [[f"standard/{rank}{suit}" for rank in cards.RANKS] for suit in "SHCD"]
        for row, names in enumerate([*rows, _OTHERS]):
            for column, name in enumerate(names):
                _card(painter, name, _GAP + column * (_WIDTH + _GAP), _GAP + row * (_HEIGHT + _GAP))
        _strips_and_icons(painter, _GAP + 5 * (_HEIGHT + _GAP))
    if not (_indexed(image) if scale == 1 else image).save(str(path)):
        raise OSError(f"cannot write the sheet to {path}")


def _indexed(image: QImage) -> QImage:
    """Return the image in its 256 commonest distinct colours, to keep the manual's file small."""
    chosen: dict[int, bytes] = {}
    for pixel, _ in Counter(memoryview(image.constBits()).cast("I")).most_common():
        channels = pixel.to_bytes(4)
        if all(dist(channels, other) > 16 for other in chosen.values()):
            chosen[pixel] = channels
            if len(chosen) == 256:
                break
    return image.convertToFormat(QImage.Format.Format_Indexed8, list(chosen))


def _strips_and_icons(painter: QPainter, top: int) -> None:
    """Draw covered cards as columns show them, in a usual and in the smallest window."""
    left = _GAP
    for width in (_WIDTH, 62):
        for deck in ("standard", "large"):
            for column, strip in ((_RUN[:9], 21), (_COURTS, 21), (_RUN[:5], 38)):
                for depth, name in enumerate(column):
                    down = round(depth * strip * width / _WIDTH)
                    _card(painter, f"{deck}/{name}", left, top + down, width)
                left += width + _GAP
    icon = QSvgRenderer(str(cards.RESOURCES / cards.ICON))
    for size in (256, 64, 32, 16):
        icon.render(painter, QRectF(left, top, size, size))
        left += size + _GAP


def _card(painter: QPainter, name: str, left: int, top: int, width: int = _WIDTH) -> None:
    renderer = QSvgRenderer(str(cards.RESOURCES / "cards" / f"{name}.svg"))
    renderer.render(painter, QRectF(left, top, width, width * _HEIGHT / _WIDTH))

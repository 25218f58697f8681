"""Shadows baked into pixmaps. A blur effect would cost ten times as much in every frame."""

from math import ceil

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from freecell_qt.table.layout import CORNER

_LAYERS = 8


def blank(size: QSizeF, ratio: float) -> QImage:
    """Return a transparent image that covers *size* with pixels of the screen."""
    width, height = (ceil(side * ratio - 1e-6) for side in (size.width(), size.height()))
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(0)
    return image


def smooth_painter(image: QImage) -> QPainter:
    painter = QPainter(image)
    painter.setRenderHints(
        QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
    )
    return painter


def png_of(image: QImage) -> bytes:
    from PySide6.QtCore import QBuffer  # The start has no use for it.

    file = QBuffer()
    image.save(file, "PNG")  # type: ignore[call-overload]
    return bytes(file.data().data())


def paint_shadow(painter: QPainter, area: QRectF, unit: float, blur: float, depth: float) -> None:
    """Paint a shadow that is *depth* dark within *area*, and fades out over *blur* units."""
    painter.setPen(Qt.PenStyle.NoPen)
    for layer in range(_LAYERS):
        share = (layer + 1) / _LAYERS
        spread = blur * unit * (1.4 * share - 0.4)
        painter.setBrush(QColor(0, 0, 0, round(255 * depth * (1.1 - share) * 2 / _LAYERS)))
        radius = CORNER * unit + max(0, spread)
        painter.drawRoundedRect(area.adjusted(-spread, -spread, spread, spread), radius, radius)

"""Painting onto images of our own, at the size of the screen's pixels."""

from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from freecell_qt.assets import asset
from freecell_qt.table.layout import CORNER

_SHADOW_LAYERS = 8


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


def tinted(name: str, size: QSizeF, ratio: float, colour: QColor) -> QImage:
    """Return the shape of the SVG asset *name*, in one colour."""
    image, area = blank(size, ratio), QRectF(QPointF(), size)
    with smooth_painter(image) as painter:
        QSvgRenderer(str(asset(name))).render(painter, area)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(area.adjusted(0, 0, 1, 1), colour)
    return image


def png_of(image: QImage) -> bytes:
    from PySide6.QtCore import QBuffer  # The start has no use for it.

    file = QBuffer()
    image.save(file, "PNG")  # type: ignore[call-overload]
    return bytes(file.data().data())


def paint_shadow(painter: QPainter, area: QRectF, unit: float, blur: float, depth: float) -> None:
    """Paint a shadow that is *depth* dark within *area*, and fades out over *blur* units.

    Qt's blur effect would cost ten times as much, in every frame.
    """
    painter.setPen(Qt.PenStyle.NoPen)
    for layer in range(_SHADOW_LAYERS):
        share = (layer + 1) / _SHADOW_LAYERS
        spread = blur * unit * (1.4 * share - 0.4)
        painter.setBrush(QColor(0, 0, 0, round(255 * depth * (1.1 - share) * 2 / _SHADOW_LAYERS)))
        radius = CORNER * unit + max(0, spread)
        painter.drawRoundedRect(area.adjusted(-spread, -spread, spread, spread), radius, radius)

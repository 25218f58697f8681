"""The colours of the table, all derived from the cloth, and the arithmetic of contrast."""

from PySide6.QtGui import QColor

GOLD = QColor("#F0C45C")
ALARM = QColor("#FF7A6B")
CALM = QColor("#8FD6A4")
IVORY = QColor("#EFEADB")
SHADE = QColor("#14181E")
SOOT = QColor("#1A1D24")
WHITE, BLACK = QColor("#FFFFFF"), QColor("#000000")

TEXT_CONTRAST = 4.5  # The least that WCAG's level AA allows for text.
SHAPE_CONTRAST = 3  # The same, for the outline of a control.


def faded(colour: QColor, opacity: float) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), round(255 * opacity))


def mixed(base: QColor, other: QColor, share: float) -> QColor:
    channels = (
        (base.red(), other.red()),
        (base.green(), other.green()),
        (base.blue(), other.blue()),
    )
    return QColor(*(round(a + (b - a) * share) for a, b in channels))


def _luminance(colour: QColor) -> float:
    red, green, blue = (
        value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4
        for value in (colour.redF(), colour.greenF(), colour.blueF())
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(first: QColor, second: QColor) -> float:
    """Return WCAG's ratio of contrast, from 1 to 21."""
    darker, lighter = sorted((_luminance(first), _luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def is_light(colour: QColor) -> bool:
    return contrast(colour, BLACK) > contrast(colour, WHITE)


def readable(colour: QColor, *backgrounds: QColor, least: float = TEXT_CONTRAST) -> QColor:
    """Return *colour*, made just light or dark enough to stand out from all the *backgrounds*."""
    extreme = BLACK if is_light(backgrounds[0]) else WHITE
    shades = (mixed(colour, extreme, step / 20) for step in range(20))
    return next(
        (shade for shade in shades if all(contrast(shade, each) >= least for each in backgrounds)),
        extreme,
    )


class Colours:
    def __init__(self, cloth: str) -> None:
        self.cloth = QColor(cloth)
        self.ink = readable(SOOT if is_light(self.cloth) else IVORY, self.cloth)
        self.emblem = QColor("#7A5A14") if is_light(self.cloth) else QColor("#C9AA62")

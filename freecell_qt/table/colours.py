"""The colours of the table and its bars, all derived from the cloth."""

from PySide6.QtGui import QColor

GOLD = QColor("#F0C45C")
ALARM = QColor("#FF7A6B")
CALM = QColor("#8FD6A4")
IVORY = QColor("#EFEADB")
SHADE = QColor("#14181E")
_SOOT = QColor("#1A1D24")


def faded(colour: QColor, opacity: float) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), round(255 * opacity))


def mixed(base: QColor, other: QColor, share: float) -> QColor:
    channels = (
        (base.red(), other.red()),
        (base.green(), other.green()),
        (base.blue(), other.blue()),
    )
    return QColor(*(round(a + (b - a) * share) for a, b in channels))


def _is_light(colour: QColor) -> bool:
    return 0.3 * colour.redF() + 0.59 * colour.greenF() + 0.11 * colour.blueF() > 0.55


class Colours:
    def __init__(self, cloth: str) -> None:
        self.cloth = QColor(cloth)
        self.ink = _SOOT if _is_light(self.cloth) else IVORY
        self.emblem = QColor("#7A5A14") if _is_light(self.cloth) else QColor("#C9AA62")
        # The bars are dark on any cloth, so that one set of marks reads on them.
        self.bar = self.cloth.darker(138)
        self.bar.setHsv(self.bar.hsvHue(), self.bar.hsvSaturation(), min(self.bar.value(), 64))
        self.text = IVORY
        self.quiet_text = mixed(self.bar, self.text, 0.72)

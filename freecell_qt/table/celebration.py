"""After a win the cards leave the foundations, swirl into a wreath, rest there, and go back."""

import random
from collections.abc import Callable, Sequence
from math import atan2, cos, degrees, sin, tau

from PySide6.QtCore import QObject, QTimer, QVariantAnimation, Signal

from freecell_qt.table.animator import CELEBRATION_MS, FLYING_Z, SWIRL_MS
from freecell_qt.table.card_item import CardItem
from freecell_qt.table.layout import Layout

# A figure maps a card's angle on the ring, and the time, to its x and y, each from -1 to 1.
# Every figure leaves the middle clear for the win panel.
Figure = Callable[[float, float], tuple[float, float]]


def _wheel(turn: float, _seconds: float) -> tuple[float, float]:
    return sin(turn), -cos(turn)


def _flower(turn: float, seconds: float) -> tuple[float, float]:
    radius = 0.89 + 0.11 * cos(6 * turn - 2 * seconds)
    return radius * sin(turn), -radius * cos(turn)


def _breathing_square(turn: float, seconds: float) -> tuple[float, float]:
    radius = 0.92 - 0.09 * cos(4 * turn) * cos(1.4 * seconds)
    return radius * sin(turn), -radius * cos(turn)


def _ripple(turn: float, seconds: float) -> tuple[float, float]:
    return sin(turn), -0.88 * cos(turn) + 0.12 * sin(5 * sin(turn) + 3 * seconds)


FIGURES: tuple[Figure, ...] = (_wheel, _flower, _breathing_square, _ripple)
_SCALE = 0.72
_LEAVING_SECONDS = 0.6
_SECONDS_BETWEEN_CARDS = 0.016
_TURN_A_SECOND = 0.8


def _smooth(progress: float) -> float:
    progress = min(1, max(0, progress))
    return progress * progress * (3 - 2 * progress)


class Celebration(QObject):
    advanced = Signal()
    ended = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._figure = FIGURES[0]
        self._dancers: list[tuple[CardItem, float, float]] = []
        self._seconds = QVariantAnimation(self)
        self._seconds.setDuration(SWIRL_MS)
        self._seconds.setStartValue(0.0)
        self._seconds.setEndValue(SWIRL_MS / 1000)
        self._seconds.valueChanged.connect(self._dance)
        self._seconds.valueChanged.connect(self.advanced)
        self._end = QTimer(self, singleShot=True, interval=CELEBRATION_MS)
        self._end.timeout.connect(self._seconds.stop)
        self._end.timeout.connect(self.ended)

    @property
    def is_running(self) -> bool:
        return self._end.isActive()

    def start(self, items: Sequence[CardItem], layout: Layout) -> None:
        """Dance with *items*, which rest on the foundations, in the order of the ring."""
        self._layout = layout
        self._dancers = [(item, item.x(), item.y()) for item in items]
        self._figure = random.choice([figure for figure in FIGURES if figure is not self._figure])
        self._direction = random.choice((-1, 1))
        self._seconds.start()
        self._end.start()

    def stop(self) -> None:
        self._seconds.stop()
        self._end.stop()

    def _dance(self, seconds: float) -> None:
        # The ring's own time slows down evenly, so the wreath glides to a halt.
        ring = self._ring(seconds * (1 - 500 * seconds / SWIRL_MS))
        for index, (item, home_x, home_y) in enumerate(self._dancers):
            # Kings lie on top, so they leave first.
            wait = ((13 - item.card.rank) * 4 + item.card.suit) * _SECONDS_BETWEEN_CARDS
            if away := _smooth((seconds - wait) / _LEAVING_SECONDS):
                (x, y), behind, ahead = (ring[(index + by) % len(ring)] for by in (0, -2, 2))
                tilt = degrees(atan2(ahead[1] - behind[1], ahead[0] - behind[0]))
                item.setPos(home_x + (x - home_x) * away, home_y + (y - home_y) * away)
                item.pose(tilt * away, 1 + (_SCALE - 1) * away)
                item.setZValue(FLYING_Z + index)

    def _ring(self, seconds: float) -> list[tuple[float, float]]:
        """Return the top left corner of each card's place on the ring."""
        layout, count = self._layout, len(self._dancers)
        margin = layout.card.height() / 2 * _SCALE + 12 * layout.unit
        down = layout.centre.y() - margin
        across = min(layout.centre.x() - margin, down * 1.75)
        left = layout.centre.x() - layout.card.width() / 2
        top = layout.centre.y() - layout.card.height() / 2
        turned = self._direction * seconds * _TURN_A_SECOND
        points = (self._figure(tau * index / count + turned, seconds) for index in range(count))
        return [(left + x * across, top + y * down) for x, y in points]

"""After a win the cards leave the foundations, dance one of several figures, and go back."""

import random
from collections.abc import Callable, Sequence
from math import atan2, cos, degrees, pi, sin, tau

from PySide6.QtCore import QObject, QPointF, QVariantAnimation, Signal

from freecell_qt.table.animator import CELEBRATION_MS, FLYING_Z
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
_LEAVING_SECONDS = 0.7
_SECONDS_BETWEEN_CARDS = 0.022
_TURN_A_SECOND = 0.42


def _smooth(progress: float) -> float:
    progress = min(1, max(0, progress))
    return progress * progress * (3 - 2 * progress)


class Celebration(QObject):
    advanced = Signal()
    ended = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._figure = FIGURES[0]
        self._dancers: list[tuple[CardItem, QPointF]] = []
        self._seconds = QVariantAnimation(self)
        self._seconds.setDuration(CELEBRATION_MS)
        self._seconds.setStartValue(0.0)
        self._seconds.setEndValue(CELEBRATION_MS / 1000)
        self._seconds.valueChanged.connect(self._dance)
        self._seconds.valueChanged.connect(self.advanced)
        self._seconds.finished.connect(self.ended)

    @property
    def is_running(self) -> bool:
        return self._seconds.state() is QVariantAnimation.State.Running

    def start(self, items: Sequence[CardItem], layout: Layout) -> None:
        """Dance with *items*, which rest on the foundations, in the order of the ring."""
        self._layout = layout
        self._dancers = [(item, item.pos()) for item in items]
        self._figure = random.choice([figure for figure in FIGURES if figure is not self._figure])
        self._direction = random.choice((-1, 1))
        self._seconds.start()

    def stop(self) -> None:
        self._seconds.stop()

    def _dance(self, seconds: float) -> None:
        layout = self._layout
        half = QPointF(layout.card.width(), layout.card.height()) / 2
        margin = half.y() * _SCALE + 12 * layout.unit
        down = layout.centre.y() - margin
        across = min(layout.centre.x() - margin, down * 1.75)

        def point(turn: float) -> QPointF:
            x, y = self._figure(turn, seconds)
            return layout.centre - half + QPointF(x * across, y * down)

        for index, (item, home) in enumerate(self._dancers):
            # Kings lie on top, so they leave first.
            wait = ((13 - item.card.rank) * 4 + item.card.suit) * _SECONDS_BETWEEN_CARDS
            away = _smooth((seconds - wait) / _LEAVING_SECONDS)
            if away:
                turn = tau * index / len(self._dancers) + self._direction * seconds * _TURN_A_SECOND
                ahead = point(turn + pi / 12) - point(turn - pi / 12)
                item.setPos(home + (point(turn) - home) * away)
                item.pose(degrees(atan2(ahead.y(), ahead.x())) * away, 1 + (_SCALE - 1) * away)
                item.setZValue(FLYING_Z + index)

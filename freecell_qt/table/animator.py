"""Moves each card from where it is to where it should be, on one timer. Input never waits."""

from collections import deque
from dataclasses import dataclass

from PySide6.QtCore import QElapsedTimer, QObject, QPointF, Qt, QTimer, Signal

from freecell_qt.preferences.options import Speed
from freecell_qt.table.card_item import CardItem
from freecell_qt.table.layout import CardPlace

# Every timing of the table, in milliseconds at the normal speed.
FRAME_MS = 16
MOVE_MS = 160
RETURN_MS = 220
HOME_MS = 280
HOME_INTERVAL_MS = 55
DEAL_MS = 300
DEAL_INTERVAL_MS = 11
CELEBRATION_MS = 4000
SWIRL_MS = 1600  # Tilted cards are slow to paint, so they rest for most of a celebration.

PACE = {Speed.OFF: 0.0, Speed.FAST: 0.6, Speed.NORMAL: 1.0, Speed.SLOW: 1.8}

# A resting card's z is its depth in its pile.
FLYING_Z = 100
CARRIED_Z = 300


@dataclass
class _Leg:
    place: CardPlace
    start: float
    duration: float
    is_raised: bool
    origin: QPointF | None = None
    angle: float = 0
    scale: float = 1


class Animator(QObject):
    advanced = Signal()
    settled = Signal()  # The last card has landed.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.pace = 1.0
        self._legs: dict[CardItem, deque[_Leg]] = {}
        self._time = QElapsedTimer()
        self._time.start()
        self._timer = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._advance)

    @property
    def is_moving(self) -> bool:
        return bool(self._legs)

    def destination(self, item: CardItem) -> QPointF:
        return self._legs[item][-1].place.point if item in self._legs else item.pos()

    def send(
        self, item: CardItem, place: CardPlace, duration: float, delay: float, *, raised: bool
    ) -> None:
        """Add a leg to the card's journey. A *raised* card flies above the resting ones."""
        if not self.pace:
            self.put(item, place)
            return
        start = self._time.elapsed() + delay * self.pace
        leg = _Leg(place, start, duration * self.pace, raised)
        self._legs.setdefault(item, deque()).append(leg)
        if not self._timer.isActive():
            self._timer.start()

    def stop(self, item: CardItem) -> None:
        """Leave the card where it is."""
        self._legs.pop(item, None)

    def put(self, item: CardItem, place: CardPlace) -> None:
        is_there = item.pos() == place.point and item.zValue() == place.depth
        if self._legs.pop(item, None) or not is_there:
            _land(item, place)

    def _advance(self) -> None:
        now = self._time.elapsed()
        for item, legs in list(self._legs.items()):
            leg = legs[0]
            if now >= leg.start + leg.duration:
                _land(item, legs.popleft().place)
                if not legs:
                    del self._legs[item]
            elif now >= leg.start:
                _fly(item, leg, (now - leg.start) / leg.duration)
        self.advanced.emit()
        if not self._legs:
            self._timer.stop()
            self.settled.emit()


def _fly(item: CardItem, leg: _Leg, progress: float) -> None:
    if leg.origin is None:
        leg.origin, leg.angle, leg.scale = item.pos(), item.rotation(), item.scale()
        item.turn(face_up=True)
        item.setZValue(leg.place.depth + (FLYING_Z if leg.is_raised else 0))
    left = (1 - progress) ** 3  # Ease out: quick to leave, soft to land.
    item.setPos(leg.place.point + (leg.origin - leg.place.point) * left)
    if leg.angle or leg.scale != 1:
        item.pose(leg.angle * left, 1 + (leg.scale - 1) * left)


def _land(item: CardItem, place: CardPlace) -> None:
    item.turn(face_up=True)
    item.pose()
    item.setPos(place.point)
    item.setZValue(place.depth)

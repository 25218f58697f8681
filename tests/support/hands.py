"""A mouse and a finger whose events carry any timing that a test wants, without waiting."""

from functools import cache

from PySide6.QtCore import QObject, QPoint, QPointF
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest

from tests.support.player import LEFT, PAUSE_MS, PLAIN

STILL = QPoint()


class Pointer:
    def __init__(self, player):
        self.player = player
        self.window = player.window.windowHandle()

    def spot(self, pile, size=1):
        """Return the middle of what shows of a card, or of an empty pile."""
        table = self.player.table
        area = table.layout.area(table.position, pile, size)
        shown = area.height() if size == 1 else table.layout.strip(pile, len(table.position[pile]))
        shown = min(shown, table.layout.size.height() - area.top())
        return self.player.on_table(area.topLeft() + QPointF(area.width(), shown) / 2)

    def click(self, point, *, after=PAUSE_MS, held=90, slip=STILL):
        self.stroke(point, point + slip / 2, point + slip, after=after, held=held)

    def stroke(self, start, *way, after=PAUSE_MS, held=400):
        self.down(start, after)
        for point in way:
            self.move(point)
        self.up(way[-1], held)


class Mouse(Pointer):
    button = LEFT

    def down(self, point, after):
        QTest.mousePress(self.window, self.button, PLAIN, point, after)

    def move(self, point):
        QTest.mouseMove(self.window, point, 1)

    def up(self, point, after):
        QTest.mouseRelease(self.window, self.button, PLAIN, point, after)


class _Clock(QObject):
    """QTest stamps a touch with the real time, so this restamps the mouse events made of it."""

    now = 0

    def eventFilter(self, watched, event):
        if isinstance(event, QMouseEvent):
            event.setTimestamp(self.now)
        return False


touch_screen = cache(QTest.createTouchDevice)


class Finger(Pointer):
    def __init__(self, player):
        super().__init__(player)
        self._clock = _Clock(player.window)
        self.window.installEventFilter(self._clock)
        player.view.viewport().installEventFilter(self._clock)

    def touch(self, after=0):
        self._clock.now += after
        return QTest.touchEvent(self.window, touch_screen(), False)

    def down(self, point, after):
        self.touch(after).press(0, point).commit()

    def move(self, point):
        self.touch().move(0, point).commit()

    def up(self, point, after):
        self.touch(after).release(0, point).commit()

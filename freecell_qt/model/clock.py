"""The time spent on a game."""

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal


class Clock(QObject):
    """Runs while the game is under way and nothing holds it."""

    ticked = Signal()  # At each whole second, and when it stops.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._banked_ms = 0
        self._stretch = QElapsedTimer()
        self._under_way = False
        self._holds: set[str] = set()
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def is_running(self) -> bool:
        return self._stretch.isValid()

    @property
    def ms(self) -> int:
        return self._banked_ms + (self._stretch.elapsed() if self.is_running else 0)

    def set(self, ms: int, *, under_way: bool) -> None:
        """Set the time without a tick: the model is in mid-change, and will tell of it."""
        self._banked_ms, self._under_way = ms, under_way
        self._stretch.invalidate()
        self._timer.stop()
        if under_way and not self._holds:
            self._stretch.start()
            self._wait_for_next_second()

    def hold(self, reason: str, held: bool) -> None:
        """Stand still for *reason*, or no longer. Reasons may overlap."""
        if held != (reason in self._holds):
            self._holds ^= {reason}
            self.set(self.ms, under_way=self._under_way)
            self.ticked.emit()

    def _tick(self) -> None:
        self._wait_for_next_second()
        self.ticked.emit()

    def _wait_for_next_second(self) -> None:
        self._timer.start(1001 - self.ms % 1000)

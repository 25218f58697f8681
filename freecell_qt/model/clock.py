"""The time spent on a game."""

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal

# On Windows and macOS the steady clock runs on while the computer sleeps, but no timer fires.
_LONGEST_GAP_MS = 10_000


class Clock(QObject):
    """Runs while the game is under way, unless the mode holds it."""

    ticked = Signal()  # At each whole second, and when it stops.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._banked_ms = 0
        self._stretch = QElapsedTimer()
        self._last_tick_ms = 0  # It is counted from the start of the stretch.
        self._under_way = False
        self._is_held = False
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def is_running(self) -> bool:
        return self._stretch.isValid()

    @property
    def ms(self) -> int:
        if not self.is_running:
            return self._banked_ms
        elapsed = self._stretch.elapsed()
        has_slept = elapsed - self._last_tick_ms > _LONGEST_GAP_MS
        return self._banked_ms + (self._last_tick_ms if has_slept else elapsed)

    def set(self, ms: int, *, under_way: bool) -> None:
        """Set the time. There is no tick, because the model is about to emit its own change."""
        self._banked_ms, self._under_way = ms, under_way
        self._stretch.invalidate()
        self._last_tick_ms = 0
        self._timer.stop()
        if under_way and not self._is_held:
            self._stretch.start()
            self._wait_for_next_second()

    def hold(self, is_held: bool) -> None:
        if is_held != self._is_held:
            self._is_held = is_held
            self.set(self.ms, under_way=self._under_way)
            self.ticked.emit()

    def _tick(self) -> None:
        elapsed = self._stretch.elapsed()
        if elapsed - self._last_tick_ms > _LONGEST_GAP_MS:
            self._banked_ms -= elapsed - self._last_tick_ms
        self._last_tick_ms = elapsed
        self._wait_for_next_second()
        self.ticked.emit()

    def _wait_for_next_second(self) -> None:
        self._timer.start(1001 - self.ms % 1000)

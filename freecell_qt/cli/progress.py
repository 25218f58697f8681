"""A progress bar for long work, drawn only on a terminal."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from threading import Event, Lock, Thread
from time import monotonic
from typing import TextIO

_FIRST_DELAY = 1.0  # Seconds: short work needs no bar.
_INTERVAL = 0.1
_HEARTBEAT = 1.0
_BAR_WIDTH = 24


class Progress:
    def __init__(self, total: int, stream: TextIO | None) -> None:
        self._stream = stream if stream and stream.isatty() else None
        self._shares_the_screen = bool(sys.stdout and sys.stdout.isatty())
        self._total, self._done = total, 0
        self._began = monotonic()
        self._due = self._began + _FIRST_DELAY
        self._drawn = 0  # The length of the line on the screen.
        self._lock, self._is_closed = Lock(), Event()
        if self._stream:
            Thread(target=self._keep_drawing, daemon=True).start()

    @contextmanager
    def step(self) -> Iterator[None]:
        """Count one piece of work as done, and keep the bar out of the way of its output."""
        with self._lock:
            in_the_way = self._shares_the_screen and self._drawn
            if in_the_way:
                self._wipe()
            yield
            self._done += 1
            if self._stream and (in_the_way or monotonic() >= self._due):
                self._draw()

    def close(self) -> None:
        with self._lock:
            self._is_closed.set()
            self._wipe()

    def _keep_drawing(self) -> None:
        """One piece of work, such as a review, may take many seconds."""
        while not self._is_closed.wait(_HEARTBEAT):
            with self._lock:
                self._draw()

    def _draw(self) -> None:
        if self._done < self._total and not self._is_closed.is_set():
            self._due = monotonic() + _INTERVAL
            line = self._line()[: shutil.get_terminal_size().columns - 1].ljust(self._drawn)
            self._write(line)
            self._drawn = len(line)

    def _wipe(self) -> None:
        if self._drawn:
            self._write(" " * self._drawn)
            self._drawn = 0

    def _line(self) -> str:
        bar = ("#" * (_BAR_WIDTH * self._done // self._total)).ljust(_BAR_WIDTH, "-")
        seconds, when = monotonic() - self._began, "so far"
        if self._done:
            seconds, when = seconds * (self._total - self._done) / self._done, "left"
        time = timedelta(seconds=round(seconds))
        return f"[{bar}] {self._done:,} of {self._total:,}, {time} {when}"

    def _write(self, line: str) -> None:
        # Carriage returns alone, as an old Windows console knows no escape codes.
        with suppress(OSError):
            print(f"\r{line}\r", end="", file=self._stream, flush=True)

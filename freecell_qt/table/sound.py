"""Soft sounds, played on a thread of their own. Without an audio device there is only silence."""

import os
import threading
import time
import wave
from array import array
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, contextmanager, suppress
from enum import StrEnum, auto
from functools import cache
from operator import add
from queue import Empty, SimpleQueue
from typing import Any

from freecell_qt.assets import asset

RATE = 22_050
_BUFFER_MS = 30
_IDLE_SECONDS = 3  # This is longer than any sound. Then the device stops, and uses no CPU.
_STALLED_SECONDS = 1  # A device that has asked for no samples for this long has lost its server.
_RETRY_SECONDS = 5  # With no device, the sounds of this long are dropped before the next try.
_LOUDEST = 32767


class Sound(StrEnum):
    PICK = auto()
    DROP = auto()
    DEAL = auto()
    REFUSAL = auto()
    WIN = auto()


@cache
def _samples(sound: Sound) -> "array[int]":
    with wave.open(str(asset(f"sounds/{sound}.wav"))) as file:
        return array("h", file.readframes(file.getnframes()))


@contextmanager
def _without_stderr() -> Iterator[None]:
    """ALSA and JACK print dozens of lines, from C, when they find no device."""
    with ExitStack() as undo:
        with suppress(OSError):
            nowhere, kept = os.open(os.devnull, os.O_WRONLY), os.dup(2)
            undo.callback(os.close, nowhere)
            undo.callback(os.close, kept)
            undo.callback(os.dup2, kept, 2)
            os.dup2(nowhere, 2)
        yield


def open_device() -> Any:
    """Return the system's output, or None."""
    try:
        import miniaudio
    except ImportError:
        return None
    real = [backend for backend in miniaudio.Backend if backend.name not in ("NULL", "CUSTOM")]
    with _without_stderr(), suppress(miniaudio.MiniaudioError):
        return miniaudio.PlaybackDevice(
            nchannels=1,
            sample_rate=RATE,
            buffersize_msec=_BUFFER_MS,
            backends=real,
            app_name="FreeCell Qt",
        )
    return None


def _added(ahead: "array[int]", sound: "array[int]") -> "array[int]":
    """Add *sound* to what is still *ahead*, and make it softer if the sum would clip."""
    overlap = list(zip(ahead, sound, strict=False))
    too_loud = ((a, b) for a, b in overlap if abs(a + b) > _LOUDEST)
    gain = min(((_LOUDEST - abs(a)) / abs(b) for a, b in too_loud), default=1)
    if gain < 1:
        sound = array("h", [int(sample * gain) for sample in sound])
    sums = array("h", map(add, ahead, sound))
    return sums + ahead[len(sums) :] + sound[len(sums) :]


class Speaker:
    def __init__(self) -> None:
        self._requests: SimpleQueue[tuple[Sound, float] | None] = SimpleQueue()
        self._sounding: SimpleQueue[array[int]] = SimpleQueue()
        self._thread: threading.Thread | None = None
        self._device: Any = None
        self._last_asked = 0.0  # It is when the device last asked for samples.
        self._next_try = 0.0

    def play(self, sound: Sound, volume: int) -> None:
        if self._thread is None:
            # Opening the device takes up to 200 ms, so it waits for the first sound.
            self._thread = threading.Thread(target=self._serve, daemon=True)
            self._thread.start()
        self._requests.put((sound, (volume / 100) ** 2))  # The ear hears ratios.

    def close(self) -> None:
        if self._thread:
            self._requests.put(None)
            self._thread.join(1)

    def _serve(self) -> None:
        while True:
            is_running = self._device is not None and self._device.running
            try:
                request = self._requests.get(timeout=_IDLE_SECONDS if is_running else None)
            except Empty:
                self._attempt(self._device.stop)
                continue
            if request is None:
                self._drop_device()
                return
            sound, gain = request
            samples = array("h", [int(sample * gain) for sample in _samples(sound)])
            if is_running and time.monotonic() - self._last_asked > _STALLED_SECONDS:
                self._drop_device()
            # A device that has lost its server fails only now, and is replaced for this very sound.
            if not (self._device and self._start(samples)) and time.monotonic() >= self._next_try:
                self._device = open_device()
                if not (self._device and self._start(samples)):
                    self._next_try = time.monotonic() + _RETRY_SECONDS

    def _start(self, samples: "array[int]") -> bool:
        """Have the device play *samples*, and return whether it could."""
        if self._device.running:
            self._sounding.put(samples)
            return True
        self._sounding = SimpleQueue()  # What a failed device left unplayed is out of date.
        self._sounding.put(samples)
        self._last_asked = time.monotonic()
        mixer = self.mix()
        next(mixer)
        return self._attempt(lambda: self._device.start(mixer))

    def _attempt(self, action: Callable[[], object]) -> bool:
        """Drop the device if *action* fails. That is no more worth a message than having none."""
        try:
            action()
        except Exception:
            self._drop_device()
            return False
        return True

    def _drop_device(self) -> None:
        device, self._device = self._device, None
        if device:
            with suppress(Exception):
                device.close()

    def mix(self) -> Generator["array[int]", int, None]:
        """Give the device as many samples as it asks for, of all the sounds that overlap."""
        ahead = array("h")
        wanted = yield ahead
        while True:
            self._last_asked = time.monotonic()
            while not self._sounding.empty():
                ahead = _added(ahead, self._sounding.get())
            chunk, ahead = ahead[:wanted], ahead[wanted:]
            wanted = yield chunk + array("h", bytes(2 * (wanted - len(chunk))))

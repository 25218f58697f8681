"""Soft sounds, played on a thread of their own. Without an audio device there is only silence."""

import os
import threading
import wave
from array import array
from collections.abc import Generator, Iterator
from contextlib import ExitStack, contextmanager, suppress
from enum import StrEnum, auto
from functools import cache
from itertools import zip_longest
from queue import Empty, SimpleQueue
from typing import Any

from freecell_qt.assets import asset

RATE = 22_050
_BUFFER_MS = 30
_IDLE_SECONDS = 3  # Longer than any sound. Then the device stops, so a resting table uses no CPU.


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
            nchannels=1, sample_rate=RATE, buffersize_msec=_BUFFER_MS, backends=real
        )
    return None


class Speaker:
    def __init__(self) -> None:
        self._requests: SimpleQueue[tuple[Sound, float] | None] = SimpleQueue()
        self._sounding: SimpleQueue[array[int]] = SimpleQueue()
        self._thread: threading.Thread | None = None

    def play(self, sound: Sound, volume: int) -> None:
        if self._thread is None:
            # Opening the device takes up to 200 ms, so it waits for the first sound.
            self._thread = threading.Thread(target=self._serve, daemon=True)
            self._thread.start()
        if self._thread.is_alive():
            self._requests.put((sound, (volume / 100) ** 2))  # The ear hears ratios.

    def close(self) -> None:
        if self._thread:
            self._requests.put(None)
            self._thread.join(1)

    def _serve(self) -> None:
        device = open_device()
        if device is None:
            return
        # A device that goes away in mid-game is no more worth a message than one never there.
        with suppress(Exception), device:
            while True:
                try:
                    request = self._requests.get(timeout=_IDLE_SECONDS if device.running else None)
                except Empty:
                    device.stop()
                    continue
                if request is None:
                    return
                sound, gain = request
                self._sounding.put(array("h", [int(sample * gain) for sample in _samples(sound)]))
                if not device.running:
                    mixer = self.mix()
                    next(mixer)
                    device.start(mixer)

    def mix(self) -> Generator["array[int]", int, None]:
        """Give the device as many samples as it asks for, of all the sounds that overlap."""
        ahead = array("h")
        wanted = yield ahead
        while True:
            while not self._sounding.empty():
                sums = map(sum, zip_longest(ahead, self._sounding.get(), fillvalue=0))
                ahead = array("h", [max(-32767, min(32767, sample)) for sample in sums])
            chunk, ahead = ahead[:wanted], ahead[wanted:]
            wanted = yield chunk + array("h", bytes(2 * (wanted - len(chunk))))

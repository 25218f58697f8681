"""An X display of our own, on Xvfb, whose pixels can be read as they change."""

import mmap
import os
import struct
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeAlias

WIDTH, HEIGHT = 1280, 900
_PALE = bytes(level > 200 for level in range(256))
_PATIENCE_SECONDS = 30

Program: TypeAlias = "subprocess.Popen[bytes]"


def cards_across(reds: bytes) -> int:
    """Count the pale stretches of a card's width. Every table is dark in red, and no card is."""
    return sum(40 <= len(run) <= 200 for run in reds.translate(_PALE).split(b"\0"))


class Screen:
    def __init__(self, display: str, dump: mmap.mmap) -> None:
        self.display = display
        self._dump = dump
        header, colours = struct.unpack_from(">I72xI", dump)  # Of an XWD file.
        self._start = header + 12 * colours

    def columns_of_cards(self) -> int:
        """Return the most cards that a row of pixels crosses."""
        rows = (self._start + 4 * WIDTH * y for y in range(HEIGHT // 4, HEIGHT // 2, 25))
        return max(cards_across(self._dump[start + 2 : start + 4 * WIDTH : 4]) for start in rows)

    def wait_for_cards(self, program: Program, columns: int = 8) -> bool:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while program.poll() is None and time.monotonic() < deadline:
            if self.columns_of_cards() >= columns:
                return True
            time.sleep(0.004)
        return False


@contextmanager
def running(
    *command: str | Path, environment: dict[str, str], stderr: int | None = None
) -> Iterator[Program]:
    with subprocess.Popen(command, env=environment, stderr=stderr) as program:
        try:
            yield program
        finally:
            program.terminate()


@contextmanager
def own_screen() -> Iterator[Screen]:
    with TemporaryDirectory() as folder:
        size = f"{WIDTH}x{HEIGHT}x24"
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", size, "-fbdir", folder]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
            try:
                # It picks a free number, and prints it once it is ready.
                assert server.stdout
                display = f":{int(server.stdout.readline())}"
                with Path(folder, "Xvfb_screen0").open("rb") as file:
                    yield Screen(display, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
            finally:
                server.terminate()


def environment_for(screen: Screen) -> dict[str, str]:
    """Return ours, without what would send a window anywhere but to *screen*."""
    kept = {k: v for k, v in os.environ.items() if not k.startswith(("QT_", "WAYLAND_", "XDG_"))}
    return kept | {"DISPLAY": screen.display}

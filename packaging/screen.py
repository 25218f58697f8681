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

WIDTH, HEIGHT = 1280, 900


class Screen:
    def __init__(self, display: str, dump: mmap.mmap) -> None:
        self.display = display
        self._dump = dump
        header, colours = struct.unpack_from(">I72xI", dump)  # Of an XWD file.
        self._start = header + 12 * colours

    def row(self, y: int) -> list[tuple[int, int, int]]:
        """Return the red, green and blue of every fourth pixel."""
        start = self._start + 4 * WIDTH * y
        pixels = self._dump[start : start + 4 * WIDTH]
        return list(zip(pixels[2::16], pixels[1::16], pixels[0::16], strict=True))

    def shows_cards(self) -> bool:
        """Say whether some row crosses eight columns: pale stretches, with the table between."""
        for y in range(HEIGHT // 4, HEIGHT // 2, 25):
            pale = bytes(min(pixel) > 200 for pixel in self.row(y))
            if sum(len(stretch) >= 10 for stretch in pale.split(b"\0")) >= 8:
                return True
        return False

    def wait_for_cards(self, program: "subprocess.Popen[bytes]", seconds: float = 30) -> bool:
        deadline = time.monotonic() + seconds
        while program.poll() is None and time.monotonic() < deadline:
            if self.shows_cards():
                return True
            time.sleep(0.005)
        return False


@contextmanager
def running(
    *command: str | Path, environment: dict[str, str]
) -> Iterator["subprocess.Popen[bytes]"]:
    with subprocess.Popen(command, env=environment, stdin=subprocess.DEVNULL) as program:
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

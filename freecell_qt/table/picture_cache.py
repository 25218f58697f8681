"""The last pictures drawn, kept as raw pixels so that the next start need not draw them.

It is only a cache: whatever is wrong with the file, the cards are drawn again.
"""

import zlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import cast

from PySide6.QtGui import QImage

from freecell_qt import __version__


def _checksum(key: str, images: Iterable[QImage]) -> bytes:
    """Return a checksum that includes the key, so that a stale cache fails it too."""
    checksum = zlib.crc32(f"{__version__} {key}".encode(errors="replace"))
    for image in images:
        checksum = zlib.crc32(image.constBits(), checksum)
    return checksum.to_bytes(4)


def read_cache(path: Path, key: str, like: QImage, count: int) -> list[QImage]:
    """Return *count* images of the size of *like*, or none."""
    with suppress(OSError), path.open("rb") as file:
        if file.read(4) == _checksum(key, ()):
            images = [like.copy() for _ in range(count)]
            for image in images:
                file.readinto(cast(memoryview, image.bits()))
            if file.read() == _checksum(key, images):
                return images
    return []


def write_cache(path: Path, key: str, images: list[QImage]) -> None:
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with path.open("wb") as file:
                file.write(_checksum(key, ()))
                file.writelines(image.constBits() for image in images)
                file.write(_checksum(key, images))
        except OSError:
            path.unlink()  # On a full disk, the games need the room more.

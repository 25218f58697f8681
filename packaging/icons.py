"""Draws the game's SVG icon in the forms that each system wants."""

import struct

from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from freecell_qt.assets import asset
from project import ICONS, NAME, emptied

SVG = asset(f"icons/{NAME}.svg")
SIZES = (16, 24, 32, 48, 64, 128, 256)
_APPLE_KINDS = {32: b"ic11", 64: b"ic12", 128: b"ic07", 256: b"ic08", 512: b"ic09", 1024: b"ic10"}


def draw_all() -> None:
    """Write SIZE.png, an .ico and an .icns. Both of those are a table of PNG files."""
    emptied(ICONS)
    pictures = {size: _draw(size) for size in {*SIZES, *_APPLE_KINDS}}
    (ICONS / f"{NAME}.ico").write_bytes(_ico(pictures))
    (ICONS / f"{NAME}.icns").write_bytes(_icns(pictures))


def _draw(size: int) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(SVG)).render(painter)
    path = ICONS / f"{size}.png"
    image.save(str(path))
    return path.read_bytes()


def _ico(pictures: dict[int, bytes]) -> bytes:
    table, body = struct.pack("<3H", 0, 1, len(SIZES)), b""
    for size in SIZES:
        side, offset = size % 256, 6 + 16 * len(SIZES) + len(body)  # 0 stands for 256.
        table += struct.pack("<4B2H2I", side, side, 0, 0, 1, 32, len(pictures[size]), offset)
        body += pictures[size]
    return table + body


def _icns(pictures: dict[int, bytes]) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(data)) + data

    return chunk(b"icns", b"".join(chunk(_APPLE_KINDS[n], pictures[n]) for n in _APPLE_KINDS))

"""How much work an SVG file is to draw, counted before Qt sees it.

The size of the file does not tell: ten groups that each use the one before ten times make ten
thousand million shapes in a few kilobytes.
"""

import re
from dataclasses import dataclass, field
from xml.parsers import expat

from PySide6.QtCore import QBuffer, QByteArray
from PySide6.QtGui import QImageReader

# The unit of work is one character of path data. No deck of KDE or Aisleriot has more than
# 35 million units, 12 million stored, or a depth of 31.
_MOST_WORK = 60_000_000
_MOST_STORED = 16_000_000  # This is the same count without the repeats, and bounds the memory.
_ELEMENT = 200
_EFFECT = 20_000  # A filter, a mask or a pattern is drawn on a picture of its own.
_PIXELS_PER_UNIT = 4
_DEEPEST = 100

_REFERENCE = re.compile(r"""url\(\s*['"]?#([^'")\s]+)""")


class TooMuchWorkError(Exception):
    """The file would take too long to draw, or too much memory."""


@dataclass(slots=True)
class _Element:
    own_work: int
    children: "list[_Element]" = field(default_factory=list)
    uses: list[tuple[str, int]] = field(default_factory=list)  # Each id, and how often it is drawn.
    work: int | None = None  # With all that it holds and uses, once that is counted.
    height: int = 0  # It is the longest chain of elements that it holds or uses.


def drawing_work(svg: bytes) -> int:
    """Return the work of drawing all of *svg*. Raise `TooMuchWorkError`, or `expat.ExpatError`."""
    document = _Svg(svg)
    return document.work_of(document.root, 0)


class _Svg:
    def __init__(self, svg: bytes) -> None:
        self.root = _Element(0)
        self._open = [self.root]
        self._named: dict[str, _Element] = {}
        self._stored = 0
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._start
        parser.EndElementHandler = lambda _name: self._open.pop()
        parser.CharacterDataHandler = lambda text: self._store(self._open[-1], len(text.strip()))
        parser.Parse(svg, True)

    def work_of(self, element: _Element, depth: int) -> int:
        """Count the work of *element*. One that uses itself ends up too deep."""
        if depth + element.height > _DEEPEST:
            raise TooMuchWorkError
        if element.work is None:
            parts = [(child, 1) for child in element.children]
            parts += [(self._named[name], n) for name, n in element.uses if name in self._named]
            work = element.own_work + sum(n * self.work_of(part, depth + 1) for part, n in parts)
            if work > _MOST_WORK:
                raise TooMuchWorkError
            element.work = work
            element.height = 1 + max((part.height for part, _ in parts), default=0)
        return element.work

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        kind = name.rpartition(":")[2]
        outline = len(attributes.get("d", "")) + len(attributes.get("points", ""))
        element = _Element(_EFFECT if kind in ("filter", "mask", "pattern") else 0)
        self._store(element, _ELEMENT + outline)
        for key, value in attributes.items():
            if key.endswith("href") and value.lstrip().startswith("#"):
                element.uses.append((value.strip()[1:], 1))
            elif key.endswith("href") and kind == "image":
                self._store(element, _pixels_in(value) // _PIXELS_PER_UNIT)
            elif key in ("id", "xml:id"):
                # If several elements have the same id, the first counts.
                self._named.setdefault(value, element)
            elif "url(" in value:
                # A marker is drawn at every point of its path.
                has_markers = "marker" in key or re.search(r"marker[-\w]*:\s*url", value)
                times = 1 + outline // 4 if has_markers else 1
                element.uses += [(target, times) for target in _REFERENCE.findall(value)]
        self._open[-1].children.append(element)
        self._open.append(element)

    def _store(self, element: _Element, work: int) -> None:
        element.own_work += work
        self._stored += work
        if self._stored > _MOST_STORED:
            raise TooMuchWorkError


def _pixels_in(address: str) -> int:
    """Return the size of the picture at *address*, which is read no further than its header."""
    if not address.lstrip().startswith("data:"):
        return 0
    data = QBuffer()
    data.setData(QByteArray.fromBase64(address.partition("base64,")[2].encode()))
    size = QImageReader(data).size()
    return max(0, size.width()) * max(0, size.height())

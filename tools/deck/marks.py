"""The parts' own elements, such as `taper` and `beads`, rewritten as plain SVG."""

from collections.abc import Callable
from functools import cache
from xml.etree.ElementTree import Element

from tools.deck import curves, pen
from tools.deck.curves import Curve, number

Attributes = dict[str, str]
_Shapes = list[tuple[str, Attributes]]
_Mark = Callable[[list[Curve], Attributes], _Shapes]

_BEAD_OUTLINE = 0.6
_BATCH = 4  # Figures to a path: on a big screen, Qt fills small paths faster than one long one.


def expand(tag: str, attributes: Attributes) -> list[Element]:
    """Return the plain SVG elements that draw one element of a part, without its children."""
    try:
        shapes = _shapes(tag, tuple(attributes.items()))
    except KeyError as missing:
        raise ValueError(f"a <{tag}> lacks the attribute {missing}: {attributes}") from missing
    return [Element(name, values) for name, values in shapes]


@cache  # A court is composed up to eight times, for the several decks.
def _shapes(tag: str, items: tuple[tuple[str, str], ...]) -> _Shapes:
    attributes = dict(items)
    if "at" in attributes:
        attributes["transform"] = _placement(attributes.pop("at"))
    if tag not in _MARKS:
        return [(tag, attributes)]
    lines = curves.parse(attributes.pop("d", ""))
    for half in curves.parse(attributes.pop("half", "")):
        lines.append(half + curves.reverse(curves.mirror(half)))
    pair = curves.parse(attributes.pop("pair", ""))
    lines += pair + [curves.mirror(line) for line in pair]
    return _MARKS[tag](lines, attributes)


def _placement(text: str) -> str:
    """Return the transform for "x y [scale [degrees]]"; a negative scale mirrors."""
    x, y, *rest = text.split()
    transform = f"translate({x} {y})"
    if len(rest) > 1:
        transform += f"rotate({rest[1]})"
    if rest and rest[0] != "1":
        transform += f"scale({rest[0]} {rest[0].lstrip('-')})"
    return transform


def _path(lines: list[Curve], attributes: Attributes) -> _Shapes:
    return [("path", {"d": curves.write(lines)} | attributes)]


def _wash(lines: list[Curve], attributes: Attributes) -> _Shapes:
    style = {"stroke": "none"} | attributes
    batches = (lines[first : first + _BATCH] for first in range(0, len(lines), _BATCH))
    return [shape for batch in batches for shape in _path(batch, style)]


def _taper(lines: list[Curve], attributes: Attributes) -> _Shapes:
    width = float(attributes.pop("w"))
    return _wash([pen.taper(line, width) for line in lines], {"fill": "line"} | attributes)


def _strands(lines: list[Curve], attributes: Attributes) -> _Shapes:
    count = int(attributes.pop("n"))
    guides = zip(lines[::2], lines[1::2], strict=True)
    return _taper([line for a, b in guides for line in pen.between(a, b, count)], attributes)


def _limb(lines: list[Curve], attributes: Attributes) -> _Shapes:
    base, tip = map(float, attributes.pop("w").split())
    # One element each, so that a finger hides the outline of the one behind it.
    return [shape for line in lines for shape in _path([pen.limb(line, base, tip)], attributes)]


def _beads(lines: list[Curve], attributes: Attributes) -> _Shapes:
    count, width = int(attributes.pop("n")), float(attributes.pop("w"))
    centres = [centre for line in lines for centre, _ in pen.stations(line, count)]
    coats = [(attributes["fill"], width)]
    if "stroke" in attributes:
        # Qt fills a wider bead underneath much faster than it strokes an outline.
        coats.insert(0, (attributes["stroke"], width + _BEAD_OUTLINE))
    return [
        shape
        for colour, size in coats
        for shape in _wash([pen.bead(centre, size) for centre in centres], {"fill": colour})
    ]


def _along(lines: list[Curve], attributes: Attributes) -> _Shapes:
    count, scale = int(attributes.pop("n")), float(attributes.pop("scale", "1"))
    shapes: _Shapes = []
    for line in lines:
        for place, heading in pen.stations(line, count):
            x, y = heading.real * scale, heading.imag * scale
            matrix = " ".join(map(number, (x, y, -y, x, place.real, place.imag)))
            shapes.append(("use", attributes | {"transform": f"matrix({matrix})"}))
    return shapes


def _cloth(lines: list[Curve], attributes: Attributes) -> _Shapes:
    motif = curves.parse(attributes["motif"])
    repeat = complex(*map(float, attributes["repeat"].split()))
    figures = [figure for shape in lines for figure in pen.weave(shape, motif, repeat)]
    return [
        *_wash(lines, {"fill": attributes["fill"]}),
        *_wash(figures, {"fill": attributes.get("thread", "gold")}),
        *_path(lines, {"fill": "none"}),
    ]


_MARKS: dict[str, _Mark] = {
    "path": _path,
    "wash": _wash,
    "taper": _taper,
    "strands": _strands,
    "limb": _limb,
    "beads": _beads,
    "along": _along,
    "cloth": _cloth,
}

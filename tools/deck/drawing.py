"""Turns markup that calls on the parts into one plain, self-contained SVG."""

from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, fromstring, parse, tostring

from tools.deck import marks, palette

PARTS = Path(__file__).parent / "parts"
_COPIES = {"mirror": "scale(-1 1)", "turn": "rotate(180 56 75)"}


def compose(markup: str, suit: str, ink: str, size: str = "112 150") -> str:
    """Return the SVG of `markup` in a suit's colours, with `ink` as the colour named `suit`."""
    colours = palette.COMMON | palette.SUITS[suit] | {"suit": ink}
    svg = Element("svg", xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {size}")
    svg.extend(_Drawing(suit).expand_all(fromstring(f"<g>{markup}</g>"), colours))
    wanted = {use.attrib["href"][1:] for use in svg.iter("use")}
    for group in svg.iter("g"):
        if group.get("id") not in wanted:
            group.attrib.pop("id", None)
    _unwrap(svg)
    return tostring(svg, encoding="unicode").replace(" />", "/>").replace("><", ">\n<") + "\n"


@cache
def _parts() -> dict[str, Element]:
    parts = {}
    for path in sorted(PARTS.rglob("*.svg")):
        try:
            root = parse(path).getroot()
        except ParseError as error:
            raise ValueError(f"{path.name} is not well formed: {error}") from error
        for element in root.iter():
            element.tag = element.tag.rpartition("}")[2]
        for part in root:
            name = part.attrib.pop("id", "")
            if not name or name in parts:
                raise ValueError(f"a part in {path.name} needs an id of its own, not {name!r}")
            parts[name] = part
    return parts


def _unwrap(parent: Element) -> None:
    """Drop the groups that say nothing: Qt pays for each one on every draw."""
    children: list[Element] = []
    for child in parent:
        _unwrap(child)
        children.extend(child if child.tag == "g" and not child.attrib else [child])
    parent[:] = children


class _Drawing:
    """One file in the making. A part is written out once, and referred to from then on."""

    def __init__(self, suit: str) -> None:
        self._suit = suit
        self._written: set[str] = set()
        self._copies = 0

    def expand_all(self, parent: Element, colours: dict[str, str]) -> list[Element]:
        return [plain for child in parent for plain in self._expand(child, colours)]

    def _expand(self, element: Element, colours: dict[str, str]) -> list[Element]:
        attributes = dict(element.attrib)
        if "skin" in attributes:
            colours = colours | palette.SKINS[attributes.pop("skin")]
        if element.tag in _COPIES:
            self._copies += 1
            name = f"copy{self._copies}"
            original = Element("g", id=name)
            original.extend(self.expand_all(element, colours))
            return [original, Element("use", href=f"#{name}", transform=_COPIES[element.tag])]
        if element.tag == "cloth":
            motif = _parts()[self._find(attributes.pop("motif", "#motif"))]
            attributes |= {"motif": motif.attrib["d"], "repeat": motif.attrib["repeat"]}
        expanded = marks.expand(element.tag, attributes)
        for plain in expanded:
            for paint in ("fill", "stroke"):
                if paint in plain.attrib:
                    if plain.attrib[paint] not in colours:
                        raise ValueError(f"the palette has no colour {plain.attrib[paint]}")
                    plain.set(paint, colours[plain.attrib[paint]])
            plain.extend(self.expand_all(element, colours))
            if plain.tag == "use":
                self._place(plain, colours)
        return expanded

    def _place(self, use: Element, colours: dict[str, str]) -> None:
        name = self._find(use.attrib.pop("href"))
        if name in self._written:
            use.set("href", f"#{name}")
            return
        self._written.add(name)
        use.tag = "g"
        use.append(Element("g", id=name))
        use[0].extend(self._expand(_parts()[name], colours))

    def _find(self, reference: str) -> str:
        """Return the part meant by `#pip`: the suit's own `pip-S`, or else `pip`."""
        for name in (f"{reference[1:]}-{self._suit}", reference[1:]):
            if name in _parts():
                return name
        raise ValueError(f"there is no part {reference}")

"""The marks that give the deck its drawn look, each worked out from a centre line."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterator
from itertools import pairwise

from tools.deck import curves
from tools.deck.curves import Curve, Point

_STEPS = 12  # Straight pieces that stand for one segment when a curve is measured.


def taper(line: Curve, width: float) -> Curve:
    """Return the outline of a stroke that swells to `width` and ends in two points."""

    def swell(along: float) -> float:
        root = math.sqrt(max(0.0, 4 * along * (1 - along)))
        return width * root * math.sqrt(root)

    return _side(line, swell, 1) + curves.reverse(_side(line, swell, -1))


def limb(line: Curve, base: float, tip: float) -> Curve:
    """Return the outline of a finger: round at the tip, open at the base to join the hand."""

    def narrowing(along: float) -> float:
        return base + (tip - base) * along

    out, back = _side(line, narrowing, 1), curves.reverse(_side(line, narrowing, -1))
    bulge = curves.heading_at(line[-1], 1) * (tip * 0.75)
    left, right = out[-1][-1], back[0][0]
    return [*out, (left, left + bulge, right + bulge, right), *back]


def bead(centre: Point, width: float) -> Curve:
    """Return a dot: two cubics are round enough at this size, and brief to write."""
    left, right, rise = centre - width / 2, centre + width / 2, complex(0, width * 0.66)
    return [(left, left - rise, right - rise, right), (right, right + rise, left + rise, left)]


def between(first: Curve, last: Curve, count: int) -> Iterator[Curve]:
    """Yield `count` lines that pass evenly from one guide to the other, both included."""
    if [len(segment) for segment in first] != [len(segment) for segment in last]:
        raise ValueError("the two guides of a set of strands need the same commands")
    for index in range(count):
        share = index / (count - 1)
        yield [
            tuple(a + (b - a) * share for a, b in zip(one, other, strict=True))
            for one, other in zip(first, last, strict=True)
        ]


def stations(line: Curve, count: int) -> Iterator[tuple[Point, Point]]:
    """Yield `count` evenly spaced points of a line, each with the line's direction there."""
    walked = curves.distances(curves.polygon(line, _STEPS))
    gaps = count if line[0][0] == line[-1][-1] else count - 1
    for index in range(count):
        goal = index / gaps
        piece = max(0, bisect_left(walked, goal) - 1)
        within = (goal - walked[piece]) / (walked[piece + 1] - walked[piece])
        segment, t = line[piece // _STEPS], (piece % _STEPS + within) / _STEPS
        yield curves.point_at(segment, t), curves.heading_at(segment, t)


def weave(shape: Curve, motif: list[Curve], repeat: Point) -> Iterator[Curve]:
    """Yield a motif in staggered rows over a shape, cut off at the shape's edge.

    Qt ignores `clipPath` and is slow with masks, so what overhangs is pressed onto the edge.
    """
    edge = curves.polygon(shape, 6)
    for offset in _rows(edge, repeat):
        for figure in motif:
            moved = [tuple(point + offset for point in segment) for segment in figure]
            points = curves.polygon(moved, 3)
            inside = [curves.contains(edge, point) for point in points]
            if all(inside):
                yield moved
            elif any(inside):
                cut = [
                    point if keep else curves.nearest(edge, point)
                    for point, keep in zip(points, inside, strict=True)
                ]
                yield list(pairwise(cut))


def _rows(edge: list[Point], repeat: Point) -> Iterator[Point]:
    def reach(values: list[float], step: float) -> range:
        return range(math.floor(min(values) / step) - 1, math.ceil(max(values) / step) + 1)

    for row in reach([point.imag for point in edge], repeat.imag):
        for column in reach([point.real for point in edge], repeat.real):
            yield complex((column + row % 2 / 2) * repeat.real, row * repeat.imag)


def _side(line: Curve, width_at: Callable[[float], float], hand: int) -> Curve:
    """Return one edge of a stroke: for each segment, a cubic through four offset points."""
    walked = curves.distances(curves.polygon(line, 3))
    side: Curve = []
    for index, segment in enumerate(line):
        points = []
        for third in range(4):
            heading = curves.heading_at(segment, third / 3)
            reach = hand * width_at(walked[3 * index + third]) / 2
            normal = complex(-heading.imag, heading.real)
            on_line = segment[-1] if third == 3 else curves.point_at(segment, third / 3)
            points.append(on_line + normal * reach)
        a, b, c, d = points
        a = side[-1][-1] if side else a
        first = (b * 18 - a * 5 - c * 9 + d * 2) * (1 / 6)
        second = (c * 18 - d * 5 - b * 9 + a * 2) * (1 / 6)
        side.append((a, first, second, d))
    return side

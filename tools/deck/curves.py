"""Reading, measuring and writing SVG paths.

A point is a complex number. Only arithmetic and square roots are used, which round alike on
every platform, so the composer writes the same bytes everywhere.
"""

import math
import re
from collections.abc import Iterable
from itertools import accumulate, pairwise

Point = complex
Segment = tuple[Point, ...]  # Two points for a line, three or four for a Bézier curve.
Curve = list[Segment]

_POINTS_TAKEN = {"M": 1, "L": 1, "Q": 2, "C": 3}
_COMMAND = {2: "l", 3: "q", 4: "c"}


def parse(data: str) -> list[Curve]:
    """Return the subpaths of path data written with absolute M, L, H, V, Q, C and Z."""
    curves: list[Curve] = []
    here = start = 0j
    for command, arguments in re.findall(r"([A-Za-z])([^A-Za-z]*)", data):
        numbers = [float(text) for text in re.findall(r"-?(?:\d*\.\d+|\d+)", arguments)]
        if command == "Z":
            points = [] if here == start else [start]
        elif command == "H":
            points = [complex(x, here.imag) for x in numbers]
        elif command == "V":
            points = [complex(here.real, y) for y in numbers]
        elif command in _POINTS_TAKEN and len(numbers) % (2 * _POINTS_TAKEN[command]) == 0:
            points = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        else:
            raise ValueError(f"cannot read {command}{arguments} in the path {data}")
        if command == "M":
            here = start = points.pop(0)
            curves.append([])
        taken = _POINTS_TAKEN.get(command, 1)
        for first in range(0, len(points), taken):
            curves[-1].append((here, *points[first : first + taken]))
            here = curves[-1][-1][-1]
    return curves


def write(curves: Iterable[Curve]) -> str:
    """Return compact path data: relative commands between points rounded to hundredths."""
    unit = 100

    def rounded(point: Point) -> Point:
        return complex(round(point.real * unit), round(point.imag * unit))

    def steps(points: Iterable[Point], origin: Point) -> str:
        moves = [rounded(point) - rounded(origin) for point in points]
        text = " ".join(f"{number(move.real / unit)} {number(move.imag / unit)}" for move in moves)
        return text.replace(" -", "-")

    data = ""
    for curve in curves:
        data += "M" + steps([curve[0][0]], 0j)
        data += "".join(_COMMAND[len(part)] + steps(part[1:], part[0]) for part in curve)
        data += "z" if curve[0][0] == curve[-1][-1] else ""
    return data


def number(value: float) -> str:
    """Return a number to three decimals, without idle zeros."""
    return re.sub(r"^(-?)0\.", r"\1.", f"{round(value, 3) + 0.0:g}")


def length(vector: Point) -> float:
    """Return a vector's length; `abs` would leave the rounding to the platform's C library."""
    return math.sqrt(vector.real * vector.real + vector.imag * vector.imag)


def point_at(segment: Segment, t: float) -> Point:
    """Return the point a fraction `t` through a segment."""
    while len(segment) > 1:
        segment = tuple(a + (b - a) * t for a, b in pairwise(segment))
    return segment[0]


def heading_at(segment: Segment, t: float) -> Point:
    """Return the unit direction of travel a fraction `t` through a segment."""
    step = point_at(segment, t + 0.001) - point_at(segment, t - 0.001)
    return step * (1 / length(step))


def polygon(curve: Curve, steps: int) -> list[Point]:
    """Return points along a curve, `steps` to a segment, with both ends."""
    points = [point_at(segment, step / steps) for segment in curve for step in range(steps)]
    return [*points, curve[-1][-1]]


def distances(points: list[Point]) -> list[float]:
    """Return how far along the whole line each point lies, from 0 to 1."""
    walked = [0.0, *accumulate(length(b - a) for a, b in pairwise(points))]
    return [distance / walked[-1] for distance in walked]


def reverse(curve: Curve) -> Curve:
    """Return a curve drawn from its other end."""
    return [segment[::-1] for segment in reversed(curve)]


def mirror(curve: Curve) -> Curve:
    """Return a curve's reflection in the line x = 0."""
    return [tuple(-point.conjugate() for point in segment) for segment in curve]


def contains(outline: list[Point], point: Point) -> bool:
    """Say whether a point lies inside a closed polygon."""
    inside = False
    for a, b in pairwise(outline):
        if (a.imag > point.imag) != (b.imag > point.imag):
            crossing = a.real + (b.real - a.real) * (point.imag - a.imag) / (b.imag - a.imag)
            inside ^= point.real < crossing
    return inside


def nearest(outline: list[Point], point: Point) -> Point:
    """Return the point of a polygon's edge that is closest to `point`."""

    def foot(a: Point, b: Point) -> Point:
        edge, reach = b - a, point - a
        along = (reach.real * edge.real + reach.imag * edge.imag) / length(edge) / length(edge)
        return a + edge * min(1.0, max(0.0, along))

    feet = (foot(a, b) for a, b in pairwise(outline) if a != b)
    return min(feet, key=lambda candidate: length(candidate - point))

"""A piece's own cut and fold lines, and the geometry of paths that they need."""

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from generator.base.geometry import STEP_POINTS, Path, Point, polyline, transformed

_FLATNESS = 0.02  # mm; how far the straight steps may stray from a curve


class Die(NamedTuple):
    """In the face's own space. Holes in `edge` are wound against it, so it can be a clip."""

    edge: Path | None  # None where the piece keeps its shape
    slits: Path
    folds: Path

    def mirrored(self, width: float) -> "Die":
        """The same lines, seen from the back."""
        flip = (-1.0, 0.0, 0.0, 1.0, width, 0.0)
        edge = self.edge and transformed(self.edge, flip)
        return Die(edge, transformed(self.slits, flip), transformed(self.folds, flip))


def joined(paths: Iterable[Path]) -> Path:
    paths = list(paths)
    return Path("".join(p.verbs for p in paths), tuple(v for p in paths for v in p.points))


def subpaths(path: Path) -> Iterator[Path]:
    start = 0
    for verbs in path.verbs.split("M")[1:]:
        end = start + 2 * (1 + sum(STEP_POINTS[verb] for verb in verbs))
        yield Path("M" + verbs, path.points[start:end])
        start = end


def steps(subpath: Path) -> Iterator[list[Point]]:
    """Each step with its start: two points for a line, four for a curve."""
    points = list(zip(subpath.points[::2], subpath.points[1::2], strict=True))
    at = 0
    for verb in subpath.verbs[1:].replace("Z", ""):
        yield points[at : at + STEP_POINTS[verb] + 1]
        at += STEP_POINTS[verb]


def on_curve(curve: list[Point], t: float) -> Point:
    while len(curve) > 1:
        curve = [(a + (c - a) * t, b + (d - b) * t) for (a, b), (c, d) in pairwise(curve)]
    return curve[0]


def along(step: list[Point]) -> list[Point]:
    """A step as the ends of short straight ones."""
    length = sum(math.dist(*ends) for ends in pairwise(step))
    count = 1 if len(step) == 2 else math.ceil(math.sqrt(length / _FLATNESS) / 2) + 1
    return [on_curve(step, n / count) for n in range(1, count + 1)]


def corners(subpath: Path) -> list[Point]:
    first = (subpath.points[0], subpath.points[1])
    return [first, *(point for step in steps(subpath) for point in along(step))]


def sides(polygon: list[Point]) -> Iterator[tuple[Point, Point]]:
    return pairwise([*polygon, polygon[0]])


def area(polygon: list[Point]) -> float:
    """Positive if the corners run clockwise."""
    return sum(a * d - b * c for (a, b), (c, d) in sides(polygon)) / 2


def contains(polygon: list[Point], point: Point) -> bool:
    x, y = point
    crossings = (
        (b > y) != (d > y) and x < a + (y - b) * (c - a) / (d - b)
        for (a, b), (c, d) in sides(polygon)
    )
    return sum(crossings) % 2 == 1


def wound(subpath: Path, *, clockwise: bool) -> Path:
    """A closed subpath, reversed if it runs the other way."""
    if (area(corners(subpath)) > 0) == clockwise:
        return subpath
    points = list(zip(subpath.points[::2], subpath.points[1::2], strict=True))
    verbs = "M" + subpath.verbs[1:].replace("Z", "")[::-1] + "Z"
    return Path(verbs, tuple(value for point in reversed(points) for value in point))


def spread(edge: Path, by: float) -> Path:
    """A clip for all that lies inside the outer edge or near it: the piece with its bleed."""
    polygon = corners(wound(next(subpaths(edge)), clockwise=True))
    outside: list[Point] = []
    normals = [
        (corner, math.atan2(corner[0] - after[0], after[1] - corner[1]))
        for corner, after in sides(polygon)
        if corner != after
    ]
    for (_, before), ((x, y), angle) in pairwise([normals[-1], *normals]):
        turn = (angle - before + math.pi) % math.tau - math.pi
        count = max(1, math.ceil(turn / 0.4))
        angles = [before + turn * n / count for n in range(count + 1)]
        around = [(x + by * math.cos(each), y + by * math.sin(each)) for each in angles]
        # At an inner corner the way through the corner itself keeps the winding above zero.
        outside += around if turn >= 0 else [around[0], (x, y), around[-1]]
    return polyline(outside, closed=True)

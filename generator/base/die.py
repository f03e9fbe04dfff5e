"""A piece's own cut and fold lines."""

import math
from itertools import pairwise
from typing import NamedTuple

from generator.base.geometry import (
    Path,
    Point,
    corners,
    polyline,
    sides,
    subpaths,
    transformed,
    wound,
)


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

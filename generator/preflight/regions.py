"""Paths as polygons, to ask what lies inside them."""

import math
from enum import Enum
from functools import lru_cache
from itertools import pairwise
from typing import TypeAlias

from generator.base.die import corners, subpaths
from generator.base.geometry import Matrix, Path, Point

Bounds: TypeAlias = tuple[float, float, float, float]  # left, top, right, bottom
NOWHERE: Bounds = (math.inf, math.inf, -math.inf, -math.inf)


class Relation(Enum):
    OUTSIDE = 0
    ON_EDGE = 1
    INSIDE = 2


def meet(a: Bounds, b: Bounds) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def grown(box: Bounds, by: float) -> Bounds:
    return box[0] - by, box[1] - by, box[2] + by, box[3] + by


def around(boxes: list[Bounds]) -> Bounds:
    if len(boxes) < 2:
        return boxes[0] if boxes else NOWHERE
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def moved_point(x: float, y: float, matrix: Matrix | None) -> Point:
    if matrix is None:
        return x, y
    a, b, c, d, e, f = matrix
    return a * x + c * y + e, b * x + d * y + f


def moved(box: Bounds, matrix: Matrix | None) -> Bounds:
    """The upright box around the transformed one."""
    if matrix is None or box is NOWHERE:
        return box
    left, top, right, bottom = box
    a, b, c, d, e, f = matrix
    if b == c == 0 and a > 0 and d > 0:
        return a * left + e, d * top + f, a * right + e, d * bottom + f
    points = [moved_point(x, y, matrix) for x in (left, right) for y in (top, bottom)]
    return around([point * 2 for point in points])


def inverse(matrix: Matrix) -> Matrix:
    a, b, c, d, e, f = matrix
    area = a * d - b * c or 1e-12
    a, b, c, d = d / area, -b / area, -c / area, a / area
    return a, b, c, d, -e * a - f * c, -e * b - f * d


class Region:
    """What a path encloses. Its edge counts as `reach` wide on each side, for a stroke."""

    def __init__(self, path: Path, even_odd: bool = False, reach: float = 0.0) -> None:
        self.even_odd, self.reach = even_odd, reach
        self.edges: list[Bounds] = []  # each from (x, y) to (x, y)
        self._lines: list[tuple[Bounds, bool]] = []  # those that a stroke follows; is it alone?
        for subpath in subpaths(path):
            points = corners(subpath)
            edges = [start + end for start, end in pairwise([*points, points[0]])]
            self.edges += edges
            lines = edges if subpath.verbs.endswith("Z") else edges[:-1]
            self._lines += [(line, len(lines) == 1) for line in lines]
        self._inner = NOWHERE  # a box known to lie inside, which settles most questions at once

    def relation(self, box: Bounds) -> Relation:
        inner = self._inner
        if inner[0] <= box[0] and inner[1] <= box[1] and box[2] <= inner[2] and box[3] <= inner[3]:
            return Relation.INSIDE
        return _relation(self, box)

    def relation_by_edges(self, box: Bounds) -> Relation:
        if self._edge_meets(box):
            return Relation.ON_EDGE
        if not self.contains(box[0], box[1]):
            return Relation.OUTSIDE
        both = around([self._inner, box])
        self._inner = box if self._edge_meets(both) else both
        return Relation.INSIDE

    def contains(self, x: float, y: float) -> bool:
        winding = 0
        for x1, y1, x2, y2 in self.edges:
            if (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
                winding += 1 if y2 > y1 else -1
        return bool(winding % 2 if self.even_odd else winding)

    def is_on_stroke(self, x: float, y: float) -> bool:
        for (x1, y1, x2, y2), is_alone in self._lines:
            across, down = x2 - x1, y2 - y1
            along = ((x - x1) * across + (y - y1) * down) / (across**2 + down**2 or 1.0)
            nearest = min(1.0, max(0.0, along))
            if is_alone and nearest != along:  # a plain line ends square
                continue
            if math.hypot(x1 + nearest * across - x, y1 + nearest * down - y) <= self.reach:
                return True
        return False

    def spans(self, y: float) -> list[tuple[float, float]]:
        """Where a horizontal line runs inside, by the non-zero rule."""
        crossings = sorted(
            (x1 + (y - y1) * (x2 - x1) / (y2 - y1), 1 if y2 > y1 else -1)
            for x1, y1, x2, y2 in self.edges
            if (y1 > y) != (y2 > y)
        )
        spans, winding = [], 0
        for (start, turn), (end, _) in pairwise(crossings):
            if winding := winding + turn:
                spans.append((start, end))
        return spans

    def _edge_meets(self, box: Bounds) -> bool:
        left, top, right, bottom = grown(box, self.reach)
        for x1, y1, x2, y2 in self.edges:
            if (x1 < left > x2) or (x1 > right < x2) or (y1 < top > y2) or (y1 > bottom < y2):
                continue
            sides = [
                (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)
                for x in (left, right)
                for y in (top, bottom)
            ]
            if min(sides) <= 0 <= max(sides):
                return True
        return False


region_of = lru_cache(maxsize=512)(Region)
_relation = lru_cache(maxsize=1024)(Region.relation_by_edges)  # many faces have a text in one place

"""Paths as polygons, to ask what lies inside them."""

import math
from enum import Enum
from functools import lru_cache

from generator.base import geometry
from generator.base.geometry import Edge, Path, Rect


class Relation(Enum):
    OUTSIDE = 0
    ON_EDGE = 1
    INSIDE = 2


def around(boxes: list[Rect]) -> Rect:
    return boxes[0] if len(boxes) == 1 else geometry.union(boxes) or geometry.NOWHERE


class Region:
    """What a path encloses. Its edge counts as `reach` wide on each side, for a stroke."""

    def __init__(self, path: Path, even_odd: bool = False, reach: float = 0.0) -> None:
        self.even_odd, self.reach = even_odd, reach
        self.edges: list[Edge] = []
        self._lines: list[tuple[Edge, bool]] = []  # those that a stroke follows; is it alone?
        for subpath in geometry.subpaths(path):
            edges = list(geometry.sides(geometry.corners(subpath)))
            self.edges += edges
            lines = edges if subpath.verbs.endswith("Z") else edges[:-1]
            self._lines += [(line, len(lines) == 1) for line in lines]
        self._inner = (
            geometry.NOWHERE
        )  # a box known to lie inside, which settles most questions at once

    def relation(self, box: Rect) -> Relation:
        if box is geometry.NOWHERE or self._inner.contains(box):
            return Relation.INSIDE
        return _relation(self, box)

    def relation_by_edges(self, box: Rect) -> Relation:
        if self._edge_meets(box):
            return Relation.ON_EDGE
        if not self.contains(box.x, box.y):
            return Relation.OUTSIDE
        both = around([self._inner, box])
        self._inner = box if self._edge_meets(both) else both
        return Relation.INSIDE

    def contains(self, x: float, y: float) -> bool:
        return geometry.encloses(self.edges, x, y, self.even_odd)

    def is_on_stroke(self, x: float, y: float) -> bool:
        for ((x1, y1), (x2, y2)), is_alone in self._lines:
            across, down = x2 - x1, y2 - y1
            along = ((x - x1) * across + (y - y1) * down) / (across**2 + down**2 or 1.0)
            nearest = min(1.0, max(0.0, along))
            if is_alone and nearest != along:  # a plain line ends square
                continue
            if math.hypot(x1 + nearest * across - x, y1 + nearest * down - y) <= self.reach:
                return True
        return False

    def _edge_meets(self, box: Rect) -> bool:
        left, top, width, height = box.grown(self.reach)
        right, bottom = left + width, top + height
        for (x1, y1), (x2, y2) in self.edges:
            if (x1 < left > x2) or (x1 > right < x2) or (y1 < top > y2) or (y1 > bottom < y2):
                continue
            turns = [
                (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)
                for x in (left, right)
                for y in (top, bottom)
            ]
            if min(turns) <= 0 <= max(turns):
                return True
        return False


region_of = lru_cache(maxsize=512)(Region)
_relation = lru_cache(maxsize=1024)(Region.relation_by_edges)  # many faces have a text in one place

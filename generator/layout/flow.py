"""Text that flows around boxes or inside a shape: the room that is left for each line."""

from collections.abc import Iterator
from dataclasses import dataclass

from generator.base import geometry
from generator.base.geometry import Edge, Matrix, Rect, Span
from generator.layout.box import View

_CURVE_STEPS = 12  # fingerprints depend on it
_CENTRED = 0.05  # of the width
_SLIVER = 1e-6  # keeps a level off the corners, where two edges meet


@dataclass(frozen=True)
class FreeArea:
    """Lengths are from the top left of a text's box."""

    width: float
    shapes: tuple[tuple[tuple[Edge, ...], bool, float], ...]  # each as in Contour

    def __call__(self, top: float, bottom: float) -> Span:
        """The widest stretch that is free all the way between these heights."""
        free = [(0.0, self.width)]
        for edges, inside, distance in self.shapes:
            for level in _levels(edges, top - distance, bottom + distance):
                spans = geometry.spans_inside(edges, level)
                if not inside:
                    spans = _beside(spans, distance, self.width)[: self._sides(edges)]
                free = [(max(a, c), min(b, d)) for a, b in free for c, d in spans]
                free = [(left, right) for left, right in free if left < right]
        return max(free, key=lambda span: span[1] - span[0], default=(0.0, 0.0))

    def _sides(self, edges: tuple[Edge, ...]) -> int:
        """Text keeps to the left of a shape in the middle, or its lines would change sides."""
        xs = [x for (x, _), _ in edges]
        return 1 if abs(min(xs) + max(xs) - self.width) < _CENTRED * self.width else 2


def room_for(rect: Rect, view: View) -> FreeArea | None:
    """None if nothing is in the way of a text in this box."""
    if not view.contours:
        return None
    to_box: Matrix = (1.0, 0.0, 0.0, 1.0, -rect.x, -rect.y)
    if view.matrix:
        to_box = geometry.then(geometry.inverse(view.matrix), to_box)
    shapes = []
    for path, inside, distance in view.contours:
        rings = (
            geometry.corners(part, _CURVE_STEPS)
            for part in geometry.subpaths(geometry.transformed(path, to_box))
        )
        edges = tuple(edge for ring in rings for edge in geometry.sides(ring))
        xs, ys = [x for (x, _), _ in edges], [y for (_, y), _ in edges]
        if inside or (
            edges
            and -distance < max(xs)
            and -distance < max(ys)
            and min(xs) < rect.width + distance
            and min(ys) < rect.height + distance
        ):
            shapes.append((edges, inside, distance))
    return FreeArea(rect.width, tuple(shapes)) if shapes else None


def _levels(edges: tuple[Edge, ...], top: float, bottom: float) -> Iterator[float]:
    """A polygon is widest and narrowest at the band's ends or beside a corner."""
    yield from (top + _SLIVER, bottom - _SLIVER)
    for y in {y for (_, y), _ in edges if top + _SLIVER < y < bottom - _SLIVER}:
        yield from (y - _SLIVER, y + _SLIVER)


def _beside(spans: list[Span], distance: float, width: float) -> list[Span]:
    if not spans:
        return [(0.0, width)]
    return [(0.0, spans[0][0] - distance), (spans[-1][1] + distance, width)]

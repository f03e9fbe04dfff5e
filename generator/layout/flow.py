"""Text that flows around boxes or inside a shape: the room that is left for each line."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from generator.base.geometry import STEP_POINTS, Matrix, Path, Point, Rect, then, transformed
from generator.layout.box import View

_CURVE_STEPS = 12
_SLIVER = 1e-6  # keeps a level off the corners, where two edges meet

Span: TypeAlias = tuple[float, float]
Edge: TypeAlias = tuple[Point, Point]


class Room(NamedTuple):
    """Lengths are from the top left of a text's box."""

    width: float
    shapes: tuple[tuple[tuple[Edge, ...], bool, float], ...]  # each as in Contour

    def __call__(self, top: float, bottom: float) -> Span:
        """The widest stretch that is free all the way between these heights."""
        free = [(0.0, self.width)]
        for edges, inside, distance in self.shapes:
            for level in _levels(edges, top - distance, bottom + distance):
                spans = _crossings(edges, level)
                if not inside:
                    spans = _beside(spans, distance, self.width)
                free = [(max(a, c), min(b, d)) for a, b in free for c, d in spans]
                free = [(left, right) for left, right in free if left < right]
        return max(free, key=lambda span: span[1] - span[0], default=(0.0, 0.0))


def room_for(rect: Rect, view: View) -> Room | None:
    """None if nothing is in the way of a text in this box."""
    if not view.contours:
        return None
    to_box: Matrix = (1.0, 0.0, 0.0, 1.0, -rect.x, -rect.y)
    if view.matrix:
        a, b, c, d, e, f = view.matrix  # only ever a turn or a flip
        to_box = then((a, c, b, d, -a * e - b * f, -c * e - d * f), to_box)
    shapes = []
    for path, inside, distance in view.contours:
        edges = tuple(_edges(transformed(path, to_box)))
        xs, ys = [x for (x, _), _ in edges], [y for (_, y), _ in edges]
        if inside or (
            edges
            and -distance < max(xs)
            and -distance < max(ys)
            and min(xs) < rect.width + distance
            and min(ys) < rect.height + distance
        ):
            shapes.append((edges, inside, distance))
    return Room(rect.width, tuple(shapes)) if shapes else None


def _levels(edges: tuple[Edge, ...], top: float, bottom: float) -> Iterator[float]:
    """A polygon is widest and narrowest at the band's ends or beside a corner."""
    yield from (top + _SLIVER, bottom - _SLIVER)
    for y in {y for (_, y), _ in edges if top + _SLIVER < y < bottom - _SLIVER}:
        yield from (y - _SLIVER, y + _SLIVER)


def _crossings(edges: tuple[Edge, ...], level: float) -> list[Span]:
    xs = sorted(
        x1 + (x2 - x1) * (level - y1) / (y2 - y1)
        for (x1, y1), (x2, y2) in edges
        if (y1 < level) != (y2 < level)
    )
    return list(zip(xs[::2], xs[1::2], strict=True))


def _beside(spans: list[Span], distance: float, width: float) -> list[Span]:
    if not spans:
        return [(0.0, width)]
    return [(0.0, spans[0][0] - distance), (spans[-1][1] + distance, width)]


def _edges(path: Path) -> Iterator[Edge]:
    points = iter(zip(path.points[::2], path.points[1::2], strict=True))
    rings: list[list[Point]] = []
    for verb in path.verbs:
        given = [next(points) for _ in range(STEP_POINTS[verb])]
        if verb == "M":
            rings.append(given)
        else:
            rings[-1] += _curve(rings[-1][-1], *given) if verb == "C" else given
    for ring in rings:
        yield from pairwise([*ring, ring[0]])


def _curve(*controls: Point) -> Iterator[Point]:
    for step in range(1, _CURVE_STEPS + 1):
        t = step / _CURVE_STEPS
        weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
        pairs = list(zip(weights, controls, strict=True))
        yield sum(w * x for w, (x, _) in pairs), sum(w * y for w, (_, y) in pairs)

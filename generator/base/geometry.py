"""Rectangles, matrices, paths and polygons, in millimetres with y down."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeAlias

# (a, b, c, d, e, f) maps (x, y) to (a·x + c·y + e, b·x + d·y + f), as in PDF and SVG.
Matrix: TypeAlias = tuple[float, float, float, float, float, float]
Point: TypeAlias = tuple[float, float]
Edge: TypeAlias = tuple[Point, Point]
Span: TypeAlias = tuple[float, float]  # from left to right

IDENTITY: Matrix = (1.0, 0.0, 0.0, 1.0, 0.0, 0.0)
_FLATNESS = 0.02  # mm; how far straight steps may stray from a curve
_KAPPA = 0.5522847498  # a quarter circle's Bézier handle
STEP_POINTS = {"M": 1, "L": 1, "C": 3, "Z": 0}
_SVG_STEPS = {ord(verb): f"{verb} " + "%.3f~" * 2 * count for verb, count in STEP_POINTS.items()}


class Path(NamedTuple):
    """A letter per step: M and L take one point, C three, Z none. `points` is x, y, x, y, …"""

    verbs: str
    points: tuple[float, ...]

    def pairs(self) -> list[Point]:
        return list(zip(self.points[::2], self.points[1::2], strict=True))


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def edges(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom."""
        x, y, width, height = self
        return x, y, x + width, y + height

    def has_point(self, x: float, y: float) -> bool:
        return self.x < x < self.x + self.width and self.y < y < self.y + self.height

    def grown(self, by: float) -> Rect:
        return Rect(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def contains(self, inner: Rect) -> bool:
        """Allow for rounding errors at the edges."""
        x, y, width, height = self
        u, v, inner_width, inner_height = inner
        slack = 1e-6 * max(width, height)
        return (
            -slack <= u - x <= width - inner_width + slack
            and -slack <= v - y <= height - inner_height + slack
        )


UNIT_BOX = Rect(0.0, 0.0, 1.0, 1.0)
NOWHERE = Rect(math.inf, math.inf, 0.0, 0.0)  # the box of something that has no ink


def overlap(a: Rect, b: Rect) -> bool:
    x, y, width, height = a
    u, v, other_width, other_height = b
    return x < u + other_width and u < x + width and y < v + other_height and v < y + height


def union(boxes: Iterable[Rect | None]) -> Rect | None:
    edges = [box.edges for box in boxes if box and box is not NOWHERE]
    if not edges:
        return None
    lefts, tops, rights, bottoms = zip(*edges, strict=True)
    x, y = min(lefts), min(tops)
    return Rect(x, y, max(rights) - x, max(bottoms) - y)


def intersection(a: Rect, b: Rect) -> Rect | None:
    x, y = max(a.x, b.x), max(a.y, b.y)
    width, height = min(a.right, b.right) - x, min(a.bottom, b.bottom) - y
    return Rect(x, y, width, height) if width > 0 and height > 0 else None


def translation(x: float, y: float, scale: float = 1.0) -> Matrix:
    """Scale about the origin, then move."""
    return (scale, 0.0, 0.0, scale, x, y)


def rotation(degrees: float, x: float = 0.0, y: float = 0.0) -> Matrix:
    """A clockwise turn about (x, y)."""
    angle = math.radians(degrees)
    cos, sin = round(math.cos(angle), 12), round(math.sin(angle), 12)
    return (cos, sin, -sin, cos, x - cos * x + sin * y, y - sin * x - cos * y)


def then(first: Matrix | None, second: Matrix) -> Matrix:
    """The matrix that does `first`, then `second`."""
    if first is None:
        return second
    a, b, c, d, e, f = first
    g, h, i, j, k, m = second
    return (
        a * g + b * i,
        a * h + b * j,
        c * g + d * i,
        c * h + d * j,
        e * g + f * i + k,
        e * h + f * j + m,
    )


def inverse(matrix: Matrix) -> Matrix | None:
    """The inverse, or None if the matrix is singular."""
    a, b, c, d, e, f = matrix
    determinant = a * d - b * c
    if abs(determinant) < 1e-20:
        return None
    # Fingerprints depend on this order of operations, down to the last bit.
    a, b, c, d = d / determinant, -b / determinant, -c / determinant, a / determinant
    return a, b, c, d, -e * a - f * c, -e * b - f * d


def unit_box_to(rect: Rect) -> Matrix:
    """From the unit square to the box."""
    return (rect.width, 0.0, 0.0, rect.height, rect.x, rect.y)


def moved_point(x: float, y: float, matrix: Matrix | None) -> Point:
    if matrix is None:
        return x, y
    a, b, c, d, e, f = matrix
    return a * x + c * y + e, b * x + d * y + f


def moved(box: Rect, matrix: Matrix | None) -> Rect:
    """The upright box around the transformed one."""
    if matrix is None or box is NOWHERE:
        return box
    x, y, width, height = box
    a, b, c, d, e, f = matrix
    if b == c == 0 and a > 0 and d > 0:  # the usual case, made fast
        return Rect(a * x + e, d * y + f, a * width, d * height)
    return Rect(
        a * x + c * y + e + min(0, a * width) + min(0, c * height),
        b * x + d * y + f + min(0, b * width) + min(0, d * height),
        abs(a * width) + abs(c * height),
        abs(b * width) + abs(d * height),
    )


def transformed(path: Path, matrix: Matrix) -> Path:
    a, b, c, d, e, f = matrix
    points: list[float] = []
    for x, y in zip(path.points[::2], path.points[1::2], strict=True):
        points += (a * x + c * y + e, b * x + d * y + f)
    return Path(path.verbs, tuple(points))


def bounds(path: Path) -> Rect:
    """A box around the path and its control points."""
    xs, ys = path.points[::2] or (0.0,), path.points[1::2] or (0.0,)
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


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
    points, at = subpath.pairs(), 0
    for verb in subpath.verbs[1:].replace("Z", ""):
        yield points[at : at + STEP_POINTS[verb] + 1]
        at += STEP_POINTS[verb]


def on_curve(curve: list[Point], t: float) -> Point:
    while len(curve) > 1:
        curve = [(a + (c - a) * t, b + (d - b) * t) for (a, b), (c, d) in pairwise(curve)]
    return curve[0]


def along(step: list[Point], count: int = 0) -> list[Point]:
    """Flatten a step: the ends of `count` straight ones, or of as many as its length needs."""
    if len(step) == 2:
        count = 1
    elif not count:
        length = sum(math.dist(*ends) for ends in pairwise(step))
        count = math.ceil(math.sqrt(length / _FLATNESS) / 2) + 1
    return [on_curve(step, n / count) for n in range(1, count + 1)]


def corners(subpath: Path, per_curve: int = 0) -> list[Point]:
    """Flatten a subpath to a polygon."""
    first = (subpath.points[0], subpath.points[1])
    return [first, *(point for step in steps(subpath) for point in along(step, per_curve))]


def sides(polygon: list[Point]) -> Iterator[Edge]:
    return pairwise([*polygon, polygon[0]])


def area(polygon: list[Point]) -> float:
    """Positive if the corners run clockwise."""
    return sum(a * d - b * c for (a, b), (c, d) in sides(polygon)) / 2


def crossings(edges: Iterable[Edge], y: float) -> list[tuple[float, int]]:
    """Each x where an edge crosses a horizontal line, with 1 if it runs down and -1 if up."""
    return [
        (x1 + (x2 - x1) * (y - y1) / (y2 - y1), 1 if y2 > y1 else -1)
        for (x1, y1), (x2, y2) in edges
        if (y1 > y) != (y2 > y)
    ]


def encloses(edges: Iterable[Edge], x: float, y: float, even_odd: bool = True) -> bool:
    """Whether a point is inside the polygons, by the even-odd rule or else the non-zero rule."""
    winding = sum(turn for at, turn in crossings(edges, y) if x < at)
    return bool(winding % 2 if even_odd else winding)


def spans_inside(edges: Iterable[Edge], y: float, even_odd: bool = True) -> list[Span]:
    """Where a horizontal line runs inside the polygons."""
    spans, winding = [], 0
    for (start, turn), (end, _) in pairwise(sorted(crossings(edges, y))):
        winding += turn
        if winding % 2 if even_odd else winding:
            spans.append((start, end))
    return spans


def reversed_subpath(subpath: Path) -> Path:
    verbs = "M" + subpath.verbs[1:].replace("Z", "")[::-1] + "Z"
    return Path(verbs, tuple(value for point in reversed(subpath.pairs()) for value in point))


def wound(subpath: Path, *, clockwise: bool) -> Path:
    """A closed subpath, reversed if it runs the other way."""
    return subpath if (area(corners(subpath)) > 0) == clockwise else reversed_subpath(subpath)


def svg_data(path: Path) -> str:
    """To a thousandth, without needless zeros. A shadow's fingerprint is made of this text."""
    data = path.verbs.translate(_SVG_STEPS) % path.points
    for zeros in (".000~", "00~", "0~", "~"):
        data = data.replace(zeros, " ")
    return data.replace(" -0 ", " 0 ").replace(" -0 ", " 0 ")[:-1]


def polyline(points: Sequence[Point], *, closed: bool = False) -> Path:
    verbs = "M" + "L" * (len(points) - 1) + ("Z" if closed else "")
    return Path(verbs, tuple(value for point in points for value in point))


def rectangle(rect: Rect, radius: float | Sequence[float] = 0.0) -> Path:
    """`radius` rounds every corner, or each: clockwise from the top left."""
    x, y, width, height = rect
    right, bottom = x + width, y + height
    if not radius:
        return Path("MLLLZ", (x, y, right, y, right, bottom, x, bottom))
    radii = (radius,) * 4 if isinstance(radius, int | float) else radius
    a, b, c, d = (max(0.0, min(r, width / 2, height / 2)) for r in radii)
    k = 1 - _KAPPA
    return Path(
        "MLCLCLCLCZ",
        (
            *(x + a, y, right - b, y),
            *(right - b * k, y, right, y + b * k, right, y + b, right, bottom - c),
            *(right, bottom - c * k, right - c * k, bottom, right - c, bottom, x + d, bottom),
            *(x + d * k, bottom, x, bottom - d * k, x, bottom - d, x, y + a),
            *(x, y + a * k, x + a * k, y, x + a, y),
        ),
    )


def ellipse(rect: Rect) -> Path:
    k = _KAPPA
    unit = (1, 0, 1, k, k, 1, 0, 1, -k, 1, -1, k, -1, 0, -1, -k, -k, -1, 0, -1, k, -1, 1, -k, 1, 0)
    rx, ry = rect.width / 2, rect.height / 2
    return transformed(Path("MCCCCZ", unit), (rx, 0, 0, ry, rect.x + rx, rect.y + ry))


def polygon(rect: Rect, corners: Sequence[Point]) -> Path:
    """A closed polygon whose corners are given as fractions of the box."""
    x, y, width, height = rect
    return polyline([(x + u * width, y + v * height) for u, v in corners], closed=True)


_HEX_FLAT = ((0.25, 0.0), (0.75, 0.0), (1.0, 0.5), (0.75, 1.0), (0.25, 1.0), (0.0, 0.5))
PIECE_SHAPES = ("rect", "rounded", "circle", "hex-flat", "hex-pointy")


def outline(shape: str, rect: Rect) -> Path:
    """The edge of a piece of one of the `PIECE_SHAPES` that fills the box."""
    if shape == "circle":
        return ellipse(rect)
    if shape == "hex-flat":
        return polygon(rect, _HEX_FLAT)
    if shape == "hex-pointy":
        return polygon(rect, [(v, u) for u, v in _HEX_FLAT])
    return rectangle(rect, min(3.0, rect.width / 6, rect.height / 6) if shape == "rounded" else 0)

"""The outlines of SVG's shapes, and their bounds."""

import cmath
import math
from collections.abc import Iterable, Iterator
from itertools import pairwise

from generator.base import geometry
from generator.base.frame import Group, Item, Picture, Shape, Stamp, Stroke
from generator.base.geometry import Matrix, Path, Rect
from generator.graphics.path_data import parse_path
from generator.graphics.svg import values
from generator.graphics.svg.tree import Element, Inexact

SHAPES = frozenset({"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"})
NOTHING = Path("", ())


def outline(element: Element, viewport: Rect) -> Path:
    tag = element.tag
    attributes = element.attributes | element.style  # CSS may set a shape's geometry too
    if tag == "path":
        d = attributes.get("d", "").removeprefix("path(").removesuffix(")").strip("\"' ")
        return NOTHING if d == "none" else parse_path(d)
    if tag in ("polyline", "polygon"):
        points = values.numbers(attributes.get("points", ""))
        if len(points) % 2:
            raise Inexact
        pairs = list(zip(points[::2], points[1::2], strict=True))
        return geometry.polyline(pairs, closed=tag == "polygon") if pairs else NOTHING

    def measure(name: str, otherwise: str = "0") -> float:
        text = attributes.get(name, "auto")
        percent_base = viewport.width if "x" in name else viewport.height
        size = values.diagonal(viewport) if name == "r" else percent_base
        return values.length(otherwise if text == "auto" else text, size)

    if tag == "line":
        return Path("ML", tuple(measure(name) for name in ("x1", "y1", "x2", "y2")))
    if tag == "circle":
        rx = ry = measure("r")
    else:
        rx, ry = measure("rx", str(measure("ry"))), measure("ry", str(measure("rx")))
    if min(rx, ry) < 0 < max(rx, ry):
        raise Inexact
    if tag == "rect":
        return _rectangle(values.box(attributes, viewport), rx, ry)
    around = Rect(measure("cx") - rx, measure("cy") - ry, 2 * rx, 2 * ry)
    return geometry.ellipse(around) if min(rx, ry) > 0 else NOTHING


def _rectangle(rect: Rect, rx: float, ry: float) -> Path:
    if min(rect.width, rect.height) <= 0:
        return NOTHING
    rx, ry = min(rx, rect.width / 2), min(ry, rect.height / 2)
    if min(rx, ry) < 1e-9:
        return geometry.rectangle(rect)
    rounded = geometry.rectangle(Rect(0, 0, rect.width / rx, rect.height / ry), 1.0)
    return geometry.transformed(rounded, (rx, 0, 0, ry, rect.x, rect.y))


def tight_bounds(path: Path) -> Rect:
    """The box around the curves themselves, which is what `objectBoundingBox` means."""
    xs, ys = (list(_extremes(path.verbs, path.points[axis::2])) or [0.0] for axis in (0, 1))
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _extremes(verbs: str, along: tuple[float, ...]) -> Iterator[float]:
    index = 0
    for verb in verbs.replace("Z", ""):
        if verb == "C":
            p, q, r, s = along[index - 1 : index + 3]
            a, b, c = s - 3 * r + 3 * q - p, 2 * (r - 2 * q + p), q - p
            root = math.sqrt(max(0.0, b * b - 4 * a * c))
            if abs(a) > 1e-9:
                turns = [(root - b) / (2 * a), (-root - b) / (2 * a)]
            else:
                turns = [-c / b] if b else []
            yield from (p + t * (3 * c + t * (1.5 * b + t * a)) for t in turns if 0 < t < 1)
            index += 2
        yield along[index]
        index += 1


def upsets_viewers(path: Path, stroke: Stroke) -> bool:
    """PDFium leaves out a square dot, and draws a spike where a wide line turns very tightly."""
    if stroke.cap == "square" and not any(geometry.bounds(path)[2:]):
        return True
    if stroke.join != "miter" or "CC" not in path.verbs:
        return False
    points = list(map(complex, path.points[::2], path.points[1::2]))
    index = 0
    for verb, following in pairwise(path.verbs):
        index += geometry.STEP_POINTS[verb]
        if verb == following == "C":
            far_in, near_in, joint, near_out, far_out = points[index - 3 : index + 2]
            handles = joint - near_in, near_out - joint
            is_tight = all(0 < abs(handle) < stroke.width / 20 for handle in handles)
            if is_tight and _turn(*handles) < 0.5 and _turn(joint - far_in, far_out - joint) > 2:
                return True
    return False


def _turn(before: complex, after: complex) -> float:
    return abs(cmath.phase(after * before.conjugate()))


def shows_seams(items: Iterable[Item], cell: Rect, matrix: Matrix = geometry.IDENTITY) -> bool:
    """Whether a tile has a ground or a broad stripe, in which viewers show where tiles meet."""
    for item in items:
        if isinstance(item, Group):
            if shows_seams(item.items, cell, geometry.then(item.transform, matrix)):
                return True
        elif not isinstance(item, Shape) or item.fill:
            box = tight_bounds(geometry.joined(_outlines([item], matrix)))
            shares = box.width / cell.width, box.height / cell.height
            if max(shares) > 0.999 and min(shares) > 0.2:
                return True
    return False


def largest_pixel(items: Iterable[Item]) -> float:
    """Of the pictures among the items, in the space that the items are placed in."""
    sizes = [0.0]
    for item in items:
        if isinstance(item, Picture):
            sizes.append(item.rect.width / item.raster.width)
        elif isinstance(item, Group):
            sizes.append(largest_pixel(item.items) * _stretch(item.transform))
    return max(sizes)


def _stretch(matrix: Matrix | None) -> float:
    a, b, c, d, _, _ = matrix or geometry.IDENTITY
    return max(math.hypot(a, b), math.hypot(c, d))


def widest_stroke(items: Iterable[Item]) -> float:
    """In the space that the items are placed in."""
    widths = [0.0]
    for item in items:
        if isinstance(item, Shape) and item.stroke:
            widths.append(item.stroke.width)
        elif isinstance(item, Group):
            widths.append(widest_stroke(item.items) * _stretch(item.transform))
    return max(widths)


def outline_of(items: Iterable[Item]) -> Path:
    return geometry.joined(_outlines(items, geometry.IDENTITY))


def _outlines(items: Iterable[Item], matrix: Matrix) -> Iterator[Path]:
    for item in items:
        if isinstance(item, Shape):
            yield geometry.transformed(item.path, matrix)
        elif isinstance(item, Picture):
            yield geometry.transformed(geometry.rectangle(item.rect), matrix)
        elif isinstance(item, Group):
            if item.clip and _is_tiling(item):
                yield geometry.transformed(item.clip, matrix)
            yield from _outlines(item.items, geometry.then(item.transform, matrix))


def _is_tiling(group: Group) -> bool:
    """A shape filled with a pattern is drawn as stamps, clipped to its outline."""
    inner = group.items[0] if group.items else None
    return isinstance(inner, Group) and any(isinstance(item, Stamp) for item in inner.items[:1])


def clockwise(path: Path) -> Path:
    """The outline in clockwise order, so that overlaps do not cancel under the nonzero rule."""
    parts = list(geometry.subpaths(path))
    if sum(geometry.area(part.pairs()) for part in parts) >= 0:
        return path
    return geometry.joined(map(geometry.reversed_subpath, parts))

"""A node's shape and paint, once it has a box."""

import math
from typing import Any

from generator.base import geometry
from generator.base.color import Color
from generator.base.frame import Gradient, Paint, Shape, Stroke
from generator.base.geometry import Path, Rect
from generator.layout.converters import GradientStops

_STROKE_WIDTH = 0.25
_DIAMOND = ((0.5, 0.0), (1.0, 0.5), (0.5, 1.0), (0.0, 0.5))
_STAR = tuple(
    (0.5 + radius * math.sin(step * math.pi / 5), 0.553 - radius * math.cos(step * math.pi / 5))
    for step, radius in enumerate((0.526, 0.27) * 5)
)


def path_of(props: dict[str, Any], rect: Rect, piece_shape: str, mirrored: bool = False) -> Path:
    x, y, width, height = rect
    if mirrored and ("path" in props or "points" in props):
        flip = (-1.0, 0.0, 0.0, 1.0, 2 * x + width, 0.0)
        return geometry.transformed(path_of(props, rect, piece_shape), flip)
    if "path" in props:
        across, down = props.get("view", (width or 1, height or 1))
        return geometry.transformed(props["path"], (width / across, 0, 0, height / down, x, y))
    if "points" in props:
        return geometry.polygon(rect, props["points"])
    match props.get("shape", "rect"):
        case "rect":
            return geometry.rectangle(rect, props.get("radius", 0.0))
        case "ellipse":
            return geometry.ellipse(rect)
        case "line" if width >= height:
            return geometry.polyline([(x, y + height / 2), (x + width, y + height / 2)])
        case "line":
            return geometry.polyline([(x + width / 2, y), (x + width / 2, y + height)])
        case "diamond":
            return geometry.polygon(rect, _DIAMOND)
        case "star":
            return geometry.polygon(rect, _STAR)
        case shape:
            return geometry.outline(piece_shape if shape == "outline" else shape, rect)


def painted(props: dict[str, Any], path: Path, rect: Rect) -> Shape:
    stroke = None
    width = props.get("stroke_width", _STROKE_WIDTH)
    if width and (paint := _paint(props.get("stroke"), rect)):
        dash: tuple[float, ...] = props.get("dash", ())
        dash = dash if any(dash) else ()
        free = "path" in props or "points" in props or props.get("shape") == "star"
        # A dash of no length is a dot, which only a round cap shows.
        dotted = bool(dash) and not dash[0]
        cap: Any = "round" if dotted or (free and not dash) else "butt"
        stroke = Stroke(paint, width, dash, cap, "round" if free else "miter")
    return Shape(path, _paint(props.get("fill"), rect), stroke)


def _paint(paint: Color | GradientStops | None, rect: Rect) -> Paint | None:
    if not isinstance(paint, GradientStops):
        return paint
    width, height = max(rect.width, 0.01), max(rect.height, 0.01)
    x, y = rect.x + width / 2, rect.y + height / 2
    if paint.angle is None:
        return Gradient(paint.stops, (0, 0), (0, 0), 1.0, (width / 2, 0, 0, height / 2, x, y))
    # As in CSS, the ends pass through the box's far corners.
    dx, dy = math.sin(math.radians(paint.angle)), -math.cos(math.radians(paint.angle))
    half = (abs(dx) * width + abs(dy) * height) / 2
    return Gradient(paint.stops, (x - dx * half, y - dy * half), (x + dx * half, y + dy * half))

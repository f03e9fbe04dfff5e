"""A layout's node with its properties worked out, but no content. Many boxes share one."""

import math
from functools import cached_property
from typing import Any

from generator.base import geometry
from generator.base.color import Color
from generator.base.diagnostics import Place
from generator.base.frame import Gradient, Item, Paint, Shape, Stroke
from generator.base.geometry import Matrix, Path, Rect, rotation, then
from generator.layout.converters import GradientStops
from generator.layout.lengths import NO_SIDES, Sides, definite, inset
from generator.layout.styles import LEGIBLE
from generator.layout.surface import Surface
from generator.load.layout_keys import GEOMETRY, STYLE
from generator.text.style import TextStyle

_STROKE_WIDTH = 0.25
_DIAMOND = ((0.5, 0.0), (1.0, 0.5), (0.5, 1.0), (0.0, 0.5))
_STAR = tuple(
    (0.5 + radius * math.sin(step * math.pi / 5), 0.553 - radius * math.cos(step * math.pi / 5))
    for step, radius in enumerate((0.526, 0.27) * 5)
)
_CACHE_SIZE = 256
_EFFECTS = ("rotate", "mirror", "opacity", "wrap_inside")


class ResolvedNode:
    def __init__(
        self, props: dict[str, Any], place: Place, surface: Surface, mirrored: bool | None = None
    ) -> None:
        self.props, self.place, self.surface = props, place, surface
        self.used_at = place  # for a part: where it is named
        self.mirrored = surface.mirrored if mirrored is None else mirrored
        self.padding: Sides = props.get("padding", NO_SIDES)
        self.margin: Sides = props.get("margin", NO_SIDES)
        self.aspect: float | None = props.get("aspect")
        self.clips: bool = props.get("clip", False)
        self.has_effects = not props.keys().isdisjoint(_EFFECTS)
        self.geometry = {key: value for key, value in props.items() if key in GEOMETRY}
        # Equal for nodes that are placed alike, whatever their colours.
        ids = surface.geometry_ids
        self.geometry_id = ids.setdefault(frozenset(self.geometry.items()), len(ids))
        self._shapes: dict[Rect, tuple[Rect, tuple[Item, ...], Path | None, tuple[Item, ...]]] = {}

    @cached_property
    def text_style(self) -> tuple[TextStyle, float]:
        own = tuple(pair for pair in self.props.items() if pair[0] in STYLE)
        styles = self.surface.resources.styles
        style, above = styles.get(self.props.get("style", "body"), own, self.surface.scale)
        if (shrink := self.surface.face_format.shrink) < 1:
            # Text grows, as far as it has room, so that it is legible once it is shrunk.
            size = max(style.size, LEGIBLE / self.surface.scale / shrink)
            style = style._replace(size=size, full_size=size)
        return style, above

    @cached_property
    def plain(self) -> "ResolvedNode":
        """A node in the same place and direction, with no properties."""
        return ResolvedNode({}, self.place, self.surface, self.mirrored)

    def bounded(self, size: float, axis: str, whole: float) -> float:
        most = definite(self.geometry.get("max_" + axis), whole)
        least = definite(self.geometry.get("min_" + axis), whole)
        return max(least or 0.0, size if most is None else min(size, most))

    def path(self, rect: Rect) -> Path:
        return _path_of(self.props, rect, self.surface.face_format.shape, self.mirrored)

    def matrix(self, rect: Rect) -> Matrix | None:
        """Of `mirror` and `rotate`."""
        x, y = rect.x + rect.width / 2, rect.y + rect.height / 2
        flip = (-1.0, 0.0, 0.0, 1.0, 2 * x, 0.0) if self.props.get("mirror") else None
        if degrees := self.props.get("rotate"):
            return then(flip, rotation(degrees, x, y)) if flip else rotation(degrees, x, y)
        return flip

    def shape(self, rect: Rect) -> tuple[Rect, tuple[Item, ...], Path | None, tuple[Item, ...]]:
        """The content's box, what is painted under the content, its clip, and what goes over."""
        known = self._shapes.get(rect)
        if known is None:
            if len(self._shapes) > _CACHE_SIZE:
                self._shapes.clear()
            known = self._shapes[rect] = (inset(rect, self.padding), *self._layers(rect))
        return known

    def _layers(self, rect: Rect) -> tuple[tuple[Item, ...], Path | None, tuple[Item, ...]]:
        props = self.props
        if not (props.get("fill") or props.get("stroke") or self.clips):
            return (), None, ()
        path = self.path(rect)
        shape = painted(props, path, rect)
        if not self.clips:
            return (shape,), None, ()
        # The edge goes on top, or content that fills the shape would hide half of it.
        under = (shape._replace(stroke=None),) if shape.fill else ()
        return under, path, (shape._replace(fill=None),) if shape.stroke else ()


def _path_of(props: dict[str, Any], rect: Rect, piece_shape: str, mirrored: bool = False) -> Path:
    x, y, width, height = rect
    if mirrored and ("path" in props or "points" in props):
        flip = (-1.0, 0.0, 0.0, 1.0, 2 * x + width, 0.0)
        return geometry.transformed(_path_of(props, rect, piece_shape), flip)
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

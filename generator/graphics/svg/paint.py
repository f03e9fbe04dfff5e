"""Colours, gradients and strokes of an SVG."""

import math
import re
from collections.abc import Mapping
from colorsys import hls_to_rgb
from typing import Literal, TypeAlias, TypeVar

from generator.base import geometry
from generator.base.color import Color, parse_color
from generator.base.frame import Gradient, Paint, Stroke
from generator.base.geometry import Path, Rect
from generator.graphics.svg import values
from generator.graphics.svg.shapes import tight_bounds
from generator.graphics.svg.style import Style, style_at_definition
from generator.graphics.svg.tree import Element, Inexact, Tree

Stops: TypeAlias = tuple[tuple[float, Color], ...]
AnyPaint = TypeVar("AnyPaint", bound=Paint)

CURRENT = "currentColor"  # the key of that colour among the theme's
GRADIENTS = ("linearGradient", "radialGradient")
VARIABLE = re.compile(r"var\(\s*--([\w-]+)\s*(?:,((?:[^()]|\((?:[^()]|\([^()]*+\))*+\))*+))?\)")
_GEOMETRY = {
    "linearGradient": {"x1", "y1", "x2", "y2"},
    "radialGradient": {"cx", "cy", "r", "fx", "fy", "fr"},
}
_FUNCTION = re.compile(r"(rgb|hsl)a?\(([^()]*)\)")
_CAPS: dict[str, Literal["butt", "round", "square"]] = {"round": "round", "square": "square"}
_JOINS: dict[str, Literal["miter", "round", "bevel"]] = {"round": "round", "bevel": "bevel"}
_CLEAR = Color(0.0, 0.0, 0.0, 0.0)
_MAX_STOPS = 2000


def theme_names(tree: Tree) -> tuple[str, ...]:
    """The names of the theme colours that the file uses."""
    texts = {value for element in tree.elements for value in element.style.values()}
    for element in tree.elements:
        texts.update(element.text if element.tag == "style" else ())
        texts.update(value for name, value in element.attributes.items() if name.endswith("color"))
    text = " ".join(texts)
    names = set(re.findall(r"var\(\s*--([\w-]+)", text))
    return tuple(sorted(names | {CURRENT} if CURRENT.lower() in text.lower() else names))


def color(text: str, style: Style, theme: Mapping[str, Color]) -> Color | None:
    """None for `none`."""
    for _ in range(10):  # a variable may refer to another; the bound stops cycles
        if text.lower() == CURRENT.lower():
            if "color" not in style:
                return theme[CURRENT]
            text = style["color"]
        elif match := VARIABLE.fullmatch(text):
            if match[1] in theme:
                return theme[match[1]]
            text = style.get(f"--{match[1]}") or (match[2] or "").strip()
        else:
            break
    text = text.lower().partition(" icc-color(")[0]
    if text in ("none", "transparent"):
        return None
    function = _FUNCTION.fullmatch(text)
    found = _color_function(function[1], function[2]) if function else parse_color(text[:40])
    if found is None:
        raise Inexact
    return found


def _color_function(space: str, arguments: str) -> Color | None:
    parts = re.findall(r"[^\s,/]+", arguments.replace("deg", ""))
    if len(parts) not in (3, 4):
        return None
    alpha = values.fraction(parts[3]) if parts[3:] else 1.0
    if space == "rgb":
        red, green, blue = (min(1.0, max(0.0, values.length(p, 255) / 255)) for p in parts[:3])
    else:
        saturation, lightness = (values.fraction(p.rstrip("%") + "%") for p in parts[1:3])
        red, green, blue = hls_to_rgb(values.length(parts[0]) / 360 % 1, lightness, saturation)
    return Color(red, green, blue, alpha)


def faded(paint: AnyPaint, opacity: float) -> AnyPaint:
    if isinstance(paint, Color):
        return paint._replace(alpha=paint.alpha * opacity)
    return paint._replace(stops=tuple((at, faded(stop, opacity)) for at, stop in paint.stops))


def stroke(paint: Paint, style: Style, viewport: Rect) -> Stroke | None:
    diagonal = values.diagonal(viewport)
    width = values.length(style.get("stroke-width", "1"), diagonal)
    lengths = style.get("stroke-dasharray", "none").replace(",", " ").split()
    if len(lengths) > 200:
        raise Inexact
    dash = tuple(values.length(part, diagonal) for part in lengths if part != "none")
    dash = dash * (1 + len(dash) % 2) if dash and min(dash) >= 0 and sum(dash) > 0 else ()
    offset = (
        values.length(style.get("stroke-dashoffset", "0"), diagonal) % sum(dash) if dash else 0.0
    )
    cap = _CAPS.get(style.get("stroke-linecap", ""), "butt")
    join = _JOINS.get(style.get("stroke-linejoin", ""), "miter")
    limit = max(1.0, values.unitless(style.get("stroke-miterlimit", "4")))
    return Stroke(paint, width, dash, cap, join, limit, offset) if width > 0 else None


def inherited_attributes(href_chain: list[Element]) -> dict[str, str]:
    """A gradient inherits no geometry from one of the other kind."""
    own = _GEOMETRY.get(href_chain[0].tag, set())
    return {
        name: value
        for link in reversed(href_chain)
        for name, value in link.attributes.items()
        if link.tag == href_chain[0].tag or name not in own
    }


class Gradients:
    """The gradients of one file, in one theme."""

    def __init__(self, tree: Tree, theme: Mapping[str, Color]) -> None:
        self._tree = tree
        self._theme = theme
        self.repeats = 0  # the most times that one of them is repeated
        self._read: dict[Element, tuple[dict[str, str], Stops]] = {}

    def paint(self, element: Element, path: Path, viewport: Rect, reach: float) -> Paint | None:
        """The gradient on a shape whose ink lies within `reach` of `path`."""
        if element not in self._read:
            href_chain = self._tree.href_chain(element, GRADIENTS)
            self._read[element] = inherited_attributes(href_chain), self._stops(href_chain)
        attrs, stops = self._read[element]
        if len(stops) < 2:
            return stops[0][1] if stops else None
        matrix = values.transform(attrs.get("gradientTransform", ""))
        if attrs.get("gradientUnits") != "userSpaceOnUse":
            matrix, viewport = (
                geometry.then(matrix, geometry.unit_box_to(tight_bounds(path))),
                geometry.UNIT_BOX,
            )
        inverse = geometry.inverse(matrix)
        if inverse is None or element.style.keys() & {"transform", "transform-origin"}:
            raise Inexact
        gradient = _positioned_gradient(element.tag, attrs, stops, viewport)
        if not gradient.radius and (element.tag == GRADIENTS[1] or gradient.start == gradient.end):
            return stops[-1][1]
        if (spread := attrs.get("spreadMethod")) in ("repeat", "reflect"):
            area = geometry.rectangle(geometry.bounds(path).grown(reach))
            gradient = _repeated(gradient, geometry.transformed(area, inverse), spread == "reflect")
            self.repeats = max(self.repeats, len(gradient.stops) // len(stops))
        return gradient._replace(transform=None if matrix == geometry.IDENTITY else matrix)

    def _stops(self, href_chain: list[Element]) -> Stops:
        owned = ([child for child in link.children if child.tag == "stop"] for link in href_chain)
        stops: list[tuple[float, Color]] = []
        for stop in next(filter(None, owned), []):
            offset = values.fraction(stop.attributes.get("offset", "0"))
            text = stop.style.get("stop-color", "black")
            shade = color(text, style_at_definition(stop), self._theme) or _CLEAR
            shade = faded(shade, values.fraction(stop.style.get("stop-opacity", "1")))
            stops.append((max(offset, stops[-1][0]) if stops else offset, shade))
            if len(stops) > _MAX_STOPS:
                raise Inexact
        if len(stops) < 2:
            return tuple(stops)
        first = [(0.0, stops[0][1])] if stops[0][0] > 0 else []
        last = [(1.0, stops[-1][1])] if stops[-1][0] < 1 else []
        return (*first, *stops, *last)


def _positioned_gradient(tag: str, attrs: dict[str, str], stops: Stops, viewport: Rect) -> Gradient:
    def point(x: str, y: str, default_x: str, default_y: str) -> tuple[float, float]:
        return (
            values.length(attrs.get(x, default_x), viewport.width),
            values.length(attrs.get(y, default_y), viewport.height),
        )

    if tag == GRADIENTS[0]:
        return Gradient(stops, point("x1", "y1", "0", "0"), point("x2", "y2", "100%", "0"))
    centre = point("cx", "cy", "50%", "50%")
    focus = point("fx", "fy", attrs.get("cx", "50%"), attrs.get("cy", "50%"))
    radius = max(0.0, values.length(attrs.get("r", "50%"), values.diagonal(viewport)))
    inner = values.length(attrs.get("fr", "0"), values.diagonal(viewport))
    if inner > 0 and radius:
        if inner >= radius or attrs.get("spreadMethod", "pad") != "pad":
            raise Inexact
        # Move the focus to where the inner radius would be 0, and shift the stops to match.
        share = inner / radius
        x, y = ((f - c * share) / (1 - share) for f, c in zip(focus, centre, strict=True))
        focus = (x, y)
        stops = (stops[0], *((share + at * (1 - share), shade) for at, shade in stops))
    return Gradient(stops, focus, centre, radius)


def _repeated(gradient: Gradient, area: Path, reflect: bool) -> Gradient:
    """PDF cannot repeat a gradient, so repeat its stops until they cover the area."""
    (x, y), (dx, dy) = gradient.start, gradient.end
    dx, dy = dx - x, dy - y
    corners = [(u - x, v - y) for u, v in zip(area.points[::2], area.points[1::2], strict=True)]
    if gradient.radius:
        narrowest = max(gradient.radius - math.hypot(dx, dy), 1e-9)
        turns = [0.0, *(math.hypot(u, v) / narrowest for u, v in corners)]
    else:
        turns = [(u * dx + v * dy) / max(dx * dx + dy * dy, 1e-18) for u, v in corners]
    first, last = math.floor(min(turns)), math.floor(max(turns)) + 1
    if (last - first) * len(gradient.stops) > _MAX_STOPS:
        raise Inexact
    backwards = tuple((1 - at, shade) for at, shade in reversed(gradient.stops))
    stops = tuple(
        ((turn - first + at) / (last - first), shade)
        for turn in range(first, last)
        for at, shade in (backwards if reflect and turn % 2 else gradient.stops)
    )
    start, end = ((x + dx * turn, y + dy * turn) for turn in (first, last))
    return Gradient(stops, start, end, gradient.radius * last)

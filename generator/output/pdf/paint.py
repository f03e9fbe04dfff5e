"""Filling and stroking: colours, opacity and gradients."""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise

from generator.base.color import Color
from generator.base.frame import Gradient, Paint, Shape, Stroke
from generator.base.geometry import Path, Rect, joined, subpaths
from generator.output.pdf.objects import Objects
from generator.output.pdf.palette import Palette
from generator.output.pdf.syntax import clip_to, concat, number, numbers, trace
from generator.text.extent import shape_extent

OVERPRINT = "/OP true/op true/OPM 1"
_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
_LINE = re.compile(r"MLL?Z?(?=M|$)")
_END_ROOM = 0.02  # of a gradient's length: several of the 256 steps that viewers divide it into


class PaintWriter:
    def __init__(self, objects: Objects, palette: Palette) -> None:
        self._objects = objects
        self._palette = palette
        self._fills: dict[Color, str] = {}

    def fill(self, color: Color) -> str:
        """Operators that choose it. A translucent or overprinted one needs `q` and `Q` around."""
        if color not in self._fills:
            self._fills[color] = self._choose(color, self._palette.operator, "ca")
        return self._fills[color]

    def stroke(self, color: Color) -> str:
        return self._choose(color, self._palette.operator.upper(), "CA")

    def shape(self, shape: Shape) -> str:
        path, fill, stroke, even_odd = shape
        if not path.points:
            return ""
        content = ""
        path = _without_lines(path) if fill else path
        fill = _simplest(fill) if fill and path.points else None
        if isinstance(fill, Color):
            content = f"{self.fill(fill)}{trace(path)}{'f*' if even_odd else 'f'}\n"
            if fill.alpha < 1:
                content = f"q {content}Q\n"
        elif fill:
            shading = self._objects.name("Shading", self._color_shading(fill))
            mask = self._mask(fill, shape_extent(shape))
            content = f"q {clip_to(path, even_odd)}{mask}{concat(fill.transform)}{shading} sh Q\n"
        if stroke and stroke.width > 0:
            content += self._stroked(shape, stroke)
        return content

    def _stroked(self, shape: Shape, stroke: Stroke) -> str:
        line = f"{pen(stroke)}{trace(shape.path)}S\n"
        paint = _simplest(stroke.paint)
        if isinstance(paint, Color):
            return f"q {self.stroke(paint)}{line}Q\n"
        # A pattern is placed in the space of its page or form, so the line gets a form of its own.
        objects, box = self._objects, shape_extent(shape)
        entries = {"PatternType": 2, "Shading": self._color_shading(paint)}
        if paint.transform:
            entries["Matrix"] = f"[{numbers(*paint.transform)}]"
        pattern = objects.name("Pattern", objects.add(entries))
        form = objects.form(f"/Pattern CS {pattern} SCN {line}", box, "<</S/Transparency>>")
        return f"q {self._mask(paint, box)}{objects.draw(form)}Q\n"

    def _choose(self, color: Color, operator: str, opacity: str) -> str:
        state = self._objects.state(f"/{opacity} {number(color.alpha)}") if color.alpha < 1 else ""
        if self._palette.overprints(color):
            state += self._objects.state(OVERPRINT)
        return f"{state}{self._palette.levels(color)} {operator} "

    def _color_shading(self, gradient: Gradient) -> str:
        palette = self._palette
        blended = gradient._replace(stops=palette.stops(gradient.stops))
        return self._shading(blended, palette.space, palette.levels)

    def _shading(self, gradient: Gradient, space: str, levels: Callable[[Color], str]) -> str:
        stops = [(0.0, gradient.stops[0][1])]
        for offset, color in (*gradient.stops, (1.0, gradient.stops[-1][1])):
            stops.append((min(1.0, max(offset, stops[-1][0])), color))
        stops, before, after = _with_room_for_end_colors(stops, is_radial=bool(gradient.radius))
        (x, y), (u, v) = gradient.start, gradient.end
        start, end = ((x + (u - x) * t, y + (v - y) * t) for t in (-before, 1 + after))
        spans = [(a, b) for a, b in pairwise(stops) if number(a[0]) != number(b[0])]
        blends = [
            f"<</FunctionType 2/Domain[0 1]/N 1/C0[{levels(a)}]/C1[{levels(b)}]>>"
            for (_, a), (_, b) in spans
        ]
        function = (
            f"<</FunctionType 3/Domain[0 1]/Functions[{''.join(blends)}]"
            f"/Bounds[{numbers(*(offset for (offset, _), _ in spans[1:]))}]"
            f"/Encode[{'0 1 ' * len(spans)}]>>"
        )
        if gradient.radius:
            kind, coords = 3, numbers(*start, 0, *end, gradient.radius * (1 + after))
        else:
            kind, coords = 2, numbers(*start, *end)
        return self._objects.shared(
            f"<</ShadingType {kind}/ColorSpace{space}/Coords[{coords}]/Extend[true true]"
            f"/Function{function}>>"
        )

    def _mask(self, gradient: Gradient, box: Rect) -> str:
        """A shading has no opacity, so a second, gray shading supplies it as a soft mask."""
        if all(color.alpha >= 1 for _, color in gradient.stops):
            return ""
        objects = self._objects
        shading = self._shading(gradient, "/DeviceGray", lambda color: number(color.alpha))
        content = f"{concat(gradient.transform)}{objects.name('Shading', shading)} sh"
        form = objects.form(content, box.grown(1), "<</S/Transparency/CS/DeviceGray>>")
        return objects.state(f"/SMask<</S/Luminosity/G {form}>>")


def pen(stroke: Stroke) -> str:
    dash = (
        f"[{numbers(*_dashes(stroke))}]{number(stroke.dash_offset % (2 * sum(stroke.dash)))} d "
        if any(stroke.dash)
        else ""
    )
    ends = f"{_CAPS[stroke.cap]} J {_JOINS[stroke.join]} j {number(max(1, stroke.miter_limit))} M"
    return f"{number(stroke.width)} w {ends} {dash}"


@lru_cache(maxsize=16384)
def _without_lines(path: Path) -> Path:
    """A straight line encloses nothing, but PDF fills it as a hairline."""
    if not _LINE.search(path.verbs):
        return path
    return joined(
        part
        for part in subpaths(path)
        if "C" in part.verbs or len(part.points) > 6 or _has_area(*part.points, *part.points[:2])
    )


def _has_area(*corners: float) -> bool:
    """Of a triangle: the first three points."""
    if len(corners) < 6:
        return False
    x, y, u, v, p, q = corners[:6]
    return (u - x) * (q - y) != (v - y) * (p - x)


def _dashes(stroke: Stroke) -> list[float]:
    """PDFium lengthens a dash of no length, which moves the next ones. So dots get a tiny one."""
    lengths = list(stroke.dash)
    for index in range(0, len(lengths) - 1, 2):
        if not lengths[index] and stroke.cap != "butt":
            lengths[index] = min(stroke.width, lengths[index + 1]) / 200
            lengths[index + 1] -= lengths[index]
    return lengths


def _with_room_for_end_colors(
    stops: list[tuple[float, Color]], *, is_radial: bool
) -> tuple[list[tuple[float, Color]], float, float]:
    """PDF continues a gradient with the colour just inside its end, and so loses a hard stop there.

    Returns the stops of a longer gradient, and by how much it is longer at its start and its end.
    """

    def room(end: tuple[float, Color]) -> float:
        return _END_ROOM * any(abs(at - end[0]) < 0.005 and color != end[1] for at, color in stops)

    before, after = 0.0 if is_radial else room(stops[0]), room(stops[-1])
    moved = [((before + offset) / (before + 1 + after), color) for offset, color in stops]
    return [(0.0, stops[0][1]), *moved, (1.0, stops[-1][1])], before, after


def _simplest(paint: Paint) -> Paint:
    """A gradient without length is its last colour, as in SVG; viewers disagree about it."""
    if isinstance(paint, Gradient) and not paint.radius and paint.start == paint.end:
        return paint.stops[-1][1]
    return paint

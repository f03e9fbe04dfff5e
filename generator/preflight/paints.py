"""The colour that a shape, a picture or a stamped drawing paints at a point or in a box."""

import math
from contextlib import closing
from functools import lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from generator.base.color import Color
from generator.base.frame import Document, Frame, Gradient, Paint, Picture, Shape, Stamp, Symbol
from generator.base.geometry import Rect, inverse, moved_point
from generator.base.raster import Raster
from generator.output.pdf.document import write_pdf
from generator.preflight.regions import Relation, region_of

if TYPE_CHECKING:
    from PIL.Image import Image

_DRAWING_PIXELS = 384  # a side, when a vector drawing is turned into pixels
# The eye resolves fine detail mostly by lightness, less by red against green, and hardly by
# yellow against blue. So yellow on white is unreadable, and red on green is only unpleasant.
_RED_GREEN, _YELLOW_BLUE = 0.22, 0.08


class Tone(NamedTuple):
    """A colour on axes where distance says how well small print stands out. Black to white is 1."""

    lightness: float
    red_green: float
    yellow_blue: float
    alpha: float


class Coverage(NamedTuple):
    """The least and the most that something paints within a box."""

    least_alpha: float
    most_alpha: float
    darkest: float
    lightest: float


@lru_cache(maxsize=4096)
def tone_of(color: Color) -> Tone:
    red, green, blue, alpha = color
    yellow = (red + green) / 2
    return Tone(color.gray, (red - green) * _RED_GREEN, (yellow - blue) * _YELLOW_BLUE, alpha)


class ShapePaint:
    def __init__(self, shape: Shape) -> None:
        path, self._fill, stroke, even_odd = shape
        stroke = stroke if stroke and stroke.width > 0 else None
        self._region = region_of(path, even_odd, stroke.width / 2 if stroke else 0.0)
        self._stroke = stroke.paint if stroke else None
        dash = stroke.dash if stroke else ()
        self._dash_share = sum(dash[::2]) / sum(dash) if len(dash) > 1 and any(dash) else 1.0
        paints = [paint for paint in (self._fill, self._stroke) if paint]
        self._inside = _coverage([self._fill]) if self._fill else None
        self._on_edge = _coverage(paints)._replace(least_alpha=0.0) if paints else None

    def within(self, box: Rect) -> Coverage | None:
        relation = self._region.relation(box)
        if relation is Relation.INSIDE:
            return self._inside
        return self._on_edge if relation is Relation.ON_EDGE else None

    def at(self, x: float, y: float) -> Tone | None:
        fill = None
        if self._fill and self._region.contains(x, y):
            fill = tone_of(_color_at(self._fill, x, y))
        if not (self._stroke and self._region.is_on_stroke(x, y)):
            return fill
        stroke = tone_of(_color_at(self._stroke, x, y))
        stroke = stroke._replace(alpha=stroke.alpha * self._dash_share)
        return over(stroke, fill) if fill else stroke


class PixelPaint:
    def __init__(self, image: "Image", rect: Rect) -> None:
        self._image, self._rect = image, rect
        self._across, self._down = image.width / rect.width, image.height / rect.height
        self._coverages: dict[tuple[int, int, int, int], Coverage | None] = {}

    def within(self, box: Rect) -> Coverage | None:
        left, top = self._pixel(box.x, box.y)
        right, bottom = self._pixel(box.right, box.bottom)
        part = (left, top, right + 1, bottom + 1)
        if part not in self._coverages:
            width, height = self._image.size
            self._coverages[part] = None
            if left < width and top < height and right >= 0 and bottom >= 0:
                # One row past the picture is enough: there, `crop` gives transparent pixels.
                near = max(left, -1), max(top, -1), min(right, width) + 1, min(bottom, height) + 1
                extremes: object = self._image.crop(near).getextrema()
                assert isinstance(extremes, tuple)
                low, high = (Color(*(pair[end] / 255 for pair in extremes)) for end in (0, 1))
                if high.alpha:
                    self._coverages[part] = Coverage(low.alpha, high.alpha, low.gray, high.gray)
        return self._coverages[part]

    def at(self, x: float, y: float) -> Tone | None:
        column, row = self._pixel(x, y)
        if not (0 <= column < self._image.width and 0 <= row < self._image.height):
            return None
        pixel = self._image.getpixel((column, row))
        assert isinstance(pixel, tuple)
        return tone_of(Color(*(level / 255 for level in pixel))) if pixel[3] else None

    def _pixel(self, x: float, y: float) -> tuple[int, int]:
        left, top = self._rect[:2]
        return math.floor((x - left) * self._across), math.floor((y - top) * self._down)


def over(top: Tone, below: Tone) -> Tone:
    alpha = top.alpha + below.alpha * (1 - top.alpha)
    share = top.alpha / alpha if alpha else 0.0
    lightness, red, yellow = (b + (a - b) * share for a, b in zip(top[:3], below[:3], strict=True))
    return Tone(lightness, red, yellow, alpha)


def paint_of(item: Shape | Picture | Stamp) -> ShapePaint | PixelPaint:
    """In the item's own space; for a stamp, that of its symbol."""
    if isinstance(item, Shape):
        return _shape_paint(item)
    return _picture_paint(*item) if isinstance(item, Picture) else _symbol_paint(item.symbol)


_shape_paint = lru_cache(maxsize=1024)(ShapePaint)


@lru_cache(maxsize=16)
def _picture_paint(raster: Raster, rect: Rect) -> PixelPaint:
    from generator.graphics.renditions import thumbnail

    return PixelPaint(thumbnail(raster), rect)


@lru_cache(maxsize=48)
def _symbol_paint(symbol: Symbol) -> PixelPaint:
    if len(symbol.items) == 1 and isinstance(picture := symbol.items[0], Picture):
        return _picture_paint(*picture)
    from generator.output.raster import Pages

    x, y, width, height = symbol.bounds
    scale = 100 / max(width, height)  # a symbol's units may be far from millimetres
    stamp = Stamp(symbol, (scale, 0.0, 0.0, scale, -x * scale, -y * scale))
    page = Frame(width * scale, height * scale, (stamp,))
    across, down = (math.ceil(side / 100 * _DRAWING_PIXELS) for side in page[:2])
    with closing(Pages(write_pdf(Document("", "", [page], [])))) as pages:
        return PixelPaint(pages.render(0, size=(across, down), transparent=True), symbol.bounds)


def _coverage(paints: list[Paint]) -> Coverage:
    colors: list[Color] = []
    for paint in paints:
        if isinstance(paint, Color):
            colors.append(paint)
        else:  # a blend of two colours can be darker than both
            stops = [color for _, color in paint.stops]
            colors += stops + [one.mixed(other, 0.5) for one, other in pairwise(stops)]
    alphas, grays = [color.alpha for color in colors], [color.gray for color in colors]
    return Coverage(min(alphas), max(alphas), min(grays), max(grays))


def _color_at(paint: Paint, x: float, y: float) -> Color:
    if isinstance(paint, Color):
        return paint
    offset = _offset(paint, *moved_point(x, y, paint.transform and inverse(paint.transform)))
    for (start, first), (end, second) in pairwise([(0.0, paint.stops[0][1]), *paint.stops]):
        if offset < end:
            return first.mixed(second, max(0.0, offset - start) / (end - start or 1.0))
    return paint.stops[-1][1]


def _offset(gradient: Gradient, x: float, y: float) -> float:
    if gradient.radius:
        return math.dist((x, y), gradient.end) / gradient.radius
    (x1, y1), (x2, y2) = gradient.start, gradient.end
    length = (x2 - x1) ** 2 + (y2 - y1) ** 2
    return ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / length if length else 1.0

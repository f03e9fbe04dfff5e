"""Soft shadows. PDF has no blur, so a shadow is a small picture of the blurred silhouette."""

import base64
import io
import math
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

import resvg_py
from PIL import Image, ImageFilter

from generator.base import geometry
from generator.base.color import Color
from generator.base.frame import Glyphs, Group, Item, Paint, Picture, Shadow, Shape, Stamp, Symbol
from generator.base.geometry import Path, Rect, translation
from generator.graphics.content_keys import content_key
from generator.graphics.raster import raster_of
from generator.graphics.renditions import thumbnail
from generator.text.typeface import outlines

_FINEST = 0.05  # millimetres to a pixel, for a shadow with a hard edge
_MOST_PIXELS = 1500  # on a side
_PICTURE_DATA = re.compile(r'href="[^"]*"')


def cast(shadow: Shadow, items: Iterable[Item]) -> tuple[Item, ...]:
    """The shadow of these items, to paint under them."""
    items = tuple(map(_outlined, items))
    if (extent := _extent(items)) is None:
        return ()
    area = extent.grown(1.5 * shadow.blur + 2 * _FINEST)
    size = round(area.width, 3), round(area.height, 3)
    # Drawn from its own corner, so that equal things share one picture wherever they lie.
    drawing = "".join(_svg(items, translation(-area.x, -area.y)))
    symbol = _blurred(drawing, size, shadow.color, shadow.blur)
    return (Stamp(symbol, translation(area.x + shadow.x, area.y + shadow.y)),)


@lru_cache(maxsize=256)
def _blurred(drawing: str, size: tuple[float, float], color: Color, blur: float) -> Symbol:
    pixel = max(_FINEST, blur / 8, max(size) / _MOST_PIXELS)
    columns, rows = (math.ceil(length / pixel) for length in size)
    rect = Rect(0.0, 0.0, columns * pixel, rows * pixel)
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{columns}" height="{rows}"'
        f' viewBox="0 0 {rect.width} {rect.height}">{drawing}</svg>'
    )
    png = resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True)
    alpha = Image.open(io.BytesIO(bytes(png))).getchannel("A")
    alpha = alpha.filter(ImageFilter.GaussianBlur(blur / 2 / pixel))
    image = Image.new("RGB", alpha.size, str(color._replace(alpha=1.0)))
    image.putalpha(alpha.point(lambda level: round(level * color.alpha)))
    # A picture counts by its key: its thumbnail's bytes may differ between machines.
    named = _PICTURE_DATA.sub("", drawing)
    key = content_key(f"shadow {named} {size} {color} {blur}".encode())
    return Symbol((Picture(raster_of(image, key), rect),), rect, key)


def _outlined(item: Item) -> Item:
    if isinstance(item, Group):
        return item._replace(items=tuple(map(_outlined, item.items)))
    return outlines(item) if isinstance(item, Glyphs) else item


def _extent(items: Iterable[Item]) -> Rect | None:
    corners: list[float] = []
    for item in items:
        rect, matrix = None, None
        if isinstance(item, Shape):
            rect = geometry.bounds(item.path).grown(item.stroke.width if item.stroke else 0.0)
        elif isinstance(item, Picture):
            rect = item.rect
        elif isinstance(item, Stamp):
            rect, matrix = item.symbol.bounds, item.transform
        elif isinstance(item, Group):
            rect = geometry.bounds(item.clip) if item.clip else _extent(item.items)
            matrix = item.transform
        if rect:
            box = geometry.rectangle(rect)
            corners += (geometry.transformed(box, matrix) if matrix else box).points
    return geometry.bounds(Path("", tuple(corners))) if corners else None


def _svg(items: Iterable[Item], matrix: geometry.Matrix) -> Iterator[str]:
    for item in items:
        if isinstance(item, Stamp):
            edge = geometry.rectangle(item.symbol.bounds)
            item = Group(item.symbol.items, item.transform, edge)
        if isinstance(item, Shape):
            yield _shape(item, matrix)
        elif isinstance(item, Picture):
            yield _picture(item, matrix)
        elif isinstance(item, Group):
            inner = geometry.then(item.transform, matrix)
            clip = ""
            if item.clip:
                data = geometry.svg_data(geometry.transformed(item.clip, inner))
                rule = "evenodd" if item.clip_even_odd else "nonzero"
                name = "c" + content_key(f"{data}{rule}".encode())
                yield f'<clipPath id="{name}"><path d="{data}" clip-rule="{rule}"/></clipPath>'
                clip = f' clip-path="url(#{name})"'
            yield f'<g opacity="{item.opacity:.3f}"{clip}>'
            yield from _svg(item.items, inner)
            yield "</g>"


def _shape(shape: Shape, matrix: geometry.Matrix) -> str:
    data = geometry.svg_data(geometry.transformed(shape.path, matrix))
    rule = "evenodd" if shape.even_odd else "nonzero"
    edge = ""
    if stroke := shape.stroke:
        scale = math.sqrt(abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]))
        dash = " ".join(f"{length * scale:.3f}" for length in stroke.dash) or "none"
        edge = (
            f' stroke="black" stroke-opacity="{_opacity(stroke.paint):.3f}"'
            f' stroke-width="{stroke.width * scale:.3f}" stroke-dasharray="{dash}"'
            f' stroke-linecap="{stroke.cap}" stroke-linejoin="{stroke.join}"'
        )
    return f'<path d="{data}" fill-rule="{rule}" fill-opacity="{_opacity(shape.fill):.3f}"{edge}/>'


def _opacity(paint: Paint | None) -> float:
    if paint is None:
        return 0.0
    return paint.alpha if isinstance(paint, Color) else max(c.alpha for _, c in paint.stops)


def _picture(picture: Picture, matrix: geometry.Matrix) -> str:
    x, y, width, height = picture.rect
    if not picture.raster.transparent:
        return _shape(Shape(geometry.rectangle(picture.rect), Color(0.0, 0.0, 0.0)), matrix)
    placed = geometry.then((width, 0.0, 0.0, height, x, y), matrix)
    numbers = " ".join(f"{round(number, 3) + 0.0:g}" for number in placed)
    return (
        f'<image width="1" height="1" preserveAspectRatio="none" transform="matrix({numbers})"'
        f' class="{picture.raster.key}" href="{_data_address(picture)}"/>'
    )


def _data_address(picture: Picture) -> str:
    file = io.BytesIO()
    thumbnail(picture.raster).save(file, "PNG", compress_level=1)
    return "data:image/png;base64," + base64.b64encode(file.getvalue()).decode()

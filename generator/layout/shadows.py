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
from generator.text.typeface import outlines, placed_glyphs

_FINEST = 0.05  # millimetres to a pixel, for a shadow with a hard edge
_MOST_PIXELS = 1500  # on a side
_PICTURE_DATA = re.compile(r'href="[^"]*"')


def cast(shadow: Shadow, items: Iterable[Item]) -> tuple[Stamp, ...]:
    """The shadow of these items, to paint under them."""
    items = tuple(items)
    outlined = tuple(map(_outlined, items))
    if (extent := _extent(outlined)) is None:
        return ()
    area = extent.grown(1.5 * shadow.blur + 2 * _FINEST)
    size = round(area.width, 3), round(area.height, 3)
    # Drawn from its own corner, so that equal things share one picture wherever they lie.
    to_corner = translation(-area.x, -area.y)
    look = "".join(_svg(outlined, to_corner)), size, shadow.color, shadow.blur
    if _is_plain_text(items):
        letters = Group(_by_letter(shadow._replace(x=0.0, y=0.0), items), to_corner)
        symbol = Symbol((letters,), _grid(size, shadow.blur)[0], _key(*look))
    else:
        symbol = _blurred(*look)
    return (Stamp(symbol, translation(area.x + shadow.x, area.y + shadow.y)),)


def _is_plain_text(items: tuple[Item, ...]) -> bool:
    """Whether its letters lie apart, so that each can cast its own shadow."""
    return all(
        (type(item) is Glyphs and not (item.outline or item.offsets))
        or (type(item) is Stamp and bool(item.text))
        or (type(item) is Group and item[2:4] == (None, 1.0) and _is_plain_text(item.items))
        for item in items
    ) and not (len(items) == 1 and type(items[0]) is Stamp)


def _by_letter(shadow: Shadow, items: tuple[Item, ...]) -> tuple[Item, ...]:
    """A deck then needs one small picture for each letter, and not a large one for each text."""
    found: list[Item] = []
    for item in items:
        if isinstance(item, Group):
            found.append(item._replace(items=_by_letter(shadow, item.items)))
        elif isinstance(item, Glyphs):
            for glyph, (*_, x, y) in placed_glyphs(item):
                alone = item._replace(x=0.0, y=0.0, ids=(glyph,), advances=(0,), texts="")
                for symbol, left, top in _of_letter(shadow, alone):
                    found.append(Stamp(symbol, translation(x + left, y + top)))
        else:
            found += cast(shadow, (item,))
    return tuple(found)


@lru_cache(maxsize=4096)
def _of_letter(shadow: Shadow, letter: Glyphs) -> list[tuple[Symbol, float, float]]:
    shape = outlines(letter)
    stamps = cast(shadow, (shape,)) if shape.path.points else ()
    return [(each.symbol, *each.transform[4:]) for each in stamps if each.transform]


def _grid(size: tuple[float, float], blur: float) -> tuple[Rect, float]:
    """The picture's area, and the size of a pixel."""
    pixel = max(_FINEST, blur / 8, max(size) / _MOST_PIXELS)
    return Rect(0.0, 0.0, *(math.ceil(length / pixel) * pixel for length in size)), pixel


def _key(drawing: str, size: tuple[float, float], color: Color, blur: float) -> str:
    # A picture counts by its key: its thumbnail's bytes may differ between machines.
    return content_key(f"shadow {_PICTURE_DATA.sub('', drawing)} {size} {color} {blur}".encode())


@lru_cache(maxsize=256)
def _blurred(drawing: str, size: tuple[float, float], color: Color, blur: float) -> Symbol:
    rect, pixel = _grid(size, blur)
    columns, rows = round(rect.width / pixel), round(rect.height / pixel)
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{columns}" height="{rows}"'
        f' viewBox="0 0 {rect.width} {rect.height}">{drawing}</svg>'
    )
    png = resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True)
    alpha = Image.open(io.BytesIO(bytes(png))).getchannel("A")
    alpha = alpha.filter(ImageFilter.GaussianBlur(blur / 2 / pixel))
    image = Image.new("RGB", alpha.size, str(color._replace(alpha=1.0)))
    image.putalpha(alpha.point(lambda level: round(level * color.alpha)))
    key = _key(drawing, size, color, blur)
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

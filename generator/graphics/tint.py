"""Recolouring a drawing: middle gray becomes the tint, and black and white stay as they are."""

from functools import lru_cache

from generator.base.color import BLACK, WHITE, Color
from generator.base.frame import Group, Item, Paint, Picture, Shape, Stamp, Symbol
from generator.base.raster import PixelFile, Raster
from generator.graphics.content_keys import content_key

_SVG_SIDE = 2400  # pixels: 600 dpi on a poker card


@lru_cache(maxsize=64)
def tinted(symbol: Symbol, tint: Color) -> Symbol:
    items = tuple(_item(item, tint) for item in symbol.items)
    return Symbol(items, symbol.bounds, content_key(f"{symbol.key} {tint}".encode()), symbol.credit)


def _item(item: Item, tint: Color) -> Item:
    if isinstance(item, Shape):
        stroke = item.stroke and item.stroke._replace(paint=_paint(item.stroke.paint, tint))
        return item._replace(fill=item.fill and _paint(item.fill, tint), stroke=stroke)
    if isinstance(item, Group):
        return item._replace(items=tuple(_item(each, tint) for each in item.items))
    if isinstance(item, Stamp):
        return item._replace(symbol=tinted(item.symbol, tint))
    return item._replace(raster=_raster(item.raster, tint)) if isinstance(item, Picture) else item


def _paint(paint: Paint, tint: Color) -> Paint:
    if isinstance(paint, Color):
        return _shade(paint.gray, tint)._replace(alpha=paint.alpha)
    stops = ((at, _shade(c.gray, tint)._replace(alpha=c.alpha)) for at, c in paint.stops)
    return paint._replace(stops=tuple(stops))


def _shade(gray: float, tint: Color) -> Color:
    return BLACK.mixed(tint, 2 * gray) if gray < 0.5 else tint.mixed(WHITE, 2 * gray - 1)


def _raster(raster: Raster, tint: Color) -> Raster:
    from generator.graphics.raster import decode, file_bytes, raster_of
    from generator.graphics.svg import resvg

    if isinstance(raster.source, PixelFile):
        data = file_bytes(raster.source)
    else:
        scale = min(1.0, _SVG_SIDE / max(raster.width, raster.height))
        size = max(1, round(raster.width * scale)), max(1, round(raster.height * scale))
        data = resvg.render(raster.source, size)
    image, alpha = decode(data)
    shades = [_shade(level / 255, tint) for level in range(256)]
    table = [round(255 * shade[channel]) for channel in range(3) for shade in shades]
    image = image.convert("L").convert("RGB").point(table)
    if alpha:
        image.putalpha(alpha)
    return raster_of(image, content_key(f"{raster.key} {tint}".encode()))

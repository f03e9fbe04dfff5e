"""Renditions: the part of a picture that shows, at the resolution that it needs, compressed."""

import json
import math
import zlib
from functools import lru_cache
from io import BytesIO
from typing import Literal, NamedTuple, TypeAlias

from PIL import Image, ImageChops, ImageFilter

from generator.base.cache import cached
from generator.base.geometry import Rect
from generator.base.raster import PixelFile, Raster, SvgDocument
from generator.base.sizes import INCH
from generator.graphics.raster import VERSIONS, decode, file_bytes, unchanged_jpeg

PHOTO_DPI = 300
LINE_ART_DPI = 600  # sharp edges show their pixels sooner than a photo does
_NEAR_ENOUGH = 1.25  # a picture with up to this many times the resolution is not scaled
_WORTH_CROPPING = 0.75  # a picture is cropped if less than this share of it shows
_MARGIN = 3  # pixels kept around what shows, because viewers blend neighbouring pixels
_THUMBNAIL = 256  # pixels
_JPEG_QUALITY = 90
_UNSCALED_JPEG_QUALITY = 95

Box: TypeAlias = tuple[int, int, int, int]  # left, top, right, bottom, in the raster's pixels
Size: TypeAlias = tuple[int, int]


class Usage(NamedTuple):
    """How a document uses a picture."""

    part: Rect  # that shows, as fractions of the picture's width and height
    width: float  # millimetres that the whole picture takes where it is largest
    height: float


class Rendition(NamedTuple):
    box: Box  # the part of the raster that it covers
    size: Size
    mode: Literal["L", "RGB"]
    encoding: Literal["jpeg", "flate"]  # a whole JPEG file, or zlib over the bare samples
    data: bytes
    alpha: bytes  # zlib over one byte a pixel; empty if it is opaque

    def image(self) -> Image.Image:
        """Its colours, without the opacity."""
        if self.encoding == "jpeg":
            return Image.open(BytesIO(self.data))
        return Image.frombytes(self.mode, self.size, zlib.decompress(self.data))


class _Target(NamedTuple):
    box: Box
    size: Size


def rendition(raster: Raster, usage: Usage, dpi: float | None, *, gray: bool) -> Rendition:
    """Without `dpi`, photos and line art each get their own default."""
    photo = _target(raster, usage, dpi or PHOTO_DPI)
    line_art = _target(raster, usage, dpi or LINE_ART_DPI)
    return _cached_rendition(raster, photo, line_art, gray)


@lru_cache(maxsize=64)
def thumbnail(raster: Raster) -> Image.Image:
    """The whole picture as RGBA, at most 256 pixels a side. Do not change the result."""
    scale = min(1.0, _THUMBNAIL / max(raster.width, raster.height))
    size = max(1, round(raster.width * scale)), max(1, round(raster.height * scale))
    target = _Target((0, 0, raster.width, raster.height), size)
    small = _cached_rendition(raster, target, target, gray=False)
    image = small.image().convert("RGBA")
    if small.alpha:
        image.putalpha(Image.frombytes("L", small.size, zlib.decompress(small.alpha)))
    return image


def _target(raster: Raster, usage: Usage, dpi: float) -> _Target:
    def axis(pixels: int, start: float, end: float, length: float) -> tuple[int, int, float]:
        scale = max(1 / pixels, round(length / INCH * dpi, 2) / pixels)
        near_enough = scale * _NEAR_ENOUGH >= 1 and isinstance(raster.source, PixelFile)
        scale = 1.0 if near_enough else min(1.0, scale)
        # Rounded first, so that the place on the sheet makes no difference.
        low = math.floor(round(start * pixels, 2) - _MARGIN / scale)
        high = math.ceil(round(end * pixels, 2) + _MARGIN / scale)
        return max(0, low), min(pixels, high), scale

    part = usage.part
    left, right, across = axis(raster.width, part.x, part.right, usage.width)
    top, bottom, down = axis(raster.height, part.y, part.bottom, usage.height)
    if across == down == 1 and part.width * part.height >= _WORTH_CROPPING:
        left, top, right, bottom = 0, 0, raster.width, raster.height
    width, height = (right - left) * across, (bottom - top) * down
    size = max(1, math.ceil(width - 0.01)), max(1, math.ceil(height - 0.01))
    return _Target((left, top, right, bottom), size)


def _cached_rendition(raster: Raster, photo: _Target, line_art: _Target, gray: bool) -> Rendition:
    source = raster.source
    identity: object
    if isinstance(source, PixelFile):
        if source.is_jpeg and (kept := _passed_through(raster, source, photo, gray)):
            return kept
        identity = source.digest
    else:
        from generator.graphics.svg import resvg

        identity = raster.key, resvg.VERSION

    def compute() -> bytes:
        if isinstance(source, PixelFile):
            made = _from_pixels(raster, source, photo, line_art, gray)
        else:
            made = _from_svg(raster, source, photo if source.effort > 2 else line_art, gray)
        return b"%b\n%b%b" % (json.dumps([*made[:4], len(made.data)]).encode(), *made[4:])

    entry = cached(("rendition 2", VERSIONS, identity, photo, line_art, gray), compute)
    header, _, rest = entry.partition(b"\n")
    box, size, mode, encoding, length = json.loads(header)
    return Rendition(tuple(box), tuple(size), mode, encoding, rest[:length], rest[length:])


def _passed_through(
    raster: Raster, file: PixelFile, target: _Target, gray: bool
) -> Rendition | None:
    if target.size == (raster.width, raster.height):
        data, mode = unchanged_jpeg(file_bytes(file)) or (b"", "")
        if data and (mode == "L" or not gray):
            return Rendition(*target, "L" if mode == "L" else "RGB", "jpeg", data, b"")
    return None


def _from_pixels(
    raster: Raster, file: PixelFile, photo: _Target, line_art: _Target, gray: bool
) -> Rendition:
    scale = max(_scales(photo))
    image, alpha = decode(file_bytes(file), scale)
    is_photo = file.is_jpeg or (scale < 1 and _is_photographic(image, alpha))
    target = photo if is_photo else line_art
    quality = _JPEG_QUALITY if scale < 1 else _UNSCALED_JPEG_QUALITY
    # It takes a third less time, and changes a photo far less than its compression does.
    method = Image.Resampling.HAMMING if is_photo else Image.Resampling.BICUBIC
    image, alpha = _resampled(image, alpha, raster, target, method)
    if alpha:
        _spread_colors(image, alpha)
    return _compressed(image, alpha, target, quality if is_photo else None, gray)


def _from_svg(raster: Raster, document: SvgDocument, target: _Target, gray: bool) -> Rendition:
    from generator.graphics.svg import resvg

    across, down = _scales(target)
    if (units := document.tiled_width) and (per_unit := raster.width * across / units) > 1.5:
        # resvg rounds a tile to whole pixels. At whole pixels a unit, most keep their size.
        finer = min(math.ceil(per_unit - 0.001) / per_unit, 1 / max(across, down))
        across, down = across * finer, down * finer
    width, height = max(1, round(raster.width * across)), max(1, round(raster.height * down))
    image, alpha = decode(resvg.render(document, (width, height)))
    if image.size != target.size or target.box != (0, 0, raster.width, raster.height):
        image, alpha = _resampled(image, alpha, raster, target, Image.Resampling.BICUBIC)
    if alpha:
        _spread_colors(image, alpha)
    return _compressed(image, alpha, target, None, gray)


def _scales(target: _Target) -> tuple[float, float]:
    (left, top, right, bottom), (width, height) = target
    return width / (right - left), height / (bottom - top)


def _resampled(
    image: Image.Image,
    alpha: Image.Image | None,
    raster: Raster,
    target: _Target,
    method: Image.Resampling,
) -> tuple[Image.Image, Image.Image | None]:
    """`image` shows the whole raster, at any size."""
    left, top, right, bottom = target.box
    if image.size == (raster.width, raster.height) and _scales(target) == (1, 1):
        return image.crop(target.box), alpha and alpha.crop(target.box)
    box = (
        *(left * image.width / raster.width, top * image.height / raster.height),
        *(right * image.width / raster.width, bottom * image.height / raster.height),
    )
    mode = image.mode
    if alpha:
        image.putalpha(alpha)  # scaled together, or the colours of clear pixels would seep in
    image = image.resize(target.size, method, box, reducing_gap=3)
    return (image.convert(mode), image.getchannel("A")) if alpha else (image, None)


def _spread_colors(image: Image.Image, alpha: Image.Image) -> None:
    """Give clear pixels their neighbours' colour. Their own may be something that was erased,
    and black ones would show as a dark edge."""
    around = image.convert("RGBA")
    around.putalpha(alpha)
    around = around.convert("RGBa").reduce(2).filter(ImageFilter.BoxBlur(1))
    around = around.convert("RGBA").convert(image.mode).resize(image.size, Image.Resampling.NEAREST)
    image.paste(around, mask=alpha.point(lambda opacity: 255 * (opacity == 0)))


def _is_photographic(image: Image.Image, alpha: Image.Image | None) -> bool:
    """Whether it has very many colours, and few flat areas. Anything else counts as line art."""
    rows = image.resize((image.width, min(image.height, 128)), Image.Resampling.NEAREST)
    if rows.getcolors(4096):
        return False
    shown = alpha and alpha.resize(rows.size, Image.Resampling.NEAREST)
    steps = ImageChops.difference(rows, ImageChops.offset(rows, 1, 0))
    counts = steps.point(lambda step: 255 * (step > 0)).convert("L").histogram(shown)
    return counts[0] < sum(counts) / 2


def _compressed(
    image: Image.Image, alpha: Image.Image | None, target: _Target, quality: int | None, gray: bool
) -> Rendition:
    """As a JPEG of that quality, or without loss."""
    image = image.convert("L") if gray else image
    mode: Literal["L", "RGB"] = "L" if image.mode == "L" else "RGB"
    opacity = zlib.compress(alpha.tobytes(), 3) if alpha else b""
    if quality is None or max(image.size) > 65_000:  # the largest side of a JPEG
        return Rendition(*target, mode, "flate", zlib.compress(image.tobytes(), 3), opacity)
    stream = BytesIO()
    image.save(stream, "JPEG", quality=quality, subsampling=0)
    return Rendition(*target, mode, "jpeg", stream.getvalue(), opacity)

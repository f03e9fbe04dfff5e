"""Pictures as image XObjects."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor

from generator.base.frame import Frame, Picture
from generator.base.parallel import default_jobs
from generator.base.raster import PixelFile, Raster
from generator.graphics.raster import PIXELS_AT_ONCE
from generator.graphics.renditions import Box, Rendition, Usage, rendition
from generator.output.pdf.objects import Objects
from generator.output.pdf.palette import Palette
from generator.output.pdf.syntax import concat
from generator.output.picture_usage import picture_usage

_FILTERS = {"jpeg": "/DCTDecode", "flate": "/FlateDecode"}
_MAX_THREADS = 4


class ImageWriter:
    """Stores each picture of the pages once, with what its most demanding use needs."""

    def __init__(
        self, objects: Objects, pages: Iterable[Frame], dpi: float | None, palette: Palette
    ) -> None:
        self._objects, self._palette = objects, palette
        self._images: dict[str, tuple[Box, str]] = {}  # by key: the part stored, and its operator
        used = picture_usage(pages)
        largest = max((_decoded_pixels(*use) for use in used.values()), default=1)
        threads = max(1, min(_MAX_THREADS, default_jobs(), PIXELS_AT_ONCE // largest))
        pool = ThreadPoolExecutor(threads)
        try:
            renditions = pool.map(lambda key: rendition(*used[key], dpi, gray=palette.gray), used)
            for key, made in zip(used, renditions, strict=True):
                self._images[key] = made.box, objects.draw(self._embed(made, used[key][0]))
        finally:
            pool.shutdown(cancel_futures=True)

    def picture(self, picture: Picture) -> str:
        raster, rect = picture
        if raster.key not in self._images:
            return ""
        (left, top, right, bottom), draw = self._images[raster.key]
        across, down = rect.width / raster.width, rect.height / raster.height
        width, height = (right - left) * across, (bottom - top) * down
        place = concat((width, 0, 0, -height, rect.x + left * across, rect.y + bottom * down))
        return f"q {place}{draw}Q\n"

    def _embed(self, made: Rendition, raster: Raster) -> str:
        add_stream = self._objects.file.add_large_stream
        entries = {
            "Type": "/XObject",
            "Subtype": "/Image",
            "Width": made.size[0],
            "Height": made.size[1],
            "BitsPerComponent": 8,
            "ColorSpace": "/DeviceGray",
        }
        if made.alpha:
            entries["SMask"] = add_stream(made.alpha, _FILTERS["flate"], entries)
        entries["ColorSpace"], encoding, data = self._palette.picture(made, raster)
        return add_stream(data, _FILTERS[encoding], entries)


def _decoded_pixels(raster: Raster, usage: Usage) -> int:
    """An estimate. An SVG is drawn at its printed size, about 24 pixels a millimetre."""
    if isinstance(raster.source, PixelFile):
        return raster.width * raster.height
    return 1 + int(usage.width * usage.height * 24**2)

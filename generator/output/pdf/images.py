"""Pictures as image XObjects."""

import io
import zlib

from generator.base.frame import Raster
from generator.output.pdf.objects import Objects

_FILTERS = {"jpeg": "/DCTDecode", "flate": "/FlateDecode"}
_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB"}


def embed_image(objects: Objects, raster: Raster, *, gray: bool) -> str:
    if gray and raster.mode != "L":
        raster = _without_color(raster)
    entries = {
        "Type": "/XObject",
        "Subtype": "/Image",
        "Width": raster.width,
        "Height": raster.height,
        "BitsPerComponent": 8,
        "ColorSpace": _SPACES["L"],
    }
    if raster.alpha:
        entries["SMask"] = objects.file.add_stream(raster.alpha, _FILTERS["flate"], entries)
    entries["ColorSpace"] = _SPACES[raster.mode]
    return objects.file.add_stream(raster.data, _FILTERS[raster.encoding], entries)


def _without_color(raster: Raster) -> Raster:
    from PIL import Image

    if raster.encoding == "flate":
        image = Image.frombytes("RGB", (raster.width, raster.height), zlib.decompress(raster.data))
        return raster._replace(mode="L", data=zlib.compress(image.convert("L").tobytes()))
    file = io.BytesIO()
    Image.open(io.BytesIO(raster.data)).convert("L").save(file, "JPEG", quality=92)
    return raster._replace(mode="L", data=file.getvalue())

"""Checking a deck's photos on several cores, before the layout asks for them one by one."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from generator.base.diagnostics import Fault
from generator.base.raster import Raster
from generator.graphics.raster import PIXELS_AT_ONCE, read_raster
from generator.graphics.renditions import thumbnail

_THREADS = 2  # so many photos of 12 megapixels fit into memory at once


def read_photos(paths: Sequence[Path]) -> Iterator[tuple[Path, Raster]]:
    """One that is faulty, or too large to decode beside another, is left for its turn."""

    def read(path: Path) -> Raster | None:
        with suppress(OSError, Fault), path.open("rb") as file:
            raster = read_raster(file.read(), "", path, PIXELS_AT_ONCE // _THREADS)
            thumbnail(raster)  # for preflight; it costs little while the photo is decoded
            return raster
        return None

    pool = ThreadPoolExecutor(_THREADS)
    try:
        found = list(zip(paths, pool.map(read, paths), strict=True))
    finally:
        pool.shutdown(cancel_futures=True)
    return ((path, raster) for path, raster in found if raster)

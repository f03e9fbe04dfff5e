"""Rendering pictures to PNG files, on several cores."""

import hashlib
import math
import os
from collections.abc import Generator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from typing import NamedTuple

from PIL import Image

from generator.base.cache import cached, program_version
from generator.base.color import WHITE
from generator.base.frame import Frame, Group, Shape
from generator.base.geometry import Rect, rectangle
from generator.base.messages import counted
from generator.base.sizes import INCH
from generator.export.target import Design, DesignFiles, Files, Job, Output
from generator.output.raster import FRAMES_AT_ONCE, open_frames, png, webp

# Only one thread can paint at a time. The others compress, which is most of the work.
_MAX_THREADS = 4
_BATCH_PIXELS = 30_000_000  # a batch ends at this, or at FRAMES_AT_ONCE
_KEPT_PIXELS = 300_000_000  # a larger export would push all else out of the cache


class Picture(NamedTuple):
    """A picture to render: one frame, or several in a grid, row by row."""

    frames: tuple[Frame | None, ...]  # each fills its cell; None leaves it white
    cell: tuple[int, int]  # pixels
    columns: int = 1
    rows: int = 1
    dpi: float | None = None
    transparent: bool = False
    kind: str = "PNG"  # or WEBP, for one frame


def cut_out(face: Frame, shape: str) -> Frame:
    trim = Rect(0, 0, face.width, face.height)
    background = (Shape(rectangle(trim.grown(1)), color) for color in (WHITE, face.background))
    piece = Group((*background, *face.items), clip=face.edge(shape))
    return Frame(face.width, face.height, (piece,))


def picture_output(
    job: Job, designs: list[Design], rows: list[DesignFiles], pictures: dict[str, Picture]
) -> Output:
    summary = counted(len(pictures), "picture")
    return Output(designs, rows, _png_files(pictures, job), summary)


def _png_files(named: dict[str, Picture], job: Job) -> Files:
    """Pictures of the same frame objects, such as a deck's backs, are rendered only once."""
    names: dict[object, list[str]] = {}
    for name, picture in named.items():
        names.setdefault((tuple(map(id, picture.frames)), *picture[1:]), []).append(name)
    done = 0
    files = rendered([named[same[0]] for same in names.values()], job.compositor.ink == "gray")
    with closing(files):
        for same, content in zip(names.values(), files, strict=True):
            for name in same:
                job.progress(done, len(named), name)
                done += 1
                yield name, content


def rendered(pictures: list[Picture], gray: bool) -> Generator[bytes, None, None]:
    """In batches, so that memory does not grow with the number of pictures."""
    is_small = sum(math.prod(each.cell) * len(each.frames) for each in pictures) < _KEPT_PIXELS
    for batch in _batches(pictures):
        with closing(_BatchPdf(batch, gray)) as pdf:
            pool = ThreadPoolExecutor(min(_MAX_THREADS, os.cpu_count() or 1))
            try:
                yield from pool.map(pdf.kept if is_small else pdf.render, batch)
            finally:
                pool.shutdown(cancel_futures=True)


def _batches(pictures: list[Picture]) -> Iterator[list[Picture]]:
    batch: list[Picture] = []
    for picture in pictures:
        batch.append(picture)
        cells = [math.prod(each.cell) for each in batch for _ in each.frames]
        if len(cells) >= FRAMES_AT_ONCE or sum(cells) >= _BATCH_PIXELS:
            yield batch
            batch = []
    if batch:
        yield batch


class _BatchPdf:
    """The frames of some pictures as one PDF, in which they share fonts and drawings."""

    def __init__(self, pictures: list[Picture], gray: bool) -> None:
        frames = {id(frame): frame for picture in pictures for frame in picture.frames if frame}
        self._page_of = {identity: page for page, identity in enumerate(frames)}
        dpi = max(
            picture.cell[0] / frame.width * INCH
            for picture in pictures
            for frame in filter(None, picture.frames)
        )
        self._pages = open_frames(list(frames.values()), dpi, gray=gray)
        self._digest = hashlib.sha256(self._pages.pdf).digest()

    def close(self) -> None:
        self._pages.close()

    def kept(self, picture: Picture) -> bytes:
        pages = [self._page_of.get(id(frame)) for frame in picture.frames]
        key = "picture", program_version(), self._digest, pages, picture[1:]
        return cached(key, partial(self.render, picture))

    def render(self, picture: Picture) -> bytes:
        width, height = size = picture.cell
        render = partial(self._pages.render, size=size, transparent=picture.transparent)
        cells = ((n, render(self._page_of[id(f)])) for n, f in enumerate(picture.frames) if f)
        if picture.columns * picture.rows == 1:
            image = next(cells)[1]
            return webp(image) if picture.kind == "WEBP" else png(image, picture.dpi)
        image = Image.new("RGB", (width * picture.columns, height * picture.rows), "white")
        for slot, cell in cells:
            image.paste(cell, (slot % picture.columns * width, slot // picture.columns * height))
        return png(image, picture.dpi)

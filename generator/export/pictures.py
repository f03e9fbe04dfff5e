"""Rendering pictures to PNG files, on several cores."""

import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import NamedTuple

from PIL import Image

from generator.base.frame import Document, Frame
from generator.export.designs import Design, DesignFiles
from generator.export.target import Files, Job, Output
from generator.output.pdf.document import write_pdf
from generator.output.raster import Pages, png

# Only one thread can paint at a time. The others compress, which is most of the work.
_MAX_THREADS = 4


class Picture(NamedTuple):
    """A picture to render: one frame, or several in a grid, row by row."""

    frames: tuple[Frame | None, ...]  # each fills its cell; None leaves it white
    cell: tuple[int, int]  # pixels
    columns: int = 1
    rows: int = 1
    dpi: float | None = None
    transparent: bool = False


def picture_output(
    job: Job, designs: list[Design], rows: list[DesignFiles], pictures: dict[str, Picture]
) -> Output:
    summary = f"{len(pictures):,} picture{'s' * (len(pictures) != 1)}"
    return Output(designs, rows, _png_files(pictures, job), summary)


def _png_files(named: dict[str, Picture], job: Job) -> Files:
    """Pictures of the same frame objects, such as a deck's backs, are rendered only once."""
    pictures, gray = named.values(), job.compositor.ink == "gray"
    frames = {id(frame): frame for picture in pictures for frame in picture.frames if frame}
    page_of = {identity: page for page, identity in enumerate(frames)}
    pages = Pages(write_pdf(Document("", "", list(frames.values()), []), gray=gray))

    def render(picture: Picture) -> bytes:
        width, height = size = picture.cell
        cells = (
            (slot, pages.render(page_of[id(frame)], size=size, transparent=picture.transparent))
            for slot, frame in enumerate(picture.frames)
            if frame
        )
        if picture.columns * picture.rows == 1:
            return png(next(cells)[1], picture.dpi)
        image = Image.new("RGB", (width * picture.columns, height * picture.rows), "white")
        for slot, cell in cells:
            image.paste(cell, (slot % picture.columns * width, slot // picture.columns * height))
        return png(image, picture.dpi)

    keys = [(tuple(map(id, picture.frames)), *picture[1:]) for picture in pictures]
    with closing(pages):
        pool = ThreadPoolExecutor(min(_MAX_THREADS, os.cpu_count() or 1))
        try:
            distinct = dict(zip(keys, pictures, strict=True))
            futures = {key: pool.submit(render, picture) for key, picture in distinct.items()}
            for done, (name, key) in enumerate(zip(named, keys, strict=True)):
                job.progress(done, len(named), name)
                yield name, futures[key].result()
        finally:
            pool.shutdown(cancel_futures=True)

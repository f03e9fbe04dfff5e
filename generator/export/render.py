"""Sheets as PNG files, on every core."""

from __future__ import annotations

import os
from collections.abc import Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from PIL import Image

from generator.base.frame import Document
from generator.export.model import Sheet
from generator.output.pdf.document import write_pdf
from generator.output.raster import Pages, png

# One thread at a time paints, while the others compress, which is most of the work.
_MOST_THREADS = 4


def render_sheets(sheets: Sequence[Sheet], *, gray: bool) -> Generator[bytes, None, None]:
    """In order. Sheets of the very same frames, such as a deck's backs, are rendered once."""
    frames = {id(frame): frame for sheet in sheets for frame in sheet.frames if frame}
    page_of = {identity: page for page, identity in enumerate(frames)}
    pages = Pages(write_pdf(Document("", "", list(frames.values()), []), gray=gray))

    def render(sheet: Sheet) -> bytes:
        width, height = sheet.cell
        cells = (
            (slot, pages.render(page_of[id(frame)], size=sheet.cell, transparent=sheet.transparent))
            for slot, frame in enumerate(sheet.frames)
            if frame
        )
        if sheet.columns * sheet.rows == 1:
            return png(next(cells)[1], sheet.dpi)
        image = Image.new("RGB", (width * sheet.columns, height * sheet.rows), "white")
        for slot, cell in cells:
            image.paste(cell, (slot % sheet.columns * width, slot // sheet.columns * height))
        return png(image, sheet.dpi)

    keys = [(tuple(map(id, sheet.frames)), *sheet[1:]) for sheet in sheets]
    with closing(pages):
        pool = ThreadPoolExecutor(min(_MOST_THREADS, os.cpu_count() or 1))
        try:
            distinct = dict(zip(keys, sheets, strict=True))
            pictures = {key: pool.submit(render, sheet) for key, sheet in distinct.items()}
            for key in keys:
                yield pictures[key].result()
        finally:
            pool.shutdown(cancel_futures=True)

"""Frames and PDF pages as pictures. Frames go through a PDF, so a picture is what would print."""

import io
import math
import threading
from collections.abc import Iterator, Sequence
from contextlib import closing

import pypdfium2
from PIL import Image

from generator.base.frame import Document, Frame, Group
from generator.base.geometry import translation
from generator.base.sizes import INCH, PT
from generator.output.pdf.document import write_pdf

FRAMES_AT_ONCE = 40  # in one PDF: PDFium keeps its pictures in memory, and each may be a photo
_PDFIUM = threading.Lock()  # PDFium is not thread-safe, even for different documents


def pixels(width: float, height: float, dpi: float) -> tuple[int, int]:
    """Convert a size in millimetres to pixels."""
    return max(1, round(width / INCH * dpi)), max(1, round(height / INCH * dpi))


def with_bleed(frame: Frame, bleed: float) -> Frame:
    """A frame whose edge lies `bleed` outside this one's trim."""
    moved = Group(frame.items, translation(bleed, bleed))
    return Frame(frame.width + 2 * bleed, frame.height + 2 * bleed, (moved,), frame.background)


def render_frames(
    frames: Sequence[Frame], *, dpi: float = 300, bleed: float = 0.0, gray: bool = False
) -> Iterator[Image.Image]:
    """One call for many frames is faster than many calls: they share fonts and drawings."""
    padded = [with_bleed(frame, bleed) for frame in frames]
    for start in range(0, len(padded), FRAMES_AT_ONCE):
        batch = padded[start : start + FRAMES_AT_ONCE]
        with closing(open_frames(batch, dpi, gray=gray)) as pages:
            for page, frame in enumerate(batch):
                yield pages.render(page, size=pixels(frame.width, frame.height, dpi))


class Pages:
    """An open PDF, which any thread may render from. Close it when done."""

    def __init__(self, pdf: bytes) -> None:
        self.pdf = pdf
        with _PDFIUM:
            self._document = pypdfium2.PdfDocument(pdf)

    def close(self) -> None:
        with _PDFIUM:
            self._document.close()

    def render(
        self,
        page: int,
        *,
        dpi: float = 300,
        size: tuple[int, int] | None = None,
        transparent: bool = False,
    ) -> Image.Image:
        """A page, from 0, at `dpi` or filling exactly `size`; on white unless transparent."""
        raw = pypdfium2.raw
        layout, paper = (raw.FPDFBitmap_BGRA, 0) if transparent else (raw.FPDFBitmap_BGR, 2**32 - 1)
        with _PDFIUM, closing(self._document[page]) as sheet:
            width, height = size or pixels(sheet.get_width() * PT, sheet.get_height() * PT, dpi)
            # PdfPage.render takes a scale and rounds the size up, which would add a row of pixels.
            with closing(pypdfium2.PdfBitmap.new_native(width, height, layout)) as bitmap:
                raw.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, paper)
                raw.FPDF_RenderPageBitmap(bitmap, sheet, 0, 0, width, height, 0, 0)
                image: Image.Image = bitmap.to_pil()
        return image


def open_frames(frames: list[Frame], dpi: float, *, gray: bool) -> Pages:
    """The frames as the pages of a PDF, with pictures that are sharp when rendered at `dpi`."""
    # They are scaled once more when rendered, so they need half as much again. In steps, so that
    # similar resolutions share the cache.
    picture_dpi = 150 * max(2, math.ceil(round(dpi) / 100))
    return Pages(write_pdf(Document("", "", frames, []), gray=gray, dpi=picture_dpi))


def png(image: Image.Image, dpi: float | None = None) -> bytes:
    """With `dpi`, the file says how large it prints."""
    file = io.BytesIO()
    # The default level takes twice as long, for a tenth of the size.
    image.save(file, "PNG", compress_level=3, dpi=dpi and (dpi, dpi))
    return file.getvalue()


def webp(image: Image.Image) -> bytes:
    file = io.BytesIO()
    # The default method takes six times as long, for a fifth less.
    image.save(file, "WEBP", quality=82, method=1, exact=True)
    return file.getvalue()

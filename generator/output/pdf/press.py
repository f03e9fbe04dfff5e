"""PDFs for a commercial printer: pages with bleed, the lines to cut along, and colours in CMYK."""

import struct
import zlib
from collections.abc import Sequence
from itertools import pairwise
from typing import IO, NamedTuple

from generator.base.color import Color
from generator.base.frame import Document, Frame
from generator.base.geometry import Path, Rect
from generator.base.raster import PixelFile, Raster
from generator.base.sizes import PT
from generator.graphics.raster import own_inks
from generator.graphics.renditions import Rendition
from generator.output.cmyk.black import BlackInk, OverprintedBlack, with_black_ink
from generator.output.cmyk.separation import Separation
from generator.output.pdf import pdfx
from generator.output.pdf.content import Painter
from generator.output.pdf.document import bookmarks_by_page
from generator.output.pdf.file import PdfFile
from generator.output.pdf.objects import Objects
from generator.output.pdf.paint import OVERPRINT
from generator.output.pdf.palette import Palette, Stops
from generator.output.pdf.syntax import corners, number, trace
from generator.output.raster import with_bleed
from generator.text.extent import count_stamps

CUT_COLOR, FOLD_COLOR = "CutContour", "Crease"  # the names of spot colours
_LOOKS = {CUT_COLOR: "0 1 0 0", FOLD_COLOR: "1 0 0 0"}  # on screen, in CMYK
_LINE_WIDTH = 0.25 * PT
_STEP = 1 / 12  # the most that a channel of sRGB changes between two stops


class CmykPalette(Palette):
    """With `gray`, everything is in black ink alone."""

    group = "<</S/Transparency/I true/CS/DeviceCMYK>>"

    def __init__(self, separation: Separation, *, gray: bool) -> None:
        super().__init__(gray=gray)
        self.space, self.operator = "/DeviceCMYK", "k"
        self._separation = separation

    def levels(self, color: Color) -> str:
        is_black = self.gray or isinstance(color, BlackInk)
        inks = self._separation.black(color.gray) if is_black else self._separation.inks(color)
        return " ".join(f"{round(level / 255, 4):g}" for level in inks)

    def overprints(self, color: Color) -> bool:
        return isinstance(color, OverprintedBlack)

    def stops(self, stops: Stops) -> Stops:
        finer = [stops[0]]
        for (start, first), (end, last) in pairwise(stops):
            change = max(abs(a - b) for a, b in zip(first[:3], last[:3], strict=True))
            count = int(change / _STEP) + 1 if end - start > 0.001 else 1
            shares = (step / count for step in range(1, count))
            finer += ((start + (end - start) * t, first.mixed(last, t)) for t in shares)
            finer.append((end, last))
        return tuple(finer)

    def picture(self, made: Rendition, raster: Raster) -> tuple[str, str, bytes]:
        """Without loss, since JPEG's ringing would exceed the ink limit."""
        source = raster.source
        if not self.gray and isinstance(source, PixelFile) and (inks := own_inks(source)):
            inks = self._separation.within_limit(inks.resize(made.size, box=made.box))
            return self.space, "flate", zlib.compress(inks.tobytes(), 3)
        convert = self._separation.black_picture if self.gray else self._separation.picture
        return self.space, "flate", zlib.compress(convert(made.image()).tobytes(), 3)


class Outline(NamedTuple):
    """Of a piece, seen from its front."""

    width: float
    height: float
    cuts: Path
    folds: Path


class PressWriter(NamedTuple):
    """With a `separation` the files are PDF/X-4. They never have links, which that forbids."""

    bleed: float
    separation: Separation | None = None
    gray: bool = False
    dpi: float | None = None

    def artwork(self, document: Document, file: IO[bytes]) -> None:
        """A frame that is on several pages is stored once."""
        objects = self._open(document.title, document.language)
        distinct = {id(page): page for page in document.pages}
        frames = [with_bleed(page, self.bleed) for page in distinct.values()]
        palette = Palette(gray=self.gray)
        if self.separation:
            palette = CmykPalette(self.separation, gray=self.gray)
            frames = with_black_ink(frames, overprint=self.separation.overprints)
        elif not self.gray:
            objects.rgb = f"[/ICCBased {objects.stream(_srgb_profile(), {'N': 3})}]"
        painter = Painter(objects, count_stamps(frames), frames, palette, self.dpi)
        stored = {
            key: _store(objects, painter.page(frame))
            for key, frame in zip(distinct, frames, strict=True)
        }
        bookmarks = bookmarks_by_page(document.bookmarks)
        for index, page in enumerate(document.pages):
            for bookmark, depth in bookmarks.get(index, ()):
                top = page.height + self.bleed - bookmark.y
                objects.file.add_bookmark(bookmark.title, depth, top / PT)
            self._add_page(objects, page, *stored[id(page)])
        painter.embed_fonts()
        self._finish(objects, document.title, file)

    def outlines(self, title: str, outlines: Sequence[Outline], file: IO[bytes]) -> None:
        """Overprinted spot colours, on pages that can be laid over the artwork's."""
        objects = self._open(title, "")
        for outline in outlines:
            left, top = number(self.bleed / PT), number((outline.height + self.bleed) / PT)
            content = f"{1 / PT:.7f} 0 0 {-1 / PT:.7f} {left} {top} cm {number(_LINE_WIDTH)} w "
            content += objects.state(OVERPRINT)
            for name, path in ((CUT_COLOR, outline.cuts), (FOLD_COLOR, outline.folds)):
                tint = f"<</FunctionType 2/Domain[0 1]/N 1/C0[0 0 0 0]/C1[{_LOOKS[name]}]>>"
                if path.verbs:
                    space = objects.name("ColorSpace", f"[/Separation/{name}/DeviceCMYK{tint}]")
                    content += f"{space} CS 1 SCN {trace(path)}S\n"
            self._add_page(objects, outline, *_store(objects, f"q {content}Q"))
        self._finish(objects, title, file)

    def _open(self, title: str, language: str) -> Objects:
        return Objects(PdfFile(title, language, None, pdfx.PDF_VERSION), is_for_press=True)

    def _add_page(
        self, objects: Objects, trim: Frame | Outline, contents: str, resources: str
    ) -> None:
        inner = Rect(*(mm / PT for mm in (self.bleed, self.bleed, trim.width, trim.height)))
        outer = inner.grown(self.bleed / PT)
        entries = dict.fromkeys(("MediaBox", "BleedBox"), corners(outer))
        entries["TrimBox"] = corners(inner)
        if self.separation:
            entries["Group"] = objects.shared(CmykPalette.group)
        objects.file.add_page(outer.width, outer.height, contents, resources, entries)

    def _finish(self, objects: Objects, title: str, file: IO[bytes]) -> None:
        if self.separation:
            pdfx.declare_pdfx(objects, title, self.separation.profile)
        objects.file.finish_into(file)


def _srgb_profile() -> bytes:
    """With a fixed date in its header, so that the same input gives the same bytes."""
    from PIL import ImageCms

    data = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return data[:24] + struct.pack(">6H", 2000, 1, 1, 0, 0, 0) + data[36:]


def _store(objects: Objects, content: str) -> tuple[str, str]:
    return objects.stream(content.encode("ascii")), objects.shared(objects.resources(content))

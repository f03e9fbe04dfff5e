"""The cards in a PDF: one on each page, or sheets of them, with or without pages of backs."""

import math
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from PIL import Image, ImageChops, ImageFilter, ImageOps

from generator.base import limits
from generator.base.art_sizes import ArtSize, Size, measured
from generator.base.diagnostics import Fault, Report
from generator.base.geometry import Rect
from generator.base.paths import place_of
from generator.base.sizes import CARD_SIZES, INCH, PT
from generator.load.encoding import read_bytes
from generator.output.raster import png
from generator.scaffold.finished_cards import Art, Card
from generator.scaffold.pdf_grid import DOTS, Told, slots

_DPI = 600  # small print stays sharp
_LARGEST_CARD, _LARGEST_SHEET = 140, 600  # millimetres
_EDGE = 1.5  # of a card, where marks and neighbours show
_SAME = 28  # levels by which two copies may differ, where a pixel falls otherwise
_ASK = "give --size, as in --size 63x88, or --grid, as in --grid 3x3"


class _Slot(NamedTuple):
    page: int
    rect: Rect  # with the bleed
    measures: ArtSize
    is_turned: bool = False


class _Reader:
    def __init__(self, document: pypdfium2.PdfDocument) -> None:
        self.document = document
        self._designs: list[tuple[Image.Image, Image.Image, _Slot]] = []

    def size(self, page: int) -> Size:
        width, height = self.document.get_page_size(page)
        return width * PT, height * PT

    def image(self, page: int, rect: Rect, dots: float) -> Image.Image:
        """Each card is drawn alone, so that copies fall on the same pixels."""
        raw, size = pypdfium2.raw, (round(rect.width * dots), round(rect.height * dots))
        matrix = raw.FS_MATRIX(dots * PT, 0, 0, dots * PT, -rect.x * dots, -rect.y * dots)
        with (
            closing(self.document[page]) as sheet,
            closing(pypdfium2.PdfBitmap.new_native(*size, raw.FPDFBitmap_BGR)) as bitmap,
        ):
            raw.FPDFBitmap_FillRect(bitmap, 0, 0, *size, 2**32 - 1)
            clip = raw.FS_RECTF(0, 0, *size)
            raw.FPDF_RenderPageBitmapWithMatrix(bitmap, sheet, matrix, clip, raw.FPDF_ANNOT)
            image: Image.Image = bitmap.to_pil()
            return image.copy()

    def slots(self, page: int, told: Told) -> list[_Slot]:
        whole = Rect(0, 0, *(size := self.size(page)))
        sizes = [told.size] if told.size else [*CARD_SIZES.values()]
        found = measured(size, [1], [each for c in sizes for each in (c, c[::-1])])
        with closing(self.document[page]) as sheet:
            trim = sheet.get_trimbox(fallback_ok=False)
            if trim and not sheet.get_rotation():
                left, _, _, top = sheet.get_cropbox()
                box = Rect(trim[0] - left, top - trim[3], trim[2] - trim[0], trim[3] - trim[1])
                box = Rect(*(round(length * PT, 2) for length in box))
                if max(box[2:]) < _LARGEST_CARD and not told.grid:
                    bleed = min(3.0, box.x, box.y)
                    return [_Slot(page, box.grown(bleed), ArtSize(box[2:], bleed))]
        if not told.grid and (found or (max(size) < _LARGEST_CARD and not told.size)):
            return [_Slot(page, whole, found or ArtSize((round(size[0], 1), round(size[1], 1)), 0))]
        rects = slots(self.image(page, whole, DOTS), told) if max(size) < _LARGEST_SHEET else []
        return [_Slot(page, r, ArtSize((round(r.width, 2), round(r.height, 2)), 0)) for r in rects]

    def design(self, slot: _Slot) -> _Slot | None:
        """The first slot that shows the same. None if this one is empty."""
        image = self.image(slot.page, slot.rect.grown(-slot.measures.bleed - _EDGE), DOTS)
        if _is_empty(image.convert("L").point(lambda level: level < 235)):
            return None
        image = image.filter(ImageFilter.BoxBlur(2)).reduce(2)
        small = image.reduce(8)
        for other, other_small, first in self._designs:
            pairs = (small, other_small), (image, other)
            if first.measures == slot.measures and all(_look_alike(*pair) for pair in pairs):
                return first
        self._designs.append((image, small, slot))
        return slot

    def behind(self, slot: _Slot, flip: str) -> _Slot:
        (width, height), rect = self.size(slot.page), slot.rect
        if (flip == "long-edge") == (width <= height) or rect[2:] == (width, height):
            return slot._replace(page=slot.page + 1, rect=rect._replace(x=width - rect.right))
        rect = rect._replace(y=height - rect.bottom)
        return slot._replace(page=slot.page + 1, rect=rect, is_turned=True)

    def art(self, slot: _Slot, name: str) -> Art:
        image = self.image(slot.page, slot.rect, _DPI / INCH)
        return Art(f"{name}.png", png(image.rotate(180 * slot.is_turned), _DPI), slot.measures)


def _is_empty(ink: Image.Image) -> bool:
    """Its neighbours' bleed may reach into an empty slot, but not from all four sides."""
    (width, height), reach = ink.size, 3 * DOTS
    sides = [(0, height // 2), (width - 1, height // 2), (width // 2, 0), (width // 2, height - 1)]
    return not (ImageOps.crop(ink, reach).getbbox() or all(map(ink.getpixel, sides)))


def _look_alike(one: Image.Image, other: Image.Image) -> bool:
    counts = ImageChops.difference(one, other).histogram()
    return not any(count for level, count in enumerate(counts) if level % 256 > _SAME)


def cards_in_pdf(path: Path, told: Told, backs: str | None, report: Report) -> list[Card]:
    """`backs` is how the sheets are turned over, or `none`."""
    try:
        with closing(pypdfium2.PdfDocument(read_bytes(path, limits.PICTURE_FILE_BYTES))) as pdf:
            if len(pdf) > 2 * limits.PAGES:
                raise Fault(f"the PDF has more than {2 * limits.PAGES} pages", "split it")
            return _cards(_Reader(pdf), told, backs, path, report)
    except pypdfium2.PdfiumError:
        message = "the PDF is damaged, or needs a password"
        raise Fault(message, "save it again without one", place_of(path)) from None
    except Fault as fault:
        raise fault.at(place_of(path)) from None


def _cards(reader: _Reader, told: Told, flip: str | None, path: Path, report: Report) -> list[Card]:
    pages = range(len(reader.document))
    sheets = {page: reader.slots(page, told) for page in pages}
    start = next((page for page in pages if sheets[page]), None)
    if start is None:
        raise Fault("cannot tell where the cards are cut", _ASK, code="grid")
    if flip is None:
        flip = _flip(reader, [sheets[page] for page in pages[start:-1:2]], sheets)
    is_two_sided = flip != "none"
    copies: dict[tuple[_Slot, _Slot | None], int] = {}
    fronts = pages[start :: 1 + is_two_sided]
    for slot in (slot for page in fronts for slot in sheets[page]):
        if front := reader.design(slot):
            has_back = is_two_sided and slot.page + 1 in pages
            key = front, reader.design(reader.behind(slot, flip)) if has_back else None
            copies[key] = copies.get(key, 0) + 1
    if not copies:
        raise Fault("the PDF shows no card", _ASK, code="grid")
    if unread := [str(page + 1) for page in (*pages[:start], *fronts) if not sheets[page]]:
        message = (
            f"no grid of cards was found on these pages, which are left out: {', '.join(unread)}"
        )
        report.warn(Fault(message, f"if they hold cards, {_ASK}", place_of(path), code="grid"))
    if not is_two_sided and len(fronts) > 1:
        hint = "if every second page holds backs, start again with --backs long-edge or short-edge"
        report.note(Fault("every page was taken for fronts", hint, place_of(path), code="grid"))
    digits = math.ceil(math.log10(len(copies) + 1))
    faces = {s: f"card-{n:0{digits}}" for n, s in enumerate(dict.fromkeys(f for f, _ in copies), 1)}
    rears = dict.fromkeys(back for _, back in copies if back and back not in faces)
    faces |= {slot: f"back-{number}" for number, slot in enumerate(rears, 1)}
    arts = {slot: reader.art(slot, name) for slot, name in faces.items()}
    return [
        Card("", f"Card {number}", arts[front], back and arts[back], count)
        for number, ((front, back), count) in enumerate(copies.items(), 1)
    ]


def _flip(reader: _Reader, fronts: list[list[_Slot]], sheets: dict[int, list[_Slot]]) -> str:
    """Every second page holds backs if it fills just the mirrored slots, and either repeats a
    few designs that no front has, or leaves a gap that reading order would not."""
    every = [slot for sheet in fronts for slot in sheet]
    shown = list(map(reader.design, every))
    for flip in ("long-edge", "short-edge"):
        behind = [reader.design(reader.behind(slot, flip)) for slot in every]
        if not any(shown) or list(map(bool, shown)) != list(map(bool, behind)):
            continue
        backs, faces = set(filter(None, behind)), set(filter(None, shown))
        is_last_odd = max(page for page in sheets if sheets[page]) > every[-1].page + 1
        is_part_filled = not all(shown) and bool(shown[0])
        are_few = 2 * len(backs) <= len(faces) or (len(backs) == 1 and len(fronts) > 1)
        if backs.isdisjoint(faces) and not is_last_odd and (are_few or is_part_filled):
            return flip
    return "none"

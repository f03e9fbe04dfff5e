"""Pieces, sheets and pages as the preview shows them."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from generator.base.frame import Document, Frame, Glyphs, Group, Item, Stamp
from generator.base.geometry import Path, Rect, outline, rectangle, svg_data
from generator.base.markup import plain
from generator.base.sizes import BLEED, safe_margin
from generator.build.printing import Printout
from generator.impose.model import Page, Printable
from generator.output.fingerprint import Fingerprinter
from generator.resolve.pieces import Piece
from generator.resolve.values import as_json


class Side(NamedTuple):
    """A front or a back. `guides` maps trim, safe and bleed to SVG paths."""

    fingerprint: str
    font_version: str  # its glyph numbers are valid only for these font files
    frame: Frame
    bleed: float
    gray: bool
    guides: dict[str, str]

    @property
    def picture(self) -> str:
        return self.font_version + self.fingerprint


class ViewItem(NamedTuple):
    """A piece, a sheet or a page."""

    id: str
    group: str
    group_title: str
    name: str
    front: Side
    back: Side | None
    text: str  # for the search
    shape: str = "rect"
    copies: int = 1
    place: str = ""
    fields: tuple[tuple[str, str], ...] = ()

    @property
    def appearance(self) -> tuple[str, str | None, int]:
        return self.front.fingerprint, self.back.fingerprint if self.back else None, self.copies


class ViewItemMaker:
    """Makes the items of one edition."""

    def __init__(self, font_version: str, gray: bool) -> None:
        self._font_version, self._gray = font_version, gray
        self._fingerprint = Fingerprinter().of

    def piece(self, piece: Piece, printable: Printable) -> ViewItem:
        front, back = printable.front, printable.back
        shape = piece.shown_shape
        guides = _piece_guides(shape, front.width, front.height)
        values = piece.front.fields().items()
        fields = [
            (name, _value_text(as_json(value))) for name, value in values if value not in (None, ())
        ]
        place = printable.place
        return ViewItem(
            printable.id,
            piece.set.label,
            printable.set_title,
            printable.name,
            self._side(front, BLEED, guides),
            self._side(back, BLEED, guides) if back else None,
            "".join(_printed_text(front.items)),
            shape,
            len(printable.copies),
            f"{place.source.path}:{place.line}" if place else "",
            tuple(fields),
        )

    def pages(self, name: str, document: Document) -> Iterator[ViewItem]:
        for number, page in enumerate(document.pages, 1):
            side, text = self._side(page, 0, {}), "".join(_printed_text(page.items))
            yield ViewItem(f"{name}/{number}", name, name, f"Page {number}", side, None, text)

    def sheets(self, printout: Printout) -> Iterator[ViewItem]:
        for file in printout.files:
            frames = printout.documents[file.name].pages
            sheets: dict[int, list[tuple[Page, Frame]]] = {}
            for page, frame in zip(file.pages, frames, strict=True):
                sheets.setdefault(page.sheet, []).append((page, frame))
            for number, pages in sheets.items():
                sides = [self._side(frame, 0, _sheet_guides(page)) for page, frame in pages]
                pieces = {each.piece.id: each.piece.name for each in pages[0][0].placements}
                yield ViewItem(
                    f"{file.name}/{number}",
                    file.name,
                    file.name,
                    f"Sheet {number}",
                    sides[0],
                    sides[1] if len(sides) > 1 else None,
                    " ".join([*pieces, *pieces.values()]),
                )
        yield from self.pages("guide.pdf", printout.documents["guide.pdf"])

    def _side(self, frame: Frame, bleed: float, guides: dict[str, str]) -> Side:
        window = Rect(0, 0, frame.width, frame.height).grown(bleed)
        fingerprint = self._fingerprint(frame, clip=window) + "g" * self._gray
        return Side(fingerprint, self._font_version, frame, bleed, self._gray, guides)


@lru_cache(maxsize=64)
def _piece_guides(shape: str, width: float, height: float) -> dict[str, str]:
    trim = Rect(0, 0, width, height)
    return {
        "trim": _svg_path([outline(shape, trim)]),
        "safe": _svg_path([rectangle(_safe_box(trim))]),
        "bleed": _svg_path([rectangle(trim.grown(BLEED))]),
    }


def _sheet_guides(page: Page) -> dict[str, str]:
    slots = [placement.slot for placement in page.placements]
    return {
        "trim": _svg_path(rectangle(slot.rect) for slot in slots),
        "safe": _svg_path(rectangle(_safe_box(p.rect)) for p in page.placements if not p.split),
        "bleed": _svg_path(rectangle(slot.reach) for slot in slots),
    }


def _safe_box(trim: Rect) -> Rect:
    return trim.grown(-safe_margin(trim.width, trim.height))


def _svg_path(paths: Iterable[Path]) -> str:
    return " ".join(map(svg_data, paths))


def _printed_text(items: Iterable[Item]) -> Iterator[str]:
    for item in items:
        if isinstance(item, Glyphs):
            yield "".join(item.texts[::-1] if item.rtl else item.texts)
        elif isinstance(item, Group):
            yield from _printed_text(item.items)
        elif isinstance(item, Stamp):
            yield item.text if item.symbol.key else "".join(_printed_text(item.symbol.items))


def _value_text(value: Any) -> str:
    return ", ".join(map(_value_text, value)) if isinstance(value, list) else plain(str(value))

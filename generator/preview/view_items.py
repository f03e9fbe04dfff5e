"""Pieces, sheets and pages as the preview shows them."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from generator.base.frame import Document, Frame, Glyphs, Group, Item, Shape, Stamp
from generator.base.geometry import Path, Rect, rectangle, svg_data
from generator.base.markup import plain
from generator.base.sizes import BLEED, safe_margin
from generator.build.printing import Printout
from generator.impose.model import Page, Printable
from generator.layout.compiled_layout import DRAFT_COLOR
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
    text: str  # for the search
    fonts: frozenset[str]  # their paths
    is_draft: bool  # it has the mark of a face that is not fit to print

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
    text: str
    shape: str = "rect"
    copies: int = 1
    place: str = ""
    fields: tuple[tuple[str, str], ...] = ()
    layout: str = ""
    label: str = ""  # a piece's id as it was laid out; an unsaved edit may have changed it

    @property
    def is_draft(self) -> bool:
        return self.front.is_draft or bool(self.back and self.back.is_draft)

    @property
    def appearance(self) -> tuple[str, str | None, int]:
        return self.front.fingerprint, self.back.fingerprint if self.back else None, self.copies


class ViewItemMaker:
    """Makes the items of one edition. It reuses what `earlier` found out about the same frames."""

    def __init__(self, font_version: str, gray: bool, earlier: "ViewItemMaker | None") -> None:
        self._font_version, self._gray = font_version, gray
        self._fingerprint = Fingerprinter().of
        self._faces: dict[tuple[int, str], Side] = {}  # by the id() of the frame, and the shape
        self._earlier = earlier._faces if earlier and earlier._font_version == font_version else {}

    def piece(self, piece: Piece, printable: Printable) -> ViewItem:
        shape = piece.shown_shape
        front = self._face(printable.front, shape)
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
            front,
            printable.back and self._face(printable.back, shape),
            front.text,
            shape,
            len(printable.copies),
            f"{place.source.path}:{place.line}" if place else "",
            tuple(fields),
            piece.definition.front.layout.name,
            piece.label,
        )

    def pages(self, name: str, document: Document) -> Iterator[ViewItem]:
        for number, page in enumerate(document.pages, 1):
            side = self._side(page, 0, {})
            yield ViewItem(f"{name}/{number}", name, name, f"Page {number}", side, None, side.text)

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

    def _face(self, frame: Frame, shape: str) -> Side:
        key = id(frame), shape
        side = self._faces.get(key) or self._earlier.get(key)
        if not side:
            side = self._side(frame, BLEED, _piece_guides(frame.edge(shape), *frame[:2]))
        self._faces[key] = side
        return side

    def _side(self, frame: Frame, bleed: float, guides: dict[str, str]) -> Side:
        window = Rect(0, 0, frame.width, frame.height).grown(bleed)
        fingerprint = self._fingerprint(frame, clip=window) + "g" * self._gray
        text, fonts, is_draft = "", set(), False
        for item in _leaves(frame.items):
            if isinstance(item, Glyphs):
                text += "".join(item.texts[::-1] if item.rtl else item.texts)
                fonts.add(item.face.path)
            elif isinstance(item, Stamp):
                text += item.text
            elif isinstance(item, Shape):
                is_draft = is_draft or item.fill == DRAFT_COLOR
        about = text, frozenset(fonts), is_draft
        return Side(fingerprint, self._font_version, frame, bleed, self._gray, guides, *about)


@lru_cache(maxsize=64)
def _piece_guides(edge: Path, width: float, height: float) -> dict[str, str]:
    trim = Rect(0, 0, width, height)
    return {
        "trim": _svg_path([edge]),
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


def _leaves(items: Iterable[Item]) -> Iterator[Item]:
    """An icon or a picture is one leaf, but a face that is stamped is not."""
    for item in items:
        if isinstance(item, Group):
            yield from _leaves(item.items)
        elif isinstance(item, Stamp) and not item.symbol.key:
            yield from _leaves(item.symbol.items)
        else:
            yield item


def _value_text(value: Any) -> str:
    return ", ".join(map(_value_text, value)) if isinstance(value, list) else plain(str(value))

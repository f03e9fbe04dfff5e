"""Plain pictures: one for each design and side."""

from __future__ import annotations

import math
from collections.abc import Sequence

from generator.base import limits
from generator.base.color import WHITE
from generator.base.diagnostics import UsageError
from generator.base.frame import Frame, Group, Shape
from generator.base.geometry import Rect, outline, rectangle
from generator.export.model import Design, Listing, Sheet
from generator.output.raster import pixels, with_bleed


def plain_pictures(
    designs: Sequence[Design], dpi: int, bleed: float
) -> tuple[dict[str, Sheet], list[Listing]]:
    """Without bleed, a piece that is not a rectangle is cut out, and transparent around."""
    _check_size(designs, dpi, bleed)
    known: dict[tuple[int, str], Sheet] = {}

    def picture(face: Frame, shape: str) -> Sheet:
        if (id(face), shape) not in known:
            cut = shape != "rect" and not bleed
            frame = _cut_out(face, shape) if cut else with_bleed(face, bleed)
            size = pixels(frame.width, frame.height, dpi)
            known[id(face), shape] = Sheet((frame,), size, dpi=dpi, transparent=cut)
        return known[id(face), shape]

    sheets: dict[str, Sheet] = {}
    listings = []
    for design in designs:
        listing = Listing(design, f"{design.stem}-front.png", "")
        sheets[listing.front] = picture(design.front, design.shape)
        if design.back:
            listing = listing._replace(back=f"{design.stem}-back.png")
            sheets[listing.back] = picture(design.back, design.shape)
        listings.append(listing)
    return sheets, listings


def _cut_out(face: Frame, shape: str) -> Frame:
    trim = Rect(0, 0, face.width, face.height)
    ground = (Shape(rectangle(trim.grown(1)), color) for color in (WHITE, face.background))
    piece = Group((*ground, *face.items), clip=outline(shape, trim))
    return Frame(face.width, face.height, (piece,))


def _check_size(designs: Sequence[Design], dpi: int, bleed: float) -> None:
    for design in sorted(designs, key=lambda d: d.front.width * d.front.height, reverse=True)[:1]:
        width, height = pixels(design.front.width + 2 * bleed, design.front.height + 2 * bleed, dpi)
        if width * height > limits.PICTURE_PIXELS:
            most = math.floor(dpi * math.sqrt(limits.PICTURE_PIXELS / (width + 2) / (height + 2)))
            raise UsageError(
                f"at {dpi} dpi `{design.id}` would be {width:,} × {height:,} pixels, and the limit"
                f" is {limits.PICTURE_PIXELS:,} in all: use --dpi {most} or less, or choose other"
                " pieces with --only"
            )

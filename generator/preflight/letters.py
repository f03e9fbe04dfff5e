"""The ink of letters: their exact boxes, and points spread evenly over their strokes."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from generator.base.frame import FontFace, Glyphs, Stamp
from generator.base.geometry import (
    NOWHERE,
    UNIT_BOX,
    Matrix,
    Point,
    Rect,
    inverse,
    moved,
    moved_point,
    spans_inside,
    then,
    transformed,
    unit_box_to,
)
from generator.preflight.regions import Region, around
from generator.text.typeface import glyph_outline, open_font, placed_glyphs

_ROWS, _POINTS = 14, 40  # for one letter
_OUTLINE_EM = 4.0  # outlines are flattened at the size of a usual letter, in mm
# An icon in a text is judged by the middle of its box, where nearly every icon has ink.
_ICON_POINTS = [(u, v) for u in (0.2, 0.4, 0.6, 0.8) for v in (0.2, 0.4, 0.6, 0.8)]
_IDEOGRAPHS = re.compile("[一-鿿，。、：；！？]+")
_ABOVE, _BELOW = 0.92, 0.2  # em from the baseline


class _GlyphBoxes(dict[int, Rect]):
    """In font units, y up. A glyph without ink has an empty box at its origin."""

    def __init__(self, face: FontFace) -> None:
        self._font = open_font(face)
        self.units: int = self._font.face.upem
        self.seen: set[int] = set()
        self.extremes = Rect(0, 0, 0, 0)  # of all glyphs seen; `right` is past the advance

    def __missing__(self, glyph: int) -> Rect:
        x, y, width, height = self._font.get_glyph_extents(glyph) or (0, 0, 0, 0)
        box = self[glyph] = Rect(x, y + height, width, -height)
        overhang = box._replace(width=width - self._font.get_glyph_h_advance(glyph))
        self.extremes = around([self.extremes, overhang])
        self.seen.add(glyph)
        return box


_glyph_boxes = lru_cache(maxsize=64)(_GlyphBoxes)


def run_bounds(run: Glyphs) -> Rect:
    """A box around the run's ink. It is quick to find, and not exact."""
    boxes = _glyph_boxes(run.face)
    if run.offsets or run.slant:
        return around([letter.box for letter in letters_of(run, None)])
    if isinstance(run.texts, str) and _IDEOGRAPHS.fullmatch(run.texts):
        # They fill their squares, and measuring each of thousands would be slow.
        width = sum(run.advances) * run.size / boxes.units
        return Rect(run.x, run.y - _ABOVE * run.size, width, (_ABOVE + _BELOW) * run.size)
    if not boxes.seen.issuperset(run.ids):
        for glyph in run.ids:
            boxes[glyph]
    left, bottom, overhang, top = boxes.extremes.edges
    scale, x, y = run.size / boxes.units, run.x, run.y
    right = sum(run.advances) + max(overhang, boxes[run.ids[-1]].right - run.advances[-1])
    return Rect(x + left * scale, y - top * scale, (right - left) * scale, (top - bottom) * scale)


class Letter(NamedTuple):
    """A glyph, or an icon in a text, on the face."""

    text: str
    box: Rect
    matrix: Matrix  # from its outline to the face
    run: Glyphs | None = None  # None for an icon, whose outline is the unit square
    glyph: int = 0

    def points(self) -> list[Point]:
        own = _ink(self.run.face, self.glyph)[1] if self.run else _ICON_POINTS
        return [moved_point(x, y, self.matrix) for x, y in own]

    def has_ink_at(self, x: float, y: float) -> bool:
        if not self.box.has_point(x, y):
            return False
        u, v = moved_point(x, y, inverse(self.matrix))
        if self.run is None:
            return (u - 0.5) ** 2 + (v - 0.5) ** 2 < 0.16
        return _ink(self.run.face, self.glyph)[0].contains(u, v)


def letters_of(run: Glyphs, matrix: Matrix | None) -> Iterator[Letter]:
    """A space has the box NOWHERE."""
    boxes = _glyph_boxes(run.face)
    scale = boxes.units / _OUTLINE_EM
    for (glyph, place), text in zip(placed_glyphs(run), run.texts, strict=False):
        place, own = then(place, matrix) if matrix else place, boxes[glyph]
        box = moved(own, place) if own.width > 0 else NOWHERE
        yield Letter(text, box, then((scale, 0, 0, scale, 0, 0), place), run, glyph)


def icon_letter(stamp: Stamp, matrix: Matrix | None) -> Letter:
    place = unit_box_to(stamp.symbol.bounds)
    for step in (stamp.transform, matrix):
        place = then(place, step) if step else place
    return Letter(stamp.text or "□", moved(UNIT_BOX, place), place)


@lru_cache(maxsize=4096)
def _ink(face: FontFace, glyph: int) -> tuple[Region, list[Point]]:
    """The glyph's outline, and points that each stand for an equal share of its ink."""
    boxes = _glyph_boxes(face)
    scale = _OUTLINE_EM / boxes.units
    region = Region(transformed(glyph_outline(face, glyph), (scale, 0, 0, scale, 0, 0)))
    low, high = boxes[glyph].y * scale, boxes[glyph].bottom * scale
    rows = (low + (high - low) * (row + 0.5) / _ROWS for row in range(_ROWS))
    spans = [(start, end, y) for y in rows for start, end in spans_inside(region.edges, y, False)]
    step = sum(end - start for start, end, _ in spans) / _POINTS
    points, skip = [], step / 2
    for start, end, y in spans if step else ():
        x = start + skip
        while x < end:
            points.append((x, y))
            x += step
        skip = x - end
    return region, points

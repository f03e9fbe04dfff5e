"""What painting needs to know of a font: widths, extents and outlines of its glyphs."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import uharfbuzz as hb

from generator.base.frame import FontFace, Glyphs, Shape, Stroke
from generator.base.geometry import Matrix, Path, Point, transformed


@lru_cache(maxsize=64)
def open_font(face: FontFace) -> Any:
    """The face as a HarfBuzz font that measures in font units."""
    font = hb.Font(hb.Face(hb.Blob.from_file_path(face.path), face.index_in_file))
    font.set_variations(dict(face.variations))
    return font


def outlines(run: Glyphs) -> Shape:
    """The area that a run's letters cover, with their rim."""
    rim = run.embolden + (run.outline.width if run.outline else 0.0)
    return Shape(run_outline(run), run.color, Stroke(run.color, rim, join="round") if rim else None)


def run_outline(run: Glyphs) -> Path:
    """All the letters of a run as one path, in place."""
    parts = [transformed(glyph_outline(run.face, g), place) for g, place in placed_glyphs(run)]
    points = tuple([round(value, 3) for part in parts for value in part.points])
    return Path("".join(part.verbs for part in parts), points)


def placed_glyphs(run: Glyphs) -> Iterator[tuple[int, Matrix]]:
    """Each glyph of the run, with the matrix that puts its outline in place."""
    scale = run.size / open_font(run.face).face.upem
    pen = 0
    for index, glyph in enumerate(run.ids):
        right, up = run.offsets[index] if run.offsets else (0, 0)
        x = run.x + (pen + right + up * run.slant) * scale
        yield glyph, (scale, 0.0, run.slant * scale, -scale, x, run.y - up * scale)
        pen += run.advances[index]


@lru_cache(maxsize=2048)
def glyph_outline(face: FontFace, glyph: int) -> Path:
    """In font units, y up."""
    pen = _Pen()
    open_font(face).draw_glyph_with_pen(glyph, pen)
    return Path(pen.verbs, tuple(pen.points))


class _Pen:
    """Collects an outline; the method names are those of the fontTools pen protocol."""

    def __init__(self) -> None:
        self.verbs = ""
        self.points: list[float] = []

    def moveTo(self, point: Point) -> None:
        self._step("M", *point)

    def lineTo(self, point: Point) -> None:
        self._step("L", *point)

    def curveTo(self, first: Point, second: Point, end: Point) -> None:
        self._step("C", *first, *second, *end)

    def qCurveTo(self, control: Point, end: Point) -> None:
        first, second = (
            ((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in (self.points[-2:], end)
        )
        self.curveTo(first, second, end)

    def closePath(self) -> None:
        self._step("Z")

    def _step(self, verb: str, *coordinates: float) -> None:
        self.verbs += verb
        self.points += (round(value, 1) for value in coordinates)

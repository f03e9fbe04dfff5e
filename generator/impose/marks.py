"""Cut marks. Each is part dark and part white, so that it shows on any colour."""

from collections.abc import Iterable
from itertools import product
from typing import TypeAlias

from generator.base.color import BLACK, WHITE
from generator.base.frame import Die, Group, Item, Shape, Stroke
from generator.base.geometry import Path, Rect, joined, outline, rectangle
from generator.impose.model import Page
from generator.impose.pack import TOLERANCE
from generator.impose.pattern import neighbours

Segment: TypeAlias = tuple[float, float, float, float]

PRINTED_CUTS = ("corners", "lines")  # the marks that show where to cut
HAIRLINE = Stroke(BLACK, 0.15)
FOLD_LINE = Stroke(BLACK, 0.15, (2.0, 1.5))
ARM = 1.2  # of a corner cross; it stays on the piece and marks the second cut
_HALO = Stroke(WHITE, 0.45)
_FINE = 0.25
_TICK = 7.0


def lines(segments: Iterable[Segment]) -> Path:
    points = tuple(value for segment in segments for value in segment)
    return Path("ML" * (len(points) // 4), points)


def line_with_halo(path: Path, stroke: Stroke = HAIRLINE) -> tuple[Item, ...]:
    halo = _HALO._replace(dash=stroke.dash, join="round")
    return (Shape(path, None, halo), Shape(path, None, stroke)) if path.verbs else ()


def two_tone_line(path: Path) -> tuple[Item, ...]:
    """A black and white dashed line for marks on a piece, where a halo would leave white edges."""
    strokes = (Stroke(WHITE, _FINE), Stroke(BLACK, _FINE, (ARM / 3, ARM / 3)))
    return tuple(Shape(path, None, stroke) for stroke in strokes if path.verbs)


def edge_line(shape: str, trim: Rect) -> tuple[Item, ...]:
    """A line just outside a piece's edge, which is cut off."""
    return (
        Shape(outline(shape, trim.grown(_HALO.width / 2)), None, _HALO),
        Shape(outline(shape, trim.grown(HAIRLINE.width / 2)), None, HAIRLINE),
    )


def die_lines(die: Die, bounds: Rect, *, cuts: bool) -> tuple[Item, ...]:
    """Fold lines; and with `cuts`, the slits and a line just outside the edge."""
    items = line_with_halo(die.folds, FOLD_LINE) + (line_with_halo(die.slits) if cuts else ())
    if not (cuts and die.edge):
        return items
    strokes = (each._replace(width=2 * each.width, join="round") for each in (_HALO, HAIRLINE))
    edge = tuple(Shape(die.edge, None, stroke) for stroke in strokes)
    outside = joined([rectangle(bounds), die.edge])
    return (*items, Group(edge, clip=outside, clip_even_odd=True))


def cut_marks(page: Page, style: str) -> Item:
    """For the pieces with straight edges: ticks outside the block, and crosses or lines in it."""
    fronts = [each for each in page.placements if each.side == "front"]
    plain = [each.slot.shape == "rect" and not each.split for each in fronts]
    taken = [e.rect if straight else e.slot.cell for e, straight in zip(fronts, plain, strict=True)]
    segments: list[Segment] = []
    crosses: list[Segment] = []
    for trim, straight, near in zip(taken, plain, neighbours(taken, _TICK), strict=True):
        if not straight:
            continue
        for (x, across), (y, down) in product(
            ((trim.x, -1), (trim.right, 1)), ((trim.y, -1), (trim.bottom, 1))
        ):
            beside = [(o.x, o.right, _reach(o, trim)) for o in near if _spans(o.y, o.bottom, y)]
            beyond = [(o.y, o.bottom, _reach(o, trim)) for o in near if _spans(o.x, o.right, x)]
            inward = (trim.width / 2, trim.height / 2) if style == "lines" else (0.0, 0.0)
            segments.append((x - across * inward[0], y, _tick_end(x, across, beside), y))
            segments.append((x, y - down * inward[1], x, _tick_end(y, down, beyond)))
            if style != "lines":
                crosses += ((x - across * ARM, y, x, y), (x, y - down * ARM, x, y))
    marks = line_with_halo(lines(_joined(segments))) + two_tone_line(lines(_joined(crosses)))
    return Group(marks, clip=rectangle(page.pattern.field))


def _spans(low: float, high: float, at: float) -> bool:
    return low - TOLERANCE <= at <= high + TOLERANCE


def _reach(other: Rect, own: Rect) -> float:
    """The share of a gap that a tick takes. It keeps clear of those of another size of piece."""
    return (
        1.0 if all(abs(a - b) < TOLERANCE for a, b in zip(other[2:], own[2:], strict=True)) else 0.4
    )


def _tick_end(start: float, direction: int, obstacles: list[tuple[float, float, float]]) -> float:
    gaps = (
        share * (low - start if direction > 0 else start - high) for low, high, share in obstacles
    )
    return start + direction * min([_TICK, *(gap for gap in gaps if gap > -TOLERANCE)])


def _joined(segments: list[Segment]) -> list[Segment]:
    """Merge horizontal and vertical segments that meet end to end."""
    spans = []
    for x0, y0, x1, y1 in segments:
        horizontal = y0 == y1
        low, high = sorted((x0, x1) if horizontal else (y0, y1))
        if high - low > TOLERANCE:
            spans.append((horizontal, round(y0 if horizontal else x0, 3), low, high))
    merged: list[tuple[bool, float, float, float]] = []
    for horizontal, at, low, high in sorted(spans):
        if merged and merged[-1][:2] == (horizontal, at) and low <= merged[-1][3] + TOLERANCE:
            _, _, low, end = merged.pop()
            high = max(high, end)
        merged.append((horizontal, at, low, high))
    return [(a, at, b, at) if horizontal else (at, a, at, b) for horizontal, at, a, b in merged]

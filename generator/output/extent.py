"""Bounding boxes of what items paint."""

from collections.abc import Iterator
from itertools import groupby

from generator.base.frame import Glyphs, Group, Item, Picture, Shape, Stroke
from generator.base.geometry import Path, Rect, bounds, intersection, moved, subpaths, union
from generator.text.typeface import glyph_outline, placed_glyphs


def extent(item: Item) -> Rect | None:
    """In the space that the item is placed in. None if it paints nothing at all."""
    if isinstance(item, Shape):
        return shape_extent(item)
    if isinstance(item, Picture):
        return item.rect
    if isinstance(item, Glyphs):
        return _run_extent(item)
    if isinstance(item, Group):
        box = union(map(extent, item.items))
        if box and item.clip:
            box = intersection(box, bounds(item.clip))
        return box and moved(box, item.transform)
    return moved(item.symbol.bounds, item.transform)


def shape_extent(shape: Shape) -> Rect:
    box, stroke = bounds(shape.path), shape.stroke
    if stroke is None:
        return box
    box = box.grown(stroke.width * (0.71 if stroke.cap == "square" else 0.5))
    if stroke.join != "miter":
        return box
    return union((box, *_miter_tips(shape.path, stroke))) or box


def _miter_tips(path: Path, stroke: Stroke) -> Iterator[Rect]:
    """Treats control points as corners and every path as closed, so it may overestimate."""
    for corners in _subpaths(path):
        for index, corner in enumerate(corners):
            before, after = (
                corner - corners[index - 1],
                corners[(index + 1) % len(corners)] - corner,
            )
            if before and after:
                before, after = before / abs(before), after / abs(after)
                sine = abs((after / before).imag)
                if sine > 1e-6 and abs(before - after) <= sine * stroke.miter_limit:
                    tip = corner + (before - after) / sine * stroke.width / 2
                    yield Rect(tip.real, tip.imag, 0, 0)


def _subpaths(path: Path) -> Iterator[list[complex]]:
    for subpath in subpaths(path):
        points = map(complex, subpath.points[::2], subpath.points[1::2])
        corners = [point for point, _ in groupby(points)]
        yield corners[:-1] if corners[0] == corners[-1] else corners


def _run_extent(run: Glyphs) -> Rect | None:
    outlines = ((glyph_outline(run.face, glyph), place) for glyph, place in placed_glyphs(run))
    box = union(moved(bounds(path), place) for path, place in outlines if path.points)
    reach = run.embolden / 2
    if run.outline:
        pointed = run.outline.miter_limit if run.outline.join == "miter" else 1
        reach = (reach + run.outline.width / 2) * pointed
    return box and box.grown(reach)

"""What items paint: their bounding boxes, their symbols, and the items in a part of a board."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from generator.base import geometry
from generator.base.frame import Frame, Glyphs, Group, Item, Picture, Shape, Stamp, Stroke, Symbol
from generator.base.geometry import Path, Rect
from generator.text.typeface import glyph_outline, placed_glyphs

_MANY = 100
_MARGIN = 0.1  # an item that only touches a part stays, so that no rounding decides


def extent(item: Item) -> Rect | None:
    """In the space that the item is placed in. None if it paints nothing at all."""
    if isinstance(item, Shape):
        return shape_extent(item)
    if isinstance(item, Picture):
        return item.rect
    if isinstance(item, Glyphs):
        return _run_extent(item)
    if isinstance(item, Group):
        box = geometry.union(map(extent, item.items))
        if box and item.clip:
            box = geometry.intersection(box, geometry.bounds(item.clip))
        return box and geometry.moved(box, item.transform)
    return geometry.moved(item.symbol.bounds, item.transform)


@lru_cache(maxsize=8192)
def shape_extent(shape: Shape) -> Rect:
    box, stroke = geometry.bounds(shape.path), shape.stroke
    if stroke is None:
        return box
    box = box.grown(stroke.width * (0.71 if stroke.cap == "square" else 0.5))
    if stroke.join != "miter":
        return box
    return geometry.union((box, *_miter_tips(shape.path, stroke))) or box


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
    for subpath in geometry.subpaths(path):
        points = map(complex, subpath.points[::2], subpath.points[1::2])
        corners = [point for point, _ in groupby(points)]
        yield corners[:-1] if corners[0] == corners[-1] else corners


def _run_extent(run: Glyphs) -> Rect | None:
    outlines = ((glyph_outline(run.face, glyph), place) for glyph, place in placed_glyphs(run))
    box = geometry.union(
        geometry.moved(geometry.bounds(path), place) for path, place in outlines if path.points
    )
    reach = run.embolden / 2
    if run.outline:
        pointed = run.outline.miter_limit if run.outline.join == "miter" else 1
        reach = (reach + run.outline.width / 2) * pointed
    return box and box.grown(reach)


def count_stamps(frames: Iterable[Frame]) -> dict[Symbol, int]:
    """How often each symbol is stamped. Stamps inside a symbol are counted only once."""
    counts: dict[Symbol, int] = {}

    def visit(items: tuple[Item, ...]) -> None:
        for item in items:
            if type(item) is Group:
                visit(item.items)
            elif type(item) is Stamp:
                count = counts[item.symbol] = counts.get(item.symbol, 0) + 1
                if count == 1:
                    visit(item.symbol.items)

    for frame in frames:
        visit(frame.items)
    return counts


def credits(frames: Iterable[Frame]) -> list[str]:
    """The credit lines that the licences of these frames' drawings require, without repeats."""
    return sorted({symbol.credit for symbol in count_stamps(frames) if symbol.credit})


def frames_of_parts(frame: Frame, rects: Sequence[Rect]) -> Iterator[Frame]:
    """For each rectangle, a frame that looks the same within it and has the same fingerprint.

    The rectangles are halved again and again, so an item is tested only a few times, however many
    parts there are.
    """
    # Keep each item, so that no other gets its id.
    boxes: dict[int, tuple[Item, Rect | None]] = {}

    def within(items: tuple[Item, ...], window: Rect) -> tuple[Item, ...]:
        kept: list[Item] = []
        for item in items:
            if isinstance(item, Group) and (inner := _window_in(item, window)):
                kept.append(item._replace(items=within(item.items, inner)))
                continue
            if id(item) not in boxes:
                boxes[id(item)] = item, _reach(item)
            if (box := boxes[id(item)][1]) is None or geometry.intersection(box, window):
                kept.append(item)
        return tuple(kept)

    def split(items: tuple[Item, ...], rects: Sequence[Rect]) -> Iterator[Frame]:
        window = geometry.union(rects)
        items = within(items, window.grown(_MARGIN)) if window else ()
        if len(rects) == 1:
            yield frame._replace(items=items, origins=())
        elif rects:
            yield from split(items, rects[: len(rects) // 2])
            yield from split(items, rects[len(rects) // 2 :])

    return split(frame.items, rects)


def _window_in(group: Group, window: Rect) -> Rect | None:
    """The window in the space of a group that holds many items, such as a scaled layout's cells."""
    back = geometry.inverse(group.transform or geometry.IDENTITY)
    return (
        geometry.moved(window, back)
        if back and not any(back[1:3]) and _count(group) >= _MANY
        else None
    )


def _count(group: Group) -> int:
    """Its items, and those of the groups directly in it."""
    return sum(len(item.items) if isinstance(item, Group) else 1 for item in group.items[:_MANY])


def _reach(item: Item) -> Rect | None:
    """Where the item may add to a fingerprint, or None if that could be anywhere."""
    if isinstance(item, Glyphs):
        return geometry.union((extent(item), Rect(item.x, item.y, 0, 0).grown(_MARGIN)))
    if isinstance(item, Group | Stamp) and item.transform and any(item.transform[1:3]):
        return None  # a fingerprint's window grows when it is turned
    if not isinstance(item, Group):
        return (box := extent(item)) and box.grown(_MARGIN)
    inner = [geometry.bounds(item.clip)] if item.clip else [_reach(child) for child in item.items]
    box = None if None in inner else geometry.union(inner)
    return box and geometry.moved(box, item.transform)

"""Where a board may be split without cutting through its labels."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from generator.base import geometry
from generator.base.frame import FontFace, Frame, Glyphs, Group, Item, Stamp
from generator.base.geometry import Matrix, Path, Rect, Span
from generator.text.typeface import glyph_outline, placed_glyphs

Cuts = tuple[tuple[float, ...], tuple[float, ...]]

_LONGEST_LABELS = (float("inf"), 1.5, 0.48, 0.3)  # in cells
_CLEAR = 0.4  # between a seam and a letter
_WIDEST_STEP = 3  # in cells; cuts that lie further apart may leave no part that fits the paper


def cuts_beside_labels(face: Frame, edges: Cuts, cell: tuple[float, float]) -> Cuts:
    """Hexagons interlock, so a straight cut along some runs through the middle of others.

    Each of the `edges` that meets a label gives way to the middle of the gaps between labels.
    """
    labels = [box.grown(_CLEAR) for box in _text_boxes(face.items, geometry.IDENTITY)]
    across = _best_cuts(edges[0], [(box.x, box.right) for box in labels], cell[0])
    down = _best_cuts(edges[1], [(box.y, box.bottom) for box in labels], cell[1])
    return across, down


def label_spans(face: Frame) -> tuple[tuple[Span, ...], tuple[Span, ...]]:
    """Where its texts lie, across and down."""
    boxes = [box.grown(_CLEAR) for box in _text_boxes(face.items, geometry.IDENTITY)]
    return tuple((b.x, b.right) for b in boxes), tuple((b.y, b.bottom) for b in boxes)


def _best_cuts(edges: Sequence[float], spans: list[Span], cell: float) -> tuple[float, ...]:
    """If the labels leave no way through, avoid at least the short ones, such as numbers."""
    for longest in _LONGEST_LABELS:
        free = _free_cuts(edges, [(a, b) for a, b in spans if b - a < longest * cell])
        steps = pairwise(sorted([edges[0], *free, edges[-1]]))
        if all(end - start <= _WIDEST_STEP * cell for start, end in steps):
            return tuple(sorted(free))
    return tuple(edges)


def _free_cuts(edges: Sequence[float], spans: list[Span]) -> list[float]:
    taken: list[Span] = []
    for start, end in sorted(spans):
        if taken and start <= taken[-1][1]:
            taken[-1] = (taken[-1][0], max(end, taken[-1][1]))
        else:
            taken.append((start, end))
    free = [edge for edge in edges if not any(start < edge < end for start, end in taken)]
    if len(free) < len(edges):
        gaps = ((end, start) for (_, end), (start, _) in pairwise(taken))
        free += [round((a + b) / 2, 4) for a, b in gaps if not any(a <= e <= b for e in free)]
    return free


@lru_cache(maxsize=1024)
def _glyph_box(face: FontFace, glyph: int) -> Path | None:
    outline = glyph_outline(face, glyph)
    return geometry.rectangle(geometry.bounds(outline)) if outline.points else None


def _text_boxes(items: Iterable[Item], matrix: Matrix) -> Iterator[Rect]:
    for item in items:
        if isinstance(item, Glyphs):
            letters = ((_glyph_box(item.face, glyph), at) for glyph, at in placed_glyphs(item))
            if boxes := [
                geometry.transformed(box, geometry.then(at, matrix)) for box, at in letters if box
            ]:
                yield geometry.bounds(geometry.joined(boxes))
        elif isinstance(item, Group) or (isinstance(item, Stamp) and not item.symbol.key):
            inner = item.items if isinstance(item, Group) else item.symbol.items
            yield from _text_boxes(inner, geometry.then(item.transform, matrix))

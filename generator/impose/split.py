"""Boards larger than the paper, split into parts that are glued together."""

import math
from bisect import bisect_right
from collections import Counter
from functools import lru_cache
from itertools import pairwise, product

from generator.base.diagnostics import Fault
from generator.base.geometry import Rect
from generator.base.options import PrintOptions
from generator.impose.arrange import Footprint, areas, arrange, fits, footprint
from generator.impose.model import Part, Printable
from generator.impose.pack import TOLERANCE
from generator.impose.seams import label_spans

EDGE = 3.0  # around a part, for its bleed and the matching marks
TAB = 10.0  # right of a part that has a neighbour there
FOOT = 12.0  # below each part: its name and the key, on a tab if it has a neighbour there
_SMALLEST = 30.0  # a smaller part would be mostly tabs
_MOST_PARTS = 1000
_MOST_PARTS_TO_PACK = 12  # with more parts than this, assume one sheet for each


def backs_for(piece: Printable, options: PrintOptions) -> str:
    return options.backs if piece.back else "none"


def part_footprint(board: Printable, part: Part, options: PrintOptions) -> Footprint:
    if part.whole:
        return footprint(part.rect.width, part.rect.height, board.shape, options)
    return _with_tabs(part, options)


def board_parts(board: Printable, options: PrintOptions) -> list[Part]:
    """The parts that take the fewest sheets, split at the board's cuts where possible."""
    width, height = board.front.width, board.front.height
    backs = backs_for(board, options)
    whole = Part("1", Rect(0, 0, width, height))
    if fits(part_footprint(board, whole, options).size, areas(options, backs)):
        return [whole]
    parts = _best_split(width, height, board.cuts, backs, options)
    if parts and not any(board.cuts):
        parts = _clear_of_labels(parts, board, backs, options)
    if not parts:
        raise Fault(
            f"a board of {width:g} × {height:g} mm cannot be split over {options.paper.name} paper",
            f"use larger paper, or a smaller --margin or --bleed: a board has at most {_MOST_PARTS}"
            f" parts, and each needs room for {_SMALLEST:g} mm a side and its tabs",
            board.place,
            code="too-big",
            subject=board.id,
        )
    return list(parts)


def _clear_of_labels(
    parts: tuple[Part, ...], board: Printable, backs: str, options: PrintOptions
) -> tuple[Part, ...]:
    """A seam through a text moves, if that needs at most half as many parts again."""
    size, cuts, is_crossed = (board.front.width, board.front.height), [], False
    for axis, spans in enumerate(label_spans(board.front)):
        taken = {at for start, end in spans for at in range(math.floor(start), math.ceil(end) + 1)}
        seams = {part.rect[axis] for part in parts} - {0}
        is_crossed |= any(start < seam < end for seam in seams for start, end in spans)
        cuts.append(tuple(float(at) for at in range(1, int(size[axis])) if at not in taken))
    clear = _best_split(*size, tuple(cuts), backs, options) if is_crossed else ()
    return clear if 0 < len(clear) <= 1.5 * len(parts) else parts


def _with_tabs(part: Part, options: PrintOptions) -> Footprint:
    edge = max(EDGE, options.bleed)
    right = max(TAB, edge) if part.column + 1 < part.columns else edge
    pads = (edge, edge, right, FOOT + edge - EDGE)
    return Footprint(part.rect.width, part.rect.height, "rect", pads)


@lru_cache(maxsize=64)
def _best_split(
    width: float,
    height: float,
    cuts: tuple[tuple[float, ...], ...],
    backs: str,
    options: PrintOptions,
) -> tuple[Part, ...]:
    among = areas(options, backs)
    edge = max(EDGE, options.bleed)
    splits = set()
    for across, down in {size for area in among for size in (area.size, area.size[::-1])}:
        last = across - 2 * edge
        widest, tallest = across - edge - max(TAB, edge), down - 2 * edge - FOOT + EDGE
        if min(widest, tallest) >= _SMALLEST:
            xs, off_x = _split(width, cuts[0], widest, last)
            ys, off_y = _split(height, cuts[1], tallest, tallest)
            splits.add((off_x + off_y, xs, ys))
    ranked = []
    for off_cuts, xs, ys in sorted(splits):
        sheets = count = (len(xs) - 1) * (len(ys) - 1)
        if count <= _MOST_PARTS:
            parts = _parts(xs, ys)
            if count <= _MOST_PARTS_TO_PACK:
                counts = Counter(_with_tabs(part, options) for part in parts)
                found = arrange(counts, among)
                sheets = found.sheets if found else count
            ranked.append(((off_cuts, sheets, count), parts))
    return tuple(min(ranked, key=lambda each: each[0])[1]) if ranked else ()


def _parts(xs: tuple[float, ...], ys: tuple[float, ...]) -> list[Part]:
    columns, rows = len(xs) - 1, len(ys) - 1
    cells = product(enumerate(pairwise(ys)), enumerate(pairwise(xs)))
    return [
        Part(str(number), Rect(x, y, right - x, bottom - y), column, row, columns, rows)
        for number, ((row, (y, bottom)), (column, (x, right))) in enumerate(cells, 1)
    ]


def _split(
    length: float, cuts: tuple[float, ...], most: float, last: float
) -> tuple[tuple[float, ...], bool]:
    """Split into the fewest, most even spans. Return their edges, and whether they miss `cuts`.

    A span is at most `most` long, or `last` for the final one, which has no tab.
    """
    inner = sorted({cut for cut in cuts if 0 < cut < length})
    edges = _longest_first(length, inner, most, last)
    if not edges:
        count = math.ceil((length - TOLERANCE) / most)
        return tuple(round(length * n / count, 6) for n in range(count + 1)), bool(inner)
    low, high = 0.0, last
    while high - low > 0.1:
        middle = (low + high) / 2
        tighter = _longest_first(length, inner, min(middle, most), middle)
        if tighter and len(tighter) <= len(edges):
            edges, high = tighter, middle
        else:
            low = middle
    return edges, False


def _longest_first(
    length: float, cuts: list[float], most: float, last: float
) -> tuple[float, ...] | None:
    edges = [0.0]
    while length - edges[-1] > last + TOLERANCE:
        index = bisect_right(cuts, edges[-1] + most + TOLERANCE) - 1
        if index < 0 or cuts[index] <= edges[-1]:
            return None
        edges.append(cuts[index])
    return (*edges, length)

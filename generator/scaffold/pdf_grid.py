"""Where the cards lie on a sheet, from a picture of it. Lengths are millimetres."""

import re
from itertools import pairwise, product
from typing import NamedTuple

from PIL import Image

from generator.base.art_sizes import Size, measured
from generator.base.geometry import Rect
from generator.base.sizes import CARD_SIZES

DOTS = 10  # in a millimetre of the picture
_SMALLEST, _LARGEST, _WIDEST_GAP = 20, 150, 15
_NEAR = 0.45
_THIN = 0.8  # the widest line that can be a mark
_Span = tuple[float, float]


class Told(NamedTuple):
    size: Size | None = None
    grid: tuple[int, int] | None = None


def slots(page: Image.Image, told: Told) -> list[Rect]:
    """In reading order. Empty unless marks, gaps or the measures of the whole agree on one grid."""
    ink = page.convert("L").point(lambda level: 255 * (level < 235))
    turned = ink.transpose(Image.Transpose.TRANSPOSE)
    marked = _between_marks(ink), _between_marks(turned)
    blocks = _blocks(ink), _blocks(turned)
    for (across, down), has_marks in ((marked, True), (blocks, False)):
        if not (across and down):
            continue
        cuts = _divided(across, down, told, has_marks)
        if cuts and all(map(_is_regular, cuts)):
            width, height = (sum(b - a for a, b in spans) / len(spans) for spans in cuts)
            if usual := _usual((width, height), told):
                width, height = usual
            middles = ([(a + b) / 2 for a, b in spans] for spans in reversed(cuts))
            return [
                Rect(x - width / 2, y - height / 2, width, height) for y, x in product(*middles)
            ]
    return []


def _sizes(told: Told) -> list[Size]:
    return [s for c in ([told.size] if told.size else CARD_SIZES.values()) for s in (c, c[::-1])]


def _usual(size: Size, told: Told) -> Size | None:
    near = (s for s in _sizes(told) if max(abs(s[0] - size[0]), abs(s[1] - size[1])) < _NEAR)
    return min(near, key=lambda s: abs(s[0] - size[0]) + abs(s[1] - size[1]), default=None)


def _divided(
    across: list[_Span], down: list[_Span], told: Told, has_marks: bool
) -> tuple[list[_Span], list[_Span]] | None:
    cell = across[0][1] - across[0][0], down[0][1] - down[0][0]
    if told.grid and told.grid != (len(across), len(down)):
        whole = [(spans[0][0], spans[-1][1]) for spans in (across, down)]
        return _split(whole[:1], told.grid[0]), _split(whole[1:], told.grid[1])
    if told.grid or _usual(cell, told):
        return across, down
    is_plain = has_marks or len(across) * len(down) > 3
    if is_plain and max(cell) < _LARGEST and (not told.size or measured(cell, [1], _sizes(told))):
        if not has_marks and (bled := measured(cell, [1], _sizes(told))):
            return _inset(across, bled.bleed), _inset(down, bled.bleed)
        if _is_regular(across) and _is_regular(down) and (has_marks or len(across) > 1 < len(down)):
            return across, down
    # Cards that touch: the block is a whole number of them each way.
    fits = [
        (counts, size)
        for size in _sizes(told)
        if all(counts := (round(cell[0] / size[0]), round(cell[1] / size[1])))
        and all(abs(n * own - all_) < 0.7 for n, own, all_ in zip(counts, size, cell, strict=True))
    ]
    if len({counts for counts, _ in fits}) != 1:
        return None
    return _split(across, fits[0][0][0]), _split(down, fits[0][0][1])


def _inset(spans: list[_Span], by: float) -> list[_Span]:
    return [(a + by, b - by) for a, b in spans]


def _split(spans: list[_Span], count: int) -> list[_Span]:
    return [
        (a + (b - a) * n / count, a + (b - a) * (n + 1) / count)
        for a, b in spans
        for n in range(count)
    ]


def _is_regular(spans: list[_Span]) -> bool:
    lengths = [b - a for a, b in spans]
    gaps = [after[0] - before[1] for before, after in pairwise(spans)]
    return max(lengths) - min(lengths) < _NEAR and max(gaps, default=0) < _WIDEST_GAP


def _runs(row: bytes) -> list[_Span]:
    return [(m.start() / DOTS, m.end() / DOTS) for m in re.finditer(rb"[^\0]+", row)]


def _between_marks(ink: Image.Image) -> list[_Span]:
    """From the upright marks that lie nearest to the top or the bottom."""
    data, width = ink.tobytes(), ink.width
    tops = range(0, ink.height - DOTS, DOTS // 2)
    for y in sorted(tops, key=lambda y: min(y, ink.height - y)):
        row = data[y * width : (y + 1) * width]
        if row != data[(y + DOTS) * width : (y + DOTS + 1) * width]:
            continue
        runs = _runs(row)
        if 1 < len(runs) < 40 and all(b - a <= _THIN for a, b in runs):
            marks = pairwise((a + b) / 2 for a, b in runs)
            spans = [(a, b) for a, b in marks if b - a >= _SMALLEST]
            if spans and _is_regular(spans):
                return spans
    return []


def _blocks(ink: Image.Image) -> list[_Span]:
    """The columns of ink. A header or a page number is too little to join two of them."""
    shares = ink.resize((ink.width, 1), Image.Resampling.BOX).tobytes()
    tall = max(shares) * 0.04
    runs = _runs(bytes(share > tall for share in shares))
    thin = [each for each in _runs(shares) if each[1] - each[0] >= _SMALLEST]
    wide = [each for each in runs if each[1] - each[0] >= _SMALLEST]
    return thin if thin and _is_regular(thin) and len(thin) >= len(wide) else wide

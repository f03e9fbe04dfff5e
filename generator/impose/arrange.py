"""Choosing the page orientation and packing that need the fewest sheets."""

import math
from collections.abc import Iterator, Mapping
from itertools import product
from typing import NamedTuple

from generator.base.geometry import Rect
from generator.base.options import PrintOptions
from generator.impose import registration
from generator.impose.model import Axis
from generator.impose.pack import TOLERANCE, Block, Kind, Run, Sharing, Size, capacity, pack

LABEL_ROOM = 3.5  # kept free along one edge of the printable area
FOLD_GAP = 5.0  # from the fold to the nearest trim
FOLD_CLEAR = 2.0  # from the fold to the nearest ink
SHAPED_BLEED = 1.5  # round and hex pieces cannot share a cut
_FEW_SIZES = 24  # with more sizes, trying every order and direction takes too long
SHAPED = frozenset({"circle", "hex-flat", "hex-pointy", "custom"})


class Footprint(NamedTuple):
    """A trim size and the room it needs around it: left, top, right, bottom."""

    width: float
    height: float
    shape: str
    pads: tuple[float, float, float, float]
    gutter: float = 0.0  # between this group and all other pieces
    group: tuple[str, ...] = ()
    is_label: bool = False  # on a pre-cut sheet: upright, and in the middle of the page

    @property
    def size(self) -> Size:
        left, top, right, bottom = self.pads
        return self.width + left + right, self.height + top + bottom


class Area(NamedTuple):
    """The room for fronts on a page, without the label's strip."""

    page: Size
    fold: Axis | None
    size: Size
    between_marks: registration.CutterArea | None = None


class Arrangement(NamedTuple):
    area: Area
    footprints: list[Footprint]  # indexed by `Block.kind`
    runs: list[Run]

    @property
    def sheets(self) -> int:
        return sum(run.sheets for run in self.runs)


def options_for(group: str, options: PrintOptions) -> PrintOptions:
    """A tuck box has its own cut lines and bleed, whatever the options say."""
    marks = "silhouette" if options.marks == "silhouette" else "none"
    return options._replace(bleed=SHAPED_BLEED, marks=marks) if group == "box" else options


def footprint(width: float, height: float, shape: str, options: PrintOptions) -> Footprint:
    bleed = max(options.bleed, registration.GAP / 2 if options.marks == "silhouette" else 0)
    shape, pad = (shape, max(bleed, SHAPED_BLEED)) if shape in SHAPED else ("rect", bleed)
    return Footprint(width, height, shape, (pad, pad, pad, pad))


def front_room(page: Size, fold: Axis | None, options: PrintOptions) -> Rect:
    """The printable area, or on a sheet to fold its left or upper half."""
    room = Rect(0, 0, *page).grown(-options.margin)
    gap = max(FOLD_GAP - options.bleed, FOLD_CLEAR)
    if fold == "x":
        return room._replace(width=room.width / 2 - gap)
    return room._replace(height=room.height / 2 - gap) if fold == "y" else room


def areas(options: PrintOptions, backs: str, page: Size | None = None) -> list[Area]:
    """Every way to use the paper, or only `page` if its orientation is already chosen.

    Two-sided pages are never turned: printer drivers turn them in different directions, and the
    back offset would depend on that.
    """
    paper = (options.paper.width, options.paper.height)
    if options.marks == "silhouette":
        return [
            Area(paper, None, each.pieces[2:], each) for each in registration.cutter_areas(*paper)
        ]
    pages = [page] if page else [paper, paper[::-1]] if backs in ("none", "fold") else [paper]
    folds: tuple[Axis | None, ...] = ("x", "y") if backs == "fold" else (None,)
    found = []
    for each, fold in product(pages, folds):
        _, _, width, height = front_room(each, fold, options)
        for size in ((width, height - LABEL_ROOM), (width - LABEL_ROOM, height)):
            if min(size) > 0:
                found.append(Area(each, fold, size))
    return found


def fits(size: Size, among: list[Area]) -> bool:
    return any(capacity(area.size, size, turned) for area in among for turned in (False, True))


def arrange(
    counts: Mapping[Footprint, int], among: list[Area], *, one_way: bool = False
) -> Arrangement | None:
    """Pack on the fewest sheets. Ties go to the easiest to cut, then to the most pieces upright.

    `one_way` keeps the pieces of one size parallel on a sheet, so that all cards have the same
    paper grain and bend alike.
    """
    footprints = list(counts)
    gutter = max((each.gutter for each in footprints), default=0.0)
    kinds = [
        Kind(number, each.size, counts[each], gutter if each.gutter else 0.0, each.is_label)
        for number, each in enumerate(footprints)
    ]
    if any(each.is_label for each in footprints):
        among = [area for area in among if area.page[0] <= area.page[1]] or among
    covered = sum(math.prod(kind.size) * kind.pieces for kind in kinds)
    largest = max((math.prod(area.size) for area in among), default=1)
    half = largest * (0.5 + TOLERANCE)  # two larger pieces cannot share a sheet
    alone = sum(kind.pieces for kind in kinds if math.prod(kind.size) > half)
    least = max(math.ceil(covered / largest - TOLERANCE), alone)

    def attempts(sharing: Sharing) -> Iterator[Arrangement]:
        for area, runs in _packings(kinds, among, sharing):
            yield Arrangement(area, footprints, runs)

    def rank(arrangement: Arrangement) -> tuple[int, int]:
        turned = (run.sheets * b.cells for run in arrangement.runs for b in run.blocks if b.turned)
        return arrangement.sheets, sum(turned)

    best = apart = min(attempts(Sharing.NONE), key=rank, default=None)
    if not best or best.sheets <= least or (one_way and len(kinds) == 1):
        return best
    # Try the tightest packing first. If it saves no sheet, the tidier ones cannot either.
    tightest = Sharing.GAPS if one_way else Sharing.TURNS
    for tight in attempts(tightest):
        best = tight if tight.sheets < best.sheets else best
        if best.sheets <= least:
            break
    if best is apart:
        return best
    for sharing in map(Sharing, range(Sharing.SPACED, tightest)):
        if (tidy := min(attempts(sharing), key=rank)).sheets <= best.sheets:
            return tidy
    return best


def _packings(
    kinds: list[Kind], among: list[Area], sharing: Sharing
) -> Iterator[tuple[Area, list[Run]]]:
    orders = [kinds]
    if sharing:
        orders = [sorted(kinds, key=lambda kind: -math.prod(kind.size))]
    thorough = sharing and len(kinds) <= _FEW_SIZES
    if thorough:
        longest = sorted(kinds, key=lambda kind: -max(kind.size))
        orders += [longest] if longest not in orders else []
    choices = (False, True) if thorough else (False,)
    for by_columns, other_way, order, area in product(choices, choices, orders, among):
        if by_columns:
            swapped = [kind._replace(size=kind.size[::-1]) for kind in order]
            runs = pack(area.size[::-1], swapped, sharing, other_way)
            runs = runs and [_transposed(run) for run in runs]
        else:
            runs = pack(area.size, order, sharing, other_way)
        if runs:
            yield area, runs


def _transposed(run: Run) -> Run:
    """A sheet that was packed with x and y swapped."""
    blocks = []
    for kind, (y, x, height, width), rows, cells, turned in run.blocks:
        columns, rest = divmod(cells, rows)
        if columns:
            blocks.append(Block(kind, Rect(x, y, width, height), columns, columns * rows, turned))
        if rest:
            blocks.append(Block(kind, Rect(x + columns * width, y, width, height), 1, rest, turned))
    return Run(run.sheets, tuple(blocks), ())

"""From packed blocks to a sheet's geometry: trims, bleeds, backs and the label's strip."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product

from generator.base.geometry import Matrix, Rect, intersection, outline, rectangle
from generator.base.options import PrintOptions
from generator.impose.arrange import FOLD_CLEAR, SHAPED, Arrangement, front_room
from generator.impose.model import Axis, Pattern, Slot
from generator.impose.pack import TOLERANCE, Block, Size, cells_that_fit

OUTER_BLEED = 3.0
_LABEL_THIN, _LABEL_THICK = 3.0, 7.0
_MARKS_ROOM = 6.0  # kept for bleed and marks before the label's strip may grow


def mirror_axis(page: Size, backs: str) -> Axis:
    """The coordinate that is mirrored when the sheet is turned over."""
    return "x" if (page[0] <= page[1]) == (backs != "short-edge") else "y"


def mirrored(rect: Rect, page: Size, axis: Axis, offset: Size = (0.0, 0.0)) -> Rect:
    x, y = (page[0] - rect.right, rect.y) if axis == "x" else (rect.x, page[1] - rect.bottom)
    return Rect(x + offset[0], y + offset[1], rect.width, rect.height)


def overlap_clearly(a: Rect, b: Rect) -> bool:
    shared = intersection(a, b)
    return shared is not None and min(shared.width, shared.height) > TOLERANCE


def neighbours(rects: list[Rect], within: float) -> Iterator[list[Rect]]:
    """For each rectangle, the others that may lie within a distance of it."""
    step = max(within, *(min(rect.width, rect.height) / 2 for rect in rects))

    def squares(rect: Rect) -> Iterator[tuple[int, int]]:
        return product(
            range(int(rect.x // step), int(rect.right // step) + 1),
            range(int(rect.y // step), int(rect.bottom // step) + 1),
        )

    grid: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
    for index, rect in enumerate(rects):
        for square in squares(rect):
            grid[square].append(index)
    for index, rect in enumerate(rects):
        near = {other for square in squares(rect.grown(within)) for other in grid[square]}
        yield [rects[other] for other in sorted(near - {index})]


def lay_out(
    blocks: tuple[Block, ...], arrangement: Arrangement, options: PrintOptions, backs: str
) -> Pattern:
    """The pattern of a sheet. Its slots follow the blocks' cells."""
    page, fold, _, _ = arrangement.area
    x, y, field, label = _position(blocks, arrangement, options)
    cells, trims, owners = [], [], []
    for block in blocks:
        left, top, right, bottom = arrangement.footprints[block.kind].pads
        if block.turned:
            left, top, right, bottom = bottom, left, top, right
        first_x, first_y, width, height = block.first
        for index in range(block.cells):
            row, column = divmod(index, block.columns)
            cell = Rect(x + first_x + column * width, y + first_y + row * height, width, height)
            cells.append(cell)
            trims.append(
                Rect(cell.x + left, cell.y + top, width - left - right, height - top - bottom)
            )
            owners.append(block)

    bleed = max(options.bleed, OUTER_BLEED)
    fronts = []
    for cell, trim, block, near in zip(
        cells, trims, owners, neighbours(cells, 2 * bleed), strict=True
    ):
        shape = arrangement.footprints[block.kind].shape
        reach = cell if shape in SHAPED else _reach(trim, cell, near, bleed, field)
        fronts.append(_slot(trim, 90 if block.turned else 0, reach, cell, shape))
    pattern = Pattern(fronts, field, label, fold, [], label)
    if backs != "none":
        _add_backs(pattern, page, options, backs)
    return pattern


def _position(
    blocks: tuple[Block, ...], arrangement: Arrangement, options: PrintOptions
) -> tuple[float, float, Rect, Rect]:
    """Where the blocks' origin goes, the area that their ink may cover, and the label's strip."""
    page, fold, area, between = arrangement.area
    room = front_room(page, fold, options)
    width = max(b.first.x + min(b.cells, b.columns) * b.first.width for b in blocks)
    height = max(b.first.y + -(-b.cells // b.columns) * b.first.height for b in blocks)
    if between:  # the cutter's software centres the drawing of the cuts on the page
        return (page[0] - width) / 2, (page[1] - height) / 2, between.ink, between.label
    # A part-filled sheet keeps the full one's grid, so that a stack can be cut together.
    first = blocks[0].first
    width = max(width, cells_that_fit(area[0], first.width) * first.width)
    height = max(height, cells_that_fit(area[1], first.height) * first.height)

    slack = (room.width - width, room.height - height)
    wanted = _LABEL_THIN + OUTER_BLEED
    side = 1 if slack[1] >= min(2 * wanted, slack[0]) else 0
    origin = [room.x + slack[0] / 2, room.y + slack[1] / 2]
    spare = min(slack[side], max(slack[side] / 2, wanted))
    if arrangement.footprints[blocks[0].kind].is_label:
        spare = slack[side] / 2
    origin[side] = room[side] + slack[side] - spare
    low, high = [0.0, 0.0], list(page)
    folded = ("x", "y").index(fold) if fold else None
    if folded is not None:
        origin[folded] = room[folded] + slack[folded]
        high[folded] = page[folded] / 2 - FOLD_CLEAR
        spare = slack[side] if folded == side else spare

    thickness = min(max(spare - _MARKS_ROOM, _LABEL_THIN), _LABEL_THICK)
    inner = page[side] - options.margin - thickness
    if folded == side:
        low[side] = page[side] - inner
    else:
        high[side] = inner
    x, y, across, down = Rect(0, 0, *page).grown(-options.margin)
    label = Rect(x, inner, across, thickness) if side else Rect(inner, y, thickness, down)
    return origin[0], origin[1], Rect(low[0], low[1], high[0] - low[0], high[1] - low[1]), label


def _reach(trim: Rect, cell: Rect, near: list[Rect], bleed: float, field: Rect) -> Rect:
    """The trim grown by the bleed, but at most halfway to another piece's cell."""
    wanted = trim.grown(bleed)
    left, top = max(wanted.x, field.x), max(wanted.y, field.y)
    right, bottom = min(wanted.right, field.right), min(wanted.bottom, field.bottom)
    gaps = [
        (cell.x - o.right, cell.y - o.bottom, o.x - cell.right, o.y - cell.bottom) for o in near
    ]
    # Side neighbours come first: avoiding them usually avoids the diagonal ones too.
    for gap in sorted(gaps, key=lambda gap: sum(each > -TOLERANCE for each in gap)):
        halfway = (
            cell.x - gap[0] / 2,
            cell.y - gap[1] / 2,
            cell.right + gap[2] / 2,
            cell.bottom + gap[3] / 2,
        )
        over = (halfway[0] - left, halfway[1] - top, right - halfway[2], bottom - halfway[3])
        cost, side = min((over[side], side) for side in range(4) if gap[side] > -TOLERANCE)
        if cost > 0:
            edges = [left, top, right, bottom]
            edges[side] = halfway[side]
            left, top, right, bottom = edges
    return Rect(left, top, right - left, bottom - top)


def placing(rect: Rect, rotation: int) -> Matrix:
    """The matrix from a face to the rectangle that it fills when turned clockwise."""
    turns: dict[int, Matrix] = {
        0: (1, 0, 0, 1, rect.x, rect.y),
        90: (0, 1, -1, 0, rect.right, rect.y),
        180: (-1, 0, 0, -1, rect.right, rect.bottom),
        270: (0, -1, 1, 0, rect.x, rect.bottom),
    }
    return turns[rotation]


def _slot(trim: Rect, rotation: int, reach: Rect, cell: Rect, shape: str) -> Slot:
    x, y, width, height = trim
    sides = (x - reach.x, y - reach.y, reach.right - trim.right, reach.bottom - trim.bottom)
    quarters = rotation // 90
    left, top, right, bottom = sides[quarters:] + sides[:quarters]
    if quarters % 2:
        width, height = height, width
    own = Rect(-left, -top, width + left + right, height + top + bottom)
    clip = outline(shape, own) if shape in SHAPED else rectangle(own)
    return Slot(trim, rotation, reach, cell, shape, placing(trim, rotation), clip)


def _add_backs(pattern: Pattern, page: Size, options: PrintOptions, backs: str) -> None:
    axis = pattern.fold or mirror_axis(page, backs)
    offset = (0.0, 0.0) if pattern.fold else options.back_offset
    for front in pattern.fronts:
        trim, reach, cell = (
            mirrored(rect, page, axis, offset) for rect in (front.rect, front.reach, front.cell)
        )
        rotation = ((0 if axis == "x" else 180) - front.rotation) % 360
        pattern.backs.append(_slot(trim, rotation, reach, cell, front.shape))

    # The offset may push the backs into the label's strip; that leaves another strip free.
    x, y, width, height = room = Rect(0, 0, *page).grown(-options.margin)
    strips = (
        mirrored(pattern.label, page, axis),
        Rect(x, room.bottom - _LABEL_THIN, width, _LABEL_THIN),
        Rect(x, y, width, _LABEL_THIN),
        Rect(x, y, _LABEL_THIN, height),
        Rect(room.right - _LABEL_THIN, y, _LABEL_THIN, height),
    )
    free = (
        strip
        for strip in strips
        if not any(
            overlap_clearly(strip, s.reach) or overlap_clearly(strip, s.cell) for s in pattern.backs
        )
    )
    beside = (s for s in strips if not any(overlap_clearly(s, back.rect) for back in pattern.backs))
    pattern.back_label = next(free, None) or next(
        beside, mirrored(pattern.label, page, axis, offset)
    )

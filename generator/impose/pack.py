"""Guillotine packing: rectangles of a few sizes onto sheets, so that every cut is straight."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple, TypeAlias

from generator.base.geometry import Rect

Size: TypeAlias = tuple[float, float]

TOLERANCE = 0.005  # nine poker-us cards fill Letter exactly
_GUTTER = 6.0


class Sharing(IntEnum):
    """How freely sizes mix on a sheet, from the easiest to cut to the tightest."""

    NONE = 0  # a sheet holds one size
    SPACED = 1  # each size starts a new row, with room between for its bleed
    SHELVES = 2  # the same, touching
    GAPS = 3  # smaller pieces fill the room beside larger ones
    TURNS = 4  # and pieces of one size may lie both ways


class Kind(NamedTuple):
    """Pieces that are packed alike."""

    number: int
    size: Size
    pieces: int
    gutter: float = 0.0  # if there is one, nothing lies beside them, and this much is free below
    is_upright: bool = False


class Block(NamedTuple):
    """Cells of one size, filled row by row."""

    kind: int  # the index of its size
    first: Rect
    columns: int
    cells: int
    turned: bool


class Run(NamedTuple):
    """Sheets that are packed alike."""

    sheets: int
    blocks: tuple[Block, ...]
    free: tuple[Rect, ...]


def cells_that_fit(length: float, cell: float) -> int:
    return max(0, int((length + TOLERANCE) / cell))


def capacity(area: Size, size: Size, turned: bool) -> int:
    width, height = size[::-1] if turned else size
    return cells_that_fit(area[0], width) * cells_that_fit(area[1], height)


def pack(area: Size, kinds: Sequence[Kind], sharing: Sharing, other_way: bool) -> list[Run] | None:
    """First fit of each kind in turn, or None if one is too big.

    `other_way` prefers the other orientation when both hold the same number of pieces.
    """
    runs: list[Run] = []
    for kind in sorted(kinds, key=lambda kind: not kind.gutter):
        size, count = kind.size, kind.pieces
        upright, turned = capacity(area, size, False), capacity(area, size, True)
        if not upright and not turned:
            return None
        turn = not upright or (turned > 0 and -(-count // turned) < -(-count // upright))
        turn ^= other_way
        turns: list[tuple[bool, ...]] = [(turn,), (not turn,)]
        if size[0] == size[1] or (kind.is_upright and upright):
            turns = [(False,)]
        elif sharing is Sharing.TURNS:
            turns += [(turn, not turn), (not turn, turn)]
        narrowest = min(size) - TOLERANCE
        waiting = [*runs, Run(count, (), (Rect(0, 0, *area),))]
        runs = []
        for run in waiting:
            left = run.sheets
            while count and left and any(min(room[2:]) >= narrowest for room in run.free):
                placed, filled = max(
                    (_fill(run, kind, count, ways, sharing) for ways in turns),
                    key=lambda result: result[0],
                )
                if not placed:
                    break
                sheets = min(left, count // placed)
                runs.append(filled._replace(sheets=sheets))
                count -= sheets * placed
                left -= sheets
            if left and run.blocks:
                runs.append(run._replace(sheets=left))
    return runs


def _fill(
    run: Run, kind: Kind, count: int, turns: tuple[bool, ...], sharing: Sharing
) -> tuple[int, Run]:
    """Add up to `count` cells to one sheet. Return how many were added, and the new sheet."""
    blocks, free, placed = list(run.blocks), list(run.free), 0
    for turned in turns:
        width, height = kind.size[::-1] if turned else kind.size
        rooms, free = free, []
        for room in rooms:
            columns = cells_that_fit(room.width, width)
            cells = min(count - placed, columns * cells_that_fit(room.height, height))
            if not cells:
                free.append(room)
                continue
            placed += cells
            first = Rect(room.x, room.y, width, height)
            blocks.append(Block(kind.number, first, columns, cells, turned))
            free += _leftovers(room, blocks[-1], sharing, kind.gutter)
    return placed, Run(run.sheets, tuple(blocks), tuple(free))


def _leftovers(room: Rect, block: Block, sharing: Sharing, gutter: float) -> list[Rect]:
    """The free space around a block: beside its full rows, beside its last row, and below."""
    if sharing is Sharing.NONE:
        return []
    _, _, width, height = block.first
    rows, rest = divmod(block.cells, block.columns)
    y = room.y + rows * height
    below = y + height if rest else y
    below += gutter or (_GUTTER if sharing is Sharing.SPACED else 0)
    rooms = [Rect(room.x, below, room.width, room.bottom - below)]
    if sharing > Sharing.SHELVES and not gutter:
        full, last = block.columns * width, rest * width
        rooms[:0] = (
            Rect(room.x + full, room.y, room.width - full, rows * height),
            Rect(room.x + last, y, room.width - last, below - y),
        )
    return [each for each in rooms if min(each.width, each.height) > 1]

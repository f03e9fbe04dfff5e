"""Placing blocks on a virtual table so that none overlaps another."""

from collections.abc import Sequence

from generator.base.geometry import Point, Rect, overlap

_GAP = 10.0


def placed(sizes: Sequence[tuple[float, float]], area: Rect) -> list[Point] | None:
    """The top left corner of each, in their order: as high as there is room, then as far left.
    None if they do not all fit."""
    taken: list[Rect] = []
    corners = [(area.y, area.x)]
    for width, height in sizes:
        boxes = (Rect(x, y, width + _GAP, height + _GAP) for y, x in sorted(corners))
        inside = (
            box
            for box in boxes
            if box.right <= area.right + _GAP and box.bottom <= area.bottom + _GAP
        )
        box = next((box for box in inside if not any(overlap(box, t) for t in taken)), None)
        if box is None:
            return None
        taken.append(box)
        corners.remove((box.y, box.x))
        corners += (box.y, box.right), (box.bottom, box.x), (box.bottom, area.x)
    return [(box.x, box.y) for box in taken]

"""Drawings, and galleries of pieces, as strips."""

from __future__ import annotations

from generator.base.frame import Item
from generator.documents.flow.blocks import Art, Drawing, Gallery
from generator.documents.flow.strips import UNTIDY, Room, Setter, Strip, hold, placed

_GAP = 3.0
_LABEL_GAP = 1.2
_LABEL_WIDTH = 26.0  # a label may make its cell this wide before it wraps


def fitting_scale(art: Art, width: float, height: float) -> float:
    frame = art.frame
    return max(0.001, min(art.scale, width / frame.width, height / frame.height))


def set_drawing(drawing: Drawing, room: Room) -> Strip:
    frame = drawing.draw(room.width)
    scale = fitting_scale(Art(frame), room.width, room.height)
    item = placed(frame, (room.width - frame.width * scale) / 2, 0, scale)
    return Strip(frame.height * scale, (item,), drawing.place)


def set_gallery(setter: Setter, gallery: Gallery, room: Room) -> list[Strip]:
    if not gallery.arts:
        return []
    if gallery.columns:
        count = gallery.columns
        widths = [max(1.0, (room.width - _GAP * (count - 1)) / count)] * len(gallery.arts)
    else:
        widths = _cell_widths(setter, gallery, room)
    rows = _wrap(widths, room.width)
    if not gallery.columns and len(rows) > 1:
        rows = _evened(widths, room.width, len(rows))
    strips = [
        _row(setter, [(gallery.arts[index], widths[index]) for index in row], room) for row in rows
    ]
    for strip in strips:
        strip.place = gallery.place
        strip.after = _GAP
    hold(strips[:-1], UNTIDY)
    return strips


def _cell_widths(setter: Setter, gallery: Gallery, room: Room) -> list[float]:
    """Pieces of one size get cells of one width, so that their rows line up."""
    sizes = [
        round(a.frame.width * fitting_scale(a, room.width, room.height), 3) for a in gallery.arts
    ]
    widest: dict[float, float] = {}
    for art, size in zip(gallery.arts, sizes, strict=True):
        width = size
        if art.label:
            least, most = setter.typesetter.widths(art.label.markup, setter.styles["caption"])
            width = max(width, least + 0.1, min(most + 0.1, _LABEL_WIDTH))
        widest[size] = min(room.width, max(width, widest.get(size, 0.0)))
    return [widest[size] for size in sizes]


def _wrap(widths: list[float], room: float) -> list[list[int]]:
    rows: list[list[int]] = []
    used = 0.0
    for index, width in enumerate(widths):
        if not rows or used + width > room + 1e-6:
            rows.append([])
            used = 0.0
        rows[-1].append(index)
        used += width + _GAP
    return rows


def _evened(widths: list[float], room: float, count: int) -> list[list[int]]:
    """As many rows as the room needs, but of even length: 4 and 3, not 6 and 1."""
    low, high = 0.0, room
    for _ in range(12):
        middle = (low + high) / 2
        low, high = (low, middle) if len(_wrap(widths, middle)) <= count else (middle, high)
    return _wrap(widths, high)


def _row(setter: Setter, cells: list[tuple[Art, float]], room: Room) -> Strip:
    """Pieces stand on one line, and their labels hang from it."""
    style = setter.styles["caption"]
    labels = [art.label and setter.frame(art.label, style, width) for art, width in cells]
    below = max((label.height + _LABEL_GAP for label in labels if label), default=0.0)
    scales = [fitting_scale(art, width, room.height - below) for art, width in cells]
    floor = max(art.frame.height * scale for (art, _), scale in zip(cells, scales, strict=True))
    x = (room.width - sum(width for _, width in cells) - _GAP * (len(cells) - 1)) / 2
    items: list[Item] = []
    for (art, width), scale, label in zip(cells, scales, labels, strict=True):
        left = setter.mirrored(x, width, room.width)
        inset = (width - art.frame.width * scale) / 2
        items.append(placed(art.frame, left + inset, floor - art.frame.height * scale, scale))
        if label:
            items.append(placed(label, left, floor + _LABEL_GAP))
        x += width + _GAP
    return Strip(floor + below, tuple(items))

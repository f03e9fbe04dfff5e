"""Drawings, and galleries of pieces, as strips."""

from generator.base.frame import Item
from generator.documents.flow.blocks import Art, Drawing, Gallery
from generator.documents.flow.strips import (
    KEEP_WEAK,
    Space,
    Strip,
    TextRenderer,
    keep_with_next,
    placed,
)

_GAP = 3.0
_LABEL_GAP = 1.2
_LABEL_WIDTH = 26.0  # a label may make its cell this wide before it wraps


def fitting_scale(art: Art, width: float, height: float) -> float:
    frame = art.frame
    return max(0.001, min(art.scale, width / frame.width, height / frame.height))


def set_drawing(drawing: Drawing, space: Space) -> Strip:
    frame = drawing.draw(space.width)
    scale = fitting_scale(Art(frame), space.width, space.height)
    item = placed(frame, (space.width - frame.width * scale) / 2, 0, scale)
    return Strip(frame.height * scale, (item,), drawing.place)


def set_gallery(renderer: TextRenderer, gallery: Gallery, space: Space) -> list[Strip]:
    if not gallery.arts:
        return []
    if gallery.columns:
        count = gallery.columns
        widths = [max(1.0, (space.width - _GAP * (count - 1)) / count)] * len(gallery.arts)
    else:
        widths = _cell_widths(renderer, gallery, space)
    rows = _wrap(widths, space.width)
    if not gallery.columns and len(rows) > 1:
        rows = _balanced_rows(widths, space.width, len(rows))
    strips = [
        _row(renderer, [(gallery.arts[index], widths[index]) for index in row], space)
        for row in rows
    ]
    for strip in strips:
        strip.place = gallery.place
        strip.after = _GAP
    keep_with_next(strips[:-1], KEEP_WEAK)
    return strips


def _cell_widths(renderer: TextRenderer, gallery: Gallery, space: Space) -> list[float]:
    """Pieces of one size get cells of one width, so that their rows line up."""
    sizes = [
        round(a.frame.width * fitting_scale(a, space.width, space.height), 3) for a in gallery.arts
    ]
    style = renderer.styles["caption"]
    widest: dict[float, float] = {}
    for art, size in zip(gallery.arts, sizes, strict=True):
        width = size
        if art.label:
            min_width, max_width = renderer.typesetter.widths(art.label.markup, style)
            width = max(width, min_width + 0.1, min(max_width + 0.1, _LABEL_WIDTH))
        widest[size] = min(space.width, max(width, widest.get(size, 0.0)))
    return [widest[size] for size in sizes]


def _wrap(widths: list[float], space: float) -> list[list[int]]:
    rows: list[list[int]] = []
    used = 0.0
    for index, width in enumerate(widths):
        if not rows or used + width > space + 1e-6:
            rows.append([])
            used = 0.0
        rows[-1].append(index)
        used += width + _GAP
    return rows


def _balanced_rows(widths: list[float], space: float, count: int) -> list[list[int]]:
    """The same number of rows, but of similar length: 4 and 3, not 6 and 1."""
    low, high = 0.0, space
    for _ in range(12):
        middle = (low + high) / 2
        low, high = (low, middle) if len(_wrap(widths, middle)) <= count else (middle, high)
    return _wrap(widths, high)


def _row(renderer: TextRenderer, cells: list[tuple[Art, float]], space: Space) -> Strip:
    """One row of pieces, aligned at the bottom, with their labels below."""
    style = renderer.styles["caption"]
    labels = [art.label and renderer.frame(art.label, style, width) for art, width in cells]
    below = max((label.height + _LABEL_GAP for label in labels if label), default=0.0)
    scales = [fitting_scale(art, width, space.height - below) for art, width in cells]
    baseline = max(art.frame.height * scale for (art, _), scale in zip(cells, scales, strict=True))
    x = (space.width - sum(width for _, width in cells) - _GAP * (len(cells) - 1)) / 2
    items: list[Item] = []
    for (art, width), scale, label in zip(cells, scales, labels, strict=True):
        left = renderer.mirrored(x, width, space.width)
        inset = (width - art.frame.width * scale) / 2
        items.append(placed(art.frame, left + inset, baseline - art.frame.height * scale, scale))
        if label:
            items.append(placed(label, left, baseline + _LABEL_GAP))
        x += width + _GAP
    return Strip(baseline + below, tuple(items))

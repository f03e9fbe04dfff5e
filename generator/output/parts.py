"""The parts of a split board, each without the cells that lie outside it."""

from collections.abc import Iterator, Sequence

from generator.base.frame import Frame, Glyphs, Group, Item, Stamp
from generator.base.geometry import IDENTITY, Rect, bounds, intersection, inverse, moved, union
from generator.output.extent import extent

_MANY = 100
_MARGIN = 0.1  # an item that only touches a part stays, so that no rounding decides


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
            if (box := boxes[id(item)][1]) is None or intersection(box, window):
                kept.append(item)
        return tuple(kept)

    def split(items: tuple[Item, ...], rects: Sequence[Rect]) -> Iterator[Frame]:
        window = union(rects)
        items = within(items, window.grown(_MARGIN)) if window else ()
        if len(rects) == 1:
            yield frame._replace(items=items, origins=())
        elif rects:
            yield from split(items, rects[: len(rects) // 2])
            yield from split(items, rects[len(rects) // 2 :])

    return split(frame.items, rects)


def _window_in(group: Group, window: Rect) -> Rect | None:
    """The window in the space of a group that holds many items, such as a scaled layout's cells."""
    back = inverse(group.transform or IDENTITY)
    return moved(window, back) if back and not any(back[1:3]) and _count(group) >= _MANY else None


def _count(group: Group) -> int:
    """Its items, and those of the groups directly in it."""
    return sum(len(item.items) if isinstance(item, Group) else 1 for item in group.items[:_MANY])


def _reach(item: Item) -> Rect | None:
    """Where the item may add to a fingerprint, or None if that could be anywhere."""
    if isinstance(item, Glyphs):
        return union((extent(item), Rect(item.x, item.y, 0, 0).grown(_MARGIN)))
    if isinstance(item, Group | Stamp) and item.transform and any(item.transform[1:3]):
        return None  # a fingerprint's window grows when it is turned
    if not isinstance(item, Group):
        return (box := extent(item)) and box.grown(_MARGIN)
    inner = [bounds(item.clip)] if item.clip else [_reach(child) for child in item.items]
    box = None if None in inner else union(inner)
    return box and moved(box, item.transform)

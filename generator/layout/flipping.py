"""The back of a piece that is not symmetric. Its outline is the front's mirror image."""

from collections.abc import Iterator

from generator.base.frame import Frame, Group, Item, Stamp
from generator.base.geometry import Matrix, Path, Rect, corners, encloses, sides, subpaths
from generator.text.extent import extent

_SAMPLES = 40  # across and down


def is_symmetric(edge: Path, width: float, height: float) -> bool:
    edges = [side for part in subpaths(edge) for side in sides(corners(part))]
    steps = [(number + 0.37) / _SAMPLES for number in range(_SAMPLES)]
    points = ((x * width / 2, y * height) for x in steps for y in steps)
    return sum(encloses(edges, x, y) != encloses(edges, width - x, y) for x, y in points) < 4


def flipped(frame: Frame) -> Frame:
    """Everything changes sides. Texts, icons and small pictures still read the right way round."""
    texts = {
        id(origin.items[0]): origin.items
        for origin in frame.origins
        if origin.markup and origin.items
    }
    later = {id(item) for items in texts.values() for item in items[1:]}

    def is_sign(item: Item) -> bool:
        box = extent(item) if isinstance(item, Stamp) else None
        return bool(box and (box.width < 0.6 * frame.width or box.height < 0.3 * frame.height))

    def kept_readable(items: tuple[Item, ...]) -> Iterator[Item]:
        for item in (each for each in items if id(each) not in later):
            if id(item) in texts or is_sign(item):
                whole = texts.get(id(item), (item,))
                box = extent(Group(whole)) or Rect(0, 0, 0, 0)
                yield Group(whole, _mirror(box.x + box.width / 2))
            elif isinstance(item, Group):
                yield item._replace(items=tuple(kept_readable(item.items)))
            else:
                yield item

    return frame._replace(
        items=(Group(tuple(kept_readable(frame.items)), _mirror(frame.width / 2)),)
    )


def _mirror(x: float) -> Matrix:
    return -1.0, 0.0, 0.0, 1.0, 2 * x, 0.0

"""A piece's own lines to cut and fold, and the back of one that is not symmetric: its outline is
the front's, mirrored, and its art follows."""

import math
from collections.abc import Iterable, Iterator

from generator.base.diagnostics import Fault, Place
from generator.base.frame import Die, Frame, Group, Item, Shape, Stamp
from generator.base.geometry import (
    Matrix,
    Path,
    Rect,
    area,
    corners,
    encloses,
    joined,
    sides,
    subpaths,
    then,
    transformed,
    translation,
    wound,
)
from generator.load.layout_keys import CONTENT
from generator.load.nodes import Map, Scalar
from generator.text.extent import extent

_TOLERANCE = 0.05
_SAMPLES = 40  # across and down


def as_shapes(nodes: list[Map]) -> list[Map]:
    """The nodes with a fill, because a shape without paint is not drawn."""
    for node in nodes:
        for key in node.entries.keys() & CONTENT:
            hint = "use `path`, `points` or `shape`, and put what is printed under `draw`"
            raise Fault(f"a line to cut or fold cannot have `{key}`", hint, node.key_places[key])
    return [n._replace(entries=n.entries | {"fill": Scalar("#000", n.place)}) for n in nodes]


def die_of(
    cut: Iterable[Item], fold: Iterable[Item], scale: float, trim: Rect, place: Place
) -> Die | None:
    """The first closed line to cut is the edge. Other closed ones are holes; open ones, slits."""
    cuts, folds = (list(_lines(items, translation(0, 0, scale))) for items in (cut, fold))
    if not (cuts or folds):
        return None
    room = trim.grown(_TOLERANCE)
    for x, y in (point for line in cuts + folds for point in corners(line)):
        if not (room.x <= x <= room.right and room.y <= y <= room.bottom):
            message = f"a line to cut or fold leaves the piece, at {x:.1f}, {y:.1f} mm"
            hint = f"keep it within {trim.width:g} × {trim.height:g} mm, or give a larger `size`"
            raise Fault(message, hint, place)
    closed = [_closed(line) for line in cuts if _is_closed(line)]
    slits = joined(line for line in cuts if not _is_closed(line))
    if not closed:
        return Die(None, slits, joined(folds))
    edge, *holes = closed
    inside = list(sides(corners(edge)))
    if not all(encloses(inside, *point) for hole in holes for point in corners(hole)):
        hint = "draw the whole edge as the first shape; the others are holes in it"
        raise Fault("a shape to cut does not lie inside the first one", hint, place)
    holes = [wound(hole, clockwise=False) for hole in holes]
    return Die(joined([wound(edge, clockwise=True), *holes]), slits, joined(folds))


def _lines(items: Iterable[Item], matrix: Matrix) -> Iterator[Path]:
    for item in items:
        if isinstance(item, Shape):
            yield from (p for p in subpaths(transformed(item.path, matrix)) if len(p.points) > 2)
        elif isinstance(item, Group):
            yield from _lines(item.items, then(item.transform, matrix))


def _is_closed(line: Path) -> bool:
    ends_meet = math.dist(line.points[:2], line.points[-2:]) < _TOLERANCE
    return ("Z" in line.verbs or ends_meet) and abs(area(corners(line))) > _TOLERANCE


def _closed(line: Path) -> Path:
    return line._replace(verbs=line.verbs.replace("Z", "") + "Z")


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

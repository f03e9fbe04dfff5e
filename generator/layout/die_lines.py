"""A layout's `cut` and `fold`: shapes that are laid out like any others, and become a die."""

import math
from collections.abc import Iterable, Iterator

from generator.base.diagnostics import Fault, Place
from generator.base.frame import Die, Group, Item, Shape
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

_TOLERANCE = 0.05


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

"""Clip paths, and masks that are equivalent to a clip path."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from generator.base import geometry
from generator.base.color import WHITE, Color
from generator.base.frame import Group, Item, Shape
from generator.base.geometry import IDENTITY, Matrix, Path
from generator.graphics.svg import shapes
from generator.graphics.svg.tree import Inexact

_PLAIN_SHAPES = ("MLLZ", "MLLLZ", "MCCCCZ", "MLCLCLCLCZ")  # as the basic shapes are drawn


def clipped(items: list[Item], clip_items: Iterable[Item], matrix: Matrix = IDENTITY) -> list[Item]:
    """The items, clipped to the union of the shapes in `clip_items`."""
    parts = list(clip_items)
    if len(parts) == 1 and isinstance(group := parts[0], Group):
        matrix = geometry.then(group.transform, matrix)
        items = clipped(items, group.items, matrix)
        parts = [Shape(group.clip, even_odd=group.clip_even_odd)] if group.clip else []
        if not parts:
            return items
    found = list(_flattened(parts, matrix))
    if not found or not items:
        return []
    path, even_odd = _union(found)
    return [Group(tuple(items), clip=path, clip_even_odd=even_odd)]


def may_cancel_out(clip_items: list[Item]) -> bool:
    """Whether joining the shapes into one path may be wrong: it is if one crosses itself."""
    while len(clip_items) == 1 and isinstance(group := clip_items[0], Group):
        clip_items = list(group.items)
    parts = list(_flattened(clip_items, IDENTITY))
    free_form = [part for part in parts if part.path.verbs not in _PLAIN_SHAPES]
    if len(parts) < 2 or not free_form:
        return False
    if len(parts) > 500 or any(p.even_odd and p.path.verbs.count("M") == 1 for p in free_form):
        return True
    return any(
        geometry.overlap(*pair)
        for pair in combinations((geometry.bounds(p.path) for p in parts), 2)
    )


def is_solid(clip_items: Iterable[Item], *, white: bool) -> bool:
    """Whether a mask shows all or nothing at each point, as a clip does."""
    for item in clip_items:
        if isinstance(item, Group):
            solid = item.opacity == 1 and is_solid(item.items, white=white)
        elif isinstance(item, Shape) and isinstance(item.fill, Color) and not item.stroke:
            solid = item.fill == WHITE if white else item.fill.alpha == 1
        else:
            solid = False
        if not solid:
            return False
    return True


def _flattened(clip_items: Iterable[Item], matrix: Matrix) -> Iterator[Shape]:
    for item in clip_items:
        if isinstance(item, Shape):
            yield item._replace(path=geometry.transformed(item.path, matrix))
        elif isinstance(item, Group) and not item.clip:
            yield from _flattened(item.items, geometry.then(item.transform, matrix))
        else:
            raise Inexact


def _union(parts: list[Shape]) -> tuple[Path, bool]:
    paths = [part.path for part in parts]
    if len(parts) == 1:
        return paths[0], parts[0].even_odd
    even_odd = [part.even_odd for part in parts if part.path.verbs.count("M") > 1]
    if not any(even_odd):
        return geometry.joined([shapes.clockwise(path) for path in paths]), False
    pairs = combinations(map(geometry.bounds, paths), 2)
    if not all(even_odd) or len(paths) > 500 or any(geometry.overlap(*pair) for pair in pairs):
        raise Inexact
    return geometry.joined(paths), True

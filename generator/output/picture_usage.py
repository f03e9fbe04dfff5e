"""Which part of each picture a document shows, and how large."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from generator.base import geometry
from generator.base.frame import Frame, Group, Item, Picture, Stamp, Symbol
from generator.base.geometry import Matrix, Rect
from generator.base.raster import Raster
from generator.graphics.renditions import Usage

_MANY = 200  # pictures in one symbol, such as the tiles of a pattern


class _Placement(NamedTuple):
    raster: Raster
    matrix: Matrix  # from the unit square
    part: Rect  # of the unit square that shows
    merged: bool = False  # it stands for copies in many places, so no clip narrows it


def picture_usage(pages: Iterable[Frame]) -> dict[str, tuple[Raster, Usage]]:
    """By the raster's key. A picture of which nothing shows is left out."""
    found: dict[str, tuple[Raster, Usage]] = {}
    in_symbols: dict[Symbol, list[_Placement]] = {}
    for page in pages:
        placements = _placements(page.items, in_symbols)
        for raster, matrix, part, _ in _clipped(placements, Rect(0, 0, page.width, page.height)):
            usage = Usage(part, math.hypot(*matrix[:2]), math.hypot(*matrix[2:4]))
            if raster.key in found:
                raster, other = found[raster.key]
                width, height = max(usage.width, other.width), max(usage.height, other.height)
                usage = Usage(geometry.union((part, other.part)) or part, width, height)
            found[raster.key] = raster, usage
    return found


def _placements(
    items: Iterable[Item], in_symbols: dict[Symbol, list[_Placement]]
) -> list[_Placement]:
    found = []
    for item in items:
        if type(item) is Picture:
            found.append(
                _Placement(item.raster, geometry.unit_box_to(item.rect), geometry.UNIT_BOX)
            )
        elif type(item) is Group:
            if inner := _placements(item.items, in_symbols):
                shown = _clipped(inner, geometry.bounds(item.clip)) if item.clip else inner
                found += _transformed(shown, item.transform)
        elif type(item) is Stamp:
            symbol = item.symbol
            if symbol not in in_symbols:
                inner = list(_clipped(_placements(symbol.items, in_symbols), symbol.bounds))
                in_symbols[symbol] = _merged(inner) if len(inner) > _MANY else inner
            found += _transformed(in_symbols[symbol], item.transform)
    return found


def _transformed(placements: Iterable[_Placement], matrix: Matrix | None) -> Iterable[_Placement]:
    if matrix is None:
        return placements
    return [each._replace(matrix=geometry.then(each.matrix, matrix)) for each in placements]


def _clipped(placements: Iterable[_Placement], window: Rect) -> Iterator[_Placement]:
    for placement in placements:
        if placement.merged:
            yield placement
        elif (back := geometry.inverse(placement.matrix)) and (
            part := geometry.intersection(placement.part, geometry.moved(window, back))
        ):
            yield placement._replace(part=part)


def _merged(placements: list[_Placement]) -> list[_Placement]:
    """One for each picture and size, so that each stamp of the symbol takes little time."""
    merged: dict[object, _Placement] = {}
    for each in placements:
        key = each.raster.key, each.matrix[:4]
        part = geometry.union((each.part, merged.get(key, each).part)) or each.part
        merged[key] = each._replace(part=part, merged=True)
    return list(merged.values())

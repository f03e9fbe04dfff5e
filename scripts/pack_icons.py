"""Writing the icon packs that generator/graphics/icon_pack.py reads."""

from __future__ import annotations

import json
import zlib
from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from generator.base.color import Color
from generator.base.frame import Group, Item, Paint, Shape, Symbol
from generator.base.geometry import Path
from generator.graphics.icon_pack import GRID


def pack(symbols: Mapping[str, Symbol]) -> bytes:
    index, blobs, offset = [], [], 0
    for name, symbol in sorted(symbols.items()):
        items = [_packed(item, symbol.bounds.width / GRID) for item in symbol.items]
        blob = zlib.compress(json.dumps([symbol.bounds, items], separators=(",", ":")).encode(), 9)
        index.append(f"{name} {offset} {len(blob)}\n".encode())
        blobs.append(blob)
        offset += len(blob)
    return b"".join([b"%d\n" % sum(map(len, index)), *index, *blobs])


def _packed(item: Item, step: float) -> list[Any]:
    if isinstance(item, Shape):
        stroke = item.stroke and [_packed_paint(item.stroke.paint), *item.stroke[1:]]
        fill = item.fill and _packed_paint(item.fill)
        return ["shape", _packed_path(item.path, step), fill, stroke, item.even_odd]
    if not isinstance(item, Group):
        raise ValueError(f"an icon cannot hold a {type(item).__name__}")
    items = [_packed(inner, step) for inner in item.items]
    clip = item.clip and _packed_path(item.clip, step)
    return ["group", items, item.transform, clip, item.opacity, item.clip_even_odd]


def _packed_path(path: Path, step: float) -> list[Any]:
    """Each point is stored as its offset from the previous one, which compresses well."""
    axes = ([0, *(round(value / step) for value in path.points[axis::2])] for axis in (0, 1))
    return [path.verbs, *([b - a for a, b in pairwise(axis)] for axis in axes)]


def _packed_paint(paint: Paint) -> Any:
    if isinstance(paint, Color):
        return bytes(round(part * 255) for part in paint).hex()
    return [[(at, _packed_paint(color)) for at, color in paint.stops], *paint[1:]]

"""Icon packs: thousands of drawings in one file, any of which is read without the others.

A pack starts with a line that holds the length of its index. The index has a line
`NAME OFFSET LENGTH` for each icon, and the icons follow it, each as zlib over JSON.
scripts/pack_icons.py writes them.
"""

import json
import zlib
from itertools import accumulate
from pathlib import Path as FilePath
from typing import Any

from generator.base.color import BLACK, Color
from generator.base.frame import Gradient, Group, Item, Paint, Shape, Stroke, Symbol
from generator.base.geometry import Path, Rect
from generator.graphics.content_keys import content_key

GRID = 6400  # points are rounded to 1/6400 of the icon's width: 0.01 mm on a poker card


class IconPack:
    def __init__(self, path: FilePath) -> None:
        self._path = path
        with path.open("rb") as file:
            self._index = b"\n" + file.read(int(file.readline()))
            self._start = file.tell()

    def names(self) -> list[str]:
        return self._index.decode().split()[::3]

    def symbol(self, name: str, color: Color | None = None, credit: str = "") -> Symbol | None:
        """`color` replaces black."""
        line = self._index.find(b"\n%b " % name.encode(errors="replace"))
        if line < 0 or len(name.split()) != 1:
            return None
        _, offset, length = self._index[line : self._index.index(b"\n", line + 1)].split()
        with self._path.open("rb") as file:
            file.seek(self._start + int(offset))
            text = zlib.decompress(file.read(int(length)))
        bounds, items = json.loads(text)
        unpacker = _Unpacker(bounds[2] / GRID, color or BLACK)
        key = content_key(text, str(color).encode())
        return Symbol(tuple(map(unpacker.item, items)), Rect(*bounds), key, credit)


class _Unpacker:
    def __init__(self, step: float, black: Color) -> None:
        self.step = step
        self.black = black

    def item(self, data: list[Any]) -> Item:
        if data[0] == "group":
            _, items, matrix, clip, *rest = data
            inner = tuple(map(self.item, items))
            return Group(inner, matrix and tuple(matrix), clip and self.path(*clip), *rest)
        _, path, fill, stroke, even_odd = data
        if stroke:
            stroke = Stroke(self.paint(stroke[0]), stroke[1], tuple(stroke[2]), *stroke[3:])
        return Shape(self.path(*path), fill and self.paint(fill), stroke, even_odd)

    def path(self, verbs: str, x_deltas: list[int], y_deltas: list[int]) -> Path:
        step = self.step
        points = [0.0] * (2 * len(x_deltas))
        points[::2] = [x * step for x in accumulate(x_deltas)]
        points[1::2] = [y * step for y in accumulate(y_deltas)]
        return Path(verbs, tuple(points))

    def color(self, digits: str) -> Color:
        color = Color(*(byte / 255 for byte in bytes.fromhex(digits)))
        return self.black if color == BLACK else color

    def paint(self, data: Any) -> Paint:
        if isinstance(data, str):
            return self.color(data)
        stops, start, end, radius, matrix = data
        color_stops = tuple((at, self.color(digits)) for at, digits in stops)
        return Gradient(color_stops, tuple(start), tuple(end), radius, matrix and tuple(matrix))

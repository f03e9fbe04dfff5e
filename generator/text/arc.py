"""Bending typeset lines along a circle."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from generator.base.frame import Glyphs, Group, Item, Shape, Stamp
from generator.base.geometry import Matrix, Point, Rect, bounds, moved_point, polyline
from generator.text.typeface import open_font
from generator.text.typesetter import TextBlock

_SEGMENTS_PER_MM = 3  # of a bent underline


class Arc(NamedTuple):
    """An arc as wide as its box. It arches up from the box's top, or, if `degrees` is negative,
    hangs down to its bottom. From 180 degrees on, the box's width is the circle's diameter."""

    degrees: float
    width: float

    @property
    def angle(self) -> float:
        return math.radians(abs(self.degrees))

    @property
    def radius(self) -> float:
        """Of the text's outer edge."""
        return self.width / 2 / math.sin(min(self.angle, math.pi) / 2)

    def length(self, thickness: float) -> float:
        """The room for a line, in a text that is `thickness` high."""
        return max(0.0, self.angle * (self.radius - thickness / 2))

    def height(self, block: TextBlock) -> float:
        """The height that the bent text takes."""
        inner = max(0.0, self.radius - block.height)
        half = min(self.angle, block.width / (inner + block.height / 2 or 1.0)) / 2
        return self.radius - (inner if half < math.pi / 2 else self.radius) * math.cos(half)

    def bend(self, block: TextBlock, rect: Rect) -> tuple[Item, ...]:
        """The items of a centred block that is as wide as its text, in their places in `rect`."""
        items: list[Item] = []
        for line in block.lines:
            # Letters keep their spacing at half their height; Arabic joins on the baseline.
            joins = any(isinstance(item, Glyphs) and item.rtl for item in line.items)
            circle = self._circle(
                block, rect, line.baseline if joins else line.top + line.height / 2
            )
            for item in line.items:
                items += circle.bent(item)
        return tuple(items)

    def outer_edge(self, block: TextBlock, rect: Rect, inset: float) -> list[Rect]:
        """Points along the bent text, `inset` inside its outer edge."""
        circle = self._circle(block, rect, block.height / 2)
        y = inset if self.degrees > 0 else block.height - inset
        return [Rect(*circle.point(block.width * step / 8, y), 0, 0) for step in range(9)]

    def _circle(self, block: TextBlock, rect: Rect, true_at: float) -> _Circle:
        """`true_at` is the height in the block at which lengths are kept."""
        to_centre = math.copysign(self.radius, self.degrees)
        edge, block_edge = (rect.y, 0.0) if self.degrees > 0 else (rect.bottom, block.height)
        flat_centre = block.width / 2, block_edge + to_centre
        centre = rect.x + rect.width / 2, edge + to_centre
        return _Circle(centre, flat_centre, flat_centre[1] - true_at or 1.0)


class _Circle(NamedTuple):
    centre: Point
    flat_centre: Point  # the same point in the space of the straight lines
    radius: float  # at which lengths are kept; negative if the centre is above the text

    def bent(self, item: Item) -> Iterator[Item]:
        if isinstance(item, Glyphs):
            for letter, middle in _letters(item):
                yield Group((letter,), self._turn(middle))
        elif isinstance(item, Stamp) and item.transform:
            box, (scale, *_, x, _) = item.symbol.bounds, item.transform
            yield Group((item,), self._turn(x + (box.x + box.width / 2) * scale))
        elif isinstance(item, Shape):
            rule = bounds(item.path)
            steps = min(500, math.ceil(rule.width * _SEGMENTS_PER_MM)) or 1
            xs = [rule.x + rule.width * step / steps for step in range(steps + 1)]
            corners = [(x, rule.y) for x in xs] + [(x, rule.bottom) for x in reversed(xs)]
            yield item._replace(path=polyline([self.point(*at) for at in corners], closed=True))

    def _turn(self, x: float) -> Matrix:
        """Moves what stands at `x` on a straight line to its place on the circle."""
        angle = (x - self.flat_centre[0]) / self.radius
        cos, sin, y = math.cos(angle), math.sin(angle), self.flat_centre[1]
        to_x, to_y = self.centre
        return cos, sin, -sin, cos, to_x - x * cos + y * sin, to_y - x * sin - y * cos

    def point(self, x: float, y: float) -> Point:
        return moved_point(x, y, self._turn(x))


def _letters(run: Glyphs) -> Iterator[tuple[Glyphs, float]]:
    """Each letter with its marks, as a run of its own, and the x of its middle."""
    scale = run.size / open_font(run.face).face.upem
    xs = [run.x + units * scale for units in accumulate(run.advances, initial=0)]
    spacing = [index for index, advance in enumerate(run.advances) if advance]
    # A mark comes after its letter, which in a right-to-left run is to its left.
    cuts = [index + 1 for index in spacing[:-1]] if run.rtl else spacing[1:]
    for start, end in pairwise((0, *cuts, len(run.ids))):
        letter = run._replace(
            x=xs[start],
            ids=run.ids[start:end],
            advances=run.advances[start:end],
            texts=run.texts[start:end],
            offsets=run.offsets and run.offsets[start:end],
        )
        yield letter, (xs[start] + xs[end]) / 2

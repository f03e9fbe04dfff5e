"""The `grid` node: children in columns, row by row."""

from collections.abc import Sequence
from functools import partial

from generator.base.geometry import Rect
from generator.layout import arrangement
from generator.layout.arrangement import Arrangement, Placing
from generator.layout.box import Box
from generator.layout.container import Container
from generator.layout.lengths import AUTO, Length, Relative, Track, natural, share
from generator.layout.resolved_node import ResolvedNode


def make(node: ResolvedNode, children: Sequence[Box]) -> Box:
    return Container(node, Grid, children)


class Grid(Arrangement):
    anchors = True

    def width(self, height: float, tight: bool) -> float:
        columns = self._columns()
        widths = natural(columns, tight)
        # Columns keep their proportions, so the one that needs most sets them all.
        shares = [_fraction(column.size) for column in columns]
        pairs = list(zip(widths, shares, strict=True))
        unit = max((width / amount for width, amount in pairs if amount), default=0.0)
        widths = [unit * amount or width for width, amount in pairs]
        return sum(widths) + self.gap(1) * (len(widths) - 1)

    def height(self, width: float, tight: bool) -> float:
        heights = natural(self._rows(self._widths(width)), tight)
        return sum(heights) + self.gap(0) * (len(heights) - 1)

    def place(self, rect: Rect) -> Placing:
        widths = self._widths(rect.width)
        rows = self._rows(widths)
        heights = share(rows, rect.height, rect.height - self.gap(0) * (len(rows) - 1))
        lefts, wide = self.starts(widths, rect.width, self.gap(1))
        tops, tall = self.starts(heights, rect.height, self.gap(0))
        rects = []
        for index, child in enumerate(self.children):
            row, column = divmod(index, len(widths))
            cell = Rect(rect.x + lefts[column], rect.y + tops[row], widths[column], heights[row])
            rects.append(arrangement.anchored(child, cell, self.boxes))
        return Placing(rects, *max((wide, "wide"), (tall, "tall")))

    def _columns(self) -> list[Track]:
        sizes: tuple[Length, ...] = self.props.get("columns", (Relative(1.0, "fr"),))

        def widest(column: int, tight: bool) -> float:
            cells = self.children[column :: len(sizes)]
            return max(
                (arrangement.outer_width(cell, arrangement.UNKNOWN, tight) for cell in cells),
                default=0.0,
            )

        return [Track(size, partial(widest, column)) for column, size in enumerate(sizes)]

    def _widths(self, width: float) -> list[float]:
        columns = self._columns()
        return share(columns, width, width - self.gap(1) * (len(columns) - 1))

    def _rows(self, widths: list[float]) -> list[Track]:
        sizes: tuple[Length, ...] = self.props.get("rows", (AUTO,))

        def tallest(first: int, tight: bool) -> float:
            cells = zip(self.children[first : first + len(widths)], widths, strict=False)
            return max(arrangement.outer_height(cell, width, tight) for cell, width in cells)

        return [
            Track(sizes[min(row, len(sizes) - 1)], partial(tallest, first))
            for row, first in enumerate(range(0, len(self.children), len(widths)))
        ]


def _fraction(size: Length | None) -> float:
    return size.amount if isinstance(size, Relative) and size.unit == "fr" else 0.0

"""The `column` node: children one under another."""

from collections.abc import Sequence
from functools import partial

from generator.base.geometry import Rect
from generator.layout.arrangement import (
    POSITION,
    UNKNOWN,
    Arrangement,
    Placing,
    child_track,
    outer_width,
)
from generator.layout.box import Box
from generator.layout.container import Container
from generator.layout.lengths import AUTO, Track, definite, natural, share
from generator.layout.resolved_node import ResolvedNode


def make(node: ResolvedNode, children: Sequence[Box]) -> Box:
    return Container(node, Column, children)


class Column(Arrangement):
    def width(self, height: float, tight: bool) -> float:
        return max((outer_width(child, UNKNOWN, tight) for child in self.children), default=0.0)

    def height(self, width: float, tight: bool) -> float:
        tracks = self._tracks(self._widths(width, UNKNOWN), UNKNOWN)
        return sum(natural(tracks, tight)) + self._spacing()

    def place(self, rect: Rect) -> Placing:
        x, y, width, height = rect
        widths = self._widths(width, height)
        heights = share(self._tracks(widths, height), height, height - self._spacing())
        outer = [h + c.margin[0] + c.margin[2] for c, h in zip(self.children, heights, strict=True)]
        tops, excess = self.starts(outer, height, self.gap(0))
        position = POSITION.get(self.props.get("align", ""), 0.5)
        rects = []
        for child, w, h, top in zip(self.children, widths, heights, tops, strict=True):
            above, right, _, left = child.margin
            if "aspect" in child.props and "width" not in child.props:
                w = min(w, child.own_width(h))
            start = x + left + (width - left - right - w) * position
            rects.append(Rect(start, y + top + above, w, h))
        return Placing(rects, excess, "tall")

    def _spacing(self) -> float:
        margins = sum([child.margin[0] + child.margin[2] for child in self.children])
        return margins + self.gap(0) * (len(self.children) - 1)

    def _widths(self, width: float, height: float) -> list[float]:
        stretch = self.props.get("align", "stretch") == "stretch"
        widths = []
        for child in self.children:
            wanted = child.props.get("width")
            size = definite(wanted, width)
            if size is None:
                size = max(0.0, width - child.margin[1] - child.margin[3])
                if wanted is AUTO or (wanted is None and not stretch):
                    own = definite(child.props.get("height"), height)
                    if own is not None or "aspect" not in child.props:
                        size = min(size, child.own_width(UNKNOWN if own is None else own) or size)
                size = child.bounded(size, "width", width)
            widths.append(size)
        return widths

    def _tracks(self, widths: list[float], height: float) -> list[Track]:
        return [
            child_track(child, "height", partial(child.own_height, width), height)
            for child, width in zip(self.children, widths, strict=True)
        ]

"""The `row` node: children side by side."""

from collections.abc import Sequence
from functools import partial

from generator.base.geometry import Rect
from generator.layout import arrangement
from generator.layout.arrangement import Arrangement, Placing
from generator.layout.box import Box
from generator.layout.container import Container
from generator.layout.lengths import AUTO, Track, definite, natural, share
from generator.layout.resolved_node import ResolvedNode


def make(node: ResolvedNode, children: Sequence[Box]) -> Box:
    return Container(node, Row, children)


class Row(Arrangement):
    def width(self, height: float, tight: bool) -> float:
        return sum(natural(self._tracks(arrangement.UNKNOWN, height), tight)) + self._spacing()

    def height(self, width: float, tight: bool) -> float:
        widths = share(self._tracks(width, arrangement.UNKNOWN), width, width - self._spacing())
        pairs = zip(self.children, widths, strict=True)
        return max(
            (arrangement.child_height(c, w, tight) + c.margin[0] + c.margin[2] for c, w in pairs),
            default=0,
        )

    def place(self, rect: Rect) -> Placing:
        x, y, width, height = rect
        widths = share(self._tracks(width, height), width, width - self._spacing())
        outer = [w + c.margin[1] + c.margin[3] for c, w in zip(self.children, widths, strict=True)]
        lefts, excess = self.starts(outer, width, self.gap(1))
        align = self.props.get("align", "stretch")
        rects = []
        for child, w, left in zip(self.children, widths, lefts, strict=True):
            above, _, below, before = child.margin
            room = max(0.0, height - above - below)
            wanted = child.props.get("height")
            h = definite(wanted, height)
            if h is None:
                hugs = wanted is AUTO or (
                    wanted is None and (align != "stretch" or "aspect" in child.props)
                )
                h = min(room, child.own_height(w) or room) if hugs else room
                h = child.bounded(h, "height", height)
            top = y + above + (room - h) * arrangement.POSITION.get(align, 0.5)
            rects.append(Rect(x + left + before, top, w, h))
        return Placing(rects, excess, "wide")

    def _spacing(self) -> float:
        margins = sum([child.margin[1] + child.margin[3] for child in self.children])
        return margins + self.gap(1) * (len(self.children) - 1)

    def _tracks(self, width: float, height: float) -> list[Track]:
        return [
            arrangement.child_track(
                child,
                "width",
                partial(child.own_width, arrangement.known_height(child, height)),
                width,
            )
            for child in self.children
        ]

"""The `stack` node: children over each other."""

from collections.abc import Sequence

from generator.base.geometry import Rect
from generator.layout.arrangement import Arrangement, Placing, anchored, outer_height, outer_width
from generator.layout.box import Box
from generator.layout.container import Container
from generator.layout.resolved_node import ResolvedNode


def make(node: ResolvedNode, children: Sequence[Box]) -> Box:
    return Container(node, Stack, children)


class Stack(Arrangement):
    anchors = True

    def width(self, height: float, tight: bool) -> float:
        return max((outer_width(child, height, tight) for child in self.children), default=0.0)

    def height(self, width: float, tight: bool) -> float:
        return max((outer_height(child, width, tight) for child in self.children), default=0.0)

    def place(self, rect: Rect) -> Placing:
        return Placing([anchored(child, rect, self.boxes) for child in self.children])

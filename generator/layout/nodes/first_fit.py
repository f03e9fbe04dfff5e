"""The `first_fit` node: the first of its children whose content fits."""

from collections.abc import Sequence

from generator.base.geometry import Rect
from generator.layout.box import Box, Drawing, View
from generator.layout.container import Container
from generator.layout.nodes.stack import Stack
from generator.layout.resolved_node import ResolvedNode


def make(node: ResolvedNode, children: Sequence[Box]) -> Box:
    return Container(node, Stack, children) if len(children) < 2 else FirstFit(node, children)


class FirstFit(Box):
    """It asks for the room that its first child would like, and needs what the least one needs."""

    __slots__ = ("choices",)

    def __init__(self, node: ResolvedNode, children: Sequence[Box]) -> None:
        super().__init__(node)
        plain = ResolvedNode({}, node.place, node.surface, node.mirrored)
        self.choices = [Container(plain, Stack, [child]) for child in children]
        self.weight += max(child.weight for child in children)

    def longest_text(self) -> str | None:
        return self.choices[0].longest_text()

    def content_width(self, height: float, tight: bool) -> float:
        return min(each.own_width(height, tight) for each in self.choices[: None if tight else 1])

    def content_height(self, width: float, tight: bool) -> float:
        return min(each.own_height(width, tight) for each in self.choices[: None if tight else 1])

    def content(self, rect: Rect, view: View) -> Drawing:
        """If none fits, the one that comes nearest reports its problems."""
        tried = []
        for choice in self.choices:
            tried.append(drawing := choice.draw(rect, view))
            if not _overflows(drawing):
                return drawing
        return min(tried, key=_overflows)


def _overflows(drawing: Drawing) -> int:
    return sum(1 for each in drawing.problems if each.fault and each.fault.code == "overflow")

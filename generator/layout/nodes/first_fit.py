"""The `first_fit` node: the first of its children whose content fits."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial

from generator.base import reads
from generator.base.geometry import Rect
from generator.layout.box import Box, Drawing, View
from generator.layout.container import Container
from generator.layout.elements import Element, Scope
from generator.layout.nodes.stack import Stack
from generator.layout.problems import Problem
from generator.layout.resolved_node import ResolvedNode
from generator.resolve.templates.context import CONTEXT


class Later(Box):
    """Stands for the children after the first. Most faces never need them worked out."""

    def __init__(self, node: ResolvedNode, work: Callable[[list[Problem]], list[Box]]) -> None:
        super().__init__(node)
        self._work = work
        self.problems: list[Problem] = []
        self._reads: list[reads.Entry] = []
        reads.repeat([self._reads])  # they count for every face that shares this box

    @cached_property
    def boxes(self) -> list[Box]:
        start = reads.mark()
        boxes = self._work(self.problems)
        self._reads += reads.since(start)
        return boxes


def deferred(children: Sequence[Element]) -> Element:
    """Gives the boxes of the first child that has any, and a Later for the other children."""

    def others(start: int, scope: Scope, problems: list[Problem]) -> list[Box]:
        found = [box for child in children[start:] for box in child.boxes(scope, problems)]
        scope[CONTEXT].spend(sum(box.weight for box in found))
        return found

    def boxes(scope: Scope, problems: list[Problem]) -> Sequence[Box]:
        for number, child in enumerate(children, 1):
            if found := child.boxes(scope, problems):
                return [*found, Later(found[0].node, partial(others, number, scope))]
        return ()

    return Element(boxes, frozenset().union(*(child.names for child in children)))


def make(node: ResolvedNode, children: Sequence[Box]) -> Box:
    return FirstFit(node, children) if children else Box(node)


class FirstFit(Box):
    """The preferred size is the first child's. The minimum size is the smallest child's."""

    __slots__ = ("_first", "_later", "_others")

    def __init__(self, node: ResolvedNode, children: Sequence[Box]) -> None:
        super().__init__(node)
        first, *self._others, later = children
        assert isinstance(later, Later)
        self._first, self._later = self._placed(first), later
        self.weight += sum(child.weight for child in children)

    def longest_text(self) -> str | None:
        return self._first.longest_text()

    def content_width(self, height: float, tight: bool) -> float:
        choices = self._choices() if tight else [self._first]
        return min(choice.own_width(height, tight) for choice in choices)

    def content_height(self, width: float, tight: bool) -> float:
        choices = self._choices() if tight else [self._first]
        return min(choice.own_height(width, tight) for choice in choices)

    def content(self, rect: Rect, view: View) -> Drawing:
        """If none fits, the one that comes nearest reports its problems."""
        tried = []
        for choice in self._choices():
            tried.append(choice.draw(rect, view))
            if not _overflows(tried[-1]):
                break
        best = min(tried, key=_overflows)
        later = self._later.problems
        return best._replace(problems=(*best.problems, *later)) if later else best

    def parts(self, rect: Rect) -> list[tuple[Box, Rect, Rect | None]]:
        inside = self.node.shape(rect)[0]
        return min(self._choices(), key=lambda c: _overflows(c.draw(inside, View()))).parts(inside)

    def _choices(self) -> Iterator[Box]:
        yield self._first
        yield from map(self._placed, self._others)
        yield from map(self._placed, self._later.boxes)

    def _placed(self, child: Box) -> Box:
        """A child lies in the node as in a stack."""
        return Container(self.node.plain, Stack, [child])


def _overflows(drawing: Drawing) -> int:
    return sum(1 for each in drawing.problems if each.fault and each.fault.code == "overflow")

"""A node with its content, ready to measure and draw. Faces with equal values share a box."""

import math
from typing import Any, NamedTuple

from generator.base.frame import Group, Item
from generator.base.geometry import Matrix, Rect, rotation, then
from generator.layout.problems import Problem, same_origin, strings_in
from generator.layout.resolved_node import ResolvedNode
from generator.resolve.values import Text, located

_CACHE_SIZE = 64


class View(NamedTuple):
    """What the boxes around a box do to it."""

    matrix: Matrix | None = None
    clipped: bool = False


class Drawing(NamedTuple):
    items: tuple[Item, ...]
    problems: tuple[Problem, ...] = ()


_BLANK = Drawing(())


class Box:
    """A bare shape; subclasses have content. Sizes include the padding and not the margin."""

    __slots__ = ("_drawings", "_sizes", "node", "weight")

    def __init__(self, node: ResolvedNode) -> None:
        self.node = node
        self.weight = 1  # counts this node and those under it, for the limit on work
        self._sizes: dict[tuple[str, float, bool], float] = {}
        self._drawings: dict[tuple[Rect, View], Drawing] = {}

    def content_width(self, height: float, tight: bool) -> float:
        """`tight` asks for the minimum. `height` is infinite where it is unknown."""
        return 0.0

    def content_height(self, width: float, tight: bool) -> float:
        return 0.0

    def content(self, rect: Rect, view: View) -> Drawing:
        return _BLANK

    def longest_text(self) -> str | None:
        """The text to point at when this box needs more room than there is."""
        return None

    def own_width(self, height: float, tight: bool = False) -> float:
        width = self._sizes.get(key := ("width", height, tight))
        if width is None:
            top, right, bottom, left = self.node.padding
            if self.node.aspect and height != math.inf:
                width = height * self.node.aspect
            else:
                width = self.content_width(max(0.0, height - top - bottom), tight) + left + right
            self._sizes[key] = width
        return width

    def own_height(self, width: float, tight: bool = False) -> float:
        height = self._sizes.get(key := ("height", width, tight))
        if height is None:
            top, right, bottom, left = self.node.padding
            if self.node.aspect:
                height = width / self.node.aspect
            else:
                height = self.content_height(max(0.0, width - left - right), tight) + top + bottom
            self._sizes[key] = height
        return height

    def draw(self, rect: Rect, view: View) -> Drawing:
        drawing = self._drawings.get(key := (rect, view))
        if drawing is None:
            if len(self._drawings) > _CACHE_SIZE:
                self._drawings.clear()
            paint = self._with_effects if self.node.has_effects else self._painted
            drawing = self._drawings[key] = paint(rect, view)
        return drawing

    def _painted(self, rect: Rect, view: View) -> Drawing:
        inside, under, clip, over = self.node.shape(rect)
        if clip is None:
            content = self.content(inside, view)
            return Drawing(under + content.items, content.problems) if under else content
        items, problems = self.content(inside, View(view.matrix, clipped=True))
        return Drawing((*under, Group(items, None, clip), *over), problems)

    def _with_effects(self, rect: Rect, view: View) -> Drawing:
        props = self.node.props
        x, y = rect.x + rect.width / 2, rect.y + rect.height / 2
        matrix: Matrix | None = (-1.0, 0.0, 0.0, 1.0, 2 * x, 0.0) if props.get("mirror") else None
        if degrees := props.get("rotate"):
            matrix = then(matrix, rotation(degrees, x, y)) if matrix else rotation(degrees, x, y)
        if matrix:
            view = View(then(matrix, view.matrix) if view.matrix else matrix, view.clipped)
        items, problems = self._painted(rect, view)
        opacity = props.get("opacity", 1.0)
        if matrix or opacity < 1:
            items = (Group(items, matrix, opacity=opacity),)
        return Drawing(items, problems)


class ReusedBox(Box):
    """A cached box, used for values that are equal to its own but were typed somewhere else.

    It looks the same, but its problems point to where the new values were typed.
    """

    __slots__ = ("_box", "_new", "_old")

    def __init__(self, box: Box, old: tuple[Any, ...], new: tuple[Any, ...]) -> None:
        self.node, self.weight, self._sizes = box.node, box.weight, box._sizes
        self._box, self._old, self._new = box, old, new

    def content_width(self, height: float, tight: bool) -> float:
        return self._box.content_width(height, tight)

    def content_height(self, width: float, tight: bool) -> float:
        return self._box.content_height(width, tight)

    def longest_text(self) -> str | None:
        return self._relocated(self._box.longest_text())

    def draw(self, rect: Rect, view: View) -> Drawing:
        drawing = self._box.draw(rect, view)
        if not drawing.problems:
            return drawing
        problems = (each._replace(source=self._relocated(each.source)) for each in drawing.problems)
        return Drawing(drawing.items, tuple(problems))

    def _relocated(self, text: str | None) -> str | None:
        for old, new in zip(strings_in(self._old), strings_in(self._new), strict=True):
            if text and same_origin(text, old):
                return located(text, new.place, new.subject) if isinstance(new, Text) else str(text)
        return text

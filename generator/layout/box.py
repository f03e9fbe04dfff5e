"""A node with its content, ready to measure and draw. Faces with equal values share a box."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from generator.base.frame import Group, Item, Origin, Shadow
from generator.base.geometry import Matrix, Path, Rect, then, transformed
from generator.layout.problems import Problem, same_origin, strings_in
from generator.layout.resolved_node import ResolvedNode
from generator.resolve.templates.context import CONTEXT
from generator.resolve.values import Text, located, sources_of

_CACHE_SIZE = 64
_SHADOW_WORK = 100  # steps of the edition's budget


class Contour(NamedTuple):
    """A shape on the face that text stays inside, or else keeps `distance` from."""

    path: Path
    inside: bool
    distance: float = 0.0


class View(NamedTuple):
    """What the boxes around a box do to it."""

    matrix: Matrix | None = None
    clipped: bool = False
    contours: tuple[Contour, ...] = ()

    def on_face(self, path: Path) -> Path:
        return transformed(path, self.matrix) if self.matrix else path

    def turned(self, matrix: Matrix | None) -> "View":
        if matrix is None:
            return self
        return self._replace(matrix=then(matrix, self.matrix) if self.matrix else matrix)


class Painting(NamedTuple):
    """Which box painted some items."""

    box: "Box"
    items: tuple[Item, ...]
    is_content: bool  # or else the node's own shape
    allow: tuple[str, ...] = ()  # of the node and those around it
    is_shadow: bool = False


class Drawing(NamedTuple):
    items: tuple[Item, ...]
    problems: tuple[Problem, ...] = ()
    paintings: tuple[Painting, ...] = ()


_BLANK = Drawing(())


class Box:
    """A bare shape; subclasses have content. Sizes include the padding and not the margin."""

    __slots__ = ("_drawings", "_sizes", "has_obstacles", "node", "weight")

    def __init__(self, node: ResolvedNode) -> None:
        self.node = node
        self.weight = 1  # counts this node and those under it, for the limit on work
        self.has_obstacles = "wrap_around" in node.props  # or any node under it has
        self._sizes: dict[tuple[str, float, bool], float] = {}
        self._drawings: dict[tuple[Rect, View], Drawing] | None = None

    @property
    def shadow(self) -> Shadow | None:
        return self.node.props.get("shadow")

    def content_width(self, height: float, tight: bool) -> float:
        """`tight` asks for the minimum. `height` is infinite where it is unknown."""
        return 0.0

    def content_height(self, width: float, tight: bool) -> float:
        return 0.0

    def content(self, rect: Rect, view: View) -> Drawing:
        return _BLANK

    def printed_text(self) -> str | None:
        """The markup that its own content prints."""
        return None

    def longest_text(self) -> str | None:
        """The text to point at when this box needs more room than there is."""
        return self.printed_text()

    def origins(self, items: tuple[Item, ...], *, traced: bool) -> Sequence[Origin]:
        """The texts among the items of its content."""
        if (text := self.printed_text()) is None:
            return ()
        if not traced:
            return (Origin(items, str(text)),)
        subject = text.subject if isinstance(text, Text) else ""
        return (Origin(items, str(text), sources_of(text), subject, node=str(self.node.place)),)

    def parts(self, rect: Rect) -> list[tuple["Box", Rect, Rect | None]]:
        """Each child, where it lies, and the area that its offsets count from, if it has any."""
        return []

    def obstacles(self, rect: Rect, view: View) -> list[Contour]:
        """The shapes, of this box or of those in it, that other text must flow around."""
        if (distance := self.node.props.get("wrap_around")) is None:
            return []
        path = view.turned(self.node.matrix(rect)).on_face(self.node.path(rect))
        return [Contour(path, False, distance)]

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
        if self._drawings is None:
            # Most boxes are drawn once. A drawing refers to its box, so storing it makes a cycle,
            # and a build runs without the cycle collector.
            self._drawings = {}
            return self._drawn(rect, view)
        drawing = self._drawings.get(key := (rect, view))
        if drawing is None:
            if len(self._drawings) > _CACHE_SIZE:
                self._drawings.clear()
            drawing = self._drawings[key] = self._drawn(rect, view)
        return drawing

    def _drawn(self, rect: Rect, view: View) -> Drawing:
        paint = self._with_effects if self.node.has_effects else self._painted
        drawing = paint(rect, view)
        if allow := self.node.props.get("allow"):
            paintings = (each._replace(allow=each.allow + allow) for each in drawing.paintings)
            return drawing._replace(paintings=tuple(paintings))
        return drawing

    def _painted(self, rect: Rect, view: View) -> Drawing:
        inside, under, clip, over = self.node.shape(rect)
        view = view._replace(clipped=True) if clip else view
        items, problems, paintings = self.content(inside, view)
        if items and not paintings:
            paintings = (Painting(self, items, True),)
        items = (Group(items, None, clip),) if clip else items
        if own := under + over + (items if clip else ()):
            paintings += (Painting(self, own, False),)
        if shadow := self.shadow:
            from generator.layout.shadows import cast

            self.node.surface.resources.names[CONTEXT].spend(_SHADOW_WORK)
            props = self.node.props
            if props.get("fill") and "shadow" not in props:  # a text style's: on the fill
                shade = cast(shadow, items)
                under += shade
            else:
                shade = cast(shadow, under if props.get("fill") else under + items + over)
                under = shade + under
            paintings += (Painting(self, shade, False, is_shadow=True),)
        return Drawing(under + items + over, problems, paintings)

    def _with_effects(self, rect: Rect, view: View) -> Drawing:
        node, props = self.node, self.node.props
        view = view.turned(matrix := node.matrix(rect))
        if props.get("wrap_inside"):
            edge = Contour(view.on_face(node.path(node.shape(rect)[0])), True)
            view = view._replace(contours=(*view.contours, edge))
        items, problems, paintings = self._painted(rect, view)
        opacity = props.get("opacity", 1.0)
        if matrix or opacity < 1:
            items = (Group(items, matrix, opacity=opacity),)
        return Drawing(items, problems, paintings)


class ReusedBox(Box):
    """A cached box, used for values that are equal to its own but were typed somewhere else.

    It looks the same, but its problems point to where the new values were typed.
    """

    __slots__ = ("_box", "_new", "_old")

    def __init__(self, box: Box, old: tuple[Any, ...], new: tuple[Any, ...]) -> None:
        self.node, self.weight, self._sizes = box.node, box.weight, box._sizes
        self.has_obstacles = box.has_obstacles
        self._box, self._old, self._new = box, old, new

    def content_width(self, height: float, tight: bool) -> float:
        return self._box.content_width(height, tight)

    def content_height(self, width: float, tight: bool) -> float:
        return self._box.content_height(width, tight)

    def longest_text(self) -> str | None:
        return self._relocated(self._box.longest_text())

    def parts(self, rect: Rect) -> list[tuple[Box, Rect, Rect | None]]:
        return self._box.parts(rect)

    def obstacles(self, rect: Rect, view: View) -> list[Contour]:
        return self._box.obstacles(rect, view)

    def draw(self, rect: Rect, view: View) -> Drawing:
        drawing = self._box.draw(rect, view)
        if not drawing.problems:
            return drawing
        problems = (each._replace(source=self._relocated(each.source)) for each in drawing.problems)
        return drawing._replace(problems=tuple(problems))

    def _relocated(self, text: str | None) -> str | None:
        for old, new in zip(strings_in(self._old), strings_in(self._new), strict=True):
            if text and same_origin(text, old):
                return located(text, new.place, new.subject) if isinstance(new, Text) else str(text)
        return text

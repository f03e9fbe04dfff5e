"""A box that holds other boxes.

Where the children go depends only on their geometry properties and their measured sizes. Most
cards measure alike (one line of title, three or four of text), so arrangements are cached in a
decision tree: repeat the measurements in order, and equal sizes lead to the stored result.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import repeat
from typing import Any, NamedTuple

from generator.base.diagnostics import Fault
from generator.base.frame import Item
from generator.base.geometry import Rect
from generator.layout.arrangement import Arrangement, Placing
from generator.layout.box import Box, Contour, Drawing, Painting, View
from generator.layout.lengths import inset
from generator.layout.problems import Problem
from generator.layout.resolved_node import ResolvedNode

_TOLERANCE = 0.05
_CACHE_SIZE = 5000


class _Measurement(NamedTuple):
    child: int
    measure: Callable[[Box, float, bool], float]
    length: float
    tight: bool
    next_steps: dict[float, Any]  # by the size measured: the next measurement, or the result


class _RecordingChild:
    """A child as an arrangement sees it. It logs each measurement taken of it."""

    def __init__(self, box: Box, index: int, log: list[tuple[_Measurement, float]]) -> None:
        node = box.node
        self.props, self.margin, self.bounded = node.geometry, node.margin, node.bounded
        self._box, self._index, self._log = box, index, log

    def own_width(self, height: float, tight: bool = False) -> float:
        return self._measure(Box.own_width, height, tight)

    def own_height(self, width: float, tight: bool = False) -> float:
        return self._measure(Box.own_height, width, tight)

    def _measure(
        self, measure: Callable[[Box, float, bool], float], length: float, tight: bool
    ) -> float:
        size = measure(self._box, length, tight)
        self._log.append((_Measurement(self._index, measure, length, tight, {}), size))
        return size


class Container(Box):
    __slots__ = ("_geometry_ids", "_kind", "children")

    def __init__(
        self, node: ResolvedNode, kind: type[Arrangement], children: Sequence[Box]
    ) -> None:
        super().__init__(node)
        self._kind, self.children = kind, children
        geometry_ids = [node.geometry_id]
        for child in children:
            self.weight += child.weight
            self.has_obstacles |= child.has_obstacles
            geometry_ids.append(child.node.geometry_id)
        self._geometry_ids = tuple(geometry_ids)

    def longest_text(self) -> str | None:
        values = [value for child in self.children if (value := child.longest_text())]
        return max(values, key=len, default=None)

    def content_width(self, height: float, tight: bool) -> float:
        width: float = self._recall(self._kind.width, height, tight)
        return width

    def content_height(self, width: float, tight: bool) -> float:
        height: float = self._recall(self._kind.height, width, tight)
        return height

    def content(self, rect: Rect, view: View) -> Drawing:
        rects, excess, direction = self._placed(rect)
        items: list[Item] = []
        paintings: list[Painting] = []
        problems = self._overflow(excess, direction, view) if excess > _TOLERANCE else []
        views = self._views(rects, view) if self.has_obstacles else repeat(view)
        for child, child_rect, child_view in zip(self.children, rects, views, strict=False):
            drawing = child.draw(child_rect, child_view)
            items += drawing.items
            problems += drawing.problems
            paintings += drawing.paintings
        return Drawing(tuple(items), tuple(problems), tuple(paintings))

    def parts(self, rect: Rect) -> list[tuple[Box, Rect, Rect | None]]:
        inside, found = self.node.shape(rect)[0], list[tuple[Box, Rect, Rect | None]]()
        for child, at in zip(self.children, self._placed(inside).rects, strict=True):
            area = self.node.surface.boxes.get(child.node.props.get("in", ""), inside)
            found.append(
                (child, at, inset(area, child.node.margin) if self._kind.anchors else None)
            )
        return found

    def obstacles(self, rect: Rect, view: View) -> list[Contour]:
        if "wrap_around" in self.node.props or not self.has_obstacles:
            return super().obstacles(rect, view)
        view = view.turned(self.node.matrix(rect))
        pairs = zip(self.children, self._placed(self.node.shape(rect)[0]).rects, strict=True)
        return [each for child, at in pairs for each in child.obstacles(at, view)]

    def _views(self, rects: list[Rect], view: View) -> Iterator[View]:
        """Each child's text flows around the obstacles in the other children."""
        found = [
            (index, contour)
            for index, (child, rect) in enumerate(zip(self.children, rects, strict=True))
            for contour in child.obstacles(rect, view)
        ]
        for index in range(len(rects)):
            others = (contour for owner, contour in found if owner != index)
            yield view._replace(contours=(*view.contours, *others))

    def _placed(self, rect: Rect) -> Placing:
        place = self._kind.mirror if self.node.mirrored else self._kind.place
        placing: Placing = self._recall(place, rect)
        return placing

    def _overflow(self, excess: float, direction: str, view: View) -> list[Problem]:
        text, place = self.longest_text(), self.node.place
        if view.clipped and not text:  # a pattern may run past a clip on purpose; words may not
            return []
        millimetres = excess * self.node.surface.scale
        message = f"the content is {millimetres:.1f} mm too {direction} for its box"
        hint = f"shorten it, or give it more room at {place}"
        return [Problem(Fault(message, hint, code="overflow"), place, text)]

    def _recall(self, work: Callable[..., Any], *given: Any) -> Any:
        """The result of `work`, a method of the arrangement, from the cache if possible."""
        surface, children = self.node.surface, self.children
        key: Any = (self._kind, work, self._geometry_ids, given)
        step = surface.arrangements.get(key)
        while type(step) is _Measurement:
            child, measure, length, tight, next_steps = step
            step = next_steps.get(measure(children[child], length, tight))
        if step is not None:
            return step
        log: list[tuple[_Measurement, float]] = []
        recorders = [_RecordingChild(child, index, log) for index, child in enumerate(children)]
        result = work(self._kind(self.node.geometry, recorders, surface.boxes), *given)
        known: dict[Any, Any] = surface.arrangements
        if len(known) > _CACHE_SIZE:
            known.clear()
        for measurement, size in log:
            known, key = known.setdefault(key, measurement).next_steps, size
        known[key] = result
        return result

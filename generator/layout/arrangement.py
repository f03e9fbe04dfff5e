"""What stacks, rows, columns and grids share: the geometry of placing children."""

import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

from generator.base.geometry import Rect
from generator.layout.direction import flipped
from generator.layout.lengths import AUTO, Sides, Track, definite, inset

UNKNOWN = math.inf
POSITION = {"start": 0.0, "left": 0.0, "end": 1.0, "right": 1.0}


class Child(Protocol):
    props: dict[str, Any]
    margin: Sides

    def own_width(self, height: float, tight: bool = False) -> float: ...

    def own_height(self, width: float, tight: bool = False) -> float: ...

    def bounded(self, size: float, axis: str, whole: float) -> float: ...


class Placing(NamedTuple):
    rects: list[Rect]
    excess: float = 0.0  # by how much the children are too wide or too tall
    direction: str = ""  # "wide" or "tall"


class Arrangement:
    anchors = False  # whether it places its children with `anchored`

    def __init__(
        self, props: dict[str, Any], children: Sequence[Child], boxes: dict[str, Rect]
    ) -> None:
        self.props, self.children, self.boxes = props, children, boxes

    def width(self, height: float, tight: bool) -> float:
        raise NotImplementedError

    def height(self, width: float, tight: bool) -> float:
        raise NotImplementedError

    def place(self, rect: Rect) -> Placing:
        raise NotImplementedError

    def mirror(self, rect: Rect) -> Placing:
        """As `place`, from right to left."""
        placing = self.place(rect)
        pairs = zip(placing.rects, self.children, strict=True)
        return placing._replace(rects=[flipped(at, self.area(child, rect)) for at, child in pairs])

    def area(self, child: Child, rect: Rect) -> Rect:
        """The box that a child is placed in."""
        return self.boxes[child.props["in"]] if self.anchors and "in" in child.props else rect

    def gap(self, index: int) -> float:
        return float(self.props["gap"][index]) if "gap" in self.props else 0.0

    def starts(self, sizes: list[float], room: float, gap: float) -> tuple[list[float], float]:
        """Where each child begins, along the container; and by how much they exceed it."""
        spare = room - sum(sizes) - gap * (len(sizes) - 1)
        justify = self.props.get("justify", "start")
        if justify == "between" and len(sizes) > 1:
            gap += max(0.0, spare) / (len(sizes) - 1)
        position = spare * {"center": 0.5, "end": 1.0}.get(justify, 0.0)
        starts = []
        for size in sizes:
            starts.append(position)
            position += size + gap
        return starts, -spare


def child_track(child: Child, axis: str, content: Callable[[bool], float], whole: float) -> Track:
    props = child.props
    least = definite(props.get("min_" + axis), whole)
    most = definite(props.get("max_" + axis), whole)
    return Track(props.get(axis), content, least or 0.0, math.inf if most is None else most)


def known_height(child: Child, height: float) -> float:
    """The height that a child will have, as far as that is known before its width."""
    own = definite(child.props.get("height"), height)
    return height - child.margin[0] - child.margin[2] if own is None else own


def child_height(child: Child, width: float, tight: bool) -> float:
    own = definite(child.props.get("height"), UNKNOWN)
    return child.bounded(child.own_height(width, tight), "height", UNKNOWN) if own is None else own


def _offsets(child: Child, whole: float, *edges: str) -> float:
    return sum(definite(child.props.get(edge), whole) or 0.0 for edge in edges)


def outer_width(child: Child, height: float, tight: bool) -> float:
    own = definite(child.props.get("width"), UNKNOWN)
    if own is None:
        own = child.bounded(child.own_width(known_height(child, height), tight), "width", UNKNOWN)
    return own + child.margin[1] + child.margin[3] + _offsets(child, UNKNOWN, "left", "right")


def outer_height(child: Child, width: float, tight: bool) -> float:
    if "in" in child.props:
        return 0.0
    own = definite(child.props.get("width"), width)
    if own is None:
        own = width - child.margin[1] - child.margin[3] - _offsets(child, width, "left", "right")
    around = child.margin[0] + child.margin[2] + _offsets(child, UNKNOWN, "top", "bottom")
    return child_height(child, max(0.0, own), tight) + around


def anchored(child: Child, parent: Rect, boxes: dict[str, Rect]) -> Rect:
    """Where a child lies in a stack."""
    props = child.props
    area = inset(boxes[props["in"]] if "in" in props else parent, child.margin)
    left, right, x = (definite(props.get(key), area.width) for key in ("left", "right", "x"))
    top, bottom, y = (definite(props.get(key), area.height) for key in ("top", "bottom", "y"))
    across = max(0.0, area.width - (left or 0.0) - (right or 0.0))
    down = max(0.0, area.height - (top or 0.0) - (bottom or 0.0))
    wide = props.get("width", None if x is None else AUTO)
    tall = props.get("height", None if y is None else AUTO)
    width, height = definite(wide, area.width), definite(tall, area.height)
    if width is None:
        width = across
        if "aspect" in props:
            width = (
                min(across, child.own_width(down)) if height is None else child.own_width(height)
            )
        elif wide is AUTO:
            width = min(across, child.own_width(down if height is None else height))
        width = child.bounded(width, "width", area.width)
    if height is None:
        height = down
        if "aspect" in props:
            height = child.own_height(width)
        elif tall is AUTO:
            height = min(down, child.own_height(width))
        height = child.bounded(height, "height", area.height)
    return Rect(
        area.x + _start(left, right, x, width, across),
        area.y + _start(top, bottom, y, height, down),
        width,
        height,
    )


def _start(
    before: float | None, after: float | None, middle: float | None, size: float, room: float
) -> float:
    if middle is not None:
        return middle - size / 2
    if (before is None) == (after is None):
        return (before or 0.0) + (room - size) / 2
    return room - size if before is None else before

"""A layout's node with its properties worked out, but no content. Many boxes share one."""

from functools import cached_property
from typing import Any

from generator.base.diagnostics import Place
from generator.base.frame import Item
from generator.base.geometry import Matrix, Path, Rect, rotation, then
from generator.layout.lengths import NO_SIDES, Sides, definite, inset
from generator.layout.shapes import painted, path_of
from generator.layout.styles import LEGIBLE
from generator.layout.surface import Surface
from generator.load.layout_keys import GEOMETRY, STYLE
from generator.text.style import TextStyle

_CACHE_SIZE = 256
_EFFECTS = ("rotate", "mirror", "opacity", "wrap_inside")


class ResolvedNode:
    def __init__(
        self, props: dict[str, Any], place: Place, surface: Surface, mirrored: bool | None = None
    ) -> None:
        self.props, self.place, self.surface = props, place, surface
        self.mirrored = surface.mirrored if mirrored is None else mirrored
        self.padding: Sides = props.get("padding", NO_SIDES)
        self.margin: Sides = props.get("margin", NO_SIDES)
        self.aspect: float | None = props.get("aspect")
        self.clips: bool = props.get("clip", False)
        self.has_effects = not props.keys().isdisjoint(_EFFECTS)
        self.geometry = {key: value for key, value in props.items() if key in GEOMETRY}
        # Equal for nodes that are placed alike, whatever their colours.
        ids = surface.geometry_ids
        self.geometry_id = ids.setdefault(frozenset(self.geometry.items()), len(ids))
        self._shapes: dict[Rect, tuple[Rect, tuple[Item, ...], Path | None, tuple[Item, ...]]] = {}

    @cached_property
    def text_style(self) -> tuple[TextStyle, float]:
        own = tuple(pair for pair in self.props.items() if pair[0] in STYLE)
        styles = self.surface.resources.styles
        style, above = styles.get(self.props.get("style", "body"), own, self.surface.scale)
        if (shrink := self.surface.face_format.shrink) < 1:
            # Text grows, as far as it has room, so that it is legible once it is shrunk.
            size = max(style.size, LEGIBLE / self.surface.scale / shrink)
            style = style._replace(size=size, full_size=size)
        return style, above

    @cached_property
    def plain(self) -> "ResolvedNode":
        """A node in the same place and direction, with no properties."""
        return ResolvedNode({}, self.place, self.surface, self.mirrored)

    def bounded(self, size: float, axis: str, whole: float) -> float:
        most = definite(self.geometry.get("max_" + axis), whole)
        least = definite(self.geometry.get("min_" + axis), whole)
        return max(least or 0.0, size if most is None else min(size, most))

    def path(self, rect: Rect) -> Path:
        return path_of(self.props, rect, self.surface.face_format.shape, self.mirrored)

    def matrix(self, rect: Rect) -> Matrix | None:
        """Of `mirror` and `rotate`."""
        x, y = rect.x + rect.width / 2, rect.y + rect.height / 2
        flip = (-1.0, 0.0, 0.0, 1.0, 2 * x, 0.0) if self.props.get("mirror") else None
        if degrees := self.props.get("rotate"):
            return then(flip, rotation(degrees, x, y)) if flip else rotation(degrees, x, y)
        return flip

    def shape(self, rect: Rect) -> tuple[Rect, tuple[Item, ...], Path | None, tuple[Item, ...]]:
        """The content's box, what is painted under the content, its clip, and what goes over."""
        known = self._shapes.get(rect)
        if known is None:
            if len(self._shapes) > _CACHE_SIZE:
                self._shapes.clear()
            known = self._shapes[rect] = (inset(rect, self.padding), *self._layers(rect))
        return known

    def _layers(self, rect: Rect) -> tuple[tuple[Item, ...], Path | None, tuple[Item, ...]]:
        props = self.props
        if not (props.get("fill") or props.get("stroke") or self.clips):
            return (), None, ()
        path = self.path(rect)
        shape = painted(props, path, rect)
        if not self.clips:
            return (shape,), None, ()
        # The edge goes on top, or content that fills the shape would hide half of it.
        under = (shape._replace(stroke=None),) if shape.fill else ()
        return under, path, (shape._replace(fill=None),) if shape.stroke else ()

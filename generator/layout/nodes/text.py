"""The `text` node. Text that does not fit is an error."""

import math
from collections.abc import Iterator

from generator.base.diagnostics import Fault
from generator.base.frame import Group, Item, Origin, Shadow
from generator.base.geometry import Rect, translation
from generator.base.sizes import PT
from generator.layout.box import Box, Drawing, View
from generator.layout.flow import room_for
from generator.layout.problems import Problem
from generator.layout.resolved_node import ResolvedNode
from generator.layout.styles import LEGIBLE
from generator.resolve.values import Text, made_from
from generator.text.arc import Arc
from generator.text.fitting import sizes_to_try
from generator.text.ink import has_tall_letters, kept_inside, line_height_for
from generator.text.splitting import split
from generator.text.style import TextStyle
from generator.text.typesetter import TextBlock

_EPSILON = 0.001  # so that rounding never makes a text too big for the box measured from it
_TOLERANCE = 0.1
_FEWEST_LINES = 6  # times its size: the height that a text needs, if it can go on to the back
_OTHER_SIDE = {"left": "right", "right": "left"}


def make(node: ResolvedNode, text: str) -> Box | None:
    if text.isspace():
        return None
    if node.props.get("continues"):
        return ContinuedBox(node, text)
    return ArcBox(node, text) if abs(node.props.get("arc", 0)) >= 1 else TextBox(node, text)


class TextBox(Box):
    __slots__ = ("_measured", "space_above", "style", "text", "typesetter")

    def __init__(self, node: ResolvedNode, text: str) -> None:
        super().__init__(node)
        self.text, self.weight = text, 1 + len(text) // 20
        self.style, self.space_above = node.text_style
        if node.mirrored and "align" not in node.props and self.style.align in _OTHER_SIDE:
            self.style = self.style._replace(align=_OTHER_SIDE[self.style.align])
        self.typesetter = node.surface.resources.typesetter
        self._measured: tuple[float, TextBlock] | None = None

    @property
    def shadow(self) -> Shadow | None:
        return self.style.shadow

    def printed_text(self) -> str:
        return self.text

    def content_width(self, height: float, tight: bool) -> float:
        if not tight:
            return self.typesetter.widths(self.text, self.style)[1] + _EPSILON
        least, most = self.typesetter.widths(self.text, self._smallest())
        return (most if self.style.max_lines == 1 else least) + _EPSILON

    def content_height(self, width: float, tight: bool) -> float:
        if tight:
            return self.typesetter.set(self.text, self._smallest(), width).height + _EPSILON
        self._measured = width, self.typesetter.set(self.text, self.style, width)
        return self._measured[1].height + _EPSILON

    def content(self, rect: Rect, view: View) -> Drawing:
        room = room_for(rect, view)

        def set_in(style: TextStyle) -> TextBlock:
            size = rect.width, rect.height + _EPSILON
            return self.typesetter.set(self.text, style, *size, room, self.space_above)

        def top_of(block: TextBlock) -> float:
            return rect.y + (
                0.0 if room else max(0.0, rect.height - block.height) * self.space_above
            )

        width, block = self._measured or (0.0, None)
        if room or not (block and math.isclose(width, rect.width) and block.height <= rect.height):
            block = set_in(self.style)
        top, leading = top_of(block), self._leading(block)
        if room:
            parts = [(line.left, line.top, line.width, line.height) for line in block.lines]
        else:
            parts = [(block.left, 0.0, block.width, block.height)]
        ink = [Rect(rect.x + x, top + y + leading, w, h - 2 * leading) for x, y, w, h in parts]
        if block.fits and has_tall_letters(self.text):
            above, _, below, _ = self.node.padding
            limits = rect.y - above, rect.bottom + below
            block, top = kept_inside(block, self.style, set_in, top_of, limits)
        problems = tuple(self._problems(block, rect, ink, view))
        return Drawing((Group(block.items, translation(rect.x, top)),), problems)

    def _leading(self, block: TextBlock) -> float:
        """The empty part of a line above its letters, and below them."""
        return max(0.0, self.style.line_height - 0.9) * block.size * PT / 2

    def _smallest(self) -> TextStyle:
        return self.style._replace(size=self.style.min_size)

    def _problems(
        self, block: TextBlock, rect: Rect, ink: list[Rect], view: View
    ) -> Iterator[Problem]:
        surface, text, place = self.node.surface, self.text, self.node.place
        for fault in block.faults:
            yield Problem(fault, place, text)
        for fault in block.warnings:
            yield Problem(fault, place, text, "warning")
        if isinstance(text, Text) and text.draft:
            yield Problem(None, place, text, "draft text")
        size = block.size * surface.scale
        if not block.fits:
            cure = f"shorten it, or give it more room at {place}"
            if self.node.props.get("continues") is False:
                cure += "; with `layout: long` it goes on to the back"
            box = f"{rect.width * surface.scale:.0f} × {rect.height * surface.scale:.0f} mm"
            message = f"the text does not fit its box of {box}, even at {size:.3g} pt"
            yield Problem(Fault(message, cure, code="overflow"), place, text)
            return
        unsafe = [part for part in ink if surface.beyond(part, view.matrix, "safe") > _TOLERANCE]
        if any(surface.beyond(part, view.matrix, "trim") > _TOLERANCE for part in unsafe):
            fault = Fault("the text runs off the edge", f"move it at {place}", code="overflow")
            yield Problem(fault, place, text)
        else:
            if unsafe and surface.face_format.is_cut:
                by = max(surface.beyond(part, view.matrix, "safe") for part in unsafe)
                message = f"the text leaves the safe box by {by:.1f} mm, where a cut may reach it"
                hint = f"move it inwards at {place}, or place it `in: safe`"
                yield Problem(Fault(message, hint, code="unsafe-text"), place, text, "warning")
            if (size := block.smallest * surface.scale) < LEGIBLE - _EPSILON:
                message = f"the text prints at {size:.2g} pt, under the minimum of {LEGIBLE:g} pt"
                hint = f"raise `size` and `min_size` at {place}"
                yield Problem(Fault(message, hint, code="small-text"), place, text, "warning")


class ContinuedBox(TextBox):
    """What does not fit goes on to the piece's back."""

    __slots__ = ("_rests",)

    def __init__(self, node: ResolvedNode, text: str) -> None:
        super().__init__(node, text)
        self._rests: dict[int, tuple[Item, str]] = {}  # by the `id()` of what was drawn

    def content_height(self, width: float, tight: bool) -> float:
        whole = super().content_height(width, tight)
        return min(whole, _FEWEST_LINES * self.style.size * PT) if tight else whole

    def content(self, rect: Rect, view: View) -> Drawing:
        room, style = room_for(rect, view), self.style._replace(min_size=self.style.size)

        def fits(text: str, style: TextStyle = style) -> bool:
            return self.typesetter.set(text, style, rect.width, rect.height + _EPSILON, room).fits

        if fits(self.text, self.style) or not (parts := split(self.text, fits)):
            return super().content(rect, view)
        drawing = TextBox(self.node, made_from(self.text, parts[0])).content(rect, view)
        self._rests[id(drawing.items[0])] = drawing.items[0], parts[1]
        return drawing

    def origins(self, items: tuple[Item, ...], *, traced: bool) -> list[Origin]:
        rest = self._rests.get(id(items[0]), (None, ""))[1]
        return [each._replace(rest=rest) for each in super().origins(items, traced=traced)]


class ArcBox(TextBox):
    """Text along a circle. It is centred, and breaks only where a line break is typed."""

    __slots__ = ()

    def __init__(self, node: ResolvedNode, text: str) -> None:
        super().__init__(node, text)
        self.style = self.style._replace(align="center", max_lines=0)
        if has_tall_letters(text) and (block := self.typesetter.set(text, self.style)).lines:
            self.style = self.style._replace(line_height=line_height_for(block))

    def content_width(self, height: float, tight: bool) -> float:
        block = self.typesetter.set(self.text, self._smallest() if tight else self.style)
        arc = Arc(self.node.props["arc"], 1.0)
        return (block.width / arc.angle + block.height / 2) / arc.radius + _EPSILON

    def content_height(self, width: float, tight: bool) -> float:
        arc = Arc(self.node.props["arc"], width)
        return arc.height(self._fit(arc, self._smallest() if tight else self.style)) + _EPSILON

    def content(self, rect: Rect, view: View) -> Drawing:
        arc = Arc(self.node.props["arc"], rect.width)
        block = self._fit(arc, self.style, rect.height + _EPSILON)
        ink = arc.outer_edge(block, rect, self._leading(block))
        return Drawing(arc.bend(block, rect), tuple(self._problems(block, rect, ink, view)))

    def _fit(self, arc: Arc, style: TextStyle, height: float = math.inf) -> TextBlock:
        for size in sizes_to_try(style):
            block = self.typesetter.set(self.text, style._replace(size=size))
            fits_circle = block.width <= arc.length(block.height) and block.height <= arc.radius
            if fits_circle and arc.height(block) <= height:
                return block
        return block._replace(fits=False)

"""The `text` node. Text that does not fit is an error."""

import math
from collections.abc import Iterator

from generator.base.diagnostics import Fault
from generator.base.frame import Group
from generator.base.geometry import Rect, translation
from generator.base.sizes import PT
from generator.layout.box import Box, Drawing, View
from generator.layout.problems import Problem
from generator.layout.resolved_node import ResolvedNode
from generator.layout.styles import LEGIBLE
from generator.resolve.values import Text
from generator.text.arc import Arc
from generator.text.fitting import sizes_to_try
from generator.text.ink import has_tall_letters, kept_inside
from generator.text.style import TextStyle
from generator.text.typesetter import TextBlock

_EPSILON = 0.001  # so that rounding never makes a text too big for the box measured from it
_TOLERANCE = 0.1


def make(node: ResolvedNode, text: str) -> Box | None:
    if text.isspace():
        return None
    return ArcBox(node, text) if abs(node.props.get("arc", 0)) >= 1 else TextBox(node, text)


class TextBox(Box):
    __slots__ = ("_measured", "space_above", "style", "text", "typesetter")

    def __init__(self, node: ResolvedNode, text: str) -> None:
        super().__init__(node)
        self.text, self.weight = text, 1 + len(text) // 20
        self.style, self.space_above = node.text_style
        self.typesetter = node.surface.resources.typesetter
        self._measured: tuple[float, TextBlock] | None = None

    def longest_text(self) -> str:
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
        x, y, width, height = rect
        measured = self._measured
        if measured and math.isclose(measured[0], width) and measured[1].height <= height:
            block = measured[1]
        else:
            block = self.typesetter.set(self.text, self.style, width, height + _EPSILON)
        top = self._top(block, rect)
        left, leading = x + block.left, self._leading(block)
        ink = Rect(left, top + leading, block.width, block.height - 2 * leading)
        if block.fits and has_tall_letters(self.text):
            above, _, below, _ = self.node.padding
            block, top = kept_inside(
                block,
                self.style,
                lambda style: self.typesetter.set(self.text, style, width, height + _EPSILON),
                lambda block: self._top(block, rect),
                (y - above, rect.bottom + below),
            )
        problems = tuple(self._problems(block, rect, [ink], view))
        return Drawing((Group(block.items, translation(x, top)),), problems)

    def _leading(self, block: TextBlock) -> float:
        """The empty part of a line above its letters, and below them."""
        return max(0.0, self.style.line_height - 0.9) * block.size * PT / 2

    def _top(self, block: TextBlock, rect: Rect) -> float:
        return rect.y + max(0.0, rect.height - block.height) * self.space_above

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
            box = f"{rect.width * surface.scale:.0f} × {rect.height * surface.scale:.0f} mm"
            message = f"the text does not fit its box of {box}, even at {size:.3g} pt"
            yield Problem(Fault(message, cure, code="overflow"), place, text)
            return
        unsafe = [part for part in ink if surface.beyond(part, view.matrix, "safe") > _TOLERANCE]
        if any(surface.beyond(part, view.matrix, "trim") > _TOLERANCE for part in unsafe):
            fault = Fault("the text runs off the edge", f"move it at {place}", code="overflow")
            yield Problem(fault, place, text)
        elif surface.resources.advise:
            if unsafe and surface.face_format.is_cut:
                message = "the text leaves the safe box, where a cut may reach it"
                hint = f"move it inwards at {place}, or place it `in: safe`"
                yield Problem(Fault(message, hint, code="unsafe-text"), place, text, "warning")
            if (size := block.smallest * surface.scale) < LEGIBLE - _EPSILON:
                message = f"the text prints at {size:.2g} pt, under the minimum of {LEGIBLE:g} pt"
                hint = f"raise `size` and `min_size` at {place}"
                yield Problem(Fault(message, hint, code="small-text"), place, text, "warning")


class ArcBox(TextBox):
    """Text along a circle. It is centred, and breaks only where a line break is typed."""

    __slots__ = ()

    def __init__(self, node: ResolvedNode, text: str) -> None:
        super().__init__(node, text)
        self.style = self.style._replace(align="center", max_lines=0)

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

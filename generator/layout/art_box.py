"""The box of a finished drawing: an icon, a picture or another piece."""

import math

from generator.base.color import Color
from generator.base.diagnostics import Fault
from generator.base.frame import Group, Shape, Stamp, Stroke, Symbol
from generator.base.geometry import Path, Rect, rectangle
from generator.base.sizes import INCH
from generator.layout.box import Box, Drawing, View
from generator.layout.problems import Problem
from generator.layout.resolved_node import ResolvedNode

SHARP = 200  # dots per inch
_ICON = 8.0  # millimetres, where nothing else gives a size
_POSITION = {"start": 0.0, "left": 0.0, "top": 0.0, "end": 1.0, "right": 1.0, "bottom": 1.0}
_CROSSED = Path("MLLLZMLML", (1, 1, 39, 1, 39, 29, 1, 29, 1, 1, 39, 29, 39, 1, 1, 29))
_MISSING = Symbol(
    (Shape(_CROSSED, Color(0.94, 0.94, 0.94), Stroke(Color(0.55, 0.55, 0.55), 0.3)),),
    Rect(0, 0, 40, 30),
)


class ArtBox(Box):
    __slots__ = ("name", "pixels", "problems", "ratio", "symbol")

    def __init__(
        self,
        node: ResolvedNode,
        name: str | None,
        symbol: Symbol,
        pixels: tuple[int, int] | None = None,
    ) -> None:
        super().__init__(node)
        self.name, self.symbol, self.pixels = name, symbol, pixels
        self.problems: tuple[Problem, ...] = ()
        self.ratio = symbol.bounds.width / symbol.bounds.height

    def content_width(self, height: float, tight: bool) -> float:
        return 0.0 if tight else (_ICON if height == math.inf else height) * self.ratio

    def content_height(self, width: float, tight: bool) -> float:
        return 0.0 if tight else width / self.ratio

    def content(self, rect: Rect, view: View) -> Drawing:
        props, own = self.node.props, self.symbol.bounds
        rect = rect.grown(props.get("bleed", 0.0) / self.node.surface.scale)
        if rect.width <= 0 or rect.height <= 0:
            fault = Fault("there is no room left for the picture", code="overflow")
            fault.hint = f"shorten the text, or give it a `min_height` at {self.node.place}"
            return Drawing((), (*self.problems, Problem(fault, self.node.place, self.name)))
        fit = props.get("fit", "contain")
        across, down = rect.width / own.width, rect.height / own.height
        if fit != "stretch":
            across = down = max(across, down) if fit == "cover" else min(across, down)
        x = rect.x + (rect.width - own.width * across) * _POSITION.get(props.get("align", ""), 0.5)
        y = rect.y + (rect.height - own.height * down) * _POSITION.get(props.get("valign", ""), 0.5)
        problems = self.problems
        if self.pixels and self.node.surface.resources.advise:
            problems += self._check_dpi(self.pixels, own.width * across, own.height * down)
        stamp = Stamp(self.symbol, (across, 0.0, 0.0, down, x - own.x * across, y - own.y * down))
        item = Group((stamp,), clip=rectangle(rect)) if fit == "cover" else stamp
        return Drawing((item,), problems)

    def _check_dpi(
        self, pixels: tuple[int, int], width: float, height: float
    ) -> tuple[Problem, ...]:
        dpi = min(pixels[0] / width, pixels[1] / height) * INCH / self.node.surface.scale
        if round(dpi) >= SHARP:
            return ()
        wide, high = (math.ceil(count * SHARP / dpi) for count in pixels)
        message = f"`{self.name}` prints at {dpi:.0f} dpi, under {SHARP} dpi, and will look blurred"
        hint = f"use a picture of {wide} × {high} pixels or more"
        fault = Fault(message, hint, code="low-resolution")
        return (Problem(fault, self.node.place, self.name, "warning"),)


def missing_art(node: ResolvedNode, name: str, fault: Fault) -> ArtBox:
    """A crossed box in place of an icon or picture that cannot be loaded."""
    box = ArtBox(node, name, _MISSING)
    box.problems = (Problem(fault, node.place, name),)
    return box

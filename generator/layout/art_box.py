"""The box of a finished drawing: an icon, a picture or another piece."""

import math

from generator.base.art_sizes import PIXEL_SCALES, measured
from generator.base.color import WHITE, Color
from generator.base.diagnostics import Fault
from generator.base.frame import Group, Item, Origin, Picture, Shape, Stamp, Stroke, Symbol
from generator.base.geometry import Path, Rect, rectangle
from generator.base.sizes import CARD_SIZES, INCH
from generator.layout.box import Box, Drawing, View
from generator.layout.cropping import placement
from generator.layout.problems import Problem
from generator.layout.resolved_node import ResolvedNode

SHARP = 200  # dots per inch
_DARK, _FADED = 0.6, 0.4  # the ink from which a photo is faded, and the share that is left
_ICON = 8.0  # millimetres, where nothing else gives a size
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
        rect = rect.grown(self._bleed(rect) / self.node.surface.scale)
        if rect.width <= 0 or rect.height <= 0:
            fault = Fault("there is no room left for the picture", code="overflow")
            fault.hint = f"shorten the text, or give it a `min_height` at {self.node.place}"
            return Drawing((), (*self.problems, Problem(fault, self.node.place, self.name)))
        fit = props.get("fit", "contain")
        if fit == "auto":
            fit = "cover" if self._is_photo() else "contain"
        matrix = placement(props, fit, own, rect)
        problems = self.problems
        if self.pixels:
            problems += self._check_dpi(self.pixels, own.width * matrix[0], own.height * matrix[3])
        stamp = Stamp(self.symbol, matrix)
        crops = fit == "cover" or props.get("zoom", 1.0) > 1
        item = Group((stamp,), clip=rectangle(rect)) if crops else stamp
        if props.get("fade") and self._is_photo() and self._ink() > _DARK:
            item = Group((Shape(rectangle(rect), WHITE), Group((item,), opacity=_FADED)))
        return Drawing((item,), problems)

    def _bleed(self, rect: Rect) -> float:
        if isinstance(given := self.node.props.get("bleed", 0.0), float):
            return given
        scale = self.node.surface.scale
        size = rect.width * scale, rect.height * scale
        # A print service's card is a little larger or smaller than the one that it was drawn for.
        near = [
            c
            for each in CARD_SIZES.values()
            for c in (each, each[::-1])
            if math.dist(c, size) < 1.1
        ]
        found = self.pixels and measured(self.pixels, PIXEL_SCALES, [size, *near])
        return found.bleed if found else 0.0

    def origins(self, items: tuple[Item, ...], *, traced: bool) -> tuple[Origin, ...]:
        return (Origin(items, "", picture=str(self.name)),) if self.name else ()

    def _is_photo(self) -> bool:
        """Whether it is pixels that fill its rectangle, and not a cut-out or an SVG."""
        first = self.symbol.items[0] if self.pixels else None
        return isinstance(first, Picture) and not first.raster.transparent

    def _ink(self) -> float:
        """Of a photo, as a share of solid black."""
        from generator.graphics.renditions import thumbnail

        first = self.symbol.items[0]
        assert isinstance(first, Picture)
        return 1 - sum(thumbnail(first.raster).convert("RGB").reduce(256).tobytes()) / 765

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
    if fault.code == "limit":  # if the budget of work is spent, this face is never finished
        node.surface.resources.report.error(Problem(fault, node.place, name).fault_for(""))
    box = ArtBox(node, name, _MISSING)
    box.problems = (Problem(fault, node.place, name),)
    return box

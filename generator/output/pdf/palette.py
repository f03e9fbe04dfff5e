"""How a document's colours are written."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeAlias

from generator.base.color import Color
from generator.output.pdf.syntax import numbers

if TYPE_CHECKING:
    from generator.base.raster import Raster
    from generator.graphics.renditions import Rendition

Stops: TypeAlias = tuple[tuple[float, Color], ...]


class Palette:
    """In DeviceRGB, or all in DeviceGray."""

    group = "<</S/Transparency/I true>>"

    def __init__(self, *, gray: bool) -> None:
        self.gray = gray
        self.space, self.operator = ("/DeviceGray", "g") if gray else ("/DeviceRGB", "rg")

    def levels(self, color: Color) -> str:
        return numbers(*(round(level, 4) for level in ((color.gray,) if self.gray else color[:3])))

    def overprints(self, color: Color) -> bool:
        return False

    def stops(self, stops: Stops) -> Stops:
        """Those of a gradient that looks the same when it is blended in this space."""
        return stops

    def picture(self, made: Rendition, raster: Raster) -> tuple[str, str, bytes]:
        """Its colour space, encoding and data."""
        return "/DeviceGray" if made.mode == "L" else "/DeviceRGB", made.encoding, made.data

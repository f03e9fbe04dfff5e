"""A document's colours in DeviceCMYK."""

import zlib
from itertools import pairwise

from generator.base.color import Color
from generator.base.raster import PixelFile, Raster
from generator.graphics.raster import own_inks
from generator.graphics.renditions import Rendition
from generator.output.cmyk.black import BlackInk, OverprintedBlack
from generator.output.cmyk.separation import Separation
from generator.output.pdf.palette import Palette, Stops

_STEP = 1 / 12  # the most that a channel of sRGB changes between two stops


class CmykPalette(Palette):
    """With `gray`, everything is in black ink alone."""

    group = "<</S/Transparency/I true/CS/DeviceCMYK>>"

    def __init__(self, separation: Separation, *, gray: bool) -> None:
        super().__init__(gray=gray)
        self.space, self.operator = "/DeviceCMYK", "k"
        self._separation = separation

    def levels(self, color: Color) -> str:
        is_black = self.gray or isinstance(color, BlackInk)
        inks = self._separation.black(color.gray) if is_black else self._separation.inks(color)
        return " ".join(f"{round(level / 255, 4):g}" for level in inks)

    def overprints(self, color: Color) -> bool:
        return isinstance(color, OverprintedBlack)

    def stops(self, stops: Stops) -> Stops:
        finer = [stops[0]]
        for (start, first), (end, last) in pairwise(stops):
            change = max(abs(a - b) for a, b in zip(first[:3], last[:3], strict=True))
            count = int(change / _STEP) + 1 if end - start > 0.001 else 1
            shares = (step / count for step in range(1, count))
            finer += ((start + (end - start) * t, first.mixed(last, t)) for t in shares)
            finer.append((end, last))
        return tuple(finer)

    def picture(self, made: Rendition, raster: Raster) -> tuple[str, str, bytes]:
        """Without loss, since JPEG's ringing would exceed the ink limit."""
        source = raster.source
        if not self.gray and isinstance(source, PixelFile) and (inks := own_inks(source)):
            inks = self._separation.within_limit(inks.resize(made.size, box=made.box))
            return self.space, "flate", zlib.compress(inks.tobytes(), 3)
        convert = self._separation.black_picture if self.gray else self._separation.picture
        return self.space, "flate", zlib.compress(convert(made.image()).tobytes(), 3)

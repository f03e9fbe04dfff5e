"""Colours and pictures as amounts of ink, within a limit on their total.

Every colour goes through one table, so a fill matches the picture beside it. Interpolation,
gradients and opacity only take weighted means of its entries, so they cannot exceed the limit.
"""

from collections.abc import Sequence
from functools import cached_property
from itertools import product
from typing import TypeAlias

from PIL import Image, ImageFilter, ImageMath

from generator.base.color import Color
from generator.output.cmyk.profile import Profile

Inks: TypeAlias = tuple[int, int, int, int]  # cyan, magenta, yellow and black, from 0 to 255

# Overprinted black adds 100% to what is under it, and solid red, green or blue needs 200%.
LIMIT_FOR_OVERPRINT = 300
_GRID = 33  # entries of the table along each axis
_ROUNDING = 2  # levels that the total may gain when each of four inks is rounded
_HALVINGS = 7


class Separation:
    """`limit` is in percent. With `overprints`, every colour leaves room for black on top of it."""

    def __init__(self, profile: Profile, limit: int, *, overprint: bool = True) -> None:
        self.profile, self.limit = profile, limit
        self.overprints = overprint and limit >= LIMIT_FOR_OVERPRINT
        self._most = limit * 255 // 100 - _ROUNDING
        self._most_color = self._most - 255 if self.overprints else self._most
        self._inks: dict[tuple[float, ...], Inks] = {}

    def inks(self, color: Color) -> Inks:
        if color[:3] not in self._inks:
            pixel = Image.frombytes("RGB", (1, 1), bytes(map(_level, color[:3])))
            self._inks[color[:3]] = _pixels(self.picture(pixel))[0]
        return self._inks[color[:3]]

    def black(self, gray: float) -> Inks:
        """The tint of black ink alone that is as light as this sRGB gray."""
        return 0, 0, 0, self._black_for_gray[_level(gray)]

    def picture(self, image: Image.Image) -> Image.Image:
        return image.convert("RGB").filter(self._table)

    def within_limit(self, inks: Image.Image) -> Image.Image:
        """CMYK art as it is, but for less colour wherever it exceeds the limit."""
        *colors, black = inks.split()
        room = black.point(lambda level: min(self._most_color, self._most - level) + _ROUNDING, "I")
        total = ImageMath.lambda_eval(
            lambda it: it["max"](it["c"] + it["m"] + it["y"], it["room"]),
            **dict(zip("cmy", colors, strict=True), room=room),
        )
        less = (
            ImageMath.lambda_eval(
                lambda it: it["ink"] * it["room"] / it["total"], ink=ink, room=room, total=total
            ).convert("L")
            for ink in colors
        )
        return Image.merge("CMYK", (*less, black))

    def black_picture(self, image: Image.Image) -> Image.Image:
        blank = Image.new("L", image.size)
        black = image.convert("L").point(self._black_for_gray)
        return Image.merge("CMYK", (blank, blank, blank, black))

    @cached_property
    def _black_for_gray(self) -> list[int]:
        shown = self._lightness([(0, 0, 0, black) for black in range(256)])
        darker = [sum(lightness > gray for lightness in shown) for gray in range(255)]
        return [255, *(min(255, black) for black in darker[1:]), 0]

    @cached_property
    def _table(self) -> ImageFilter.Color3DLUT:
        levels = [_level(step / (_GRID - 1)) for step in range(_GRID)]
        colors = bytes(level for bgr in product(levels, repeat=3) for level in reversed(bgr))
        grid = Image.frombytes("RGB", (_GRID**3, 1), colors)
        entries = _pixels(self.profile.convert(grid, "CMYK"))
        entries[-1] = 0, 0, 0, 0  # some profiles leave a few dots on white
        heavy = [
            index for index, inks in enumerate(entries) if self._color_for(inks) < sum(inks[:3])
        ]
        for index, inks in zip(heavy, self._limited([entries[i] for i in heavy]), strict=True):
            entries[index] = inks
        table = [level / 255 for inks in entries for level in inks]
        return ImageFilter.Color3DLUT(_GRID, table, channels=4, target_mode="CMYK")

    def _color_for(self, inks: Inks) -> int:
        """How much cyan, magenta and yellow may lie under this black."""
        return min(self._most_color, self._most - inks[3])

    def _limited(self, colors: list[Inks]) -> list[Inks]:
        """Gray component replacement: less of all three colours, and black to be as dark again."""
        if not colors:
            return []

        def with_black(amounts: Sequence[int]) -> list[Inks]:
            asked = ((*inks[:3], black) for inks, black in zip(colors, amounts, strict=True))
            return [_with_less_color(inks, self._color_for(inks)) for inks in asked]

        wanted = self._lightness(colors)
        ranges = [(inks[3], 255) for inks in colors]
        for _ in range(_HALVINGS):
            middles = [(low + high) // 2 for low, high in ranges]
            shown = self._lightness(with_black(middles))
            ranges = [
                (middle, high) if found > target else (low, middle)
                for (low, high), middle, found, target in zip(
                    ranges, middles, shown, wanted, strict=True
                )
            ]
        return with_black([high for _, high in ranges])

    def _lightness(self, colors: Sequence[Inks]) -> bytes:
        """As sRGB grays."""
        strip = Image.frombytes("CMYK", (len(colors), 1), b"".join(map(bytes, colors)))
        return self.profile.convert(strip, "RGB").convert("L").tobytes()


def _with_less_color(inks: Inks, most: int) -> Inks:
    cyan, magenta, yellow, black = inks
    while (excess := cyan + magenta + yellow - most) > 0:
        less = -(-excess // 3)
        cyan, magenta, yellow = max(0, cyan - less), max(0, magenta - less), max(0, yellow - less)
    return cyan, magenta, yellow, black


def _pixels(image: Image.Image) -> list[Inks]:
    data = image.tobytes()
    return list(zip(data[::4], data[1::4], data[2::4], data[3::4], strict=True))


def _level(share: float) -> int:
    return min(255, max(0, round(share * 255)))

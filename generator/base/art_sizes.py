"""Telling a card's size, and its bleed, from the size of its artwork."""

from collections.abc import Iterable
from typing import NamedTuple

from generator.base.sizes import BLEED, CARD_SIZES, INCH

Size = tuple[float, float]
PIXEL_SCALES = tuple(INCH / dpi for dpi in (300, 600, 1200, 150, 450, 800, 900))
_USUAL_BLEEDS = (0.0, 1.0, 1.5, BLEED / 2, 2.0, 2.5, 3.0, 3.048, BLEED, 5.0)
_NEAR = 0.13  # millimetres: a pixel and a half at 300 dpi
_SAME_SHAPE = 0.012  # poker and poker-us differ by 0.002, poker and euro by 0.07


class ArtSize(NamedTuple):
    size: Size
    bleed: float


def measured(art: Size, scales: Iterable[float], sizes: Iterable[Size]) -> ArtSize | None:
    """The size that the art has with a usual bleed, at the first of the scales that gives one."""
    sizes = list(sizes)
    for scale in scales:
        width, height = art[0] * scale, art[1] * scale
        fits = [
            (max(abs(width - size[0] - 2 * b), abs(height - size[1] - 2 * b)), size, b)
            for size in sizes
            for b in _USUAL_BLEEDS
        ]
        if (best := min(fits))[0] <= _NEAR:
            return ArtSize(*best[1:])
    return None


def recognised(art: Size, scales: Iterable[float], stated: Size | None = None) -> ArtSize | None:
    """By its measures, or else by its shape. Without `stated`, among the usual sizes of card."""
    if stated and (stated[0] - stated[1]) * (art[0] - art[1]) < 0:
        stated = stated[::-1]
    sizes = [stated] if stated else [s for each in CARD_SIZES.values() for s in (each, each[::-1])]
    return measured(art, scales, sizes) or _by_shape(art[0] / art[1], sizes)


def _by_shape(ratio: float, sizes: list[Size]) -> ArtSize | None:
    for size in sizes:
        errors = {b: abs((size[0] + 2 * b) / (size[1] + 2 * b) / ratio - 1) for b in (0.0, BLEED)}
        bleed = min(errors, key=errors.__getitem__)
        if errors[bleed] <= _SAME_SHAPE:
            return ArtSize(size, bleed)
    return None


def size_name(size: Size) -> str:
    """As a set writes it."""
    names = (name for name, each in CARD_SIZES.items() if each == size)
    return next(names, f"{round(size[0], 2):g}x{round(size[1], 2):g}")

"""Lengths that may depend on the room available, and the space around a box."""

import math
from typing import NamedTuple, TypeAlias

from generator.base.geometry import Rect


class Relative(NamedTuple):
    """A length that depends on the room: `50%`, `2fr`, `auto`."""

    amount: float
    unit: str


Length: TypeAlias = float | Relative
Sides: TypeAlias = tuple[float, float, float, float]

AUTO = Relative(0.0, "auto")
NO_SIDES: Sides = (0.0, 0.0, 0.0, 0.0)


def definite(length: Length | None, whole: float) -> float | None:
    """The length, if it does not depend on content. `whole` is infinite while it is unknown."""
    if length is None or isinstance(length, float):
        return length
    return length.amount * whole / 100 if length.unit == "%" and whole != math.inf else None


def inset(rect: Rect, sides: Sides) -> Rect:
    if sides is NO_SIDES:
        return rect
    top, right, bottom, left = sides
    x, y, width, height = rect
    return Rect(x + left, y + top, max(0.0, width - left - right), max(0.0, height - top - bottom))

"""A drop shadow."""

from typing import NamedTuple

from generator.base.color import Color


class Shadow(NamedTuple):
    """In millimetres. It fades out over about `blur` on each side of the edge."""

    color: Color = Color(0.0, 0.0, 0.0, 0.5)
    x: float = 0.4
    y: float = 0.6
    blur: float = 1.0

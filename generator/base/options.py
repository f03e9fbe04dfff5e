"""How an edition is put on paper."""

from typing import NamedTuple

BACKS = ("long-edge", "short-edge", "manual", "fold", "none")
MARKS = ("corners", "lines", "silhouette", "none")
INKS = ("color", "low", "gray")


class Paper(NamedTuple):
    name: str  # as in the output folder's name: a4, 200x300
    width: float
    height: float


class PrintOptions(NamedTuple):
    paper: Paper = Paper("a4", 210.0, 297.0)
    backs: str = "long-edge"
    back_offset: tuple[float, float] = (0.0, 0.0)
    bleed: float = 0.0
    margin: float = 6.35
    marks: str = "corners"
    ink: str = "color"
    skip_optional: bool = False

"""What every kind of export takes and gives."""

from __future__ import annotations

from typing import NamedTuple

from generator.base.frame import Frame, Group


class Design(NamedTuple):
    """A laid-out piece."""

    id: str
    kind: str
    name: str
    set_title: str
    quantity: int
    shape: str
    front: Frame
    back: Frame | None
    stem: str  # FOLDER/NAME, safe on any system and no other piece's


class Sheet(NamedTuple):
    """A picture to render: one frame, or several in a grid, row by row."""

    frames: tuple[Frame | None, ...]  # each fills its cell; None leaves it white
    cell: tuple[int, int]  # pixels
    columns: int = 1
    rows: int = 1
    dpi: float | None = None
    transparent: bool = False


class Listing(NamedTuple):
    """A design's line in the list of quantities."""

    design: Design
    front: str
    back: str


def blank_like(frame: Frame) -> Frame:
    return Frame(frame.width, frame.height, ())


def turned(frame: Frame, *, clockwise: bool) -> Frame:
    """By a quarter."""
    width, height = frame.width, frame.height
    matrix = (0, 1, -1, 0, height, 0) if clockwise else (0, -1, 1, 0, 0, width)
    return Frame(height, width, (Group(frame.items, matrix),), frame.background)

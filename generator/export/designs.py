"""The laid-out pieces of an export."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from generator.base.frame import Frame, Group
from generator.output.symbols import credits


class Design(NamedTuple):
    """A laid-out piece, and how many copies of it are needed."""

    id: str
    kind: str
    name: str
    set_title: str
    quantity: int
    shape: str
    front: Frame
    back: Frame | None
    stem: str  # FOLDER/NAME for its files: unique, and valid on every system

    @property
    def back_or_blank(self) -> Frame:
        return self.back or Frame(self.front.width, self.front.height, ())


class DesignFiles(NamedTuple):
    """The names of the files that show a design: one row of quantities.csv."""

    design: Design
    front: str
    back: str
    more: Mapping[str, str | int] = {}  # further columns, the same ones in every row


def icon_credits(designs: Iterable[Design], pages: Iterable[Frame] = ()) -> str:
    faces = (face for design in designs for face in (design.front, design.back) if face)
    return "\n".join(credits([*faces, *pages]))


def quarter_turn(frame: Frame, *, clockwise: bool) -> Frame:
    width, height = frame.width, frame.height
    matrix = (0, 1, -1, 0, height, 0) if clockwise else (0, -1, 1, 0, 0, width)
    return Frame(height, width, (Group(frame.items, matrix),), frame.background)

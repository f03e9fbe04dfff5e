"""The input and output types of imposition."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from generator.base.diagnostics import Place
from generator.base.frame import Die, Frame
from generator.base.geometry import Matrix, Path, Rect

Axis = Literal["x", "y"]
Flip = Literal["long-edge", "short-edge"]


class Making(NamedTuple):
    """How a piece goes on sheets, and what the guide says about it. Texts are markup."""

    own_sheets: bool = False
    gutter: float = 0.0
    group: str = ""  # pieces of a set with a gutter touch only within their group
    stock: str = ""
    assembly: str = ""
    folds_into: str = ""  # pawn or die
    label_gaps: tuple[float, ...] = ()  # on a pre-cut sheet: between rows, and between columns


class Printable(NamedTuple):
    """A laid-out piece. Faces that are the same `Frame` object are stored once."""

    id: str
    kind: str  # card, token, tile, board or box
    name: str
    set_title: str
    copies: Sequence[int]  # the numbers of the copies to print, from 1
    front: Frame
    back: Frame | None
    shape: str  # one of geometry.PIECE_SHAPES, or "custom" if its die has an edge
    place: Place | None
    cuts: tuple[tuple[float, ...], tuple[float, ...]] = ((), ())  # where a board may be split
    parts: frozenset[str] | None = None  # boards only: the parts to print
    die: Die | None = None
    making: Making = Making()

    @property
    def set_name(self) -> str:
        return self.id.partition("/")[0]


class Part(NamedTuple):
    """A part of a board, numbered from "1" in reading order. A whole board is its one part."""

    name: str
    rect: Rect  # on the board's front
    column: int = 0
    row: int = 0
    columns: int = 1
    rows: int = 1

    @property
    def whole(self) -> bool:
        return self.columns == self.rows == 1


class Slot(NamedTuple):
    """Where one face lies on a page."""

    rect: Rect  # the trim
    rotation: int  # clockwise
    reach: Rect  # the trim with its bleed
    cell: Rect  # the room it was given, with a board's tabs
    shape: str  # a rounded piece is first cut as a "rect"
    matrix: Matrix  # from the face to the page
    clip: Path  # the bleed's edge, in the face's own space


class Placement(NamedTuple):
    piece: Printable
    copy: int
    side: Literal["front", "back"]
    slot: Slot
    part: Part | None = None  # boards only

    @property
    def rect(self) -> Rect:
        return self.slot.rect

    @property
    def rotation(self) -> int:
        return self.slot.rotation

    @property
    def split(self) -> Part | None:
        """The part, if this is one of several."""
        return self.part if self.part and not self.part.whole else None


@dataclass(eq=False)
class Pattern:
    """The geometry of a sheet, shared by all sheets that are cut alike. Compared by identity."""

    fronts: list[Slot]
    field: Rect  # the fronts' bleed and marks stay inside this
    label: Rect
    fold: Axis | None  # the coordinate that folding mirrors: "x" is a vertical fold line
    backs: list[Slot]  # one behind each front, or none
    back_label: Rect


class Page(NamedTuple):
    number: int  # in its file, from 1
    sheet: int  # from 1
    side: Literal["front", "back", "both"]  # a sheet to fold holds both
    placements: list[Placement]
    pattern: Pattern
    stock: str = ""  # markup, if its sets name one

    @property
    def label(self) -> Rect:
        return self.pattern.back_label if self.side == "back" else self.pattern.label


class PrintFile(NamedTuple):
    name: str  # cards.pdf, cards-fronts.pdf
    group: str  # cards, tokens, boards or box
    width: float
    height: float
    sheets: int  # of paper; a -fronts and a -backs file go on the same ones
    pages: list[Page]
    backs: str  # how this file's backs are made: one of options.BACKS, "none" if it has none

    @property
    def duplex(self) -> Flip | None:
        return duplex_flip(self.backs)


def pieces_in(files: Iterable[PrintFile]) -> list[Printable]:
    placed = (each.piece for file in files for page in file.pages for each in page.placements)
    return list({id(piece): piece for piece in placed}.values())


def duplex_flip(backs: str) -> Flip | None:
    """The printer's duplex setting for one of `options.BACKS`."""
    if backs == "long-edge":
        return "long-edge"
    return "short-edge" if backs == "short-edge" else None

"""The area that a layout is drawn on. It is shared by all faces of one size and shape."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

from generator.base.frame import Frame, Origin, Symbol
from generator.base.geometry import Matrix, Rect, bounds, rectangle, transformed
from generator.base.sizes import BLEED, safe_margin
from generator.layout.resources import Resources
from generator.resolve.pieces import Piece
from generator.resolve.values import Record, Struct

# For a point of the box, in halves of its width and height: 1 on the edge of a shape that fills it.
_REACH: dict[str, Callable[[float, float], float]] = {
    "circle": math.hypot,
    "hex-flat": lambda x, y: x + y / 2,
    "hex-pointy": lambda x, y: x / 2 + y,
}


class FaceFormat(NamedTuple):
    """The size and shape of a face."""

    width: float
    height: float
    shape: str = "rect"
    is_cut: bool = True  # false for a board's cell and a rulebook's drawing, which are not cut out
    grid: Rect | None = None
    is_map: bool = False  # a board of cells, or a tile
    follows: bool = False  # it is mirrored in a right-to-left language
    bilingual: bool = False  # it shows the nodes in the second language
    shrink: float = 1.0  # the scale at which a drawing will be printed


class Figure(NamedTuple):
    """A face as it looks cut out, to be shown on a page or on another piece."""

    symbol: Symbol
    origins: tuple[Origin, ...]


class PieceFaces(Protocol):
    """Draws the pieces that a layout shows inside itself. The Compositor does this."""

    def cut_out(self, piece: Piece, side: str) -> Figure | None: ...

    def weight(self, piece: Piece) -> int: ...

    def cell(self, tile: Piece, face_format: FaceFormat, cell: Record) -> Frame: ...

    def second_language(self) -> "tuple[Resources, PieceFaces] | None": ...


class Surface:
    """Lengths are the layout's own, which `scale` turns into millimetres."""

    def __init__(
        self, face_format: FaceFormat, scale: float, resources: Resources, pieces: PieceFaces
    ) -> None:
        self.face_format, self.scale = face_format, scale
        self.resources, self.pieces = resources, pieces
        self.mirrored = face_format.follows and resources.typesetter.rtl
        trim = Rect(0.0, 0.0, face_format.width / scale, face_format.height / scale)
        self.boxes = {
            "trim": trim,
            "bleed": trim.grown(BLEED / scale),
            "safe": trim.grown(-safe_margin(face_format.width, face_format.height) / scale),
            "grid": Rect(*(length / scale for length in face_format.grid))
            if face_format.grid
            else trim,
        }
        self.face = Struct(
            "face",
            {
                "width": trim.width,
                "height": trim.height,
                "shape": face_format.shape,
                "mirrored": self.mirrored,
                "bilingual": face_format.bilingual,
            },
        )
        self.geometry_ids: dict[frozenset[Any], int] = {}
        self.arrangements: dict[Any, Any] = {}  # the cache of container.py

    def in_second_language(self) -> "Surface | None":
        if not (self.face_format.bilingual and (second := self.pieces.second_language())):
            return None
        surface = Surface(self.face_format, self.scale, *second)
        surface.geometry_ids = self.geometry_ids  # one container may hold boxes of both
        return surface

    def beyond(
        self, rect: tuple[float, float, float, float], matrix: Matrix | None, box: str
    ) -> float:
        """By how many millimetres a transformed rectangle leaves one of the face's boxes."""
        if matrix:
            rect = bounds(transformed(rectangle(Rect(*rect)), matrix))
        left, top, across, down = rect
        x, y, width, height = self.boxes[box]
        # From the middle to the farthest corner.
        right = max(x + width / 2 - left, left + across - x - width / 2)
        below = max(y + height / 2 - top, top + down - y - height / 2)
        excess = max(right - width / 2, below - height / 2)
        if box == "safe" and (reach := _REACH.get(self.face_format.shape)):
            share = reach(2 * right / width, 2 * below / height)
            excess = max(excess, (share - 1) * min(width, height) / 2)
        return self.scale * excess

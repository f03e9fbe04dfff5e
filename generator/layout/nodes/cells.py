"""The `cells` node: the tiles of a board's grid."""

from generator.base.frame import Group, Item, Origin, Shape
from generator.base.geometry import Rect, outline, rectangle, translation
from generator.base.reads import read
from generator.layout.box import Box, Drawing, View
from generator.layout.resolved_node import ResolvedNode
from generator.layout.surface import FaceFormat
from generator.resolve.pieces import Piece

# Cells overlap slightly, or viewers would show the board through the joints.
_OVERLAP = 0.04


def make(node: ResolvedNode, board: Piece) -> Box | None:
    if not (on_board := read(board, "cells")):
        return None
    width, height, shape = map(on_board[0].get, ("width", "height", "shape"))
    face_format = FaceFormat(width, height, shape, is_cut=False)
    room = Rect(0, 0, width, height).grown(_OVERLAP)
    clip = outline(shape, room)
    cells: list[Item] = []
    shown: dict[int, Origin] = {}
    for cell in on_board:
        frame = node.surface.pieces.cell(cell.get("tile"), face_format, cell)
        shown |= {id(origin): origin for origin in frame.origins}
        ground = [Shape(rectangle(room), frame.background)] if frame.background else []
        cells.append(
            Group((*ground, *frame.items), translation(cell.get("x"), cell.get("y")), clip)
        )
    return CellsBox(node, tuple(cells), tuple(shown.values()))


class CellsBox(Box):
    """Cells lie where the board's grid puts them, whatever box the node has."""

    __slots__ = ("cells", "shown")

    def __init__(
        self, node: ResolvedNode, cells: tuple[Item, ...], shown: tuple[Origin, ...]
    ) -> None:
        super().__init__(node)
        self.cells, self.weight, self.shown = cells, len(cells), shown

    def origins(self, items: tuple[Item, ...], *, traced: bool) -> tuple[Origin, ...]:
        return self.shown

    def content(self, rect: Rect, view: View) -> Drawing:
        scale = self.node.surface.scale
        if scale == 1:
            return Drawing(self.cells)
        return Drawing((Group(self.cells, translation(0, 0, 1 / scale)),))

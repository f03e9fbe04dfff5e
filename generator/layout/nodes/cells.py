"""The `cells` node: the tiles of a board's grid."""

from generator.base.frame import Group, Item, Shape
from generator.base.geometry import Rect, outline, rectangle, translation
from generator.layout.box import Box, Drawing, View
from generator.layout.resolved_node import ResolvedNode
from generator.layout.surface import FaceFormat
from generator.resolve.pieces import Piece

# Cells overlap slightly, or viewers would show the board through the joints.
_OVERLAP = 0.04


def make(node: ResolvedNode, board: Piece) -> Box | None:
    grid = board.definition.grid
    if grid is None:
        return None
    face_format = FaceFormat(*grid.cell, grid.shape, is_cut=False)
    room = Rect(0, 0, *grid.cell).grown(_OVERLAP)
    clip = outline(grid.shape, room)
    cells: list[Item] = []
    for cell in board.grid["cells"]:
        frame = node.surface.pieces.cell(cell.get("tile"), face_format, cell)
        ground = [Shape(rectangle(room), frame.background)] if frame.background else []
        cells.append(
            Group((*ground, *frame.items), translation(cell.get("x"), cell.get("y")), clip)
        )
    return CellsBox(node, tuple(cells))


class CellsBox(Box):
    """Cells lie where the board's grid puts them, whatever box the node has."""

    __slots__ = ("cells",)

    def __init__(self, node: ResolvedNode, cells: tuple[Item, ...]) -> None:
        super().__init__(node)
        self.cells, self.weight = cells, len(cells)

    def content(self, rect: Rect, view: View) -> Drawing:
        scale = self.node.surface.scale
        if scale == 1:
            return Drawing(self.cells)
        return Drawing((Group(self.cells, translation(0, 0, 1 / scale)),))

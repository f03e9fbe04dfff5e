"""The `piece` node: a face of another piece."""

from typing import Any

from generator.base.frame import Item, Origin
from generator.base.reads import read
from generator.layout.art_box import ArtBox
from generator.layout.box import Box
from generator.layout.resolved_node import ResolvedNode
from generator.resolve.pieces import Piece
from generator.resolve.values import as_text


def make(node: ResolvedNode, shown: Any) -> Box | None:
    surface = node.surface
    if not isinstance(shown, Piece):
        shown = read(surface.resources.edition, "find", str(as_text(shown)))
    figure = surface.pieces.cut_out(shown, node.props.get("side", "front"))
    if figure is None:
        return None
    box = PieceBox(node, None, figure.symbol)
    box.shown = figure.origins
    box.weight = surface.pieces.weight(shown)
    return box


class PieceBox(ArtBox):
    __slots__ = ("shown",)
    shown: tuple[Origin, ...]

    def origins(self, items: tuple[Item, ...], *, traced: bool) -> tuple[Origin, ...]:
        return self.shown

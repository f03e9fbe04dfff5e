"""The `piece` node: a face of another piece."""

from typing import Any

from generator.layout.art_box import ArtBox
from generator.layout.box import Box
from generator.layout.resolved_node import ResolvedNode
from generator.resolve.pieces import Piece
from generator.resolve.values import as_text


def make(node: ResolvedNode, shown: Any) -> Box | None:
    surface = node.surface
    if not isinstance(shown, Piece):
        shown = surface.resources.edition.find(as_text(shown))
    symbol = surface.pieces.figure(shown, node.props.get("side", "front"))
    if symbol is None:
        return None
    box = ArtBox(node, None, symbol)
    box.weight = surface.pieces.weight(shown)
    return box

"""The `image` node."""

from generator.base.color import BLACK
from generator.base.diagnostics import Fault
from generator.graphics.tint import tinted
from generator.layout.art_box import ArtBox, missing_art
from generator.layout.box import Box
from generator.layout.problems import Problem
from generator.layout.resolved_node import ResolvedNode
from generator.resolve.values import Text


def make(node: ResolvedNode, name: str) -> Box:
    color, colors = node.props.get("color", BLACK), node.props.get("colors", ())
    try:
        artwork = node.surface.resources.artwork(name, color, colors)
    except Fault as fault:
        return missing_art(node, name, fault)
    if artwork.pixels and "color" in node.props and not (isinstance(name, Text) and name.subject):
        wrong = Fault("`color` cannot change a picture of pixels", "use `tint`, or remove `color`")
        return missing_art(node, name, wrong)
    tint = node.props.get("tint")
    box = ArtBox(
        node, name, tinted(artwork.symbol, tint) if tint else artwork.symbol, artwork.pixels
    )
    box.problems = tuple(Problem(each, node.place, None, "warning") for each in artwork.warnings)
    return box

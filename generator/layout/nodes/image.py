"""The `image` node."""

from generator.base.color import BLACK
from generator.base.diagnostics import Fault
from generator.layout.art_box import ArtBox, missing_art
from generator.layout.box import Box
from generator.layout.problems import Problem
from generator.layout.resolved_node import ResolvedNode


def make(node: ResolvedNode, name: str) -> Box:
    color, colors = node.props.get("color", BLACK), node.props.get("colors", ())
    try:
        artwork = node.surface.resources.artwork(name, color, colors)
    except Fault as fault:
        return missing_art(node, name, fault)
    box = ArtBox(node, name, artwork.symbol, artwork.pixels)
    box.problems = tuple(Problem(each, node.place, None, "warning") for each in artwork.warnings)
    return box

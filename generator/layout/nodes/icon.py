"""The `icon` node."""

from generator.base.color import BLACK
from generator.base.diagnostics import Fault
from generator.layout.art_box import ArtBox, missing_art
from generator.layout.box import Box
from generator.layout.resolved_node import ResolvedNode


def make(node: ResolvedNode, name: str) -> Box:
    try:
        return ArtBox(node, name, node.surface.resources.icon(name, node.props.get("color", BLACK)))
    except Fault as fault:
        return missing_art(node, name, fault)

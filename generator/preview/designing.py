"""What the page needs to change a layout and to choose art."""

from collections.abc import Iterator, Mapping
from itertools import islice

from generator.base.frame import Frame, Stamp
from generator.base.geometry import Rect
from generator.base.sizes import UNITS
from generator.build.manifest import Json
from generator.edit.game_values import GameValues
from generator.edit.layout_values import LayoutNodes
from generator.layout.box import Box
from generator.layout.compiled_layout import DrawnFace
from generator.layout.cropping import placement
from generator.layout.resources import Resources
from generator.load.layout_keys import CONTENT, PROPERTIES
from generator.load.layouts import is_bundled
from generator.output.raster import png, render_frames
from generator.preview.forms import values_json

_BOXES_LISTED = 600
_THUMBNAIL = Rect(0, 0, 16, 16)


def face_boxes(face: DrawnFace, drawn: LayoutNodes, saved: LayoutNodes) -> Json:
    """In the layout's own lengths. Unsaved edits move lines, so nodes are paired by order."""
    ids, surface = dict(zip(drawn.all, saved.all, strict=False)), face.compiled.surface

    def walk(parent: Box, rect: Rect, depth: int, is_turned: bool) -> Iterator[Json]:
        for box, at, area in parent.parts(rect):
            node = drawn.at(box.node.used_at)
            yield {
                "node": ids.get(node.group, "") if node else "",
                "place": str(box.node.used_at).rpartition(":")[0],
                "parent": str(parent.node.used_at).rpartition(":")[0],
                "rect": at,
                "area": area,
                "depth": depth,
                "is_turned": is_turned or box.node.mirrored,
                "text": box.printed_text() or "",
                "picture": getattr(box, "name", None) or "",
            }
            turns = bool(box.node.matrix(at))
            yield from walk(box, at, depth + 1, is_turned or turns)

    boxes = walk(face.root, surface.boxes["trim"], 0, False) if face.root else ()
    about = {"layout": face.layout.name, "scale": surface.scale, "safe": surface.boxes["safe"]}
    return about | {
        "boxes": list(islice(boxes, _BOXES_LISTED)),
        "is_bundled": is_bundled(face.layout.place),
    }


def node_form(values: GameValues, query: Mapping[str, str], fonts: list[str]) -> Json:
    """Each value is that of the node or part which sets it, or else the node's."""
    game, node = values.loaded.game, values.nodes.all.get(query.get("node", ""))
    if not node:
        return {"values": []}
    chain = values.nodes.with_parts(node, query.get("layout", ""))
    owners = {key: each for each in reversed(chain) for key in each.keys.entries}
    kind, look = (
        next((key for key in owners if key in CONTENT), ""),
        game.theme.look(game.language, "color"),
    )
    choices = {"font": [*look.fonts, *fonts], "style": [*look.styles], "color": [*look.colors]}
    shown = []
    for each in chain:
        dpi = each.file.scalar("dpi")
        units = UNITS | (
            {"px": UNITS["in"] / int(dpi.text)} if dpi and dpi.text.isdecimal() else {}
        )
        own = [v for v in values.group(each.group).values() if owners.get(v.key[1], node) is each]
        for value in values_json(own, game):
            declared = PROPERTIES.get(name := value["path"][1])
            value["suggestions"] = choices.get(name) or choices.get(
                value["type"], value["suggestions"]
            )
            if declared:
                value |= {"about": declared.about, "of_text": declared.text_style, "units": units}
            shown.append(value)
    return {"values": shown, "kind": kind, "is_bundled": is_bundled(node.keys.place)}


def thumbnail(resources: Resources, name: str, *, is_icon: bool) -> bytes:
    symbol = resources.icon(name) if is_icon else resources.artwork(name).symbol
    stamp = Stamp(symbol, placement({}, "contain", symbol.bounds, _THUMBNAIL))
    return png(next(render_frames([Frame(*_THUMBNAIL[2:], (stamp,))], dpi=200)))

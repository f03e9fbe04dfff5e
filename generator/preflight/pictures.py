"""Icons and pictures that lie off their piece, or lose much of themselves to a crop."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from generator.base.diagnostics import Fault
from generator.base.frame import Group
from generator.base.geometry import bounds, intersection
from generator.base.paths import BUNDLED
from generator.layout.art_box import ArtBox
from generator.layout.box import Painting
from generator.output.extent import extent
from generator.preflight.layers import Clip, Layer
from generator.preflight.regions import Relation
from generator.preflight.wording import described, finding
from generator.resolve.values import Text

_CROP_KEYS = ("focus", "zoom", "align", "valign")
# The share of a picture that may be lost: where pnpgen chose to crop, and where a layout did.
_UNASKED_CROP, _ASKED_CROP = 0.4, 2 / 3


def picture_faults(
    pictures: list[tuple[Layer, Painting, ArtBox]], edge: Clip, scope: Mapping[str, Any]
) -> Iterator[tuple[Fault, Layer]]:
    off = [each for each in pictures if edge.relation(each[0].box) is Relation.OUTSIDE]
    if off:
        # Copies of one node that run on past the edge are a pattern.
        layers = {layer for layer, _, _ in off}
        shown = {art.node.place for layer, _, art in pictures if layer not in layers}
        for layer, painting, art in off:
            if art.node.place not in shown:
                message = f"{described(painting)} lies wholly off the piece"
                yield finding("clipped", message, f"move it at {art.node.place}"), layer
    # An earlier copy of a picture only fills the bleed, or the room beside the whole picture.
    for layer, painting, art in {each[2].symbol: each for each in pictures}.values():
        group = painting.items[0]
        if type(group) is Group and (lost := _unchosen_crop(group, art, scope)):
            where = "on the piece" if _is_bundled(art) else f"at {art.node.place}"
            cure = (
                f"choose what shows with `focus`, or show all of it with `fit: contain`, {where};"
                " or use a picture in the proportions of its box"
            )
            message = f"{described(painting)} loses {lost:.0%} of itself to the crop"
            yield finding("cropped", message, cure), layer


def _unchosen_crop(group: Group, art: ArtBox, scope: Mapping[str, Any]) -> float:
    """The share of the picture that is cut away, if that is much and nobody chose it."""
    props, whole = art.node.props, extent(group.items[0])
    if not (art.name and group.clip and whole) or any(key in props for key in _CROP_KEYS):
        return 0.0
    shown = intersection(whole, bounds(group.clip))
    lost = 1 - shown.width * shown.height / (whole.width * whole.height) if shown else 0.0
    if lost <= _UNASKED_CROP:
        return 0.0
    if _is_bundled(art):
        return 0.0 if scope.get("fit") == "cover" else lost
    if isinstance(art.name, Text) and not art.name.subject:  # named by the layout's own author
        return 0.0
    return lost if lost > _ASKED_CROP or props.get("fit") == "auto" else 0.0


def _is_bundled(art: ArtBox) -> bool:
    return Path(art.node.place.source.path).resolve().parent == BUNDLED / "layouts"

"""Inspecting one finished face: what is wrong with it, in words, and where."""

from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from generator.base.diagnostics import Fault, Place
from generator.base.frame import Frame, Group, Item, Stamp
from generator.base.geometry import NOWHERE, Rect, bounds, intersection, outline, overlap
from generator.base.paths import BUNDLED
from generator.layout.art_box import ArtBox
from generator.layout.box import Painting
from generator.layout.compiled_layout import DrawnFace
from generator.layout.problems import Problem
from generator.preflight.layers import Clip, Flattener, Layer, TextLayer
from generator.preflight.legibility import Legibility, LostLetters
from generator.preflight.regions import Relation, around, region_of
from generator.preflight.wording import described, finding, text_finding
from generator.resolve.values import Text
from generator.text.extent import extent

_CROP_KEYS = ("focus", "zoom", "align", "valign")
# The share of a picture that may be lost: where pnpgen chose to crop, and where a layout did.
_UNASKED_CROP, _ASKED_CROP = 0.4, 2 / 3
# A warning with one of these codes has one cure for all pieces: at the layout's node.
_CURED_AT_NODE = frozenset({"unsafe-text", "small-text", "font-fallback", "not-printed"})
_PATTERN = 4  # so many copies of a text are a pattern, which may run past a clip


class FaceInspection:
    def __init__(
        self, face: DrawnFace, cells: Mapping[int, Painting], flattener: Flattener, *, gray: bool
    ) -> None:
        """`cells` has the paintings of what a board's cells show, by the `id()` of the items."""
        self._face, self._gray = face, gray
        self._paintings = {
            id(item): painting for painting in face.paintings for item in painting.items
        }
        if face.face_format.grid:
            self._paintings |= cells
        self._layers = flattener.layers(face.frame.items, self._paintings)
        self._edge = _edge_of(face.frame, face.face_format.shape)

    def warnings(self) -> Iterator[Problem]:
        """Those that the layout stage found, unless their node allows them."""
        for problem in self._face.warnings:
            assert problem.fault
            code = problem.fault.code
            own = [each for each in self._face.paintings if _is_about(problem, each)]
            if not (own and all(code in each.allow for each in own)):
                owners = {id(item) for each in own for item in each.items}
                box = around([_ink_box(each) for each in self._layers if each.owner in owners])
                cause = f"{code} {problem.place}" if code in _CURED_AT_NODE else ""
                yield problem._replace(rect=self._rect(box), cause=cause)

    def problems(self) -> Iterator[Problem]:
        legibility = Legibility(
            self._layers, self._edge, self._face.frame.background, gray=self._gray
        )
        losses = list(legibility.losses())
        crossed = {each.text for each in losses if each.code == "overlap"}
        spoiled = {each.text for each in losses}
        for loss in losses:
            # Which of two crossing texts is faint against the other is no second finding.
            if not (loss.code == "contrast" and loss.text in crossed):
                yield from self._text_problem(loss, spoiled)
        yield from self._picture_problems()
        if legibility.gave_up:
            message = "too many texts lie on too many things to inspect them all"
            fault = finding("not-inspected", message, "give texts a `fill`, or draw fewer nodes")
            place = self._face.layout.place
            yield Problem(fault, place, rect=self._rect(NOWHERE), cause=f"{fault.code} {place}")

    def _text_problem(self, loss: LostLetters, spoiled: set[TextLayer]) -> Iterator[Problem]:
        code, text, letters, _ = loss
        painting = self._paintings[text.owner]
        other = self._culprit_painting(loss)
        allowed = painting.allow + (other.allow if other else ())
        if code in allowed or self._is_deliberate(loss, other, spoiled):
            return
        here = painting.box.node.place
        # Whatever is behind a faint text, the cure is the same.
        places = [str(here), str(other.box.node.place) if other and code != "contrast" else ""]
        cause = " ".join([code, *(sorted(places) if code == "overlap" else places)])
        problem = Problem(text_finding(loss, painting, other, gray=self._gray), here, text.text)
        yield problem._replace(rect=self._rect(around([each.box for each in letters])), cause=cause)

    def _culprit_painting(self, loss: LostLetters) -> Painting | None:
        culprit = loss.culprit
        if not isinstance(culprit, Clip):
            return self._paintings.get(culprit.owner) if culprit else None
        if culprit is self._edge:
            return None
        clips = loss.text.space.clips
        groups = _clipping_groups(self._face.frame.items, loss.text.item) or []
        return self._paintings.get(id(groups[clips.index(culprit)]))

    def _is_deliberate(
        self, loss: LostLetters, other: Painting | None, spoiled: set[TextLayer]
    ) -> bool:
        text, culprit, place = loss.text, loss.culprit, self._place(loss.text)
        intact = (each for each in self._texts[text.text] if each not in spoiled)
        if loss.code == "clipped":  # a pattern of one word; the cells of a board are none
            is_pattern = len(self._texts[text.text]) >= _PATTERN and not (
                other and other.is_content
            )
            return is_pattern and any(self._place(each) == place for each in intact)
        if loss.code != "covered" or not (other and isinstance(culprit, Layer)):
            return False
        # Painted over and printed again, as by a layout that extends another.
        count = sum(each.box is not NOWHERE for _, letters in text.lines for each in letters)
        if len(loss.letters) == count > 3 and any(self._place(each) != place for each in intact):
            return True
        # A fan: the text lies on an earlier copy of the very shape that hides it.
        is_turned = text.space.is_turned or culprit.space.is_turned
        return (is_turned or not self._face.face_format.is_cut) and any(
            overlap(each.box, text.box) and self._place(each) == other.box.node.place
            for each in self._layers[: self._layers.index(text)]
        )

    def _picture_problems(self) -> Iterator[Problem]:
        pictures: list[tuple[Layer, Painting, ArtBox]] = []
        for layer in self._layers:
            if type(layer) is Layer and type(layer.item) is Stamp:
                painting = self._paintings.get(layer.owner)
                if painting and painting.is_content and isinstance(painting.box, ArtBox):
                    pictures.append((layer, painting, painting.box))
        for fault, layer in _picture_faults(pictures, self._edge, self._face.scope):
            painting = self._paintings[layer.owner]
            assert isinstance(painting.box, ArtBox)
            if fault.code not in painting.allow:
                place, rect = painting.box.node.place, self._rect(layer.box)
                rect = intersection(rect, self._rect(NOWHERE)) or rect
                yield Problem(
                    fault, place, painting.box.name, rect=rect, cause=f"{fault.code} {place}"
                )

    @cached_property
    def _texts(self) -> dict[str, list[TextLayer]]:
        texts: dict[str, list[TextLayer]] = {}
        for layer in self._layers:
            if isinstance(layer, TextLayer):
                texts.setdefault(layer.text, []).append(layer)
        return texts

    def _place(self, layer: Layer | TextLayer) -> Place | None:
        painting = self._paintings.get(layer.owner)
        return painting and painting.box.node.place

    def _rect(self, box: Rect) -> Rect:
        """The whole face, for what has no place on it."""
        return Rect(0, 0, *self._face.frame[:2]) if box is NOWHERE else box


def _edge_of(frame: Frame, shape: str) -> Clip:
    if frame.die:
        return Clip(region_of(frame.edge(shape)), None)
    return _plain_edge(shape, frame.width, frame.height)


@lru_cache(maxsize=64)
def _plain_edge(shape: str, width: float, height: float) -> Clip:
    return Clip(region_of(outline(shape, Rect(0, 0, width, height))), None)


def _clipping_groups(items: tuple[Item, ...], wanted: Item) -> list[Group] | None:
    """The groups with a clip around an item, from the outermost."""
    for item in items:
        if item is wanted:
            return []
        if type(item) is Group and (inner := _clipping_groups(item.items, wanted)) is not None:
            return [item, *inner] if item.clip else inner
    return None


def _is_about(problem: Problem, painting: Painting) -> bool:
    box = painting.box
    shows = box.name if isinstance(box, ArtBox) else box.longest_text()
    return (
        painting.is_content and box.node.place == problem.place and problem.source in (shows, None)
    )


def _ink_box(layer: Layer | TextLayer) -> Rect:
    return layer.exact_box if isinstance(layer, TextLayer) else layer.box


def _picture_faults(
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

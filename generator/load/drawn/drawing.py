"""A drawing's named elements as the places of fields, with the rest of it drawn around them."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from generator.base import limits
from generator.base.art_sizes import Size
from generator.base.color import Color
from generator.base.diagnostics import Fault, Place
from generator.base.markup import EMOJI
from generator.base.paths import PICTURE_NAME, shown
from generator.graphics.svg.parts import GROUPS, leaves, names_of
from generator.graphics.svg.shapes import SHAPES
from generator.graphics.svg.style import cascade
from generator.graphics.svg.tree import Element, Inexact, parse_tree
from generator.load.drawn import nodes
from generator.load.drawn.geometry import Page, page_of
from generator.load.encoding import read_bytes
from generator.load.fields import RESERVED, Field
from generator.load.nodes import Map, Node, Scalar, Sequence, has_template

_TEXTS = ("text", "flowRoot")
# An element of such a name is a place even if no piece fills it, so its sample never prints.
USUAL = {"name": "text", "text": "text", "type": "text", "flavor": "text", "cost": "value"}
USUAL |= {"icon": "icon", "image": "image"}
_ENOUGH_BLEED = 2.9


def field_name(label: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", label.casefold()))


class Drawing:
    def __init__(self, path: Path, name: str) -> None:
        """`name` is the file as a layout would name it."""
        self.name = name
        self._tree = parse_tree(read_bytes(path, limits.PICTURE_FILE_BYTES), shown(path))
        cascade(self._tree)
        self._root = self._tree.elements[0]
        self.place, self._leaves = self._root.place, list(leaves(self._root))
        self.places: dict[str, list[Element]] = {}
        for element in dict.fromkeys(e for leaf in self._leaves for e in (*leaf.ancestors(), leaf)):
            for label in dict.fromkeys(
                map(field_name, names_of(element) if element.parent else ())
            ):
                if label.isidentifier() and label not in RESERVED:
                    self.places.setdefault(label, []).append(element)

    def field(self, name: str, sample: str = "") -> Field:
        """Its type follows from its place, or else from a value."""
        element = self.places[name][0]
        tags = {leaf.tag for leaf in leaves(element)}
        kind = USUAL.get(name, "value")
        if tags.isdisjoint(_TEXTS):
            if sample.startswith("gi-") or EMOJI.fullmatch(sample):
                kind = "icon"
            elif PICTURE_NAME.search(sample) or (tags == {"image"} and kind == "value"):
                kind = "image"
        return Field(kind, element.place)

    def page(self, size: Size | None) -> Page:
        try:
            return page_of(self._root, size)
        except Inexact:
            raise Fault("cannot read the drawing's size", "give it in mm", self.place) from None
        except Fault as fault:
            raise fault.at(self.place) from None

    def draw(self, fields: Mapping[str, Field], page: Page) -> Iterator[Map]:
        owners = {
            leaf: (name, element)
            for name in fields
            for element in self.places.get(name, ())
            for leaf in leaves(element)
        }
        numbers = {element: number for number, element in enumerate(self._tree.elements)}
        run: list[int] = []  # the elements since the last place
        is_first = True
        for leaf in (*self._leaves, None):
            keys, stays = None, False
            if leaf:
                try:
                    keys, stays = self._keys(leaf, owners.get(leaf), fields, page)
                except Inexact:
                    hint = "draw it again as a plain text or shape, with its size in px or mm"
                    raise Fault("cannot measure this element", hint, leaf.place) from None
                run += [numbers[leaf]] * stays
            if run and (keys or not stays):
                picture = {"image": f"{self.name}#{run[0]}..{run[-1] + 1}", "fit": "stretch"}
                if is_first and page.art.bleed < _ENOUGH_BLEED:  # a larger copy stands in for it
                    yield _node(picture | {"in": "bleed"}, self.place)
                    picture["fill"] = "white"
                yield _node(picture | {"bleed": page.art.bleed}, self.place)
                run, is_first = [], False
            if keys and leaf:
                yield _node(keys, leaf.place)

    def _keys(
        self,
        leaf: Element,
        owner: tuple[str, Element] | None,
        fields: Mapping[str, Field],
        page: Page,
    ) -> tuple[nodes.Keys | None, bool]:
        """The node that goes at this element, and whether the element itself prints too."""
        around = self._tree, self._leaves, page
        if owner is None:
            if leaf.tag in _TEXTS and has_template(words := nodes.words(leaf)):
                return {"text": words, **nodes.text_keys(leaf, None, *around)}, False
            keys = nodes.label_keys(leaf, *around) if leaf.tag in _TEXTS else None
            return keys, not keys
        name, element = owner
        members, value, kind = list(leaves(element)), f"{{{{ {name} }}}}", fields[name].type
        shapes = [each for each in members if each.tag in (*SHAPES, "image")]
        texts = [each for each in members if each.tag in _TEXTS]
        if kind in ("image", "icon"):
            if not shapes:
                message = f"the place of the picture `{name}` is no shape"
                raise Fault(message, "give that name to a rectangle or a path", element.place)
            if leaf is not shapes[0]:
                return None, False
            keys = nodes.shape_keys(leaf, page, holds_text=False)
            keys |= nodes.edge_keys(leaf, self._tree, page)
            return {kind: value, **keys, "fit": "auto" if kind == "image" else None}, False
        if texts:
            if leaf is not texts[0]:
                return None, leaf not in texts
            frame = shapes[0] if len(shapes) == 1 else None
            return {"text": value, **nodes.text_keys(leaf, frame, *around)}, False
        is_lettering = len(re.findall("[Mm]", leaf.attributes.get("d", ""))) > 2
        if is_lettering or len(members) > 1 or not shapes or _says_words(element):
            raise Fault(
                f"the text `{name}` was turned into outlines, so other words cannot take its place",
                "type it again as text; when you export, untick Outline text (Figma), or choose "
                "Font: SVG (Illustrator); in Inkscape, do not use Object to Path",
                element.place,
            )
        keys = nodes.shape_keys(leaf, page, holds_text=True)
        return {"text": value, "valign": "center", "align": "center", **keys}, True


def _says_words(element: Element) -> bool:
    """Inkscape keeps the words of an outlined text for screen readers."""
    return element.tag in (*GROUPS, "path") and "aria-label" in element.attributes


def _node(keys: Mapping[str, Any], place: Place) -> Map:
    def node(value: Any) -> Node:
        if isinstance(value, bool | Color):
            return Scalar(str(value).lower(), place)
        if isinstance(value, list):
            return Sequence(list(map(node, value)), place)
        return (
            Scalar(value, place, True) if isinstance(value, str) else Scalar(f"{value:.4f}", place)
        )

    entries = {key: node(value) for key, value in keys.items() if value is not None}
    return Map(entries, dict.fromkeys(entries, place), place)

"""Parts of an SVG: one element or layer by its name, or a run of elements by their numbers."""

import re
from collections.abc import Iterator

from generator.base.diagnostics import Fault, suggest
from generator.graphics.svg.shapes import SHAPES
from generator.graphics.svg.tree import Element, Tree

_INKSCAPE = "http://www.inkscape.org/namespaces/inkscape "
# The name that the artist typed: in Inkscape, in Illustrator, in Affinity, and in any other.
_NAMES = (f"{_INKSCAPE}label", "data-name", "http://www.serif.com/ id", "id")
GROUPS = ("g", "a", "switch")
_LEAVES = (*SHAPES, "text", "flowRoot", "image", "use", "svg")
_RUN = re.compile(r"([0-9]{1,9})\.\.([0-9]{1,9})")


def names_of(element: Element) -> list[str]:
    typed = (element.attributes[key] for key in _NAMES if element.attributes.get(key))
    # Illustrator writes `_` as `_x5F_`, and may add a long number.
    return [re.sub(r"_[0-9]+_$", "", name.replace("_x5F_", "_")) for name in typed]


def leaves(element: Element) -> Iterator[Element]:
    """What draws something, in its order. Hidden layers are left out."""
    if element.style.get("display") != "none":
        if element.tag in GROUPS or element.parent is None:
            for child in element.children:
                yield from leaves(child)
        elif element.tag in _LEAVES:
            yield element


def keep_only(tree: Tree, part: str) -> bool:
    """Takes the rest out of the drawing. True if the part keeps its place on the page."""
    root = tree.elements[0]
    if run := _RUN.fullmatch(part):
        kept, on_page = set(tree.elements[int(run[1]) : int(run[2])]), True
    else:
        element = _named(tree, part)
        on_page = element.attributes.get(f"{_INKSCAPE}groupmode") == "layer"
        if element.tag == "symbol" or any(each.tag == "defs" for each in element.ancestors()):
            tree.ids[id := element.attributes.setdefault("id", part)] = element
            element = _added(tree, root, "use", {"href": f"#{id}"})
        for each in (element, *element.ancestors()):  # a layer is often hidden in the editor
            if each.style.pop("display", None):
                each.attributes["style"] = each.attributes.get("style", "") + ";display:inline"
        kept = set(leaves(element))
    linked = {tree.ids.get(each.attributes.get("href", "")[1:]) for each in tree.elements}
    stores: dict[Element, Element] = {}
    for leaf in [each for each in leaves(root) if each not in kept]:
        # What a <use> copies stays whole, where it is not drawn.
        copied = [each for each in (leaf, *leaf.ancestors()) if each in linked]
        whole = [each for each in copied if kept.isdisjoint(leaves(each))]
        moved = whole[-1] if whole else leaf
        if (parent := moved.parent) and parent.tag != "defs":
            parent.children.remove(moved)
            parent.nodes.remove(moved)
            if whole:
                moved.parent = stores[parent] = stores.get(parent) or _added(tree, parent, "defs")
                moved.parent.children.append(moved)
                moved.parent.nodes.append(moved)
    return on_page


def _added(tree: Tree, parent: Element, tag: str, keys: dict[str, str] | None = None) -> Element:
    element = Element(tag, keys or {}, parent, parent.place)
    for elements in (parent.children, parent.nodes, tree.elements):
        elements.append(element)
    return element


def _named(tree: Tree, name: str) -> Element:
    drawn = (each for each in tree.elements[1:] if each.tag in (*GROUPS, *_LEAVES, "symbol"))
    named = {each: element for element in reversed(list(drawn)) for each in names_of(element)}
    if name not in named:
        hint = suggest(name, list(named)[:500], "give the element or layer that id or label")
        raise Fault(f"the SVG has no element `{name}`", hint, code="missing-picture")
    return named[name]

"""Where a filtered element stands, and a way to make resvg turn its filter with it."""

import math
from contextlib import suppress

from generator.base import geometry
from generator.base.geometry import Matrix, Path, Rect
from generator.graphics.svg import shapes, values
from generator.graphics.svg.paint import inherited_attributes
from generator.graphics.svg.tree import Element, Inexact, Tree

FILTER_REGION = {"x": "-10%", "y": "-10%", "width": "120%", "height": "120%"}
# Primitives that do the same in every direction. So does a blur with one radius.
_UNDIRECTED = ("feBlend", "feColorMatrix", "feComponentTransfer", "feComposite", "feMerge")
_NO_EFFECTS = "opacity:1;filter:none;clip-path:none;mask:none;mix-blend-mode:normal"
_PLAIN_FILL = f"{_NO_EFFECTS};stroke:none;fill-opacity:1;visibility:visible"


def filter_of(tree: Tree, element: Element) -> tuple[dict[str, str], list[Element]]:
    """The attributes and the primitives of the element's one <filter>."""
    address, others = values.url(element.style.get("filter", ""))
    chain = tree.href_chain(tree.find(address), ("filter",))
    if others or chain[0].tag != "filter":
        raise Inexact
    owner = next((link for link in chain if link.children), chain[0])
    return inherited_attributes(chain), [each for each in owner.children if each.tag[:2] == "fe"]


def matrix_within(element: Element, outer: Element | None = None) -> Matrix:
    """From the element's own space to that of an ancestor's children, by default the root's."""
    matrix = _own_matrix(element)
    for each in element.ancestors():
        if each is outer or (each.parent is None and "transform" not in each.style):
            break
        if each.tag not in ("g", "a", "switch"):
            raise Inexact
        matrix = geometry.then(matrix, _own_matrix(each))
    return matrix


def undone(matrix: Matrix) -> Matrix:
    if inverse := geometry.inverse(matrix):
        return inverse
    raise Inexact


def visible_area(element: Element, view: Rect) -> Rect:
    """In the element's own space, with a margin for what a filter brings in from outside."""
    around = geometry.rectangle(view.grown(max(view.width, view.height) / 10))
    return geometry.bounds(geometry.transformed(around, undone(matrix_within(element))))


def transform_attribute(matrix: Matrix) -> str:
    return f'transform="matrix({" ".join(f"{value:.9g}" for value in matrix)})"'


def box_attributes(box: Rect) -> str:
    return " ".join(f'{name}="{value:.7g}"' for name, value in zip(box._fields, box, strict=True))


class TurnedFilters:
    """resvg applies a filter along the page's axes, so a turned element's shadow falls wrongly.

    It draws a pattern's tile upright and turns it afterwards. So such an element goes into a tile.
    """

    def __init__(self, tree: Tree, view: Rect) -> None:
        self._tree, self._view = tree, view
        self._copied = {each.attributes.get("href", "")[1:] for each in tree.elements}
        sheets = (each.text for each in tree.elements if each.tag == "style")
        # Such rules would no longer match an element that has another parent.
        self._may_wrap = not tree.unknown_rules and not any(">" in "".join(s) for s in sheets)
        self._count = 0

    def wrapped(self, element: Element, markup: str) -> str:
        if "filter" not in element.style:
            return markup
        try:
            if not (self._needs_turning(element) and self._can_wrap(element)):
                return markup
            own, area = _own_matrix(element), self._area(element)
            self._count += 1
            name, box = f"pnpgen-turned-{self._count}", box_attributes(area)
            back = geometry.then(undone(own), geometry.translation(-area.x, -area.y))
        except Inexact:
            return markup
        # <a> groups as <g> does, and style rules seldom name it.
        return (
            f'<a {transform_attribute(own)}><pattern id="{name}" patternUnits="userSpaceOnUse"'
            f" {box}><a {transform_attribute(back)}>{markup}</a></pattern>"
            f'<rect {box} style="fill:url(#{name});{_PLAIN_FILL}"/></a>'
        )

    def _needs_turning(self, element: Element) -> bool:
        a, b, c, d, _, _ = matrix_within(element)
        if min(a, d) > 0 and abs(b) + abs(c) < 1e-3 * min(a, d):
            return False
        if not element.style["filter"].startswith("url("):
            return "drop-shadow" in element.style["filter"]
        keeps_circles = min(math.hypot(a - d, b + c), math.hypot(a + d, b - c)) < 0.1 * math.hypot(
            a, b
        )
        return not all(
            each.tag in _UNDIRECTED or (keeps_circles and _is_round_blur(each))
            for each in filter_of(self._tree, element)[1]
        )

    def _can_wrap(self, element: Element) -> bool:
        """A copy stands elsewhere, and a clip or mask may depend on the size of what it holds."""
        if not self._may_wrap or element.style.get("mix-blend-mode", "normal") != "normal":
            return False
        for outer in element.ancestors():
            if outer.attributes.get("id") in self._copied:
                return False
            for name, units in (("clip-path", "clipPathUnits"), ("mask", "maskContentUnits")):
                if outer.style.get(name, "none") != "none":
                    clip = self._tree.find(values.url(outer.style[name])[0])
                    if clip.attributes.get(units) == "objectBoundingBox":
                        return False
        return element.parent is not None and element.parent.tag != "switch"

    def _area(self, element: Element) -> Rect:
        """As little as holds what shows, because the tile's pixels take time."""
        area = visible_area(element, self._view)
        with suppress(Inexact):
            region = self._region(element)
            region = region.grown(max(region.width, region.height) / 20)
            x, y = max(area.x, region.x), max(area.y, region.y)
            area = Rect(
                x, y, min(area.right, region.right) - x, min(area.bottom, region.bottom) - y
            )
        if min(area.width, area.height) <= 0:
            raise Inexact
        return area

    def _region(self, element: Element) -> Rect:
        attributes = FILTER_REGION | filter_of(self._tree, element)[0]
        if attributes.get("filterUnits") == "userSpaceOnUse":
            return values.box(attributes, self._view)
        unit = geometry.rectangle(values.box(attributes, geometry.UNIT_BOX))
        box = shapes.tight_bounds(self._outline(element))
        return geometry.bounds(geometry.transformed(unit, geometry.unit_box_to(box)))

    def _outline(self, element: Element) -> Path:
        if element.tag in shapes.SHAPES:
            return shapes.outline(element, self._view)
        if element.tag != "g":
            raise Inexact
        drawn = (each for each in element.children if each.tag not in ("", "title", "desc"))
        parts = [geometry.transformed(self._outline(each), _own_matrix(each)) for each in drawn]
        return geometry.joined(parts)


def _own_matrix(element: Element) -> Matrix:
    if element.style.keys() & {"transform-origin", "transform-box"}:
        raise Inexact
    return values.transform(element.style.get("transform", ""))


def _is_round_blur(primitive: Element) -> bool:
    radii = values.numbers(primitive.attributes.get("stdDeviation", "0"))
    return primitive.tag == "feGaussianBlur" and len(set(radii)) < 2

"""Filters that read what is behind their element, which resvg cannot do.

Inkscape wrote its blend modes so before version 1.0. Each such element gets its own copy of the
filter, which starts with a picture of what was drawn before it.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TypeAlias

from generator.base import geometry
from generator.base.geometry import Rect
from generator.graphics.svg import filter_space as space
from generator.graphics.svg import values
from generator.graphics.svg.tree import Element, Inexact, Tree

# Gives an element's markup, with these attributes changed, around this content if there is any.
Write: TypeAlias = Callable[[Element, dict[str, str], str | None], str]

_INPUTS = ("BackgroundImage", "BackgroundAlpha")
_MOST = 5  # each background draws the earlier ones again, which doubles the time
_ALPHA_ONLY = "0 " * 18 + "1 0"
_UNFINISHED = ";opacity:1;filter:none;clip-path:none;mask:none"  # a group's effects come last


def reads_background(primitives: Iterable[Element]) -> bool:
    inputs = (each for primitive in primitives for each in (primitive, *primitive.children))
    return any(each.attributes.get(name) in _INPUTS for each in inputs for name in ("in", "in2"))


class Backgrounds:
    def __init__(self, tree: Tree, view: Rect, used: Iterable[Element]) -> None:
        self._tree, self._view = tree, view
        self.filter_ids: dict[Element, str] = {}  # of the copy that replaces an element's filter
        self.lost: list[Element] = []  # those that print without a background
        self._within: dict[Element, list[Element]] = {}  # by the group where theirs begins
        for element in (each for each in used if "filter" in each.style):
            with suppress(Inexact):
                if reads_background(space.filter_of(tree, element)[1]):
                    self.lost.append(element)
                    self._plan(element)

    def _plan(self, element: Element) -> None:
        attributes, _ = space.filter_of(self._tree, element)
        space.visible_area(element, self._view)
        if len(self.filter_ids) < _MOST and attributes.get("primitiveUnits") != "objectBoundingBox":
            group = next(filter(_starts_background, element.ancestors()), None)
            self.filter_ids[element] = f"pnpgen-background-{len(self.filter_ids)}"
            self._within.setdefault(group or element.parent or element, []).append(element)
            if group:
                self.lost.pop()

    def definitions(self, group: Element, write: Write) -> str:
        """What to add to the group's content."""
        found = "".join(self._filter(each, group, write) for each in self._within.get(group, ()))
        return found and f"<defs>{found}</defs>"

    def _filter(self, element: Element, group: Element, write: Write) -> str:
        name, area = self.filter_ids[element], space.visible_area(element, self._view)
        attributes, primitives = space.filter_of(self._tree, element)
        behind = _drawn_before(element, group, write) if _starts_background(group) else ""
        if region := _region(group):
            clip = f'<clipPath id="{name}-clip"><rect {space.box_attributes(region)}/></clipPath>'
            behind = f'{clip}<a clip-path="url(#{name}-clip)">{behind}</a>'
        back = space.undone(space.matrix_within(element, group))
        back = geometry.then(back, geometry.translation(-area.x, -area.y))

        def renamed(each: Element) -> str:
            inputs = {k: f"{v}-" for k, v in each.attributes.items() if v in _INPUTS}
            if each is primitives[0]:  # the source is no longer what comes before it
                inputs = {
                    k: "SourceGraphic" for k in ("in", "in2") if k not in each.attributes
                } | inputs
            return write(each, inputs, "".join(map(renamed, each.children)))

        steps = (
            f'<feImage href="#{name}-image" {space.box_attributes(area)} result="{_INPUTS[0]}-"/>'
            f'<feColorMatrix values="{_ALPHA_ONLY}" result="{_INPUTS[1]}-"/>'
            + "".join(map(renamed, primitives))
        )
        copy = Element("filter", attributes | {"id": name, "href": ""}, group, element.place)
        image = f'<a id="{name}-image" {space.transform_attribute(back)}>{behind}</a>'
        return image + write(copy, {}, steps)


def _starts_background(group: Element) -> bool:
    is_new = group.style.get("enable-background") == "new" or _region(group) is not None
    return is_new or group.style.get("isolation") == "isolate"


def _region(group: Element) -> Rect | None:
    """The part of its background that can be read, if it names one."""
    keyword, _, box = group.style.get("enable-background", "").partition(" ")
    with suppress(Inexact):
        return values.view_box({"viewBox": box}) if keyword == "new" else None
    return None


def _drawn_before(element: Element, group: Element, write: Write) -> str:
    markup = ""
    for outer in element.ancestors():
        earlier = outer.children[: outer.children.index(element)]
        drawn = (each for each in earlier if each.tag not in ("defs", "style"))
        markup = "".join(write(each, {}, None) for each in drawn) + markup
        if outer is group:
            break
        style = (outer.attributes.get("style", "").rstrip("; ") + _UNFINISHED).lstrip(";")
        element, markup = outer, write(outer, {"style": style, "id": ""}, markup)
    return markup

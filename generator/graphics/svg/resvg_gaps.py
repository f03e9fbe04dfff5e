"""Where resvg differs from a browser: what is rewritten for it, and what gets a warning."""

import re
from collections.abc import Iterator

from generator.base.geometry import Rect
from generator.graphics.path_data import NUMBER
from generator.graphics.svg.filter_space import FILTER_REGION
from generator.graphics.svg.style import style_at_definition
from generator.graphics.svg.tree import Element, Tree

NOT_PRINTED = {
    "flowRoot": "flowed text (in Inkscape: Text > Convert to Text)",
    "foreignObject": "HTML, which some editors use for text and for effects",
    "meshgradient": "a mesh gradient",
    "hatch": "a hatch fill",
    **dict.fromkeys(("animate", "animateMotion", "animateTransform", "set"), "animation"),
}
# CSS properties that resvg passes over, with the values that change nothing.
_IGNORED_STYLE = {
    "transform-box": "view-box",
    **dict.fromkeys(("mask-image", "rotate", "scale", "translate"), "none"),
    **dict.fromkeys(("cx", "cy", "d", "r"), ""),
}
_UNKNOWN_SELECTOR = re.compile(r"~(?!=)|[$^*]=|:(?!first-child|link|lang\()")
_NEW_UNIT = re.compile(rf"(?<![\w#.-])((?>{NUMBER}))(Q|q|rem|ch|vw|vh|vmin|vmax)\b")
_LENGTHS = frozenset(
    {"x", "y", "x1", "y1", "x2", "y2", "cx", "cy", "r", "rx", "ry", "width", "height"}
    | {"font-size", "stroke-width", "style"}
)
_MAX_OCTAVES = 12  # of noise; further ones cannot be seen, and each takes as long as the first
_THIN = "0.0001"  # as a radius, one pixel; 0 would turn the primitive off


def lost_features(tree: Tree, used: list[Element]) -> Iterator[tuple[str, Element]]:
    """What an editor or a browser would show, and resvg does not."""
    for selector, sheet in tree.unknown_rules.items():
        if not selector.startswith("@") and _UNKNOWN_SELECTOR.search(selector):
            yield f"the style rule `{selector[:60]}`", sheet
    for element in used:
        style, attributes = element.style, element.attributes
        has_fallback = element.parent and element.parent.tag == "switch"
        is_empty = element.tag == "flowRoot" and not element.text
        if element.tag in NOT_PRINTED and not has_fallback and not is_empty:
            yield NOT_PRINTED[element.tag], element
        for name, harmless in _IGNORED_STYLE.items():
            if style.get(name, harmless) != harmless:
                yield f"the CSS property `{name}`", element
        if not style.get("clip-path", "none").startswith(("none", "url(")):
            yield "a `clip-path` that is no <clipPath>", element
        if "pathLength" in attributes and style.get("stroke-dasharray", "none") != "none":
            yield "`pathLength`, which spaces its dashes", element


def rewritten(element: Element, attributes: dict[str, str], view: Rect) -> list[dict[str, str]]:
    """The attributes of the element, or of each of the elements that replace it."""
    for name in attributes.keys() & _LENGTHS:
        attributes[name] = with_old_units(attributes[name], view)
    if re.fullmatch(r"\s*\+?([2-9]\d|\d{3})[\d.]*\s*|.*[eE].*", attributes.get("numOctaves", "")):
        attributes["numOctaves"] = str(_MAX_OCTAVES)
    if _fills_a_tile(element):
        attributes.setdefault("shape-rendering", "crispEdges")  # a soft edge would be a seam
    if _has_subregion_in_box_units(element):
        region = FILTER_REGION | (element.parent or element).attributes
        attributes = {name: region[name] for name in FILTER_REGION} | attributes
    radii = re.findall(NUMBER, attributes.get("radius", ""))
    if element.tag == "feMorphology" and len(radii) in (1, 2) and min(map(float, radii)) > 0:
        # Across and then down is the same, and its time does not grow with the radius squared.
        across = {name: value for name, value in attributes.items() if name in ("in", "operator")}
        down = {name: value for name, value in attributes.items() if name != "in"}
        return [
            across | {"radius": f"{radii[0]} {_THIN}"},
            down | {"radius": f"{_THIN} {radii[-1]}"},
        ]
    return [attributes]


def with_old_units(text: str, view: Rect) -> str:
    """With the lengths that CSS added after SVG 1.1 in units that resvg knows."""
    width, height = view.width / 100, view.height / 100
    pixels = {"q": 96 / 101.6, "rem": 16, "vw": width, "vh": height}
    pixels |= {"vmin": min(width, height), "vmax": max(width, height)}

    def converted(match: re.Match[str]) -> str:
        number, unit = float(match[1]), match[2].lower()
        return f"{number / 2:g}em" if unit == "ch" else f"{number * pixels[unit]:g}px"

    return _NEW_UNIT.sub(converted, text)


def _has_subregion_in_box_units(element: Element) -> bool:
    """resvg takes what such a primitive leaves out from the bounding box, not from its filter."""
    if not element.parent or element.tag not in ("feFlood", "feImage"):
        return False
    units = element.parent.attributes
    return (
        units.get("primitiveUnits") == "objectBoundingBox"
        and units.get("filterUnits") != "userSpaceOnUse"
        and bool(element.attributes.keys() & FILTER_REGION.keys())
    )


def _fills_a_tile(element: Element) -> bool:
    """Whether it is a shape in a pattern that may be its ground."""
    parent = element.parent
    while parent and parent.tag == "g":
        parent = parent.parent
    if not parent or parent.tag != "pattern" or element.tag not in ("rect", "path", "polygon"):
        return False
    is_straight = not re.search("[AaCcQqSsTt]", element.attributes.get("d", ""))
    return is_straight and style_at_definition(element).get("stroke", "none") == "none"

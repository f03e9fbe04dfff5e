"""An element of a drawing as the keys of a layout's node."""

import re
from contextlib import suppress
from typing import Any

from generator.base import geometry
from generator.base.color import BLACK, Color
from generator.base.markup import escape
from generator.base.sizes import PT
from generator.graphics.svg import paint, shapes, values
from generator.graphics.svg.tree import Element, Inexact, Tree
from generator.load.drawn.geometry import Page, Spot, line_spot, placed, scale_of, shape_spot

Keys = dict[str, Any]
_GENERIC = ("sans-serif", "sans", "serif", "system-ui", "monospace", "cursive", "fantasy", "")
_FACE = re.compile(r"-(?:Regular|(?:Semi|Extra)?Bold|Medium|Black)?(?:It(?:alic)?)?(?:MT)?$")
_ALIGN = {"middle": "center", "center": "center", "end": "right", "right": "right"}


def spans(text: Element) -> list[Element]:
    """The elements of a text that hold letters."""
    has_letters = any(isinstance(node, str) and node.strip() for node in text.nodes)
    return [text] * has_letters + [each for child in text.children for each in spans(child)]


def words(text: Element) -> str:
    return " ".join(" ".join(text.text).split())


def inherited(element: Element, name: str, otherwise: str = "") -> str:
    found = (e.style.get(name) or e.attributes.get(name) for e in (element, *element.ancestors()))
    return next(filter(None, found), otherwise)


def label_keys(text: Element, tree: Tree, others: list[Element], page: Page) -> Keys | None:
    """A fixed text, if our typesetter can set it as it was drawn: one line, in one plain style."""
    around = (each.style for each in (text, *text.ancestors()))
    has_effect = any(s.get(k, "none") != "none" for s in around for k in ("filter", "mask"))
    if has_effect or len(found := spans(text)) != 1 or found[0].tag == "textPath":
        return None
    if inherited(found[0], "fill").startswith(("url", "none")) or "rotate" in found[0].attributes:
        return None
    return {"text": escape(words(text)), **text_keys(text, None, tree, others, page)}


def text_keys(
    text: Element, frame: Element | None, tree: Tree, others: list[Element], page: Page
) -> Keys:
    first, matrix = (spans(text) or [text])[0], placed(text, page)
    scale, own_size = scale_of(matrix), values.length(inherited(first, "font-size", "16"), 16)
    size, typed = own_size * scale, inherited(first, "line-height", "1.25")
    leading = 1.25
    with suppress(Inexact):
        leading = values.length(typed) / (own_size if typed[-1].isalpha() else 1) or leading
    flows = text.tag == "flowRoot" or text.style.get("shape-inside", "").startswith("url(")
    said = inherited(first, "text-align" if flows or frame else "text-anchor")
    align = _ALIGN.get(said or inherited(first, "text-anchor"), "left")
    family = inherited(first, "font-family").split(",")[0].strip(" '\"")
    weight = inherited(first, "font-weight")
    keys: Keys = {
        "size": size / PT,
        "line_height": leading,
        "align": "justify" if said == "justify" else align.replace("left", "start"),
        "color": _color(first, "fill", tree) or BLACK,
        "bold": "bold" in weight or "Bold" in family or (weight.isdigit() and int(weight) >= 600),
        "italic": inherited(first, "font-style") in ("italic", "oblique") or "Italic" in family,
        "font": None if family.lower() in _GENERIC else _FACE.sub("", family),
    }
    with suppress(Inexact):
        spacing = inherited(first, "letter-spacing", "0")
        keys["tracking"] = values.length(spacing.removesuffix("em")) / (
            1 if "em" in spacing else own_size
        )
    if rim := _color(first, "stroke", tree):
        keys |= {"outline": rim, "outline_width": _stroke_width(first) * scale / 2}
    if frame:
        return keys | shape_keys(frame, page, holds_text=True)
    if flows:
        regions = (each.children for each in text.children if each.tag == "flowRegion")
        frame = (next(regions, None) or [tree.find(values.url(text.style["shape-inside"])[0])])[0]
        own = geometry.then(values.transform(frame.style.get("transform", "")), matrix)
        padding = values.length(text.style.get("shape-padding", "0")) * scale
        return keys | _inside(shape_spot(frame, own, page), frame, page) | {"padding": padding}
    spot = line_spot(text, size, leading, align, others, page)
    if width := values.length(text.style.get("inline-size", "0")) * scale:
        x = spot.box.x + (spot.box.width - width) * {"left": 0, "center": 0.5, "right": 1}[align]
        spot = spot._replace(box=spot.box._replace(x=x, width=width))
    if spot.box.height < 2 * size * leading:
        keys["valign"] = "center"
    return keys | _position(spot, page)


def shape_keys(shape: Element, page: Page, *, holds_text: bool) -> Keys:
    spot = shape_spot(shape, placed(shape, page), page)
    if holds_text:
        return _inside(spot, shape, page) | {"padding": min(1.2, min(spot.box[2:]) / 10)}
    return _position(spot, page) | _outline(spot) | {"clip": True}


def edge_keys(shape: Element, tree: Tree, page: Page) -> Keys:
    width = _stroke_width(shape) * scale_of(placed(shape, page))
    color = shape.tag in shapes.SHAPES and _color(shape, "stroke", tree)
    return {"stroke": color, "stroke_width": width} if color else {}


def _inside(spot: Spot, shape: Element, page: Page) -> Keys:
    follows = {} if shape.tag == "rect" else _outline(spot) | {"wrap_inside": True}
    return _position(spot, page) | follows


def _outline(spot: Spot) -> Keys:
    assert spot.path
    path = geometry.transformed(spot.path, geometry.translation(-spot.box.x, -spot.box.y))
    return {"path": geometry.svg_data(path), "view": list(spot.box[2:])}


def _position(spot: Spot, page: Page) -> Keys:
    """In percent, so that the place stays on the drawing at a print service's size."""
    (x, y, width, height), (across, down) = spot.box, page.art.size
    x, y = geometry.moved_point(x + width / 2, y + height / 2, geometry.rotation(spot.angle))
    shares = {"x": x / across, "y": y / down, "width": width / across, "height": height / down}
    return {key: f"{100 * share:.4f}%" for key, share in shares.items()} | {"rotate": spot.angle}


def _stroke_width(element: Element) -> float:
    return values.length(inherited(element, "stroke-width", "1"))


def _color(element: Element, name: str, tree: Tree) -> Color | None:
    """Of a gradient, its first colour."""
    text = inherited(element, name, "none")
    if text.startswith("url("):
        chain = tree.href_chain(tree.find(values.url(text)[0]), paint.GRADIENTS)
        stops = (stop.style.get("stop-color", "black") for each in chain for stop in each.children)
        text = next(stops, "black")
    color = paint.color(text, {}, {paint.CURRENT: BLACK})
    opacity = values.fraction(inherited(element, f"{name}-opacity", "1"))
    for each in (element, *element.ancestors()):
        opacity *= values.fraction(each.style.get("opacity", "1"))
    return color and color._replace(alpha=color.alpha * opacity)

"""SVG drawn as vectors. It raises `Inexact` at anything that it cannot draw exactly."""

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from generator.base import geometry, limits
from generator.base.color import Color
from generator.base.frame import Gradient, Group, Item, Paint, Picture, Shape, Stamp, Symbol
from generator.base.geometry import Matrix, Path, Rect
from generator.base.raster import Raster
from generator.graphics.content_keys import keyed_symbol
from generator.graphics.svg import clip as svg_clip
from generator.graphics.svg import paint as svg_paint
from generator.graphics.svg import shapes as svg_shapes
from generator.graphics.svg import values
from generator.graphics.svg.backgrounds import reads_background
from generator.graphics.svg.references import embedded_bytes
from generator.graphics.svg.style import Style, inherit, style_at_definition
from generator.graphics.svg.tree import Element, Inexact, Tree

_NOT_DRAWN = frozenset(
    {"", "color-profile", "defs", "desc", "font", "font-face", "metadata", "style", "title", "view"}
    | {"clipPath", "filter", "marker", "mask", "meshgradient", "pattern", "symbol"}
    | {"script", *svg_paint.GRADIENTS}
)
_SIZE = ("width", "height")
_MARKERS = ("marker", "marker-start", "marker-mid", "marker-end")
# Properties that change the look in a way that frames cannot hold, with their harmless values.
_EFFECTS = {
    "filter": ("none",),
    "mix-blend-mode": ("normal",),
    "transform-box": ("view-box",),
    **dict.fromkeys(("backdrop-filter", "mask-image", "rotate", "scale", "translate"), ("none",)),
}
_ORIGINS = {"left": "0", "top": "0", "center": "50%", "right": "100%", "bottom": "100%"}
_POINTS_PER_ELEMENT = 100  # for the size limit, a long path counts as several elements
_ANIMATIONS = ("animate", "animateMotion", "animateTransform", "set")
_NEED_A_SOURCE = ("feBlend", "feGaussianBlur", "feMerge", "feOffset")  # filters that add no ink
_MASK_REGION = {"x": "-10%", "y": "-10%", "width": "120%", "height": "120%"}
_COARSE = 1 / 300  # of the drawing: viewers show a larger pixel as a square, and browsers blend it
_MAX_REPEATS = 4  # of a gradient; viewers divide the whole into only 256 steps


class Vectors(NamedTuple):
    symbol: Symbol
    work: int  # the number of elements drawn
    needs_pixels: bool  # some viewers would show it with seams, spikes, holes or square pixels


def draw_vectors(
    tree: Tree, view: Rect, bounds: Rect, theme: Mapping[str, Color], language: str
) -> Vectors:
    root, drawing = tree.elements[0], _Drawing(tree, theme, language)
    if not drawing.is_shown(root) or any(each.tag in _ANIMATIONS for each in tree.elements):
        raise Inexact
    style = inherit({}, root)
    items = drawing.draw_all(root.children, style, view)
    items = _transformed(items, values.fitted(view, bounds, root.attributes))
    background = root.style.get("background-color", root.style.get("background", "none"))
    if color := svg_paint.color(background, style, theme):
        items.insert(0, Shape(geometry.rectangle(bounds), color))
    symbol = keyed_symbol(tuple(drawing.apply_effects(root, items, view, False)), bounds)
    needs_pixels = drawing.needs_pixels or drawing.gradients.repeats > _MAX_REPEATS
    if drawing.rasters:
        needs_pixels |= svg_shapes.largest_pixel(items) > _COARSE * max(bounds[2:])
    return Vectors(symbol, int(drawing.work), needs_pixels)


class _Drawing:
    def __init__(self, tree: Tree, theme: Mapping[str, Color], language: str) -> None:
        self.tree = tree
        self.theme = theme
        self.language = language.partition("-")[0]
        self.rasters: dict[Element, Raster] = {}
        self.gradients = svg_paint.Gradients(tree, theme)
        self.outlines: dict[tuple[Element, Rect], Path] = {}
        self.ancestors: list[Element] = []
        self.work = 0.0
        self.unpainted = 0  # elements so far that take up room but paint nothing
        self.needs_pixels = False
        self.in_clip_path = False  # while a clip path is drawn, only outlines matter

    def spend(self, work: float) -> None:
        self.work += work
        if self.work > limits.SVG_ELEMENTS:
            raise Inexact

    def is_shown(self, element: Element) -> bool:
        return element.style.get("display") != "none" and self.meets_conditions(element)

    def meets_conditions(self, element: Element) -> bool:
        tags = element.attributes.get("systemLanguage", self.language).split(",")
        speaks = any(tag.strip().partition("-")[0] == self.language for tag in tags)
        return speaks and "requiredExtensions" not in element.attributes

    def draw_all(self, elements: Iterable[Element], style: Style, viewport: Rect) -> list[Item]:
        return [item for element in elements for item in self.draw(element, style, viewport)]

    def draw(
        self, element: Element, style: Style, viewport: Rect, use: Element | None = None
    ) -> list[Item]:
        """`use` is the <use> element that refers to this one, if any."""
        self.spend(1)
        hidden = element.tag in _NOT_DRAWN and not (use and element.tag == "symbol")
        if hidden or not self.is_shown(element):
            return []
        if element in self.ancestors or len(self.ancestors) > 2 * limits.NESTING:
            raise Inexact
        if self.in_clip_path and element.tag not in (*svg_shapes.SHAPES, "use", "text"):
            raise Inexact
        self.ancestors.append(element)
        unpainted = self.unpainted
        items = self.content(element, inherit(style, element), viewport, use)
        items = self.apply_effects(element, items, viewport, self.unpainted > unpainted)
        self.ancestors.pop()
        self.unpainted += not items and element.tag not in ("g", "text", "flowRoot")
        return items

    def content(
        self, element: Element, style: Style, viewport: Rect, use: Element | None
    ) -> list[Item]:
        tag, attrs = element.tag, element.attributes
        if tag in ("g", "a"):
            return self.draw_all(element.children, style, viewport)
        if tag == "switch":
            self.spend(len(element.children))
            choices = (child for child in element.children if child.tag not in _NOT_DRAWN)
            return self.draw_all(list(filter(self.meets_conditions, choices))[:1], style, viewport)
        if tag == "use":
            return self.draw(self.tree.find(attrs.get("href", "#")), style, viewport, element)
        if tag in ("svg", "symbol"):
            if tag == "symbol" and "transform" in element.style:
                raise Inexact
            sized = {k: v for k, v in use.attributes.items() if k in _SIZE} if use else {}
            box = values.box(attrs | sized, viewport, "100%")
            view = values.view_box(attrs) or Rect(0.0, 0.0, box.width, box.height)
            if min(box.width, box.height) <= 0:
                return []
            items = _transformed(
                self.draw_all(element.children, style, view), values.fitted(view, box, attrs)
            )
            if element.style.get("overflow") in ("visible", "auto"):
                return items
            return [Group(tuple(items), clip=geometry.rectangle(box))]
        if tag in ("text", "flowRoot"):
            if element.text:
                raise Inexact
            return []  # SVG editors often leave empty text elements
        if style.get("visibility", "visible") in ("hidden", "collapse"):
            return []
        if tag in svg_shapes.SHAPES:
            return self.shape(element, style, viewport)
        if tag == "image":
            return self.image(element, viewport)
        raise Inexact

    def apply_effects(
        self, element: Element, items: list[Item], viewport: Rect, has_unpainted: bool
    ) -> list[Item]:
        """Apply the element's clip, mask, opacity and transform."""
        own = element.style
        if not items and own.get("filter", "none") != "none":
            effect = self.tree.find(values.url(own["filter"])[0])
            has_region = effect.attributes.get("filterUnits") == "userSpaceOnUse"
            adds_ink = any(primitive.tag not in _NEED_A_SOURCE for primitive in effect.children)
            if adds_ink or (has_region and reads_background(effect.children)):
                raise Inexact
        if not items or (not own and element.tag != "use"):
            return items
        if any(own[name] not in _EFFECTS[name] for name in own.keys() & _EFFECTS.keys()):
            raise Inexact
        for name, tag in (("clip-path", "clipPath"), ("mask", "mask")):
            if own.get(name, "none") != "none":
                clip = self.tree.find(values.url(own[name])[0])
                if clip.tag != tag or clip in self.ancestors:
                    raise Inexact
                items = self.clipped(items, clip, viewport, has_unpainted)
        if "opacity" in own and not self.in_clip_path:
            items = _with_opacity(items, values.fraction(own["opacity"]))
        matrix = _element_transform(element, viewport)
        if element.tag == "use":
            x, y, _, _ = values.box(element.attributes, viewport)
            matrix = geometry.then(geometry.translation(x, y), matrix)
        return _transformed(items, matrix)

    def clipped(
        self, items: list[Item], clip: Element, viewport: Rect, has_unpainted: bool
    ) -> list[Item]:
        attrs, is_mask, before = clip.attributes, clip.tag == "mask", self.in_clip_path
        unpainted = self.unpainted
        self.ancestors.append(clip)
        self.in_clip_path = not is_mask
        clip_items = self.draw_all(clip.children, style_at_definition(clip), viewport)
        if attrs.get("maskContentUnits" if is_mask else "clipPathUnits") == "objectBoundingBox":
            if has_unpainted:  # the bounding box includes what is not among the items
                raise Inexact
            clip_items = _transformed(clip_items, geometry.unit_box_to(self.extent(items)))
        if is_mask:
            is_solid = svg_clip.is_solid(clip_items, white=clip.style.get("mask-type") != "alpha")
            if not is_solid or clip.style.get("mask", "none") != "none":
                raise Inexact
            items = self.in_mask_region(items, attrs, clip_items, viewport, has_unpainted)
        else:
            clip_items = self.apply_effects(clip, clip_items, viewport, False)
        self.in_clip_path, self.unpainted = before, unpainted
        self.ancestors.pop()
        self.needs_pixels |= svg_clip.may_cancel_out(clip_items)
        return svg_clip.clipped(items, clip_items)

    def in_mask_region(
        self,
        items: list[Item],
        attrs: dict[str, str],
        mask_items: list[Item],
        viewport: Rect,
        has_unpainted: bool,
    ) -> list[Item]:
        """Only a region with a `width` clips. Any other has to hold all that the mask shows."""
        own, in_user_space = self.extent(items), attrs.get("maskUnits") == "userSpaceOnUse"

        def region(attributes: dict[str, str]) -> Path:
            if in_user_space:
                return geometry.rectangle(values.box(attributes, viewport, "120%"))
            unit = geometry.rectangle(values.box(attributes, geometry.UNIT_BOX, "120%"))
            return geometry.transformed(unit, geometry.unit_box_to(own))

        right, drawn = region(_MASK_REGION | attrs), [region(attrs)] * ("width" in attrs)
        if drawn != [right] or (has_unpainted and not in_user_space):
            inks = own.grown(svg_shapes.widest_stroke(items) / 2), self.extent(mask_items)
            for path in (right, *drawn):
                if not any(geometry.bounds(path).contains(ink) for ink in inks):
                    raise Inexact
        return [Group(tuple(items), clip=drawn[0])] if drawn else items

    def extent(self, items: list[Item]) -> Rect:
        outline = svg_shapes.outline_of(items)
        self.spend(len(outline.points) / _POINTS_PER_ELEMENT)
        return svg_shapes.tight_bounds(outline)

    def shape(self, element: Element, style: Style, viewport: Rect) -> list[Item]:
        if (element, viewport) not in self.outlines:
            self.spend(len(element.attributes.get("d", "")) // (10 * _POINTS_PER_ELEMENT))
            self.outlines[element, viewport] = svg_shapes.outline(element, viewport)
        path = self.outlines[element, viewport]
        self.spend(len(path.points) // _POINTS_PER_ELEMENT)
        if not path.verbs.strip("M"):
            return []
        if self.in_clip_path:
            return [Shape(path, even_odd=style.get("clip-rule") == "evenodd")]
        if any(style.get(name, "none") != "none" for name in _MARKERS):
            raise Inexact
        even_odd = style.get("fill-rule") == "evenodd"
        fill = None if element.tag == "line" else self.paint("fill", style, path, viewport)
        stroke_paint = self.paint("stroke", style, path, viewport)
        if isinstance(stroke_paint, Element):
            raise Inexact
        stroke = svg_paint.stroke(stroke_paint, style, viewport) if stroke_paint else None
        if stroke:
            is_measured = stroke.dash and "pathLength" in element.attributes
            if is_measured or element.style.get("vector-effect", "none") != "none":
                raise Inexact
            self.needs_pixels |= svg_shapes.upsets_viewers(path, stroke)
        order = f"{style.get('paint-order', '')} fill stroke"
        stroke_first = order.index("stroke") < order.index("fill")
        if isinstance(fill, Element):
            tiles = Group(self.tiles(fill, path, viewport), clip=path, clip_even_odd=even_odd)
            items = _with_opacity([tiles], values.fraction(style.get("fill-opacity", "1")))
        elif stroke_first:
            items = [Shape(path, fill, None, even_odd)] if fill else []
        else:
            return [Shape(path, fill, stroke, even_odd)] if fill or stroke else []
        if stroke:
            items.insert(0 if stroke_first else len(items), Shape(path, None, stroke))
        return items

    def paint(self, name: str, style: Style, path: Path, viewport: Rect) -> Paint | Element | None:
        """The paint of the `fill` or the `stroke`. For a pattern, returns its element."""
        text = style.get(name, "black" if name == "fill" else "none")
        paint: Paint | None
        reference, fallback = values.url(text) if text.startswith("url(") else ("", text)
        if fallback and reference[1:] not in self.tree.ids and reference[:1] in ("", "#"):
            paint = svg_paint.color(fallback, style, self.theme)
        elif (server := self.tree.find(reference)).tag == "pattern":
            return server
        elif server.tag in svg_paint.GRADIENTS:
            width = values.length(style.get("stroke-width", "1"), values.diagonal(viewport))
            paint = self.gradients.paint(server, path, viewport, 2 * width * (name == "stroke"))
            self.spend(len(paint.stops) // 10 if isinstance(paint, Gradient) else 0)
            if paint is None and fallback not in ("", "none"):
                raise Inexact
        else:
            raise Inexact
        opacity = style.get(f"{name}-opacity")
        return svg_paint.faded(paint, values.fraction(opacity)) if paint and opacity else paint

    def tiles(self, pattern: Element, path: Path, viewport: Rect) -> tuple[Item, ...]:
        """Enough copies of a pattern to cover the path."""
        if pattern.style.keys() & {"transform", "transform-origin"}:
            raise Inexact
        href_chain = self.tree.href_chain(pattern, ("pattern",))
        attrs, bounds = (svg_paint.inherited_attributes(href_chain), svg_shapes.tight_bounds(path))
        if attrs.get("patternUnits") == "userSpaceOnUse":
            x, y, width, height = values.box(attrs, viewport)
        else:
            part = geometry.rectangle(values.box(attrs, geometry.UNIT_BOX))
            x, y, width, height = geometry.bounds(
                geometry.transformed(part, geometry.unit_box_to(bounds))
            )
        matrix = geometry.then(
            geometry.translation(x, y), values.transform(attrs.get("patternTransform", ""))
        )
        inverse = geometry.inverse(matrix)
        if inverse is None or min(width, height) < 1e-9:
            return ()
        owner = next((link for link in href_chain if link.children), pattern)
        cell, view = Rect(0.0, 0.0, width, height), values.view_box(attrs)
        items = self.draw_all(owner.children, style_at_definition(owner), view or viewport)
        if view:
            items = _transformed(items, values.fitted(view, cell, attrs))
        elif attrs.get("patternContentUnits") == "objectBoundingBox":
            items = _transformed(items, geometry.unit_box_to(bounds._replace(x=0.0, y=0.0)))
        area = geometry.bounds(geometry.transformed(geometry.rectangle(bounds), inverse))
        self.spend((area.width / width + 1) * (area.height / height + 1))
        tile = keyed_symbol(tuple(items), cell)
        stamps = [
            Stamp(tile, geometry.translation(column * width, row * height))
            for row in _tile_range(area.y / height, area.bottom / height)
            for column in _tile_range(area.x / width, area.right / width)
        ]
        self.needs_pixels |= len(stamps) > 1 and svg_shapes.shows_seams(items, cell)
        return (Group(tuple(stamps), matrix),)

    def image(self, element: Element, viewport: Rect) -> list[Item]:
        from generator.graphics.raster import read_raster  # Pillow is slow to import

        attrs = element.attributes
        address = attrs.get("href", "")
        if element not in self.rasters:
            if not address.startswith("data:"):
                raise Inexact
            spent = sum(raster.width * raster.height for raster in self.rasters.values())
            self.rasters[element] = read_raster(
                embedded_bytes(address), "it", max_pixels=limits.PICTURE_PIXELS - spent
            )
        raster = self.rasters[element]
        natural = Rect(0.0, 0.0, raster.width, raster.height)
        box = values.box({k: v for k, v in attrs.items() if v != "auto"}, viewport, "-1")
        scale = max(box.width / natural.width, box.height / natural.height)
        scale = 1.0 if scale < 0 else scale
        box = box._replace(
            width=natural.width * scale if box.width < 0 else box.width,
            height=natural.height * scale if box.height < 0 else box.height,
        )
        items = _transformed([Picture(raster, natural)], values.fitted(natural, box, attrs))
        sliced = "slice" in attrs.get("preserveAspectRatio", "")
        return [Group(tuple(items), clip=geometry.rectangle(box))] if sliced else items


def _tile_range(start: float, end: float) -> range:
    return range(math.floor(start + 1e-6), math.ceil(end - 1e-6))


def _element_transform(element: Element, viewport: Rect) -> Matrix:
    matrix = values.transform(element.style.get("transform", ""))
    if "transform-origin" not in element.style:
        return matrix
    horizontal, vertical = [*element.style["transform-origin"].split(), "center", "center"][:2]
    if horizontal in ("top", "bottom") or vertical in ("left", "right"):
        horizontal, vertical = vertical, horizontal
    x = values.length(_ORIGINS.get(horizontal, horizontal), viewport.width)
    y = values.length(_ORIGINS.get(vertical, vertical), viewport.height)
    matrix = geometry.then(geometry.translation(-x, -y), matrix)
    return geometry.then(matrix, geometry.translation(x, y))


def _transformed(items: list[Item], matrix: Matrix) -> list[Item]:
    if matrix == geometry.IDENTITY or not items:
        return items
    return [Group(tuple(items), matrix)] if geometry.inverse(matrix) else []


def _with_opacity(items: list[Item], opacity: float) -> list[Item]:
    if opacity == 1 or not items:
        return items
    # A lone fill needs no transparency group, which printers are slow to flatten.
    if len(items) == 1 and isinstance(shape := items[0], Shape) and shape.fill and not shape.stroke:
        return [shape._replace(fill=svg_paint.faded(shape.fill, opacity))]
    return [Group(tuple(items), opacity=opacity)] if opacity else []

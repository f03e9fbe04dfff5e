"""SVG drawn as vectors. Anything that cannot be drawn correctly is an error, never skipped."""

import math
from collections.abc import Iterable, Mapping

from generator.base import geometry, limits
from generator.base.color import Color
from generator.base.diagnostics import Fault, suggest
from generator.base.frame import Gradient, Group, Item, Paint, Picture, Raster, Shape, Stamp, Symbol
from generator.base.geometry import Matrix, Path, Rect
from generator.graphics.content_keys import keyed_symbol
from generator.graphics.svg import clip as svg_clip
from generator.graphics.svg import paint as svg_paint
from generator.graphics.svg import shapes as svg_shapes
from generator.graphics.svg import values
from generator.graphics.svg.style import Style, cascade, inherit, style_at_definition
from generator.graphics.svg.tree import Element, Tree, link_fault, parse_tree, too_complex

_CONTAINERS = frozenset({"g", "a", "switch", "svg", "use", "image"})
_NOT_DRAWN = frozenset(
    {"", "color-profile", "defs", "desc", "font", "font-face", "metadata", "style", "title", "view"}
    | {"clipPath", "filter", "marker", "mask", "meshgradient", "pattern", "symbol"}
    | {*svg_paint.GRADIENTS}
)
_TO_PNG = "or export the picture as a PNG"
_TO_PATH = "turn the stroke into a shape (in Inkscape: Path > Stroke to Path)"
_TO_OUTLINES = "turn the text into outlines (in Inkscape: Path > Object to Path)"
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


class Svg:
    """A parsed file, which can be drawn in any colours."""

    def __init__(self, data: bytes, path: str) -> None:
        self._tree = parse_tree(data, path)
        cascade(self._tree)
        self._rasters: dict[Element, Raster] = {}
        self.cost = 0  # the number of elements drawn; set by `draw`
        self.color_names = svg_paint.theme_names(self._tree)

    def draw(self, theme: Mapping[str, Color]) -> Symbol:
        """`theme` holds the colours for `var()`, and one named `currentColor`."""
        drawing = _Drawing(self._tree, theme, self._rasters)
        try:
            return drawing.symbol()
        except Fault as fault:
            raise fault.at(self._tree.elements[0].place) from None
        finally:
            self.cost = int(drawing.work)


class _Drawing:
    def __init__(
        self, tree: Tree, theme: Mapping[str, Color], rasters: dict[Element, Raster]
    ) -> None:
        self.tree = tree
        self.theme = theme
        self.rasters = rasters
        self.gradients = svg_paint.Gradients(tree, theme)
        self.outlines: dict[tuple[Element, Rect], Path] = {}
        self.ancestors: list[Element] = []
        self.work = 0.0
        self.in_clip_path = False  # while a clip path is drawn, only outlines matter

    def symbol(self) -> Symbol:
        root = self.tree.elements[0]
        attrs = root.attributes
        view = values.view_box(attrs)
        sizes = [attrs.get(name, "100%").replace("auto", "100%") for name in _SIZE]
        stretched = attrs.get("preserveAspectRatio") == "none" and "%" not in "".join(sizes)
        bounds = view
        if bounds is None or stretched:
            bounds = Rect(0.0, 0.0, *(values.length(size, 0.0) for size in sizes))
        if min(bounds.width, bounds.height) < 1e-6:
            raise Fault(
                "the SVG has no size", 'give <svg> a viewBox, such as viewBox="0 0 100 100"'
            )
        style, view = inherit({}, root), view or bounds
        items = _transformed(
            self.draw_all(root.children, style, view), values.fitted(view, bounds, attrs)
        )
        background = root.style.get("background-color", root.style.get("background", "none"))
        if color := svg_paint.color(background, style, self.theme):
            items.insert(0, Shape(geometry.rectangle(bounds), color))
        return keyed_symbol(tuple(self.apply_effects(root, items, view)), bounds)

    def spend(self, work: float) -> None:
        self.work += work
        if self.work > limits.SVG_ELEMENTS:
            raise too_complex(f"draws more than {limits.SVG_ELEMENTS:,} elements, copies included")

    def draw_all(self, elements: Iterable[Element], style: Style, viewport: Rect) -> list[Item]:
        return [item for element in elements for item in self.draw(element, style, viewport)]

    def draw(
        self, element: Element, style: Style, viewport: Rect, use: Element | None = None
    ) -> list[Item]:
        """`use` is the <use> element that refers to this one, if any."""
        self.spend(1)
        hidden = element.tag in _NOT_DRAWN and not (use and element.tag == "symbol")
        if hidden or element.style.get("display") == "none":
            return []
        try:
            if element in self.ancestors:
                raise Fault(f"this <{element.tag}> contains itself", "remove the reference to it")
            if len(self.ancestors) > 2 * limits.NESTING:
                raise too_complex(f"nests more than {2 * limits.NESTING} deep, copies included")
            self.ancestors.append(element)
            items = self.content(element, inherit(style, element), viewport, use)
            items = self.apply_effects(element, items, viewport)
        except Fault as fault:
            raise fault.at(element.place) from None
        self.ancestors.pop()
        return items

    def content(
        self, element: Element, style: Style, viewport: Rect, use: Element | None
    ) -> list[Item]:
        tag, attrs = element.tag, element.attributes
        if tag in ("g", "a"):
            return self.draw_all(element.children, style, viewport)
        if tag == "switch":
            self.spend(len(element.children))
            return self.draw_all(_switch_choice(element), style, viewport)
        if tag == "use":
            return self.draw(self.tree.find(attrs.get("href", "#")), style, viewport, element)
        if tag in ("svg", "symbol"):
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
        if style.get("visibility", "visible") in ("hidden", "collapse"):
            return []
        if tag in svg_shapes.SHAPES:
            return self.shape(element, style, viewport)
        if tag == "image":
            return self.image(element, viewport)
        if tag in ("text", "flowRoot"):
            if not element.text:
                return []  # SVG editors often leave empty text elements
            raise Fault(
                "text in an SVG cannot be drawn", f"{_TO_OUTLINES}, or set it in the layout"
            )
        hint = suggest(tag, svg_shapes.SHAPES | _CONTAINERS, f"remove it, {_TO_PNG}")
        raise Fault(f"<{tag}> in an SVG cannot be drawn", hint)

    def apply_effects(self, element: Element, items: list[Item], viewport: Rect) -> list[Item]:
        """Apply the element's clip, mask, opacity and transform."""
        own = element.style
        if not items or (not own and element.tag != "use"):
            return items
        for name in sorted(own.keys() & _EFFECTS.keys()):
            if own[name] not in _EFFECTS[name]:
                raise Fault(f"`{name}` in an SVG cannot be drawn", f"remove the effect, {_TO_PNG}")
        for name in ("clip-path", "mask"):
            if own.get(name, "none") != "none":
                items = self.clipped(items, self.tree.find(values.url(own[name])[0]), viewport)
        if "opacity" in own and not self.in_clip_path:
            items = _with_opacity(items, values.fraction(own["opacity"]))
        matrix = _element_transform(element, viewport)
        if element.tag == "use":
            x, y, _, _ = values.box(element.attributes, viewport)
            matrix = geometry.then(geometry.translation(x, y), matrix)
        return _transformed(items, matrix)

    def clipped(self, items: list[Item], clip: Element, viewport: Rect) -> list[Item]:
        if clip.tag not in ("clipPath", "mask") or clip in self.ancestors:
            raise Fault(f"cannot clip by this <{clip.tag}>", "refer to another <clipPath>")
        attrs, is_mask, before = clip.attributes, clip.tag == "mask", self.in_clip_path
        self.ancestors.append(clip)
        self.in_clip_path = not is_mask
        clip_items = self.draw_all(clip.children, style_at_definition(clip), viewport)
        if attrs.get("maskContentUnits" if is_mask else "clipPathUnits") == "objectBoundingBox":
            clip_items = _transformed(clip_items, values.unit_box_to(self.extent(items)))
        if is_mask:
            if not svg_clip.is_solid(clip_items, white=clip.style.get("mask-type") != "alpha"):
                raise Fault(
                    "a mask can be drawn only if it is made of solid white shapes",
                    f"use a clip path instead, {_TO_PNG}",
                )
            if attrs.get("maskUnits") == "userSpaceOnUse" and "width" in attrs:
                region = geometry.rectangle(values.box(attrs, viewport, "120%"))
                items = [Group(tuple(items), clip=region)]
            elif "width" in attrs:
                region = geometry.rectangle(values.box(attrs, values.UNIT_BOX, "120%"))
                region = geometry.transformed(region, values.unit_box_to(self.extent(items)))
                items = [Group(tuple(items), clip=region)]
        else:
            clip_items = self.apply_effects(clip, clip_items, viewport)
        self.in_clip_path = before
        self.ancestors.pop()
        return svg_clip.clipped(items, clip_items)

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
            raise Fault("markers (arrowheads) in an SVG cannot be drawn", _TO_PATH)
        even_odd = style.get("fill-rule") == "evenodd"
        fill = None if element.tag == "line" else self.paint("fill", style, path, viewport)
        stroke_paint = self.paint("stroke", style, path, viewport)
        if isinstance(stroke_paint, Element):
            raise Fault("a stroke cannot be drawn with a pattern", _TO_PATH)
        stroke = svg_paint.stroke(stroke_paint, style, viewport) if stroke_paint else None
        if stroke and element.style.get("vector-effect", "none") != "none":
            raise Fault("`vector-effect` in an SVG cannot be drawn", f"remove it, or {_TO_PATH}")
        if stroke and stroke.dash and "pathLength" in element.attributes:
            raise Fault("dashes measured by `pathLength` cannot be drawn", _TO_PATH)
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
        else:
            raise Fault(
                f"cannot paint with a <{server.tag}>", f"use a linear or radial gradient, {_TO_PNG}"
            )
        opacity = style.get(f"{name}-opacity")
        return svg_paint.faded(paint, values.fraction(opacity)) if paint and opacity else paint

    def tiles(self, pattern: Element, path: Path, viewport: Rect) -> tuple[Item, ...]:
        """Enough copies of a pattern to cover the path."""
        href_chain = self.tree.href_chain(pattern)
        attrs, bounds = (svg_paint.inherited_attributes(href_chain), svg_shapes.tight_bounds(path))
        if attrs.get("patternUnits") == "userSpaceOnUse":
            x, y, width, height = values.box(attrs, viewport)
        else:
            part = geometry.rectangle(values.box(attrs, values.UNIT_BOX))
            x, y, width, height = geometry.bounds(
                geometry.transformed(part, values.unit_box_to(bounds))
            )
        matrix = geometry.then(
            geometry.translation(x, y), values.transform(attrs.get("patternTransform", ""))
        )
        inverse = values.inverse(matrix)
        if inverse is None or min(width, height) < 1e-9:
            return ()
        owner = next((link for link in href_chain if link.children), pattern)
        cell, view = Rect(0.0, 0.0, width, height), values.view_box(attrs)
        items = self.draw_all(owner.children, style_at_definition(owner), view or viewport)
        if view:
            items = _transformed(items, values.fitted(view, cell, attrs))
        elif attrs.get("patternContentUnits") == "objectBoundingBox":
            items = _transformed(items, values.unit_box_to(bounds._replace(x=0.0, y=0.0)))
        area = geometry.bounds(geometry.transformed(geometry.rectangle(bounds), inverse))
        self.spend((area.width / width + 1) * (area.height / height + 1))
        tile = keyed_symbol(tuple(items), cell)
        stamps = [
            Stamp(tile, geometry.translation(column * width, row * height))
            for row in _tile_range(area.y / height, area.bottom / height)
            for column in _tile_range(area.x / width, area.right / width)
        ]
        return (Group(tuple(stamps), matrix),)

    def image(self, element: Element, viewport: Rect) -> list[Item]:
        from generator.graphics.raster import embedded_raster  # Pillow is slow to import

        attrs = element.attributes
        address = attrs.get("href", "")
        if element not in self.rasters:
            if not address.startswith("data:"):
                raise link_fault(address)
            spent = sum(raster.width * raster.height for raster in self.rasters.values())
            self.rasters[element] = embedded_raster(address, limits.PICTURE_PIXELS - spent)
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


def _switch_choice(switch: Element) -> list[Element]:
    """The first child of a <switch> that needs no extension or language."""
    for child in switch.children:
        special = child.attributes.keys() & {"requiredExtensions", "systemLanguage"}
        if child.tag not in _NOT_DRAWN and child.tag != "foreignObject" and not special:
            return [child]
    return switch.children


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
    if matrix == values.IDENTITY or not items:
        return items
    return [Group(tuple(items), matrix)] if values.inverse(matrix) else []


def _with_opacity(items: list[Item], opacity: float) -> list[Item]:
    if opacity == 1 or not items:
        return items
    # A lone fill needs no transparency group, which printers are slow to flatten.
    if len(items) == 1 and isinstance(shape := items[0], Shape) and shape.fill and not shape.stroke:
        return [shape._replace(fill=svg_paint.faded(shape.fill, opacity))]
    return [Group(tuple(items), opacity=opacity)] if opacity else []

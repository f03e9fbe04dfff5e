"""An SVG file. It prints as vectors if our reader draws it exactly, and otherwise as pixels."""

import math
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache

from generator.base import limits
from generator.base.color import Color
from generator.base.diagnostics import Fault
from generator.base.frame import Picture, Symbol
from generator.base.geometry import Rect
from generator.base.raster import Raster, SvgDocument
from generator.graphics.content_keys import content_key
from generator.graphics.svg import paint, shapes, values
from generator.graphics.svg.drawing import Vectors, draw_vectors
from generator.graphics.svg.lettering import Fonts
from generator.graphics.svg.parts import keep_only
from generator.graphics.svg.references import PICTURE_TAGS, References, is_link
from generator.graphics.svg.style import cascade
from generator.graphics.svg.tree import Element, Inexact, Tree, parse_tree

_PROCESS_COST = 25  # starting resvg counts as drawing so many elements
_MAX_SIDE = 30_000  # pixels


class Svg:
    """A parsed file, which can be drawn in any colours."""

    def __init__(self, data: bytes, path: str, part: str = "") -> None:
        self._tree = tree = parse_tree(data, path)
        cascade(tree)
        self._is_cropped = bool(part) and not keep_only(tree, part)
        self._has_languages = any("systemLanguage" in each.attributes for each in tree.elements)
        used = References(tree).used
        self.cost = used[tree.elements[0]]  # the number of elements drawn
        self.color_names = paint.theme_names(tree)
        pictures = (element for element in used if element.tag in PICTURE_TAGS)
        addresses = ((element.attributes.get("href", ""), element.place) for element in pictures)
        self.links = {address: place for address, place in addresses if is_link(address)}

    def draw(
        self,
        theme: Mapping[str, Color],
        language: str = "en",
        fonts: Fonts | None = None,
        linked: Mapping[str, bytes] | None = None,
        warn: Callable[[Fault], None] = lambda fault: None,
    ) -> Symbol:
        """`theme` holds the colours for `var()`, and one named `currentColor`."""
        symbol = self._on_page(theme, language, fonts, linked or {}, warn)
        return _cropped(symbol) if self._is_cropped else symbol

    def _on_page(
        self,
        theme: Mapping[str, Color],
        language: str,
        fonts: Fonts | None,
        linked: Mapping[str, bytes],
        warn: Callable[[Fault], None],
    ) -> Symbol:
        colors = {name: theme[name] for name in self.color_names if name in theme}
        vectors = _vectors(self._tree, tuple(colors.items()), language * self._has_languages)
        if vectors:
            self.cost = max(self.cost, vectors.work)
            if not vectors.needs_pixels:
                return vectors.symbol

        # These import Pillow, which is slow.
        from generator.graphics.renditions import thumbnail
        from generator.graphics.svg.document import Setting, write_document

        root = self._tree.elements[0]
        view, bounds = _geometry(root)
        # An unused `currentColor` must not get into the key.
        theme = {name: color for name, color in theme.items() if name != paint.CURRENT} | colors
        setting = Setting(theme, language, fonts, linked, warn)
        document, key = write_document(self._tree, view, setting)
        if bounds is None:
            from generator.graphics.raster import decode
            from generator.graphics.svg import resvg

            bounds = Rect(0, 0, *decode(resvg.render(document, (1000, 1000)))[0].size)
        raster = Raster(key, *_most_pixels(bounds), True, document)
        thumbnail(raster)  # so that a file which cannot be drawn is an error now, with its piece
        self.cost = max(self.cost, _PROCESS_COST)
        # If the vectors are right, and only some viewers show them badly, their key stays.
        return Symbol((Picture(raster, bounds),), bounds, vectors.symbol.key if vectors else key)


# Editions and reloads of the preview share this work.
@lru_cache(maxsize=1024)
def _vectors(tree: Tree, theme: tuple[tuple[str, Color], ...], language: str) -> Vectors | None:
    view, bounds = _geometry(tree.elements[0])
    with suppress(Inexact, Fault):  # a real fault is found again, with its line, on the other path
        if view and bounds and not tree.unknown_rules:
            return draw_vectors(tree, view, bounds, dict(theme), language)
    return None


def _cropped(symbol: Symbol) -> Symbol:
    first, page = next(iter(symbol.items), None), symbol.bounds
    box = None
    if isinstance(first, Picture) and isinstance(first.raster.source, SvgDocument):
        from generator.graphics.renditions import thumbnail

        small = thumbnail(first.raster)
        if ink := small.getchannel("A").getbbox():
            across, down = page.width / small.width, page.height / small.height
            box = Rect(
                ink[0] * across, ink[1] * down, (ink[2] - ink[0]) * across, (ink[3] - ink[1]) * down
            )
    elif (outline := shapes.outline_of(symbol.items)).points:
        box = shapes.tight_bounds(outline).grown(shapes.widest_stroke(symbol.items) / 2)
    if not box or min(box[2:]) <= 0:
        raise Fault("this part of the SVG draws nothing", "name another", code="broken-picture")
    return Symbol(symbol.items, box, content_key(f"{symbol.key} cropped".encode()))


def _geometry(root: Element) -> tuple[Rect, Rect] | tuple[None, None]:
    """The view box, and the size at which it shows. None if the file states no size."""
    attributes, view, size = root.attributes, None, None
    sizes = [attributes.get(name, "100%").replace("auto", "100%") for name in ("width", "height")]
    with suppress(Inexact):
        view = values.view_box(attributes)
    with suppress(Inexact):
        size = Rect(0.0, 0.0, *(values.length(text, 0.0) for text in sizes))
    is_stretched = view is None or attributes.get("preserveAspectRatio") == "none"
    if is_stretched and size and min(size.width, size.height) >= 1e-6:
        return view or size, size
    return (view, view) if view else (None, None)


def _most_pixels(bounds: Rect) -> tuple[int, int]:
    scale = math.sqrt(limits.SVG_PIXELS / (bounds.width * bounds.height))
    scale = min(scale, _MAX_SIDE / max(bounds.width, bounds.height))
    return max(1, int(bounds.width * scale)), max(1, int(bounds.height * scale))

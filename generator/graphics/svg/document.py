"""An SVG written again for resvg, with only what is safe and shows.

resvg reads any file that an `href` names, and knows no theme. So it never gets the user's file:
it gets our tree, with pictures embedded and colours filled in.
"""

import re
from base64 import b64encode
from collections.abc import Callable, Mapping
from html import escape
from io import BytesIO
from typing import NamedTuple

from generator.base import limits
from generator.base.color import Color
from generator.base.diagnostics import Fault, suggest
from generator.base.geometry import Rect
from generator.base.raster import SvgDocument
from generator.graphics.content_keys import content_key
from generator.graphics.raster import decode, read_raster, unchanged_jpeg
from generator.graphics.svg.backgrounds import Backgrounds
from generator.graphics.svg.filter_space import TurnedFilters
from generator.graphics.svg.lettering import Fonts, Lettering
from generator.graphics.svg.paint import CURRENT, VARIABLE
from generator.graphics.svg.references import (
    PICTURE_TAGS,
    References,
    embedded_bytes,
    is_link,
    link_fault,
)
from generator.graphics.svg.resvg_gaps import NOT_PRINTED, lost_features, rewritten, with_old_units
from generator.graphics.svg.style import (
    cascade,
    for_screen,
    style_at_definition,
    without_wide_gamut,
)
from generator.graphics.svg.tree import XML_SPACE, Element, Tree, is_svg, parse_tree, too_complex

_LEFT_OUT = frozenset({"", "color-profile", "desc", "metadata", "script", "title", *NOT_PRINTED})
_ROOT_SIZE = ("x", "y", "width", "height", "viewBox", "preserveAspectRatio")
_TEXT_TAGS = ("text", "tspan", "textPath", "a")
_BROWSER_SIZE = Rect(0, 0, 300, 150)  # of an SVG that states none
_MAX_DEPTH = 3  # of SVGs in SVGs


class Setting(NamedTuple):
    """What a drawing depends on, besides its file."""

    theme: Mapping[str, Color]
    language: str
    fonts: Fonts | None
    linked: Mapping[str, bytes]  # the pictures that it links to, by address
    warn: Callable[[Fault], None]


def write_document(tree: Tree, view: Rect | None, setting: Setting) -> tuple[SvgDocument, str]:
    """The document, and a key that changes only with what it shows."""
    writer = _Writer(tree, setting, _Shared(setting, view or _BROWSER_SIZE))
    root = tree.elements[0]
    attributes = writer.attributes(root)
    if view:
        attributes = {name: value for name, value in attributes.items() if name not in _ROOT_SIZE}
        attributes |= {"viewBox": " ".join(map(str, view)), "preserveAspectRatio": "none"}
    head, body = _start_tag("svg", attributes), f"{writer.content(root)}</svg>"
    lettering = writer.shared.lettering
    fonts = lettering and lettering.files(root)
    default, files = (fonts.default, fonts.keys) if fonts else ("none", {})
    language = setting.language if "systemLanguage" in head + body else ""
    key = content_key("\n".join(["svg", head, body, default, language, *files.values()]).encode())
    body = writer.with_pictures(body)
    name = root.place.source.path
    has_tiles = any(each.tag in ("pattern", "feTile") for each in writer.references.used)
    units = view.width if view and has_tiles else None
    return SvgDocument(head, body, tuple(files), default, setting.language, name, units), key


class _Shared:
    """What an SVG shares with those that are embedded in it."""

    def __init__(self, setting: Setting, view: Rect) -> None:
        self.view = view
        self.lettering = setting.fonts and Lettering(setting.fonts, setting.warn)
        self.pixels_left = limits.PICTURE_PIXELS
        self.elements_left = limits.SVG_ELEMENTS


class _Writer:
    def __init__(self, tree: Tree, setting: Setting, shared: _Shared, depth: int = 0) -> None:
        self.tree, self.setting, self.shared, self.depth = tree, setting, shared, depth
        self.references = References(tree)
        self.pictures: dict[str, str] = {}  # `data:` addresses, by the key that stands for each
        self.keys: dict[str, str] = {}  # those keys, by the address in the file
        self.variables = {
            name: value
            for element in reversed(tree.elements)
            for name, value in element.style.items()
            if name.startswith("--")
        }
        shared.elements_left -= self.references.used[tree.elements[0]]
        if shared.elements_left < 0 or depth > _MAX_DEPTH:
            raise too_complex("holds too many other SVGs")
        self.turned = TurnedFilters(tree, shared.view)
        self.backgrounds = Backgrounds(tree, shared.view, () if depth else self.references.used)
        lost = dict(lost_features(tree, list(self.references.used)))
        if self.backgrounds.lost:
            lost["a filter that blends with the background"] = self.backgrounds.lost[0]
        for what, element in lost.items():
            hint = "turn it into plain shapes, remove it, or export the picture as a PNG"
            message = f"a part of the SVG does not print: {what}"
            setting.warn(Fault(message, hint, element.place, code="svg-feature", doubt=True))

    def with_pictures(self, text: str) -> str:
        """Until here a picture is written as its key, which does not depend on its compression."""
        return re.sub(r' href="(picture:\w+)"', lambda m: f' href="{self.pictures[m[1]]}"', text)

    def content(self, element: Element) -> str:
        if element.tag == "style":
            sheet = re.sub(r":root\b", "svg", self.filled_in(for_screen(element), None))
            return escape(with_old_units(sheet, self.shared.view))
        return "".join(
            escape(node) if isinstance(node, str) else self.element(node) for node in element.nodes
        ) + self.backgrounds.definitions(element, self.element)

    def element(
        self, element: Element, changed: dict[str, str] | None = None, content: str | None = None
    ) -> str:
        """With `content`, it is a copy of the element alone, around that markup."""
        if element.tag in _LEFT_OUT:
            return ""
        try:
            tag, inside = element.tag, self.content(element) if content is None else content
            changed = {name: self.filled_in(v, element) for name, v in (changed or {}).items()}
            parts = rewritten(element, self.attributes(element) | changed, self.shared.view)
            markup = "".join(f"{_start_tag(tag, part)}>{inside}</{tag}>" for part in parts)
            is_whole = content is None and not self.depth
            return self.turned.wrapped(element, markup) if is_whole else markup
        except Fault as fault:
            raise fault.at(element.place) from None

    def attributes(self, element: Element) -> dict[str, str]:
        found = {
            name.replace(XML_SPACE, "xml:space"): self.filled_in(value, element)
            for name, value in element.attributes.items()
            if (" " not in name or name == XML_SPACE) and name != "href"
        }
        cycles = self.references.cycles.get(element, [])
        if "href" not in cycles and (address := self.address(element)):
            found["href"] = address
        style = "".join(f";{name}:none" for name in cycles if name != "href")
        if element in self.backgrounds.filter_ids:
            style += f";filter:url(#{self.backgrounds.filter_ids[element]})"
        lettering = self.shared.lettering
        if lettering and element.tag in _TEXT_TAGS and element in self.references.used:
            style += lettering.declarations(element)
        if style:
            found["style"] = (found.get("style", "").rstrip("; \n\t") + style).lstrip(";")
        if element.parent is None:
            found["xmlns"] = "http://www.w3.org/2000/svg"
            if CURRENT in self.setting.theme:
                found.setdefault("color", str(self.setting.theme[CURRENT]))
        return found

    def address(self, element: Element) -> str:
        """An `href` that leads to an element or an embedded picture; otherwise none."""
        address = element.attributes.get("href", "")
        if address.startswith("#"):
            # resvg would take an id that it does not find for the name of a file.
            target = self.tree.ids.get(address[1:])
            is_kept = target and _is_written(target) and element.tag not in ("a", "image")
            return address if is_kept else ""
        if not address or element.tag not in PICTURE_TAGS or element not in self.references.used:
            return ""
        if address not in self.keys:
            if is_link(address) and address not in self.setting.linked:
                raise link_fault(address)
            data = self.setting.linked[address] if is_link(address) else embedded_bytes(address)
            key, kind, data = self.inner_svg(data) if is_svg(data) else self.pixels(data)
            self.keys[address] = f"picture:{key}"
            self.pictures[f"picture:{key}"] = f"data:image/{kind};base64,{b64encode(data).decode()}"
        return self.keys[address]

    def inner_svg(self, data: bytes) -> tuple[str, str, bytes]:
        tree = parse_tree(data, f"{self.tree.elements[0].place.source.path} (an SVG inside it)")
        cascade(tree)
        writer = _Writer(tree, self.setting._replace(linked={}), self.shared, self.depth + 1)
        text = writer.element(tree.elements[0])
        return content_key(text.encode()), "svg+xml", writer.with_pictures(text).encode()

    def pixels(self, data: bytes) -> tuple[str, str, bytes]:
        raster = read_raster(data, "the embedded picture", max_pixels=self.shared.pixels_left)
        self.shared.pixels_left -= raster.width * raster.height
        if unchanged := unchanged_jpeg(data):
            return raster.key, "jpeg", unchanged[0]
        image, alpha = decode(data)  # resvg knows neither rotations nor colour profiles
        if alpha:
            image.putalpha(alpha)
        file = BytesIO()
        image.save(file, "PNG", compress_level=1)
        return raster.key, "png", file.getvalue()

    def filled_in(self, text: str, element: Element | None) -> str:
        """With the values of its variables, and without the colours that resvg cannot read."""

        def value(match: re.Match[str]) -> str:
            name, theme = match[1], self.setting.theme
            if name in theme:
                return str(theme[name])
            declared = style_at_definition(element) if element else self.variables
            found = declared.get(f"--{name}") or (match[2] or "").strip()
            if found := found or self.variables.get(f"--{name}", ""):
                return found
            hint = f"add it to the theme, or give a fallback: var(--{name}, #808080)"
            known = self.setting.theme.keys() - {CURRENT}
            raise Fault(f"the theme has no colour `{name}`", suggest(name, sorted(known), hint))

        longest = 2 * len(text) + 2000
        for _ in range(10):  # a variable may refer to another; the bounds stop cycles
            if "var(" in text and len(text) < longest:
                text = VARIABLE.sub(value, text)
        return without_wide_gamut(text) if "color(" in text else text


def _is_written(element: Element | None) -> bool:
    while element and element.tag not in _LEFT_OUT:
        element = element.parent
    return element is None


def _start_tag(tag: str, attributes: dict[str, str]) -> str:
    pairs = "".join(f' {name}="{escape(value)}"' for name, value in sorted(attributes.items()))
    return f"<{tag}{pairs}"

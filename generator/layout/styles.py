"""Text styles: the theme's, with a node's own keys over them."""

from collections.abc import Callable
from functools import cache
from typing import Any

from generator.base.color import Color
from generator.base.diagnostics import Fault, Report, suggest
from generator.base.frame import Stroke
from generator.base.language import PSEUDO_LANGUAGES
from generator.load.layouts import Look
from generator.load.nodes import Node, scalars
from generator.resolve.edition import Edition
from generator.text.fonts import FontLibrary
from generator.text.japanese import KANA
from generator.text.spans import parse_features, parse_language
from generator.text.style import TextStyle
from generator.text.writing_system import writing_system_of

LEGIBLE = 6.0  # points
_SIZE = 9.0
_OUTLINE = 0.3
# The keys of a style that a span takes; the others are about whole lines.
_OF_LETTERS = ("size", "color", "bold_color", "bold", "italic", "underline", "small_caps")
_OF_LINES = ("line_height", "tracking", "hyphenate", "icon_scale", "shadow")
_SPACE_ABOVE = {"top": 0.0, "center": 0.5, "bottom": 1.0}
_SAMPLE = 20  # pieces, whose names stand for the language's letters


class Styles:
    def __init__(
        self,
        look: Look,
        fonts: FontLibrary,
        convert: Callable[[dict[str, Node]], dict[str, Any]],
        report: Report,
    ) -> None:
        self._library = fonts
        self._styles = {name: convert(style) for name, style in look.styles.items()}
        self._fonts: dict[str, tuple[str, ...]] = {}
        self.get = cache(self._get)
        for name, node in look.fonts.items():
            self._fonts[name] = ()
            for _, family in scalars(node):
                try:
                    self._fonts[name] += self._families(family.text, themed=False)
                except Fault as fault:
                    report.error(fault.at(family.place, f"fonts.{name}"))
        for name, style in self._styles.items():
            for key in [key for key in ("font", "features", "language") if key in style]:
                try:
                    self._letters({key: style[key]})
                except Fault as fault:
                    report.error(fault.at(look.styles[name][key].place, f"styles.{name}"))
                    del style[key]
        self.span_styles = {name: self._letters(style) for name, style in self._styles.items()}

    def as_read(self) -> object:
        return self._styles, self._fonts

    def _get(
        self, name: str, own: tuple[tuple[str, Any], ...] = (), scale: float = 1.0
    ) -> tuple[TextStyle, float]:
        """The style, and the share of a box's spare height that goes above its text."""
        if name not in self._styles:
            raise Fault(f"the theme has no style `{name}`", suggest(name, self._styles))
        props = self._styles["body"] | self._styles[name] | dict(own)
        return self._style(props, scale), _SPACE_ABOVE[props.get("valign", "top")]

    def _style(self, props: dict[str, Any], scale: float) -> TextStyle:
        size = props.get("size", _SIZE)
        # A layout that is scaled down keeps its text as legible as it asked for.
        least = min(size, props.get("min_size", LEGIBLE)) / scale
        align = props.get("align", "start")
        return TextStyle(**self._letters(props))._replace(
            size=max(size, least),
            full_size=max(size, least),
            min_size=least,
            align="start" if align == "stretch" else align,
            max_lines=int(props.get("lines", 0)),
            **{key: props[key] for key in _OF_LINES if key in props},
        )

    def _letters(self, props: dict[str, Any]) -> dict[str, Any]:
        """The fields of TextStyle that these properties set, of those that a span can change."""
        fields = {key: props[key] for key in _OF_LETTERS if props.get(key) is not None}
        if "font" in props:
            fields["fonts"] = tuple(each for name in props["font"] for each in self._families(name))
        if rim := props.get("outline"):
            width = 2 * props.get("outline_width", _OUTLINE)  # half of it lies under the letters
            fields["outline"] = Stroke(rim, width, join="round")
        if "features" in props:
            names = " ".join(props["features"]).replace(",", " ").split()
            fields["features"] = parse_features(names)
        if props.get("language"):
            fields["language"] = parse_language(props["language"])
        return fields

    def _families(self, name: str, *, themed: bool = True) -> tuple[str, ...]:
        if themed and name in self._fonts:
            return self._fonts[name]
        if name:
            self._library.require(name)
        return (name,) if name else ()


class TextTheme:
    def __init__(self, edition: Edition, styles: Styles, color: Callable[[str], Color]) -> None:
        self.span_styles = styles.span_styles
        self.color = color
        self.has_japanese = cache(lambda: has_kana(edition))


def check_title_font(edition: Edition, look: Look, styles: Styles, fonts: FontLibrary) -> None:
    """Warn if a translation's titles fall back to the plain font, where the game has its own."""
    source, language = edition.game.language, edition.language
    named = styles.span_styles.get("title", {}).get("fonts", ())
    if not named or language in (source, *PSEUDO_LANGUAGES):
        return
    names = edition.title + "".join(piece.name for piece in edition.pieces[:_SAMPLE])
    letters = [char for char in names if char.isalpha()]
    families = writing_system_of(language)._replace(defaults=()).families(named)
    has_glyph = [fonts.font(family).has_glyph for family in families]
    lacking = [char for char in letters if not any(has(char) for has in has_glyph)]
    if 3 * len(lacking) <= len(letters):  # a few accents are `font-fallback`'s to report
        return
    chosen = look.styles["title"]["font"]
    key = next((name.text for _, name in scalars(chosen) if name.text in look.fonts), None)
    cure = f"fonts: {{{key}: [FAMILY]}}" if key else "styles: {title: {font: FAMILY}}"
    edition.report.warn(
        Fault(
            f"titles in `{language}` lose the game's font ({', '.join(named)}), "
            f"which is not made for letters such as `{lacking[0]}`",
            f"put a font that has them in fonts/, and add `languages: {{{language}: {{{cure}}}}}` "
            f"to the theme; or name `{writing_system_of(language).defaults[0]}` there to accept "
            "the plain one",
            (look.fonts[key] if key else chosen).place,
            code="title-font",
        )
    )


def has_kana(edition: Edition) -> bool:
    pieces = (piece for each in edition.game.sets.values() for piece in each.pieces.values())
    faces = (face for piece in pieces for face in (piece.front, piece.back) if face)
    nodes = (node for face in faces for node in face.values.values())
    return any(KANA.search(value.text) for node in nodes for _, value in scalars(node))

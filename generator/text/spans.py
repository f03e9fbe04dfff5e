"""What a span's attributes do to the style of the text around it."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Protocol

from generator.base.color import Color, parse_color
from generator.base.diagnostics import Fault, suggest
from generator.base.language import normalize_tag
from generator.base.markup import SPAN_KEYS
from generator.text.style import TextStyle

# Every theme has these, unless it gives its own style of the same name.
BUILT_IN: dict[str, dict[str, Any]] = {
    "bold": {"bold": True},
    "italic": {"italic": True},
    "underline": {"underline": True},
    "smallcaps": {"small_caps": True},
    "keyword": {"bold": True},
    "reminder": {"italic": True},
}
_FEATURE = re.compile(r"(-?)([A-Za-z0-9]{4})(?:=([0-9]{1,3}))?")


class SpanTheme(Protocol):
    @property
    def span_styles(self) -> Mapping[str, dict[str, Any]]:
        """For each named style, the fields of TextStyle that it gives to a span."""

    @property
    def color(self) -> Callable[[str], Color]:
        """Raises a Fault for what is not a colour."""

    @property
    def has_japanese(self) -> Callable[[], bool]:
        """Whether any piece of the game has kana."""


class NoTheme:
    span_styles: Mapping[str, dict[str, Any]] = {}

    def color(self, name: str) -> Color:
        if color := parse_color(name):
            return color
        raise Fault(f"`{name}` is not a colour", 'write "#rrggbb" or a CSS name')

    def has_japanese(self) -> bool:
        return False


def with_attributes(style: TextStyle, attributes: Iterable[str], theme: SpanTheme) -> TextStyle:
    """Raises a Fault for an attribute that means nothing."""
    for attribute in attributes:
        try:
            changes = _changes(attribute, theme)
        except Fault:  # filters such as `upper` change the case of attributes too
            changes = _changes(attribute.lower(), theme)
        if "features" in changes:
            changes = changes | {"features": style.features + changes["features"]}
        if "color" in changes:
            changes = {"bold_color": None} | changes
        style = style._replace(**changes)
    return style


def parse_features(names: Iterable[str]) -> tuple[tuple[str, int], ...]:
    features = []
    for name in names:
        if not (match := _FEATURE.fullmatch(name)):
            hint = "write its four letters: `onum` turns one on, `-liga` off, `salt=2` chooses"
            raise Fault(f"`{name}` is not an OpenType feature", hint)
        features.append((match[2], 0 if match[1] else int(match[3] or 1)))
    return tuple(features)


def parse_language(text: str) -> str:
    if tag := normalize_tag(text):
        return tag
    raise Fault(f"`{text}` is not a language", "write its tag, such as ja, pt-BR or zh-Hant")


def _changes(attribute: str, theme: SpanTheme) -> dict[str, Any]:
    if attribute[0] == ".":
        name, styles = attribute[1:], {**BUILT_IN, **theme.span_styles}
        if name not in styles:
            raise Fault(f"the theme has no style `{name}`", suggest(name, styles))
        return styles[name]
    key, _, value = attribute.partition("=")
    value = value.strip("\"'")
    if key == "color":
        return {"color": theme.color(value)}
    if key == "lang":
        return {"language": parse_language(value)}
    if key == "features":
        return {"features": parse_features(value.split(","))}
    raise Fault(f"a span has no `{key}`", suggest(key, SPAN_KEYS))

"""The fonts for the text in an SVG."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple, Protocol

from generator.base.diagnostics import Fault

if TYPE_CHECKING:
    from generator.graphics.svg.tree import Element

_SANS_SERIF = ("sans-serif", "sans", "system-ui", "ui-sans-serif")
_SHORTHAND = re.compile(r"(?:^|\s)[\d.]+(?:px|pt|r?em|%|mm|cm|in)(?:\s*/\s*\S+)?\s+(.+)")


class NamedFont(NamedTuple):
    family: str
    # Set if the name means one face of the family, as `Nunito-Bold` does.
    weight: float | None = None
    italic: bool = False


class FontFiles(NamedTuple):
    default: str  # the family for text that names none that is there
    keys: dict[str, str]  # by path: a name for the file's content
    missing: str  # characters that no font has


class Fonts(Protocol):
    def find(self, name: str) -> NamedFont | None: ...

    def files(self, texts: Mapping[str, str]) -> FontFiles:
        """`texts` has the characters to set in each family. The default family is named ""."""


class Lettering:
    """Chooses each text's family, so that resvg has no choice left to make."""

    def __init__(self, fonts: Fonts, warn: Callable[[Fault], None]) -> None:
        self._fonts, self._warn = fonts, warn
        self._texts: dict[str, str] = {}
        self._missing: set[str] = set()

    def declarations(self, element: Element) -> str:
        """The style to add to an element of a text."""
        names = next(_font_names(element), [])
        font = next(filter(None, map(self._fonts.find, names)), None)
        if letters := "".join(node for node in element.nodes if isinstance(node, str)).strip():
            family = font.family if font else ""
            self._texts[family] = self._texts.get(family, "") + letters
            if names and not font and names[0].lower() not in _SANS_SERIF:
                self._warn_of_missing(names[0], element)
        if font is None:
            return ";font-family:sans-serif"
        style = f";font-family:'{font.family}'"
        if font.weight:
            style += f";font-weight:{min(900, max(100, round(font.weight / 100) * 100))}"
        return style + ";font-style:italic" * font.italic

    def files(self, root: Element) -> FontFiles | None:
        if not self._texts:
            return None
        files = self._fonts.files(self._texts)
        if files.missing:
            message = f"no font has `{files.missing[:20]}`, in the text of the SVG"
            hint = "put a font that has it into the project's fonts/"
            self._warn(Fault(message, hint, root.place, code="svg-font", doubt=True))
        return files

    def _warn_of_missing(self, name: str, element: Element) -> None:
        if name not in self._missing:
            self._missing.add(name)
            message = f"the SVG's font `{name[:60]}` is not there, so its text prints in another"
            hint = "put the font's file into the project's fonts/, or turn the text into outlines"
            self._warn(Fault(message, hint, element.place, code="svg-font"))


def _font_names(element: Element | None) -> Iterator[list[str]]:
    """The families that the element names, then those of each of its ancestors."""
    while element:
        shorthand = _SHORTHAND.search(element.style.get("font", ""))
        if text := element.style.get("font-family") or (shorthand and shorthand[1]):
            yield [name.strip().strip("'\"") for name in text.split(",")]
        element = element.parent

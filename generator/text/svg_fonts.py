"""The project's and the bundled fonts, for the text in an SVG."""

import os
from collections.abc import Mapping
from functools import cache, cached_property

from generator.graphics.svg.lettering import FontFiles, NamedFont
from generator.text.font import Font
from generator.text.font_files import BOLD, REGULAR
from generator.text.fonts import FontLibrary
from generator.text.writing_system import writing_system_of

_WEIGHT_NAMES: dict[float, str] = {REGULAR: "Regular", BOLD: "Bold", 900: "Black"}


class SvgFonts:
    def __init__(self, library: FontLibrary, language: str = "en") -> None:
        self._library, self._language = library, language
        self._open = cache(lambda face: Font(face, False, False))

    def find(self, name: str) -> NamedFont | None:
        return self._by_name.get(_loosely(name))

    def files(self, texts: Mapping[str, str]) -> FontFiles:
        """Only the files that the texts need, so that another font changes no fingerprint."""
        library = self._library
        fallbacks = [*writing_system_of(self._language).families(()), *library.project_families]

        def lacking(family: str, text: str) -> list[str]:
            font = library.font(family)
            shown = (char for char in dict.fromkeys(text) if char.isprintable())
            return [c for c in shown if not (c.isspace() or c == "\ufe0f" or font.has_glyph(c))]

        unnamed = texts.get("", "")
        default = next((name for name in fallbacks if not lacking(name, unnamed)), fallbacks[0])
        families = [family or default for family in texts]
        missing = "".join(c for name, text in texts.items() for c in lacking(name or default, text))
        for family in fallbacks:
            if missing and len(still := lacking(family, missing)) < len(set(missing)):
                families.append(family)
                missing = "".join(still)
        faces = (face for family in families for face in library.faces if face.family == family)
        return FontFiles(default, {f.path: self._open(f).face.key for f in faces}, missing)

    @cached_property
    def _by_name(self) -> dict[str, NamedFont]:
        """By family, and by the name of one face, which is what Illustrator writes."""
        names = {}
        for face in reversed(self._library.faces):
            style = _WEIGHT_NAMES.get(face.weight, "") + "Italic" * face.italic
            stem = os.path.basename(face.path).rpartition(".")[0]
            own = face.family + style.replace("RegularItalic", "Italic")
            for name in (stem, own, *face.aliases):
                names[_loosely(name)] = NamedFont(face.family, face.weight, face.italic)
        return names | {_loosely(f.family): NamedFont(f.family) for f in self._library.faces}


def _loosely(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))

"""Fonts for a release's page, for visitors whose device has none for a script."""

import hashlib
from collections.abc import Iterator

import uharfbuzz as hb

from generator.base.frame import FontFace
from generator.text.fonts import FontLibrary
from generator.text.typeface import open_font
from generator.text.writing_system import writing_system_of

_LATIN_END = "\u036f"
_LICENCE_NAMES = (13, 14)


def web_fonts(text: str, language: str, fonts: FontLibrary) -> Iterator[tuple[str, bytes]]:
    """Subsets of the language's default fonts, with the letters of the text that are not Latin."""
    wanted = {char for char in text if char > _LATIN_END and (char.isalpha() or char > "\u2fff")}
    wanted |= {char for char in text if "\u0590" <= char <= "\u0e7f"}  # vowel marks and signs
    for family in writing_system_of(language).families(()):
        if not wanted:
            return
        font = fonts.font(family)
        if found := {char for char in wanted if font.has_glyph(char)}:
            wanted -= found
            content = _subset(font.face, found)
            yield f"fonts/{hashlib.sha256(content).hexdigest()[:16]}.otf", content


def _subset(face: FontFace, chars: set[str]) -> bytes:
    source, request = open_font(face).face, hb.SubsetInput()
    request.flags = hb.SubsetFlags.NO_HINTING
    request.unicode_set.update({ord(char) for char in chars})
    request.name_id_set.update(set(_LICENCE_NAMES))
    if source.has_var_data:
        request.pin_all_axes_to_default(source)
        for axis, value in face.variations:
            request.pin_axis_location(source, axis, value)
    return bytes(hb.SubsetPlan(source, request).execute().blob.data)

"""Choosing a font for each cluster of characters."""

import re
import unicodedata
from functools import cache

from generator.base.markup import EMOJI
from generator.text.font import Font
from generator.text.font_files import SYMBOL_FAMILIES
from generator.text.fonts import FontLibrary
from generator.text.writing_system import CJK, ICON

SPECIAL = "\0"  # in place of a font's key: handle this character on its own
# Format characters and variation selectors, which need no glyph.
INVISIBLE = re.compile(
    "[\u034f\u061c\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff"
    "\U000e0000-\U000e0fff]"
)
_COMPLEX_SCRIPTS = ((0x590, 0x1CFF), (0xA800, 0xABFF), (0xFB1D, 0xFDFF), (0xFE70, 0xFEFF))


def extends_cluster(char: str) -> bool:
    """Whether a character belongs to the cluster before it."""
    return (
        unicodedata.category(char)[0] == "M"
        or char in "\u200c\u200d\u0e33\u0eb3"  # joiners, and the vowel AM of Thai and Lao
        or "\u1160" <= char <= "\u11ff"  # Hangul vowels and finals
        or "\U0001f3fb" <= char <= "\U0001f3ff"  # skin tones
    )


def script_of(char: str) -> str:
    """The name of a script that has shaping rules of its own, else ""."""
    code = ord(char)
    if 0x10000 <= code < 0x1F000 or any(low <= code <= high for low, high in _COMPLEX_SCRIPTS):
        return unicodedata.name(char, "").partition(" ")[0]
    return ""


class FontChain(dict[int, str]):
    """Fonts to try in turn, each opened only when those before it lack a character.

    It is also a table for `str.translate`, which is much faster than a loop: it maps a character
    to the key of its font in `fonts`, or to SPECIAL (marks, emoji, controls, missing glyphs).
    """

    def __init__(self, library: FontLibrary, families: list[str], bold: bool, italic: bool) -> None:
        self.fonts: dict[str, Font] = {}
        self._library = library
        self._families = [*families, *library.project_families]
        self._style = (bold, italic)
        own = library.project_families
        # The project's fonts that the style names, by their keys.
        self.named_own = [
            chr(n) for n, name in enumerate(families, 1) if library.family(name) in own
        ]
        self.key_for = cache(self._key_for)

    def __missing__(self, code: int) -> str:
        char = chr(code)
        special = not "一" <= char <= "鿿" and (
            unicodedata.category(char) in ("Cc", "Cf", "Cs", "Zl", "Zp")
            or char == ICON
            or extends_cluster(char)
            or script_of(char)
            or EMOJI.match(char)
        )
        key = self[code] = SPECIAL if special else self.key_for(char)
        return key

    def _key_for(self, cluster: str) -> str:
        """The key of the first font with the whole cluster, so a mark stays with its letter."""
        cluster = INVISIBLE.sub("", cluster) or " "
        composed = unicodedata.normalize("NFC", cluster)
        order = [(chr(number), family) for number, family in enumerate(self._families, 1)]
        if "\u0100" <= cluster[0] <= "\u052f":
            # The CJK faces have only some accented, Greek and Cyrillic letters, all full-width.
            order.sort(key=lambda pair: pair[1].startswith(CJK))
        for key, family in order:
            if key not in self.fonts:
                self.fonts[key] = self._library.font(family, *self._style)
            has_glyph = self.fonts[key].has_glyph
            if all(map(has_glyph, cluster)) or all(map(has_glyph, composed)):
                return key
        return SPECIAL

    def named_font_has(self, emoji: str) -> bool:
        return (
            bool(self.named_own) and "\ufe0f" not in emoji and self.key_for(emoji) in self.named_own
        )

    def with_ligatures(self, text: str, keys: str) -> str:
        """The keys, with the words that an icon font draws as one sign. Its letters are blank."""
        for key in self.named_own:
            for word in re.finditer(r"[\w-]{2,}", text):
                start, end = word.span()
                if (
                    key in self.fonts
                    and key not in keys[start:end]
                    and self.fonts[key].joins(word[0])
                ):
                    keys = keys[:start] + key * (end - start) + keys[end:]
        return keys

    def symbol_key(self, cluster: str) -> str:
        """The key of a bundled symbol font that has the cluster. They have no bold or italic."""
        for number, family in enumerate(SYMBOL_FAMILIES, len(self._families) + 1):
            font = self.fonts[chr(number)] = self._library.font(family)
            if all(map(font.has_glyph, INVISIBLE.sub("", cluster))):
                return chr(number)
        return SPECIAL

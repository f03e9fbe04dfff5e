"""Embedded font subsets, with the ToUnicode maps that let users copy and search the text."""

import hashlib
import re
from collections.abc import Mapping

from generator.base.frame import FontFace
from generator.output.pdf.objects import Objects
from generator.output.pdf.subset import cff_subset, truetype_subset
from generator.output.pdf.syntax import number, numbers, utf16
from generator.text.typeface import open_font

_POSTSCRIPT_NAME = 6
_BLOCK = 100  # the most entries that a CMap takes in one block


class _FontDictionary:
    """A font dictionary, and the text that each of its codes copies as."""

    def __init__(self, objects: Objects) -> None:
        reference, self.entries = objects.file.add_dictionary({"Type": "/Font"})
        self.name = objects.name("Font", reference)
        self.texts: dict[int, str] = {}


class EmbeddedFont(dict[tuple[int, int, str], str]):
    """Maps a glyph, its advance and its text to the part of a TJ array's string that shows it.

    A code copies as one text, but a glyph may stand for several, as the body of an Arabic letter
    does. A TrueType glyph then gets several codes. A CFF glyph can have only one, so further font
    dictionaries share the font file. Unlike ActualText, every reader understands both.
    """

    def __init__(self, objects: Objects, face: FontFace) -> None:
        self._objects = objects
        self._face = face
        self._font = open_font(face)
        self._truetype = "glyf" in self._font.face.table_tags
        self._codes: dict[tuple[int, str, int], int] = {}  # by glyph, text and width
        self._dictionaries = [_FontDictionary(objects)]
        self.name = self._dictionaries[0].name
        self.units_per_em: int = self._font.face.upem

    def __missing__(self, key: tuple[int, int, str]) -> str:
        self[key] = shown = self.shown(*key)
        return shown

    def shown(self, glyph: int, advance: int, text: str, *, fills_gap: bool = False) -> str:
        """A gap in a word would copy as a space, so a glyph may be declared wider than it is."""
        may_widen = fills_gap and self._truetype and not self._objects.is_for_press
        width = advance if may_widen else self._font.get_glyph_h_advance(glyph)
        new_code = len(self._codes) + 1 if self._truetype else glyph
        code = self._codes.setdefault((glyph, text, width), new_code)
        shown = f"{code:04X}"
        if kern := width - advance:
            shown += f">{self.thousandths(kern)} <"
        dictionary = self._dictionary_for(code, text)
        if dictionary.name != self.name:
            shown = f">]TJ{dictionary.name} 1 Tf[<{shown}>]TJ{self.name} 1 Tf[<"
        return shown

    def encode(self, ids: tuple[int, ...], advances: tuple[int, ...], text: str) -> str:
        """The string of a TJ array, for glyphs of one character each."""
        return "".join(map(self.__getitem__, zip(ids, advances, text, strict=True)))

    def thousandths(self, units: float) -> str:
        return number(round(units * 1000 / self.units_per_em, 2))

    def embed(self) -> None:
        """Store the font, once all its text is written."""
        objects = self._objects
        glyphs = {code: glyph for (glyph, _, _), code in self._codes.items()}
        text_of_glyph = {glyph: text for glyph, text, _ in self._codes}
        name = self._subset_name(glyphs)
        entries = {
            "Type": "/Font",
            "BaseFont": name,
            "CIDSystemInfo": "<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>",
            "W": self._widths(),
        }
        descriptor = self._descriptor(name)
        if self._truetype:
            program, renumbered = truetype_subset(self._face, text_of_glyph)
            by_code = b"".join(renumbered.get(g, 0).to_bytes(2) for g in (0, *glyphs.values()))
            descriptor["FontFile2"] = objects.stream(program, {"Length1": len(program)})
            entries |= {"Subtype": "/CIDFontType2", "CIDToGIDMap": objects.stream(by_code)}
        else:
            program = cff_subset(self._face, text_of_glyph)
            descriptor["FontFile3"] = objects.stream(program, {"Subtype": "/CIDFontType0C"})
            entries["Subtype"] = "/CIDFontType0"
        descendant = objects.add({**entries, "FontDescriptor": objects.add(descriptor)})
        for dictionary in self._dictionaries:
            dictionary.entries.update(
                Subtype="/Type0",
                BaseFont=name,
                Encoding="/Identity-H",
                DescendantFonts=f"[{descendant}]",
                ToUnicode=objects.stream(_to_unicode(dictionary.texts, digits=4)),
            )

    def _dictionary_for(self, code: int, text: str) -> _FontDictionary:
        for dictionary in self._dictionaries:
            if dictionary.texts.setdefault(code, text) == text:
                return dictionary
        self._dictionaries.append(_FontDictionary(self._objects))
        return self._dictionary_for(code, text)

    def _subset_name(self, glyphs: Mapping[int, int]) -> str:
        digest = hashlib.sha256(repr((self._face.key, self._face.variations, glyphs)).encode())
        tag = "".join(chr(ord("A") + byte % 26) for byte in digest.digest()[:6])
        name = re.sub(r"[^\w-]", "", self._font.face.get_name(_POSTSCRIPT_NAME) or "", flags=re.A)
        return f"/{tag}+{name[:63] or 'Font'}"

    def _widths(self) -> str:
        """The W array. It leaves out glyphs of the default width, one em."""
        widths = {code: width for (_, _, width), code in self._codes.items()}.items()
        listed = (f"{c}[{self.thousandths(w)}]" for c, w in widths if w != self.units_per_em)
        return f"[{''.join(listed)}]"

    def _descriptor(self, name: str) -> dict[str, object]:
        head = self._font.face.reference_table("head").data
        box = (int.from_bytes(head[at : at + 2], signed=True) for at in range(36, 44, 2))
        # Ascent and Descent set the height of a selection. A font's own are often far too large.
        return {
            "Type": "/FontDescriptor",
            "FontName": name,
            "Flags": 4,
            "FontBBox": f"[{' '.join(map(self.thousandths, box))}]",
            "ItalicAngle": 0,
            "Ascent": 880,
            "Descent": -220,
            "CapHeight": 700,
            "StemV": 80,
        }


class BlankFont:
    """Invisible glyphs, placed over emoji (which are drawings) so that they copy as text."""

    WIDTH = 0.5  # em; Poppler assumes this width when it guesses a Type 3 font's size
    _CODES = range(33, 256)

    def __init__(self, objects: Objects) -> None:
        self._objects = objects
        self._dictionaries: list[_FontDictionary] = []
        self._shown: dict[str, str] = {}

    def show(self, text: str) -> str:
        if text not in self._shown:
            code = self._CODES[len(self._shown) % len(self._CODES)]
            if code == self._CODES[0]:
                self._dictionaries.append(_FontDictionary(self._objects))
            self._dictionaries[-1].texts[code] = text
            self._shown[text] = f"{self._dictionaries[-1].name} 1 Tf<{code:02X}>Tj"
        return self._shown[text]

    def embed(self) -> None:
        width = self.WIDTH * 1000
        box = numbers(0, -150, width, 850)
        for dictionary in self._dictionaries:
            first, count = self._CODES[0], len(dictionary.texts)
            glyph = self._objects.stream(f"{number(width)} 0 {box} d1".encode())
            dictionary.entries.update(
                Subtype="/Type3",
                FontBBox=f"[{box}]",
                FontMatrix="[0.001 0 0 0.001 0 0]",
                CharProcs=f"<</space {glyph}>>",
                Encoding=f"<</Differences[{first}{'/space' * count}]>>",
                FirstChar=first,
                LastChar=first + count - 1,
                Widths=f"[{numbers(*[width] * count)}]",
                Resources="<<>>",
                ToUnicode=self._objects.stream(_to_unicode(dictionary.texts, digits=2)),
            )


def _to_unicode(texts: Mapping[int, str], *, digits: int) -> bytes:
    pairs = [f"<{code:0{digits}X}> <{utf16(text)}>" for code, text in sorted(texts.items())]
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        f"1 begincodespacerange\n<{'0' * digits}> <{'F' * digits}>\nendcodespacerange",
    ]
    for start in range(0, len(pairs), _BLOCK):
        block = pairs[start : start + _BLOCK]
        lines += (f"{len(block)} beginbfchar", *block, "endbfchar")
    lines.append("endcmap CMapName currentdict /CMap defineresource pop end end")
    return "\n".join(lines).encode()

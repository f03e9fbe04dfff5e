"""One opened face: what it can draw, and how text is shaped in it."""

import zlib
from functools import cache, cached_property
from operator import itemgetter
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz as hb

from generator.base.frame import FontFace
from generator.text.font_files import FaceInfo, broken_font
from generator.text.writing_system import CLOSING_MARKS, OPENING_MARKS

MIDDLE = 0.36  # em above the baseline: the middle of a usual capital or digit
_SLANT = 0.2
_EMBOLDEN = 0.03  # em
_HEAVY_STEM = 0.12  # em
_NO_LIGATURES = {"liga": 0, "clig": 0}
_FLAGS = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
_CONTEXT_FREE_SIGNS = f"0123456789{CLOSING_MARKS}{OPENING_MARKS}"


class Shaped(NamedTuple):
    """Glyphs from left to right, in font units."""

    ids: tuple[int, ...]
    advances: tuple[int, ...]
    offsets: tuple[tuple[int, int], ...] | None
    # Where each glyph's characters start in the text. None if each glyph is one character, in
    # the text's order and without an offset, so that the run can be cut anywhere.
    clusters: list[int] | None


class Font:
    def __init__(self, entry: FaceInfo, embolden: bool, slant: bool) -> None:
        try:
            face = hb.Face(hb.Blob.from_file_path(entry.path), entry.index_in_file)
        except hb.HarfBuzzError as error:
            raise broken_font(Path(entry.path), "cannot be read") from error
        self._font = hb.Font(face)
        self._font.set_variations(dict(entry.variations))
        self._context_free = entry.context_free
        # Glyph ids and advances of the context-free characters seen so far; see `shape`.
        self._ids: dict[str, int] = {}
        self._advances: dict[str, int] = {}
        self.blank_half = cache(self._blank_half)
        # The `head` table holds the font's version, its date and the checksum of its file.
        checksum = zlib.crc32(face.reference_table("head").data)
        name = face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or entry.family
        axes = "".join(f"-{tag}{value:g}" for tag, value in entry.variations)
        key = f"{name}-{checksum:08x}{axes}"
        self.face = FontFace(key, entry.path, entry.index_in_file, entry.variations)
        self.family = entry.family
        self.units: int = face.upem
        self.slant = _SLANT if slant else 0.0
        self.embolden = _EMBOLDEN if embolden and self._stem_width() < _HEAVY_STEM else 0.0
        boxes = [box for char in "H国" if (box := self._glyph_extents(char))]
        middles = [(box.y_bearing + box.height / 2) / self.units for box in boxes]
        self.middle: float = sum(middles) / len(middles) if middles else MIDDLE

    def has_glyph(self, char: str) -> bool:
        """False also if the font maps the character to a blank or colour-only glyph."""
        if not (glyph := self._font.get_nominal_glyph(ord(char))):
            return False
        if self._context_free and ("一" <= char <= "鿿" or char in _CONTEXT_FREE_SIGNS):
            self._ids[char] = glyph
            self._advances[char] = self._font.get_glyph_h_advance(glyph)
        if self._context_free or char.isspace():
            return True
        face = self._font.face
        if face.get_glyph_color_layers(glyph) or face.glyph_has_color_paint(glyph):
            return False
        return self._glyph_extents(char) is not None

    def joins(self, word: str) -> bool:
        """Whether the word is one ligature."""
        buffer = hb.Buffer()
        buffer.add_str(word)
        buffer.guess_segment_properties()
        hb.shape(self._font, buffer)
        return len(buffer.glyph_infos) == 1 and buffer.glyph_infos[0].codepoint > 0

    def advance(self, char: str) -> float:
        """The character's advance width, in em."""
        return float(self._font.get_glyph_h_advance(self.glyph(char)) / self.units)

    def _blank_half(self, mark: str) -> float:
        """The empty half of a full-width mark, in em: before an opening one, after any other."""
        box, half = self._glyph_extents(mark), self.advance(mark) / 2
        left = box.x_bearing / self.units if box else 0.0
        right = left + box.width / self.units if box else 1.0
        empty = left >= half if mark in OPENING_MARKS else right <= half
        return half if empty else 0.0

    def glyph(self, char: str) -> int:
        return self._font.get_nominal_glyph(ord(char)) or 0

    @cached_property
    def has_small_caps(self) -> bool:
        face = self._font.face
        scripts = range(len(face.get_table_script_tags("GSUB")))
        return any("smcp" in face.get_language_feature_tags("GSUB", each) for each in scripts)

    def shape(
        self,
        text: str,
        start: int,
        end: int,
        language: str,
        rtl: bool,
        tracking: float,
        features: tuple[tuple[str, int], ...] = (),
    ) -> Shaped:
        """Shape text[start:end]. The text around it decides how Arabic letters join."""
        if self._context_free and not (rtl or tracking or features) and end - start > 1:
            # The same result as HarfBuzz, several times faster. Most Chinese text takes this path.
            look_up = itemgetter(*text[start:end])
            try:
                return Shaped(look_up(self._ids), look_up(self._advances), None, None)
            except KeyError:
                pass
        buffer = hb.Buffer()
        buffer.flags = _FLAGS
        buffer.add_str(text, start, end - start)
        # The context-free faces are the CJK ones, and each is already for one language.
        buffer.language = "und" if self._context_free else language
        buffer.direction = "rtl" if rtl else "ltr"
        buffer.guess_segment_properties()
        hb.shape(self._font, buffer, (_NO_LIGATURES if tracking else {}) | dict(features))
        infos = buffer.glyph_infos
        if not infos:
            return Shaped((), (), None, [])
        ids = tuple([info.codepoint for info in infos])
        clusters = [info.cluster for info in infos]
        xs, ys, advances, _ = zip(*[each.position for each in buffer.glyph_positions], strict=True)
        if tracking:
            advances = _add_tracking(advances, round(tracking * self.units), rtl)
        if any(xs) or any(ys):
            return Shaped(ids, advances, tuple(zip(xs, ys, strict=True)), clusters)
        plain = not rtl and clusters == list(range(start, end))
        return Shaped(ids, advances, None, None if plain else clusters)

    def _glyph_extents(self, char: str) -> Any:
        glyph = self._font.get_nominal_glyph(ord(char))
        box = self._font.get_glyph_extents(glyph) if glyph else None
        return box if box and box.width else None

    def _stem_width(self) -> float:
        """The stroke width of `o`, in em. Heavy display faces often declare a regular weight."""
        contours: list[list[float]] = []
        pen = hb.DrawFuncs()
        pen.set_move_to_func(lambda x, *_: contours.append([x]))
        for follow in (pen.set_line_to_func, pen.set_quadratic_to_func, pen.set_cubic_to_func):
            follow(lambda *points: contours[-1].append(points[-3]))
        if glyph := self._font.get_nominal_glyph(ord("o")):
            self._font.draw_glyph(glyph, pen, None)
        widths = [max(xs) - min(xs) for xs in contours]
        return abs(widths[0] - widths[1]) / 2 / self.units if len(widths) == 2 else 0.0


def _add_tracking(advances: tuple[int, ...], extra: int, rtl: bool) -> tuple[int, ...]:
    """Add space after each letter, but never between a letter and its marks."""
    ends = advances if rtl else (*advances[1:], 1)
    return tuple(a + extra if end else a for a, end in zip(advances, ends, strict=True))

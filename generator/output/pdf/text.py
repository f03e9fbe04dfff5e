"""Glyph runs as text that can be searched and copied."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise

from generator.base.color import Color
from generator.base.frame import FontFace, Glyphs, Shape, Stamp, Stroke
from generator.base.geometry import Rect
from generator.output.pdf.fonts import BlankFont, EmbeddedFont
from generator.output.pdf.objects import Objects
from generator.output.pdf.paint import PaintWriter, pen
from generator.output.pdf.syntax import concat, number, numbers, text_string, trace
from generator.text.typeface import glyph_outline, placed_glyphs, run_outline

_WIDE_GAP = re.compile(r">-(\d{3}|[89]\d)")  # letter spacing so wide that it would copy as spaces
_ICON_BASELINE = 0.85  # of an icon's height, from its top


class TextWriter:
    """Writes a glyph as text only if it stands for characters.

    Other glyphs, such as marks, and the outline behind a run are written as paths. As text, some
    PDF readers would copy them as wrong characters, or twice.
    """

    def __init__(self, objects: Objects, paints: PaintWriter) -> None:
        self._objects = objects
        self._paints = paints
        self._fonts: dict[FontFace, EmbeddedFont] = {}
        self._style = cache(self._new_style)
        self._blank = BlankFont(objects)

    def run(self, run: Glyphs) -> str:
        face, size, x, y, color, ids, advances, texts, offsets, rtl, slant, embolden, outline = run
        if not ids:
            return ""
        font, content, start = self._style(face, size, color, slant, embolden)
        if isinstance(texts, str) and not offsets:
            shown = font.encode(ids, advances, texts)
        else:
            by_glyph = _texts_by_glyph(run)
            content += _textless_glyphs(run, by_glyph, font)
            shown = _positioned_glyphs(run, by_glyph, font)
        array = f"[<{shown}>]TJ"
        if ">" in shown or not shown:
            array = array.replace("<>", "").replace("[]TJ", "")
            if _WIDE_GAP.search(array) and not rtl:
                array = f"/Span<</ActualText{text_string(''.join(texts))}>>BDC{array} EMC"
        content = f"{content}{start}{number(x)} {number(y)} Tm{array} ET\n"
        if embolden or color.alpha < 1:
            content = f"q {content}Q\n"
        return self._outline(run, outline) + content if outline else content

    def _new_style(
        self, face: FontFace, size: float, color: Color, slant: float, embolden: float
    ) -> tuple[EmbeddedFont, str, str]:
        """The font, the operators that choose the paint, and those that begin the text."""
        if face not in self._fonts:
            self._fonts[face] = EmbeddedFont(self._objects, face)
        font = self._fonts[face]
        paint = self._paints.fill(color)
        if embolden:
            bold = pen(Stroke(color, embolden, join="round"))
            paint += f"{self._paints.stroke(color)}{bold}2 Tr "
        return font, paint, f"BT{font.name} 1 Tf {numbers(size, 0, slant * size, -size)} "

    def invisible_text(self, stamp: Stamp) -> str:
        """The text that a stamp copies as, in its symbol's coordinates."""
        return f"BT {_matrix_to_fill(stamp.symbol.bounds)} Tm{self._blank.show(stamp.text)} ET\n"

    def embed_fonts(self) -> None:
        for font in self._fonts.values():
            font.embed()
        self._blank.embed()

    def _outline(self, run: Glyphs, stroke: Stroke) -> str:
        """One path, so that a translucent outline is even where glyphs meet."""
        wider = stroke._replace(width=stroke.width + run.embolden)
        return self._paints.shape(Shape(run_outline(run), None, wider))


@lru_cache(maxsize=256)
def _matrix_to_fill(box: Rect) -> str:
    """The text matrix that makes a blank glyph fill the box."""
    baseline = box.y + box.height * _ICON_BASELINE
    return numbers(box.width / BlankFont.WIDTH, 0, 0, -box.height, box.x, baseline)


def _texts_by_glyph(run: Glyphs) -> list[str]:
    texts = list(run.texts)
    if run.rtl:
        # Readers take a line's characters from left to right and then reverse them, including
        # those inside a ligature.
        return [text[::-1] for text in texts]
    # A gap would copy as a space, so a cluster's text is shared among its glyphs that take room.
    spacing = [index for index, text in enumerate(texts) if text or run.advances[index]]
    for left, right in pairwise(spacing):
        if not texts[right]:
            texts[left], texts[right] = texts[left][:1], texts[left][1:]
    for right, left in pairwise(reversed(spacing)):
        if not texts[left]:
            texts[left], texts[right] = texts[right][:-1], texts[right][-1:]
    return texts


def _textless_glyphs(run: Glyphs, texts: Sequence[str], font: EmbeddedFont) -> str:
    if all(texts):
        return ""
    bold = number(run.embolden / run.size * font.units_per_em)
    paint = f"{bold} w %sB" if run.embolden else "%sf"
    return "".join(
        f"q {concat(place)}{paint % trace(path)} Q\n"
        for (glyph, place), text in zip(placed_glyphs(run), texts, strict=True)
        if not text and (path := glyph_outline(run.face, glyph)).points
    )


def _positioned_glyphs(run: Glyphs, texts: Sequence[str], font: EmbeddedFont) -> str:
    shown = ""
    pending = 0  # advance that is not yet written
    for index, (glyph, advance, text) in enumerate(zip(run.ids, run.advances, texts, strict=True)):
        if not text:
            pending += advance
            continue
        right, up = run.offsets[index] if run.offsets else (0, 0)
        if pending + right:
            shown += f">{font.thousandths(-pending - right)} <"
        pending = -right
        if run.rtl and run.offsets and (gap := _gap_after(run, texts, index) - right) > 0:
            code, pending = font.shown(glyph, advance + gap, text, fills_gap=True), pending - gap
        else:
            code = font[glyph, advance, text]
        shown += f">]TJ {number(up / font.units_per_em)} Ts[<{code}>]TJ 0 Ts[<" if up else code
    return shown


def _gap_after(run: Glyphs, texts: Sequence[str], index: int) -> int:
    """From the end of a glyph's advance to the next glyph that stands for characters."""
    after = next((at for at in range(index + 1, len(texts)) if texts[at]), None)
    if after is None or not run.offsets:
        return 0
    return sum(run.advances[index + 1 : after]) + run.offsets[after][0]

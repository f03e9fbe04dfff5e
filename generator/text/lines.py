"""Turning one line of a paragraph into positioned glyphs and icons."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from generator.base.frame import Glyphs, Item, Shape, Stamp
from generator.base.geometry import Rect, rectangle
from generator.text.bidi import visual_order
from generator.text.fallback import INVISIBLE, extends_cluster
from generator.text.font import Font, Shaped
from generator.text.paragraph import ICON_GAP, Paragraph, Run, icon_scale
from generator.text.style import TextStyle

_MAX_STRETCH = 2.0  # em for one gap; past that a ragged line looks better
_UNDERLINE_DEPTH, _UNDERLINE_THICKNESS = 0.11, 0.055  # em; one for all fonts, so that they join


class Line(NamedTuple):
    items: tuple[Item, ...]
    top: float
    height: float
    baseline: float
    left: float
    width: float


class LineBuilder(NamedTuple):
    """Positions the lines of one text. Lengths are in mm."""

    style: TextStyle
    em: float
    height: float  # of each line
    baseline_offset: float  # from a line's middle to its baseline
    box_width: float
    rtl: bool  # the language's direction
    box_left: float = 0.0

    def line(self, paragraph: Paragraph, start: int, end: int, top: float) -> Line:
        style, em, height, baseline_offset, box_width, rtl, box_left = self
        stop = paragraph.visible_end(start, end)
        width = paragraph.width(start, end) * em
        align = style.align
        gaps: frozenset[int] = frozenset()
        stretch = 0.0
        if align == "justify" and end < len(paragraph.text) and width < box_width:
            gaps = _stretchable_gaps(paragraph.text, start, stop)
            if box_width - width <= _MAX_STRETCH * em * len(gaps):
                stretch, width = (box_width - width) / len(gaps) / em, box_width
        if align == "center":
            left = (box_width - width) / 2
        elif align == "right" or (align != "left" and (align == "end") != (rtl or paragraph.rtl)):
            left = box_width - width
        else:
            left = 0.0
        left += box_left
        middle = top + height / 2
        baseline = middle + baseline_offset
        items: list[Item] = []
        x = left - paragraph.overhang(start) * em if start < stop else left
        if start and not paragraph.rtl:
            x += paragraph.indent * em
        hyphen = end in paragraph.breaks.hyphens
        for run in _runs_in_line(paragraph, start, stop):
            first = run.start if run.start > start else start
            last = run.end if run.end < stop else stop
            look, run_x = run.look, x
            size = em * look.scale
            if font := run.font:
                shaped, texts = _glyphs(paragraph, run, font, first, last, hyphen and last == stop)
                ids, advances, offsets, clusters = shaped
                if stretch:
                    extra = int(stretch * font.units / look.scale)
                    advances = _stretched(advances, clusters or range(first, last + 1), gaps, extra)
                if ids:
                    placement = font.face, size, x, baseline, look.color
                    effects = run.level % 2 == 1, font.slant, font.embolden * size, look.outline
                    items.append(Glyphs(*placement, ids, advances, texts, offsets, *effects))
                x += sum(advances) * size / font.units
                if look.underline:
                    under = baseline + _UNDERLINE_DEPTH * em
                    rule = Rect(run_x, under, x - run_x, _UNDERLINE_THICKNESS * em)
                    items.append(Shape(rectangle(rule), look.color))
            elif symbol := run.symbol:
                scale, box = icon_scale(symbol, style) * size, symbol.bounds
                icon_x = x + ICON_GAP * em - box.x * scale
                icon_y = middle - (box.y + box.height / 2) * scale
                items.append(Stamp(symbol, (scale, 0.0, 0.0, scale, icon_x, icon_y), run.label))
                advance = paragraph.edges[last] - paragraph.edges[first]
                x += (advance + stretch if first in gaps else advance) * em
        return Line(tuple(items), top, height, baseline, left, width)


def _runs_in_line(paragraph: Paragraph, start: int, stop: int) -> list[Run]:
    """The runs that overlap a line, from left to right."""
    ends = paragraph.run_ends
    if start == stop:
        return []
    runs = paragraph.runs[bisect_right(ends, start) : bisect_left(ends, stop) + 1]
    if paragraph.is_bidi:
        return [runs[index] for index in visual_order([run.level for run in runs])]
    return runs


def _glyphs(
    paragraph: Paragraph, run: Run, font: Font, start: int, end: int, hyphen: bool
) -> tuple[Shaped, str | tuple[str, ...]]:
    """The glyphs of a part of a run, and the text that each gives when copied from the PDF."""
    text, shaped = paragraph.text, run.shaped
    if hyphen and font.has_glyph("-"):
        text, end = text[:end] + "-", end + 1
        shaped = paragraph.shape(run, font, text, start, end)
    elif end - start < run.end - run.start:
        if shaped.clusters is None:
            part = slice(start - run.start, end - run.start)
            shaped = Shaped(shaped.ids[part], shaped.advances[part], None, None)
        else:
            shaped = paragraph.shape(run, font, text, start, end)
    if shaped.clusters is None:
        return shaped, text[start:end]
    # A cluster's text goes to its widest glyph: the letter rather than its dots.
    owners: dict[int, int] = {}
    for glyph, cluster in enumerate(shaped.clusters):
        if cluster not in owners or shaped.advances[glyph] > shaped.advances[owners[cluster]]:
            owners[cluster] = glyph
    texts = [""] * len(shaped.ids)
    for first, last in pairwise((*sorted(owners), end)):
        texts[owners[first]] = INVISIBLE.sub(_keep_if_part_of_word, text[first:last])
    return shaped, tuple(texts)


def _keep_if_part_of_word(invisible: re.Match[str]) -> str:
    """Joiners and variation selectors are part of a word; marks of direction and breaks are not."""
    return invisible[0] if extends_cluster(invisible[0]) else ""


def _stretchable_gaps(text: str, start: int, stop: int) -> frozenset[int]:
    """The characters after which justification may add space."""
    return frozenset(
        index
        for index in range(start, stop - 1)
        if text[index] in " \xa0" or _is_wide(text[index]) or _is_wide(text[index + 1])
        if not extends_cluster(text[index + 1])
    )


def _is_wide(char: str) -> bool:
    """Chinese and Japanese are justified between characters; Korean has spaces."""
    return "\u2e80" <= char <= "\u9fff" or "\uff00" <= char <= "\uff60" or char >= "\U00020000"


def _stretched(
    advances: tuple[int, ...], clusters: Sequence[int], gaps: frozenset[int], extra: int
) -> tuple[int, ...]:
    pairs = zip(advances, clusters, strict=False)
    return tuple(advance + extra * (cluster in gaps) for advance, cluster in pairs)

"""A shaped paragraph, measured in em so that it can be tried at any size."""

import re
import unicodedata
from bisect import bisect_right
from dataclasses import dataclass, replace
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from generator.base.color import Color
from generator.base.frame import Stroke, Symbol
from generator.text.bidi import embedding_levels
from generator.text.breaks import Breaks
from generator.text.font import Font, Shaped
from generator.text.style import TextStyle
from generator.text.writing_system import CLOSING_MARKS, OPENING_MARKS, WritingSystem

ICON_SIZE = 1.15  # em
ICON_GAP = 0.02  # em, on either side; more would be copied from the PDF as a space
SPACES = " \u3000"

_MARKS = CLOSING_MARKS + OPENING_MARKS
_ADJACENT_MARKS = re.compile(f"[{CLOSING_MARKS}](?=[{_MARKS}])")
_MAYBE_RTL = re.compile("[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufefc𐠀-\U0001efff]")
_LIST_MARK = re.compile(
    r" *(?:(?P<bullet>[•◦▪‣・] *)|(?P<dash>[-–*] +)(?![\d ])|(?P<number>\d\d?(?:[.)] +|[、．）])))"
)
_NO_GLYPHS = Shaped((), (), None, None)
_MAX_ICON_ASPECT = 4  # times its height


class Look(NamedTuple):
    """How a run is shaped and painted, apart from its font."""

    color: Color
    language: str
    outline: Stroke | None = None
    scale: float = 1.0  # of its size, against the paragraph's
    features: tuple[tuple[str, int], ...] = ()
    underline: bool = False
    capitals: bool = False  # shaped in upper case, for a font that has no small capitals


@dataclass(slots=True)
class Run:
    """Characters in one font, or one icon whose `label` is its text when copied from the PDF."""

    start: int
    end: int
    font: Font | None
    look: Look
    symbol: Symbol | None = None
    label: str = ""
    level: int = 0  # the bidi embedding level: odd for right-to-left
    shaped: Shaped = _NO_GLYPHS


class Paragraph:
    """Text between two typed line breaks. `edges[i]` is how wide its first i characters are."""

    def __init__(
        self,
        text: str,
        runs: list[Run],
        soft_hyphens: list[int],
        style: TextStyle,
        writing: WritingSystem,
    ) -> None:
        self.text = text
        self.indent = 0.0  # of each line after the first, in a list item
        self._has_spaces = " " in text or "\u3000" in text
        self._has_adjacent_marks = bool(_ADJACENT_MARKS.search(text))
        self.breaks = Breaks(text, soft_hyphens, writing, style.hyphenate)
        self.rtl, levels = (
            embedding_levels(text, writing.rtl) if _MAYBE_RTL.search(text) else (False, None)
        )
        self.is_bidi = levels is not None
        # Tracking would tear Arabic letters apart.
        joined = self.is_bidi and "AL" in map(unicodedata.bidirectional, text)
        self.tracking = 0.0 if joined else style.tracking
        self.runs = _split_by_level(runs, levels) if levels else runs
        self.run_ends: list[int] = []
        widths: list[float] = []
        for run in self.runs:
            self.run_ends.append(run.end)
            scale = run.look.scale
            if run.look.language != writing.tag:
                self.breaks.foreign.append((range(run.start, run.end), run.look.language))
            if run.font:
                run.shaped = self.shape(run, run.font, text, run.start, run.end)
                widths += _character_widths(run, run.font.units / scale)
            elif run.symbol:
                width = run.symbol.bounds.width * icon_scale(run.symbol, style) * scale
                widths.append(width + 2 * ICON_GAP + self.tracking)
        self.edges = list(accumulate(widths, initial=0.0))

    def shape(self, run: Run, font: Font, text: str, start: int, end: int) -> Shaped:
        """Shape text[start:end]. Of two full-width marks in a row, the first loses its blank."""
        look, rtl = run.look, run.level % 2 == 1
        if look.capitals:
            text = text[:start] + _capitals(text[start:end], look.language) + text[end:]
        shaped = font.shape(text, start, end, look.language, rtl, self.tracking, look.features)
        if not self._has_adjacent_marks:
            return shaped
        advances = list(shaped.advances)
        for glyph, index in enumerate(shaped.clusters or range(start, start + len(advances))):
            if _ADJACENT_MARKS.match(text, index):
                advances[glyph] -= round(font.blank_half(text[index]) * font.units)
        return shaped._replace(advances=tuple(advances))

    def _run_at(self, position: int) -> Run:
        return self.runs[bisect_right(self.run_ends, position)]

    def visible_end(self, start: int, end: int) -> int:
        while end > start and self.text[end - 1] in SPACES:
            end -= 1
        return end

    def overhang(self, start: int) -> float:
        """The empty half of an opening mark, which hangs outside a line that starts with it."""
        return self._blank_half(start) if self.text[start] in OPENING_MARKS else 0.0

    def width(self, start: int, end: int) -> float:
        """The width of a line that holds text[start:end], in em."""
        text = self.text
        stop = self.visible_end(start, end) if self._has_spaces else end
        if stop == start:
            return 0.0
        width = self.edges[stop] - self.edges[start] - self.tracking
        if start:
            width += self.indent
        if text[start] in OPENING_MARKS:
            width -= self._blank_half(start)
        if text[stop - 1] in CLOSING_MARKS:
            if not (self._has_adjacent_marks and _ADJACENT_MARKS.match(text, stop - 1)):
                width -= self._blank_half(stop - 1)
        elif end in self.breaks.hyphens and (font := (run := self._run_at(end - 1)).font):
            width += font.advance("-") * run.look.scale + self.tracking
        return width

    def _blank_half(self, position: int) -> float:
        run = self._run_at(position)
        return run.font.blank_half(self.text[position]) * run.look.scale if run.font else 0.0


def hang_list_items(paragraphs: list[Paragraph]) -> None:
    """A bullet makes a list item by itself. A dash or a number needs a second one like it."""
    marks = [(each, found) for each in paragraphs if (found := _LIST_MARK.match(each.text))]
    kinds = [found.lastgroup for _, found in marks]
    for paragraph, found in marks:
        if found.lastgroup == "bullet" or kinds.count(found.lastgroup) > 1:
            paragraph.indent = paragraph.edges[found.end()]


def icon_scale(symbol: Symbol, style: TextStyle) -> float:
    """The scale from the symbol's own units to em."""
    _, _, width, height = symbol.bounds
    return ICON_SIZE * style.icon_scale / (max(height, width / _MAX_ICON_ASPECT) or 1.0)


def _capitals(text: str, language: str) -> str:
    """In upper case, with one character for each."""
    if language.partition("-")[0] in ("tr", "az"):
        text = text.replace("i", "İ")
    return "".join(upper if len(upper := char.upper()) == 1 else char for char in text)


def _split_by_level(runs: list[Run], levels: list[int]) -> list[Run]:
    parts = []
    for run in runs:
        start = run.start
        for level, same in groupby(levels[run.start : run.end]):
            end = start + len(list(same))
            parts.append(replace(run, start=start, end=end, level=level))
            start = end
    return parts


def _character_widths(run: Run, units: float) -> list[float]:
    """A ligature's width is shared among its letters, since a hyphen may come between them."""
    _, advances, _, clusters = run.shaped
    if clusters is None:
        return [advance / units for advance in advances]
    totals = dict.fromkeys((run.start, *clusters), 0)
    for cluster, advance in zip(clusters, advances, strict=True):
        totals[cluster] += advance
    widths: list[float] = []
    for start, end in pairwise((*sorted(totals), run.end)):
        widths += [totals[start] / units / (end - start)] * (end - start)
    return widths

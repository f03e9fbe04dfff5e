"""Finding the largest size, and the lines, at which a text fits its box."""

import math
from bisect import bisect_left
from typing import NamedTuple

from generator.base.sizes import PT
from generator.text.paragraph import Paragraph
from generator.text.style import TextStyle
from generator.text.wrap import balanced, is_runt, without_runt, wrap

_STEP = 0.25  # pt
_TOLERANCE = 1e-4  # mm, so that a text fits a box of exactly its measured size
# Values of `min_fill`: a line that is less full is hyphenated. Each is tried at every size first.
MIN_FILLS = _WHOLE_WORDS, _FEW_HYPHENS, _MANY_HYPHENS = 0.0, 0.5, 1.0
_MIN_FILL, _MIN_FILL_IF_JUSTIFIED = 0.65, 0.85
_MIN_SCALE_FOR_RUNT = 0.65  # at this scale, three characters fit in the width of two


class Fit(NamedTuple):
    size: float
    ends: list[list[int]]  # for each paragraph, the positions where its lines end
    fits: bool


def sizes_to_try(style: TextStyle) -> list[float]:
    """From the style's size down to its minimum."""
    largest = style.size
    smallest = min(style.min_size or largest, largest)
    step = max(_STEP, (largest - smallest) / 100)
    steps = math.ceil(round((largest - smallest) / step, 6))
    return [*(largest - step * count for count in range(steps)), smallest]


class Fitter(NamedTuple):
    paragraphs: list[Paragraph]
    style: TextStyle
    line_height: float  # em from line to line
    width: float
    height: float

    def fit(self) -> Fit:
        paragraphs, style, line_height, width, height = self
        if len(paragraphs) == 1:  # most titles and labels fit on one line
            length, em = len(paragraphs[0].text), style.size * PT
            if paragraphs[0].width(0, length) * em <= width and line_height * em <= height:
                return Fit(style.size, [[length]], True)
        fit = self._attempt(style.size, _WHOLE_WORDS)
        if not fit.fits:
            fit = self._search()
        if not fit.fits or sum(map(len, fit.ends)) == len(fit.ends):
            return fit
        fit = self._tidy_breaks(fit)
        if self._has_runt(fit):
            for size in sizes_to_try(style):
                if _MIN_SCALE_FOR_RUNT * fit.size <= size < fit.size:
                    smaller = self._attempt(size, _WHOLE_WORDS)
                    if smaller.fits and not self._has_runt(smaller := self._tidy_breaks(smaller)):
                        return smaller
        return fit

    def _search(self) -> Fit:
        sizes = sizes_to_try(self.style)
        for min_fill in MIN_FILLS:
            smallest = self._attempt(sizes[-1], min_fill)
            if smallest.fits:
                break
        else:
            return smallest
        largest = bisect_left(sizes[:-1], True, key=lambda s: self._attempt(s, min_fill).fits)
        return self._attempt(sizes[largest], min_fill)

    def _attempt(self, size: float, min_fill: float) -> Fit:
        em = size * PT
        width = (self.width + _TOLERANCE) / em
        ends, lines, fits = [], 0, True
        for paragraph in self.paragraphs:
            line_ends, within = wrap(paragraph, width, min_fill)
            ends.append(line_ends)
            lines += len(line_ends)
            fits &= within
        fits = fits and lines * self.line_height * em <= self.height + _TOLERANCE
        return Fit(size, ends, fits and not 0 < self.style.max_lines < lines)

    def _tidy_breaks(self, fit: Fit) -> Fit:
        """Balance the lines, reduce raggedness and avoid runts, without adding a line."""
        width = (self.width + _TOLERANCE) / (fit.size * PT)
        align = self.style.align
        tidied = []
        for paragraph, ends in zip(self.paragraphs, fit.ends, strict=True):
            if len(ends) > 1 and align == "center":
                ends = balanced(paragraph, width, ends)
            elif len(ends) > (1 if align == "justify" else 2):
                ends = self._less_ragged(paragraph, width, ends)
            tidied.append(
                without_runt(paragraph, width, ends) if is_runt(paragraph, ends) else ends
            )
        return Fit(fit.size, tidied, True)

    def _less_ragged(self, paragraph: Paragraph, width: float, ends: list[int]) -> list[int]:
        min_fill = _MIN_FILL_IF_JUSTIFIED if self.style.align == "justify" else _MIN_FILL
        edges = paragraph.edges
        lines = zip((0, *ends), ends[:-1], strict=False)
        if all(edges[b] - edges[a] >= min_fill * width for a, b in lines):
            return ends
        fuller, fits = wrap(paragraph, width, min_fill)
        return fuller if fits and len(fuller) <= len(ends) else ends

    def _has_runt(self, fit: Fit) -> bool:
        return any(map(is_runt, self.paragraphs, fit.ends))

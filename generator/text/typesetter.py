"""The entry point of the text stage: sets markup in a box, as lines of glyphs and icons."""

from functools import cache, lru_cache
from itertools import pairwise
from math import inf
from operator import attrgetter
from typing import NamedTuple

from generator.base.diagnostics import Fault
from generator.base.frame import Item
from generator.base.sizes import PT
from generator.text.fallback import FontChain
from generator.text.fitting import Fitter
from generator.text.font import MIDDLE
from generator.text.fonts import FontLibrary
from generator.text.itemize import IconSource, Itemized, Itemizer
from generator.text.lines import Line, LineBuilder
from generator.text.paragraph import ICON_SIZE, Paragraph
from generator.text.style import TextStyle
from generator.text.writing_system import ICON, writing_system_of


class TextBlock(NamedTuple):
    """In mm from the top left of the box. `left` and `width` are those of the widest line."""

    lines: tuple[Line, ...]
    items: tuple[Item, ...]
    left: float
    width: float
    height: float
    size: float  # pt
    fits: bool
    faults: tuple[Fault, ...]  # without a place


class Typesetter:
    """Sets text in one language."""

    def __init__(self, fonts: FontLibrary, icons: IconSource, language: str) -> None:
        self._fonts = fonts
        self._icons = icons
        self._writing = writing_system_of(language)
        self.rtl = self._writing.rtl
        self._chain = cache(self._new_chain)
        self._itemized = lru_cache(64)(self._itemize)
        self._block = lru_cache(512)(self._set)

    def set(
        self, markup: str, style: TextStyle, width: float = inf, height: float = inf
    ) -> TextBlock:
        """Shrinks the text until it fits, and never cuts it: if it does not fit, `fits` is false
        and it is set at its smallest. Without a width, the widest line is the box."""
        return self._block(markup, style, width, height)

    def widths(self, markup: str, style: TextStyle) -> tuple[float, float]:
        """The narrowest box that breaks no word, and the narrowest that wraps no line."""
        narrowest = widest = 0.0
        for paragraph in self._itemized(markup, style).paragraphs:
            length = len(paragraph.text)
            starts = (0, *filter(paragraph.breaks.allowed, range(1, length)), length)
            narrowest = max(narrowest, *(paragraph.width(*word) for word in pairwise(starts)))
            widest = max(widest, paragraph.width(0, length))
        return narrowest * style.size * PT, widest * style.size * PT

    def _new_chain(self, families: tuple[str, ...], bold: bool, italic: bool) -> FontChain:
        return FontChain(self._fonts, self._writing.families(families), bold, italic)

    def _itemize(self, markup: str, style: TextStyle) -> Itemized:
        try:
            return Itemizer(style, self._writing, self._icons).read(markup, self._chain)
        except Fault as fault:  # a font that is unknown or cannot be read
            return Itemized([], (fault,))

    def _set(self, markup: str, style: TextStyle, width: float, height: float) -> TextBlock:
        paragraphs, faults = self._itemized(markup, style)
        line_height = style.line_height
        if style.icon_scale > 1 and any(ICON in paragraph.text for paragraph in paragraphs):
            line_height = max(line_height, ICON_SIZE * style.icon_scale)
        size, ends, fits = Fitter(paragraphs, style, line_height, width, height).fit()
        em = size * PT
        if width == inf:
            width = em * max([each.width(0, len(each.text)) for each in paragraphs], default=0.0)
        builder = LineBuilder(
            style, em, line_height * em, _middle(paragraphs) * em, width, self.rtl
        )
        lines: list[Line] = []
        for paragraph, line_ends in zip(paragraphs, ends, strict=True):
            for start, end in pairwise((0, *line_ends)):
                lines.append(builder.line(paragraph, start, end, len(lines) * builder.height))
        items = tuple([item for line in lines for item in line.items])
        *_, left, extent = max(lines, key=attrgetter("width")) if lines else (0.0, 0.0)
        height = len(lines) * builder.height
        return TextBlock(tuple(lines), items, left, extent, height, size, fits, faults)


def _middle(paragraphs: list[Paragraph]) -> float:
    """The height of the text's visual middle above the baseline, taken from its longest run."""
    middle, longest = MIDDLE, 0
    for paragraph in paragraphs:
        for run in paragraph.runs:
            if run.font and run.end - run.start > longest:
                middle, longest = run.font.middle, run.end - run.start
    return middle

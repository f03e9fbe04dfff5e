"""The entry point of the text stage: sets markup in a box, as lines of glyphs and icons."""

from functools import cache, lru_cache
from itertools import pairwise
from math import inf
from typing import NamedTuple

from generator.base.diagnostics import Fault
from generator.base.frame import Item
from generator.base.language import PSEUDO
from generator.base.sizes import PT
from generator.text.fallback import FontChain
from generator.text.fitting import Fitter
from generator.text.font import MIDDLE
from generator.text.fonts import FontLibrary
from generator.text.itemize import IconSource, Itemized, Itemizer
from generator.text.japanese import needs_japanese_forms
from generator.text.lines import Line, LineBuilder
from generator.text.paragraph import ICON_SIZE, Paragraph
from generator.text.room import FreeSpan, RoomFitter
from generator.text.spans import NoTheme, SpanTheme
from generator.text.style import TextStyle
from generator.text.writing_system import ICON, WritingSystem, writing_system_of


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
    warnings: tuple[Fault, ...]
    smallest: float  # pt, of its smallest span


class Typesetter:
    """Sets text in one language."""

    def __init__(
        self, fonts: FontLibrary, icons: IconSource, language: str, theme: SpanTheme | None = None
    ) -> None:
        self._fonts = fonts
        self._icons = icons
        self._theme = theme or NoTheme()
        self._is_pseudo = language.startswith(PSEUDO)
        self._writing = writing_system_of(language)
        self.rtl = self._writing.rtl
        self._chain = cache(self._new_chain)
        self._itemized = lru_cache(64)(self._itemize)
        self._block = lru_cache(512)(self._set)

    def set(
        self,
        markup: str,
        style: TextStyle,
        width: float = inf,
        height: float = inf,
        room: FreeSpan | None = None,
        space_above: float = 0.0,
    ) -> TextBlock:
        """Shrinks the text until it fits, and never cuts it: if it does not fit, `fits` is false
        and it is set at its smallest. Without a width, the widest line is the box.

        With `room`, each line keeps to the stretch that it gives, and the share `space_above` of
        the spare height goes above the first line. The block's `height` then includes that."""
        if room is None:
            return self._block(markup, style, width, height)
        return self._set_in_room(markup, style, width, height, room, space_above)

    def widths(self, markup: str, style: TextStyle) -> tuple[float, float]:
        """The narrowest box that breaks no word, and the narrowest that wraps no line."""
        narrowest = widest = 0.0
        for paragraph in self._itemized(markup, style).paragraphs:
            length = len(paragraph.text)
            starts = (0, *filter(paragraph.breaks.allowed, range(1, length)), length)
            narrowest = max(narrowest, *(paragraph.width(*word) for word in pairwise(starts)))
            widest = max(widest, paragraph.width(0, length))
        return narrowest * style.size * PT, widest * style.size * PT

    def _new_chain(
        self, writing: WritingSystem, families: tuple[str, ...], bold: bool, italic: bool
    ) -> FontChain:
        return FontChain(self._fonts, writing.families(families), bold, italic)

    def _writing_of(self, style: TextStyle) -> WritingSystem:
        return writing_system_of(style.language) if style.language else self._writing

    def _itemize(self, markup: str, style: TextStyle) -> Itemized:
        writing, theme = self._writing_of(style), self._theme
        try:
            may_be_japanese = not (writing.region or markup.isascii())
            if may_be_japanese and needs_japanese_forms(markup, self._fonts, theme.has_japanese):
                writing = writing._replace(foreign_han="JP")
            itemized = Itemizer(style, writing, self._icons, theme).read(markup, self._chain)
        except Fault as fault:  # a font that is unknown or cannot be read
            return Itemized([], (fault,))
        # The mock translation's accents are not the designer's fault.
        return itemized._replace(warnings=()) if self._is_pseudo else itemized

    def _set(self, markup: str, style: TextStyle, width: float, height: float) -> TextBlock:
        itemized = self._itemized(markup, style)
        paragraphs, line_height = itemized.paragraphs, _line_height(itemized, style)
        size, ends, fits = Fitter(paragraphs, style, line_height, width, height).fit()
        em = size * PT
        if width == inf:
            width = em * max([each.width(0, len(each.text)) for each in paragraphs], default=0.0)
        rtl = self._writing_of(style).rtl
        builder = LineBuilder(style, em, line_height * em, _middle(paragraphs) * em, width, rtl)
        lines: list[Line] = []
        for paragraph, line_ends in zip(paragraphs, ends, strict=True):
            for start, end in pairwise((0, *line_ends)):
                lines.append(builder.line(paragraph, start, end, len(lines) * builder.height))
        return _block(itemized, lines, len(lines) * builder.height, size, fits)

    def _set_in_room(
        self,
        markup: str,
        style: TextStyle,
        width: float,
        height: float,
        room: FreeSpan,
        space_above: float,
    ) -> TextBlock:
        itemized = self._itemized(markup, style)
        paragraphs, line_height = itemized.paragraphs, _line_height(itemized, style)
        fit = RoomFitter(paragraphs, style, line_height, height, cache(room), space_above).fit()
        if fit is None:
            smallest = style._replace(size=style.min_size or style.size)
            return self.set(markup, smallest, width, height)._replace(fits=not paragraphs)
        size, placed = fit
        em, rtl = size * PT, self._writing_of(style).rtl
        metrics = style, em, line_height * em, _middle(paragraphs) * em
        lines = [
            LineBuilder(*metrics, free, rtl, left).line(paragraph, start, end, top)
            for paragraph, start, end, top, left, free in placed
        ]
        return _block(itemized, lines, lines[-1].top + lines[-1].height, size, True)


def _block(text: Itemized, lines: list[Line], height: float, size: float, fits: bool) -> TextBlock:
    items: list[Item] = []
    left = width = 0.0
    for line in lines:
        items += line.items
        if line.width > width:
            left, width = line.left, line.width
    findings = text.faults, text.warnings, size * min(text.scales)
    return TextBlock(tuple(lines), tuple(items), left, width, height, size, fits, *findings)


def _line_height(text: Itemized, style: TextStyle) -> float:
    """In em. All lines of a text are equally high, enough for its largest span and its icons."""
    line_height = style.line_height
    if style.icon_scale > 1 and any(ICON in paragraph.text for paragraph in text.paragraphs):
        line_height = max(line_height, ICON_SIZE * style.icon_scale)
    return line_height * max(text.scales)


def _middle(paragraphs: list[Paragraph]) -> float:
    """The height of the text's visual middle above the baseline, taken from its longest run."""
    middle, longest = MIDDLE, 0
    for paragraph in paragraphs:
        for run in paragraph.runs:
            if run.font and run.end - run.start > longest:
                middle, longest = run.font.middle, run.end - run.start
    return middle

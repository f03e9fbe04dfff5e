"""Strips: the slices of a document, such as lines and table rows, that no page break divides."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.base.color import Color
from generator.base.diagnostics import Fault, Place, Report
from generator.base.frame import Frame, Group, Item, Link, Origin, Shape, Stamp, Stroke
from generator.base.geometry import Rect, bounds, joined, polyline, rectangle, translation
from generator.base.sizes import PT
from generator.documents.flow.blocks import Look, Text, TextLink
from generator.layout.kept_typesetter import KeptTypesetter
from generator.resolve import values
from generator.text.style import TextStyle
from generator.text.typesetter import TextBlock, Typesetter

# How strongly a strip is kept on the same page as the next one.
KEEP_NONE, KEEP_WEAK, KEEP_STRONG, KEEP_ALWAYS = range(4)
_PROBE = "#010203"  # a colour that no text has
_DRAFT = Stroke(Color(0.9, 0.0, 0.5), 0.4, (1.5, 1.0))


@dataclass(eq=False)
class Strip:
    """The origin of `items` is `x` right of the column's edge and `top` above the strip's top."""

    height: float
    items: tuple[Item, ...] = ()
    place: Place | None = None
    top: float = 0.0
    x: float = 0.0
    before: float = 0.0  # margins; between two strips, the larger is used
    after: float = 0.0
    keep: int = KEEP_NONE
    header: Strip | None = None  # repeated if a column starts with this strip
    heading: tuple[str, int] | None = None  # a bookmark's title and level
    panels: tuple[Panel, ...] = ()  # from the outermost

    def add(self, items: Iterable[Item]) -> None:
        """Add items that are measured from the column's edge and the strip's top."""
        self.items += (moved(items, -self.x, self.top),)


@dataclass(eq=False)
class Panel:
    """A call-out's box, painted behind the strips that have it in their `panels`."""

    width: float
    fill: Color
    edge: Color
    edge_x: float
    x: float = 0.0


class Space(NamedTuple):
    """The space available to a block, and its context."""

    width: float
    height: float  # of the tallest strip that would fit
    style: str = "prose"
    depth: int = 0  # of lists


class TextRenderer:
    """Sets text in a document's styles, and reports its errors."""

    def __init__(
        self,
        typesetter: Typesetter | KeptTypesetter,
        look: Look,
        report: Report,
        *,
        traced: bool = False,
    ) -> None:
        self.typesetter = typesetter
        self.styles, self.colors = look
        self.report = report
        self.rtl: bool = typesetter.rtl
        self.texts: list[str] = []
        self.traced, self.origins = traced, list[Origin]()

    def set(self, text: Text, style: TextStyle, width: float) -> tuple[TextBlock, bool]:
        """The text's lines, and whether a draft must mark them."""
        block = self.typesetter.set(text.markup, style, max(width, 0.1))
        self.texts.append(str(text.markup))
        if self.traced:
            block = self._traced(block, text)
        faults = list(block.faults)
        if not block.fits:
            hint = "shorten its longest word, or give it more width"
            faults.append(Fault("the text does not fit", hint, code="overflow"))
        for fault in faults:
            self.report.error(fault.at(text.place, text.subject))
        for fault in block.warnings if text.place else ():
            self.report.warn(fault.at(text.place, text.subject))
        for link in text.links:
            block = self._with_link(block, text.markup, link, style, max(width, 0.1))
        return block, text.has_errors or bool(faults)

    def _traced(self, block: TextBlock, text: Text) -> TextBlock:
        """Equal texts share their glyphs, so each line gets a group of its own."""
        lines = tuple(line._replace(items=(Group(line.items),)) for line in block.lines)
        items = tuple(line.items[0] for line in lines)
        sources = values.sources_of(text.resolved or text.markup)
        self.origins.append(Origin(items, str(text.markup), sources, text.subject))
        return block._replace(lines=lines, items=items)

    def _with_link(
        self, block: TextBlock, markup: str, link: TextLink, style: TextStyle, width: float
    ) -> TextBlock:
        """To find where the link's words lie, the text is set again with them underlined."""
        start, end, target = link
        probe = f"{markup[:start]}[{markup[start:end]}]{{.underline color={_PROBE}}}{markup[end:]}"
        lines, items = list(block.lines), block.items
        for index, line in enumerate(self.typesetter.set(probe, style, width).lines[: len(lines)]):
            rules = [i.path for i in line.items if isinstance(i, Shape) and str(i.fill) == _PROBE]
            if rules:
                area = bounds(joined(rules))._replace(y=line.top, height=line.height)
                stamp = Stamp(Link(target, area))
                lines[index] = lines[index]._replace(items=(*lines[index].items, stamp))
                items += (stamp,)
        return block._replace(lines=tuple(lines), items=items)

    def frame(self, text: Text, style: TextStyle, width: float) -> Frame:
        block, has_errors = self.set(text, style, width)
        items = tuple(block.items)
        if has_errors:
            items += (draft_mark(Rect(0, 0, width, block.height)),)
        return Frame(width, block.height, items)

    def lines(self, text: Text, style: TextStyle, width: float) -> list[Strip]:
        """A strip for each line, with no widow and no orphan."""
        block, has_errors = self.set(text, style, width)
        strips = [Strip(ln.height, tuple(ln.items), text.place, ln.top) for ln in block.lines]
        if len(strips) > 1:
            strips[0].keep = strips[-2].keep = KEEP_ALWAYS
        if has_errors:
            for strip in strips:
                strip.add([draft_mark(Rect(0, 0, width, strip.height))])
        return strips

    def em(self, style: str = "prose") -> float:
        return self.styles[style].size * PT

    def mirrored(self, x: float, width: float, space: float) -> float:
        """The left edge of something that lies `x` from the side where reading starts."""
        return space - x - width if self.rtl else x


def text_of(markup: str, place: Place | None = None) -> Text:
    """Wrap resolved text. `place` is used only if the text does not carry its own."""
    if isinstance(markup, values.Text):
        return Text(markup, markup.place, markup.subject, markup.draft, resolved=markup)
    return Text(markup, place)


def moved(items: Iterable[Item], x: float, y: float, scale: float = 1.0) -> Group:
    return Group(tuple(items), translation(x, y, scale))


def placed(frame: Frame, x: float, y: float, scale: float = 1.0) -> Group:
    items = frame.items
    if frame.background:
        box = Rect(0, 0, frame.width, frame.height)
        items = (Shape(rectangle(box), frame.background), *items)
    return moved(items, x, y, scale)


def rule(y: float, width: float, color: Color, thickness: float = 0.2, x: float = 0.0) -> Shape:
    return Shape(polyline([(x, y), (x + width, y)]), None, Stroke(color, thickness))


def draft_mark(rect: Rect) -> Shape:
    return Shape(rectangle(rect), Color(0.9, 0.0, 0.5, 0.12), _DRAFT)


def spaced(strips: list[Strip], before: float, after: float) -> list[Strip]:
    if strips:
        strips[0].before = max(strips[0].before, before)
        strips[-1].after = max(strips[-1].after, after)
    return strips


def shift(strips: Sequence[Strip], by: float) -> None:
    """Move strips to the right, with their panels and headers."""
    for strip in {*strips, *(strip.header for strip in strips if strip.header)}:
        strip.x += by
    for panel in {panel for strip in strips for panel in strip.panels}:
        panel.x += by


def keep_with_next(strips: Sequence[Strip], keep: int) -> None:
    """Keep each of the strips with the one after it."""
    for strip in strips:
        strip.keep = max(strip.keep, keep)


def y_offsets(strips: Sequence[Strip]) -> list[float]:
    """Where each strip starts when they are stacked, then where the last one ends."""
    found = [0.0]
    for index, strip in enumerate(strips):
        if index:
            found[-1] += max(strips[index - 1].after, strip.before)
        found.append(found[-1] + strip.height)
    return found


def paint(strips: Sequence[Strip]) -> list[Item]:
    """The strips stacked from the origin, over their panels."""
    spans: dict[Panel, tuple[float, float]] = {}
    items: list[Item] = []
    for strip, y in zip(strips, y_offsets(strips), strict=False):
        for panel in strip.panels:
            spans[panel] = (spans.get(panel, (y, y))[0], y + strip.height)
        if strip.items:
            items.append(Group(strip.items, translation(strip.x, y - strip.top)))
    return [*(_panel(panel, *span) for panel, span in spans.items()), *items]


def _panel(panel: Panel, top: float, bottom: float) -> Item:
    box = Rect(panel.x, top, panel.width, bottom - top)
    edge = Rect(panel.x + panel.edge_x - 1.2, top, 2.4, bottom - top)
    shapes = (Shape(rectangle(box), panel.fill), Shape(rectangle(edge), panel.edge))
    return Group(shapes, None, rectangle(box, 1.6))

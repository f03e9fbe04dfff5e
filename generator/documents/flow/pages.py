"""Strips into columns and pages."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from generator.base import limits
from generator.base.diagnostics import Fault
from generator.base.frame import Bookmark, Frame, Item
from generator.base.geometry import Rect
from generator.documents.flow import blocks as b
from generator.documents.flow.columns import Run, balanced, fill, runs_of, squeezed
from generator.documents.flow.prose import set_blocks
from generator.documents.flow.strips import (
    NEVER,
    Room,
    Setter,
    Strip,
    draft_mark,
    moved,
    paint,
    placed,
    rule,
    tops,
)

_GUTTER = 7.0
LABEL = 3.0  # a strip at the top of each page, for the edition and build id
_FOOT = 7.0  # under the text, for the page's number
_SMALLEST_TEXT = 30.0


class PageSetup(NamedTuple):
    width: float
    height: float
    text: Rect
    foot: str | None = ""  # markup beside the page's number; None for no foot at all
    decorate: Callable[[int, str], Sequence[Item]] | None = None  # given the number and chapter


def text_area(
    width: float, height: float, unprintable: float, margins: Sequence[float] | None = None
) -> Rect:
    """`margins` run clockwise from the top. The page's foot stays within the printer's reach."""
    side = min(18.0, min(width, height) * 0.086)
    wanted = margins or (side, side, side + 4, side)
    top, right, bottom, left = (max(margin, unprintable + 1) for margin in wanted)
    top = max(top, unprintable + LABEL + 1)
    bottom = max(bottom, unprintable + _FOOT + 2)
    area = Rect(left, top, width - left - right, height - top - bottom)
    if min(area.width, area.height) < _SMALLEST_TEXT:
        raise Fault(
            f"the margins leave no room for text on paper of {width:g} × {height:g} mm",
            "use larger paper or smaller margins",
        )
    return area


def flow(
    setter: Setter, blocks: Sequence[b.Block], setup: PageSetup
) -> tuple[list[Frame], list[Bookmark]]:
    pager = _Pager(setter, setup)
    for part in _sections(blocks, setup.text.width):
        if isinstance(part, _Section):
            pager.pour(part)
        else:
            pager.turn()
            if isinstance(part, b.WholePage):
                pager.insert(part)
    pager.turn()
    return pager.pages, pager.bookmarks


class _Section(NamedTuple):
    columns: int
    blocks: list[b.Block]


def _sections(blocks: Sequence[b.Block], width: float) -> list[_Section | b.Break | b.WholePage]:
    """Runs of blocks that share a number of columns, and what ends a page."""
    parts: list[_Section | b.Break | b.WholePage] = []
    columns = 1
    for index, block in enumerate(blocks):
        if isinstance(block, b.Columns):
            columns = max(
                1, min(block.number, int((width + _GUTTER) // (block.narrowest + _GUTTER)))
            )
        elif isinstance(block, b.Break | b.WholePage):
            parts.append(block)
        else:
            count = 1 if _spans(blocks, index) else columns
            inner = block.block if isinstance(block, b.Wide) else block
            if parts and isinstance(parts[-1], _Section) and parts[-1].columns == count:
                parts[-1].blocks.append(inner)
            else:
                parts.append(_Section(count, [inner]))
    return parts


def _spans(blocks: Sequence[b.Block], index: int) -> bool:
    """A lesser heading spans the columns if the block that it heads does."""
    while index < len(blocks):
        block = blocks[index]
        if not isinstance(block, b.Heading):
            return isinstance(block, b.Wide | b.Columns)
        if block.level == 1:
            return True
        index += 1
    return False


class _Pager:
    def __init__(self, setter: Setter, setup: PageSetup) -> None:
        self.setter = setter
        self.setup = setup
        self.pages: list[Frame] = []
        self.bookmarks: list[Bookmark] = []
        self.items: list[Item] = []
        self.y = 0.0  # below the top of the text area
        self.after = 0.0
        self.chapter = self.latest_chapter = ""  # the one that the page opens in, and ends in
        self.held: list[Strip] = []  # headings that wait for the first lines of the next section

    def pour(self, section: _Section) -> None:
        area = self.setup.text
        count = section.columns
        width = (area.width - _GUTTER * (count - 1)) / count
        room = Room(width, area.height - self._held_height())
        strips = set_blocks(self.setter, section.blocks, room)
        runs = list(runs_of(strips, area.height))
        waiting = runs.pop().strips if runs and strips[-1].keep == NEVER and count == 1 else []
        start = 0
        while start < len(runs):
            gap = self._gap(self.held[0] if self.held else runs[start].strips[0])
            lead = self._held_height(runs[start].strips[0].before)
            left = area.height - self.y - gap - lead
            ends = fill(runs, start, count, left)
            if ends[-1] == len(runs):
                ends = balanced(runs, start, count, left)
            elif ends[-1] == start:
                if self.items:
                    self._end_page()
                    continue
                ends = [start + 1]
                self._too_tall(runs[start], width, left)
            elif count == 1:
                ends = [squeezed(runs, start, ends[0], left)]
            self._put_held(gap)
            top = self.y + self._gap(runs[start].strips[0])
            for column, end in enumerate(ends):
                x = self.setter.mirrored(column * (width + _GUTTER), width, area.width)
                self._put([strip for run in runs[start:end] for strip in run.strips], x, top)
                start = end
            if start < len(runs):
                self._end_page()
        self.held += waiting

    def turn(self) -> None:
        """Start a new page, unless this one is empty."""
        if self.held:
            height = self._held_height()
            if self.items and self.y + self._gap(self.held[0]) + height > self.setup.text.height:
                self._end_page()
            if height > self.setup.text.height:
                self._too_tall(
                    Run(self.held, height), self.setup.text.width, self.setup.text.height
                )
            self._put_held(self._gap(self.held[0]))
        if self.items:
            self._end_page()

    def insert(self, page: b.WholePage) -> None:
        if page.title:
            self.bookmarks.append(Bookmark(page.title, len(self.pages)))
        self._add(page.frame)

    def _gap(self, strip: Strip) -> float:
        return max(self.after, strip.before) if self.items else 0.0

    def _held_height(self, before: float = 3 * _GUTTER / 4) -> float:
        return tops(self.held)[-1] + max(self.held[-1].after, before) if self.held else 0.0

    def _put_held(self, gap: float) -> None:
        self._put(self.held, 0.0, self.y + gap)
        self.held = []

    def _put(self, strips: list[Strip], x: float, top: float) -> None:
        if not strips:
            return
        area = self.setup.text
        if strips[0].header:
            strips = [strips[0].header, *strips]
        ys = tops(strips)
        for strip, y in zip(strips, ys, strict=False):
            if strip.heading:
                title, level = strip.heading
                self.bookmarks.append(Bookmark(title, len(self.pages), area.y + top + y, level))
                if level == 1:
                    self.latest_chapter = title
                    self.chapter = self.chapter if top + y else title
        self.items.append(moved(paint(strips), area.x + x, area.y + top))
        if top + ys[-1] >= self.y:
            self.y, self.after = top + ys[-1], strips[-1].after

    def _too_tall(self, run: Run, width: float, room: float) -> None:
        tallest = max(run.strips, key=lambda strip: strip.height)
        height = run.height + (run.strips[0].header.height if run.strips[0].header else 0)
        self.setter.report.error(
            Fault(
                f"this needs {height:.0f} mm on one page, which has room for {room:.0f} mm",
                "shorten or split it, or use larger paper",
                tallest.place or run.strips[0].place,
                code="overflow",
            )
        )
        run.strips[0].add([draft_mark(Rect(0, 0, width, room))])

    def _end_page(self) -> None:
        setup = self.setup
        number = len(self.pages) + 1
        under = setup.decorate(number, self.chapter) if setup.decorate else ()
        self._add(Frame(setup.width, setup.height, (*under, *self.items, *self._foot(number))))
        self.items = []
        self.y = self.after = 0.0
        self.chapter = self.latest_chapter

    def _add(self, page: Frame) -> None:
        if len(self.pages) == limits.PAGES:
            raise Fault(f"there are more than {limits.PAGES} pages", "shorten it", code="limit")
        self.pages.append(page)

    def _foot(self, number: int) -> list[Item]:
        setter, area = self.setter, self.setup.text
        if self.setup.foot is None:
            return []
        style = setter.styles["folio"]._replace(align="start", hyphenate=False)
        y = area.bottom + _FOOT - 3.5
        folio = setter.frame(
            b.Text(str(number)), style._replace(align="end", bold=True), area.width
        )
        items: list[Item] = [rule(y, area.width, setter.colors["line"], x=area.x)]
        items.append(placed(folio, area.x, y + 1))
        # A title too long for one line is left to the cover.
        width = area.width - 12
        if setter.typesetter.widths(self.setup.foot, style)[1] <= width:
            title = setter.frame(b.Text(self.setup.foot), style, area.width)
            items.append(placed(title, area.x, y + 1))
        return items

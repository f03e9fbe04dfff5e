"""Distributes strips over columns and pages."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from generator.base import limits
from generator.base.diagnostics import Fault
from generator.base.frame import Anchor, Bookmark, Frame, Item, Stamp
from generator.base.geometry import Rect
from generator.documents.flow import blocks as b
from generator.documents.flow.prose import set_blocks
from generator.documents.flow.strips import (
    KEEP_ALWAYS,
    KEEP_STRONG,
    KEEP_WEAK,
    Space,
    Strip,
    TextRenderer,
    draft_mark,
    moved,
    paint,
    placed,
    rule,
    y_offsets,
)

_MAX_GROUP_HEIGHT = {KEEP_WEAK: 0.3, KEEP_STRONG: 0.6}  # as a share of the page
_MAX_EMPTY_SPACE = 20.0
_MAX_SQUEEZE = 0.4  # the fraction of the space between blocks that may be removed
_GUTTER = 7.0
LABEL = 3.0  # a strip at the top of each page, for the edition and build id
_FOOTER_HEIGHT = 7.0  # under the text, for the page's number
_MIN_TEXT_AREA = 30.0


class _KeepGroup(NamedTuple):
    """Strips that stay in one column."""

    strips: list[Strip]
    height: float


class PageSetup(NamedTuple):
    width: float
    height: float
    text: Rect
    footer: str | None = ""  # markup beside the page's number; None for no footer
    decorate: Callable[[int, str], Sequence[Item]] | None = None  # given the number and chapter
    footer_at: float | None = None  # default: right below the text


class Flowed(NamedTuple):
    pages: list[Frame]
    bookmarks: list[Bookmark]
    last_fill: float  # how much of the last page's height the text takes


def text_area(
    width: float, height: float, unprintable: float, margins: Sequence[float] | None = None
) -> Rect:
    """`margins` run clockwise from the top. The footer stays inside the printable area."""
    side = min(18.0, min(width, height) * 0.086)
    wanted = margins or (side, side, side + 4, side)
    top, right, bottom, left = (max(margin, unprintable + 1) for margin in wanted)
    top = max(top, unprintable + LABEL + 1)
    bottom = max(bottom, unprintable + _FOOTER_HEIGHT + 2)
    area = Rect(left, top, width - left - right, height - top - bottom)
    if min(area.width, area.height) < _MIN_TEXT_AREA:
        raise Fault(
            f"the margins leave no room for text on paper of {width:g} × {height:g} mm",
            "use larger paper or smaller margins",
        )
    return area


def flow(renderer: TextRenderer, blocks: Sequence[b.Block], setup: PageSetup) -> Flowed:
    paginator = _Paginator(renderer, setup)
    for part in _sections(blocks, setup.text.width):
        if isinstance(part, _Section):
            paginator.add_section(part)
        else:
            paginator.page_break()
            if isinstance(part, b.WholePage):
                paginator.add_whole_page(part)
    paginator.page_break()
    return Flowed(paginator.pages, paginator.bookmarks, paginator.last_fill)


class _Section(NamedTuple):
    columns: int
    blocks: list[b.Block]


def _sections(blocks: Sequence[b.Block], width: float) -> list[_Section | b.Break | b.WholePage]:
    """Split the blocks into sections of one column count, page breaks and whole pages."""
    parts: list[_Section | b.Break | b.WholePage] = []
    columns = 1
    for index, block in enumerate(blocks):
        if isinstance(block, b.Columns):
            most = int((width + _GUTTER) // (block.narrowest + _GUTTER))
            columns = max(1, min(block.number, most))
        elif isinstance(block, b.Break | b.WholePage):
            parts.append(block)
        else:
            count = 1 if _spans_columns(blocks, index) else columns
            inner = block.block if isinstance(block, b.Wide) else block
            if parts and isinstance(parts[-1], _Section) and parts[-1].columns == count:
                parts[-1].blocks.append(inner)
            else:
                parts.append(_Section(count, [inner]))
    return parts


def _spans_columns(blocks: Sequence[b.Block], index: int) -> bool:
    """Whether a block spans all columns. A subheading does if the block after it does."""
    for block in islice(blocks, index, None):
        if not isinstance(block, b.Heading):
            return isinstance(block, b.Wide | b.Columns)
        if block.level == 1:
            return True
    return False


class _Paginator:
    def __init__(self, renderer: TextRenderer, setup: PageSetup) -> None:
        self.renderer = renderer
        self.setup = setup
        self.pages: list[Frame] = []
        self.bookmarks: list[Bookmark] = []
        self.items: list[Item] = []
        self.y = 0.0  # below the top of the text area
        self.after = self.last_fill = 0.0
        self.chapter = self.latest_chapter = ""  # at the top of this page, and at its end
        self.pending: list[Strip] = []  # headings that wait for the first lines of the next section

    def add_section(self, section: _Section) -> None:
        area = self.setup.text
        count = section.columns
        width = (area.width - _GUTTER * (count - 1)) / count
        space = Space(width, area.height - self._pending_height())
        strips = set_blocks(self.renderer, section.blocks, space)
        groups = list(_group_strips(strips, area.height))
        ends_in_heading = groups and strips[-1].keep == KEEP_ALWAYS
        waiting = groups.pop().strips if ends_in_heading and count == 1 else []
        start = 0
        while start < len(groups):
            gap = self._gap(self.pending[0] if self.pending else groups[start].strips[0])
            lead = self._pending_height(groups[start].strips[0].before)
            height_left = area.height - self.y - gap - lead
            ends = _fill_columns(groups, start, count, height_left)
            if ends[-1] == len(groups):
                ends = _balance_columns(groups, start, count, height_left)
            elif ends[-1] == start:
                if self.items:
                    self._end_page()
                    continue
                ends = [start + 1]
                self._report_too_tall(groups[start], width, height_left)
            elif count == 1:
                ends = [_squeeze_column(groups, start, ends[0], height_left)]
            self._put_pending(gap)
            top = self.y + self._gap(groups[start].strips[0])
            for column, end in enumerate(ends):
                x = self.renderer.mirrored(column * (width + _GUTTER), width, area.width)
                self._put([strip for group in groups[start:end] for strip in group.strips], x, top)
                start = end
            if start < len(groups):
                self._end_page()
        self.pending += waiting

    def page_break(self) -> None:
        """Start a new page, unless this one is empty."""
        if self.pending:
            area, height = self.setup.text, self._pending_height()
            if self.items and self.y + self._gap(self.pending[0]) + height > area.height:
                self._end_page()
            if height > area.height:
                self._report_too_tall(_KeepGroup(self.pending, height), area.width, area.height)
            self._put_pending(self._gap(self.pending[0]))
        if self.items:
            self._end_page()

    def add_whole_page(self, page: b.WholePage) -> None:
        if page.title:
            self.bookmarks.append(Bookmark(page.title, len(self.pages)))
        anchor = (Stamp(Anchor(page.anchor)),) if page.anchor else ()
        self._add(page.frame._replace(items=page.frame.items + anchor))

    def _gap(self, strip: Strip) -> float:
        return max(self.after, strip.before) if self.items else 0.0

    def _pending_height(self, before: float = 3 * _GUTTER / 4) -> float:
        strips = self.pending
        return y_offsets(strips)[-1] + max(strips[-1].after, before) if strips else 0.0

    def _put_pending(self, gap: float) -> None:
        self._put(self.pending, 0.0, self.y + gap)
        self.pending = []

    def _put(self, strips: list[Strip], x: float, top: float) -> None:
        if not strips:
            return
        area = self.setup.text
        if strips[0].header:
            strips = [strips[0].header, *strips]
        ys = y_offsets(strips)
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

    def _report_too_tall(self, group: _KeepGroup, width: float, space: float) -> None:
        tallest = max(group.strips, key=lambda strip: strip.height)
        height = group.height + (group.strips[0].header.height if group.strips[0].header else 0)
        message = f"this needs {height:.0f} mm on one page, which has room for {space:.0f} mm"
        hint = "shorten or split it, or use larger paper"
        place = tallest.place or group.strips[0].place
        self.renderer.report.error(Fault(message, hint, place, code="overflow"))
        group.strips[0].add([draft_mark(Rect(0, 0, width, space))])

    def _end_page(self) -> None:
        setup = self.setup
        number = len(self.pages) + 1
        under = setup.decorate(number, self.chapter) if setup.decorate else ()
        self._add(Frame(setup.width, setup.height, (*under, *self.items, *self._footer(number))))
        self.items, self.last_fill = [], self.y / setup.text.height
        self.y = self.after = 0.0
        self.chapter = self.latest_chapter

    def _add(self, page: Frame) -> None:
        if len(self.pages) == limits.PAGES:
            raise Fault(f"there are more than {limits.PAGES} pages", "shorten it", code="limit")
        self.pages.append(page)

    def _footer(self, number: int) -> list[Item]:
        renderer, area = self.renderer, self.setup.text
        if self.setup.footer is None:
            return []
        style = renderer.styles["folio"]._replace(align="start", hyphenate=False)
        y = (self.setup.footer_at or area.bottom) + _FOOTER_HEIGHT - 3.5
        page_number = renderer.frame(
            b.Text(str(number)), style._replace(align="end", bold=True), area.width
        )
        items: list[Item] = [rule(y, area.width, renderer.colors["line"], x=area.x)]
        items.append(placed(page_number, area.x, y + 1))
        # A title too long for one line is left out.
        width = area.width - 12
        if renderer.typesetter.widths(self.setup.footer, style)[1] <= width:
            title = renderer.frame(b.Text(self.setup.footer), style, area.width)
            items.append(placed(title, area.x, y + 1))
        return items


def _group_strips(
    strips: list[Strip], page_height: float, keep: int = KEEP_WEAK
) -> Iterator[_KeepGroup]:
    """Group the strips that are kept together. A tall group is split at its weakest keeps,
    because moving it whole to the next page would leave a large gap."""
    for chain in _split(strips, keep):
        height = y_offsets(chain)[-1]
        if keep == KEEP_ALWAYS or height <= page_height * _MAX_GROUP_HEIGHT[keep]:
            yield _KeepGroup(chain, height)
        else:
            yield from _group_strips(chain, page_height, keep + 1)


def _split(strips: list[Strip], keep: int) -> Iterator[list[Strip]]:
    start = 0
    for end, strip in enumerate(strips, 1):
        if strip.keep < keep or end == len(strips):
            yield strips[start:end]
            start = end


def _fill_columns(groups: list[_KeepGroup], start: int, columns: int, height: float) -> list[int]:
    """For each column, the index of the first group that does not fit in it."""
    ends = []
    index = start
    for _ in range(columns):
        used, first = 0.0, index
        while index < len(groups):
            opening = groups[index].strips[0]
            if index > first:
                used += max(groups[index - 1].strips[-1].after, opening.before)
            elif opening.header:
                used += opening.header.height
            used += groups[index].height
            if used > height + 1e-6:
                break
            index += 1
        ends.append(index)
    return ends


def _balance_columns(
    groups: list[_KeepGroup], start: int, columns: int, height: float
) -> list[int]:
    low, high = 0.0, height
    while columns > 1 and high - low > 0.5:
        middle = (low + high) / 2
        fits = _fill_columns(groups, start, columns, middle)[-1] == len(groups)
        low, high = (low, middle) if fits else (middle, high)
    return _fill_columns(groups, start, columns, high)


def _squeeze_column(groups: list[_KeepGroup], start: int, end: int, height: float) -> int:
    """Tighten a column's spacing if that avoids a gap or a nearly empty page. Returns its end."""
    header = groups[start].strips[0].header
    space = height - (header.height if header else 0.0)

    def height_until(stop: int) -> float:
        return y_offsets([strip for group in groups[start:stop] for strip in group.strips])[-1]

    stops = [len(groups)] if len(groups) - end < 10 else []
    if space - height_until(end) > _MAX_EMPTY_SPACE:
        stops.append(end + 1)
    for stop in stops:
        natural = height_until(stop)
        spacing = natural - sum(group.height for group in groups[start:stop])
        if 0 < natural - space <= spacing * _MAX_SQUEEZE:
            factor = 1 - (natural - space) / spacing
            for above, below in pairwise(groups[start:stop]):
                above.strips[-1].after *= factor
                below.strips[0].before *= factor
            return stop
    return end

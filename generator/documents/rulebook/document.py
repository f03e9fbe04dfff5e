"""A rulebook as the pages of one edition."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from generator.base import markup
from generator.base.diagnostics import Fault, Place
from generator.base.frame import Document, Frame, Glyphs, Group, Item, Symbol
from generator.base.geometry import Rect, rectangle
from generator.base.options import PrintOptions
from generator.base.players import player_mark
from generator.base.sizes import PT
from generator.documents.flow import blocks as b
from generator.documents.flow.contents import number_entries
from generator.documents.flow.pages import LABEL, PageSetup, flow, text_area
from generator.documents.flow.strips import TextRenderer, placed, text_of
from generator.documents.rulebook.figures import Figures
from generator.documents.rulebook.references import PageNumbers, anchor_pages, check_links, linked
from generator.documents.take_out import take_out_list
from generator.layout.compositor import SHRINK, Compositor
from generator.layout.kept_typesetter import KeptTypesetter
from generator.layout.styles import LEGIBLE
from generator.load.layouts import Layout
from generator.load.nodes import Node
from generator.load.rulebook import model
from generator.load.rulebook.model import BlockDef, Entry, FenceDef, Prose, Rulebook
from generator.resolve.rulebook import Values, rulebook_phrases
from generator.resolve.templates.uses import uses
from generator.resolve.values import Skipped, Struct, as_text

_UNSEEN = ("break", "columns", "page")  # blocks that cannot follow a line of text
_FLOAT_WIDTH = (0.4, True)
# Resizing never takes text below `min_size`, so under this scale the whole page is scaled down.
_SCALE_DOWN_BELOW = 0.9
_WARN_BELOW_SCALE = 0.65
_SIZE_TOLERANCE = 0.05  # pt
_MOST_PASSES = 5
_BOOKLET_SCALE = 0.7  # of the side margins and the pictures of pieces that the rulebook gives
_USUAL_MARGIN = PrintOptions().margin


def lay_out_rulebook(
    book: Rulebook, compositor: Compositor, options: PrintOptions, *, booklet: bool = False
) -> Document | None:
    """None if it has no page. Its faults go to the compositor's report."""
    edition = compositor.edition
    if edition.translate:
        for each in edition.box or [edition]:
            each.adopt(rulebook_phrases(book))
    check_links(book.prose, book.anchors, compositor.report)
    known: dict[str, int] = {}
    spare = 0
    for _ in range(_MOST_PASSES):
        numbers = PageNumbers(book.anchors, known)
        builder = _Builder(book, compositor, options, numbers, booklet, spare)
        document = None
        with builder.reporting(book.place):
            document = builder.document()
        if not (document and document.pages):
            return None
        known = anchor_pages(document.pages) if numbers.given else {}
        if missing := [name for name in numbers.given if name not in known]:
            message = f"`pages.{missing[0]}` refers to something that this edition does not print"
            hint = "give the reference the same condition"
            break
        if builder.filled and len(document.pages) % 4:
            spare = (spare - len(document.pages)) % 4
        elif all(known[name] == number for name, number in numbers.given.items()):
            return document
    else:
        message, hint = "the page references never settle", "add a `break` before their headings"
    title = book.anchors[missing[0]] if missing else None
    compositor.report.error(Fault(message, hint, title.scalar.place if title else book.place))
    return document


class _Builder:
    def __init__(
        self,
        book: Rulebook,
        compositor: Compositor,
        options: PrintOptions,
        numbers: PageNumbers,
        booklet: bool,
        spare: int,
    ) -> None:
        self.book = book
        self.compositor = compositor
        self.paper = options.paper
        # Pages do not grow with a smaller --margin, which would change their fingerprints.
        self.unprintable = max(options.margin, _USUAL_MARGIN)
        self.numbers, self.booklet = numbers, booklet
        self.spare = spare  # pages that a booklet's last sheet would have blank
        self.filled = False  # whether a `page` has taken them
        self.values = Values.of_box(compositor.edition, {"pages": numbers, "booklet": booklet})
        self.contents: list[tuple[b.Contents, int]] = []  # each with its depth
        self.figures = Figures(compositor, _BOOKLET_SCALE if booklet else 1.0)
        self.headings: Counter[int] = Counter()
        self.drawn_texts: list[str] = []

    @contextmanager
    def reporting(self, place: Place) -> Iterator[None]:
        with suppress(Skipped):
            try:
                yield
            except Fault as fault:
                self.compositor.report.error(fault.at(place))

    def document(self) -> Document:
        compositor, edition, paper = self.compositor, self.compositor.edition, self.paper
        try:
            area = text_area(paper.width, paper.height, self.unprintable, self._margins())
        except Fault as fault:
            raise fault.at(self.book.settings.key_places.get("margin")) from None
        look = b.Look(
            {name: compositor.style(name) for name in b.STYLES},
            {name: compositor.color(f"book_{name}") for name in b.COLORS},
        )
        blocks = self._blocks(self.book.blocks)
        # It goes before the whole pages at the end, such as a score sheet or the back cover.
        end = len(blocks)
        while end and isinstance(blocks[end - 1], b.WholePage):
            end -= 1
        end = end or len(blocks)
        blocks[end:end] = take_out_list(edition, 2)
        subtitle = edition.variant_title or edition.words("rulebook.title")
        title = f"{' '.join(edition.title.split())} – {subtitle}"
        settings = Entry(self.book.settings, "rulebook")
        footer = title if self.values.holds(settings, "page_numbers", default=True) else None
        decorate = self._decoration if self.book.decoration else None
        setup = PageSetup(paper.width, paper.height, area, footer, decorate)
        renderer = TextRenderer(
            KeptTypesetter(compositor), look, compositor.report, traced=compositor.traced
        )
        pages, bookmarks, _ = flow(renderer, blocks, setup)
        for contents, _ in self.contents:
            number_entries(renderer, contents, anchor_pages(pages))
        if compositor.traced:
            drawn = (origin for face in compositor.drawn for origin in face.frame.origins)
            origins = (*renderer.origins, *drawn)
            pages = [page._replace(origins=origins) for page in pages]
        passages = tuple(dict.fromkeys([*renderer.texts, *self.drawn_texts]))
        return Document(markup.plain(title), edition.language, pages, bookmarks, None, passages)

    def _margins(self) -> list[float] | None:
        settings = self.book.settings
        if "margin" not in settings.entries:
            return None
        nodes = settings.list("margin") or [settings.entries["margin"]]
        if len(nodes) not in (1, 2, 4):
            hint = "give one, [vertical, horizontal] or [top, right, bottom, left]"
            raise Fault(f"a margin of {len(nodes)} lengths", hint, settings.key_places["margin"])
        lengths = [self.values.length(node, zero=True) for node in nodes] * (4 // len(nodes))
        if self.booklet:  # top and bottom stay, because a decoration may need them
            lengths[1::2] = [_BOOKLET_SCALE * side for side in lengths[1::2]]
        return lengths

    def _blocks(self, definitions: Sequence[BlockDef]) -> list[b.Block]:
        """A heading that is left out takes its section along."""
        blocks: list[b.Block] = []
        left_out = math.inf  # the level of that heading
        for each in definitions:
            if isinstance(each, model.HeadingDef) and each.level <= left_out:
                is_conditional = "when" in uses(each.text.scalar.text).keys
                is_out = is_conditional and self.values.optional_text(each.text) is None
                left_out = each.level if is_out else math.inf
            if left_out == math.inf:
                blocks += self._block(each)
        return blocks

    def _block(self, definition: BlockDef) -> Iterator[b.Block]:
        match definition:
            case Prose():
                if (text := self._text(definition)).markup.strip():
                    yield b.Paragraph(text)
            case model.HeadingDef(prose, level, anchor):
                if (text := self._text(prose)).markup.strip():
                    self._list_in_contents(text, level, anchor)
                    yield self._heading(text, level)._replace(anchor=anchor)
            case model.ListDef(items, start):
                for index, blocks in enumerate(filter(None, map(self._blocks, items))):
                    yield b.ListItem("bullet" if start is None else start + index, blocks)
            case model.QuoteDef(inner):
                if blocks := self._blocks(inner):
                    yield b.Callout(blocks)
            case model.RuleDef():
                yield b.Rule()
            case model.PipeTableDef(aligns, rows, place):
                kept = [row for row in rows[1:] if None not in map(self.values.optional_text, row)]
                header, *cells = ([self._text(cell) for cell in row] for row in (rows[0], *kept))
                has_header = any(cell.markup for cell in header)
                columns = list(map(b.Column, aligns))
                yield b.Table(columns, header if has_header else None, cells, place)
            case model.PictureDef(path, caption):
                with self.reporting(path.place):
                    name = as_text(self.values.typed(path, "code", caption.address))
                    yield _captioned(self.figures.picture(name, path.place), self._text(caption))
            case FenceDef():
                with self.reporting(definition.entry.keys.place):
                    yield from self._fence(definition)

    def _text(self, prose: Prose) -> b.Text:
        self.numbers.as_links = True
        text = text_of(self.values.text(prose), prose.scalar.place)
        self.numbers.as_links = False
        anchors = self.book.anchors
        return linked(text, prose, anchors, lambda anchor: self.values.text(anchors[anchor]))

    def _list_in_contents(self, text: b.Text, level: int, anchor: str) -> None:
        for contents, depth in self.contents:
            if level <= depth:
                number = Symbol((), Rect(0, 0, 0, 0))
                entry = b.ContentsEntry(text._replace(links=()), level, anchor, number)
                contents.entries.append(entry)

    def _heading(self, text: b.Text, level: int) -> b.Heading:
        self.headings[level] += 1
        if drawn := self.book.headings.get(min(level, 3)):
            about = {"text": text.markup, "number": self.headings[level]}
            names = {"heading": Struct("heading", about)}
            with self.reporting(drawn.height.place):
                layout, height = drawn.layout, self.values.length(drawn.height)
                return b.Heading(text, level, lambda wide: self._draw(layout, wide, height, names))
        return b.Heading(text, level)

    def _fence(self, fence: FenceDef) -> Iterator[b.Block]:
        entry = fence.entry
        if not (values := self.values.within(entry).where(entry)):
            return
        if (mark := player_mark(values.numbers, self.values.numbers)) and fence.kind not in _UNSEEN:
            yield b.Paragraph(
                b.Text(f"**{values.edition.words.players(mark)}:**", entry.keys.place)
            )
        if fence.kind == "break":
            yield b.Break()
        elif fence.kind == "columns":
            yield b.Columns(values.get(entry, "count", "number"))
        elif fence.kind == "page":
            assert fence.layout
            items = self._draw_full_page(fence.layout, values.own, entry.keys.map("with").entries)
            if title := values.text(entry.prose("title")):
                self._list_in_contents(text_of(title, entry.keys.place), 1, fence.anchor)
            frame = Frame(self.paper.width, self.paper.height, items)
            yield b.WholePage(frame, markup.plain(title), fence.anchor)
            if values.holds(entry, "fills_booklet") and self.booklet and not self.filled:
                self.filled = True
                yield from [b.WholePage(frame)] * self.spare
        else:
            yield self._inline_block(fence, values)

    def _inline_block(self, fence: FenceDef, values: Values) -> b.Block:
        entry = fence.entry
        size = values.size(entry.keys.entries.get("width"), shares=True)
        side = entry.keys.scalar("float")
        block: b.Block
        if fence.kind == "draw":
            own = b.Length(*size) if size and not (side and size[1]) else b.Length(1, True)
            block = self._drawing(fence, values, own)
        else:
            make = self.figures.table if fence.kind == "table" else self.figures.gallery
            block = (
                self._contents(entry, values) if fence.kind == "contents" else make(fence, values)
            )
            if size and not side:
                block = b.Narrow(block, b.Length(*size))
        block = _captioned(block, text_of(values.text(entry.prose("caption")), entry.keys.place))
        if side:
            return b.Float(block, side.text, b.Length(*size or _FLOAT_WIDTH))
        return b.Wide(block) if values.holds(entry, "wide") else block

    def _contents(self, entry: Entry, values: Values) -> b.Contents:
        """Its entries are added as the headings after it are read."""
        own = entry.prose("title")
        title = values.text(own) if own else self.compositor.edition.words("rulebook.contents")
        contents = b.Contents(text_of(title, entry.keys.place), [])
        self.contents.append((contents, values.get(entry, "depth", "number", 1)))
        return contents

    def _drawing(self, fence: FenceDef, values: Values, width: b.Length) -> b.Drawing:
        layout, keys = fence.layout, fence.entry.keys
        assert layout
        height = values.length(keys.entries["height"])
        given = keys.map("with").entries

        def draw(space: float) -> Frame:
            scale = space / width.of(space)
            return self._draw_to_shrink(layout, width.of(space), height, values.own, given, scale)

        return b.Drawing(draw, keys.place)

    def _draw_to_shrink(
        self,
        layout: Layout,
        width: float,
        height: float,
        names: dict[str, Any],
        given: dict[str, Node] | None,
        scale: float,
    ) -> Frame:
        """A booklet shrinks what was drawn for a whole sheet, but keeps its text legible."""
        if not self.booklet or scale >= 1:
            return self._draw(layout, width, height, names, given)
        frame = self._draw(layout, width, height, names | {SHRINK: scale}, given)
        size = min(_text_sizes(frame.items), default=math.inf) * scale
        if size < LEGIBLE - _SIZE_TOLERANCE:
            message = f"the booklet shrinks this to {scale:.0%}, and some text to {size:.1f} pt"
            hint = 'give the text more room, or draw a second version with `when: "{{ booklet }}"`'
            self.compositor.report.warn(Fault(message, hint, layout.place, code="small-text"))
        return frame

    def _decoration(self, number: int, chapter: str) -> tuple[Item, ...]:
        assert self.book.decoration
        page = Struct("page", {"number": number, "chapter": markup.escape(chapter)})
        return self._draw_full_page(self.book.decoration, {"page": page})

    def _draw_full_page(
        self, layout: Layout, names: dict[str, Any], given: dict[str, Node] | None = None
    ) -> tuple[Item, ...]:
        """Draw the layout over the whole printable area."""
        face = Rect(0, 0, self.paper.width, self.paper.height).grown(-self.unprintable)
        face = face._replace(y=face.y + LABEL, height=face.height - LABEL)
        width, height = layout.scale_from or face[2:]
        scale = min(face.width / width, face.height / height)
        if scale < _WARN_BELOW_SCALE and not self.booklet:
            message = f"the page shrinks to {scale:.0%} on this paper, and may be hard to read"
            self.compositor.report.warn(Fault(message, "use larger paper", layout.place))
        scale = scale if scale < _SCALE_DOWN_BELOW else 1.0
        width, height = face.width / scale, face.height / scale
        frame = self._draw_to_shrink(layout, width, height, names, given, scale)
        return (Group((placed(frame, face.x, face.y, scale),), clip=rectangle(face)),)

    def _draw(
        self,
        layout: Layout,
        width: float,
        height: float,
        names: dict[str, Any],
        given: dict[str, Node] | None = None,
    ) -> Frame:
        """A value given for one of the layout's fields takes that field's type."""
        fields = {name: node for name, node in (given or {}).items() if name in layout.fields}
        hidden = fields.keys() | (layout.fields.keys() & self.values.own.keys())
        names = self.values.own | names
        others = {name: value for name, value in names.items() if name not in hidden}
        with self.reporting(layout.place):
            frame = self.compositor.drawing(layout, width, height, others, fields)
            self.drawn_texts += (origin.markup for origin in frame.origins if origin.markup)
            return frame
        return Frame(width, height, ())


def _text_sizes(items: Sequence[Item]) -> Iterator[float]:
    """In points. The pieces that a drawing shows are pictures, and do not count."""
    for item in items:
        if isinstance(item, Glyphs):
            yield item.size / PT
        elif isinstance(item, Group):
            scale = math.hypot(*item.transform[:2]) if item.transform else 1.0
            yield from (size * scale for size in _text_sizes(item.items))


def _captioned(block: b.Block, caption: b.Text) -> b.Block:
    return b.Captioned(block, caption) if caption.markup.strip() else block

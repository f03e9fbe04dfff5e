"""Turns blocks into strips: headings, paragraphs, lists, call-outs and floats."""

from collections.abc import Sequence
from itertools import islice

from generator.base import markup
from generator.base.color import BLACK, WHITE
from generator.base.frame import Anchor, Item, Shape, Stamp, Stroke
from generator.base.geometry import Rect, ellipse, rectangle
from generator.base.sizes import PT
from generator.documents.flow import blocks as b
from generator.documents.flow.contents import set_contents
from generator.documents.flow.figures import set_drawing, set_gallery
from generator.documents.flow.strips import (
    KEEP_ALWAYS,
    KEEP_STRONG,
    KEEP_WEAK,
    Panel,
    Space,
    Strip,
    TextRenderer,
    draft_mark,
    keep_with_next,
    paint,
    placed,
    rule,
    shift,
    spaced,
    y_offsets,
)
from generator.documents.flow.tables import set_table

_HEADING_SPACE = {1: (2.6, 1.0), 2: (1.6, 0.45), 3: (1.1, 0.25)}  # before and after, in ems
_LEAD_IN_LINES = 3
_FLOAT_GAP = 5.0
_MIN_TEXT_WIDTH = 30.0  # beside a float


def set_blocks(renderer: TextRenderer, blocks: Sequence[b.Block], space: Space) -> list[Strip]:
    strips: list[Strip] = []
    index = 0
    while index < len(blocks):
        block = blocks[index]
        index += 1
        left = space._replace(height=space.height - _headings_height(strips, renderer.em()))
        if isinstance(block, b.Float):
            beside, index = _float(renderer, block, blocks, index, left)
            strips += beside
        else:
            own = _set(renderer, block, left)
            if len(own) <= _LEAD_IN_LINES and _is_lead_in(blocks, index - 1):
                keep_with_next(own, KEEP_STRONG)
            strips += own
        _space_list_item(strips, blocks, index, renderer.em(space.style), space)
    return strips


def _is_lead_in(blocks: Sequence[b.Block], index: int) -> bool:
    """Whether the block is the only paragraph between a heading and a list, table or figure."""
    if not 0 < index < len(blocks) - 1:
        return False
    before, block, after = blocks[index - 1 : index + 2]
    opens = isinstance(before, b.Heading) and isinstance(block, b.Paragraph)
    return opens and not isinstance(after, b.Paragraph | b.Heading | b.Rule)


def _space_list_item(
    strips: list[Strip], blocks: Sequence[b.Block], index: int, em: float, space: Space
) -> None:
    """Add paragraph spacing after a list's last item. Keep checkbox items together."""
    are_items = [isinstance(block, b.ListItem) for block in blocks[index - 1 : index + 1]]
    if are_items == [True, False] and not space.depth:
        spaced(strips, 0, em * 0.65)
    elif are_items == [True, True] and getattr(blocks[index], "marker", "") == "checkbox":
        keep_with_next(strips[-1:], KEEP_WEAK)


def _headings_height(strips: list[Strip], em: float) -> float:
    """The height of the headings at the end of the strips, which share a page with what follows."""
    start = len(strips)
    while start and strips[start - 1].keep == KEEP_ALWAYS:
        start -= 1
    return y_offsets(strips[start:])[-1] + 3 * em if start < len(strips) else 0.0


def _set(renderer: TextRenderer, block: b.Block, space: Space) -> list[Strip]:
    em = renderer.em(space.style)
    match block:
        case b.Paragraph(text, style):
            strips = renderer.lines(text, renderer.styles[style or space.style], space.width)
            if text.markup.rstrip("* ").endswith((":", "：")):
                keep_with_next(strips[-1:], KEEP_STRONG)
            return spaced(strips, 0, em * (0.3 if space.depth else 0.65))
        case b.Heading():
            return _heading(renderer, block, space)
        case b.ListItem():
            return _list_item(renderer, block, space)
        case b.Callout():
            return spaced(_callout(renderer, block, space), em, em)
        case b.Table():
            return spaced(set_table(renderer, block, space), em * 0.8, em * 1.2)
        case b.Gallery():
            return spaced(set_gallery(renderer, block, space), em * 0.8, em * 1.2)
        case b.Contents():
            return spaced(set_contents(renderer, block, space), em * 0.8, em * 1.2)
        case b.Drawing():
            return spaced([set_drawing(block, space)], em * 0.8, em * 1.2)
        case b.Captioned():
            return _captioned(renderer, block, space)
        case b.Narrow(inner, length):
            width = min(length.of(space.width), space.width)
            strips = _set(renderer, inner, space._replace(width=width))
            shift(strips, (space.width - width) / 2)
            return strips
        case b.Wide(inner):
            return set_blocks(renderer, [inner], space)
    assert isinstance(block, b.Rule), "pages, breaks and columns lie outside all other blocks"
    return spaced([Strip(0.3, (rule(0.15, space.width, renderer.colors["line"], 0.3),))], em, em)


def _heading(renderer: TextRenderer, heading: b.Heading, space: Space) -> list[Strip]:
    level = min(heading.level, 3)
    text = heading.text
    if heading.draw:
        frame = heading.draw(space.width)
        strips = [Strip(frame.height, (placed(frame, 0, 0),), text.place)]
        if text.has_errors:
            strips[0].add([draft_mark(Rect(0, 0, space.width, frame.height))])
    else:
        strips = renderer.lines(text, renderer.styles[f"heading{level}"], space.width)
        if level == 1:
            bar = Rect(renderer.mirrored(0, 18, space.width), 1.2, 18, 1.1)
            line = rule(1.75, space.width, renderer.colors["line"], 0.3)
            accent = Shape(rectangle(bar, 0.55), renderer.colors["accent"])
            strips.append(Strip(2.3, (line, accent)))
    if strips:
        words = "".join(span.text for span in markup.parse(text.markup) if not span.icon)
        strips[0].heading = (" ".join(words.split()) or markup.plain(text.markup), heading.level)
        if heading.anchor:
            strips[0].add([Stamp(Anchor(heading.anchor))])
    keep_with_next(strips, KEEP_ALWAYS)
    before, after = _HEADING_SPACE[level]
    return spaced(strips, before * renderer.em(), after * renderer.em())


def _list_item(renderer: TextRenderer, item: b.ListItem, space: Space) -> list[Strip]:
    em = renderer.em(space.style)
    indent = em * (2.0 if isinstance(item.marker, int) else 1.4)
    inner = space._replace(width=space.width - indent, depth=space.depth + 1)
    strips = set_blocks(renderer, item.blocks, inner)
    if not strips:
        return []
    if not renderer.rtl:
        shift(strips, indent)
    middle = min(next((strip.height for strip in strips if strip.height), em) / 2, em)
    if isinstance(item.marker, int):
        spaced(strips, 0, em * 0.5)
    strips[0].add(_marker(renderer, item.marker, space, middle))
    return strips


def _marker(renderer: TextRenderer, marker: int | str, space: Space, middle: float) -> list[Item]:
    em = renderer.em(space.style)
    accent = renderer.colors["accent"]

    def square(start: float, side: float) -> Rect:
        return Rect(renderer.mirrored(start, side, space.width), middle - side / 2, side, side)

    if marker == "checkbox":
        return [Shape(rectangle(square(0.1, em * 0.85), 0.4), None, Stroke(accent, 0.25))]
    if marker == "bullet":
        dot = ellipse(square(em * 0.3, em * 0.4))
        return [Shape(dot, None, Stroke(accent, 0.25)) if space.depth % 2 else Shape(dot, accent)]
    disc = square(0, em * 1.38)
    style = renderer.styles[space.style]._replace(
        size=max(6.0, em / PT * 0.8),
        color=WHITE if accent.contrast(WHITE) >= 4.5 else BLACK,
        bold=True,
        align="center",
        line_height=1.0,
    )
    number = renderer.frame(b.Text(str(marker)), style, 30)
    spare = max(0, len(str(marker)) - 2) * em * 0.5  # a long number's disc grows outwards
    pill = Rect(disc.x - (0 if renderer.rtl else spare), disc.y, disc.width + spare, disc.height)
    return [
        Shape(rectangle(pill, em), accent),
        placed(number, pill.x + pill.width / 2 - 15, middle - number.height / 2),
    ]


def _callout(renderer: TextRenderer, callout: b.Callout, space: Space) -> list[Strip]:
    em = renderer.em("callout")
    start, end, above = em * 1.4, em, em * 0.75
    inner = Space(space.width - start - end, space.height - 2 * above, "callout")
    strips = set_blocks(renderer, callout.blocks, inner)
    if not strips:
        return []
    shift(strips, end if renderer.rtl else start)
    strips[0].before = strips[-1].after = 0.0
    strips = [Strip(above), *strips, Strip(above)]
    keep_with_next(strips[:-1], KEEP_STRONG)
    keep_with_next([strips[0], strips[-2]], KEEP_ALWAYS)
    colors = renderer.colors
    edge = renderer.mirrored(0, 0, space.width)
    panel = Panel(space.width, colors["callout"], colors["accent"], edge)
    for strip in strips:
        strip.panels = (panel, *strip.panels)
    return strips


def _captioned(renderer: TextRenderer, block: b.Captioned, space: Space) -> list[Strip]:
    caption = renderer.lines(block.caption, renderer.styles["caption"], space.width)
    gap = renderer.em() * 0.5
    left = space._replace(height=space.height - y_offsets(caption)[-1] - gap)
    strips = _set(renderer, block.block, left)
    if not strips or not caption:
        return strips
    caption[-1].after, strips[-1].after = strips[-1].after, gap
    keep_with_next([strips[-1], *caption[:-1]], KEEP_ALWAYS)
    return strips + caption


def _float(
    renderer: TextRenderer, floating: b.Float, blocks: Sequence[b.Block], index: int, space: Space
) -> tuple[list[Strip], int]:
    """Set the float and the blocks beside it, from `index`. Also returns the next block's index."""
    width = min(floating.width.of(space.width), space.width)
    narrow = space._replace(width=space.width - width - _FLOAT_GAP)
    inner = _set(renderer, floating.block, space._replace(width=width))
    height = y_offsets(inner)[-1]
    if not inner or narrow.width < _MIN_TEXT_WIDTH or height > space.height:
        return _set(renderer, floating.block, space), index
    strips = [Strip(0.0, (), inner[0].place)]
    while _goes_beside(blocks, index):
        # A list's markers stay aligned, even below the float.
        in_list = all(isinstance(block, b.ListItem) for block in blocks[index - 1 : index + 1])
        continues = strips[-1].keep == KEEP_ALWAYS or (in_list and floating.side == "start")
        if not continues and y_offsets(strips)[-1] > height + 1:
            break
        strips += _set(renderer, blocks[index], narrow)
        index += 1
        _space_list_item(strips, blocks, index, renderer.em(space.style), space)
    if (floating.side == "start") != renderer.rtl:
        shift(strips[1:], width + _FLOAT_GAP)
    else:
        shift(inner, space.width - width)
    strips[0].items = tuple(paint(inner))
    if len(strips) > 1:
        strips[0].before, strips[1].before = max(strips[1].before, renderer.em() * 0.65), 0.0
    ends = [top + strip.height for strip, top in zip(strips, y_offsets(strips), strict=False)]
    beside = [strip for strip, end in zip(strips, ends, strict=True) if end < height]
    keep_with_next(beside, KEEP_ALWAYS)
    keep_with_next(strips[:-1], KEEP_STRONG)  # narrow lines would look wrong on the next page
    if ends[-1] < height:
        strips[-1].after = 0.0
        strips.append(Strip(height - ends[-1]))
    strips[-1].after = max(strips[-1].after, inner[-1].after - max(0.0, ends[-1] - height))
    return strips, index


def _goes_beside(blocks: Sequence[b.Block], index: int) -> bool:
    """Whether a block may go beside a float: text may, and so may a subheading above text."""
    for block in islice(blocks, index, None):
        if not isinstance(block, b.Heading) or block.level == 1:
            return isinstance(block, b.Paragraph | b.ListItem | b.Callout)
    return False

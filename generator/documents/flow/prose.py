"""Blocks into strips: headings, paragraphs, lists, call-outs and what floats beside them."""

from __future__ import annotations

from collections.abc import Sequence

from generator.base import markup
from generator.base.color import BLACK, WHITE
from generator.base.frame import Item, Shape, Stroke
from generator.base.geometry import Rect, ellipse, rectangle
from generator.base.sizes import PT
from generator.documents.flow import blocks as b
from generator.documents.flow.figures import set_drawing, set_gallery
from generator.documents.flow.strips import (
    NEVER,
    RATHER_NOT,
    UNTIDY,
    Panel,
    Room,
    Setter,
    Strip,
    draft_mark,
    hold,
    paint,
    placed,
    rule,
    shift,
    spaced,
    tops,
)
from generator.documents.flow.tables import set_table

_HEADING_SPACE = {1: (2.6, 1.0), 2: (1.6, 0.45), 3: (1.1, 0.25)}  # before and after, in ems
_LEAD_IN_LINES = 3
_FLOAT_GAP = 5.0
_NARROWEST_PROSE = 30.0  # beside a float


def set_blocks(setter: Setter, blocks: Sequence[b.Block], room: Room) -> list[Strip]:
    strips: list[Strip] = []
    index = 0
    while index < len(blocks):
        block = blocks[index]
        index += 1
        left = room._replace(height=room.height - _held_height(strips, setter.em()))
        if isinstance(block, b.Float):
            beside, index = _float(setter, block, blocks, index, left)
            strips += beside
        else:
            own = _set(setter, block, left)
            if len(own) <= _LEAD_IN_LINES and _leads_in(blocks, index - 1):
                hold(own, RATHER_NOT)
            strips += own
        _end_list(strips, blocks, index, setter.em(room.style), room)
    return strips


def _leads_in(blocks: Sequence[b.Block], index: int) -> bool:
    """Whether this is all the prose between a heading and the list, table or figure it is about."""
    if not 0 < index < len(blocks) - 1:
        return False
    before, block, after = blocks[index - 1 : index + 2]
    opens = isinstance(before, b.Heading) and isinstance(block, b.Paragraph)
    return opens and not isinstance(after, b.Paragraph | b.Heading | b.Rule)


def _end_list(
    strips: list[Strip], blocks: Sequence[b.Block], index: int, em: float, room: Room
) -> None:
    """Items stand close together, but the last is a paragraph's space from the block at `index`."""
    are_items = [isinstance(block, b.ListItem) for block in blocks[index - 1 : index + 1]]
    if are_items == [True, False] and not room.depth:
        spaced(strips, 0, em * 0.65)
    elif are_items == [True, True] and getattr(blocks[index], "marker", "") == "checkbox":
        hold(strips[-1:], UNTIDY)


def _held_height(strips: list[Strip], em: float) -> float:
    """How much of a page the headings at the end of the strips take from what follows them."""
    start = len(strips)
    while start and strips[start - 1].keep == NEVER:
        start -= 1
    return tops(strips[start:])[-1] + 3 * em if start < len(strips) else 0.0


def _set(setter: Setter, block: b.Block, room: Room) -> list[Strip]:
    em = setter.em(room.style)
    match block:
        case b.Paragraph(text, style):
            strips = setter.lines(text, setter.styles[style or room.style], room.width)
            if text.markup.rstrip("* ").endswith((":", "：")):
                hold(strips[-1:], RATHER_NOT)
            return spaced(strips, 0, em * (0.3 if room.depth else 0.65))
        case b.Heading():
            return _heading(setter, block, room)
        case b.ListItem():
            return _list_item(setter, block, room)
        case b.Callout():
            return spaced(_callout(setter, block, room), em, em)
        case b.Table():
            return spaced(set_table(setter, block, room), em * 0.8, em * 1.2)
        case b.Gallery():
            return spaced(set_gallery(setter, block, room), em * 0.8, em * 1.2)
        case b.Drawing():
            return spaced([set_drawing(block, room)], em * 0.8, em * 1.2)
        case b.Captioned():
            return _captioned(setter, block, room)
        case b.Narrow(inner, length):
            width = min(length.of(room.width), room.width)
            strips = _set(setter, inner, room._replace(width=width))
            shift(strips, (room.width - width) / 2)
            return strips
        case b.Wide(inner):
            return set_blocks(setter, [inner], room)
    assert isinstance(block, b.Rule), "pages, breaks and columns lie outside all other blocks"
    return spaced([Strip(0.3, (rule(0.15, room.width, setter.colors["line"], 0.3),))], em, em)


def _heading(setter: Setter, heading: b.Heading, room: Room) -> list[Strip]:
    level = min(heading.level, 3)
    text = heading.text
    if heading.draw:
        frame = heading.draw(room.width)
        strips = [Strip(frame.height, (placed(frame, 0, 0),), text.place)]
        if text.flawed:
            strips[0].add([draft_mark(Rect(0, 0, room.width, frame.height))])
    else:
        strips = setter.lines(text, setter.styles[f"heading{level}"], room.width)
        if level == 1:
            bar = Rect(setter.mirrored(0, 18, room.width), 1.2, 18, 1.1)
            line = rule(1.75, room.width, setter.colors["line"], 0.3)
            strips.append(Strip(2.3, (line, Shape(rectangle(bar, 0.55), setter.colors["accent"]))))
    if strips:
        words = "".join(span.text for span in markup.parse(text.markup) if not span.icon)
        strips[0].heading = (" ".join(words.split()) or markup.plain(text.markup), heading.level)
    hold(strips, NEVER)
    before, after = _HEADING_SPACE[level]
    return spaced(strips, before * setter.em(), after * setter.em())


def _list_item(setter: Setter, item: b.ListItem, room: Room) -> list[Strip]:
    em = setter.em(room.style)
    indent = em * (2.0 if isinstance(item.marker, int) else 1.4)
    inner = room._replace(width=room.width - indent, depth=room.depth + 1)
    strips = set_blocks(setter, item.blocks, inner)
    if not strips:
        return []
    if not setter.rtl:
        shift(strips, indent)
    middle = min(next((strip.height for strip in strips if strip.height), em) / 2, em)
    if isinstance(item.marker, int):
        spaced(strips, 0, em * 0.5)
    strips[0].add(_marker(setter, item.marker, room, middle))
    return strips


def _marker(setter: Setter, marker: int | str, room: Room, middle: float) -> list[Item]:
    em = setter.em(room.style)
    accent = setter.colors["accent"]

    def square(start: float, side: float) -> Rect:
        return Rect(setter.mirrored(start, side, room.width), middle - side / 2, side, side)

    if marker == "checkbox":
        return [Shape(rectangle(square(0.1, em * 0.85), 0.4), None, Stroke(accent, 0.25))]
    if marker == "bullet":
        dot = ellipse(square(em * 0.3, em * 0.4))
        return [Shape(dot, None, Stroke(accent, 0.25)) if room.depth % 2 else Shape(dot, accent)]
    disc = square(0, em * 1.38)
    style = setter.styles[room.style]._replace(
        size=max(6.0, em / PT * 0.8),
        color=WHITE if accent.contrast(WHITE) >= 4.5 else BLACK,
        bold=True,
        align="center",
        line_height=1.0,
    )
    number = setter.frame(b.Text(str(marker)), style, 30)
    spare = max(0, len(str(marker)) - 2) * em * 0.5  # a long number's disc grows outwards
    pill = Rect(disc.x - (0 if setter.rtl else spare), disc.y, disc.width + spare, disc.height)
    return [
        Shape(rectangle(pill, em), accent),
        placed(number, pill.x + pill.width / 2 - 15, middle - number.height / 2),
    ]


def _callout(setter: Setter, callout: b.Callout, room: Room) -> list[Strip]:
    em = setter.em("callout")
    start, end, above = em * 1.4, em, em * 0.75
    inner = Room(room.width - start - end, room.height - 2 * above, "callout")
    strips = set_blocks(setter, callout.blocks, inner)
    if not strips:
        return []
    shift(strips, end if setter.rtl else start)
    strips[0].before = strips[-1].after = 0.0
    strips = [Strip(above), *strips, Strip(above)]
    hold(strips[:-1], RATHER_NOT)
    hold([strips[0], strips[-2]], NEVER)
    colors = setter.colors
    edge = setter.mirrored(0, 0, room.width)
    panel = Panel(room.width, colors["callout"], colors["accent"], edge)
    for strip in strips:
        strip.panels = (panel, *strip.panels)
    return strips


def _captioned(setter: Setter, block: b.Captioned, room: Room) -> list[Strip]:
    caption = setter.lines(block.caption, setter.styles["caption"], room.width)
    gap = setter.em() * 0.5
    left = room._replace(height=room.height - tops(caption)[-1] - gap)
    strips = _set(setter, block.block, left)
    if not strips or not caption:
        return strips
    caption[-1].after, strips[-1].after = strips[-1].after, gap
    hold([strips[-1], *caption[:-1]], NEVER)
    return strips + caption


def _float(
    setter: Setter, floating: b.Float, blocks: Sequence[b.Block], index: int, room: Room
) -> tuple[list[Strip], int]:
    """The float with the prose from `index` on that starts beside it, and the index after that."""
    width = min(floating.width.of(room.width), room.width)
    narrow = room._replace(width=room.width - width - _FLOAT_GAP)
    inner = _set(setter, floating.block, room._replace(width=width))
    height = tops(inner)[-1]
    if not inner or narrow.width < _NARROWEST_PROSE or height > room.height:
        return _set(setter, floating.block, room), index
    strips = [Strip(0.0, (), inner[0].place)]
    while _goes_beside(blocks, index):
        # A list's markers stay in one line, even below the float.
        in_list = all(isinstance(block, b.ListItem) for block in blocks[index - 1 : index + 1])
        goes_on = strips[-1].keep == NEVER or (in_list and floating.side == "start")
        if not goes_on and tops(strips)[-1] > height + 1:
            break
        strips += _set(setter, blocks[index], narrow)
        index += 1
        _end_list(strips, blocks, index, setter.em(room.style), room)
    if (floating.side == "start") != setter.rtl:
        shift(strips[1:], width + _FLOAT_GAP)
    else:
        shift(inner, room.width - width)
    strips[0].items = tuple(paint(inner))
    if len(strips) > 1:
        strips[0].before, strips[1].before = max(strips[1].before, setter.em() * 0.65), 0.0
    ends = [top + strip.height for strip, top in zip(strips, tops(strips), strict=False)]
    hold([strip for strip, end in zip(strips, ends, strict=True) if end < height], NEVER)
    hold(strips[:-1], RATHER_NOT)  # narrow lines would look lost on the next page
    if ends[-1] < height:
        strips[-1].after = 0.0
        strips.append(Strip(height - ends[-1]))
    strips[-1].after = max(strips[-1].after, inner[-1].after - max(0.0, ends[-1] - height))
    return strips, index


def _goes_beside(blocks: Sequence[b.Block], index: int) -> bool:
    """Prose does, and a lesser heading if the block that it heads does."""
    while index < len(blocks):
        block = blocks[index]
        if not isinstance(block, b.Heading) or block.level == 1:
            return isinstance(block, b.Paragraph | b.ListItem | b.Callout)
        index += 1
    return False

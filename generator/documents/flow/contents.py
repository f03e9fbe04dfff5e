"""A table of contents as strips."""

from generator.base.frame import Item, Link, Shape, Stamp, Stroke
from generator.base.geometry import Rect, polyline
from generator.documents.flow import strips
from generator.documents.flow.blocks import Contents, ContentsEntry, Text
from generator.documents.flow.strips import Space, Strip, TextRenderer

_NUMBER_WIDTH, _INDENT = 2.2, 1.2  # ems


def set_contents(renderer: TextRenderer, contents: Contents, space: Space) -> list[Strip]:
    title = renderer.lines(contents.title, renderer.styles["heading2"], space.width)
    strips.keep_with_next(strips.spaced(title, 0, renderer.em() * 0.45), strips.KEEP_ALWAYS)
    levels = sorted({entry.level for entry in contents.entries})
    rows = [
        _row(renderer, entry, levels.index(entry.level), len(levels) > 1, space.width)
        for entry in contents.entries
    ]
    return title + rows if rows else []


def number_entries(renderer: TextRenderer, contents: Contents, pages: dict[str, int]) -> None:
    """Fill in the page numbers, which are known only when all pages are made."""
    style = renderer.styles["prose"]._replace(align="end", color=renderer.colors["accent"])
    for entry in contents.entries:
        number = renderer.frame(
            Text(str(pages.get(entry.anchor, ""))), style._replace(bold=True), _width(renderer)
        )
        entry.number.items = number.items
        entry.number.bounds = Rect(0, 0, number.width, number.height).grown(1)


def _width(renderer: TextRenderer) -> float:
    return _NUMBER_WIDTH * renderer.em()


def _row(
    renderer: TextRenderer, entry: ContentsEntry, depth: int, nested: bool, width: float
) -> Strip:
    em, number = renderer.em(), _width(renderer)
    indent = depth * _INDENT * em
    room = width - indent - number
    style = renderer.styles["prose"]._replace(align="start", bold=nested and not depth)
    block, _ = renderer.set(entry.text, style, room)
    left = renderer.mirrored(indent, room, width)
    items: list[Item] = [strips.placed(renderer.frame(entry.text, style, room), left, 0)]
    last = block.lines[-1]
    start, end = indent + last.width + em / 2, width - number + em / 2
    if start < end:
        y = last.top + last.height * 0.7
        dots = polyline([(renderer.mirrored(x, 0, width), y) for x in (end, start)])
        items.append(Shape(dots, None, Stroke(renderer.colors["line"], 0.4, (0, 1.3), "round")))
    at = renderer.mirrored(width - number, number, width)
    items.append(Stamp(entry.number, (1, 0, 0, 1, at, last.top)))
    items.append(Stamp(Link(f"#{entry.anchor}", Rect(0, 0, width, block.height))))
    before = em * 0.3 if nested and not depth else 0.0
    return Strip(block.height, tuple(items), entry.text.place, before=before)

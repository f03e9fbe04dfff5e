"""Tables as strips: columns sized to their content, a strip for each row."""

import re
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from generator.base.diagnostics import Fault
from generator.base.frame import Frame, Item, Shape
from generator.base.geometry import Rect, rectangle
from generator.base.sizes import PT
from generator.documents.flow.blocks import Art, Table, Text
from generator.documents.flow.figures import fitting_scale
from generator.documents.flow.strips import (
    KEEP_ALWAYS,
    KEEP_STRONG,
    KEEP_WEAK,
    Space,
    Strip,
    TextRenderer,
    draft_mark,
    keep_with_next,
    placed,
    rule,
)
from generator.text.style import TextStyle

_SHORT_WIDTH = 4.5  # ems: a column of values no wider than this is centred
_ONLY_WORDS = re.compile(r"(?=.*[^\W\d_]{2})[^\d:]*")  # a name, not a value or an icon
_MIN_FONT_SIZE = 6.0  # pt
_SLACK = 0.05  # so that rounding never wraps a cell that was measured to fit


class _ColumnWidths(NamedTuple):
    """A column's width with every cell wrapped, with only a long header wrapped, and with none."""

    minimum: float
    body: float
    maximum: float


class _Grid:
    """A table's styles and columns at one size of type."""

    def __init__(self, renderer: TextRenderer, table: Table, shrink: float) -> None:
        self.renderer = renderer
        self.table = table
        self.head, self.cell = (
            style._replace(
                size=max(min(style.size, _MIN_FONT_SIZE), style.size - shrink), min_size=0
            )
            for style in (renderer.styles["table_head"], renderer.styles["table_cell"])
        )
        self.em = self.cell.size * PT
        self.pad = self.em * (0.4 if shrink else 0.65)
        self.min_art_scale = 0.5 if shrink else 1.0  # how far a picture may shrink
        self.measured = [self._column_widths(index) for index in range(len(table.columns))]
        self.aligns = [self._align(index) for index in range(len(table.columns))]

    def style(self, row: int, column: int) -> TextStyle:
        """The header is row -1."""
        table = self.table
        if row < 0:
            return self.head
        marked = row in table.marked_rows or column in table.marked_columns
        bold = marked or (table.side_header and not column)
        return self.cell._replace(bold=True) if bold else self.cell

    def _measure(self, cell: Text | Art, style: TextStyle) -> tuple[float, float]:
        if isinstance(cell, Art):
            width = cell.frame.width * cell.scale
            return width * self.min_art_scale, width
        minimum, maximum = self.renderer.typesetter.widths(cell.markup, style)
        return minimum + _SLACK, maximum + _SLACK

    def _column_widths(self, column: int) -> _ColumnWidths:
        table = self.table
        body = [
            self._measure(cells[column], self.style(row, column))
            for row, cells in enumerate(table.rows)
        ]
        head = self._measure(table.header[column], self.head) if table.header else (0.0, 0.0)
        minimum = max([head[0], *(low for low, _ in body)])
        # A short header stays on one line, or a Chinese one would get one character per line.
        short = head[1] if head[1] <= _SHORT_WIDTH * self.em else 0.0
        unwrapped = max([minimum, short, *(high for _, high in body)])
        both = 2 * self.pad
        return _ColumnWidths(minimum + both, unwrapped + both, max(unwrapped, head[1]) + both)

    def _align(self, column: int) -> str:
        if align := self.table.columns[column].align:
            return align
        cells = [row[column] for row in self.table.rows]
        texts = [cell for cell in cells if isinstance(cell, Text)]
        if any(_ONLY_WORDS.fullmatch(text.markup) for text in texts):
            return "start"
        short = all(self._measure(text, self.cell)[1] <= _SHORT_WIDTH * self.em for text in texts)
        return "center" if short else "start"

    def widths(self, space: float) -> list[float]:
        """They add up to `space`, or to more if the longest words need it."""
        measured = [
            _ColumnWidths(*(max(column.width.of(space), each.minimum),) * 3)
            if column.width
            else each
            for column, each in zip(self.table.columns, self.measured, strict=True)
        ]
        widths = [each.minimum for each in measured]
        # Widen the short columns first, so they do not wrap. That takes little from the long ones.
        share = space / len(measured)
        for wanted in (
            [each.body if each.body <= share else min(each.body, share * 0.6) for each in measured],
            [each.body for each in measured],
            [each.maximum for each in measured],
        ):
            gains = [max(0.0, want - width) for want, width in zip(wanted, widths, strict=True)]
            widths = _distribute(widths, gains, min(sum(gains), space - sum(widths)))
        free = [
            0.0 if column.width else width + share
            for column, width in zip(self.table.columns, widths, strict=True)
        ]
        return _distribute(widths, free, space - sum(widths))


def _distribute(widths: list[float], weights: list[float], spare: float) -> list[float]:
    total = sum(weights)
    if spare <= 0 or not total:
        return widths
    return [width + spare * weight / total for width, weight in zip(widths, weights, strict=True)]


def set_table(renderer: TextRenderer, table: Table, space: Space) -> list[Strip]:
    if not table.columns or not (table.rows or table.header):
        return []
    shrink = 0.0
    while True:
        grid = _Grid(renderer, table, shrink)
        widths = grid.widths(space.width)
        fits = sum(widths) <= space.width + 1e-6
        if fits or max(grid.cell.size, grid.head.size) <= _MIN_FONT_SIZE:
            break
        shrink += max(0.5, shrink / 2)
    if not fits:
        message = f"the table needs {sum(widths):.0f} mm, and the text is {space.width:.0f} mm wide"
        hint = "split the table, shorten its longest words, or give it `wide: true`"
        renderer.report.error(Fault(message, hint, table.place, code="overflow"))
    header = [_row(grid, -1, table.header, widths, space)] if table.header else []
    rows = [_row(grid, index, cells, widths, space) for index, cells in enumerate(table.rows)]
    strips = header + rows
    for strip in rows:
        strip.header = header[0] if header else None
    if not fits:
        for strip in strips:
            strip.add([draft_mark(Rect(0, 0, space.width, strip.height))])
    keep_with_next(rows[:-1], KEEP_WEAK)
    keep_with_next([*rows[:-1][:1], *rows[-2:-1]], KEEP_STRONG)
    keep_with_next(header if rows else [], KEEP_ALWAYS)
    return strips


def _row(
    grid: _Grid, row: int, cells: Sequence[Text | Art], widths: list[float], space: Space
) -> Strip:
    renderer, table = grid.renderer, grid.table
    total = sum(widths)
    lefts = [
        renderer.mirrored(end - width, width, total)
        for end, width in zip(accumulate(widths), widths, strict=True)
    ]
    contents = [
        _cell(grid, cell, row, column, widths[column] - 2 * grid.pad, space.height * 0.8)
        for column, cell in enumerate(cells)
    ]
    height = max(grid.em, *(frame.height for frame in contents)) + grid.em * 0.85
    items = _background(renderer, table, row, total, height)
    if row >= 0:
        for column in sorted(table.marked_columns):
            box = Rect(lefts[column], 0.1, widths[column], height - 0.2)
            items.append(Shape(rectangle(box), renderer.colors["highlight"]))
    for frame, left in zip(contents, lefts, strict=True):
        items.append(placed(frame, left + grid.pad, (height - frame.height) / 2))
    place = next((cell.place for cell in cells if isinstance(cell, Text)), None)
    return Strip(height, tuple(items), place or table.place, x=(space.width - total) / 2)


def _cell(
    grid: _Grid, cell: Text | Art, row: int, column: int, width: float, maximum: float
) -> Frame:
    align = grid.aligns[column]
    if isinstance(cell, Text):
        return grid.renderer.frame(cell, grid.style(row, column)._replace(align=align), width)
    scale = fitting_scale(cell, width, maximum)
    own = cell.frame.width * scale
    x = grid.renderer.mirrored((width - own) * {"start": 0, "end": 1}.get(align, 0.5), own, width)
    return Frame(width, cell.frame.height * scale, (placed(cell.frame, x, 0, scale),))


def _background(
    renderer: TextRenderer, table: Table, row: int, width: float, height: float
) -> list[Item]:
    colors = renderer.colors
    box = Rect(0, 0, width, height)
    if row < 0:
        line = rule(height - 0.2, width, colors["accent"], 0.4)
        return [Shape(rectangle(box, (1.6, 1.6, 0, 0)), colors["head"]), line]
    items: list[Item] = []
    if row in table.marked_rows:
        # The bar marks the row in grayscale prints too.
        bar = Rect(renderer.mirrored(0, 0.9, width), 0, 0.9, height)
        items += Shape(rectangle(box), colors["highlight"]), Shape(rectangle(bar), colors["accent"])
    elif row % 2:
        items.append(Shape(rectangle(box), colors["stripe"]))
    if row or not table.header:
        items.append(rule(0, width, colors["line"]))
    items.append(rule(height, width, colors["line"]))
    return items

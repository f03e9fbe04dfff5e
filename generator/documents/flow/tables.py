"""Tables as strips: columns sized to their content, a strip for each row."""

from __future__ import annotations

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
    NEVER,
    RATHER_NOT,
    UNTIDY,
    Room,
    Setter,
    Strip,
    draft_mark,
    hold,
    placed,
    rule,
)
from generator.text.style import TextStyle

_SHORT = 4.5  # ems: a column of values no wider than this is centred
_WORDS_ALONE = re.compile(r"(?=.*[^\W\d_]{2})[^\d:]*")  # a name, not a value or an icon
_SMALLEST = 6.0  # pt
_SLACK = 0.05  # so that rounding never wraps a cell that was measured to fit


class _Needs(NamedTuple):
    """A column's width with every cell wrapped, with only a long header wrapped, and with none."""

    least: float
    body: float
    most: float


class _Grid:
    """A table's styles and columns at one size of type."""

    def __init__(self, setter: Setter, table: Table, smaller: float) -> None:
        self.setter = setter
        self.table = table
        self.head, self.cell = (
            style._replace(size=max(min(style.size, _SMALLEST), style.size - smaller), min_size=0)
            for style in (setter.styles["table_head"], setter.styles["table_cell"])
        )
        self.em = self.cell.size * PT
        self.pad = self.em * (0.4 if smaller else 0.65)
        self.art_share = 0.5 if smaller else 1.0  # of its width, that a picture insists on
        self.needs = [self._needs(index) for index in range(len(table.columns))]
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
            return width * self.art_share, width
        least, most = self.setter.typesetter.widths(cell.markup, style)
        return least + _SLACK, most + _SLACK

    def _needs(self, column: int) -> _Needs:
        table = self.table
        body = [
            self._measure(cells[column], self.style(row, column))
            for row, cells in enumerate(table.rows)
        ]
        head = self._measure(table.header[column], self.head) if table.header else (0.0, 0.0)
        least = max([head[0], *(low for low, _ in body)])
        # A short header stays on one line, or a Chinese one would stand on end over its numbers.
        short = head[1] if head[1] <= _SHORT * self.em else 0.0
        unwrapped = max([least, short, *(high for _, high in body)])
        both = 2 * self.pad
        return _Needs(least + both, unwrapped + both, max(unwrapped, head[1]) + both)

    def _align(self, column: int) -> str:
        if align := self.table.columns[column].align:
            return align
        cells = [row[column] for row in self.table.rows]
        texts = [cell for cell in cells if isinstance(cell, Text)]
        if any(_WORDS_ALONE.fullmatch(text.markup) for text in texts):
            return "start"
        short = all(self._measure(text, self.cell)[1] <= _SHORT * self.em for text in texts)
        return "center" if short else "start"

    def widths(self, room: float) -> list[float]:
        """They add up to `room`, or to more if the longest words need it."""
        needs = [
            _Needs(*(max(column.width.of(room), need.least),) * 3) if column.width else need
            for column, need in zip(self.table.columns, self.needs, strict=True)
        ]
        widths = [need.least for need in needs]
        # A short column is spared wrapping first: that costs the long ones little.
        fair = room / len(needs)
        for wanted in (
            [need.body if need.body <= fair else min(need.body, fair * 0.6) for need in needs],
            [need.body for need in needs],
            [need.most for need in needs],
        ):
            gains = [max(0.0, want - width) for want, width in zip(wanted, widths, strict=True)]
            widths = _shared(widths, gains, min(sum(gains), room - sum(widths)))
        free = [
            0.0 if column.width else width + fair
            for column, width in zip(self.table.columns, widths, strict=True)
        ]
        return _shared(widths, free, room - sum(widths))


def _shared(widths: list[float], weights: list[float], spare: float) -> list[float]:
    total = sum(weights)
    if spare <= 0 or not total:
        return widths
    return [width + spare * weight / total for width, weight in zip(widths, weights, strict=True)]


def set_table(setter: Setter, table: Table, room: Room) -> list[Strip]:
    if not table.columns or not (table.rows or table.header):
        return []
    smaller = 0.0
    while True:
        grid = _Grid(setter, table, smaller)
        widths = grid.widths(room.width)
        fits = sum(widths) <= room.width + 1e-6
        if fits or max(grid.cell.size, grid.head.size) <= _SMALLEST:
            break
        smaller += max(0.5, smaller / 2)
    if not fits:
        setter.report.error(
            Fault(
                f"the table needs {sum(widths):.0f} mm, and the text is {room.width:.0f} mm wide",
                "split the table, shorten its longest words, or give it `wide: true`",
                table.place,
                code="overflow",
            )
        )
    header = [_row(grid, -1, table.header, widths, room)] if table.header else []
    rows = [_row(grid, index, cells, widths, room) for index, cells in enumerate(table.rows)]
    strips = header + rows
    for strip in rows:
        strip.header = header[0] if header else None
    if not fits:
        for strip in strips:
            strip.add([draft_mark(Rect(0, 0, room.width, strip.height))])
    hold(rows[:-1], UNTIDY)
    hold([*rows[:-1][:1], *rows[-2:-1]], RATHER_NOT)
    hold(header if rows else [], NEVER)
    return strips


def _row(
    grid: _Grid, row: int, cells: Sequence[Text | Art], widths: list[float], room: Room
) -> Strip:
    setter, table = grid.setter, grid.table
    total = sum(widths)
    lefts = [
        setter.mirrored(end - width, width, total)
        for end, width in zip(accumulate(widths), widths, strict=True)
    ]
    contents = [
        _cell(grid, cell, row, column, widths[column] - 2 * grid.pad, room.height * 0.8)
        for column, cell in enumerate(cells)
    ]
    height = max(grid.em, *(frame.height for frame in contents)) + grid.em * 0.85
    items = _ground(setter, table, row, total, height)
    if row >= 0:
        for column in sorted(table.marked_columns):
            box = Rect(lefts[column], 0.1, widths[column], height - 0.2)
            items.append(Shape(rectangle(box), setter.colors["highlight"]))
    for frame, left in zip(contents, lefts, strict=True):
        items.append(placed(frame, left + grid.pad, (height - frame.height) / 2))
    place = next((cell.place for cell in cells if isinstance(cell, Text)), None)
    strip = Strip(height, tuple(items), place or table.place)
    strip.x = (room.width - total) / 2
    return strip


def _cell(grid: _Grid, cell: Text | Art, row: int, column: int, width: float, most: float) -> Frame:
    align = grid.aligns[column]
    if isinstance(cell, Text):
        return grid.setter.frame(cell, grid.style(row, column)._replace(align=align), width)
    scale = fitting_scale(cell, width, most)
    own = cell.frame.width * scale
    x = grid.setter.mirrored((width - own) * {"start": 0, "end": 1}.get(align, 0.5), own, width)
    return Frame(width, cell.frame.height * scale, (placed(cell.frame, x, 0, scale),))


def _ground(setter: Setter, table: Table, row: int, width: float, height: float) -> list[Item]:
    colors = setter.colors
    box = Rect(0, 0, width, height)
    if row < 0:
        line = rule(height - 0.2, width, colors["accent"], 0.4)
        return [Shape(rectangle(box, (1.6, 1.6, 0, 0)), colors["head"]), line]
    items: list[Item] = []
    if row in table.marked_rows:
        # The bar tells the row apart where there is no colour.
        bar = Rect(setter.mirrored(0, 0.9, width), 0, 0.9, height)
        items += Shape(rectangle(box), colors["highlight"]), Shape(rectangle(bar), colors["accent"])
    elif row % 2:
        items.append(Shape(rectangle(box), colors["stripe"]))
    if row or not table.header:
        items.append(rule(0, width, colors["line"]))
    items.append(rule(height, width, colors["line"]))
    return items

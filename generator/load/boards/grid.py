"""A grid of squares or hexagons, typed as one line of tile symbols for each row."""

import re
from collections import Counter
from typing import NamedTuple

from generator.base import limits
from generator.base.diagnostics import Fault
from generator.load.boards.model import Border, Cell, Size
from generator.load.boards.reader import BoardReader, Placed, bordered
from generator.load.boards.symbols import Symbols, is_block, lines_of
from generator.load.nodes import Node, Scalar
from generator.load.scalars import column_name

_GAP = "."
_STEPS = {"hex-pointy": (1.0, 0.75), "hex-flat": (0.75, 1.0)}  # hexagons interlock


class Numbering(NamedTuple):
    columns: tuple[str, ...]
    rows: tuple[str | int, ...]


def placed(board: BoardReader) -> Placed | None:
    with board.report.step() as reading:
        rows = read_rows(board.keys.entries["grid"], board.symbols)
    if not any(map(any, rows)):
        if reading.has_errors:
            return None
        raise Fault("the grid has no tiles", "type a row of symbols per line")
    found = board.unplaced("grid", rows)
    if found.shape == "hex-pointy":
        _check_indents(board.keys.entries["grid"])
    names = read_numbering(board.numbering, len(rows[0]), len(rows))
    found = found._replace(
        cells=grid_cells(rows, found.shape, found.cell, found.border, names),
        column_names=names.columns,
        row_names=names.rows,
        is_numbered=bool(board.numbering and board.numbering.text != "none"),
    )
    inner = grid_size(len(rows[0]), len(rows), found.shape, found.cell)
    return Placed(found, bordered(inner, found.border))


def read_rows(node: Node, symbols: Symbols) -> list[list[str | None]]:
    if isinstance(node, Scalar):
        _refuse_joined_rows(node)
    lines = lines_of(node)
    lengths = [len(words) for words, _ in lines]
    if sum(lengths) > limits.GRID_CELLS:
        message = f"a grid of more than {limits.GRID_CELLS:,} cells"
        raise Fault(message, "make it smaller", node.place, code="limit")
    width = max(usual := Counter(lengths), key=usual.__getitem__, default=0)
    rows: list[list[str | None]] = []
    for number, (words, place) in enumerate(lines, 1):
        if len(words) != width:
            message = f"ragged grid: row {number} is {len(words)} wide, the others {width}"
            hint = f"put a space between symbols, and `{_GAP}` for a gap"
            fault = Fault(message, hint, place, subject=symbols.subject, code="ragged-grid")
            symbols.report.error(fault)
        for word in dict.fromkeys(words):
            if word != _GAP:
                symbols.require(word, place)
        rows.append([symbols.get(word) for word in (words + [_GAP] * width)[:width]])
    return rows


def read_numbering(first: Scalar | None, columns: int, rows: int) -> Numbering:
    """`first` is the name of the top left cell, such as A1 or 0101."""
    text = first.text if first and first.text != "none" else "A1"
    if match := re.fullmatch(r"([A-Z])([0-9]{1,3})", text):
        start = ord(match[1]) - ord("A")
        names = tuple(column_name(start + index) for index in range(columns))
        return Numbering(names, _counted(match[2], rows))
    if match := re.fullmatch(r"([0-9]{1,3})([A-Z])", text):
        letters = (column_name(ord(match[2]) - ord("A") + index) for index in range(rows))
        return Numbering(tuple(map(str, _counted(match[1], columns))), tuple(letters))
    if not re.fullmatch(r"[0-9]{4}|[0-9]{6}", text):
        hint = "write the top left cell's name: A1, 1A, or its column and row as in 0101 or 001001"
        raise Fault(f"`{text}` is not a numbering", hint, first and first.place)
    digits = len(text) // 2
    column, row = int(text[:digits]), int(text[digits:])
    if max(column + columns, row + rows) > 10**digits:
        message = f"the grid's numbers do not fit in {digits} digits"
        raise Fault(message, "start lower, or use more digits: 001001", first and first.place)
    return Numbering(
        tuple(f"{column + index:0{digits}}" for index in range(columns)),
        tuple(f"{row + index:0{digits}}" for index in range(rows)),
    )


def grid_steps(shape: str) -> tuple[float, float]:
    """From one column or row to the next, as a share of a cell's width and height."""
    return _STEPS.get(shape, (1.0, 1.0))


def grid_cells(
    rows: list[list[str | None]], shape: str, size: Size, border: Border, names: Numbering
) -> tuple[Cell, ...]:
    (width, height), (top, _, _, left), step = size, border, grid_steps(shape)

    def cell(row: int, column: int, tile: str) -> Cell:
        across = column * step[0] + (row % 2 / 2 if shape == "hex-pointy" else 0)
        down = row * step[1] + (column % 2 / 2 if shape == "hex-flat" else 0)
        name = f"{names.columns[column]}{names.rows[row]}"
        return Cell(name, tile, row, column, left + across * width, top + down * height)

    return tuple(
        cell(row, column, tile)
        for row, tiles in enumerate(rows)
        for column, tile in enumerate(tiles)
        if tile
    )


def grid_size(columns: int, rows: int, shape: str, cell: Size) -> Size:
    """The size of all the cells together, without the border."""
    width, height = cell
    if shape == "hex-pointy":
        return width * (columns + 0.5 * (rows > 1)), height * (0.75 * rows + 0.25)
    if shape == "hex-flat":
        return width * (0.75 * columns + 0.25), height * (rows + 0.5 * (columns > 1))
    return width * columns, height * rows


def _check_indents(node: Node) -> None:
    """Every second row is shifted right, so rows that are typed otherwise would not print so."""
    lines = lines_of(node) if isinstance(node, Scalar) else []
    starts = [(place.column, place.column + len(words[0])) for words, place in lines]
    for index in range(1, len(lines), 2):
        near = starts[index - 1 : index + 2 : 2]
        if any(starts[index][0] < start and starts[index][1] < end for start, end in near):
            message = (
                "this row is typed further left than the one beside it, but prints further right"
            )
            hint = "indent every second row, from the second on; start a shorter row with `.`"
            raise Fault(message, hint, lines[index][1], code="ragged-grid")


def _counted(first: str, count: int) -> tuple[str | int, ...]:
    """Plain numbers, unless the first has a leading zero."""
    numbers = range(int(first), int(first) + count)
    return tuple(numbers if first == str(int(first)) else (f"{n:0{len(first)}}" for n in numbers))


def _refuse_joined_rows(node: Scalar) -> None:
    below = node.place.source.line(node.place.line + 1).strip()
    is_joined = not is_block(node) and "\n" not in node.text and below in node.text
    if is_joined and node.text.strip() != below and len(below.split()) > 1:
        raise Fault("YAML joins these rows into one", "start them with `grid: |`", node.place)

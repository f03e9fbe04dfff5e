"""Changing one cell in the text of a CSV or TSV file."""

import re

from generator.base.diagnostics import Source
from generator.edit.text_file import first_readable, line_start
from generator.load.spreadsheet.cells import Grid, cleaned
from generator.load.spreadsheet.delimited import read_delimited


def set_cell(text: str, line: int, column: int, new: str | None) -> str:
    """`line` is where the row starts. Blanks around a cell's text are never read, so they go."""
    new, grid = cleaned(new or ""), read_delimited(Source("", text))
    sign, number = re.escape(grid.separator), next(r.number for r in grid.rows if r.line == line)
    if _cells(grid).get((number, column), "") == new:
        return text
    space = "" if grid.separator == " " else "[ \xa0]*+"
    cell = re.compile(rf'{space}("(?:[^"]++|"")*+"(?={space}(?:[{sign}\n]|\Z))|[^{sign}\n]*)')
    separator = re.compile(space + sign)
    position, padding = line_start(text, line), ""
    for before in range(1, column + 1):
        match = cell.match(text, position)
        assert match
        start, end = match.start(1), match.start(1) + len(match[1].rstrip(" "))
        if not (following := separator.match(text, match.end())):
            padding = grid.separator * (column - before)  # the row may be short
            start = end if padding else start
            break
        position = following.end()

    quoted = '"' + new.replace('"', '""') + '"'
    is_quoted = text.startswith('"', start, end) or bool(re.search(f'["\n{sign}]', new))
    expected = {key: old for key, old in (_cells(grid) | {(number, column): new}).items() if old}
    spellings = [quoted] if is_quoted else [new, quoted]
    return first_readable(
        (text[:start] + padding + each + text[end:] for each in spellings),
        lambda candidate: _cells(read_delimited(Source("", candidate))) == expected,
        "change this cell in a spreadsheet program",
    )


def with_column(text: str, header_line: int, name: str) -> tuple[str, int]:
    """The text with a column of that header, and its number."""
    rows = read_delimited(Source("", text)).rows
    headers = next(row.texts for row in rows if row.line == header_line)
    column = headers.index(name) + 1 if name in headers else max(len(r.texts) for r in rows) + 1
    return set_cell(text, header_line, column, name), column


def add_row(text: str, line: int, *, copies: bool) -> tuple[str, int]:
    """Put a row after the one at the line, and give its line. Its first cell must then be set."""
    grid, start, end = _row_at(text, line)
    width = next(len(row.texts) for row in grid.rows if row.line == line)
    raw = text[start:end] if copies else "x" + grid.separator * (width - 1)
    return f"{text[:end]}\n{raw}{text[end:]}", text.count("\n", 0, end) + 2


def remove_row(text: str, line: int) -> str:
    _, start, end = _row_at(text, line)
    return text[:start] + text[end + 1 :]


def _row_at(text: str, line: int) -> tuple[Grid, int, int]:
    grid = read_delimited(Source("", text))
    end = next((line_start(text, row.line) for row in grid.rows if row.line > line), len(text))
    blank_rows = rf"(?:\n[ {re.escape(grid.separator)}]*)*\Z"
    return (
        grid,
        (start := line_start(text, line)),
        start + len(re.sub(blank_rows, "", text[start:end])),
    )


def _cells(grid: Grid) -> dict[tuple[int, int], str]:
    return {
        (row.number, column): text
        for row in grid.rows
        for column, text in enumerate(row.texts, 1)
        if text
    }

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


def _cells(grid: Grid) -> dict[tuple[int, int], str]:
    return {
        (row.number, column): text
        for row in grid.rows
        for column, text in enumerate(row.texts, 1)
        if text
    }

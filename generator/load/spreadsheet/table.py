"""A table of headers and rows, out of a CSV, TSV, xlsx or ods file as people keep them."""

import math
import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from generator.base import limits
from generator.base.diagnostics import Fault, Place, Report
from generator.base.paths import place_of, shown
from generator.load.encoding import decode_source, read_bytes
from generator.load.scalars import column_name
from generator.load.spreadsheet.cells import (
    NO_VALUE,
    Grid,
    Row,
    cell_place,
    too_many_cells,
    too_many_rows,
)
from generator.load.spreadsheet.delimited import read_delimited
from generator.load.spreadsheet.headers import folded, header_index, plain, recognised

_ERRORS = frozenset(
    {NO_VALUE, "#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#ERROR!"}
    | {"#SPILL!", "#CALC!", "#BEZUG!", "#WERT!", "#NV", "#ZAHL!"}
    | {f"Err:{number}" for number in range(501, 541)}
)
_TOTALS = (
    "total",
    "totals",
    "sum",
    "grandtotal",
    "summe",
    "gesamt",
    "合计",
    "总计",
    "总数",
    "合計",
)
_NUMBER = re.compile(r"-?[0-9]{1,15}(\.[0-9]+)?")
_RULE = re.compile(r"[-=]+|```\w*")
_SAVE_AS = "open it and save it as .xlsx, .ods or .csv"


class Cell(NamedTuple):
    text: str
    place: Place


class Spreadsheet(NamedTuple):
    name: str  # of the sheet; empty for a text file
    others: list[str]
    headers: list[Cell]
    rows: list[list[Cell]]  # as wide as the headers


def read_spreadsheet(
    path: Path,
    report: Report,
    sheet: str | None = None,
    is_unused: Callable[[str], bool] = lambda header: False,
    *,
    language: str = "",
    encoding: str | None = None,
) -> Spreadsheet:
    """Faults in single cells go to the report, except under a header that `is_unused`."""
    try:
        return _table(_grid(path, report, sheet, language, encoding), report, is_unused)
    except Fault as fault:
        elsewhere = fault.code in ("unknown-sheet", "missing-file")
        raise fault.at(None if elsewhere else place_of(path)) from None


def _grid(
    path: Path, report: Report, sheet: str | None, language: str, encoding: str | None
) -> Grid:
    """The file's content decides its type, because people change suffixes by hand."""
    name = shown(path)
    data = read_bytes(path, limits.SPREADSHEET_BYTES)
    if data.startswith(b"PK\x03\x04"):
        from generator.load.spreadsheet import ods, xlsx  # these import zipfile and xml
        from generator.load.spreadsheet.workbook import Workbook

        book = Workbook(data)
        if xlsx.WORKBOOK in book:
            return xlsx.read_xlsx(book, name, sheet)
        if ods.CONTENT in book:
            return ods.read_ods(book, name, sheet)
        raise Fault("this is neither an xlsx nor an ods spreadsheet", _SAVE_AS)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Fault("this is an old .xls file, or one with a password", f"{_SAVE_AS}, without one")
    if len(data) > limits.TEXT_FILE_BYTES:
        size = limits.TEXT_FILE_BYTES // 10**6
        raise Fault(f"the file is larger than {size} MB", "split it into several", code="limit")
    source = decode_source(data, name, report, language, encoding)
    if re.match(r"(?i)\s*<(\?xml|!doctype|html|table)", source.text):
        raise Fault("this is a web page or XML, not a table of text", _SAVE_AS)
    if sheet is not None:
        hint = "leave the sheet's name out: only xlsx and ods files have sheets"
        raise Fault(f"there is no sheet `{sheet}` in {path.name}", hint, code="unknown-sheet")
    return read_delimited(source)


def _table(grid: Grid, report: Report, is_unused: Callable[[str], bool]) -> Spreadsheet:
    filled = [row for row in grid.rows if not _is_rule(row.texts)]
    start = header_index([row.texts for row in filled[:100]]) if filled else 0
    if len(filled) < start + 2:
        others = f", or name another sheet: {', '.join(grid.others)}" if grid.others else ""
        hint = f"give it a row of headers, then a row for each piece{others}"
        raise Fault(f"the sheet {f'`{grid.name}` ' if grid.name else ''}lists nothing", hint)
    head = filled[start]
    if not recognised(head.texts) and start:
        message = f"row {head.number} was taken for the headers, and what is above it for a title"
        report.warn(Fault(message, "if that is wrong, delete the title", _place(grid, head, 0)))
    body = [row for row in filled[start + 1 :] if row.texts != head.texts]
    if grid.separator:
        body = [row for row in body if _fits_headers(grid, row, head, report)]
    if body and _is_total(body):
        message = "the last row adds up the others, and is left out"
        report.warn(Fault(message, "move it to another sheet", _place(grid, body.pop(), 0)))

    if len(body) > limits.DESIGNS:
        raise too_many_rows()
    width = max(len(row.texts) for row in (head, *body))
    if width * (len(body) + 1) > limits.SPREADSHEET_CELLS:
        raise too_many_cells()
    for row in (head, *body):
        row.texts.extend([""] * (width - len(row.texts)))
    used = [i for i in range(width) if head.texts[i] or any(row.texts[i] for row in body)]
    headers = _headers(grid, head, used, report)
    watched = {i for i, cell in zip(used, headers, strict=True) if not is_unused(cell.text)}
    _check_values(grid, body, watched, report)

    rows = [[Cell(row.texts[i], _place(grid, row, i)) for i in used] for row in body]
    return Spreadsheet(grid.name, grid.others, headers, rows)


def _place(grid: Grid, row: Row, index: int) -> Place:
    return cell_place(grid.source, row.line, row.number, index)


def _headers(grid: Grid, head: Row, used: list[int], report: Report) -> list[Cell]:
    """Give each column a unique header."""
    headers, seen = [], set()
    for index in used:
        text = " ".join(head.texts[index].split()) or f"column {column_name(index)}"
        place = _place(grid, head, index)
        if folded(text) in seen:
            text, typed = f"{text} {column_name(index)}", text
            message = f"two columns are headed `{typed}`; this one is called `{text}`"
            report.warn(Fault(message, "give it a header of its own", place))
        seen.add(folded(text))
        headers.append(Cell(text, place))
    return headers


def _fits_headers(grid: Grid, row: Row, head: Row, report: Report) -> bool:
    """A cell past the last header means that a separator in some text has shifted the others."""
    width = len(head.texts)
    if len(row.texts) <= width or not any(row.texts[width:]):
        return True
    sign = "tab" if grid.separator == "\t" else f"`{grid.separator}`"
    hint = f'put " at both ends of a text that holds a {sign}, or add the missing header'
    message = f"this row has {len(row.texts)} cells, but there are headers for {width}"
    report.error(Fault(message, hint, _place(grid, row, width)))
    return False


def _is_rule(texts: list[str]) -> bool:
    """A line drawn with dashes, or the fence around a table that was pasted from Markdown."""
    return texts[0][:3] in ("---", "===", "```") and all(map(_RULE.fullmatch, filter(None, texts)))


def _is_total(body: list[Row]) -> bool:
    *above, last = (row.texts for row in body)
    words = [text for text in last if text and not _NUMBER.fullmatch(text)]
    if len(above) < 2 or (plain(words[0]) not in _TOTALS if words else last[0] or not above[0][0]):
        return False
    for index, text in enumerate(last[:100]):
        if _NUMBER.fullmatch(text):
            column = (row[index] for row in above if index < len(row))
            if math.isclose(sum(map(float, filter(_NUMBER.fullmatch, column))), float(text)):
                return True
    return False


def _check_values(grid: Grid, body: list[Row], watched: set[int], report: Report) -> None:
    for row in body:
        if _ERRORS.isdisjoint(row.texts):
            continue
        for index, text in enumerate(row.texts):
            if text not in _ERRORS:
                continue
            row.texts[index] = ""
            if index in watched and len(report.errors) < limits.LIST_LENGTH:
                fault = Fault(f"the formula gives {text}", "correct it in the spreadsheet")
                if text == NO_VALUE:
                    hint = "open the file in a spreadsheet program and save it, which works it out"
                    fault = Fault("the formula was saved without its value", hint)
                report.error(fault.at(_place(grid, row, index)))
    rows = {row.number: row for row in body} if grid.doubtful_dates else {}
    for number, column in grid.doubtful_dates:
        if number in rows and column - 1 in watched:
            watched.remove(column - 1)  # once a column is enough
            message = f"the cell holds a date, which prints as {rows[number].texts[column - 1]}"
            hint = "if you typed something like 2-4 or 1/2, format the column as text and retype it"
            report.warn(Fault(message, hint, _place(grid, rows[number], column - 1)))

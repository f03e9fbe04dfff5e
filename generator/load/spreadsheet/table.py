"""A table of headers and rows, out of a CSV, TSV, xlsx or ods file as people keep them."""

import json
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from generator.base import limits
from generator.base.diagnostics import Fault, Place, Report
from generator.base.paths import place_of, shown
from generator.load.encoding import UNSURE, decode_source, find_codec, first_non_ascii, read_bytes
from generator.load.scalars import column_name
from generator.load.spreadsheet.cells import (
    NO_VALUE,
    UNCALCULATED,
    Cell,
    FailedFormula,
    Grid,
    Row,
    also_in,
    cell_place,
    formula_fault,
    too_many_cells,
    too_many_rows,
)
from generator.load.spreadsheet.delimited import read_delimited
from generator.load.spreadsheet.headers import folded, header_index, recognised, usual_meanings
from generator.load.spreadsheet.objects import read_json
from generator.load.spreadsheet.pitfalls import warn_of_swallowed_rows
from generator.load.spreadsheet.rows import ASK, PRINT, SKIP, label_of, total_rows

SUM = "it adds up the rows above"
NO_HEADERS = 0  # as a `header_row`
ZIP = b"PK\x03\x04"  # how an xlsx or ods file starts
_ERRORS = frozenset(
    {NO_VALUE, "#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#ERROR!"}
    | {"#SPILL!", "#CALC!", "#BEZUG!", "#WERT!", "#NV", "#ZAHL!"}
    | {f"Err:{number}" for number in range(501, 541)}
)
_RULE = re.compile(r"[-=]+|```\w*")
_TYPED_AS_DATE = "to print 2-4, 1/2 or a month as typed, format the column as text and retype it"
_SAVE_AS = "open it and save it as .xlsx, .ods or .csv"


class Spreadsheet(NamedTuple):
    name: str  # of the sheet; empty for a text file
    others: list[str]
    headers: list[Cell]
    rows: list[list[Cell]]  # as wide as the headers
    header_row: int = 1  # its number, or NO_HEADERS
    separator: str = ""  # of a text file
    broken: frozenset[int] = frozenset()  # the columns, from 1, in which a formula failed
    left_out: tuple[tuple[Row, str], ...] = ()  # each with the reason


class Shape(NamedTuple):
    """What a set says about its table."""

    header_row: int | None = None  # None to look for it
    group_row: int | None = None  # that names groups of columns
    fields: Mapping[str, str] = {}  # by folded header; a row of these is the headers
    choices: Mapping[str, str] = {}  # for doubtful rows, by their labels


_UNKNOWN = Shape()


def parse_header_row(text: str) -> int:
    if text.strip().lower() == "none":
        return NO_HEADERS
    if not re.fullmatch("[1-9][0-9]{0,6}", text.strip()):
        raise Fault(f"`{text}` is not a row", "write its number, such as 1, or `none`")
    return int(text)


def read_spreadsheet(
    path: Path,
    report: Report,
    sheet: str | None = None,
    is_unused: Callable[[str], bool] = lambda header: False,
    *,
    language: str = "",
    encoding: str | None = None,
    shape: Shape = _UNKNOWN,
    data: bytes | None = None,
) -> Spreadsheet:
    """Faults in single cells go to the report, except under a header that `is_unused`.

    `data` stands in for the file's content.
    """
    try:
        grid = read_grid(path, report, sheet, language, encoding, data)
        return table_of(grid, report, is_unused, shape)
    except Fault as fault:
        elsewhere = fault.code in ("unknown-sheet", "missing-file")
        raise fault.at(None if elsewhere else place_of(path)) from None


def read_grid(
    path: Path,
    report: Report,
    sheet: str | None,
    language: str,
    encoding: str | None,
    data: bytes | None = None,
) -> Grid:
    """The file's content decides its type, because people change suffixes by hand."""
    name = shown(path)
    data = read_bytes(path, limits.SPREADSHEET_BYTES) if data is None else data
    if data.startswith(ZIP):
        from generator.load.spreadsheet import ods, xlsx  # these import zipfile and xml
        from generator.load.spreadsheet.workbook import Workbook

        book = Workbook(data)
        if main := xlsx.main_part(book):
            return xlsx.read_xlsx(book, main, name, sheet)
        ods.refuse_password(book)
        if ods.CONTENT in book:
            return ods.read_ods(book, name, sheet)
        raise Fault("this is neither an xlsx nor an ods spreadsheet", _SAVE_AS)
    if data.startswith(b"version https://git-lfs"):
        raise Fault(
            "this is a Git LFS pointer, not the file itself", "run `git lfs pull` to get it"
        )
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Fault("this is an old .xls file, or one with a password", f"{_SAVE_AS}, without one")
    if len(data) > limits.TEXT_FILE_BYTES:
        size = limits.TEXT_FILE_BYTES // 10**6
        raise Fault(f"the file is larger than {size} MB", "split it into several", code="limit")
    source = decode_source(data, name, report, language, encoding)
    stated = find_codec(encoding) if encoding and not encoding.endswith(UNSURE) else "utf-8"
    if source.encoding.codec == "utf-8" and not stated.startswith("utf"):
        message = f"the file was read as UTF-8, although its set says {encoding}"
        hint = "remove `encoding` from the set"
        report.warn(Fault(message, hint, first_non_ascii(source), code="encoding"))
    if re.match(r"(?i)\s*<(\?xml|!doctype|html|table)", source.text):
        raise Fault("this is a web page or XML, not a table of text", _SAVE_AS)
    if sheet is not None:
        hint = "leave the sheet's name out: only xlsx and ods files have sheets"
        raise Fault(f"there is no sheet `{sheet}` in {path.name}", hint, code="unknown-sheet")
    is_json = path.suffix.lower() == ".json" or re.match(r'\s*(\[\s*)?\{\s*"', source.text)
    return read_json(source) if is_json else read_delimited(source)


def table_of(
    grid: Grid,
    report: Report,
    is_unused: Callable[[str], bool] = lambda header: False,
    shape: Shape = _UNKNOWN,
) -> Spreadsheet:
    head, body = _head_and_body(grid, shape.header_row, shape.fields, report)
    if grid.separator:
        warn_of_swallowed_rows(grid, body, len(head.texts), report)
    if grid.separator and head.number != NO_HEADERS:
        body = [row for row in body if _fits_headers(grid, row, head, report)]
    body, left_out = _cards(grid, head, body, shape, report)

    if len(body) > limits.DESIGNS:
        raise too_many_rows()
    width = max(len(row.texts) for row in (head, *body))
    if width * (len(body) + 1) > limits.SPREADSHEET_CELLS:
        raise too_many_cells()
    for row in (head, *body):
        row.texts.extend([""] * (width - len(row.texts)))
    used = [i for i in range(width) if head.texts[i] or any(row.texts[i] for row in body)]
    headers = _headers(grid, _with_groups(grid, head, shape.group_row), used, report)
    watched = {i for i, cell in zip(used, headers, strict=True) if not is_unused(cell.text)}
    broken = _blank_failed_formulas(grid, body, watched, report)
    _warn_of_formats(grid, body, watched, report)

    rows = [[Cell(row.texts[i], _place(grid, row, i)) for i in used] for row in body]
    about = head.number, grid.separator, broken, tuple(left_out)
    return Spreadsheet(grid.name, grid.others, headers, rows, *about)


def _cards(
    grid: Grid, head: Row, body: list[Row], shape: Shape, report: Report
) -> tuple[list[Row], list[tuple[Row, str]]]:
    """The rows that print, and those that do not."""

    def is_count(header: str) -> bool:
        usual = [each.field for each in usual_meanings(header)]
        return shape.fields.get(folded(header), "count" * ("count" in usual)) == "count"

    count = next((at for at, text in enumerate(head.texts[:200]) if is_count(text)), None)
    totals = {row.number for row in total_rows(body, grid.sums, count)}
    cards, left_out = [], [(row, "it is struck through") for row in grid.struck]
    for row in body:
        choice = shape.choices.get(label_of(row)) if shape.choices else None
        if choice == ASK:
            message = "this row has little in it, and may be no card"
            hint = f"under `doubtful_rows` in the set, change its `{ASK}` to `{PRINT}` or `{SKIP}`"
            report.warn(Fault(message, hint, _place(grid, row, 0), code="row", doubt=True))
        elif not choice and row.number in totals:
            line = f"doubtful_rows: {{{json.dumps(label_of(row), ensure_ascii=False)}: {SKIP}}}"
            hint = f"write `{line}` in the set; or `{PRINT}`, if it is a card"
            fault = Fault("this row adds up those above it", hint, code="total-row", doubt=True)
            report.warn(fault.at(_place(grid, row, 0)))
        if choice == SKIP or (not choice and row.number in totals):
            left_out.append((row, SUM if row.number in totals else "the set says so"))
        else:
            cards.append(row)
    return cards, left_out


def _with_groups(grid: Grid, head: Row, number: int | None) -> Row:
    """A group's name goes before the headers under it: as far as it is merged, or to the next."""
    above = next((row.texts for row in grid.rows if row.number == number), [])
    ends = {first - 1: last for row, first, last in grid.spans if row == number}
    texts, group, end = [], "", 0
    for index, text in enumerate(head.texts):
        if name := "".join(above[index : index + 1]):
            group, end = name, ends.get(index, index + 1 if ends else len(head.texts))
        texts.append(f"{group} {text}".strip() if index < end and text != group else text)
    return head._replace(texts=texts)


def _head_and_body(
    grid: Grid, header_row: int | None, known: Mapping[str, str], report: Report
) -> tuple[Row, list[Row]]:
    filled = [Row(*row[:2], [*row.texts]) for row in grid.rows if not _is_rule(row.texts)]
    if filled and header_row == NO_HEADERS:
        return Row(NO_HEADERS, filled[0].line, [""] * len(filled[0].texts)), filled
    if header_row:
        filled = [row for row in filled if row.number >= header_row]
        if not filled or filled[0].number != header_row:
            raise Fault(f"row {header_row} is empty", "give the number of the row with the headers")
    top = [row.texts for row in filled[:100]]
    start = header_index(top, known) if filled and not header_row else 0
    if len(filled) < start + 2:
        others = f", or name another sheet: {', '.join(grid.others)}" if grid.others else ""
        hint = f"give it a row of headers, then a row for each piece{others}"
        raise Fault(f"the sheet {f'`{grid.name}` ' if grid.name else ''}lists nothing", hint)
    head = filled[start]
    if start and not recognised(head.texts):
        message = f"row {head.number} was taken for the headers, and what is above it for a title"
        hint = f"if that is right, write `header_row: {head.number}` in the set"
        report.warn(Fault(message, hint, _place(grid, head, 0), code="header-row", doubt=True))
    return head, [row for row in filled[start + 1 :] if row.texts != head.texts]


def _place(grid: Grid, row: Row, index: int) -> Place:
    return cell_place(grid.source, row.line, row.number or 1, index)


def unheaded(index: int) -> str:
    """What a column without a header is called."""
    return f"column {column_name(index)}"


def _headers(grid: Grid, head: Row, used: list[int], report: Report) -> list[Cell]:
    """Give each column a unique header."""
    headers, seen = [], set()
    for index in used:
        text = " ".join(head.texts[index].split()) or unheaded(index)
        place = _place(grid, head, index)
        if folded(text) in seen:
            text, typed = f"{text} {column_name(index)}", text
            message = f"two columns are headed `{typed}`; this one is called `{text}`"
            hint = "give it a header of its own"
            report.warn(Fault(message, hint, place, code="repeated-header"))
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


def _blank_failed_formulas(
    grid: Grid, body: list[Row], watched: set[int], report: Report
) -> frozenset[int]:
    broken = set()
    for row in body:
        if _ERRORS.isdisjoint(row.texts):
            continue
        for index, text in enumerate(row.texts):
            if text not in _ERRORS:
                continue
            row.texts[index] = ""
            broken.add(index + 1)
            if index in watched and report.draft:
                row.texts[index] = FailedFormula(text.replace(NO_VALUE, UNCALCULATED))
            elif index in watched and len(report.errors) < limits.LIST_LENGTH:
                report.error(formula_fault(text).at(_place(grid, row, index)))
    return frozenset(broken)


def _warn_of_formats(grid: Grid, body: list[Row], watched: set[int], report: Report) -> None:
    rows = {row.number: row for row in body} if grid.doubtful_dates or grid.other_numerals else {}
    for cells, what, hint in (
        (grid.doubtful_dates, "holds a date, which prints", _TYPED_AS_DATE),
        (grid.other_numerals, "shows other numerals, but prints", "type it as text"),
    ):
        columns: dict[int, list[Cell]] = {}
        is_date = cells is grid.doubtful_dates
        for number, column in cells:
            if number in rows and (index := column - 1) in watched:
                cell = Cell(rows[number].texts[index], _place(grid, rows[number], index))
                columns.setdefault(index, []).append(cell)
        for found in columns.values():
            message = f"the cell {what} as {found[0].text}{also_in(found)}"
            hint += "; if it is right, write `allow: [date]` in the set" * is_date
            code = "date" if is_date else "invalid"
            report.warn(Fault(message, hint, found[0].place, code=code, doubt=is_date))

"""A catalogue as a CSV, for translators who work in a spreadsheet.

Unlike a table of pieces, this is read with its blanks: a translation may begin or end with one.
"""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from generator.base import limits
from generator.base.diagnostics import Fault, Place, Report, Source
from generator.base.paths import place_of, shown
from generator.load.encoding import SAVE_AS_UTF8, decode_source, read_bytes
from generator.load.spreadsheet.cells import Row, cell_place, cleaned


class Line(NamedTuple):
    """A row of the CSV file. Every field except `place` is a column."""

    address: str
    source: str
    reference: str
    translation: str
    status: str
    previous: str
    note: str
    comment: str
    language: str
    revision: str  # names the translation that was exported
    place: Place | None = None  # of the translation


COLUMNS = Line._fields[:-1]
_NEEDED = ("address", "source", "translation")
_MONTHS = "jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz]"
# What a spreadsheet would take for a formula, an error, a truth value, a number or a date.
_NOT_TEXT = re.compile(
    r"'*(?:[\s=+\-@#＝＋－＠−].*|true|false|wahr|falsch|vrai|faux"
    rf"|(?=.*\d)(?:[\d\s.,:/%()+\-$€£¥eap年月日]|[ap]m|(?:{_MONTHS})[a-z]*+)++)",
    re.IGNORECASE | re.DOTALL,
)
_ERROR = re.compile(r"#(NAME\?|REF!|VALUE!|DIV/0!|N/A|NUM!|ERROR!|WERT!|NOM\?|SPILL!)|Err:5\d\d")


def serialized_sheet(lines: Iterable[Line], separator: str, *, reference: bool) -> bytes:
    """The CSV file, with the byte-order mark that Excel needs to read UTF-8."""
    columns = [name for name in COLUMNS if reference or name != "reference"]
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_ALL)
    writer.writerow(columns)
    writer.writerows([_guarded(getattr(line, name)) for name in columns] for line in lines)
    return text.getvalue().encode("utf-8-sig")


def _guarded(text: str) -> str:
    return f"'{text}" if _NOT_TEXT.fullmatch(text) else text


def _unguarded(cell: str) -> str:
    return cell[1:] if cell[:1] == "'" and _NOT_TEXT.fullmatch(cell) else cell


def read_sheet(path: Path, report: Report) -> list[Line]:
    """The rows that could be read. The faults of the others are in the report."""
    data = read_bytes(path, 8 * limits.TEXT_FILE_BYTES)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        hint = "save it as CSV in UTF-8 (in Excel: as “CSV UTF-8”)"
        raise Fault("this is a workbook, not a CSV", hint, place_of(path))
    source = decode_source(data, shown(path), report)
    rows = _rows(source)
    head = next(rows)
    names = [cleaned(text).casefold() for text in head.texts]
    if twice := next((name for name in COLUMNS if names.count(name) > 1), None):
        raise Fault(f"two columns are `{twice}`", "rename one", Place(source, head.line))
    index = {name: names.index(name) for name in COLUMNS if name in names}
    lines = []
    for row in (row for row in rows if row.texts != head.texts):
        column = index["translation"]
        place = cell_place(source, row.line, row.number, column)
        try:
            lines.append(_line(row, index, len(names), place))
        except Fault as fault:
            report.error(fault.at(place))
    return lines


def _line(row: Row, index: dict[str, int], width: int, place: Place) -> Line:
    texts = row.texts
    if len(texts) <= max(index.values()) or any(text.strip() for text in texts[width:]):
        hint = 'put " around a cell that has a separator or a line break in it'
        raise Fault(f"the row has {len(texts)} cells, and the header {width}", hint)
    cells = dict.fromkeys(COLUMNS, "") | {name: texts[column] for name, column in index.items()}
    if _ERROR.fullmatch(cells["translation"].strip()):
        message = f"the spreadsheet took the translation for a formula: {cells['translation']}"
        raise Fault(message, "type it again, with an apostrophe before it")
    if "\ufffd" in cells["translation"]:
        raise Fault("letters of the translation were lost in saving", SAVE_AS_UTF8, code="encoding")
    for name, text in cells.items():
        cells[name] = _unguarded(text if name == "translation" else cleaned(text))
    cells["status"] = unicodedata.normalize("NFKC", cells["status"]).casefold().rstrip(".。!")
    if not cells["address"] or not cells["source"]:
        hint = "restore it from a new export, or delete the row"
        raise Fault(f"the row has no {'source' if cells['address'] else 'address'}", hint)
    return Line(**cells, place=place)


def _rows(source: Source) -> Iterator[Row]:
    """The header, then the rows that are not empty."""
    lines = source.text.rstrip("\x1a").split("\n")
    start, separator = _header(lines, source)
    feed = (f"{line}\n" for line in lines[start:])
    reader = csv.reader(feed, delimiter=separator, skipinitialspace=True, strict=True)
    line = start + 1
    try:
        for number, texts in enumerate(reader, start + 1):
            if any(map(cleaned, texts)):
                yield Row(number, line, texts)
            line = start + reader.line_num + 1
    except csv.Error:
        hint = 'put " at both ends of the cell, and write each " inside it as ""'
        raise Fault(
            "this row's quotation marks do not pair up", hint, Place(source, line)
        ) from None


def _header(lines: list[str], source: Source) -> tuple[int, str]:
    """The index of the header's line, and the separator."""
    lacking, at = list(_NEEDED), 0
    for index, line in enumerate(lines[:30]):
        for separator in ",;\t|":
            names = [cleaned(cleaned(cell).strip('"')).casefold() for cell in line.split(separator)]
            absent = [name for name in _NEEDED if name not in names]
            if not absent:
                return index, separator
            if len(absent) < len(lacking):
                lacking, at = absent, index
    hint = "keep the first row that `translate export` wrote"
    raise Fault(f"there is no column `{lacking[0]}`", hint, Place(source, at + 1))

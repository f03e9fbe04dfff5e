"""Excel workbooks: the values that a sheet's cells were saved with."""

import posixpath
import re
from datetime import datetime, timedelta
from fractions import Fraction
from functools import lru_cache

from generator.base import limits
from generator.load.spreadsheet.cells import (
    NO_VALUE,
    Grid,
    chosen_sheet,
    cleaned,
    number_text,
    too_many_cells,
    workbook_rows,
)
from generator.load.spreadsheet.workbook import Attributes, Workbook

WORKBOOK = "xl/workbook.xml"
_ADDRESS = re.compile(r"([A-Z]{1,3})([0-9]{1,7})")
_ESCAPE = re.compile(r"_x([0-9A-Ca-cEeFf][0-9A-Fa-f]{3})_")
_LAST_ROW = 1_048_576
# The number formats that a file names by number alone, as far as they matter here.
_BUILT_IN = {
    **dict.fromkeys((1, 3, 5, 6, 37, 38, 41, 42), "0"),
    **dict.fromkeys((2, 4, 7, 8, 39, 40, 43, 44), "0.00"),
    **dict.fromkeys((14, 15, 17, 22, 27, 30, 31, 36, 50, 57), "yyyy-mm-dd"),
    **dict.fromkeys((16, 28, 29, 51, 54, 56, 58), "mm-dd"),
    **dict.fromkeys((18, 19, 20, 21, 32, 33, 34, 35, 45, 46, 47), "h:mm"),
    9: "0%",
    10: "0.00%",
    12: "?/?",
    13: "??/??",
}


def read_xlsx(book: Workbook, path: str, wanted: str | None) -> Grid:
    listed = _elements(book, WORKBOOK)
    targets, parts = {}, {}
    for _, link in _elements(book, "xl/_rels/workbook.xml.rels"):
        target = posixpath.normpath(posixpath.join("/xl", link.get("Target", ""))).lstrip("/")
        kind = link.get("Type", "").rpartition("/")[2]
        parts[kind] = target
        if kind == "worksheet":
            targets[link.get("Id")] = target
    sheets: dict[str, str] = {}
    entries = [entry for tag, entry in listed if tag == "sheet"]
    for entry in sorted(entries, key=lambda entry: entry.get("state", "visible") != "visible"):
        link_id = next((value for key, value in entry.items() if key.endswith(":id")), "")
        if link_id in targets:
            sheets[entry.get("name", "")] = targets[link_id]
    name = chosen_sheet(list(sheets), wanted)

    flags = {key for _, entry in listed for key, value in entry.items() if value in ("1", "true")}
    reader = _Sheet("date1904" in flags, "fullCalcOnLoad" in flags)
    if "styles" in parts:
        reader.formats = _formats(book, parts["styles"])
    for part in (parts.get("sharedStrings", ""), sheets[name]):
        if part in book or part == sheets[name]:
            book.parse(part, reader.start, reader.end, reader.characters)
    source, rows = workbook_rows(reader.cells, path)
    others = [other for other in sheets if other != name]
    return Grid(name, others, source, rows, doubtful_dates=tuple(reader.doubtful_dates))


def _elements(book: Workbook, part: str) -> list[tuple[str, Attributes]]:
    found: list[tuple[str, Attributes]] = []
    book.parse(part, lambda tag, attributes: found.append((tag, attributes)))
    return found


def _formats(book: Workbook, part: str) -> dict[str, str]:
    """The number format of each cell style, without its literal text, colours and conditions."""
    codes = {str(number): code for number, code in _BUILT_IN.items()}
    formats: dict[str, str] = {}
    section = ""
    for tag, entry in _elements(book, part):
        if tag in ("numFmts", "cellStyleXfs", "cellXfs", "dxfs"):
            section = tag
        elif (section, tag) == ("numFmts", "numFmt"):
            code = entry.get("formatCode", "")[:255].lower()
            code = re.sub(r'"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general', "", code)
            codes[entry.get("numFmtId", "")] = code.partition(";")[0]
        elif (section, tag) == ("cellXfs", "xf"):
            formats[str(len(formats))] = codes.get(entry.get("numFmtId", ""), "")
    return formats


@lru_cache(maxsize=1024)
def _column_number(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(reversed(letters)))


def _address(text: str) -> tuple[int, int]:
    match = _ADDRESS.fullmatch(text)
    if not match:
        raise ValueError(f"no cell is called {text[:20]}")
    return int(match[2]), _column_number(match[1])


class _Sheet:
    """Takes the elements of the shared strings, then those of one sheet."""

    def __init__(self, from_1904: bool, uncalculated: bool) -> None:
        self.epoch = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30)
        self.uncalculated = uncalculated  # scripts that write formulas save 0 for their values
        self.formats: dict[str, str] = {}
        self.strings: list[str] = []
        self.cells: dict[int, dict[int, str]] = {}
        self.doubtful_dates: list[tuple[int, int]] = []
        self.row = self.column = self.merged = 0
        self.cell: Attributes = {}
        self.text: list[str] = []
        self.reading = self.phonetic = self.formula = False

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag == "c":
            address = attributes.get("r")
            self.row, self.column = _address(address) if address else (self.row, self.column + 1)
            self.cell, self.text, self.formula = attributes, [], False
        elif tag in ("v", "t"):
            self.reading = not self.phonetic
        elif tag == "row":
            self.row, self.column = int(attributes.get("r", self.row + 1)), 0
        elif tag == "si":
            self.text = []
        elif tag == "f":
            self.formula = True
        elif tag == "rPh":
            self.phonetic = True
        elif tag == "mergeCell":
            first, _, last = attributes["ref"].partition(":")
            self.merge(*_address(first), _address(last or first)[0])

    def characters(self, text: str) -> None:
        if self.reading:
            self.text.append(text)

    def end(self, tag: str) -> None:
        self.reading = False
        if tag == "c":
            if text := self.value():
                if not 0 < self.row <= _LAST_ROW:
                    raise too_many_cells()
                self.cells.setdefault(self.row, {})[self.column] = text
        elif tag == "si":
            self.strings.append(self.string())
        elif tag == "rPh":
            self.phonetic = False

    def merge(self, row: int, column: int, last_row: int) -> None:
        """A cell merged down several rows gives its value to each of them."""
        self.merged += max(0, last_row - row)
        if self.merged > 2 * limits.SPREADSHEET_CELLS:
            raise too_many_cells()
        if text := self.cells.get(row, {}).get(column):
            for below in range(row + 1, last_row + 1):
                if below in self.cells:
                    self.cells[below][column] = text

    def string(self) -> str:
        return cleaned(_ESCAPE.sub(lambda match: chr(int(match[1], 16)), "".join(self.text)))

    def value(self) -> str:
        kind, saved = self.cell.get("t", "n"), "".join(self.text)
        if kind in ("str", "inlineStr", "e"):
            return self.string()
        if not saved or (self.formula and self.uncalculated and saved == "0"):
            return NO_VALUE if self.formula else ""
        if kind == "s":
            return self.strings[int(saved)]
        if kind == "b":
            return "true" if saved == "1" else "false"
        if kind == "d":
            return saved.rstrip("Z").removesuffix("T00:00:00").replace("T", " ")
        return self.shown(float(saved), self.formats.get(self.cell.get("s", "0"), ""))

    def shown(self, number: float, code: str) -> str:
        if not code:
            return number_text(number)
        if re.search("[ymdhs]", code) and 0 <= number < 2_900_000:
            seconds = round(number * 86400)
            if not re.search("[yd]|mmm", code):
                clock = f"{seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}"
                return clock.removesuffix(":00")
            if "y" not in code:
                self.doubtful_dates.append((self.row, self.column))
            moment = (self.epoch + timedelta(seconds=seconds)).isoformat(" ")
            return moment.removesuffix(" 00:00:00")
        if "?/" in code:
            whole, part = divmod(Fraction(abs(number)).limit_denominator(999), 1)
            return "-" * (number < 0) + (" ".join(str(n) for n in (whole, part) if n) or "0")
        digits = re.search(r"([0#,]+)(?:\.(0*)(#*))?", code)
        if not digits or "e" in code:
            return number_text(number)
        percent = "%" if "%" in code else ""
        decimals = len(digits[2] or "") + len(digits[3] or "")
        text = number_text(number * 100 if percent else number, decimals)
        text = number_text(float(text)) if digits[3] else text
        return "+" * (code[0] == "+" and number > 0) + text.zfill(digits[1].count("0")) + percent

"""Excel workbooks: the values that a sheet's cells were saved with."""

import posixpath
import re
from datetime import datetime, timedelta
from functools import lru_cache
from urllib.parse import unquote

from generator.base import limits
from generator.load.spreadsheet import cells, number_formats
from generator.load.spreadsheet.cells import Effects, Grid
from generator.load.spreadsheet.workbook import Attributes, Workbook

_ADDRESS = re.compile(r"([A-Z]{1,3})([0-9]{1,7})")
_ESCAPE = re.compile(r"_x([0-9A-Ca-cEeFf][0-9A-Fa-f]{3})_")
_LAST_ROW = 1_048_576
_Run = tuple[str, Effects | None]


def main_part(book: Workbook) -> str | None:
    """The workbook's part, as the package's relations name it. None if this is no xlsx file."""
    named = [target for _, kind, target in _relations(book, "") if kind == "officeDocument"]
    for part in (*named, "xl/workbook.xml"):
        if part in book and part.lower().endswith(".xml"):
            return part if _elements(book, part)[0][0] == "workbook" else None
    return None


def _relations(book: Workbook, part: str) -> list[tuple[str, str, str]]:
    """The id, kind and path of each part that this one refers to."""
    folder, name = posixpath.split(part)
    listing = posixpath.join(folder, "_rels", f"{name}.rels")
    found = []
    for _, link in _elements(book, listing) if part or listing in book else ():
        typed = link.get("Target", "").replace("\\", "/")
        target = posixpath.normpath(posixpath.join("/", folder, typed)).lstrip("/")
        kind = link.get("Type", "").rpartition("/")[2]
        found.append((link.get("Id", ""), kind, target if target in book else unquote(target)))
    return found


def read_xlsx(book: Workbook, main: str, path: str, wanted: str | None) -> Grid:
    listed, links = _elements(book, main), _relations(book, main)
    parts = {kind: target for _, kind, target in links}
    targets = {link_id: target for link_id, kind, target in links if kind == "worksheet"}
    sheets: dict[str, str] = {}
    entries = [entry for tag, entry in listed if tag == "sheet"]
    for entry in sorted(entries, key=lambda entry: entry.get("state", "visible") != "visible"):
        link_id = next((value for key, value in entry.items() if key.endswith(":id")), "")
        if link_id in targets:
            sheets[entry.get("name", "")] = targets[link_id]
    name = cells.chosen_sheet(list(sheets), wanted)

    flags = {key for _, entry in listed for key, value in entry.items() if value in ("1", "true")}
    reader = _Sheet("date1904" in flags, "fullCalcOnLoad" in flags)
    if "styles" in parts:
        reader.formats, reader.effects = _formats(book, parts["styles"])
    for part in (parts.get("sharedStrings", ""), sheets[name]):
        if part in book or part == sheets[name]:
            book.parse(part, reader.start, reader.end, reader.characters)
    struck = cells.without_struck_rows(reader.cells, reader.struck)
    source, rows = cells.workbook_rows(reader.cells, path)
    others = [other for other in sheets if other != name]
    doubts = tuple(reader.doubtful_dates), tuple(reader.other_numerals)
    return Grid(
        name, others, source, rows, "", *doubts, frozenset(reader.sums), struck, (*reader.spans,)
    )


def _elements(book: Workbook, part: str) -> list[tuple[str, Attributes]]:
    found: list[tuple[str, Attributes]] = []
    book.parse(part, lambda tag, attributes: found.append((tag, attributes)))
    return found


def _formats(book: Workbook, part: str) -> tuple[dict[str, str], dict[str, Effects]]:
    """The number format of each cell style, and what its font does."""
    codes = {str(number): code for number, code in number_formats.BUILT_IN.items()}
    formats: dict[str, str] = {}
    effects: dict[str, Effects] = {}
    section, fonts = "", list[Effects]()
    for tag, entry in _elements(book, part):
        if tag in ("numFmts", "fonts", "fills", "cellStyleXfs", "cellXfs", "dxfs"):
            section = tag
        elif (section, tag) == ("numFmts", "numFmt"):
            codes[entry.get("numFmtId", "")] = entry.get("formatCode", "")
        elif (section, tag) == ("fonts", "font"):
            fonts.append(Effects())
        elif section == "fonts" and fonts:
            fonts[-1] = _with_effect(fonts[-1], tag, entry)
        elif (section, tag) == ("cellXfs", "xf"):
            font = fonts[int(entry.get("fontId", 0)) :][:1]
            effects[str(len(formats))] = font[0] if font else Effects()
            formats[str(len(formats))] = codes.get(entry.get("numFmtId", ""), "")
    return formats, effects


def _with_effect(effects: Effects, tag: str, attributes: Attributes) -> Effects:
    value = attributes.get("val", "1")
    if tag == "strike":
        return effects._replace(is_struck=value in ("1", "true"))
    if tag == "vertAlign":
        return effects._replace(shift={"superscript": 1, "subscript": -1}.get(value, 0))
    return effects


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
        self.effects: dict[str, Effects] = {}
        self.strings: list[list[_Run]] = []
        self.struck: dict[int, dict[int, str]] = {}
        self.sums: set[int] = set()
        self.spans: list[tuple[int, int, int]] = []
        self.shared_sums: set[str] = set()  # the ids of formulas that were filled across
        self.run: Effects | None = None  # None where the cell's own apply
        self.source: list[str] = []  # of a formula
        self.formula_id = ""
        self.cells: dict[int, dict[int, str]] = {}
        self.doubtful_dates: list[tuple[int, int]] = []
        self.other_numerals: list[tuple[int, int]] = []
        self.row = self.column = self.merged = 0
        self.cell: Attributes = {}
        self.text: list[_Run] = []
        self.reading = self.phonetic = self.formula = self.inline = self.in_formula = False

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag == "c":
            address = attributes.get("r")
            self.row, self.column = _address(address) if address else (self.row, self.column + 1)
            self.cell, self.text, self.formula = attributes, [], False
            self.inline = False
        elif tag in ("v", "t"):
            self.reading = not self.phonetic and not (self.inline and tag == "v")
        elif tag == "is":  # some programs save the text as a value too
            self.text, self.inline = [], True
        elif tag == "row":
            self.row, self.column = int(attributes.get("r", self.row + 1)), 0
        elif tag == "si":
            self.text = []
        elif tag == "f":
            self.formula = self.in_formula = True
            self.source, self.formula_id = [], attributes.get("si", "")
        elif tag == "rPr":
            self.run = Effects()
        elif self.run is not None and tag in ("strike", "vertAlign"):
            self.run = _with_effect(self.run, tag, attributes)
        elif tag == "rPh":
            self.phonetic = True
        elif tag == "mergeCell":
            first, _, last = attributes["ref"].partition(":")
            self.merge(*_address(first), _address(last or first)[0])
            self.spans.append((*_address(first), _address(last or first)[1]))

    def characters(self, text: str) -> None:
        if self.reading:
            self.text.append((text, self.run))
        elif self.in_formula:
            self.source.append(text)

    def end(self, tag: str) -> None:
        self.reading = False
        if tag == "c":
            own = self.effects.get(self.cell.get("s", "0"), Effects())
            text = self.value(own)
            if own.is_struck and not text and (gone := self.value(Effects())):
                self.struck.setdefault(self.row, {})[self.column] = gone
            if text:
                if not 0 < self.row <= _LAST_ROW:
                    raise cells.too_many_cells()
                self.cells.setdefault(self.row, {})[self.column] = text
        elif tag == "si":
            self.strings.append(self.text)
        elif tag == "r":
            self.run = None
        elif tag == "f":
            self.in_formula = False
            if (
                cells.adds_up("".join(self.source), self.column)
                or self.formula_id in self.shared_sums
            ):
                self.sums.add(self.row)
                self.shared_sums.update(filter(None, [self.formula_id]))
        elif tag == "rPh":
            self.phonetic = False

    def merge(self, row: int, column: int, last_row: int) -> None:
        """A cell merged down several rows gives its value to each of them."""
        self.merged += max(0, last_row - row)
        if self.merged > 2 * limits.SPREADSHEET_CELLS:
            raise cells.too_many_cells()
        if text := self.cells.get(row, {}).get(column):
            for below in range(row + 1, last_row + 1):
                if below in self.cells:
                    self.cells[below][column] = text

    def value(self, own: Effects) -> str:
        kind, saved = self.cell.get("t", "n"), "".join(text for text, _ in self.text)
        code = self.formats.get(self.cell.get("s", "0"), "")
        if self.inline or kind in ("e", "str", "inlineStr"):
            return _text(_string(self.text, own), "" if kind == "e" else code)
        if not saved or (self.formula and self.uncalculated and saved == "0"):
            return cells.NO_VALUE if self.formula else ""
        if kind == "s":
            return _text(_string(self.strings[int(saved)], own), code)
        if own.is_struck:
            return ""
        if kind == "b":
            return "true" if saved == "1" else "false"
        if kind == "d":
            return saved.rstrip("Z").removesuffix("T00:00:00").replace("T", " ")
        return self.number(float(saved), code) if code else cells.number_text(float(saved))

    def number(self, number: float, code: str) -> str:
        section, minus = number_formats.section_for(number, code)
        codes = section.codes.replace("general", "")
        if re.search("[ymdhs]", codes):
            if not 0 <= number < 2_900_000:
                return cells.number_text(number)
            if not re.search("[yd]|mmm", codes) and re.search(r"[hs\[]", codes):
                return number_formats.shown_time(number, section)
            if not ("y" in codes and re.search("(?<!d)dd?(?!d)", codes)):
                self.doubtful_dates.append((self.row, self.column))
            moment = self.epoch + timedelta(seconds=round(number * 86400))
            return moment.isoformat(" ").removesuffix(" 00:00:00")
        if section.other_numerals:
            self.other_numerals.append((self.row, self.column))
        shown = number_formats.shown_number(number, section, minus)
        if "%" in codes or "/" in codes:
            return shown or cells.formatted(cells.number_text(number), shown)
        return cells.formatted(_plain(number, code), shown)


def _string(runs: list[_Run], own: Effects) -> str:
    text = "".join((own if effects is None else effects).on(text) for text, effects in runs)
    return cells.cleaned(_ESCAPE.sub(lambda match: chr(int(match[1], 16)), text))


def _text(text: str, code: str) -> str:
    is_changed = text and ("@" in code or ";" in code)
    return cells.formatted(text, number_formats.shown_text(text, code)) if is_changed else text


def _plain(number: float, code: str) -> str:
    """The number that templates reckon with: rounded as shown, without the format's words."""
    first = number_formats.sections(code)[0]
    digits = re.search(r"([0#,]+)(?:\.(0*)([#?]*))?", first.codes)
    if not digits or "e" in first.codes:
        return cells.number_text(number)
    text = cells.number_text(number, len(digits[2] or "") + len(digits[3] or ""))
    text = cells.number_text(float(text)) if digits[3] else text
    return "+" * (code[0] == "+" and number > 0) + text.zfill(digits[1].count("0"))

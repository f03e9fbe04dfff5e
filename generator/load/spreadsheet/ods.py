"""OpenDocument spreadsheets: the values that a sheet's cells were saved with."""

import re

from generator.base import limits
from generator.base.diagnostics import Fault
from generator.load.spreadsheet import cells
from generator.load.spreadsheet.cells import Effects, Grid
from generator.load.spreadsheet.workbook import Attributes, Workbook

CONTENT = "content.xml"
_MANIFEST = "META-INF/manifest.xml"
_BARE_NUMBER = re.compile(r"[-−]?(?!0[0-9])[0-9.,'’\s]+%?")
_THOUSANDS_SIGN = re.compile(r"(?<=[0-9])[.,'’\s](?=[0-9]{3}(?![0-9]))")
_CELLS = ("table-cell", "covered-table-cell")
_BESIDE_CELLS = ("annotation", "frame", "shapes", "custom-shape", "tracked-changes", "ruby-text")


def refuse_password(book: Workbook) -> None:
    def start(tag: str, attributes: Attributes) -> None:
        if tag == "encryption-data":
            hint = "open it and save a copy without one"
            raise Fault("the spreadsheet is protected by a password", hint)

    if _MANIFEST in book:
        book.parse(_MANIFEST, start)


def read_ods(book: Workbook, path: str, wanted: str | None) -> Grid:
    reader = _Sheets(wanted)
    book.parse(CONTENT, reader.start, reader.end, reader.characters)
    name = cells.chosen_sheet(reader.names, reader.taken or wanted)
    struck = cells.without_struck_rows(reader.cells, reader.struck)
    source, rows = cells.workbook_rows(reader.cells, path)
    others = [other for other in reader.names if other != name]
    dates, sums = tuple(reader.doubtful_dates), frozenset(reader.sums)
    return Grid(name, others, source, rows, "", dates, (), sums, struck, tuple(reader.spans))


class _Sheets:
    def __init__(self, wanted: str | None) -> None:
        self.wanted = wanted and wanted.strip().casefold()
        self.names: list[str] = []
        self.taken: str | None = None
        self.style = ""
        self.hidden_styles: set[str] = set()
        self.cells: dict[int, dict[int, str]] = {}
        self.doubtful_dates: list[tuple[int, int]] = []
        self.merges: dict[int, tuple[int, str]] = {}  # by column: the last row, and the text
        self.current: dict[int, str] = {}
        self.effects: dict[str, Effects] = {}  # by style
        self.spans_open: list[Effects | None] = []
        self.struck: dict[int, dict[int, str]] = {}
        self.sums: set[int] = set()
        self.spans: list[tuple[int, int, int]] = []
        self.cell: Attributes = {}
        self.text: list[str] = []
        self.row = self.column = self.repeats = 1
        self.aside = self.spent = 0
        self.reading = self.in_paragraph = False

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag in _BESIDE_CELLS or self.aside:
            self.aside += 1
        elif tag == "style":
            self.style = attributes.get("style:name", "")
        elif tag == "text-properties":
            line = attributes.get("style:text-line-through-style", "none")
            shift = attributes.get("style:text-position", "0")
            way = -1 if shift.startswith(("sub", "-")) else int(not shift.startswith("0"))
            self.effects[self.style] = Effects(line != "none", way)
        elif tag == "table-properties" and attributes.get("table:display") == "false":
            self.hidden_styles.add(self.style)
        elif tag == "table":
            name = attributes.get("table:name", "")
            self.names.append(name)
            visible = attributes.get("table:style-name") not in self.hidden_styles
            meant = visible if self.wanted is None else name.strip().casefold() == self.wanted
            self.reading = meant and self.taken is None
            self.taken = name if self.reading else self.taken
        elif self.reading:
            self.start_in_sheet(tag, attributes)

    def start_in_sheet(self, tag: str, attributes: Attributes) -> None:
        if tag in _CELLS:
            self.cell, self.text = attributes, []
        elif tag in ("p", "line-break"):
            self.in_paragraph = True
            self.text.append("\n")
        elif tag == "span":
            self.spans_open.append(self.effects.get(attributes.get("text:style-name", "")))
        elif tag == "table-row":
            self.current, self.column = {}, 1
            self.repeats = max(1, int(attributes.get("table:number-rows-repeated", 1)))
        elif tag in ("s", "tab"):
            self.text.append(" " * min(20, int(attributes.get("text:c", 1))))

    def characters(self, text: str) -> None:
        if self.in_paragraph and not self.aside:
            self.text.append(next(filter(None, self.spans_open[::-1]), Effects()).on(text))

    def end(self, tag: str) -> None:
        if self.aside:
            self.aside -= 1
        elif tag == "span":
            del self.spans_open[-1:]
        elif tag == "p":
            self.in_paragraph = False
        elif self.reading and tag in _CELLS:
            self.end_cell()
        elif self.reading and tag == "table-row":
            self.end_row()

    def end_cell(self) -> None:
        repeats = max(1, int(self.cell.get("table:number-columns-repeated", 1)))
        text = self.value()
        if cells.adds_up(self.cell.get("table:formula", ""), min(self.column, cells.MAX_COLUMNS)):
            self.sums.add(self.row)
        if text and self.effects.get(self.cell.get("table:style-name", ""), Effects()).is_struck:
            self.struck.setdefault(self.row, {})[self.column] = text
        elif text:
            if (across := int(self.cell.get("table:number-columns-spanned", 1))) > 1:
                self.spans.append((self.row, self.column, self.column + across - 1))
            self.spent += repeats * self.repeats
            if (
                self.spent > limits.SPREADSHEET_CELLS
                or self.column + repeats > cells.MAX_COLUMNS + 1
            ):
                raise cells.too_many_cells()
            self.current.update(dict.fromkeys(range(self.column, self.column + repeats), text))
            if (span := int(self.cell.get("table:number-rows-spanned", 1))) > 1:
                self.merges[self.column] = (self.row + span - 1, text)
        self.column += repeats

    def end_row(self) -> None:
        if self.current:
            # A cell merged down several rows gives its value to each of them.
            self.merges = {c: merge for c, merge in self.merges.items() if merge[0] >= self.row}
            self.current |= {column: text for column, (_, text) in self.merges.items()}
            self.spent += len(self.merges)
            if self.spent > limits.SPREADSHEET_CELLS or self.row + self.repeats > 2**20 + 1:
                raise cells.too_many_cells()
            self.cells.update(dict.fromkeys(range(self.row, self.row + self.repeats), self.current))
        self.row += self.repeats

    def value(self) -> str:
        cell, shown = self.cell, cells.cleaned("".join(self.text))
        kind = cell.get("office:value-type")
        if cell.get("calcext:value-type") == "error":
            return shown
        if kind in ("float", "currency", "percentage") and "office:value" in cell:
            number = float(cell["office:value"])
            if kind == "percentage":
                plain = _plain(number * 100, shown) + "%"
            else:
                plain = _plain(number, shown)
            if kind == "currency" or not self.text:  # a script may save no text at all
                return plain
            return cells.formatted(plain, _with_words(number, shown, plain))
        if kind == "boolean":
            return cell.get("office:boolean-value", shown)
        if kind == "date":
            if shown and len(re.findall(r"\d+", shown)) < 3:
                self.doubtful_dates.append((self.row, self.column))
            return cell.get("office:date-value", shown).removesuffix("T00:00:00").replace("T", " ")
        if "table:formula" in cell and not kind and not self.text:
            return cells.NO_VALUE
        return shown or cells.cleaned(cell.get("office:string-value", ""))


def _with_words(number: float, shown: str, plain: str) -> str:
    """What the cell shows, if its format adds signs or words to the number."""
    shown = cells.without_currency(shown)
    if shown in ("TRUE", "FALSE"):
        return shown.lower()
    plain = plain.rstrip("%") + "%" * shown.endswith("%")
    if _BARE_NUMBER.fullmatch(shown):
        return plain
    if re.fullmatch(r"\+[0-9.,\s]+%?", shown):
        return "+" + plain.lstrip("+")
    return _THOUSANDS_SIGN.sub("", shown) if abs(number) >= 1000 else shown


def _plain(number: float, shown: str) -> str:
    """Rounded as the sheet shows it, but written the same in every locale."""
    if re.fullmatch(r"\+?[0-9]+|[0-9 ]+/[0-9]+", shown):
        return shown
    digits = re.sub("[^0-9]", "", shown).lstrip("0")
    for decimals in range(10 if shown else 0):
        text = cells.number_text(number, decimals)
        if re.sub("[^0-9]", "", text).lstrip("0") == digits:
            return text
    return cells.number_text(number)

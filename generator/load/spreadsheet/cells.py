"""The cells of a CSV, xlsx or ods sheet as text, before its header row is found."""

import re
import unicodedata
from decimal import ROUND_HALF_UP, Context, Decimal
from typing import NamedTuple

from generator.base import limits
from generator.base.diagnostics import Fault, Place, Source, suggest
from generator.load.scalars import column_name

BLANKS = " \t\n\xa0\u2009\u202f\u3000\u200b\ufeff"
NO_VALUE = "\0"  # stands for a formula that was saved without its value
UNCALCULATED = "=…"  # how that is shown
MAX_COLUMNS = 16_384  # as in Excel and LibreOffice


class Formatted(str):
    """A cell's plain value, such as `3`, which its number format shows otherwise, as `3 VP`."""

    shown: str


class Replaced(str):
    """A cell's text after its set's `replace`."""

    typed: str


class FailedFormula(str):
    """A cell such as `#REF!`, which a draft keeps so as to mark its piece."""


def formula_fault(text: str) -> Fault:
    if text in (NO_VALUE, UNCALCULATED):
        hint = "open the file in a spreadsheet program and save it, which works it out"
        return Fault("the formula was saved without its value", hint)
    return Fault(f"the formula gives {text}", "correct it in the spreadsheet")


def formatted(plain: str, shown: str) -> str:
    if shown == plain:
        return plain
    text = Formatted(plain)
    text.shown = shown
    return text


def as_shown(text: str) -> str:
    return text.shown if isinstance(text, Formatted) else text


def as_typed(text: str) -> str:
    return text.typed if isinstance(text, Replaced) else text


def without_currency(text: str) -> str:
    return "".join(char for char in text if unicodedata.category(char) != "Sc").strip(BLANKS)


class Cell(NamedTuple):
    text: str
    place: Place


class Row(NamedTuple):
    number: int  # as a spreadsheet program shows it
    line: int  # in the source, where a cell may take several
    texts: list[str]


class Grid(NamedTuple):
    name: str
    others: list[str]
    source: Source
    rows: list[Row]  # without the empty ones
    separator: str = ""  # of a text file
    doubtful_dates: tuple[tuple[int, int], ...] = ()  # row and column, from 1
    other_numerals: tuple[tuple[int, int], ...] = ()  # cells that show 3 as 三
    sums: frozenset[int] = frozenset()  # the rows with a formula that adds up its own column
    struck: tuple[Row, ...] = ()  # rows that are struck through, and not among `rows`
    spans: tuple[tuple[int, int, int], ...] = ()  # cells merged across: row, first and last column


_RAISED = str.maketrans("0123456789+-−=()ni", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿⁱ")
_LOWERED = str.maketrans("0123456789+-−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎")


class Effects(NamedTuple):
    """What a workbook's text is formatted with, as far as it changes the meaning."""

    is_struck: bool = False
    shift: int = 0  # 1 if raised, -1 if lowered

    def on(self, text: str) -> str:
        if self.is_struck:
            return ""
        return text.translate(_RAISED if self.shift > 0 else _LOWERED) if self.shift else text


def adds_up(formula: str, column: int) -> bool:
    """Whether it is a sum or count of a range in its own column, which counts from 1."""
    own = rf"\[?\$?\.?\$?{column_name(column - 1)}\$?\d+"
    return bool(re.search(rf"(?:SUM\(|COUNTA?\(|SUBTOTAL\(\d+[,;]){own}:{own}", formula[:500]))


def without_struck_rows(
    cells: dict[int, dict[int, str]], struck: dict[int, dict[int, str]]
) -> tuple[Row, ...]:
    """Takes out each row whose first words, such as its name, are struck through."""
    found = []
    for number, gone in struck.items():
        texts = [text for _, text in sorted((gone | cells.get(number, {})).items())]
        first = next((text for text in texts if any(map(str.isalpha, text))), texts[0])
        if first in gone.values():
            cells.pop(number, None)
            found.append(Row(number, number, texts))
    return tuple(found)


def cell_place(source: Source, line: int, row: int, index: int) -> Place:
    return Place(source, line, index + 1, f"{column_name(index)}{row}")


def also_in(holders: list[Cell]) -> str:
    """For a message about the first of these cells."""
    others = [cell.place.cell for cell in holders[1:]]
    return f" (also in {', '.join(others[:8])}{', …' * (len(others) > 8)})" if others else ""


def cleaned(text: str) -> str:
    text = text.replace("\r\n", "\n").replace("\r", "\n").strip(BLANKS)
    return text if text.isascii() else unicodedata.normalize("NFC", text)


def number_text(value: float, decimals: int | None = None) -> str:
    """To the 15 digits that spreadsheets keep, or to so many decimals. A whole number has none."""
    number = Decimal(f"{value:.15g}")
    if decimals is not None:
        number = number.quantize(Decimal(10) ** -min(decimals, 30), ROUND_HALF_UP, Context(400))
    return str(int(number)) if number == int(number) else f"{number:f}"


def too_many_rows() -> Fault:
    return Fault(f"the sheet has more than {limits.DESIGNS:,} rows", "split it", code="limit")


def too_many_cells() -> Fault:
    return Fault(
        f"the sheet spans more than {limits.SPREADSHEET_CELLS:,} cells",
        "delete the stray cells far below or beside the table, or split it",
        code="limit",
    )


def chosen_sheet(names: list[str], wanted: str | None) -> str:
    """The sheet of that name in any letter case, or the first."""
    if not names:
        raise Fault("the file has no sheet of cells", "add one, with a row of headers")
    if wanted is None or wanted in names:
        return names[0] if wanted is None else wanted
    for name in names:
        if name.strip().casefold() == wanted.strip().casefold():
            return name
    raise Fault(f"there is no sheet `{wanted}`", suggest(wanted, names), code="unknown-sheet")


def workbook_rows(cells: dict[int, dict[int, str]], path: str) -> tuple[Source, list[Row]]:
    """Rows from texts by row and column, with a source that shows each row as a line."""
    if sum(map(max, cells.values())) > limits.SPREADSHEET_CELLS:
        raise too_many_cells()
    rows, lines = [], [""] * max(cells, default=0)
    for number, row in sorted(cells.items()):
        texts = [row.get(column, "") for column in range(1, max(row) + 1)]
        rows.append(Row(number, number, texts))
        line = " | ".join([text[:40] for text in texts[:16]])
        lines[number - 1] = line.replace("\n", " ").replace(NO_VALUE, UNCALCULATED)
    return Source(path, "\n".join(lines)), rows

"""Rows and cells that are valid, but probably not what their author meant."""

import math
import re

from generator.base.diagnostics import Fault, Report
from generator.base.messages import inflected
from generator.load.spreadsheet.cells import Cell, Grid, Row, cell_place
from generator.load.spreadsheet.headers import means_total, total_words

_NUMBER = re.compile(r"-?[0-9]{1,15}(\.[0-9]+)?")
_COLUMNS = 100  # that are looked at
_GROUPED = re.compile(r"[+-]?[1-9][0-9]{0,2}(\.[0-9]{3})+(,[0-9]+)?")
_DECIMAL_COMMA = re.compile(r"[+-]?[0-9.]+,([0-9]{1,2}|[0-9]{4,})")
_SPACED = re.compile(r"[+-]?[1-9][0-9]{0,2}([\xa0\u2009\u202f][0-9]{3})+([.,][0-9]+)?")
_DECIMAL_POINT = re.compile(r"[+-]?[0-9]*\.[0-9]+")


class _Sums:
    def __init__(self) -> None:
        self.rows = 0
        self.columns: dict[int, float] = {}

    def add(self, numbers: dict[int, float]) -> None:
        self.rows += 1
        for index, number in numbers.items():
            self.columns[index] = self.columns.get(index, 0) + number

    def are(self, numbers: dict[int, float], *, is_last: bool) -> bool:
        """Between cards, one matching number among several is too likely to be chance."""
        same = [math.isclose(self.columns.get(i, 0), n) for i, n in numbers.items() if n]
        return self.rows > 1 and any(same) and (is_last or all(same))


def warn_of_swallowed_rows(grid: Grid, body: list[Row], width: int, report: Report) -> None:
    """A stray quotation mark, closed by a later one such as in `6"`, makes one cell of many rows.

    Their separators give them away: in prose, a space follows a comma.
    """
    separator = re.compile(re.escape(grid.separator) + r"(?! |(?<=[0-9],)[0-9]{3}\b)")
    for row in body if width > 1 else ():
        for index, text in enumerate(row.texts):
            if "\n" not in text:
                continue
            counts = [len(separator.findall(line)) for line in text.split("\n") if line]
            # The first and the last line hold only the end of one row and the start of another.
            counts = [counts[0] + counts[-1], *counts[1:-1]]
            if 2 * counts.count(width - 1) > len(counts):
                lines = text.count("\n")
                message = (
                    f"a quotation mark opens this cell, and takes in the next {lines} "
                    f"{inflected(lines, 'line')}, which look{'s' * (lines == 1)} like "
                    f"{'rows of their' if lines > 1 else 'a row of its'} own"
                )
                hint = (
                    'put " at both ends of the cell, and write each " inside it as ""; '
                    f"if it is one text, put a space after each `{grid.separator}` in it"
                )
                line = row.line + sum(before.count("\n") for before in row.texts[:index])
                place = cell_place(grid.source, line, row.number, index)
                report.warn(Fault(message, hint, place, code="quote", doubt=True))


def with_thousands_read(
    cells: list[Cell], rows: list[list[Cell]], separator: str, language: str, report: Report
) -> list[Cell]:
    """A column of numbers, with `1.000` as 1000 where the sheet writes decimals with a comma."""
    grouped = [cell for cell in cells if "." in cell.text and _GROUPED.fullmatch(cell.text)]
    if not grouped:
        return cells
    if any(_DECIMAL_POINT.fullmatch(c.text) and not _GROUPED.fullmatch(c.text) for c in cells):
        return cells
    is_sure = any(_DECIMAL_COMMA.fullmatch(cell.text) for cell in cells)
    # In a workbook, `1.125` may be a true number beside numbers that were typed as text.
    if separator and (is_sure or any(cell.text.count(".") > 1 for cell in grouped)):
        read = {cell.text: cell.text.replace(".", "") for cell in grouped}
        return [cell._replace(text=read.get(cell.text, cell.text)) for cell in cells]
    has_commas = any(_DECIMAL_COMMA.fullmatch(cell.text) for row in rows for cell in row)
    if is_sure or has_commas or separator == ";" or (separator and _groups_with_points(language)):
        text = grouped[0].text
        message = f"`{text}` is read as a decimal, but its point may mark thousands"
        hint = f"write {text.replace('.', '')}, or for a decimal {text}0"
        report.warn(Fault(message, hint, grouped[0].place, code="number", doubt=True))
    return cells


def without_thousands_spaces(cells: list[Cell]) -> list[Cell]:
    """A French or Russian spreadsheet program saves 1200 as `1 200`, with a no-break space."""
    if all(cell.text.isascii() for cell in cells):
        return cells
    return [
        cell._replace(text="".join(cell.text.split())) if _SPACED.fullmatch(cell.text) else cell
        for cell in cells
    ]


def _groups_with_points(language: str) -> bool:
    from babel import Locale, UnknownLocaleError
    from babel.numbers import get_decimal_symbol

    try:
        return get_decimal_symbol(Locale.parse(language.partition("-")[0])) == ","
    except (ValueError, UnknownLocaleError):
        return False


def total_rows(body: list[Row]) -> list[Row]:
    """Those that hold the sum of a column: of the whole list so far, or of their section."""
    words, last = total_words(), len(body) - 1
    candidates = {
        index
        for index, row in enumerate(body)
        if (index == last or not row.texts[0] or not words.isdisjoint(row.texts[:2]))
        and index > 1
        and _may_be_total(body, index)
    }
    found, whole, section = [], _Sums(), _Sums()
    for index, row in enumerate(body[: max(candidates, default=-1) + 1]):
        cells = enumerate(row.texts[:_COLUMNS])
        numbers = {column: float(text) for column, text in cells if _NUMBER.fullmatch(text)}
        is_last = index == last
        if index in candidates and any(s.are(numbers, is_last=is_last) for s in (section, whole)):
            found.append(row)
            section = _Sums()
        elif not numbers and sum(map(bool, row.texts)) == 1:  # a heading
            section = _Sums()
        else:
            whole.add(numbers)
            section.add(numbers)
    return found


def _may_be_total(body: list[Row], index: int) -> bool:
    """It says so, or it has only numbers where its neighbours have more."""
    if word := _first_word(body[index]):
        return means_total(word)
    if body[index].texts[0]:
        return False
    if index == len(body) - 1:
        return bool(body[index - 1].texts[0])
    return bool(body[index - 1].texts[0] and _first_word(body[index + 1]))


def _first_word(row: Row) -> str:
    return next((text for text in row.texts if text and not _NUMBER.fullmatch(text)), "")

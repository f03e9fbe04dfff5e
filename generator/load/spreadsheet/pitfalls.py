"""Rows and cells that are valid, but probably not what their author meant."""

import re

from generator.base.diagnostics import Fault, Report
from generator.base.messages import inflected
from generator.load.spreadsheet.cells import Cell, Grid, Row, cell_place, number_text

_GROUPED = re.compile(r"[+-]?[1-9][0-9]{0,2}(\.[0-9]{3})+(,[0-9]+)?")
_DECIMAL_COMMA = re.compile(r"[+-]?[0-9.]+,([0-9]{1,2}|[0-9]{4,})")
_SPACED = re.compile(r"[+-]?[1-9][0-9]{0,2}([\xa0\u2009\u202f][0-9]{3})+([.,][0-9]+)?")
_EXPONENT = re.compile(r"-?[0-9](\.[0-9]{1,15})?E[+-][01][0-9]")
_DECIMAL_POINT = re.compile(r"[+-]?[0-9]*\.[0-9]+")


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


def without_exponents(cells: list[Cell]) -> list[Cell]:
    """A spreadsheet program saves a number in the scientific format as `1.5E+00`."""
    return [
        cell._replace(text=number_text(float(cell.text)))
        if _EXPONENT.fullmatch(cell.text)
        else cell
        for cell in cells
    ]


def _groups_with_points(language: str) -> bool:
    from babel import Locale, UnknownLocaleError
    from babel.numbers import get_decimal_symbol

    try:
        return get_decimal_symbol(Locale.parse(language.partition("-")[0])) == ","
    except (ValueError, UnknownLocaleError):
        return False

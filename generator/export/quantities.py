"""quantities.csv: how many copies of each design to make."""

import csv
import io
import unicodedata
from collections.abc import Sequence

from generator.export.designs import DesignFiles

_HEADER = ("id", "name", "quantity", "width_mm", "height_mm", "front", "back")


def quantities_csv(rows: Sequence[DesignFiles]) -> bytes:
    """The file starts with a byte-order mark, because Excel needs one to read UTF-8."""
    file = io.StringIO()
    table = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    table.writerow((*_HEADER, *(rows[0].more if rows else ())))
    for design, front, back, more in rows:
        size = round(design.front.width, 2), round(design.front.height, 2)
        names = _without_formula(design.id), _without_formula(design.name)
        table.writerow((*names, design.quantity, *size, front, back, *more.values()))
    return file.getvalue().encode("utf-8-sig")


def _without_formula(text: str) -> str:
    """Stop spreadsheets from running the text as a formula. Some split cells at semicolons."""
    return ";".join(map(_escape_cell, " ".join(text.split()).split(";")))


def _escape_cell(text: str) -> str:
    start = unicodedata.normalize("NFKC", text).lstrip(' "')
    return f"'{text}" if start.startswith(("=", "+", "-", "@")) else text

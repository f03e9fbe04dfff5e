"""The list of how many of each design to make, as a spreadsheet."""

from __future__ import annotations

import csv
import io
import unicodedata
from collections.abc import Iterable

from generator.export.model import Listing

_HEADER = ("id", "name", "quantity", "width_mm", "height_mm", "front", "back")


def quantities_csv(listings: Iterable[Listing]) -> bytes:
    """With a byte-order mark, without which Excel does not read UTF-8."""
    file = io.StringIO()
    table = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    table.writerow(_HEADER)
    for design, front, back in listings:
        size = round(design.front.width, 2), round(design.front.height, 2)
        names = _inert(design.id), _inert(design.name)
        table.writerow((*names, design.quantity, *size, front, back))
    return file.getvalue().encode("utf-8-sig")


def _inert(text: str) -> str:
    """Text that no spreadsheet takes for a formula, even one that splits cells at semicolons."""
    return ";".join(map(_escaped, " ".join(text.split()).split(";")))


def _escaped(text: str) -> str:
    start = unicodedata.normalize("NFKC", text).lstrip(' "')
    return f"'{text}" if start.startswith(("=", "+", "-", "@")) else text

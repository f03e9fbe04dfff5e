"""Which rows differ between two versions of a spreadsheet."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from generator.load.spreadsheet.cells import as_shown
from generator.load.spreadsheet.headers import folded
from generator.load.spreadsheet.table import Spreadsheet


class RowChange(NamedTuple):
    kind: Literal["added", "removed", "changed"]
    number: int  # in the new file; of a removed row, in the old one
    name: str
    cells: tuple[tuple[str, str, str], ...] = ()  # the header, the old text and the new


class Changes(NamedTuple):
    rows: list[RowChange]
    added_columns: list[str]
    removed_columns: list[str]
    is_reordered: bool


class _Row(NamedTuple):
    number: int
    texts: dict[str, str]  # by folded header, without the blank ones


def compare(old: Spreadsheet | None, new: Spreadsheet, fields: Mapping[str, str]) -> Changes:
    """Rows are paired by all their cells, then by id, by name, and by being mostly alike."""
    before, after = _headers(old) if old else _headers(new), _headers(new)
    id_key, name_key = (
        next((key for key in after if fields.get(key, key) == field), None)
        for field in ("id", "name")
    )
    name_key = name_key or id_key or next(iter(after))
    olds, news = _rows(old) if old else {}, _rows(new)
    pairs: list[tuple[_Row, _Row]] = []
    others = [key for key in after if key in before and key != name_key]
    for keys in ([*after | before], [id_key] if id_key else [], [name_key], others):
        waiting: dict[tuple[str, ...], list[int]] = {}
        for number, row in reversed(olds.items()):
            waiting.setdefault(_values(row, keys), []).append(number)
        for row in list(news.values()):
            values = _values(row, keys)
            # A renamed card is told by its other cells, but one number would not do for that.
            is_telling = sum(map(len, values)) > (5 if keys is others else 0)
            if is_telling and (numbers := waiting.get(values)):
                pairs.append((olds.pop(numbers.pop()), news.pop(row.number)))

    def name(row: _Row) -> str:
        return row.texts.get(name_key) or next(iter(row.texts.values()), "")

    rows = [RowChange("added", row.number, name(row)) for row in news.values()]
    for was, now in pairs:
        cells = tuple(  # a column that came or went is told once, not in each row
            (header, was.texts.get(key, ""), now.texts.get(key, ""))
            for key, header in after.items()
            if key in before and was.texts.get(key) != now.texts.get(key)
        )
        if cells:
            rows.append(RowChange("changed", now.number, name(now), cells))
    rows.sort(key=lambda change: change.number)
    rows += (RowChange("removed", row.number, name(row)) for row in olds.values())
    order = [now.number for _, now in sorted(pairs, key=lambda pair: pair[0].number)]
    return Changes(
        rows,
        [header for key, header in after.items() if key not in before],
        [header for key, header in before.items() if key not in after],
        order != sorted(order),
    )


def _headers(sheet: Spreadsheet) -> dict[str, str]:
    return {folded(cell.text): cell.text for cell in sheet.headers}


def _rows(sheet: Spreadsheet) -> dict[int, _Row]:
    rows, keys = {}, _headers(sheet)
    for cells in sheet.rows:
        number = int(cells[0].place.cell.lstrip("ABCDEFGHIJKLMNOPQRSTUVWXYZ"))
        texts = {key: as_shown(c.text) for key, c in zip(keys, cells, strict=True) if c.text}
        rows[number] = _Row(number, texts)
    return rows


def _values(row: _Row, keys: list[str]) -> tuple[str, ...]:
    return tuple(row.texts.get(key, "") for key in keys)

"""A spreadsheet's rows as a set's pieces."""

import re
from collections.abc import Mapping
from pathlib import Path

from generator.base import limits
from generator.base.diagnostics import Fault, Report, suggest
from generator.base.paths import SPREADSHEETS, named_file
from generator.load.encoding import find_codec
from generator.load.folders import entries_of
from generator.load.keys import read_allow
from generator.load.nodes import Map, Node, Scalar, has_template, value_too_long
from generator.load.spreadsheet import other_tools, pitfalls
from generator.load.spreadsheet.cells import Cell, Formatted, as_shown
from generator.load.spreadsheet.headers import folded, usual_meanings
from generator.load.spreadsheet.rows import CHOICES, SKIP
from generator.load.spreadsheet.table import Shape, Spreadsheet, parse_header_row, read_spreadsheet

_NUMBER = re.compile(r"[+-]?[0-9]{1,15}(\.[0-9]+)?")
_TEXTS = ("text", "value", "symbols")
_NUMBERS = ("number", "value", "symbols")


def spreadsheet_items(
    file: Scalar,
    entries: Map,
    folder: Path,
    root: Path,
    types: Mapping[str, str],
    report: Report,
    *,
    language: str,
    partial: bool,
    bases: tuple[str, ...] = (),
) -> list[Node]:
    """`types` has each field and key that a column may fill, with the field's type. It is
    `partial` where the layout could not be read, so that other columns cannot be checked."""
    path = named_file(file.text, folder, root)
    fields = {folded(key): key for key in types}
    mapping = entries.map("columns")
    for header, node in mapping.entries.items():
        target = node.text if isinstance(node, Scalar) else ""
        fields[folded(header)] = target if target in types else SKIP
        if target not in (*types, SKIP) and not partial:
            hint = suggest(target, types, f"declare it under `fields:`, or write `{SKIP}`")
            report.error(Fault(f"unknown field `{target}`", hint, node.place))

    name = entries.scalar("sheet")
    allowed = read_allow(entries.entries.get("allow"), Report(), on_set=True)
    found = Report(draft=report.draft)
    try:
        sheet = spreadsheet_of_set(path, entries, fields, language, found)
    except Fault as fault:
        if fault.code != "missing-file":
            raise fault.at(name and name.place) from None
        beside = [
            other.name for other in entries_of(folder) if other.suffix.lower() in SPREADSHEETS
        ]
        hint = suggest(path.name, beside, "put it beside this file, or list the pieces here")
        raise Fault(f"there is no spreadsheet `{file.text}`", hint) from None
    finally:
        report.absorb(each for each in found.diagnostics if each.code not in allowed)

    headers = {folded(cell.text): cell.text for cell in sheet.headers}
    if sheet.others and not name and not partial and fields.keys().isdisjoint(headers):
        message = f"the first sheet of {path.name}, `{sheet.name}`, has none of the set's columns"
        raise Fault(message, f"name the one with the pieces, as in `sheet: {sheet.others[0]}`")
    for header, place in mapping.key_places.items():
        if folded(header) not in headers and fields[folded(header)] != SKIP:
            hint = suggest(header, headers.values())
            report.error(Fault(f"{path.name} has no column `{header}`", hint, place))
    if partial:
        fields = dict.fromkeys(headers, SKIP) | fields
    columns = _columns(sheet.headers, fields, entries.place.source.path, report)

    lenient = entries.scalar("missing_pictures")
    replacements = other_tools.read_replacements(entries, report)
    absent: dict[str, set[str]] = {}
    for field, index in columns.items():
        cells = [row[index] for row in sheet.rows]
        if long := next((cell for cell in cells if len(cell.text) > limits.TEXT_LENGTH), None):
            raise value_too_long(long.place)
        if types[field] in _NUMBERS:
            cells = pitfalls.with_thousands_read(
                pitfalls.without_exponents(cells), sheet.rows, sheet.separator, language, report
            )
        if field == "count":
            cells = pitfalls.without_exponents(cells)
        if types[field] == "number":
            cells = pitfalls.without_thousands_spaces(cells)
        if not sheet.separator:
            cells = [_for_type(cell, types[field]) for cell in cells]
        if types[field] in _TEXTS and replacements:
            cells = other_tools.replaced(cells, replacements)
        for row, cell in zip(sheet.rows, cells, strict=True):
            row[index] = cell
        if types[field] in ("text", "value") and "markup" not in allowed:
            other_tools.warn_of_markup(cells, report)
        elif types[field] == "image" and lenient and lenient.text == SKIP:
            to = Report() if "missing-picture" in allowed else report
            absent[field] = other_tools.missing_pictures(cells, folder, root, to, *bases)

    places = {field: sheet.headers[index].place for field, index in columns.items()}
    if pictures := entries.map("pictures").entries:
        places.setdefault("image", entries.key_places["pictures"])
    items: list[Node] = []
    for row in sheet.rows:
        values: dict[str, Node] = {
            field: Scalar(*row[index]) for field, index in columns.items() if row[index].text
        }
        if len(values) == 1 and "count" in values and is_heading(row, columns["count"]):
            continue
        if values:
            for field, names in absent.items():
                if row[columns[field]].text in names:
                    del values[field]
            named = (values.get(key) for key in ("address", "id", "name") if "image" not in values)
            matches = (pictures.get(each.text) for each in named if isinstance(each, Scalar))
            if art := next(filter(None, matches), None):
                values["image"] = art
            items.append(Map(values, places, row[0].place))
    return items


def spreadsheet_of_set(
    path: Path,
    entries: Map,
    fields: Mapping[str, str],
    language: str,
    report: Report,
    data: bytes | None = None,
) -> Spreadsheet:
    """The file as the set's keys say to read it. `fields` has the field of each folded header."""
    name, encoding, *rows = map(entries.scalar, ("sheet", "encoding", "header_row", "group_row"))
    choices = {}
    for label, node in entries.map("doubtful_rows").entries.items():
        if not (isinstance(node, Scalar) and node.text in CHOICES):
            raise Fault("this says nothing about the row", "write `print` or `skip`", node.place)
        choices[label] = node.text
    for given, check in ((encoding, find_codec), *((row, parse_header_row) for row in rows)):
        try:
            if given:
                check(given.text)
        except Fault as fault:
            raise fault.at(given and given.place) from None
    header_row, group_row = (parse_header_row(row.text) if row else None for row in rows)
    return read_spreadsheet(
        path,
        report,
        name and name.text,
        lambda header: fields.get(folded(header)) == SKIP,
        language=language,
        encoding=encoding.text if encoding else None,
        shape=Shape(header_row, group_row, fields, choices),
        data=data,
    )


def is_heading(row: list[Cell], count: int) -> bool:
    """Whether the row holds nothing but words in the column of the counts, as over a section."""
    text = row[count].text
    is_words = type(text) is str and any(map(str.isalpha, text)) and not has_template(text)
    return is_words and sum(bool(cell.text) for cell in row) == 1


def _for_type(cell: Cell, kind: str) -> Cell:
    """Text is what the cell shows. A number keeps both forms: one to print, one to reckon with."""
    text = cell.text
    if not isinstance(text, Formatted):
        return cell
    if kind in _NUMBERS and _NUMBER.fullmatch(text):
        return cell
    return cell._replace(text=as_shown(text) if kind in _TEXTS else f"{text}")


def _columns(
    headers: list[Cell], fields: dict[str, str], set_file: str, report: Report
) -> dict[str, int]:
    """The column that fills each field."""
    columns: dict[str, int] = {}
    for index, cell in enumerate(headers):
        field = fields.get(folded(cell.text))
        if field is None:
            usual = [meaning.field for meaning in usual_meanings(cell.text)]
            where = f"under `columns:` in {set_file}"
            if usual and usual[0] in fields:
                hint = f"write `{cell.text}: {usual[0]}` {where}"
            else:
                cure = f"say which field it fills {where}, or `{SKIP}`"
                hint = suggest(cell.text, fields if index < 100 else (), cure)
                hint = hint if hint == cure else f"{hint} If not, {cure}"
            report.error(Fault(f"unknown column `{cell.text}`", hint, cell.place))
        elif field in columns:
            message = f"`{headers[columns[field]].text}` fills `{field}` too"
            report.error(Fault(message, f"map one of them to `{SKIP}`", cell.place))
        elif field != SKIP:
            columns[field] = index
    return columns

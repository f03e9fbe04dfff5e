"""Refreshing a set's spreadsheet from its source. A record of the last pull keeps the next one
from losing an edit. Only the sets' own files are read, so a broken game can be pulled."""

import hashlib
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Literal, NamedTuple

from generator.base import limits
from generator.base.diagnostics import Fault, Report
from generator.base.paths import SPREADSHEETS, YAML, confined, named_file, shown
from generator.build.history import FOLDER
from generator.load import keys
from generator.load.encoding import read_bytes
from generator.load.folders import yaml_files
from generator.load.nodes import Map, Scalar
from generator.load.spreadsheet.cells import as_shown
from generator.load.spreadsheet.columns import spreadsheet_of_set
from generator.load.spreadsheet.headers import folded
from generator.load.spreadsheet.table import ZIP, Spreadsheet
from generator.load.yaml_file import read_yaml
from generator.project.saving import replace_files
from generator.pull.download import address_to_read, download

_WORKBOOKS = (".xlsx", ".xlsm", ".ods")


class PullRecord:
    def __init__(self, root: Path) -> None:
        self._root = root.resolve()

    def remember(self, path: Path, data: bytes) -> None:
        self._write(self._note(path), _digest(data).encode())

    def protect(self, path: Path, data: bytes, report: Report) -> None:
        """Refuse a file that was edited. Keep a copy of one that was never pulled here."""
        if not (note := self._note(path)).is_file():
            copy = self._inside(f"replaced/{_digest(data)[:8]}-{path.name}")
            self._write(copy, data)
            message = f"{shown(path)} had not been pulled here; it is kept as {shown(copy)}"
            report.note(Fault(message, code="source"))
        elif note.read_bytes() != _digest(data).encode():
            hint = "copy your edits to the online sheet; then move the file away, and pull again"
            raise Fault("it has been edited since the last pull", hint, code="source")

    def _note(self, path: Path) -> Path:
        name = Path(os.path.relpath(path.resolve(), self._root)).as_posix()
        return self._inside(f"pulled/{_digest(name.encode(errors='replace'))[:32]}")

    def _inside(self, name: str) -> Path:
        return confined(self._root / FOLDER / name, self._root)

    def _write(self, path: Path, data: bytes) -> None:
        ignore = {} if (self._root / FOLDER).exists() else {self._inside(".gitignore"): b"*\n"}
        replace_files({**ignore, path: data})


def _digest(data: bytes) -> str:
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()  # git may change line ends


class _RowChange(NamedTuple):
    kind: Literal["added", "removed", "changed"]
    number: int  # in the new file; of a removed row, in the old one
    name: str
    cells: tuple[tuple[str, str, str], ...] = ()  # the header, the old text and the new


class Changes(NamedTuple):
    rows: list[_RowChange]
    added_columns: list[str]
    removed_columns: list[str]
    is_reordered: bool


class _Row(NamedTuple):
    number: int
    texts: dict[str, str]  # by folded header, without the blank ones


class SourcedSet(NamedTuple):
    folder: Path
    entries: Map
    source: Scalar
    language: str


class Pulled(NamedTuple):
    path: Path
    changes: Changes


def sourced_sets(root: Path, game: str, report: Report) -> list[SourcedSet]:
    paths = (root / "games" / game / f"game{suffix}" for suffix in YAML)
    about = read_yaml(next(path for path in paths if path.exists()), Report())
    tag = about and about.scalar("language")
    language = tag.text if tag else ""
    found = []
    for home in ("cards", "boards"):
        for path in yaml_files(root / home / game, root, report).values():
            entries = read_yaml(path, report, language)
            if entries and (source := entries.scalar("source")):
                found.append(SourcedSet(path.parent, entries, source, language))
    return found


def pull(
    root: Path, sets: list[SourcedSet], report: Report, say: Callable[[str], None]
) -> Iterator[Pulled]:
    """A set that fails keeps its file, and the others go on. Sets may share one workbook."""
    fetch = cache(partial(download, say=say))
    by_file: dict[Path, list[SourcedSet]] = {}
    for each in sets:
        with report.catching():
            by_file.setdefault(_file_of(each, root), []).append(each)
    for path, users in by_file.items():
        try:
            address = address_to_read(users[0].source.text, path.suffix)
            if any(address_to_read(each.source.text, path.suffix) != address for each in users):
                raise Fault("two sets give it different sources", "give each a file of its own")
            changes = _replace(path, users, fetch(address), PullRecord(root), report)
        except Fault as fault:
            cell = f" in cell {fault.place.cell}" if fault.place and fault.place.cell else ""
            message = f"{shown(path)} was left as it is: {fault.message}{cell}"
            report.error(Fault(message, fault.hint, users[0].source.place, code=fault.code))
        else:
            yield from (Pulled(path, each) for each in changes)


def _file_of(each: SourcedSet, root: Path) -> Path:
    file = next(filter(None, map(each.entries.scalar, keys.KINDS)), None)
    try:
        path = named_file(file.text, each.folder, root) if file else None
        if path and Path(os.path.realpath(path)).parent != each.folder.resolve():
            message = "`pull` writes only to the set's own folder"
            raise Fault(message, f"name a file there, as in `{path.name}`", code="source")
        if path and path.suffix.lower() in SPREADSHEETS:
            return path
        raise Fault("`source` is for a spreadsheet", "name the file to write: `cards: deck.csv`")
    except Fault as fault:
        raise fault.at((file or each.source).place) from None


def _replace(
    path: Path, users: list[SourcedSet], data: bytes, record: PullRecord, report: Report
) -> list[Changes]:
    if (is_workbook := data.startswith(ZIP)) != (path.suffix.lower() in _WORKBOOKS):
        kind, suffix = ("a workbook", ".xlsx or .ods") if is_workbook else ("text", ".csv")
        raise Fault(f"the address gives {kind}", f"end the set's file name with {suffix}")
    old_data = read_bytes(path, limits.SPREADSHEET_BYTES) if path.exists() else b""
    changes = []
    for each in users:
        mapping = each.entries.map("columns").entries.items()
        fields = {folded(key): node.text for key, node in mapping if isinstance(node, Scalar)}
        new, old = _read(path, each, fields, data), None
        with suppress(Fault):
            old = _read(path, each, fields, old_data)
        headers = {folded(cell.text) for cell in old.headers} if old else set(fields)
        if headers and headers.isdisjoint(folded(cell.text) for cell in new.headers):
            hint = "check that the link is of the right tab; if it is, delete the file first"
            raise Fault("the download has none of its columns", hint, code="download")
        changes.append(compare(old, new, fields))
    if data != old_data:
        if old_data:
            record.protect(path, old_data, report)
        replace_files({path: data})
    record.remember(path, data)
    return changes


def _read(path: Path, each: SourcedSet, fields: dict[str, str], data: bytes) -> Spreadsheet:
    found = Report()
    sheet = spreadsheet_of_set(path, each.entries, fields, each.language, found, data)
    if found.has_errors:
        first = found.errors[0]
        raise Fault(first.message, first.hint, first.place)
    return sheet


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
    for headers in ([*after | before], [id_key] if id_key else [], [name_key], others):
        waiting: dict[tuple[str, ...], list[int]] = {}
        for number, row in reversed(olds.items()):
            waiting.setdefault(_values(row, headers), []).append(number)
        for row in list(news.values()):
            values = _values(row, headers)
            # A renamed card is told by its other cells, but one number would not do for that.
            is_telling = sum(map(len, values)) > (5 if headers is others else 0)
            if is_telling and (numbers := waiting.get(values)):
                pairs.append((olds.pop(numbers.pop()), news.pop(row.number)))

    def name(row: _Row) -> str:
        return row.texts.get(name_key) or next(iter(row.texts.values()), "")

    rows = [_RowChange("added", row.number, name(row)) for row in news.values()]
    for was, now in pairs:
        cells = tuple(  # a column that came or went is told once, not in each row
            (header, was.texts.get(key, ""), now.texts.get(key, ""))
            for key, header in after.items()
            if key in before and was.texts.get(key) != now.texts.get(key)
        )
        if cells:
            rows.append(_RowChange("changed", now.number, name(now), cells))
    rows.sort(key=lambda change: change.number)
    rows += (_RowChange("removed", row.number, name(row)) for row in olds.values())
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

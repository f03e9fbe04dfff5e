"""Replacing each set's spreadsheet with the one at its `source`.

Only the sets' own files are read, so a game can be pulled while it is broken or has no cards yet.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from generator.base import limits
from generator.base.diagnostics import Fault, Report
from generator.base.paths import SPREADSHEETS, YAML, named_file, shown
from generator.load import keys
from generator.load.encoding import read_bytes
from generator.load.folders import yaml_files
from generator.load.nodes import Map, Scalar
from generator.load.spreadsheet.columns import spreadsheet_of_set
from generator.load.spreadsheet.headers import folded
from generator.load.spreadsheet.table import ZIP, Spreadsheet
from generator.load.yaml_file import read_yaml
from generator.project.saving import replace_files
from generator.pull.address import address_to_read
from generator.pull.changes import Changes, compare
from generator.pull.download import download

_WORKBOOKS = (".xlsx", ".xlsm", ".ods")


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
            changes = _replace(path, users, fetch(address))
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
        if path and path.suffix.lower() in SPREADSHEETS:
            return path
        raise Fault("`source` is for a spreadsheet", "name the file to write: `cards: deck.csv`")
    except Fault as fault:
        raise fault.at((file or each.source).place) from None


def _replace(path: Path, users: list[SourcedSet], data: bytes) -> list[Changes]:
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
        replace_files({path: data})
    return changes


def _read(path: Path, each: SourcedSet, fields: dict[str, str], data: bytes) -> Spreadsheet:
    found = Report()
    sheet = spreadsheet_of_set(path, each.entries, fields, each.language, found, data)
    if found.has_errors:
        first = found.errors[0]
        raise Fault(first.message, first.hint, first.place)
    return sheet

"""Reading the YAML file of a set or of a table."""

from __future__ import annotations

from pathlib import Path

from generator.base import limits
from generator.base.diagnostics import Fault, Report
from generator.load import keys
from generator.load.fields import Field, read_fields
from generator.load.folders import default_title
from generator.load.layouts import Layout, LayoutLibrary
from generator.load.model import FaceDef, PieceDef, SetDef
from generator.load.nodes import Map, scalars
from generator.load.pieces import PieceReader, check_by_players, with_ids
from generator.load.yaml_file import read_yaml


class PieceCounter:
    """Checks the limits on pieces and values early, since defaults and seats multiply them."""

    def __init__(self, players: range) -> None:
        self.seats = players[-1] if players else 1
        self.designs = self.values = 0

    def add(self, designs: int, fields: int, defaults: Map) -> None:
        text = sum(len(scalar.text) for _, scalar in scalars(defaults))
        self.designs += designs
        self.values += designs * (fields + text // limits.VALUE_CHARACTERS)
        if self.designs > limits.DESIGNS:
            message = f"the game has more than {limits.DESIGNS:,} different pieces and rows"
            raise Fault(message, "give copies a `count`, or split the game", code="limit")
        if self.values > limits.FIELD_VALUES:
            message = f"the game's pieces have more than {limits.FIELD_VALUES:,} values in all"
            raise Fault(message, "declare fewer fields, or shorten the defaults", code="limit")


def read_set(
    path: Path,
    root: Path,
    layouts: LayoutLibrary,
    players: range,
    language: str,
    counter: PieceCounter,
    report: Report,
) -> SetDef | None:
    node = read_yaml(path, report, language)
    if node is None:
        return None
    name = path.stem
    entries = keys.checked(node, keys.SET, report)
    lists = [key for key in keys.KINDS if key in node.entries]
    if len(lists) != 1:
        hint = "list the pieces under one of `cards:`, `tokens:`, `tiles:` and `boards:`"
        if lists:
            report.error(Fault("a set holds one kind of piece", hint, node.key_places[lists[1]]))
        elif node.entries.keys() <= keys.SET.keys():
            report.error(Fault("the set has no pieces", hint, node.place))
        return None
    kind = keys.KINDS[lists[0]]
    fields = read_fields(entries.map("fields"), report)
    reader = PieceReader(name, kind, entries, fields, layouts, players, report)
    items = list(entries.list(lists[0]))
    declared = reader.layout.fields | fields
    if file := entries.scalar(lists[0]):
        from generator.load.spreadsheet.columns import spreadsheet_items

        types = {key: declared[key].type if key in declared else "" for key in reader.known_keys}
        try:
            items = spreadsheet_items(
                file,
                entries,
                path.parent,
                root,
                types,
                report,
                language=language,
                partial=reader.layout.broken,
            )
        except Fault as fault:
            report.error(fault.at(file.place))
            return None
    else:
        for key in ("sheet", "encoding", "columns", "missing_pictures"):
            if key in entries.entries:
                hint = f"remove it, or name one: `{lists[0]}: {name}.csv`"
                report.error(Fault(f"`{key}` is for a spreadsheet", hint, entries.key_places[key]))
    try:
        counter.add(len(items), len(declared), entries.map("defaults"))
        found = with_ids(items, name, report)
        pieces = {id: reader.piece(id, made, item) for id, made, item in found}
        seated = sum(piece.per_seat for piece in pieces.values())
        counter.add(seated * (counter.seats - 1), len(declared), entries.map("defaults"))
    except Fault as fault:
        report.error(fault.at(node.key_places[lists[0]], name))
        return None
    title = entries.scalar("title") or default_title(name, node.place)
    back = entries.entries.get("back")
    complete = len(pieces) == len(items) and lists[0] not in keys.dropped(node, entries)
    return SetDef(name, kind, path, title, fields, reader.defaults, back, pieces, complete, file)


def read_table(
    path: Path, players: range, language: str, counter: PieceCounter, report: Report
) -> SetDef | None:
    node = read_yaml(path, report, language)
    if node is None:
        return None
    name = path.stem
    entries = keys.checked(node, keys.TABLE, report)
    declared = read_fields(entries.map("fields"), report)
    defaults = entries.map("defaults").entries
    items = list(with_ids(entries.list("rows"), name, report))
    fields = dict(declared)
    for item in (entries.map("defaults"), *(item for _, _, item in items)):
        check_by_players(Map(item.entries, {}, item.place), players, name, report)
        for key, place in item.key_places.items():
            if key != "id":
                fields.setdefault(key, Field("value", place))
    try:
        counter.add(len(items), len(fields), entries.map("defaults"))
    except Fault as fault:
        report.error(fault.at(node.place, name))
        return None
    blank = Layout(name, node.place)
    rows = {
        id: PieceDef(id, made, item.place, FaceDef(blank, fields, defaults | item.entries), {})
        for id, made, item in items
    }
    title = entries.scalar("title") or default_title(name, node.place)
    complete = len(rows) == len(entries.list("rows")) and not keys.dropped(node, entries)
    return SetDef(name, "row", path, title, declared, defaults, None, rows, complete)

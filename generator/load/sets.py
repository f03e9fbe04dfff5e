"""Reading the YAML file of a set or of a table."""

from pathlib import Path

from generator.base import limits
from generator.base.diagnostics import Fault, Report
from generator.load import keys
from generator.load.fields import Field, read_fields
from generator.load.folders import default_title
from generator.load.layouts import Layout, LayoutLibrary
from generator.load.model import FaceDef, PieceDef, SetDef
from generator.load.nodes import Map, Node, scalars
from generator.load.pieces import PieceReader, check_by_players, with_ids
from generator.load.spreadsheet.columns import spreadsheet_items
from generator.load.yaml_file import read_yaml


class SetReader:
    """Reads the sets and tables of one game."""

    def __init__(
        self, root: Path, layouts: LayoutLibrary, players: range, language: str, report: Report
    ) -> None:
        self.root, self.layouts, self.players = root, layouts, players
        self.language, self.report = language, report
        self._designs = self._values = 0

    def read_set(self, path: Path) -> SetDef | None:
        name, report = path.stem, self.report
        node = read_yaml(path, report, self.language)
        if node is None:
            return None
        entries = keys.checked(node, keys.SET, report)
        lists = [key for key in keys.KINDS if key in node.entries]
        if len(lists) != 1:
            hint = "list the pieces under one of `cards:`, `tokens:`, `tiles:` and `boards:`"
            if lists:
                place = node.key_places[lists[1]]
                report.error(Fault("a set holds one kind of piece", hint, place))
            elif node.entries.keys() <= keys.SET.keys():
                report.error(Fault("the set has no pieces", hint, node.place))
            return None
        key, kind = lists[0], keys.KINDS[lists[0]]
        fields = read_fields(entries.map("fields"), report)
        reader = PieceReader(name, kind, entries, fields, self.layouts, self.players, report)
        declared = reader.layout.fields | fields
        try:
            items = self._items(path, entries, key, reader)
            self._count(len(items), len(declared), entries)
            found = with_ids(items, name, report)
            pieces = {id: reader.piece(id, made, item) for id, made, item in found}
            seated = sum(piece.per_seat for piece in pieces.values())
            self._count(seated * (max(self.players, default=1) - 1), len(declared), entries)
        except Fault as fault:
            report.error(fault if fault.place else fault.at(node.key_places[key], name))
            return None
        title = entries.scalar("title") or default_title(name, node.place)
        back, file = entries.entries.get("back"), entries.scalar(key)
        complete = len(pieces) == len(items) and key not in keys.dropped(node, entries)
        return SetDef(
            name, kind, path, title, fields, reader.defaults, back, pieces, complete, file
        )

    def read_table(self, path: Path) -> SetDef | None:
        name, report = path.stem, self.report
        node = read_yaml(path, report, self.language)
        if node is None:
            return None
        entries = keys.checked(node, keys.TABLE, report)
        declared = read_fields(entries.map("fields"), report)
        defaults = entries.map("defaults").entries
        items = list(with_ids(entries.list("rows"), name, report))
        fields = dict(declared)
        for item in (entries.map("defaults"), *(item for _, _, item in items)):
            check_by_players(Map(item.entries, {}, item.place), self.players, name, report)
            for key, place in item.key_places.items():
                if key != "id":
                    fields.setdefault(key, Field("value", place))
        try:
            self._count(len(items), len(fields), entries)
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

    def _items(self, path: Path, entries: Map, key: str, reader: PieceReader) -> list[Node]:
        """The pieces under `key`: a list, or the rows of a spreadsheet."""
        if not (file := entries.scalar(key)):
            for unused in ("sheet", "encoding", "columns", "missing_pictures"):
                if place := entries.key_places.get(unused):
                    hint = f"remove it, or name one: `{key}: {path.stem}.csv`"
                    self.report.error(Fault(f"`{unused}` is for a spreadsheet", hint, place))
            return list(entries.list(key))
        where = file, entries, path.parent, self.root
        try:
            return spreadsheet_items(
                *where,
                reader.types,
                self.report,
                language=self.language,
                partial=reader.layout.broken,
            )
        except Fault as fault:
            raise fault.at(file.place) from None

    def _count(self, designs: int, fields: int, entries: Map) -> None:
        """Checks the limits on pieces and values early, since defaults and seats multiply them."""
        text = sum(len(scalar.text) for _, scalar in scalars(entries.map("defaults")))
        self._designs += designs
        self._values += designs * (fields + text // limits.VALUE_CHARACTERS)
        if self._designs > limits.DESIGNS:
            message = f"the game has more than {limits.DESIGNS:,} different pieces and rows"
            raise Fault(message, "give copies a `count`, or split the game", code="limit")
        if self._values > limits.FIELD_VALUES:
            message = f"the game's pieces have more than {limits.FIELD_VALUES:,} values in all"
            raise Fault(message, "declare fewer fields, or shorten the defaults", code="limit")

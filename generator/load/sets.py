"""Reading the YAML file of a set or of a table."""

import re
from pathlib import Path

from generator.base import limits
from generator.base.diagnostics import Fault, Place
from generator.load import keys, model
from generator.load.each import Combine, Pattern, generated_pieces, read_pattern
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
        self,
        root: Path,
        layouts: LayoutLibrary,
        players: range,
        language: str,
        bases: tuple[str, ...],
    ) -> None:
        """`bases` are the games that this one extends."""
        self.root, self.layouts, self.players = root, layouts, players
        self.language, self.bases, self.report = language, bases, layouts.report
        self._designs = self._values = 0
        # The sets that wait for `generate`, with their entries in order.
        self.unfinished: dict[str, tuple[PieceReader, list[PieceDef | Pattern]]] = {}

    def read_set(self, path: Path, base: SetDef | None = None) -> SetDef | None:
        """`base` is the set of the same name in the game that this one extends."""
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
        if base and base.kind == kind:
            entries = model.inherited(base.settings, entries, model.OWN_SET_KEYS)
        fields = read_fields(entries.map("fields"), report)
        reader = PieceReader(name, kind, entries, fields, self.layouts, self.players, report)
        declared = reader.layout.fields | fields
        try:
            items = self._items(path, entries, key, reader)
            self._count(len(items), len(declared), entries.map("defaults"))
            patterns = [read_pattern(item, reader) for item in items]
            plain = [item for item, pattern in zip(items, patterns, strict=True) if not pattern]
            found = with_ids(plain, name, report)
            pieces = {id: reader.piece(id, made, item) for id, made, item in found}
            seated = sum(piece.per_seat for piece in pieces.values())
            self._count(
                seated * (max(self.players, default=1) - 1), len(declared), entries.map("defaults")
            )
        except Fault as fault:
            report.error(fault if fault.place else fault.at(node.key_places[key], name))
            return None
        title = entries.scalar("title") or default_title(name, node.place)
        back, file = entries.entries.get("back"), entries.scalar(key)
        complete = len(pieces) == len(plain) and key not in keys.dropped(node, entries)
        if any(patterns):
            rest = iter(pieces.values())
            in_order = [pattern or next(rest, None) for pattern in patterns]
            self.unfinished[name] = reader, [entry for entry in in_order if entry]
        defaults, more = reader.defaults, (file, model.read_set_printing(entries, report))
        return SetDef(
            name, kind, path, title, fields, defaults, back, pieces, complete, entries, *more
        )

    def next_unfinished(self) -> str:
        """One whose lists name no other unfinished set, if there is one."""
        for name, (_, entries) in self.unfinished.items():
            lists = (entry.lists for entry in entries if isinstance(entry, Pattern))
            texts = " ".join(scalar.text for node in lists for _, scalar in scalars(node))
            named = re.findall(r"\b(?:cards|boards)(?:\.|\[['\"])([\w-]+)", texts)
            if self.unfinished.keys().isdisjoint(named):
                return name
        return next(iter(self.unfinished))

    def generate(self, found: SetDef, combine: Combine) -> SetDef:
        """An unfinished set, with the pieces that its `each` entries make."""
        reader, entries = self.unfinished.pop(found.name)
        taken = {id: piece.place for id, piece in found.pieces.items()}
        pieces: list[PieceDef] = []
        with self.report.step() as generating:
            for entry in entries:
                if isinstance(entry, PieceDef):
                    pieces.append(entry)
                    continue
                try:
                    pieces += self._generated(entry, combine, reader, taken)
                except Fault as fault:
                    self.report.error(fault.at(entry.lists.place, found.name))
                    break
        complete = found.is_complete and not generating.has_errors
        return found._replace(pieces={piece.id: piece for piece in pieces}, is_complete=complete)

    def _generated(
        self, pattern: Pattern, combine: Combine, reader: PieceReader, taken: dict[str, Place]
    ) -> list[PieceDef]:
        combinations = combine(pattern)
        if combinations == []:
            message, hint = "`each` makes no piece", "one of its lists is empty"
            self.report.warn(Fault(message, hint, pattern.lists.place, subject=pattern.subject))
        if not combinations:
            return []
        seated = "per_seat" in pattern.item.entries or "per_seat" in reader.form
        designs = len(combinations) * (max(self.players, default=1) if seated else 1)
        shared = {k: v for k, v in (reader.defaults | pattern.item.entries).items() if k != "each"}
        self._count(designs, len(reader.types), Map(shared, {}, pattern.item.place))
        return list(generated_pieces(pattern, combinations, reader, taken))

    def read_table(self, path: Path, base: SetDef | None = None) -> SetDef | None:
        name, report = path.stem, self.report
        node = read_yaml(path, report, self.language)
        if node is None:
            return None
        entries = keys.checked(node, keys.TABLE, report)
        if base:
            entries = model.inherited(base.settings, entries, model.OWN_SET_KEYS)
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
            self._count(len(items), len(fields), entries.map("defaults"))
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
        return SetDef(name, "row", path, title, declared, defaults, None, rows, complete, entries)

    def _items(self, path: Path, entries: Map, key: str, reader: PieceReader) -> list[Node]:
        """The pieces under `key`: a list, or the rows of a spreadsheet."""
        if not (file := entries.scalar(key)):
            for unused in keys.SPREADSHEET:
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
                bases=self.bases,
            )
        except Fault as fault:
            raise fault.at(file.place) from None

    def _count(self, designs: int, fields: int, defaults: Map) -> None:
        """Checks the limits on pieces and values early, since defaults and seats multiply them."""
        text = sum(len(scalar.text) for _, scalar in scalars(defaults))
        self._designs += designs
        self._values += designs * (fields + text // limits.VALUE_CHARACTERS)
        if self._designs > limits.DESIGNS:
            message = f"the game has more than {limits.DESIGNS:,} different pieces and rows"
            raise Fault(message, "give copies a `count`, or split the game", code="limit")
        if self._values > limits.FIELD_VALUES:
            message = f"the game's pieces have more than {limits.FIELD_VALUES:,} values in all"
            raise Fault(message, "declare fewer fields, or shorten the defaults", code="limit")

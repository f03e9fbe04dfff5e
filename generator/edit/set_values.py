"""The values of a set or a table: those of each piece, and those that its pieces share."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from generator.base.diagnostics import Place
from generator.edit.csv_values import set_cell, with_column
from generator.edit.value import Key, Value, Write
from generator.edit.yaml_values import set_item, set_key, set_scalar
from generator.load.fields import Field
from generator.load.keys import KIND_KEYS, KINDS, SET
from generator.load.model import Game, PieceDef, SetDef
from generator.load.nodes import Map, Node, Scalar
from generator.load.scalars import PLAIN_DECIMAL
from generator.load.spreadsheet.cells import Row, as_typed
from generator.load.spreadsheet.delimited import read_delimited
from generator.load.spreadsheet.headers import folded
from generator.load.spreadsheet.rows import SKIP


class SetValues:
    def __init__(self, game: Game, found: SetDef) -> None:
        self._game, self._set = game, found
        self._is_table = found.kind == "row"
        self._group = f"{'table' if self._is_table else 'set'}:{found.name}"
        self._file = found.settings  # a piece's definition does not tell what it has inherited

    def shared(self) -> Iterator[Value]:
        """Its title, its defaults and its back; for a table also its rows."""
        group, pieces = self._group, self._set.pieces.values()
        fields = {name: field for piece in pieces for name, field in piece.front.fields.items()}
        if title := self._file.scalar("title"):
            yield from self._leaves((group, "title"), title)
        for name, node in self._file.map("defaults").entries.items():
            if field := fields.get(name) or self._typed_keys(node.place).get(name):
                yield from self._leaves((group, "defaults", name), node, field)
        for name, key in SET.items():
            if key.type and (text := self._file.scalar(name)):
                yield from self._leaves((group, name), text, Field(key.type, text.place))
        yield from field_defaults(group, self._set.fields, self._game)
        yield from self._back(group, self._file)
        for row in pieces if self._is_table else ():
            yield from (each for each in self.of(row, (group, "rows", row.id)) if each.is_own)

    def of(self, piece: PieceDef, owner: Key) -> Iterator[Value]:
        """Its count and all its fields, also those that it does not give."""
        fields = {name: field for name, field in piece.front.fields.items() if name != "id"}
        for name, field in (self._typed_keys(piece.place) | fields).items():
            yield from self._field(piece, (*owner, name), field)
        if item := self._items.get(piece.place[1:]):
            yield from self._back(owner[0], item)
        if piece.each:
            yield from self._leaves((*owner, "each"), piece.each.lists)

    def _typed_keys(self, place: Place) -> dict[str, Field]:
        """The keys of a piece that are edited like its fields."""
        declared = KIND_KEYS.get(self._set.kind, {})
        return {name: Field(key.type, place) for name, key in declared.items() if key.type}

    def _field(self, piece: PieceDef, key: Key, field: Field) -> Iterator[Value]:
        name, defaults = key[-1], self._file.map("defaults").entries
        node = piece.front.values.get(name) or piece.settings.get(name)
        default, inherited = defaults.get(name, field.default), self._default_key(piece, name)
        if piece.place.cell:
            is_own = bool(node and node.place.cell)
            write, read_only = self.cell(piece.place, name)
        else:
            item = self._items.get(piece.place[1:])
            is_own = bool(item and name in item.entries)
            node = item.entries[name] if item and is_own else node
            write, read_only = (lambda text, new: set_key(text, piece.place, name, new)), ""
            if piece.each and name in piece.each.lists.entries and not is_own:
                return  # a variable fills it
        if is_own and node and not isinstance(node, Scalar):
            yield from self._leaves(key, node, field)
            return
        shown = node if is_own else default
        yield Value(
            key,
            as_typed(shown.text) if isinstance(shown, Scalar) else "",
            piece.place,
            write,
            *input_type(field, self._game, is_one=False),
            is_own,
            inherited if default else (),
            read_only,
        )

    def _default_key(self, piece: PieceDef, name: str) -> Key:
        if name in self._file.map("defaults").entries:
            return self._group, "defaults", name
        group = self._group if name in self._set.fields else f"layout:{piece.front.layout.name}"
        return group, "fields", name

    def _back(self, group: str, owner: Map) -> Iterator[Value]:
        for name, node in owner.map("back").entries.items():
            if name != "layout":
                yield from self._leaves((group, "back", name), node)

    def _leaves(self, key: Key, node: Node, field: Field | None = None) -> Iterator[Value]:
        return leaves(key, node, self._game, field)

    @cached_property
    def _items(self) -> dict[tuple[object, ...], Map]:
        """The pieces that the file itself lists, by their positions."""
        lists = map(self._file.list, (*KINDS, "rows"))
        return {i.place[1:]: i for items in lists for i in items if isinstance(i, Map)}

    def why_rows_are_read_only(self, row: Place) -> str:
        file = Path(row.source.path)
        if source := self._file.scalar("source"):
            return f"`pnpgen pull` overwrites {file.name}. Change this at {source.text}"
        with file.open("rb") as opened:
            is_csv = opened.read(4) != b"PK\x03\x04" and file.suffix.lower() != ".json"
        return "" if is_csv else f"This comes from {file.name}. Change it in its own program."

    def cell(self, row: Place, name: str) -> tuple[Write, str]:
        """How a field is written to a spreadsheet's row, and why it cannot be."""
        read_only = self.why_rows_are_read_only(row)
        can_add = not read_only and self._head and self._fields.get(folded(name)) != SKIP
        if not (read_only or can_add or name in self.columns):
            read_only = "The list has no column for this. Add one, and name it in `columns`."

        def write(text: str, new: str | None) -> str:
            if not (column := self.columns.get(name)):
                if not (new and self._head):
                    return text
                text, column = with_column(text, self._head.line, name)
            return set_cell(text, row.line, column, new)

        return write, read_only

    @cached_property
    def _fields(self) -> dict[str, str]:
        """By their folded headers."""
        first, renamed = next(iter(self._set.pieces.values())), self._file.map("columns").entries
        fields = {folded(name): name for name in ("id", "count", *first.front.fields)}
        return fields | {folded(k): n.text for k, n in renamed.items() if isinstance(n, Scalar)}

    @cached_property
    def _head(self) -> Row | None:
        """The row above the pieces that has most of their headers."""
        first = next(iter(self._set.pieces.values())).place
        above = [row for row in read_delimited(first.source).rows if row.line < first.line]
        known = {sum(folded(text) in self._fields for text in row.texts): row for row in above}
        return known[max(known)] if any(known) else None

    @cached_property
    def columns(self) -> dict[str, int]:
        """The column of each field. One with no filled cell is found by its header."""
        headers = enumerate(map(folded, self._head.texts if self._head else ()), 1)
        columns = {self._fields[text]: n for n, text in headers if text in self._fields}
        for piece in self._set.pieces.values():
            for name, node in (piece.settings | piece.front.values).items():
                if node.place.cell:
                    columns[name] = node.place.column
        return columns


def leaves(key: Key, node: Node, game: Game, field: Field | None = None) -> Iterator[Value]:
    """Each scalar at or under a node. A field's list also has an empty value, to add an item."""
    kind = input_type(field, game, is_one=True) if field else ("value", ())

    if isinstance(node, Scalar):
        value = Value(key, node.text, node.place, _scalar_writer(node.place), *kind)
        is_number = not (field or node.quoted) and PLAIN_DECIMAL.fullmatch(node.text)
        yield value._replace(type="number", is_required=True) if is_number else value
    elif isinstance(node, Map):
        for name, child in node.entries.items():
            yield from leaves((*key, name), child, game, field)
    elif field and field.many and all(isinstance(item, Scalar) for item in node.items):
        texts = [item.text for item in node.items if isinstance(item, Scalar)]
        for index, text in enumerate([*texts, ""]):
            write = _item_writer(node.place, index)
            yield Value((*key, str(index + 1)), text, node.place, write, *kind, anchor=(text,))
    else:
        for number, child in enumerate(node.items, 1):
            anchor = (child.text,) if isinstance(child, Scalar) else ()
            for value in leaves((*key, str(number)), child, game, field):
                yield value._replace(anchor=anchor or value.anchor)


def field_defaults(group: str, fields: dict[str, Field], game: Game) -> Iterator[Value]:
    for name, field in fields.items():
        if field.default:
            yield from leaves((group, "fields", name), field.default, game, field)


def input_type(field: Field, game: Game, *, is_one: bool) -> tuple[str, tuple[str, ...]]:
    """The kind of input, and its choices. Unless `is_one`, a list is typed with commas."""
    options = field.options
    if field.type == "piece" and field.set:
        sets = [each.sets[field.set] for each in game.lineage[::-1] if field.set in each.sets]
        options = tuple(dict.fromkeys(id for found in sets for id in found.pieces))
    elif field.type == "piece":
        options = tuple(f"{s.name}/{id}" for s in game.visible_sets.values() for id in s.pieces)
    return "list" if field.many and not is_one else field.type, options


def _scalar_writer(place: Place) -> Write:
    return lambda text, new: set_scalar(text, place, new or "")


def _item_writer(place: Place, index: int) -> Write:
    return lambda text, new: set_item(text, place, index, new)

"""The values of a set or a table: those of each piece, and those that its pieces share."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from generator.base.diagnostics import Place
from generator.edit.csv_values import set_cell
from generator.edit.value import Key, Value, Write
from generator.edit.yaml_values import set_item, set_key, set_scalar
from generator.load.fields import Field
from generator.load.keys import KIND_KEYS, KINDS, SET
from generator.load.model import Game, PieceDef, SetDef
from generator.load.nodes import Map, Node, Scalar
from generator.load.spreadsheet.cells import as_typed
from generator.load.spreadsheet.delimited import read_delimited
from generator.load.spreadsheet.headers import folded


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
            write, read_only = self._cell(piece.place, name)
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

    def _cell(self, row: Place, name: str) -> tuple[Write, str]:
        """How a field is written to a spreadsheet's row, and why it cannot be."""
        file = Path(row.source.path).name
        read_only = ""
        if source := self._file.scalar("source"):
            read_only = f"`pnpgen pull` overwrites {file}. Change this at {source.text}"
        elif _is_workbook(row):
            read_only = f"This comes from {file}. Change it in a spreadsheet program."
        elif name not in self._columns:
            read_only = f"{file} has no column for this. Add one headed `{name}`."
        return lambda text, new: set_cell(text, row.line, self._columns[name], new), read_only

    @cached_property
    def _columns(self) -> dict[str, int]:
        """The column of each field. One with no filled cell is found by its header."""
        pieces = list(self._set.pieces.values())
        first = pieces[0].place
        renamed = self._file.map("columns").entries
        fields = {folded(name): name for name in ("count", *pieces[0].front.fields)}
        fields |= {folded(k): node.text for k, node in renamed.items() if isinstance(node, Scalar)}
        above = [row for row in read_delimited(first.source).rows if row.line < first.line]
        headers = enumerate(above[-1].texts if above else (), 1)
        columns = {fields[folded(text)]: n for n, text in headers if folded(text) in fields}
        for piece in pieces:
            for name, node in (piece.settings | piece.front.values).items():
                if node.place.cell:
                    columns[name] = node.place.column
        return columns


def leaves(key: Key, node: Node, game: Game, field: Field | None = None) -> Iterator[Value]:
    """Each scalar at or under a node. A field's list also has an empty value, to add an item."""
    kind = input_type(field, game, is_one=True) if field else ("value", ())

    def value(key: Key, text: str, place: Place, write: Write) -> Value:
        return Value(key, text, place, write, *kind)

    if isinstance(node, Scalar):
        yield value(key, node.text, node.place, _scalar_writer(node.place))
    elif isinstance(node, Map):
        for name, child in node.entries.items():
            yield from leaves((*key, name), child, game, field)
    elif field and field.many and all(isinstance(item, Scalar) for item in node.items):
        texts = [item.text for item in node.items if isinstance(item, Scalar)]
        for index, text in enumerate([*texts, ""]):
            yield value((*key, str(index + 1)), text, node.place, _item_writer(node.place, index))
    else:
        for number, child in enumerate(node.items, 1):
            yield from leaves((*key, str(number)), child, game, field)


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


def _is_workbook(place: Place) -> bool:
    with Path(place.source.path).open("rb") as file:
        return file.read(4) == b"PK\x03\x04"

"""Pieces and sets in one edition. Values are worked out when first asked for, so that pieces may
refer to each other in any order."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Collection, Iterator, Mapping
from copy import copy
from functools import cached_property, partial
from typing import Any

from generator.base import limits
from generator.base.diagnostics import Fault, Place
from generator.base.markup import escape, plain_line
from generator.load.fields import TRANSLATED_TYPES, Field
from generator.load.model import FaceDef, PieceDef, SetDef
from generator.load.nodes import Node, Scalar, scalars
from generator.resolve.boards import board_names
from generator.resolve.resolver import Resolver
from generator.resolve.templates.context import Scope
from generator.resolve.values import Lazy, Record, Skipped, Struct, Text, as_text, located

_FAILED = object()
_BUILT_IN = ("id", "count", "set", "seat", "position")


class Face(Mapping[str, Any]):
    """The fields of one side. As a template's scope it also has the names of `outer`."""

    __slots__ = (
        *("_complete", "_values", "definition", "edition"),
        *("has_stand_ins", "label", "outer", "place"),
    )

    def __init__(
        self,
        definition: FaceDef,
        label: str,
        place: Place,
        edition: Resolver,
        outer: Mapping[str, Any],
    ) -> None:
        self.definition, self.label, self.place = definition, label, place
        self.edition, self.outer = edition, outer
        self._values: dict[str, Any] = {}
        self._complete = False
        self.has_stand_ins = False  # in a draft, for values that could not be worked out

    def field(self, name: str) -> Any:
        if name not in self._values:
            self._values[name] = self._compute(name, self.definition.fields[name])
        if (value := self._values[name]) is _FAILED:
            raise Skipped
        return value

    def fields(self) -> dict[str, Any]:
        """Every field's value. Each fault is reported before this raises Skipped."""
        if not self._complete:
            values, declared = self._values, self.definition.fields
            for name, field in declared.items():
                if name not in values:
                    values[name] = self._compute(name, field)
            if _FAILED in values.values():
                raise Skipped
            self._values, self._complete = {name: values[name] for name in declared}, True
        return self._values

    def _compute(self, name: str, field: Field) -> Any:
        node = self.definition.values.get(name, field.default)
        if node is None and not field.required:
            return () if field.many else None
        subject = f"{self.label}.{name}"
        vocabulary, scope = self.edition.vocabulary, self._scope(name)
        if vocabulary and (name, field.type) == ("cost", "value"):
            field = field._replace(type="symbols")
        if is_draft := self.edition.report.draft:
            self.edition.forgiven.add(subject)
        try:
            value = node and self.edition.typed(node, field, scope, subject)
            if vocabulary and node and field.type == "text":
                value = self.edition.guarded(
                    Scalar("", value.place) if isinstance(value, Text) else node,
                    subject,
                    partial(vocabulary.in_field, value, name, field, node, scope),
                )
        except Skipped:
            return self._stand_in(node, field, subject) if node and is_draft else _FAILED
        if field.required and value in (None, ()):
            fault = Fault(f"`{name}` is required", f"add `{name}: …`", self.place)
            self.edition.report.error(fault.at(None, self.label))
            return _FAILED
        return value

    def _stand_in(self, node: Node, field: Field, subject: str) -> Any:
        """Text prints as it was typed, and any other value is left out."""
        self.has_stand_ins, node = True, self.edition.chosen(node)
        if isinstance(node, Scalar) and field.type in TRANSLATED_TYPES and not field.many:
            return located(escape(node.text), node.place, subject, draft=True)
        return () if field.many else None

    def _scope(self, name: str) -> Mapping[str, Any]:
        return self

    def __getitem__(self, name: str) -> Any:
        return self.field(name) if name in self.definition.fields else self.outer[name]

    def __iter__(self) -> Iterator[str]:
        return iter({**dict.fromkeys(self.definition.fields), **dict.fromkeys(self.outer)})

    def __len__(self) -> int:
        return sum(1 for _ in self)


class _Side(Face):
    """A side of a piece."""

    __slots__ = ("piece",)

    def __init__(self, piece: Piece, definition: FaceDef, label: str, outer: Scope) -> None:
        super().__init__(definition, label, piece.definition.place, piece.edition, outer)
        self.piece = piece

    def _scope(self, name: str) -> Scope:
        """A back's templates look at the front first, so `name: "{{ name }}"` is not a cycle."""
        piece = self.piece
        scopes: list[Any] = [self]
        if self is not piece.front:
            front = piece.front.definition.fields.keys() | piece.variable_names
            own = Lazy(self.definition.fields.keys() - front - {name}, self.field)
            scopes = [own, piece.front, self]
        if piece.definition.each and self.definition.fields[name].type in TRANSLATED_TYPES:
            scopes.insert(0, piece.variables(translated=True))
        return ChainMap(*scopes) if len(scopes) > 1 else self

    def __getitem__(self, name: str) -> Any:
        piece = self.piece
        if name in piece.variable_names:
            return piece.variables(translated=False)[name]
        if name not in self.definition.fields and name in piece.builtins():
            return piece.builtin(name)
        return super().__getitem__(name)

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys((*super().__iter__(), *self.piece.names())))


class Piece(Record):
    """`label` is its full id."""

    __slots__ = ("_count", "_grid", "definition", "edition", "front", "label", "seat", "set")

    mark = ""  # who uses it, in a box for a range of players

    def __init__(self, definition: PieceDef, home: PieceSet, seat: Struct | None = None) -> None:
        self.definition, self.set, self.seat = definition, home, seat
        self.edition = home.edition
        self.label = f"{home.label}/{definition.id}" + (f"/{seat.get('number')}" if seat else "")
        self.front: Face = _Side(self, definition.front, self.label, self.edition.names)
        self._count: Any = None
        self._grid: Mapping[str, Any] | None = None

    @property
    def design(self) -> Piece:
        """The piece that templates see: the same for all copies, whatever their marks."""
        return self

    @property
    def kind(self) -> str:
        return self.set.definition.kind

    @property
    def shown_shape(self) -> str:
        """Its shape in a picture of it. There a card has round corners, like a real one."""
        shape = self.definition.shape
        return "rounded" if (self.kind, shape) == ("card", "rect") else shape

    @property
    def takes_part(self) -> bool:
        players = self.definition.players
        return players is None or self.edition.players in players

    @property
    def name(self) -> str:
        """Plain text for lists: the `name` field, or else the id."""
        name = self.front.field("name") if "name" in self.definition.front.fields else None
        return plain_line(as_text(name)) or self.definition.id

    @property
    def back(self) -> Face | None:
        back = self.definition.back
        if back is None or back is self.definition.front:
            return back and self.front
        return _Side(self, back, f"{self.label}.back", self.front)

    def side(self, name: str) -> Face:
        """Its `front`, or its `back`, which must not be blank."""
        face = self.front if name == "front" else self.back
        assert face is not None
        return face

    @property
    def count(self) -> int:
        if self._count is None:
            try:
                self._count = self._counted(self.definition.copies) if self.takes_part else 0
            except Skipped:
                self._count = _FAILED
        if self._count is _FAILED:
            raise Skipped
        count: int = self._count
        return count

    @property
    def grid(self) -> Mapping[str, Any]:
        """The names that a board's grid gives to templates."""
        if self._grid is None and (grid := self.definition.grid):
            tiles = self.set.all_sets[grid.tiles]
            self._grid = board_names(grid, tiles, self.edition, self.label)
        return self._grid or {}

    def cells(self) -> tuple[Struct, ...]:
        cells: tuple[Struct, ...] = self.grid.get("cells", ())
        return cells

    def _counted(self, node: Node | None) -> int:
        subject = f"{self.label}.count"
        count = node and self.edition.typed(node, Field("number", node.place), self.front, subject)
        if count is None and self.front.has_stand_ins and node and _is_template(node):
            fault = Fault("the count depends on a wrong value", "correct that value", code="count")
            self.edition.report.error(fault.at(node.place, subject))
            raise Skipped
        if count is None:
            return int((self.set.label, self.definition.id) not in self.edition.tiles_on_boards)
        if count < 0 or count != int(count) or count > limits.COPIES:
            assert node
            hint = f"a count is a whole number from 0 to {limits.COPIES:,}"
            hint += "; divide with `//`" if count != int(count) else ""
            message = f"cannot print {as_text(count)} copies"
            place = self.edition.chosen(node).place
            self.edition.report.error(Fault(message, hint, place, subject=subject, code="count"))
            raise Skipped
        return int(count)

    @property
    def variable_names(self) -> Collection[str]:
        return self.definition.each.lists.entries if self.definition.each else ()

    def variables(self, *, translated: bool) -> dict[str, Any]:
        if (key := (self, translated)) not in self.set.variables:
            found = self.edition.variables(
                self.definition, self.set.definition, translated=translated
            )
            self.set.variables[key] = found
        return self.set.variables[key]

    def builtins(self) -> tuple[str, ...]:
        return (*_BUILT_IN, *self.grid) if self.definition.grid else _BUILT_IN

    def builtin(self, name: str) -> Any:
        if name == "id":
            return self.definition.id
        if name == "set":
            return self.set.as_own_set
        if name == "position":
            return self.set.positions.get(self)
        return getattr(self, name) if name in ("count", "seat") else self.grid[name]

    def value(self, name: str) -> Any:
        if name in self.definition.front.fields:
            return self.front.field(name)
        if name in self.variable_names:
            return self.variables(translated=True)[name]
        # Pieces of one set may have different fields, and `map` must work on all of them.
        if name in self.set.field_names:
            return None
        if name == "seats":
            return self.set.by_id[self.definition.id]
        if name in self.builtins():
            return self.builtin(name)
        if name == "players":
            return tuple(
                n for n in self.edition.game.players if n in (self.definition.players or [n])
            )
        raise KeyError(name)

    def keys(self) -> Collection[str]:
        return (*self.definition.front.fields, *self.variable_names, *self.builtins())

    def items(self) -> tuple[Any, ...]:
        return self.set.by_id[self.definition.id]


def _is_template(node: Node) -> bool:
    return any(scalar.is_template for _, scalar in scalars(node))


class MarkedPiece(Piece):
    """Some copies of a piece, in a box for a range of players. Its templates see the piece."""

    __slots__ = ("_piece", "mark")

    def __init__(self, piece: Piece, id: str, count: int, mark: str) -> None:
        super().__init__(piece.definition, piece.set, piece.seat)
        self.label, self._count, self.mark = id, count, mark
        self._piece, self.front = piece, piece.front

    @property
    def design(self) -> Piece:
        return self._piece

    def builtin(self, name: str) -> Any:
        return self._piece.builtin(name)


class PieceSet(Record):
    """A set or a table. `label` is its name."""

    is_shared = True

    def __init__(
        self,
        definition: SetDef,
        edition: Resolver,
        all_sets: dict[str, PieceSet],
        base: PieceSet | None = None,
    ) -> None:
        self.definition, self.edition, self.label = definition, edition, definition.name
        self.all_sets = all_sets  # a board takes its tiles from another set
        self.base = base  # a base game's set of this name: its pieces are found by id only
        self.variables: dict[tuple[Piece, bool], dict[str, Any]] = {}  # see Piece.variables
        self._title_wins = "title" not in definition.pieces

    @cached_property
    def by_id(self) -> dict[str, tuple[Piece, ...]]:
        return {
            id: tuple(Piece(piece, self, seat) for seat in self.edition.seats)
            if piece.per_seat
            else (Piece(piece, self),)
            for id, piece in self.definition.pieces.items()
        }

    @cached_property
    def field_names(self) -> set[str]:
        """Of the pieces' fronts, and their variables."""
        pieces = self.definition.pieces.values()
        maps = [p.front.fields for p in pieces] + [p.each.lists.entries for p in pieces if p.each]
        return set().union(*{id(names): names for names in maps}.values())

    @cached_property
    def positions(self) -> dict[Piece, int]:
        return {piece: number for number, piece in enumerate(self._members, 1)}

    @cached_property
    def title(self) -> str:
        title = self.definition.title
        field = Field("text", title.place)
        return as_text(self.edition.typed(title, field, self.edition.names, f"{self.label}.title"))

    @cached_property
    def _members(self) -> tuple[Piece, ...]:
        return tuple(p for seats in self.by_id.values() for p in seats if p.takes_part)

    @cached_property
    def as_own_set(self) -> PieceSet:
        """`set` in its pieces' templates. `set.title` is the title even if a piece has that id."""
        if "title" not in self.by_id:
            return self
        own = copy(self)
        own._title_wins = True
        return own

    def value(self, name: str) -> Any:
        return self.title if name == "title" and self._title_wins else self.seats_of(name)[0]

    def seats_of(self, id: str) -> tuple[Piece, ...]:
        """The piece with this id, once for each seat if it is `per_seat`. Raises KeyError."""
        return self.base.seats_of(id) if self.base and id not in self.by_id else self.by_id[id]

    def keys(self) -> Collection[str]:
        return (dict.fromkeys((*self.base.keys(), *self.by_id)) if self.base else self.by_id).keys()

    def items(self) -> tuple[Piece, ...]:
        return self._members

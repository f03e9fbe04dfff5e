"""A digest of everything that a piece's faces are made from, to tell whether an edit reached it.

A face follows from its piece's values, its layouts, and the values that these layouts name. A
template can only read what lies under a name such as `rules.aid.uses`, so that much is taken in
whole. Where in doubt, more is taken: that costs time, and never gives a wrong face.
"""

import hashlib
import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from typing import Any, NamedTuple

from generator.base.diagnostics import Fault, Place, Report
from generator.layout.labelled import labelled
from generator.layout.text_theme import has_kana
from generator.load.layouts import Layout
from generator.load.nodes import Map, Scalar
from generator.preflight.unprinted import UnprintedFields
from generator.resolve.edition import Edition
from generator.resolve.pieces import Piece, PieceSet
from generator.resolve.templates.syntax import QUOTED
from generator.resolve.templates.template import split
from generator.resolve.values import Record, Skipped, Text, as_list, member

_QUOTED = re.compile(QUOTED, re.DOTALL)
_PATH = re.compile(r"(?<![\w.])([^\W\d]\w*(?:\.[^\W\d]\w*)*)(\s*\|\s*length\b)?")
_TO_OTHER_PIECES = re.compile(r"""(?<!\bpiece)[.'"](?:set|seats)\b""")
_ONE_NAME = re.compile(r"\{\{\s*(\w+)\s*\}\}")
_MISSING = "no such value"


class _Unknown(Exception):
    """What the piece depends on cannot be told."""


class _Read(NamedTuple):
    path: tuple[str, ...]
    only_length: bool


class _Inputs(NamedTuple):
    digest: str
    pieces: frozenset[Piece | PieceSet]  # named in the digest, but not described there


class FaceInputs:
    def __init__(self, edition: Edition, ink: str) -> None:
        # An edition of its own, since it works out values whose errors a build would not meet.
        self._edition = Edition(
            edition.game, edition.language, edition.players, Report(), edition.translate
        )
        self._game, self._ink = edition.game, ink
        self._unprinted = UnprintedFields(edition.game)
        self._shapes: dict[int, tuple[object, str]] = {}  # by id(), with the object kept alive
        self._records: dict[Record, _Inputs | None] = {}  # None while it is being described
        self._own = cache(self._own_inputs)
        self._reads = cache(self._reads_of)
        self._shared = cache(self._shared_inputs)
        self._closure = cache(self._closure_of)

    def digest(self, label: str) -> str | None:
        """None if the piece has an error, or if its inputs are not known."""
        try:
            own = self._own(self._edition.find(label))
            return own.digest + self._closure(own.pieces)
        except (_Unknown, Skipped, Fault, RecursionError):
            return None

    def _own_inputs(self, piece: Piece) -> _Inputs:
        definition, found = piece.definition, set[Piece | PieceSet]()
        settings = {key: node for key, node in definition.settings.items() if key != "count"}
        parts: list[object] = [
            piece.label,
            self._shape(definition._replace(settings=settings, copies=None)),
            self._shape(piece.set.definition.defaults, is_shared=True),
            self._value(piece.seat, found),
            [self._value(value, found) for value in piece.grid.values()],
        ]
        for face in filter(None, (piece.front, piece.back)):
            layout, fields = face.definition.layout, face.fields()
            parts += (self._value(value, found) for value in fields.values())
            shared, own_reads = self._shared(layout, piece.set)
            found |= shared.pieces
            parts.append(shared.digest)
            for read in own_reads:
                root = read.path[0]
                value = piece if root == "piece" else piece.builtin(root)
                parts.append(self._read(value, read, found))
        if piece.set.definition.fields:
            labels = labelled(piece, piece.front.fields())
            parts += (self._value(each.get("label"), found) for each in labels)
        return _Inputs(_digest(parts), frozenset(found))

    def _shared_inputs(self, layout: Layout, home: PieceSet) -> tuple[_Inputs, list[_Read]]:
        """What is the same for a set's pieces with this layout, and the reads that are not."""
        nodes, found = list(self._nodes(layout)), set[Piece | PieceSet]()
        names = {**self._edition.names, "set": home.as_own_set}
        fields = layout.fields | home.definition.fields
        for shown in (node.scalar("piece") for node in _within(nodes, Map)):
            name = shown and _ONE_NAME.fullmatch(shown.text)
            if shown and not (name and name[1] in fields and fields[name[1]].type == "piece"):
                found.update(self._edition.sets.values())  # a text may name any piece
        reads = self._reads(layout)
        parts = [
            self._environment.digest,
            home.definition.kind,
            self._unprinted.helper_fields(layout),
            self._worded(nodes),
            [self._read(names[r.path[0]], r, found) for r in reads if r.path[0] in names],
        ]
        own = [r for r in reads if r.path[0] in ("piece", *home.builtins) and r.path[0] != "set"]
        return _Inputs(_digest(parts), frozenset(found) | self._environment.pieces), own

    @cached_property
    def _environment(self) -> _Inputs:
        """What every face of the edition depends on."""
        edition, game, found = self._edition, self._game, set[Piece | PieceSet]()
        nodes = [game.theme._replace(parts={}), game.symbols, game.keywords]
        reads = [read for read in self._paths(nodes) if read.path[0] in edition.names]
        parts = [
            (self._ink, game.names, game.language, game.incomplete, has_kana(edition)),
            edition.words("draft.mark"),
            self._worded(nodes),
            [self._read(edition.names[read.path[0]], read, found) for read in reads],
        ]
        return _Inputs(_digest(parts), frozenset(found))

    def _nodes(self, layout: Layout) -> Iterator[object]:
        """A layout, and the theme's parts that it uses."""
        pending: list[object] = [vars(layout)]
        unused = dict(self._game.theme.parts)
        while pending:
            yield (node := pending.pop())
            names = (each.scalar("part") for each in _within([node], Map))
            pending += [unused.pop(name.text) for name in names if name and name.text in unused]

    def _reads_of(self, layout: Layout) -> list[_Read]:
        own = {key: value for key, value in vars(layout).items() if key != "fields"}
        return self._paths([own, *list(self._nodes(layout))[1:]])

    def _paths(self, nodes: list[Any]) -> list[_Read]:
        code = " ; ".join(
            _QUOTED.sub("''", expression)
            for scalar in _within(nodes, Scalar)
            if "{{" in (text := self._edition.wording(scalar).text)
            for expression in split(text)[1::2]
        )
        if "for_players" in code:
            raise _Unknown
        return sorted({_Read(tuple(path.split(".")), bool(n)) for path, n in _PATH.findall(code)})

    def _read(self, value: Any, read: _Read, found: set[Piece | PieceSet]) -> object:
        for name in read.path[1:]:
            value = member(value, name, _MISSING)
        if read.only_length and isinstance(value, Record):
            return len(as_list(value))
        return self._value(value, found)

    def _value(self, value: Any, found: set[Piece | PieceSet]) -> object:
        """As plain data. A piece or a set is only named, and added to `found`."""
        if value is None:
            return None
        if isinstance(value, Text):
            return str(value), value.draft, bool(value)
        if isinstance(value, tuple):
            return [self._value(item, found) for item in value]
        if isinstance(value, Piece | PieceSet):
            found.add(value)
            return "piece", value.label
        if isinstance(value, Record):
            inputs = self._record(value)
            found |= inputs.pieces
            return "map", inputs.digest
        return repr(value), getattr(value, "text", "")  # 1.10 prints as it was typed

    def _record(self, record: Record) -> _Inputs:
        if record not in self._records:
            self._records[record], found = None, set[Piece | PieceSet]()
            parts = [(name, self._value(record.get(name), found)) for name in record.names()]
            self._records[record] = _Inputs(_digest(parts), frozenset(found))
        if inputs := self._records[record]:
            return inputs
        raise _Unknown  # it holds itself, or it has failed before

    def _closure_of(self, start: frozenset[Piece | PieceSet]) -> str:
        """Describes these pieces and sets, and all that they lead to."""
        seen, pending, parts = set(start), list(start), []
        while pending:
            record, found = pending.pop(), set[Piece | PieceSet]()
            if isinstance(record, PieceSet):
                whole = record.title, tuple(map(record.seats_of, record.names())), record.members()
                parts.append(repr((record.label, self._value(whole, found))))
            else:
                names = [name for name in record.names() if name != "set"]
                values = tuple(map(record.get, [*names, *self._more_names]))
                own = self._own(record)
                parts.append(repr((own.digest, self._value(values, found))))
                found |= own.pieces | set(record.members())
            pending += found - seen
            seen |= found
        return _digest(sorted(parts)) if parts else ""

    @cached_property
    def _more_names(self) -> tuple[str, ...]:
        """A piece leads to its whole set only if some layout goes that way."""
        nodes = [self._game.theme, *map(vars, self._game.layouts.loaded.values())]
        texts = (each.text for each in _within(nodes, Scalar) if "{{" in each.text)
        return ("set",) if any(map(_TO_OTHER_PIECES.search, texts)) else ()

    def _worded(self, nodes: list[Any]) -> object:
        wordings = map(self._edition.wording, _within(nodes, Scalar))
        return self._shape(nodes), [(each.text, each.draft) for each in wordings]

    def _shape(self, node: Any, *, is_shared: bool = False) -> object:
        """A definition without its lines and columns, which an edit elsewhere may move."""
        if type(node) is Scalar:
            return node.text, node.quoted
        if type(node) is Place:
            return node.source.path
        if isinstance(node, Layout):
            return node.name  # its content is among the shared inputs
        if is_shared:
            if id(node) not in self._shapes:
                self._shapes[id(node)] = node, _digest(self._shape(node))
            return self._shapes[id(node)][1]
        if isinstance(node, dict):
            return [(key, self._shape(each)) for key, each in node.items()]
        if isinstance(node, tuple | list):
            # A piece's declared fields are those of its set, and most of its definition.
            names = getattr(node, "_fields", [""] * len(node))
            pairs = zip(names, node, strict=True)
            return [self._shape(each, is_shared=name == "fields") for name, each in pairs]
        return sorted(node) if isinstance(node, frozenset | set) else node


def _within(nodes: Iterable[Any], kind: type) -> Iterator[Any]:
    """The nodes of one kind, at any depth of some definitions."""
    for node in nodes:
        if type(node) is kind:
            yield node
        if isinstance(node, dict | tuple | list) and type(node) not in (Scalar, Place):
            yield from _within(node.values() if isinstance(node, dict) else node, kind)


def _digest(parts: object) -> str:
    return hashlib.sha256(repr(parts).encode(errors="backslashreplace")).hexdigest()[:32]

"""A digest of everything that a piece's faces are made from, to tell whether an edit reached it.

A face follows from its piece's values, its layouts, and the values that these layouts name. A
template can only read what lies under a name such as `rules.aid.uses`, so that much is taken in
whole. Of another piece it can only read the fields that it mentions. Where in doubt, more is
taken: that costs time, and never gives a wrong face.
"""

import hashlib
import re
from functools import cache, cached_property
from typing import Any, NamedTuple, TypeAlias

from generator.base.diagnostics import Fault, Report
from generator.layout.labelled import labelled
from generator.layout.text_theme import has_kana
from generator.load.layouts import Layout
from generator.load.model import FaceDef
from generator.preflight.unprinted import UnprintedFields
from generator.project.layout_reads import Definition, Read, Reads, reads_of
from generator.resolve.edition import Edition
from generator.resolve.pieces import Piece, PieceSet
from generator.resolve.values import Record, Skipped, Text, as_list, member

_ONE_NAME = re.compile(r"\{\{\s*(\w+)\s*\}\}")
_MISSING = "no such value"

Found: TypeAlias = set[Piece | PieceSet]


class _Unknown(Exception):
    """What the piece depends on cannot be told."""


class _Inputs(NamedTuple):
    digest: str
    pieces: frozenset[Piece | PieceSet]  # named in the digest, but not described there
    words: frozenset[str] = frozenset()  # in the templates that may read those pieces
    takes_all: bool = False  # it may draw those pieces, or read any of their fields


class FaceInputs:
    def __init__(self, edition: Edition, ink: str) -> None:
        # An edition of its own, since it works out values whose errors a build would not meet.
        self._edition = Edition(
            edition.game, edition.language, edition.players, Report(), edition.translate
        )
        self._game, self._ink = edition.game, ink
        self._unprinted = UnprintedFields(edition.game)
        self._declarations: dict[int, str] = {}  # by the id() of a set's fields
        self._records: dict[Record, _Inputs | None] = {}  # None while it is being described
        self._own = cache(self._own_inputs)
        self._shared = cache(self._shared_inputs)
        self._part = cache(lambda name: Definition(self._game.theme.parts[name]))
        self._others = cache(self._other_pieces)

    def digest(self, label: str) -> str | None:
        """None if the piece has an error, or if its inputs are not known."""
        try:
            own = self._own(self._edition.find(label))
            return own.digest + self._others(own.pieces, own.words, own.takes_all)
        except (_Unknown, Skipped, Fault, RecursionError):
            return None

    def _own_inputs(self, piece: Piece) -> _Inputs:
        definition, found, words, takes_all = piece.definition, Found(), frozenset[str](), False
        settings = {key: node for key, node in definition.settings.items() if key != "count"}
        typed = definition._replace(settings=settings, copies=None)
        parts: list[object] = [
            piece.label,
            Definition([self._typed(each) for each in typed]).shape,
            self._value((piece.seat, *piece.grid.values()), found),
        ]
        for face in filter(None, (piece.front, piece.back)):
            shared, own_reads = self._shared(face.definition.layout, piece.set)
            parts += shared.digest, self._value(tuple(face.fields().values()), found)
            for read in own_reads:
                root = read.path[0]
                value = piece if root == "piece" else piece.builtin(root)
                parts.append(self._read(value, read, found))
            found |= shared.pieces
            words = words | shared.words if words else shared.words
            takes_all |= shared.takes_all
        if piece.set.definition.fields:
            labels = labelled(piece, piece.front.fields())
            parts += (self._value(each.get("label"), found) for each in labels)
        return _Inputs(_digest(parts), frozenset(found), words if found else frozenset(), takes_all)

    def _typed(self, part: object) -> object:
        """A part of a piece's definition, with the fields that its set declares as a digest."""
        if not isinstance(part, FaceDef):
            return part
        if id(part.fields) not in self._declarations:
            self._declarations[id(part.fields)] = _digest(Definition(part.fields).shape)
        return part.layout, self._declarations[id(part.fields)], part.values

    def _shared_inputs(self, layout: Layout, home: PieceSet) -> tuple[_Inputs, list[Read]]:
        """What is the same for a set's pieces with this layout, and the reads that are not."""
        definitions, environment, found = self._with_parts(layout), self._environment, Found()
        nodes = [node for each in definitions for node in each.maps]
        fields = layout.fields | home.definition.fields
        for shown in filter(None, (node.scalar("piece") for node in nodes)):
            name = _ONE_NAME.fullmatch(shown.text)
            if not (name and name[1] in fields and fields[name[1]].type == "piece"):
                found.update(self._edition.sets.values())  # a text may name any piece
        content, reads = self._content(definitions, {"set": home.as_own_set}, found)
        parts = [
            (environment.digest, content, home.definition.kind),
            Definition(home.definition.defaults).shape,
            self._unprinted.helper_fields(layout),
        ]
        draws = any("piece" in node.entries or "cells" in node.entries for node in nodes)
        inputs = _Inputs(
            _digest(parts),
            frozenset(found) | environment.pieces,
            reads.words | environment.words,
            draws or reads.computes_names or environment.takes_all,
        )
        roots = {"piece", *home.builtins} - {"set"}
        return inputs, [read for read in reads.paths if read.path[0] in roots]

    @cached_property
    def _environment(self) -> _Inputs:
        """What every face of the edition depends on."""
        edition, game, found = self._edition, self._game, Found()
        definition = Definition([game.theme._replace(parts={}), game.symbols, game.keywords])
        content, reads = self._content([definition], {}, found)
        about = self._ink, game.names, game.language, game.incomplete, has_kana(edition)
        digest = _digest((about, edition.words("draft.mark"), content))
        return _Inputs(digest, frozenset(found), reads.words, reads.computes_names)

    def _with_parts(self, layout: Layout) -> list[Definition]:
        """A layout, and the theme's parts that it uses."""
        definitions, unused = [Definition(vars(layout))], set(self._game.theme.parts)
        for definition in definitions:  # it grows meanwhile
            for name in filter(None, (node.scalar("part") for node in definition.maps)):
                if name.text in unused:
                    unused.remove(name.text)
                    definitions.append(self._part(name.text))
        return definitions

    def _content(
        self, definitions: list[Definition], own_names: dict[str, Any], found: Found
    ) -> tuple[object, Reads]:
        """Their text in the edition's language, with the edition's values that they read."""
        edition, names = self._edition, self._edition.names | own_names
        scalars = [scalar for each in definitions for scalar in each.scalars]
        reads = reads_of(scalars, lambda scalar: edition.wording(scalar).text)
        if any(read.path[0] == "for_players" for read in reads.paths):
            raise _Unknown
        wordings = map(edition.wording, scalars) if edition.translate else ()
        values = [self._read(names[r.path[0]], r, found) for r in reads.paths if r.path[0] in names]
        shapes = [each.shape for each in definitions]
        return (shapes, [(each.text, each.draft) for each in wordings], values), reads

    def _read(self, value: Any, read: Read, found: Found) -> object:
        for name in read.path[1:]:
            value = member(value, name, _MISSING)
        if read.only_length and isinstance(value, Record):
            return len(as_list(value))
        return self._value(value, found)

    def _value(self, value: Any, found: Found) -> object:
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
            self._records[record], found = None, Found()
            parts = [(name, self._value(record.get(name), found)) for name in record.names()]
            self._records[record] = _Inputs(_digest(parts), frozenset(found))
        if inputs := self._records[record]:
            return inputs
        raise _Unknown  # it holds itself, or it has failed before

    def _other_pieces(
        self, start: frozenset[Piece | PieceSet], words: frozenset[str], takes_all: bool
    ) -> str:
        """Describes these pieces and sets, and all that they lead to."""
        seen, pending, parts = set(start), list(start), []
        words |= {"count"} if "total" in words else frozenset()
        while pending:
            record, found = pending.pop(), Found()
            if isinstance(record, PieceSet):
                whole = record.title, tuple(map(record.seats_of, record.names())), record.members()
                parts.append(repr((record.label, self._value(whole, found))))
            else:
                own = self._own(record) if takes_all else _Inputs(record.label, frozenset())
                # Every piece leads to its whole set, so that way is only taken if it is named.
                names = [n for n in record.names() if n in words or (takes_all and n != "set")]
                names += sorted(words & record.set.field_names)  # its neighbours' fields are empty
                if "set" in own.words - words:  # a piece that is drawn takes that way itself
                    return self._others(start, words | {"set"}, takes_all)
                values = (*map(record.get, names), record.members())
                parts.append(repr((own.digest, names, self._value(values, found))))
                found |= own.pieces
            pending += found - seen
            seen |= found
        return _digest(sorted(parts)) if parts else ""


def _digest(parts: object) -> str:
    return hashlib.sha256(repr(parts).encode(errors="backslashreplace")).hexdigest()[:32]

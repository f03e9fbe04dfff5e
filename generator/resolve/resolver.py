"""Works out one value of a game's files: translates it, runs its templates and gives it a type."""

from __future__ import annotations

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any, NoReturn, Protocol

from generator.base import limits
from generator.base.diagnostics import Fault, Place, Report, not_a_choice
from generator.load import keys
from generator.load.fields import TRANSLATED_TYPES, Field
from generator.load.model import Game, PieceDef, SetDef
from generator.load.nodes import Map, Node, Scalar, Sequence
from generator.load.scalars import PLAIN_DECIMAL, parse_flag, parse_length, parse_number
from generator.load.spreadsheet.cells import FailedFormula, Formatted, formula_fault
from generator.resolve.palette import Palette
from generator.resolve.phrases import Phrase, Translate, Wording, game_phrases
from generator.resolve.templates.context import Context, Scope
from generator.resolve.templates.template import render
from generator.resolve.values import (
    Lazy,
    Record,
    Skipped,
    Spelled,
    Struct,
    Text,
    TypedDecimal,
    TypedFalse,
    as_list,
    as_number,
    as_text,
    at_its_rule,
    bounded_list,
    located,
    plain_decimal,
    refuse_empty_rule,
    spelled,
    typed_false,
)

_ICON_NAME = re.compile(r"[^\W\d_][\w-]*")
_BRACES = "{{ '{{' }}"
# How spreadsheets and Chinese keyboards spell 3, 3.0 and 1.5.
_LOOSE_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,14})(\.0+|,[0-9]{1,2})?")


class Marking(Protocol):
    """The symbols and keywords of a game; see `Vocabulary`."""

    def with_symbols(self, text: Text, kind: str) -> Text: ...

    def in_layout(self, source: str) -> str: ...

    def in_field(self, value: Any, key: str, field: Field, node: Node, scope: Scope) -> Any: ...

    def translated(self, phrase: Phrase, translate: Translate) -> Wording: ...


class Resolver(ABC):
    """The part of an edition that pieces use. Errors go to the report, and a value that depends
    on a wrong one raises Skipped."""

    names: dict[str, Any]  # what every template can use
    seats: tuple[Struct, ...]
    vocabulary: Marking | None  # None in a game that declares no symbols and no keywords

    def __init__(
        self,
        game: Game,
        language: str,
        players: int,
        report: Report,
        translate: Translate | None,
        origin: Resolver | None,
    ) -> None:
        self.game, self.language, self.players = game, language, players
        self.report, self.translate = report, translate
        self.forgiven: set[str] = set()  # in a draft, the subjects whose faults are warnings
        self.palette = Palette(
            game.theme.look(language, "color").colors,
            lambda text: render(text, self.names),
            partial=game.theme.broken,
        )
        # An edition that `for_players` opens shares these with its origin.
        self._pending: list[tuple[str, int]] = origin._pending if origin else []
        self.context: Context = origin.context if origin else Context(language, self.palette.color)
        self._phrases: dict[Scalar, Phrase] = origin._phrases if origin else {}
        if translate and not origin:
            for each in game.lineage:  # a base's address wins for a text that both have
                self.adopt(game_phrases(each))

    @abstractmethod
    def find(self, reference: str, home: str = "") -> Record:
        """The piece that `SET/ID` names, or `ID` in the set `home`."""

    @abstractmethod
    def variables(self, piece: PieceDef, home: SetDef, *, translated: bool) -> dict[str, Any]:
        """What `each` gives to this piece."""

    @cached_property
    def tiles_on_boards(self) -> set[tuple[str, str | None]]:
        sets = [found for game in self.game.lineage for found in game.sets.values()]
        grids = [piece.grid for found in sets for piece in found.pieces.values()]
        return {(grid.tiles, id) for grid in grids if grid for row in grid.rows for id in row}

    def wording(self, scalar: Scalar) -> Wording:
        """A text of the game's files, in this edition's language."""
        if self.translate and (phrase := self._phrases.get(scalar)):
            if self.vocabulary:
                return self.vocabulary.translated(phrase, self.translate)
            return self.translate(phrase)
        return Wording(scalar.text, scalar.place)

    def address_of(self, scalar: Scalar) -> str:
        """Empty for a text that is not translated."""
        return phrase.address if self._phrases and (phrase := self._phrases.get(scalar)) else ""

    def addresses(self) -> set[str]:
        return {phrase.address for phrase in self._phrases.values()}

    def adopt(self, phrases: Iterable[Phrase]) -> None:
        """Translate these too: text from files that are read later, such as the rulebook."""
        self._phrases.update((phrase.scalar, phrase) for phrase in phrases)

    def chosen(self, node: Node) -> Node:
        """This edition's entry in a table by players. Any other node is returned unchanged."""
        while isinstance(node, Map) and node.is_by_players:
            entries = {int(key): entry for key, entry in node.entries.items()}
            # Take the nearest: a piece that is not in this edition may have no entry for it.
            node = entries[min(entries, key=lambda players: abs(players - self.players))]
        return node

    def typed(self, node: Node, field: Field, scope: Scope, subject: str) -> Any:
        """The node's value as the field's type."""
        if type(node) is Scalar and type(node.text) is FailedFormula:
            self._report_and_skip(formula_fault(node.text), node.place, subject)
        if type(node) is Scalar and type(node.text) is Formatted and not field.many:
            number = TypedDecimal(node.text)  # a cell that is 3 in sums, and prints as `3 VP`
            number.text = node.text.shown
            return number
        if type(node) is Scalar and not (field.many or self.translate or node.is_template):
            # Most values are plain text, which needs no check for cycles.
            try:
                return self._convert(node.text, field, node.place, subject)
            except Fault as fault:
                self._report_and_skip(fault, node.place, subject)
        node = self.chosen(node)
        if field.many and isinstance(node, Sequence):
            one = field._replace(many=False)
            values = (self.typed(item, one, scope, subject) for item in node.items)
            return tuple(value for value in values if value is not None)
        if not isinstance(node, Scalar):
            if field.type in ("value", "symbols"):
                return self.untyped(node, scope, subject)
            self.report.error(keys.wrong_form(node, keys.ONE).at(None, subject))
            raise Skipped
        place = node.place

        def finish(value: Any) -> Any:
            at = value.place if isinstance(value, Text) else place
            if not field.many:
                return self._convert(value, field, at, subject)
            items = re.split(r"\s*[,，、;]\s*", value) if isinstance(value, str) else as_list(value)
            return tuple(self._convert(item, field, at, subject) for item in items if item != "")

        return self._evaluate(node, scope, subject, finish)

    def untyped(self, node: Node, scope: Scope, subject: str) -> Any:
        """The node's value as in `rules`: an unquoted plain decimal is a number, all else text."""
        node = self.chosen(node)
        if isinstance(node, Map):
            return self._struct(node, subject, scope)
        if isinstance(node, Sequence):
            items = tuple(self.untyped(item, scope, subject) for item in node.items)
            return self.guarded(node, subject, lambda: bounded_list(items))
        if not node.quoted and PLAIN_DECIMAL.fullmatch(node.text):
            return plain_decimal(node.text)
        if not node.quoted and (false := typed_false(node.text, node.place, subject)) is not None:
            return false
        return self._evaluate(node, scope, subject, self._untyped_text)

    def _untyped_text(self, value: Any) -> Any:
        if self.vocabulary and type(value) is Text:
            return self.vocabulary.with_symbols(value, "")
        return value

    def _convert(self, value: Any, field: Field, place: Place, subject: str) -> Any:
        """A value as the type that its field declares."""
        kind = field.type
        if value is None or value == "":
            if kind in ("number", "value", "symbols"):
                refuse_empty_rule(value)
            return None
        if kind == "number":
            try:
                return parse_number(value) if isinstance(value, str) else as_number(value)
            except Fault as fault:
                raise at_its_rule(fault, value) from None
        if kind == "length":
            return parse_length(value) if isinstance(value, str) else as_number(value)
        if kind == "flag":
            return parse_flag(value) if isinstance(value, str) else bool(value)
        if kind == "piece":
            return value if isinstance(value, Record) else self.find(as_text(value), field.set)
        # A number that is declared as a symbol prints as its icon.
        if kind == "value" or (kind == "symbols" and str(value) not in self.game.symbols):
            if not isinstance(value, str):
                return value
            if (number := _number(value, in_cell=bool(place.cell))) is not None:
                return number
            if (false := typed_false(value, place, subject)) is not None:
                return false
        text = as_text(value)
        if kind == "icon" and _ICON_NAME.fullmatch(text) and text != "ℹ":
            text = f":{text}:"
        elif kind == "color":
            self.palette.color(text)
        elif kind == "choice" and text not in field.options:
            raise not_a_choice(text, field.options)
        if not (isinstance(text, Text) and text.place is place):
            text = located(text, place, subject, isinstance(value, Text) and value.draft)
        if self.vocabulary and kind in TRANSLATED_TYPES and type(text) is Text:
            return self.vocabulary.with_symbols(text, kind)
        return text

    def _evaluate(
        self, node: Scalar, scope: Scope, subject: str, finish: Callable[[Any], Any]
    ) -> Any:
        text, place, draft = self.wording(node)

        def compute() -> Any:
            value = render(text, scope)
            if isinstance(value, str) and type(value) is not TypedFalse:
                is_draft = draft or (isinstance(value, Text) and value.draft)
                moved = located(value, place, subject, is_draft, phrase=self.address_of(node))
                if isinstance(value, Spelled):
                    moved = spelled(moved, value.typed, type(value))
                value = moved
            return finish(value)

        return self.guarded(Scalar(text, place), subject, compute)

    def guarded(self, node: Node, subject: str, compute: Callable[[], Any]) -> Any:
        """Run `compute` and report its error. A cycle of references is an error too."""
        pending, step = self._pending, (subject, self.players)
        try:
            if step in pending:
                chain = " → ".join(name for name, _ in (*pending[pending.index(step) :], step))
                raise Fault(f"a cycle: {chain}", "give one of these a plain value", code="cycle")
            if len(pending) > limits.REFERENCE_DEPTH:
                message = f"a chain of more than {limits.REFERENCE_DEPTH} references"
                raise Fault(message, "refer to the first value directly", code="limit")
            pending.append(step)
            try:
                return compute()
            except RecursionError:
                raise Fault("references nest too deeply", "simplify them", code="limit") from None
            finally:
                pending.pop()
        except Fault as fault:
            self._report_and_skip(fault, node.place, subject)

    def _report_and_skip(self, fault: Fault, place: Place, subject: str) -> NoReturn:
        if place.cell and fault.code in ("template", "undefined") and _BRACES not in fault.hint:
            hint = "; ".join(filter(None, (fault.hint, f"to print two braces, write {_BRACES}")))
            fault = Fault(fault.message, hint, fault.place, code=fault.code, subject=fault.subject)
        if subject in self.forgiven and fault.code != "limit":
            self.report.warn(fault.at(place, subject))
        elif not (fault.code == "undefined" and self.game.incomplete):
            self.report.error(fault.at(place, subject))
        raise Skipped from None

    def _struct(self, node: Map, label: str, scope: Scope | None = None) -> Struct:
        def compute(name: str) -> Any:
            return self.untyped(node.entries[name], scope or self.names, f"{label}.{name}")

        return Struct(label, Lazy(node.entries, compute))


def _number(text: str, *, in_cell: bool) -> float | None:
    if len(text) > 32:
        return None
    if not text.isascii() and text.isdecimal():
        text = unicodedata.normalize("NFKC", text)
    if in_cell and _LOOSE_NUMBER.fullmatch(text):
        return parse_number(text)
    return plain_decimal(text) if PLAIN_DECIMAL.fullmatch(text) else None

"""A layout's values, compiled once to functions of a scope."""

from collections.abc import Callable, Iterable
from operator import itemgetter
from typing import Any, NamedTuple, TypeAlias

from generator.base import reads
from generator.base.diagnostics import Fault, Place
from generator.layout.converters import CONVERTERS
from generator.load.layout_keys import TEXT_NODES
from generator.load.nodes import Map, Node, Sequence, has_template
from generator.load.scalars import PLAIN_DECIMAL
from generator.resolve.edition import Edition
from generator.resolve.palette import Palette
from generator.resolve.templates.context import CONTEXT, Evaluate, Scope
from generator.resolve.templates.template import compile_template
from generator.resolve.values import (
    Label,
    Struct,
    Text,
    bounded_list,
    located,
    plain_decimal,
    spelled,
    typed_false,
)

# In the scope, the face's draft texts. It is part of every cache key, because a draft text is
# equal to the same final text, but only the draft gets its face marked. A face that must share no
# box with another has a token of its own there.
DRAFTS = CONTEXT + "drafts"


class Value(NamedTuple):
    evaluate: Evaluate
    names: frozenset[str]
    place: Place

    def __call__(self, scope: Scope) -> Any:
        try:
            return self.evaluate(scope)
        except Fault as fault:
            raise fault.at(self.place) from None

    def converted(self, key: str, scope: Scope, palette: Palette) -> Any:
        """The value, converted for the property `key`; None if it is empty."""
        result = self(scope)
        try:
            if type(result) is Label and key not in TEXT_NODES:
                result = located(result.typed, self.place)
            return None if result is None or result == "" else CONVERTERS[key](result, palette)
        except Fault as fault:
            typed = result[0] if self.names and isinstance(result, tuple) and result else result
            raise fault.at(typed.place if isinstance(typed, Text) else self.place) from None


Bindings: TypeAlias = list[tuple[str, Value]]


def compile_value(node: Node, edition: Edition) -> Value:
    node = edition.chosen(node)
    if isinstance(node, Sequence | Map):
        return _collection(node, edition)
    text, place, draft = edition.wording(node)
    phrase, is_translated = edition.address_of(node), text != node.text
    if edition.vocabulary and "{" in text:
        text = edition.vocabulary.in_layout(text)
    reads.note(text, draft, node.quoted)
    if not has_template(text):
        constant: Any = located(text, place, draft=draft, phrase=phrase)
        if is_translated:
            constant = spelled(constant, node.text, Label)
        if not node.quoted and PLAIN_DECIMAL.fullmatch(text):
            constant = plain_decimal(text)
        elif not node.quoted and text in ("true", "false"):
            constant = text == "true"
        elif not node.quoted and (false := typed_false(text, place)) is not None:
            constant = false
        return Value(lambda scope: constant, frozenset(), place)
    try:
        evaluate, names, parsed = compile_template(text)
        edition.context.admit(parsed)
    except Fault as fault:
        raise fault.at(place) from None
    if draft or phrase:
        return Value(lambda scope: _as_phrase(evaluate(scope), phrase, place, draft), names, place)
    return Value(evaluate, names, place)


def compile_bindings(entries: dict[str, Node], edition: Edition) -> Bindings:
    return [(name, compile_value(node, edition)) for name, node in entries.items()]


def bound(bindings: Bindings, scope: dict[str, Any]) -> dict[str, Any]:
    """The scope with the named values, each of which sees those before it."""
    scope = dict(scope)
    for name, value in bindings:
        scope[name] = value(scope)
    return scope


def cache_key(names: Iterable[str], state: str = DRAFTS) -> Callable[[Scope], tuple[Any, ...]]:
    """Reads these names from a scope, and its `state`. An undefined one counts as empty."""
    keys = CONTEXT, state, *sorted(names)  # with only one, `itemgetter` would give no tuple
    read_all = itemgetter(*keys)

    def read(scope: Scope) -> tuple[Any, ...]:
        try:
            values: tuple[Any, ...] = read_all(scope)
        except KeyError:
            values = tuple(map(scope.get, keys))
        return values

    return read


def free_names(bindings: Bindings, inner: frozenset[str]) -> frozenset[str]:
    """The names that the bindings and `inner` read, and the bindings do not define."""
    for name, value in reversed(bindings):
        inner = inner - {name} | value.names
    return inner


def _collection(node: Sequence | Map, edition: Edition) -> Value:
    if isinstance(node, Sequence):
        items = [compile_value(item, edition) for item in node.items]
        names = frozenset().union(*(item.names for item in items))
        return Value(lambda scope: bounded_list(tuple(i(scope) for i in items)), names, node.place)
    pairs = compile_bindings(node.entries, edition)
    names = frozenset().union(*(value.names for _, value in pairs))
    return Value(lambda scope: Struct("{…}", {k: v(scope) for k, v in pairs}), names, node.place)


def _as_phrase(value: Any, phrase: str, place: Place, draft: bool) -> Any:
    if isinstance(value, Text) and not draft:  # its errors point to the longest value in it
        return located(value, value.place, value.subject, value.draft, phrase=phrase)
    return located(value, place, draft=draft, phrase=phrase) if isinstance(value, str) else value

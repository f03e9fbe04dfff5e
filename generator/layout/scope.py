"""The names that a layout can read. One that a project declares wins over a built-in one.

The nodes of a bundled layout were written for the built-in meaning, and go on seeing that.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from generator.base.diagnostics import Fault
from generator.base.markup import EMOJI
from generator.layout.bindings import Bindings
from generator.layout.box import Box
from generator.layout.elements import Element, Scope
from generator.layout.problems import Problem
from generator.load.fields import Field
from generator.load.layouts import Layout, is_bundled
from generator.resolve.pieces import Piece
from generator.resolve.printed import names_read
from generator.resolve.templates.context import CONTEXT, joined
from generator.resolve.values import Lazy, Struct, Text, as_text, located

_SHORT_VALUE, _SHORT_LINE = 10, 24  # characters
_NAMES = ("label", "value", "short", "has_words", "is_icon", "line")
HIDDEN = CONTEXT + "hidden"  # pairs of a name and the built-in value that the project has hidden


def declared_names(layout: Layout, fields: dict[str, Field]) -> list[str]:
    """The project's own names. One that fills a field of a bundled layout is not among them."""
    declared = [*fields.items(), *layout.let.items()]
    own = (name for name, each in declared if not is_bundled(each.place))
    return [name for name in dict.fromkeys(own) if not _is_content(layout.built_in.get(name))]


def _is_content(field: Field | None) -> bool:
    """A code or a choice is a setting: only its own layout knows what the values mean."""
    return field is not None and field.type not in ("code", "choice")


def with_fields(built_in: Scope, fields: Scope, layout: Layout, declared: list[str]) -> Scope:
    scope = built_in | fields
    scope[HIDDEN] = tuple(
        (name, built_in.get(name))
        for name in (declared if layout.has_bundled_part else ())
        if name in built_in
        or name in layout.built_in
        or (name in layout.let and is_bundled(layout.let[name].place))
    )
    return scope


def with_lets(lets: Bindings, scope: Scope) -> Scope:
    """The scope with a layout's named values, each of which sees those before it."""
    scope, hidden = dict(scope), dict(scope[HIDDEN])
    for name, value in lets:
        if hidden and is_bundled(value.place):
            (hidden if name in hidden else scope)[name] = value(scope | hidden)
        else:
            scope[name] = value(scope)
    scope[HIDDEN] = tuple(hidden.items())
    return scope


def with_built_in_names(inner: Element) -> Element:
    def boxes(scope: Scope, problems: list[Problem]) -> Sequence[Box]:
        hidden = scope[HIDDEN]
        return inner.boxes(scope | dict(hidden) if hidden else scope, problems)

    return Element(boxes, inner.names | {HIDDEN})


def hidden_fields(layout: Layout, fields: dict[str, Field]) -> Iterator[Fault]:
    """A child that shows its field `body` must not get the `let` of that name of its parent."""
    for entries, inherited in layout.children:
        for name, node in inherited.items():
            if name not in fields or is_bundled(node.place) or is_bundled(fields[name].place):
                continue
            is_read = name not in entries.map("let").entries and name in names_read([entries])
            # `name: "{{ name | upper }}"` passes the field on.
            if is_read and name not in names_read([node]):
                message = (
                    f"the layout `{layout.name}` inherits a value `{name}`, which hides this field"
                )
                hint = f"rename the field, or the `let` at {node.place}"
                yield Fault(message, hint, fields[name].place)


def labelled(piece: Piece, values: dict[str, Any]) -> tuple[Struct, ...]:
    entries = []
    for name, field in piece.set.definition.fields.items():
        if field.label and (value := values[name]) not in (None, ()):
            as_label = Field("text", field.label.place)
            label = piece.edition.typed(field.label, as_label, piece.front, piece.label)
            member = partial(_member, piece, label, value)
            entries.append(Struct("labelled", Lazy(_NAMES, member)))
    return tuple(entries)


def _member(piece: Piece, label: Any, value: Any, name: str) -> Any:
    if name == "short":
        return not isinstance(value, str) or len(value) <= _SHORT_VALUE
    if name == "is_icon":
        return bool(EMOJI.fullmatch(as_text(label)))
    if name == "has_words":
        return isinstance(value, str) and any(char.isalpha() for char in value)
    if name != "line":
        return label if name == "label" else value
    line = joined([as_text(label), ": **", as_text(value), "**"], piece.edition.names)
    if len(line) > _SHORT_LINE or not isinstance(line, Text):
        return line
    return located(line.replace(" ", "\N{NO-BREAK SPACE}"), line.place, line.subject, line.draft)

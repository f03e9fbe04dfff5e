"""The rule of scope: a name that a project declares wins over a built-in one.

The nodes of a bundled layout were written for the built-in meaning, and go on seeing that.
"""

from collections.abc import Iterator, Sequence

from generator.base.diagnostics import Fault
from generator.layout.bindings import Bindings
from generator.layout.box import Box
from generator.layout.elements import Element, Scope
from generator.layout.problems import Problem
from generator.load.fields import Field
from generator.load.layouts import Layout, is_bundled
from generator.resolve.printed import names_read
from generator.resolve.templates.context import CONTEXT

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

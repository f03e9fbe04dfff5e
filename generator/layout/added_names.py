"""Names that the bundled layouts began to read after format 1 was released.

A project may have given one a meaning of its own, as a field or a `let`. It keeps that meaning,
and the bundled nodes do not see it.
"""

from collections.abc import Sequence

from generator.layout.box import Box
from generator.layout.elements import Element, Scope
from generator.layout.problems import Problem
from generator.load.fields import Field
from generator.load.layouts import ADDED_FIELDS, Layout, is_bundled
from generator.load.nodes import Map
from generator.resolve.templates.context import CONTEXT
from generator.resolve.values import Struct

TAKEN = CONTEXT + "taken"
_ADDED = (*ADDED_FIELDS, "face")


def taken_names(layout: Layout, fields: dict[str, Field]) -> tuple[str, ...]:
    return tuple(
        name
        for name in _ADDED
        if name in layout.let or (name in fields and not is_bundled(fields[name].place))
    )


def guarded_names(node: Map, inner: Element, face: Struct) -> Element:
    if inner.names.isdisjoint(_ADDED) or not is_bundled(node.place):
        return inner

    def boxes(scope: Scope, problems: list[Problem]) -> Sequence[Box]:
        if taken := scope.get(TAKEN):
            scope = scope | dict.fromkeys(taken) | {"face": face}
        return inner.boxes(scope, problems)

    return Element(boxes, inner.names | {TAKEN})

"""Nodes with `second_language: true`. They are compiled for the edition's second language, and
draw from a scope of its own, which the first scope carries."""

from collections.abc import Callable, Sequence
from functools import cached_property

from generator.layout.bindings import bound, compile_bindings, compile_value
from generator.layout.box import Box
from generator.layout.elements import Element, Scope, items_of
from generator.layout.problems import Problem
from generator.load.nodes import Map, Node
from generator.resolve.edition import Edition
from generator.resolve.templates.context import CONTEXT

SECOND = CONTEXT + "second"


class SecondScope:
    """Worked out when a node first needs it, so that only what is shown must be translated."""

    def __init__(self, compute: Callable[[], Scope]) -> None:
        self._compute = compute

    @cached_property
    def names(self) -> Scope:
        return self._compute()


def switched(inner: Element) -> Element:
    return Element(
        lambda scope, problems: inner.boxes(scope[SECOND].names, problems), frozenset([SECOND])
    )


def stepped(
    node: Map, item: str, values: dict[str, Node], second: Edition, inner: Element
) -> Element:
    """Gives the second scope its own results of a node's `repeat` and `with`."""
    bindings = compile_bindings(values, second)
    source = compile_value(node.entries["repeat"], second) if "repeat" in node.entries else None
    if not (bindings or source):
        return inner

    def boxes(scope: Scope, problems: list[Problem]) -> Sequence[Box]:
        def compute() -> Scope:
            names: Scope = scope[SECOND].names
            if source:
                items, index = items_of(source(names)), scope["loop"].get("index0")
                own = items[index] if index < len(items) else None
                names = names | {item: own, "loop": scope["loop"]}
            return bound(bindings, names)

        return inner.boxes(scope | {SECOND: SecondScope(compute)}, problems)

    return Element(boxes, inner.names)

"""A compiled node, and the steps around it: `when`, `with` and `repeat`."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias

from generator.base import limits
from generator.base.diagnostics import Fault
from generator.layout.bindings import Value, bound, compile_value, free_names
from generator.layout.box import Box
from generator.layout.problems import Problem
from generator.load.nodes import Scalar
from generator.load.scalars import parse_flag
from generator.resolve.edition import Edition
from generator.resolve.templates.context import CONTEXT
from generator.resolve.values import as_list, loop_record

Scope: TypeAlias = dict[str, Any]


class Element(NamedTuple):
    """A compiled node. `boxes` adds the problems of nodes that it must leave out to the list."""

    boxes: Callable[[Scope, list[Problem]], Sequence[Box]]
    names: frozenset[str]  # those that it reads from the scope


EMPTY = Element(lambda scope, problems: (), frozenset())


def too_many() -> Fault:
    return Fault("the layout makes too many nodes", "repeat fewer, or use an SVG", code="limit")


def compile_condition(test: Scalar, edition: Edition) -> Value:
    if test.is_template:
        return compile_value(test, edition)
    try:
        holds = parse_flag(test.text)
    except Fault as fault:
        hint = f'write true, false, or a template: "{{{{ {test.text} }}}}"'
        raise Fault(fault.message, hint, test.place) from None
    return Value(lambda scope: holds, frozenset(), test.place)


def when(condition: Value, inner: Element, zero: Problem | None) -> Element:
    def boxes(scope: Scope, problems: list[Problem]) -> Sequence[Box]:
        if holds := condition(scope):
            return inner.boxes(scope, problems)
        if zero and holds == 0 and holds is not False:
            problems.append(zero)
        return ()

    return Element(boxes, inner.names | condition.names)


def with_values(bindings: list[tuple[str, Value]], inner: Element) -> Element:
    return Element(
        lambda scope, problems: inner.boxes(bound(bindings, scope), problems),
        free_names(bindings, inner.names),
    )


def items_of(value: Any) -> Sequence[Any]:
    return range(1, int(value) + 1) if isinstance(value, int | float) else as_list(value)


def repeated(source: Value, name: str, inner: Element) -> Element:
    def boxes(scope: Scope, problems: list[Problem]) -> list[Box]:
        value = source(scope)
        found: list[Box] = []
        weight = 0
        try:
            items = items_of(value)
            if len(items) > limits.LIST_LENGTH:
                raise too_many()
            scope[CONTEXT].spend(len(items) * 15)
            for index, item in enumerate(items):
                loop = loop_record(index, len(items))
                made = inner.boxes({**scope, name: item, "loop": loop}, problems)
                found += made
                weight += sum(box.weight for box in made)
                if weight > limits.LAYOUT_NODES:
                    raise too_many()
        except Fault as fault:
            raise fault.at(source.place) from None
        return found

    return Element(boxes, inner.names - {name, "loop"} | source.names)

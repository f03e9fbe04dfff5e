"""The evaluator. An expression cannot loop, reach a Python attribute or exceed a limit."""

import operator
from collections.abc import Callable
from functools import partial
from typing import Any

from generator.base.diagnostics import Fault, suggest
from generator.resolve.templates.comparisons import compare
from generator.resolve.templates.context import CONTEXT, Evaluate, Scope, joined
from generator.resolve.templates.filters import FILTERS, FUNCTIONS
from generator.resolve.templates.syntax import HINT, Term
from generator.resolve.values import (
    Record,
    Struct,
    as_list,
    as_number,
    as_text,
    bounded_list,
    in_range,
    made_from,
    member,
)

_ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
    "%": operator.mod,
}


def compile_term(term: Term, names: set[str], *, optional: bool = False) -> Evaluate:
    """The term as a function of a scope. Adds the names that it looks up to `names`.
    If it is `optional`, a name or member that does not exist is empty instead of an error."""
    kind, value = term.kind, term.value
    has_default = kind == "filter" and value == "default"
    parts = [
        compile_term(part, names, optional=has_default and index == 0)
        for index, part in enumerate(term.parts)
    ]
    get = partial(member, missing=None) if optional else member
    match kind, parts:
        case "const", _:
            if isinstance(value, int | float):
                in_range(value)
            elif isinstance(value, str):
                value = str(value)
            return lambda scope: value
        case "name", _:
            names.add(value)
            return (lambda scope: scope.get(value)) if optional else _variable(value)
        case "member", [owner]:
            return lambda scope: get(owner(scope), value)
        case "index", [owner, key]:
            return lambda scope: get(owner(scope), key(scope))
        case "slice", [owner, *ends]:
            return lambda scope: _slice(owner(scope), [end(scope) for end in ends], scope)
        case "list", _:
            return lambda scope: _list(tuple(item(scope) for item in parts), scope)
        case "map", _:
            pairs = list(zip(parts[::2], parts[1::2], strict=True))
            return lambda scope: Struct("{…}", {as_text(k(scope)): v(scope) for k, v in pairs})
        case "~", _:
            return lambda scope: joined([as_text(item(scope)) for item in parts], scope)
        case "if", [test, yes, no]:
            return lambda scope: yes(scope) if test(scope) else no(scope)
        case "and", [left, right]:
            return lambda scope: left(scope) and right(scope)
        case "or", [left, right]:
            return lambda scope: left(scope) or right(scope)
        case "not", [test]:
            return lambda scope: not test(scope)
        case "sign", [number]:
            return lambda scope: value * as_number(number(scope))
        case "compare", [first, *rest]:
            return _comparison(first, list(zip(value, rest, strict=True)))
        case "filter" | "call", _:
            keywords = {name: compile_term(part, names) for name, part in term.keywords}
            return _call(term, parts, keywords)
    left, right = parts
    return lambda scope: _calculate(kind, left(scope), right(scope), scope)


def _variable(name: str) -> Evaluate:
    def evaluate(scope: Scope) -> Any:
        try:
            return scope[name]
        except KeyError:
            hint = suggest(name, [known for known in scope if CONTEXT not in known])
            raise Fault(f"`{name}` is not defined", hint, code="undefined") from None

    return evaluate


def _comparison(first: Evaluate, steps: list[tuple[str, Evaluate]]) -> Evaluate:
    def evaluate(scope: Scope) -> bool:
        left = first(scope)
        for sign, operand in steps:
            if not compare(sign, left, right := operand(scope), scope):
                return False
            left = right
        return True

    return evaluate


def _call(term: Term, arguments: list[Evaluate], keywords: dict[str, Evaluate]) -> Evaluate:
    name = term.value
    what, known = ("filter", FILTERS) if term.kind == "filter" else ("function", FUNCTIONS)
    if name not in known:
        raise Fault(f"unknown {what} `{name}`", suggest(name, known), code="template")
    function = known[name]

    def evaluate(scope: Scope) -> Any:
        values = [argument(scope) for argument in arguments]
        named = {key: get(scope) for key, get in keywords.items()}
        try:
            if values and scope[CONTEXT].is_shared(values[0]):
                inputs = (name, *values, *named, *named.values())
                return scope[CONTEXT].once(inputs, partial(function, scope, *values, **named))
            return function(scope, *values, **named)
        except (TypeError, ValueError, OverflowError):
            raise Fault(f"`{name}` does not take these arguments", HINT, code="template") from None

    return evaluate


def _list(items: tuple[Any, ...], scope: Scope) -> tuple[Any, ...]:
    scope[CONTEXT].spend(sum(len(item) if type(item) is tuple else 1 for item in items))
    return bounded_list(items)


def _calculate(sign: str, left: Any, right: Any, scope: Scope) -> Any:
    if sign == "+" and isinstance(left, str) and isinstance(right, str):
        return joined([left, right], scope)
    if sign == "+" and isinstance(left, tuple | Record) and isinstance(right, tuple | Record):

        def both() -> tuple[Any, ...]:
            return _list(as_list(left) + as_list(right), scope)

        context = scope[CONTEXT]
        is_shared = context.is_shared(left) and context.is_shared(right)
        return context.once((sign, left, right), both) if is_shared else both()
    try:
        return in_range(_ARITHMETIC[sign](as_number(left), as_number(right)))
    except ZeroDivisionError:
        raise Fault("division by zero", "test the divisor first: `a / b if b else 0`") from None


def _slice(value: Any, ends: list[Any], scope: Scope) -> Any:
    if any(end is not None and type(end) is not int for end in ends) or ends[2:] == [0]:
        raise Fault("a slice takes whole numbers", "write one such as `[0:3]`")
    items = value if isinstance(value, str) else as_list(value)
    scope[CONTEXT].spend(len(items) // (1 if isinstance(value, Struct) else 20))
    part = items[slice(*ends)]
    return made_from(value, part) if isinstance(part, str) else part

"""Comparisons, for the operators and for the tests that `select` takes."""

import operator
from collections.abc import Callable
from functools import partial
from typing import Any

from generator.base.diagnostics import Fault
from generator.resolve import values
from generator.resolve.templates.context import CONTEXT, Scope
from generator.resolve.values import Record, Struct, describe

_ORDER = {"lt": operator.lt, "lteq": operator.le, "gt": operator.gt, "gteq": operator.ge}
_TEST_NAMES = {
    "eq": ("eq", "==", "equalto"),
    "ne": ("ne", "!="),
    "lt": ("lt", "<", "lessthan"),
    "lteq": ("le", "<="),
    "gt": ("gt", ">", "greaterthan"),
    "gteq": ("ge", ">="),
    "in": ("in",),
}


def compare(sign: str, left: Any, right: Any, scope: Scope) -> bool:
    if sign in ("eq", "ne"):
        if type(left) is tuple:
            scope[CONTEXT].spend(len(left))
        elif type(right) is bool and isinstance(left, str):  # in `rules`, `true` is text
            left, right = left.lower(), values.as_text(right)
        return bool(left == right) == (sign == "eq")
    if sign in _ORDER:
        if isinstance(left, str) and isinstance(right, str):
            return bool(_ORDER[sign](left, right))
        return bool(_ORDER[sign](values.as_number(left), values.as_number(right)))
    if isinstance(right, str):
        found = values.as_text(left) in right
    elif isinstance(right, Record) and isinstance(left, str):
        found = values.as_typed(left) in right.names()
    elif isinstance(right, Struct) and isinstance(left, int | float):
        found = values.as_text(left) in right.names()  # a map's keys are stored as text
    elif isinstance(right, tuple | Record | None):
        scope[CONTEXT].spend(len(items := values.as_list(right)))
        found = left in items
    else:
        raise Fault(f"nothing is `in` {describe(right)}", "put a list or a text after `in`")
    return found == (sign == "in")


def _comparing(sign: str, scope: Scope, value: Any, other: Any) -> bool:
    """An empty field is neither more nor less than anything."""
    return (value is not None or sign in ("eq", "ne")) and compare(sign, value, other, scope)


def _remainder(value: Any, divisor: Any) -> float | None:
    if not divisor:
        raise ValueError
    return None if value is None else values.as_number(value) % values.as_number(divisor)


TESTS: dict[str, Callable[..., bool]] = {
    **{name: partial(_comparing, sign) for sign, names in _TEST_NAMES.items() for name in names},
    "odd": lambda scope, value: _remainder(value, 2) == 1,
    "even": lambda scope, value: _remainder(value, 2) == 0,
    "divisibleby": lambda scope, value, divisor: _remainder(value, divisor) == 0,
    "number": lambda scope, value: isinstance(value, int | float),
    "string": lambda scope, value: isinstance(value, str),
    "none": lambda scope, value: value is None,
    "undefined": lambda scope, value: value is None,
    "defined": lambda scope, value: value is not None,
}

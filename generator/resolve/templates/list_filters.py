"""Filters that pick items from a list or cut it into parts."""

from collections.abc import Callable
from functools import partial
from typing import Any

from generator.base import limits
from generator.base.diagnostics import Fault, suggest
from generator.resolve.templates.comparisons import TESTS
from generator.resolve.templates.context import CONTEXT, Scope
from generator.resolve.templates.items import items_of, jinja_filter
from generator.resolve.values import Struct, bounded_list, list_too_long, member

_optional = partial(member, missing=None)


def _select(keep: bool, scope: Scope, value: Any, /, *test: Any) -> tuple[Any, ...]:
    return _select_by(keep, scope, value, None, *test)


def _select_by(
    keep: bool, scope: Scope, value: Any, attribute: Any, test: Any = None, /, *args: Any
) -> tuple[Any, ...]:
    if test is not None and test not in TESTS:
        raise Fault(f"unknown test `{test}`", suggest(str(test), TESTS), code="template")
    # Elsewhere a missing field is an error, which catches a mistyped name.
    get = _optional if test in ("defined", "undefined") else member
    pairs = zip(items_of(scope, value), items_of(scope, value, attribute, get), strict=True)
    if test is None:
        return tuple(item for item, found in pairs if bool(found) == keep)
    return tuple(item for item, found in pairs if TESTS[test](scope, found, *args) == keep)


def _batch(scope: Scope, value: Any, linecount: Any, fill_with: Any = None) -> tuple[Any, ...]:
    return _cut("batch", scope, value, linecount, fill_with)


def _slice(scope: Scope, value: Any, slices: Any, fill_with: Any = None) -> tuple[Any, ...]:
    return _cut("slice", scope, value, slices, fill_with)


def _cut(name: str, scope: Scope, value: Any, number: Any, filler: Any) -> tuple[Any, ...]:
    if type(number) is not int or number < 1:
        raise ValueError
    if number > limits.LIST_LENGTH:
        raise list_too_long()
    scope[CONTEXT].spend(number)
    parts = jinja_filter(name, items_of(scope, value), number, filler)
    return bounded_list(tuple(map(tuple, parts)))


def _groupby(
    scope: Scope, value: Any, attribute: Any, default: Any = None, case_sensitive: Any = False
) -> tuple[Any, ...]:
    """The pieces that leave the field empty come last, where Jinja would fail to sort them."""
    keys = items_of(scope, value, attribute, member if default is None else _optional)
    groups: dict[Any, tuple[Any, list[Any]]] = {}
    for item, key in zip(items_of(scope, value), keys, strict=True):
        key = default if key is None else key
        folded = key.lower() if isinstance(key, str) and not case_sensitive else key
        groups.setdefault(folded, (key, []))[1].append(item)
    in_order = (groups[key] for key in sorted(groups, key=lambda key: (key is None, key)))
    return tuple(Struct("group", {"grouper": key, "list": tuple(items)}) for key, items in in_order)


LIST_FILTERS: dict[str, Callable[..., Any]] = {
    "list": lambda scope, value: items_of(scope, value),
    "select": partial(_select, True),
    "reject": partial(_select, False),
    "selectattr": partial(_select_by, True),
    "rejectattr": partial(_select_by, False),
    "batch": _batch,
    "slice": _slice,
    "groupby": _groupby,
}

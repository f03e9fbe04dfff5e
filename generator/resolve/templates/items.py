"""What filters share: reading a list within the budget of work, and calling Jinja's own filters."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

from generator.resolve.templates.context import CONTEXT, Scope
from generator.resolve.values import Record, as_list, as_text, member


@cache
def _environment() -> Any:
    from jinja2 import Environment

    environment: Any = Environment()
    # Jinja's own lookup would reach Python attributes. See `jinja_path` for the first sign.
    environment.getitem = lambda item, name: _step(item, name[1:])
    return environment


def jinja_filter(name: str, value: Any, *args: Any, **keywords: Any) -> Any:
    return _environment().call_filter(name, value, args, keywords)


def jinja_path(attribute: Any) -> str:
    """A path for Jinja, with a sign before each name, so that it does not read `01` as 1."""
    return re.sub(r"(?<![^.,])", "=", as_text(attribute))


def items_of(
    scope: Scope, value: Any, field: Any = None, get: Callable[[Any, Any], Any] = member
) -> tuple[Any, ...]:
    """A list's items or a text's characters; or the `field` of each, which may be a path."""
    items = tuple(value) if isinstance(value, str) else as_list(value)
    scope[CONTEXT].spend(len(items))
    for name in () if field is None else as_text(field).split("."):
        scope[CONTEXT].spend(len(items))
        items = tuple(_step(item, name, get) for item in items)
    return items


def _step(item: Any, name: str, get: Callable[[Any, Any], Any] = member) -> Any:
    """One step of a path such as `cost.0`."""
    is_index = name.isdecimal() and not (isinstance(item, Record) and name in item.names())
    return get(item, int(name) if is_index else name)

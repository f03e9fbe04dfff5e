"""Filters that change a text. Each checks the length of its result before it makes it."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from generator.base import limits
from generator.base.markup import icons_in
from generator.resolve.templates.context import CONTEXT, Scope, joined, text_too_long
from generator.resolve.templates.items import jinja_filter
from generator.resolve.values import as_text, bounded_list, made_from

# A place in the text of `format`: its name, width, precision and kind.
PLACEHOLDER = re.compile(r"%(?:\(([^()]*)\))?[-+ #0]*([0-9]*)(?:\.([0-9]*))?(.?)", re.DOTALL)
_NUMBER_KINDS = frozenset("diouxXeEfFgG")


def _recased(change: Callable[[str], str], scope: Scope, value: Any, /) -> str:
    """The names of icons stay as they are."""
    text = as_text(value)
    changed: str = scope[CONTEXT].text(change(text))
    for icon in icons_in(text):
        changed = changed.replace(change(icon), icon)
    return made_from(value, changed)


def _trim(scope: Scope, value: Any, chars: Any = None) -> str:
    text = scope[CONTEXT].text(as_text(value))
    return made_from(value, text.strip(chars and "".join(set(scope[CONTEXT].text(chars)))))


def _replace(scope: Scope, value: Any, old: Any, new: Any, count: Any = None) -> str:
    text, old, new = scope[CONTEXT].text(as_text(value)), as_text(old), as_text(new)
    times = text.count(old) if count is None or count < 0 else min(count, text.count(old))
    if len(text) + times * (len(new) - len(old)) > limits.TEXT_LENGTH:
        raise text_too_long()
    return made_from(value, scope[CONTEXT].text(text.replace(old, new, times)), new)


def _split(scope: Scope, value: Any, sep: Any = None, maxsplit: Any = -1) -> tuple[str, ...]:
    """Python's method of that name. An empty text has no parts."""
    text = scope[CONTEXT].text(as_text(value))
    parts = text.split(sep, maxsplit) if text else []
    scope[CONTEXT].spend(len(parts))
    return bounded_list(tuple(made_from(value, part) for part in parts))


def _format(scope: Scope, value: Any, /, *args: Any, **keywords: Any) -> str:
    """Fills one place at a time, so that `%s` prints a value as a template does, and `%r` fails."""
    template, waiting = scope[CONTEXT].text(as_text(value)), list(args)
    parts, start = [], 0
    for match in PLACEHOLDER.finditer(template):
        parts.append(made_from(value, template[start : match.start()]))
        parts.append("%" if match[0] == "%%" else _filled(match, waiting, keywords))
        scope[CONTEXT].spend(1 + len(parts[-1]) // 20)
        start = match.end()
    if waiting or (args and keywords):
        raise TypeError
    return joined([*parts, made_from(value, template[start:])], scope)


def _filled(match: re.Match[str], waiting: list[Any], named: dict[str, Any]) -> str:
    name, width, precision, kind = match.groups()
    if max(int(width or 0), int(precision or 0)) > limits.TEXT_LENGTH:
        raise text_too_long()
    if not (waiting if name is None else name in named) or kind not in {*_NUMBER_KINDS, "s"}:
        raise TypeError
    item = waiting.pop(0) if name is None else named[name]
    if kind == "s":
        item = as_text(item)
    return made_from(item, match[0] % ((item,) if name is None else {name: item}))


TEXT_FILTERS: dict[str, Callable[..., Any]] = {
    "upper": partial(_recased, str.upper),
    "lower": partial(_recased, str.lower),
    "title": partial(_recased, partial(jinja_filter, "title")),
    "capitalize": partial(_recased, str.capitalize),
    "string": lambda scope, value: as_text(value),
    "trim": _trim,
    "replace": _replace,
    "split": _split,
    "format": _format,
}

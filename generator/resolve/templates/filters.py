"""The filters and functions of templates. To add a filter, add an entry to FILTERS.

Each takes the scope first. It reads a list with `items_of` and makes text with `joined`,
which keep it within the limits. A TypeError or ValueError means wrong arguments.
"""

import math
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache, partial
from typing import Any

from generator.base import limits
from generator.base.color import BLACK, WHITE, Color
from generator.base.diagnostics import Fault, suggest
from generator.base.markup import EMOJI, icons_in
from generator.base.reads import read
from generator.load.scalars import parse_number
from generator.resolve.templates.comparisons import TESTS
from generator.resolve.templates.context import CONTEXT, Scope, joined
from generator.resolve.templates.items import items_of, jinja_filter, jinja_path
from generator.resolve.templates.plurals import CATEGORIES, plural_category
from generator.resolve.templates.text_filters import TEXT_FILTERS
from generator.resolve.values import (
    Omitted,
    Record,
    Struct,
    as_list,
    as_number,
    as_text,
    as_typed,
    bounded_list,
    in_range,
    list_too_long,
    made_from,
    member,
)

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


_LIST_FILTERS: dict[str, Callable[..., Any]] = {
    "list": lambda scope, value: items_of(scope, value),
    "select": partial(_select, True),
    "reject": partial(_select, False),
    "selectattr": partial(_select_by, True),
    "rejectattr": partial(_select_by, False),
    "batch": _batch,
    "slice": _slice,
    "groupby": _groupby,
}
CAN_OMIT = CONTEXT + "can_omit"  # in the scope of a text that may be left out
_COMMAS = {"zh": "、", "ja": "、", "ar": "، "}
_READABLE = 4.5  # WCAG's contrast for body text
_ANY = object()


def _sequence(scope: Scope, value: Any) -> str | tuple[Any, ...]:
    """For a filter that does not visit each item. Only a map costs steps: its list is not kept."""
    if isinstance(value, Struct):
        return items_of(scope, value)
    return value if isinstance(value, str) else as_list(value)


def _list_filter(
    name: str,
    scope: Scope,
    value: Any,
    /,
    case_sensitive: Any = False,
    attribute: Any = None,
    **keywords: Any,
) -> Any:
    """Jinja's filter of this name, which compares the items of a list."""
    if not isinstance(case_sensitive, bool):
        raise TypeError  # as in `costs | max(3)`, where the 3 would be ignored
    items = items_of(scope, value)
    if attribute is not None:
        attribute = jinja_path(attribute)
        scope[CONTEXT].spend(len(items) * attribute.count("="))
    result = jinja_filter(
        name, items, case_sensitive=case_sensitive, attribute=attribute, **keywords
    )
    return tuple(result) if isinstance(result, list | Iterator) else result if items else None


def _where(scope: Scope, value: Any, field: Any, wanted: Any = _ANY) -> tuple[Any, ...]:
    def matches(found: Any) -> bool:
        if wanted is _ANY:
            return bool(found)
        return (
            wanted in items_of(scope, found) if isinstance(found, tuple) else bool(found == wanted)
        )

    pairs = zip(as_list(value), items_of(scope, value, field), strict=True)
    return tuple(item for item, found in pairs if matches(found))


def _sort(scope: Scope, value: Any, *args: Any, **keywords: Any) -> Any:
    """Takes Jinja's order of arguments, and also format 1's: `sort('cost', true)`."""
    order = ["attribute", "reverse"]
    if args and isinstance(args[0], bool):
        order = ["reverse", "case_sensitive", "attribute"]
    named = dict(zip(order[: len(args)], args, strict=True), **keywords)
    return _list_filter("sort", scope, value, **named | {"reverse": bool(named.get("reverse"))})


def _map(scope: Scope, value: Any, /, *args: Any, **keywords: Any) -> tuple[Any, ...]:
    """`map('title')` takes that field of pieces, and applies that filter to other values."""
    items = as_list(value)
    if args and args[0] in FILTERS and any(not isinstance(i, Record | None) for i in items):
        scope[CONTEXT].spend(10 * len(items))
        apply = partial(FILTERS[args[0]], scope)
        return bounded_list(tuple(apply(i, *args[1:], **keywords) for i in items))
    return _field_of_each(scope, items, *args, **keywords)


def _field_of_each(
    scope: Scope, value: Any, attribute: Any, *, default: Any = None
) -> tuple[Any, ...]:
    get = member if default is None else partial(member, missing=None)
    return tuple(
        default if item is None else item for item in items_of(scope, value, attribute, get)
    )


def _reverse(scope: Scope, value: Any) -> str | tuple[Any, ...]:
    items = items_of(scope, value)[::-1]
    return made_from(value, "".join(items)) if isinstance(value, str) else items


def _sum(scope: Scope, value: Any, attribute: Any = None, start: Any = 0) -> float:
    items = (start, *items_of(scope, as_list(value), attribute))
    return in_range(sum(as_number(item) for item in items if item is not None))


def _pick(pick: Callable[..., Any], scope: Scope, /, *values: Any) -> Any:
    return pick(items_of(scope, as_list(values[0]) if len(values) == 1 else values), default=None)


def _join(scope: Scope, value: Any, d: Any = "", attribute: Any = None) -> str:
    """Jinja calls the separator `d`."""
    texts = [as_text(item) for item in items_of(scope, value, attribute)]
    return joined(texts, scope, as_text(d))


def _listed(scope: Scope, value: Any) -> str:
    return _join(scope, as_list(value), _COMMAS.get(scope[CONTEXT].language.split("-")[0], ", "))


def _default(
    scope: Scope, value: Any, other: Any = "", boolean: Any = False, *, default_value: Any = _ANY
) -> Any:
    """An empty field counts as undefined. Jinja calls the other value `default_value`."""
    if value is None or value == "" or (boolean and not value):
        return other if default_value is _ANY else default_value
    return value


def _round(scope: Scope, value: Any, precision: Any = 0, method: Any = "common") -> float:
    """Halves go away from zero, as in a rulebook. Jinja would round 2.5 to 2."""
    ways: dict[str, Callable[[float], float]] = {
        "common": lambda n: math.copysign(math.floor(abs(n) + 0.5), n),
        "floor": math.floor,
        "ceil": math.ceil,
    }
    if method not in ways or precision not in range(-15, 16):
        raise ValueError
    number = ways[method](as_number(value) * 10**precision) / 10**precision
    return float(number) if precision > 0 else round(number)


def _int(scope: Scope, value: Any, default: Any = 0, base: Any = 10) -> Any:
    """Also reads a number as a spreadsheet writes it: `−3`, `1,5`."""
    if isinstance(value, str) and base == 10:
        try:
            return int(parse_number(value))
        except Fault:
            if re.fullmatch(r"\d+,\d+", value):
                raise  # 1,000 could be one or a thousand, but it is not the default
    number = jinja_filter(
        "int", value if isinstance(value, str | None) else as_number(value), None, base
    )
    return default if number is None else in_range(number)


def _float(scope: Scope, value: Any, default: Any = 0.0) -> Any:
    if not isinstance(value, str | None):
        return float(as_number(value))
    with suppress(Fault):
        return float(parse_number(value or ""))
    return default if _int(scope, value, None) is None else in_range(float(value or 0))


def _signed(scope: Scope, value: Any) -> str:
    number = as_number(value)
    return ("−" if number < 0 else "+") + as_text(abs(number))


def _mix(scope: Scope, value: Any, other: Any, share: Any = 0.5) -> str:
    color = scope[CONTEXT].color
    return _blend(color(value), color(other), as_number(share))


@lru_cache(maxsize=4096)
def _blend(first: Color, second: Color, share: float) -> str:
    return str(first.mixed(second, min(1.0, max(0.0, share))))


@lru_cache(maxsize=4096)
def _text_color(background: Color) -> str:
    return str(WHITE if background.contrast(WHITE) >= _READABLE else BLACK)


def _alpha(scope: Scope, value: Any, alpha: Any) -> str:
    return str(scope[CONTEXT].color(value)._replace(alpha=min(1.0, max(0.0, as_number(alpha)))))


def _range(scope: Scope, *ends: Any) -> tuple[int, ...]:
    numbers = range(*ends)
    if len(numbers) > limits.LIST_LENGTH:
        raise list_too_long()
    return items_of(scope, tuple(numbers))


def _plural(scope: Scope, number: Any, /, **forms: Any) -> Any:
    for name in forms:
        if name not in CATEGORIES:
            raise Fault(f"`{name}` is not a plural category", suggest(name, CATEGORIES))
    # A keyword's amount may be a letter or a cost in icons.
    is_open = number in ("X", "N") or (isinstance(number, str) and _has_icon(number))
    category = "other" if is_open else plural_category(scope[CONTEXT].language, as_number(number))
    if category not in forms and "other" not in forms:
        message = f"`plural` has no form for {as_text(number)}"
        raise Fault(message, f'add `{category}="…"`, or `other="…"` for all the rest')
    return forms.get(category, forms.get("other"))


def _has_icon(markup: str) -> bool:
    return bool(EMOJI.search(markup) or list(icons_in(markup)))


def _symbols(scope: Scope, cost: Any) -> Any:
    return items_of(scope, _ask_edition(scope, "symbols_in", str(as_text(as_typed(cost)))))


def _for_players(scope: Scope, number: Any) -> Any:
    return _ask_edition(scope, "names_for", as_number(number))


def _when(scope: Scope, condition: Any) -> str:
    if CAN_OMIT not in scope:
        hint = "elsewhere, write `'…' if condition else ''`, or give a layout's node `when`"
        raise Fault("`when(…)` is for the texts of a rulebook", hint, code="template")
    if not (as_list(condition) if isinstance(condition, Record) else condition):
        raise Omitted
    return ""


def _ask_edition(scope: Scope, method: str, argument: Any) -> Any:
    if not (edition := scope.get(CONTEXT + "edition")):
        raise Fault("this text cannot read the game's values", "use only the values of its source")
    return read(edition, method, argument)


FILTERS: dict[str, Callable[..., Any]] = {
    **_LIST_FILTERS,
    **TEXT_FILTERS,
    "length": lambda scope, v: len(_sequence(scope, v)),
    "first": lambda scope, v: next(iter(_sequence(scope, v)), None),
    "last": lambda scope, v: next(reversed(_sequence(scope, v)), None),
    "reverse": _reverse,
    "unique": partial(_list_filter, "unique"),
    "sum": _sum,
    "min": partial(_list_filter, "min"),
    "max": partial(_list_filter, "max"),
    "map": _map,
    "sort": _sort,
    "where": _where,
    "total": lambda scope, v: _sum(scope, v, "count"),
    "join": _join,
    "listed": _listed,
    "default": _default,
    "int": _int,
    "float": _float,
    "abs": lambda scope, v: abs(as_number(v)),
    "round": _round,
    "symbols": _symbols,
    "signed": _signed,
    "lighten": lambda scope, v, share=0.5: _mix(scope, v, "#fff", share),
    "darken": lambda scope, v, share=0.5: _mix(scope, v, "#000", share),
    "mix": _mix,
    "alpha": _alpha,
    "readable": lambda scope, v: _text_color(scope[CONTEXT].color(v)),
}
FUNCTIONS: dict[str, Callable[..., Any]] = {
    "plural": _plural,
    "for_players": _for_players,
    "range": _range,
    "when": _when,
    "min": partial(_pick, min),
    "max": partial(_pick, max),
}

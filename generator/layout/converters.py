"""Converts a property's value, after its templates have run, to the type declared for it."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

from generator.base.color import Color
from generator.base.diagnostics import Fault, not_a_choice, suggest
from generator.base.frame import Shadow
from generator.base.geometry import Point
from generator.base.sizes import PT, UNITS, length_with_unit
from generator.graphics.path_data import parse_path
from generator.layout.cropping import parse_focus, parse_zoom
from generator.layout.lengths import AUTO, Length, Relative
from generator.load import layout_keys
from generator.load.scalars import parse_flag, parse_number
from generator.resolve.palette import Palette
from generator.resolve.values import Record, as_list, as_number, as_text, describe


class GradientStops(NamedTuple):
    """A gradient that has no box yet. A radial one has no angle."""

    stops: tuple[tuple[float, Color], ...]
    angle: float | None


Convert: TypeAlias = Callable[[Any, Palette], Any]

_LENGTH = re.compile(r"(.*?)\s*(mm|cm|pt|in|px|%|fr|)", re.DOTALL)
_UNITS = {"": 1.0, **UNITS}
_STOP = re.compile(r"(.+?)\s+([0-9.]{1,9})%")
_MOST_COLUMNS = 200


def _number(low: float = -layout_keys.FAR, high: float = layout_keys.FAR) -> Convert:
    def convert(value: Any, palette: Palette) -> float:
        number = parse_number(value) if isinstance(value, str) else as_number(value)
        if not low <= number <= high:
            raise Fault(f"{as_text(number)} is out of range", f"give a number from {low} to {high}")
        return float(number)

    return convert


def _length(*relative: str, low: float = 0) -> Convert:
    number = _number(low)

    def convert(value: Any, palette: Palette) -> Length:
        if not isinstance(value, str):
            return float(number(value, palette))
        if value == "auto" and "auto" in relative:
            return AUTO
        typed, is_scaled, factor = value.partition("px*")  # by the layout's `dpi`
        if is_scaled:
            return float(number(typed, palette) * parse_number(factor) * UNITS["px"])
        match = _LENGTH.fullmatch(value.strip()[:60])
        assert match
        if not match[1][-1:].isdigit() or (match[2] not in _UNITS and match[2] not in relative):
            others = "".join(f", or {'auto' if u == 'auto' else '1' + u}" for u in relative)
            raise Fault(f"`{value}` is not a length here", f"write millimetres, such as 12{others}")
        amount: float = number(match[1], palette)
        return amount * _UNITS[match[2]] if match[2] in _UNITS else Relative(amount, match[2])

    return convert


def _several(one: Convert, *counts: int) -> Convert:
    def convert(value: Any, palette: Palette) -> tuple[Any, ...]:
        items = value if isinstance(value, tuple) else (value,)
        if not items or (counts and len(items) not in counts):
            hint = f"give {' or '.join(map(str, counts)) or 'one or more'}"
            raise Fault(f"{len(items)} values will not do here", hint)
        values = tuple(one(item, palette) for item in items)
        if len(values) == 3 and counts:
            return (*values, values[1])
        return (values * counts[-1])[: counts[-1]] if counts else values

    return convert


def _choice(*choices: str, **synonyms: str) -> Convert:
    def convert(value: Any, palette: Palette) -> str:
        text = as_text(value)
        if (text := synonyms.get(text, text)) not in choices:
            raise not_a_choice(text, choices)
        return text

    return convert


def _flag(value: Any, palette: Palette) -> bool:
    return parse_flag(value) if isinstance(value, str) else bool(value)


def _color(value: Any, palette: Palette) -> Color | None:
    return None if value == "none" else palette.color(value)


def _paint(value: Any, palette: Palette) -> Color | GradientStops | None:
    if not isinstance(value, Record | tuple):
        return _color(value, palette)
    names = set(value.names()) if isinstance(value, Record) else set()
    if not isinstance(value, Record) or names - {"angle"} not in ({"linear"}, {"radial"}):
        raise Fault("this is not a gradient", "write {linear: [a, b], angle: 180} or {radial: […]}")
    entries = as_list(value.get("linear" if "linear" in names else "radial"))
    if len(entries) < 2:
        raise Fault("a gradient needs two colours or more", "list them: [gold, purple]")
    stops: list[tuple[float, Color]] = []
    for index, entry in enumerate(entries):
        match = _STOP.fullmatch(as_text(entry)[:100])
        offset = parse_number(match[2]) / 100 if match else index / (len(entries) - 1)
        offset = min(1.0, max(offset, stops[-1][0] if stops else 0.0))
        stops.append((offset, palette.color(match[1] if match else entry)))
    angle = _number()(value.get("angle"), palette) if "angle" in names else 180.0
    return GradientStops(tuple(stops), angle if "linear" in names else None)


def _colors(value: Any, palette: Palette) -> tuple[tuple[str, Color], ...]:
    if not isinstance(value, Record):
        raise Fault(f"{describe(value)} is not a map of colours", "write {name: colour}")
    return tuple(
        (name, palette.color(value.get(name))) for name in value.names() if value.get(name)
    )


def _shadow(value: Any, palette: Palette) -> Shadow | None:
    if not value or value in ("none", "false"):
        return None
    if value is True or value == "true":
        return Shadow()
    if not isinstance(value, Record):
        return Shadow(palette.color(value))
    offset = _length(low=-layout_keys.FAR)
    parts = {"color": _color, "x": offset, "y": offset, "blur": _length()}
    for name in value.names():
        if name not in parts:
            raise Fault(f"a shadow has no `{name}`", suggest(name, parts))
    given = [name for name in value.names() if value.get(name) not in (None, "")]
    shadow = Shadow(**{name: parts[name](value.get(name), palette) for name in given})
    return shadow if shadow.color else None


def _points(value: Any, palette: Palette) -> tuple[Point, ...]:
    points = _several(_several(_number(), 2))(value, palette)
    if len(points) < 2:
        raise Fault("a polygon needs more corners", "write [[0, 0], [1, 0], [0.5, 1]]")
    return tuple(points)


def _columns(value: Any, palette: Palette) -> tuple[Length, ...]:
    if isinstance(value, tuple):
        return tuple(_converter(layout_keys.Several(layout_keys.SIZE))(value, palette))
    return (Relative(1.0, "fr"),) * int(_number(1, _MOST_COLUMNS)(value, palette))


def _font_size(value: Any, palette: Palette) -> float:
    if isinstance(value, str):
        value = value.removesuffix("pt")
        if length := length_with_unit(value):
            value = length / PT
    return float(_number(1, 2000)(value, palette))


_SIMPLE: dict[str, Convert] = {
    "text": lambda value, palette: as_text(value),
    "flag": _flag,
    "color": _color,
    "paint": _paint,
    "colors": _colors,
    "points": _points,
    "path": lambda value, palette: parse_path(as_text(value)),
    "columns": _columns,
    "font size": _font_size,
    "piece": lambda value, palette: value,
    "focus": lambda value, palette: parse_focus(value),
    "zoom": lambda value, palette: parse_zoom(value),
    "shadow": _shadow,
    "own piece": _flag,
}


def _converter(declared: layout_keys.ValueType) -> Convert:
    match declared:
        case layout_keys.Number(low, high):
            return _number(low, high)
        case layout_keys.Distance(relative_units, low):
            return _length(*relative_units, low=low)
        case layout_keys.Choice(options, synonyms):
            return _choice(*options.split(), **dict(synonyms))
        case layout_keys.Several(each, counts):
            return _several(_converter(each), *counts)
    return _SIMPLE[declared]


CONVERTERS = {
    name: _converter(declared.type)
    for name, declared in (layout_keys.NODE_TYPES | layout_keys.PROPERTIES).items()
    if declared.type != "nodes"
}

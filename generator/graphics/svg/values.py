"""Parsers for SVG attribute values: numbers, lengths, transforms and view boxes."""

import math
import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from generator.base.geometry import IDENTITY, Matrix, Rect, rotation, then, translation
from generator.graphics.path_data import MAX_COORDINATE, NUMBER
from generator.graphics.svg.tree import Inexact

_MEASURE = re.compile(rf"((?>{NUMBER}))([a-zA-Z]*|%)")
_PIXELS = {"": 1, "px": 1, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "pt": 4 / 3, "pc": 16}
_TRANSFORM_UNITS = {**_PIXELS, "deg": 1, "rad": 180 / math.pi, "turn": 360}
_FUNCTION = re.compile(r"[\s,]*+(\w++)\s*+\(([^()]*+)\)")
_ASPECT = re.compile(r"(?:defer\s+)?(?:none|x(Min|Mid|Max)Y(Min|Mid|Max))(?:\s+(meet|slice))?")
_ALIGN = {"Min": 0.0, "Mid": 0.5, "Max": 1.0}


@lru_cache(maxsize=4096)
def length(text: str, percent_base: float = 1.0) -> float:
    """In user units. A percentage is relative to `percent_base`."""
    match = _MEASURE.fullmatch(text.strip())
    unit = match and (percent_base / 100 if match[2] == "%" else _PIXELS.get(match[2].lower()))
    if not match or unit is None or abs(float(match[1])) > MAX_COORDINATE:
        raise Inexact
    return float(match[1]) * unit


def unitless(text: str) -> float:
    if text.strip()[-1:].isalpha():
        raise Inexact
    return length(text)


def fraction(text: str) -> float:
    """An opacity or a gradient's offset."""
    return min(1.0, max(0.0, unitless(text)))


def diagonal(viewport: Rect) -> float:
    """The base of a percentage for a length that is neither horizontal nor vertical."""
    return math.hypot(viewport.width, viewport.height) / math.sqrt(2)


def box(attributes: Mapping[str, str], viewport: Rect, size: str = "0") -> Rect:
    """`x`, `y`, `width` and `height`, the last two being `size` if left out."""
    return Rect(
        length(attributes.get("x", "0"), viewport.width),
        length(attributes.get("y", "0"), viewport.height),
        length(attributes.get("width", size), viewport.width),
        length(attributes.get("height", size), viewport.height),
    )


def numbers(text: str, units: Mapping[str, float] = _PIXELS) -> list[float]:
    found = _MEASURE.findall(text)
    values = [float(value) * units.get(unit, math.inf) for value, unit in found]
    if _MEASURE.sub("", text).replace(",", "").strip() or not _in_range(values):
        raise Inexact
    return values


def _in_range(values: Iterable[float]) -> bool:
    return all(abs(value) <= MAX_COORDINATE for value in values)


@lru_cache(maxsize=1024)
def transform(text: str) -> Matrix:
    matrix, position = IDENTITY, 0
    while match := _FUNCTION.match(text, position):
        step = _step(match[1], numbers(match[2], _TRANSFORM_UNITS))
        if step is None:
            break
        matrix, position = then(step, matrix), match.end()
    if text[position:].strip() not in ("", "none") or not _in_range(matrix):
        raise Inexact
    return matrix


def _step(name: str, values: list[float]) -> Matrix | None:
    match name, values:
        case "matrix", [a, b, c, d, e, f]:
            return (a, b, c, d, e, f)
        case "translate", [x, y]:
            return translation(x, y)
        case "translate" | "translateX", [x]:
            return translation(x, 0.0)
        case "translateY", [y]:
            return translation(0.0, y)
        case "scale", [_] | [_, _]:
            return (values[0], 0.0, 0.0, values[-1], 0.0, 0.0)
        case "rotate", [_] | [_, _, _]:
            return rotation(*values)
        case "skewX", [angle]:
            return (1.0, 0.0, math.tan(math.radians(angle)), 1.0, 0.0, 0.0)
        case "skewY", [angle]:
            return (1.0, math.tan(math.radians(angle)), 0.0, 1.0, 0.0, 0.0)
    return None


def view_box(attributes: Mapping[str, str]) -> Rect | None:
    if "viewBox" not in attributes:
        return None
    values = numbers(attributes["viewBox"])
    if len(values) != 4 or min(values[2:]) < 1e-6:
        raise Inexact
    return Rect(*values)


def fitted(view: Rect, viewport: Rect, attributes: Mapping[str, str]) -> Matrix:
    """The matrix that fits a view box into a viewport, by `preserveAspectRatio`."""
    text = attributes.get("preserveAspectRatio", "xMidYMid").strip()
    match = _ASPECT.fullmatch(text)
    if not match:
        raise Inexact
    scale_x, scale_y = viewport.width / view.width, viewport.height / view.height
    x, y = viewport.x, viewport.y
    if match[1]:
        scale_x = scale_y = max(scale_x, scale_y) if match[3] == "slice" else min(scale_x, scale_y)
        x += (viewport.width - view.width * scale_x) * _ALIGN[match[1]]
        y += (viewport.height - view.height * scale_y) * _ALIGN[match[2]]
    return (scale_x, 0.0, 0.0, scale_y, x - view.x * scale_x, y - view.y * scale_y)


def url(text: str) -> tuple[str, str]:
    """The text inside `url(…)`, and what follows it."""
    inside, closed, rest = text.removeprefix("url(").partition(")")
    if not text.startswith("url(") or not closed:
        raise Inexact
    return inside.strip().strip("'\""), rest.strip()

"""Sizes of cards and paper, in millimetres."""

import re
import unicodedata

from generator.base import limits
from generator.base.diagnostics import Fault, suggest

INCH = 25.4
PT = INCH / 72
# Faces are always drawn with this much bleed, an eighth of an inch, which is the most that print
# services ask for. If it followed --bleed, that option would move art inside the trim.
BLEED = 3.175
SAFE = 3.0

CARD_SIZES = {
    "poker": (63.0, 88.0),
    "poker-us": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "euro": (59.0, 92.0),
    "mini-us": (41.0, 63.0),
    "mini-euro": (44.0, 68.0),
    "tarot": (70.0, 120.0),
    "square": (70.0, 70.0),
}
PAPER_SIZES = {
    "a4": (210.0, 297.0),
    "letter": (215.9, 279.4),
    "a3": (297.0, 420.0),
    "legal": (215.9, 355.6),
    "a5": (148.0, 210.0),
    "tabloid": (279.4, 431.8),
}

UNITS = {"mm": 1.0, "cm": 10.0, "pt": PT, "in": INCH, '"': INCH, "px": INCH / 300}

# `5/8in` and `2 1/2in` are how inches are written.
_AMOUNT = r"(?:(?:([0-9]{1,9})[ -]+)?([0-9]{1,9})/([1-9][0-9]{0,8})|(\d+(?:\.\d+)?|\.\d+))"
_LENGTH = re.compile(rf" *{_AMOUNT} *({'|'.join(UNITS)})? *")
_SMALLEST = 3


def safe_margin(width: float, height: float) -> float:
    """How far text keeps from the edge of a piece. A small one cannot spare all of `SAFE`."""
    return min(SAFE, width / 10, height / 10)


def length_with_unit(text: str) -> float | None:
    """In millimetres. None unless the text is a number and a unit, such as `0.5in` or `-2 mm`."""
    typed = _normalized(text).strip()
    match = _LENGTH.fullmatch(typed.removeprefix("-"))
    if not (match and match[5]):
        return None
    return _millimetres(match, match[5]) * (-1 if typed.startswith("-") else 1)


def _normalized(text: str) -> str:
    plain = text.replace("″", '"').replace("”", '"').replace("−", "-").replace(",", ".")
    plain = re.sub("[¼½¾⅛⅜⅝⅞]", r" \g<0>", plain)  # or else 2½ would become 21/2
    return unicodedata.normalize("NFKC", plain).lower().replace("⁄", "/").replace(",", ".")


def _millimetres(match: re.Match[str], unit: str) -> float:
    whole, above, below, decimal, _ = match.groups()
    amount = float(decimal) if decimal else int(whole or 0) + int(above) / int(below)
    return amount if unit == "mm" else round(amount * UNITS[unit], 4)


def parse_size(text: str, presets: dict[str, tuple[float, float]]) -> tuple[float, float]:
    """A preset's name, `WxH`, or one length for a square. One unit may serve both sides."""
    typed = _normalized(text)
    if (name := typed.replace(" ", "")) in presets:
        return presets[name]
    sides = [_LENGTH.fullmatch(side) for side in re.split("[x×*]", typed if "/" in name else name)]
    width, height = sides[0], sides[-1]
    if len(sides) > 2 or not (width and height):
        choices = f"write WxH, such as 50x70 or 2.5x3.5in, or one of {', '.join(presets)}"
        raise Fault(f"unknown size `{text}`", suggest(name, presets, choices))
    unit = height[5] or width[5] or "mm"
    size = _millimetres(width, width[5] or unit), _millimetres(height, unit)
    if min(size) < _SMALLEST or max(size) > limits.SIDE:
        raise Fault(
            f"the size `{text}` is out of range",
            f"sizes are in millimetres, from {_SMALLEST} to {limits.SIDE}; for inches add `in`",
        )
    return size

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
}

_MEASURES = re.compile(r"(\d+(?:\.\d+)?)(?:mm)?(?:[x×*](\d+(?:\.\d+)?)(?:mm)?)?")
_SMALLEST = 3


def safe_margin(width: float, height: float) -> float:
    """How far text keeps from the edge of a piece. A small one cannot spare all of `SAFE`."""
    return min(SAFE, width / 10, height / 10)


def parse_size(text: str, presets: dict[str, tuple[float, float]]) -> tuple[float, float]:
    """A preset's name, `WxH`, or one number for a square."""
    name = unicodedata.normalize("NFKC", text).lower().replace(" ", "").replace(",", ".")
    if name in presets:
        return presets[name]
    match = _MEASURES.fullmatch(name)
    if not match:
        choices = f"write WxH in millimetres, such as 50x70, or one of {', '.join(presets)}"
        raise Fault(f"unknown size `{text}`", suggest(name, presets, choices))
    size = float(match[1]), float(match[2] or match[1])
    if min(size) < _SMALLEST or max(size) > limits.SIDE:
        raise Fault(
            f"the size `{text}` is out of range",
            f"sizes are in millimetres, from {_SMALLEST} to {limits.SIDE}",
        )
    return size

"""Mixed text directions: Unicode's bidirectional algorithm, through python-bidi."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import accumulate

_RIGHT_TO_LEFT = frozenset({"R", "AL", "RLE", "RLO", "RLI"})
_SIGN = re.compile(r"(?<![^\W_])[-+−±](?=(\d))")


def embedding_levels(text: str, rtl_language: bool) -> tuple[bool, list[int] | None]:
    """Whether a paragraph is right-to-left, and each character's level (None if all are 0)."""
    if _RIGHT_TO_LEFT.isdisjoint(map(unicodedata.bidirectional, text)):
        return False, None
    from bidi import get_base_level, get_display

    text = _SIGN.sub(r"\1", text)  # as a digit, it stays at the left of its number
    # An Arabic sentence may begin with a Latin word.
    rtl = rtl_language or bool(get_base_level(text))
    # python-bidi's full algorithm (with brackets and isolates) gives its levels only in the
    # debug output, which has one level for each UTF-8 byte.
    report = get_display(text, base_dir="R" if rtl else "L", debug=True)
    levels = re.findall(r"\d+", report.partition("levels: [")[2].partition("]")[0])
    return rtl, [int(levels[end - 1]) for end in accumulate(len(char.encode()) for char in text)]


def visual_order(levels: Sequence[int]) -> list[int]:
    """The indices of a line's runs from left to right."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        start = 0
        for end in range(len(order) + 1):
            if end == len(order) or levels[order[end]] < level:
                order[start:end] = order[start:end][::-1]
                start = end + 1
    return order

"""Numbers, flags, ranges of players and column letters, as people type them."""

import re
import unicodedata

from generator.base import limits
from generator.base.diagnostics import Fault
from generator.base.sizes import length_with_unit

PLAIN_DECIMAL = re.compile(r"-?(?:0|[1-9][0-9]{0,14})(?:\.[0-9]{1,15})?")
_NUMBER = re.compile(r"[+-]?(?:[0-9]{1,15}(?:[.,][0-9]{0,20})?|\.[0-9]{1,20})")
_GROUPED = re.compile(r"[+-]?[1-9][0-9]{0,2},[0-9]{3}")
_RANGE = re.compile(r"([0-9]{1,4})(?:\.0+)?(?:(\+)|(?:-|–|—|~|\.\.|to)([0-9]{1,4}))?")
_FLAGS = {
    **dict.fromkeys(("true", "yes", "on", "y", "x", "1", "是"), True),
    **dict.fromkeys(("false", "no", "off", "n", "0", "否", ""), False),
}


def parse_number(text: str) -> int | float:
    if text.isascii() and text.isdigit() and len(text) < 16:
        return int(text)
    typed = unicodedata.normalize("NFKC", text).strip().replace("−", "-")
    if _GROUPED.fullmatch(typed):
        whole, fraction = typed.replace(",", ""), typed.replace(",", ".")
        raise Fault(f"`{text}` can be read in two ways", f"write {whole} or {fraction}")
    if not _NUMBER.fullmatch(typed):
        raise Fault(f"`{text}` is not a number", "write digits alone, such as 3")
    number = float(typed.replace(",", "."))
    return int(number) if number.is_integer() else number


def parse_length(text: str) -> float:
    """In millimetres, which is also what a number without a unit means."""
    if text.strip().endswith("mm") or (length := length_with_unit(text)) is None:
        return float(parse_number(text.strip().removesuffix("mm")))
    return length


def parse_flag(text: str) -> bool:
    flag = _FLAGS.get(text.strip().lower())
    if flag is None:
        raise Fault(f"`{text}` is neither true nor false", "write true or false")
    return flag


def parse_players(text: str) -> frozenset[int]:
    """`3`, `3+`, `2-4`, or several of these with commas."""
    numbers: set[int] = set()
    for part in re.split("[,;、]", unicodedata.normalize("NFKC", text).replace(" ", "")):
        match = _RANGE.fullmatch(part)
        if not match:
            raise Fault(f"`{text}` is not a number of players", "write 3, 3+ or 2-4")
        low, high = int(match[1]), limits.PLAYERS if match[2] else int(match[3] or match[1])
        if not 1 <= low <= high <= limits.PLAYERS:
            hint = f"write the smaller number first, both from 1 to {limits.PLAYERS}"
            raise Fault(f"`{text}` is not a range of players", hint)
        numbers.update(range(low, high + 1))
    return frozenset(numbers)


def column_name(index: int) -> str:
    """0 is A, 26 is AA."""
    return (column_name(index // 26 - 1) if index >= 26 else "") + chr(65 + index % 26)

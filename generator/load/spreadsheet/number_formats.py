"""Excel's number formats: what a cell shows, without its currency and thousands signs."""

import operator
import re
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from generator.load.spreadsheet.cells import number_text, without_currency

# The formats that a file names by number alone, as far as they matter here.
BUILT_IN = {
    **dict.fromkeys((1, 3, 5, 6, 37, 38), "0"),
    **dict.fromkeys((41, 42), '0;-0;"-"'),
    **dict.fromkeys((43, 44), '0.00;-0.00;"-"'),
    **dict.fromkeys((2, 4, 7, 8, 39, 40), "0.00"),
    **dict.fromkeys((14, 15, 22, 27, 30, 31, 36, 50, 57), "yyyy-mm-dd"),
    **dict.fromkeys((16, 28, 29, 51, 54, 56, 58), "mm-dd"),
    **dict.fromkeys((20, 32, 34), "h:mm"),
    **dict.fromkeys((21, 33, 35), "h:mm:ss"),
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
}
_TOKEN = re.compile(
    r'"[^"]*"?|[\\_*].|\[[^\]]*\]?|general|standard|am/pm|a/p|e[+-]|y+|m+|d+|h+|s+|.',
    re.IGNORECASE | re.DOTALL,
)
_CODE = re.compile(r"general|am/pm|a/p|e[+-]|[ymdhs]+|\[[hms]+\]|[0#?.,%/@]")
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=) *(-?[0-9]+\.?[0-9]*)\]")
_COMPARE = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    ">": operator.gt,
    ">=": operator.ge,
    "<>": operator.ne,
}
_LITERAL = "\x01"  # stands for a piece of literal text in a section's `codes`
_FRACTION = re.compile(r"(?:([0#?]+) )?[0#?]+/([0-9#?]+)")


class Section(NamedTuple):
    """One of a format's parts between semicolons."""

    tokens: tuple[tuple[bool, str], ...]  # whether it is a code, and the code or the literal text
    condition: tuple[str, float] | None
    other_numerals: bool

    @property
    def codes(self) -> str:
        return "".join(text for is_code, text in self.tokens if is_code)


@lru_cache(maxsize=256)
def sections(code: str) -> tuple[Section, ...]:
    found = []
    tokens: list[tuple[bool, str]] = []
    condition, numerals = None, False
    for token in [*_TOKEN.findall(code[:255]), ";"]:
        lower = token.lower().replace("standard", "general")
        if token == ";":
            found.append(Section(tuple(tokens), condition, numerals))
            tokens, condition, numerals = [], None, False
        elif _CODE.fullmatch(lower):
            tokens.append((True, lower))
        elif match := _CONDITION.fullmatch(token):
            condition = match[1], float(match[2])
        elif token[0] == "[":
            numerals |= lower.startswith(("[dbnum", "[natnum"))
        elif token[0] not in "_*":
            tokens.append((False, token[1:] if token[0] == "\\" else token.strip('"')))
    return tuple(found)


def section_for(number: float, code: str) -> tuple[Section, bool]:
    """The part that shows this number, and whether a minus sign goes before it."""
    parts = [part for part in sections(code)[:3] if "@" not in part.codes] or [*sections("general")]
    if any(part.condition for part in parts):
        for part in parts:
            if not part.condition or _COMPARE[part.condition[0]](number, part.condition[1]):
                only_negative = part.condition in (("<", 0), ("<=", 0))
                return part, number < 0 and not only_negative
        return sections("general")[0], number < 0
    if number < 0 and len(parts) > 1:
        return parts[1], False
    return parts[2 if number == 0 and len(parts) > 2 else 0], number < 0


def shown_text(text: str, code: str) -> str:
    parts = sections(code)
    part = parts[3] if len(parts) > 3 else parts[-1]
    if len(parts) < 4 and "@" not in part.codes:
        return text
    return "".join(text if token == (True, "@") else token[1] for token in part.tokens).strip()


def shown_time(days: float, section: Section) -> str:
    decimals = re.search(r"s\]?\.(0{1,3})", section.codes)
    places = len(decimals[1]) if decimals else 0
    seconds, part = divmod(round(days * 86400 * 10**places), 10**places)
    half_days = "am/pm" in section.codes or "a/p" in section.codes
    shown = []
    for is_code, token in section.tokens:
        unit = token.strip("[]")
        if is_code and unit[0] in "hms":
            size, cycle = {"h": (3600, 24), "m": (60, 60), "s": (1, 60)}[unit[0]]
            value = seconds // size if unit != token else seconds // size % cycle
            if half_days and unit[0] == "h":
                value = value % 12 or 12
            shown.append(str(value).zfill(min(2, len(unit))))
        elif is_code and token in ("am/pm", "a/p"):
            shown.append(token.upper().split("/")[seconds // 43200 % 2])
        elif is_code and token == "." and places:
            shown.append(f".{part:0{places}}")
        elif not (is_code and token == "0"):
            shown.append(token)
    return "".join(shown).strip()


def shown_number(number: float, section: Section, minus: bool) -> str:
    codes, size = section.codes, abs(number)
    if fraction := _fraction(size, section):
        text = fraction
    elif "general" in codes:
        parts = (number_text(size) if t == (True, "general") else t[1] for t in section.tokens)
        text = "".join(parts)
    elif exponent := re.search(r"(?:\.([0#?]*))?e[+-]", codes):
        digits = f"{size:.{len(exponent[1] or '')}E}"
        text = _around(section, digits)
    else:
        text = _decimal(size, section)
    text = without_currency(text)
    return "-" * (minus and bool(re.search("[1-9]", text))) + text


def _around(section: Section, digits: str) -> str:
    """The digits in place of everything from the first code to the last."""
    at = [index for index, (is_code, _) in enumerate(section.tokens) if is_code]
    texts = [text for _, text in section.tokens]
    return "".join([*texts[: at[0]], digits, *texts[at[-1] + 1 :]])


def _fraction(size: float, section: Section) -> str:
    # In `?/16`, the digits of the denominator are not codes.
    typed = "".join(t if c or t.isdecimal() or t == " " else _LITERAL for c, t in section.tokens)
    match = _FRACTION.search(typed)
    if not match or "?" not in match[0]:
        return ""
    whole, part = divmod(size, 1) if match[1] else (0, size)
    if match[2].isdecimal() and (below := int(match[2])):
        above = int(part * below + 0.5)
    else:
        nearest = Fraction(part).limit_denominator(10 ** min(len(match[2]), 6) - 1)
        above, below = nearest.as_integer_ratio()
    if match[1] and above == below:
        whole, above = whole + 1, 0
    digits = " ".join([str(int(whole))] * bool(whole) + [f"{above}/{below}"] * bool(above)) or "0"
    tokens = [(c or (t.isdecimal() and len(t) == 1), t) for c, t in section.tokens]
    return _around(section._replace(tokens=tuple(tokens)), digits)


def _decimal(size: float, section: Section) -> str:
    """Fills the places for digits, from the decimal point outwards."""
    codes = section.codes
    if not re.search("[0#?]", codes):
        return "".join(text for _, text in section.tokens)
    size *= 100 ** min(codes.count("%"), 2)
    size /= 1000 ** min(sum(map(len, re.findall(r"(?<=[0#?]),+(?![,0#?])", codes))), 5)
    before, _, after = re.sub("[^0#?.]", "", codes).partition(".")
    after = after.replace(".", "")
    whole, _, decimals = number_text(size, len(after)).partition(".")
    decimals = decimals.rstrip("0")
    has_words = any(
        without_currency(text).strip("+-()") for is_code, text in section.tokens if not is_code
    )
    if decimals or has_words:  # a bare 3.00 is 3
        decimals = decimals.ljust(len(after.rstrip("#?")), "0")
    whole = whole.lstrip("0").zfill(len(before.lstrip("#?")))

    shown, seen, is_past_point = [], 0, False
    for is_code, text in section.tokens:
        if not is_code or text in "%/":
            shown.append(text)
        elif text == "." and not is_past_point:
            is_past_point = True
            shown.append(whole * (not before) + f".{decimals}" * bool(decimals))
        elif text in "0#?" and not is_past_point:
            seen += 1
            end = len(whole) - (len(before) - seen)
            shown.append(whole[0 if seen == 1 else end - 1 : end] if end > 0 else "")
    return "".join(shown)

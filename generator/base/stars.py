"""Whether a star in a text marks emphasis, a footnote or a multiplication.

`first` and `last` are the positions of two single stars that could enclose italics.
"""

import re

from generator.base.language import is_unspaced

_AFTER_A_FOOTNOTE_STAR = frozenset(",.;!?)，。；！？、）")
_PICTOGRAPH = "■-⭕🀄-\U0001faff"
_BETWEEN_OPERANDS = re.compile(
    rf"(?:(?<=[^\W_])|(?<=[)）%\ufe0f{_PICTOGRAPH}])|(?<=\w:))\*(?:[^\W_]|[(（{_PICTOGRAPH}]|:\w)"
)
_OPERATOR = re.compile("[-+=＋－＝]")
_NEAR = 200  # characters; only so many are read, to keep the time in proportion to the text


def flanks(text: str, start: int, end: int) -> tuple[bool, bool]:
    """Whether stars may open and close. Markdown's rules would refuse `**注意：**抽牌`."""
    before, after = text[start - 1 : start], text[end : end + 1]
    if end - start == 1 and before.isdigit() and after.isdigit():
        return False, False
    footnote = before.isalnum() and after in _AFTER_A_FOOTNOTE_STAR
    return bool(after.strip()) and not footnote, bool(before.strip())


def multiply(text: str, first: int, last: int) -> bool:
    """Whether both are plainly multiplication signs, as in `2*d6 + 3*level`."""
    if not (_is_infix(text, first) and _is_infix(text, last)):
        return False
    if _is_unspaced(text, first) or _is_unspaced(text, last):
        # In Chinese, emphasis touches its neighbours too: `抽*2*张`.
        digit_outside = text[first - 1].isdigit() or text[last + 1].isdigit()
        return digit_outside and _touches_digit(text, first) and _touches_digit(text, last)
    # Emphasis does not begin inside one word and end inside another.
    spans_words = " " in text[first:last] or bool(_OPERATOR.search(text, first, last))
    return spans_words or _touches_digit(text, first) or _touches_digit(text, last)


def multiplies_inside(text: str, first: int, last: int) -> bool:
    """Whether the last is a multiplication sign within italics, as in `*Roll 2*d6 now*`."""
    return (
        _is_infix(text, last)
        and _touches_digit(text, last)
        and not _is_unspaced(text, last)
        and " " in text[first : min(last, first + _NEAR)]
        and "*" in text[last + 1 : last + _NEAR]
    )


def is_doubtful(text: str, first: int, last: int) -> bool:
    """Whether a pair that is read as italics could as well be meant to multiply."""
    if not _is_infix(text, first):
        return False
    if not _is_unspaced(text, first):
        return _is_infix(text, last) or _touches_digit(text, first)
    if _is_infix(text, last):
        digit_outside = text[first - 1].isdigit() or text[last + 1].isdigit()
        return digit_outside or (text[last - 1].isalnum() and _has_two_terms(text[first:last]))
    return text[first + 1].isdigit() and text[last + 1 : last + 2].isalnum()


def _has_two_terms(inside: str) -> bool:
    return bool(_OPERATOR.search(inside, 2)) or ("，" in inside and inside[1].isascii())


def _is_infix(text: str, star: int) -> bool:
    return bool(_BETWEEN_OPERANDS.match(text, star))


def _touches_digit(text: str, star: int) -> bool:
    return text[star - 1].isdigit() or text[star + 1].isdigit()


def _is_unspaced(text: str, star: int) -> bool:
    """Korean has spaces, but its particles join the word before them."""
    neighbours = text[star - 1] + text[star + 1]
    return is_unspaced(neighbours) or any("가" <= char <= "힣" for char in neighbours)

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
_EQUATION = re.compile(r"[=＝][\w ()（）+-]{0,30}\Z")
# Chinese and Japanese names of quantities, such as attack, level and rate.
_QUANTITY = "(?:攻[击擊撃]|防[御禦]|生命|速度|[费費]用|レベル|コスト|\\w[力级級值値数數量率])"
_QUANTITIES = rf"{_QUANTITY}\*(?:\w{{0,3}}{_QUANTITY}|[0-9XYN]+)\*\w?{_QUANTITY}"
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
        ends_a_term = text[last - 1].isalnum() or text[last - 1] in ")）"
        has_two_terms = ends_a_term and _has_two_terms(text[first:last])
        return digit_outside or has_two_terms or _is_in_a_formula(text, first, last)
    return text[first + 1].isdigit() and text[last + 1 : last + 2].isalnum()


def _is_in_a_formula(text: str, first: int, last: int) -> bool:
    """Without spaces, only their surroundings tell a product from emphasis."""
    before, after = text[max(0, first - 40) : first], text[last + 1 : last + _NEAR]
    inside = text[first + 1 : min(last, first + _NEAR)]
    return bool(
        _EQUATION.search(before)
        or re.match(r"[XYN](?![A-Za-z])|\w{1,6}\*\w[^*]*\Z", after)  # a variable; a third star
        or ("，" in inside and inside[:2] == after[:2])  # two products with one factor
        or re.search(_QUANTITIES, f"{before[-3:]}*{inside}*{after[:4]}")
    )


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

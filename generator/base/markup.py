"""The markup of printed text: `**bold**`, `*italic*`, `[a span]{.style}`, `:icon:` and emoji.

`first` and `last` are the positions of two single stars that could enclose italics.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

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


class Span(NamedTuple):
    """Text in one style, with its emoji and line breaks; or, if `icon`, the name of one icon."""

    text: str
    bold: bool = False
    italic: bool = False
    icon: bool = False
    attributes: tuple[str, ...] = ()  # of the `[…]{…}` around it, from the outermost


# Unicode's Emoji_Presentation below U+10000, and the blocks of pictographs above it.
_PICTOGRAPHS = (
    "⌚⌛⏩-⏬⏰⏳◽◾☔☕♈-♓♿⚓⚡⚪⚫⚽⚾⛄⛅⛎⛔⛪⛲⛳⛵⛺⛽✅✊✋✨❌❎❓-❕❗➕-➗➰➿⬛⬜⭐⭕"
    "🀄🃏🆎🆑-🆚🈁🈚🈯🈲-🈶🈸-🈺🉐🉑🌀-🙏🚀-\U0001f6ff🟠-🟰🤌-🧿🩰-\U0001faff"
)
# Characters that are letters of a font unless U+FE0F or a skin tone asks for the picture.
_SIGNS = "©®‼⁉™ℹ↔-↪⌨⏏⏭-⏺Ⓜ▪-◼☀-➿⤴⤵⬅-⬇〰〽㊗㊙🅰🅱🅾🅿🈂🈷"
_TAIL = "[\ufe0f🏻-🏿\U000e0020-\U000e007f]"
EMOJI = re.compile(
    # The lookahead lets the search pass over ordinary text with one test a character.
    "(?=[0-9#*©®‼-⭕〰〽㊗㊙🀄-\U0001faff])(?:[🇦-🇿]{2}|[0-9#*]\ufe0f?\u20e3"
    f"|(?:[{_PICTOGRAPHS}](?!\ufe0e)|[{_SIGNS}](?={_TAIL}|\u200d)){_TAIL}*"
    f"(?:\u200d[↔-⭕🀄-\U0001faff]{_TAIL}*)*)"
)
SPAN_KEYS = ("color", "lang", "features")
# Each attribute is `.name` or `key=value`, so that `[2]{R}` and `[a]{1}` stay text.
_ATTRIBUTE = r"(?:\.[^\W\d_][\w-]{0,79}|[A-Za-z_]{2,20}=[^\s{}*:\\]{1,120})"
_ATTRIBUTES = rf" ?{_ATTRIBUTE}(?: +{_ATTRIBUTE}){{0,9}} ?"
_ICON_NAME = r"[^\W\d_][\w/-]{0,79}"
SPAN_END = re.compile(rf"\]\{{({_ATTRIBUTES})\}}")
# What code that rewrites a text must leave as it is.
TOKEN = re.compile(rf"\\.|:{_ICON_NAME}:|\*+|\]\{{{_ATTRIBUTES}\}}")
_MARKER = re.compile(
    rf"\\([\\*:]|(?<=\]\\)\{{(?={_ATTRIBUTES}\}}))|:({_ICON_NAME}):|(\*+)(?!\ufe0f?\u20e3)"
    rf"|{SPAN_END.pattern}|[\[\]]"
)
_BOLD, _ITALIC = "**", "*"
_RUNS = {1: (_ITALIC,), 2: (_BOLD,), 3: (_BOLD, _ITALIC), 4: (_BOLD, _BOLD)}
_MAX_SPAN_DEPTH = 16


def _has_known_keys(attributes: str) -> bool:
    keys = (each.partition("=")[0] for each in attributes.lower().split())
    return all(key[0] == "." or key in SPAN_KEYS for key in keys)


def parse(
    markup: str, accepts: Callable[[str], bool] = _has_known_keys, doubtful: list[str] | None = None
) -> tuple[Span, ...]:
    """Never fails: an unpaired marker is plain text, and so is a span unless `accepts` takes its
    attributes. Italics that might be two multiplication signs are added to `doubtful`."""
    if "*" not in markup and ":" not in markup and "\\" not in markup and "]{" not in markup:
        return (Span(markup),) if markup else ()
    spans: list[Span] = []
    pending: list[str] = []
    enclosing: list[str] = []
    bold = italic = False
    for kind, text in (*_tokens(markup, accepts, doubtful), ("end", "")):
        if kind == "text":
            pending.append(text)
            continue
        attributes = tuple(" ".join(enclosing[:_MAX_SPAN_DEPTH]).split())
        if joined := "".join(pending):
            spans.append(Span(joined, bold, italic, False, attributes))
        pending.clear()
        if kind == "icon":
            spans.append(Span(text, bold, italic, True, attributes))
        elif kind == "[":
            enclosing.append(text)
        elif kind == "]":
            enclosing.pop()
        bold ^= kind == _BOLD
        italic ^= kind == _ITALIC
    return tuple(spans)


def styled(markup: str, style: str) -> str:
    """Markup that prints `markup` in one of the theme's styles."""
    return f"[{markup}]{{.{style}}}"


def plain(markup: str) -> str:
    """The text without its markers; icons stay as `:name:`."""
    return "".join(f":{span.text}:" if span.icon else span.text for span in parse(markup))


def plain_line(markup: str) -> str:
    """The same on one line, for lists, bookmarks and a file's title."""
    return " ".join(plain(markup).split())


def escape(text: str) -> str:
    """Markup that prints as `text`."""
    text = text.replace("\\", "\\\\").replace("*", "\\*").replace(":", "\\:")
    return SPAN_END.sub(r"]\\{\1}", text)


def is_inside_word(spans: Sequence[Span], index: int) -> bool:
    """Whether letters of an alphabet touch the span on both sides."""
    if not 0 < index < len(spans) - 1 or spans[index - 1].icon or spans[index + 1].icon:
        return False
    around = spans[index - 1].text[-1] + spans[index + 1].text[0]
    return all(char.lower() != char.upper() for char in around)


def written(spans: Iterable[Span]) -> str:
    """Markup that gives these spans."""
    parts = []
    for text, bold, italic, icon, attributes in spans:
        core, stars = f":{text}:" if icon else escape(text.strip()), "*" * (2 * bold + italic)
        core = f"{stars}{core}{stars}" if core else ""
        core = f"[{core}]{{{' '.join(attributes)}}}" if attributes else core
        before, after = text[: len(text) - len(text.lstrip())], text[len(text.rstrip()) :]
        parts.append(before + core + after * bool(text.strip()))
    return "".join(parts)


def icons_in(markup: str) -> list[str]:
    """Each `:name:` and each emoji (without U+FE0F), in order."""
    found: list[str] = []
    for index, span in enumerate(spans := parse(markup)):
        if span.icon:
            found += [f":{span.text}:"] * (not is_inside_word(spans, index))
        else:
            found += (emoji.replace("\ufe0f", "") for emoji in EMOJI.findall(span.text))
    return found


def _tokens(
    markup: str, accepts: Callable[[str], bool], doubtful: list[str] | None
) -> list[tuple[str, str]]:
    """Pairs of kind and text. An opening marker counts as text until its partner is found."""
    tokens: list[tuple[str, str]] = []
    opened: dict[str, int] = {}  # by marker: the index of its token
    brackets: list[int] = []
    position = italic_start = 0
    for match in _MARKER.finditer(markup):
        start, end = match.span()
        tokens.append(("text", markup[position:start]))
        position = end
        escaped, name, stars, attributes = match.groups()
        if name:
            tokens.append(("icon", name))
        elif match[0] == "[":
            brackets.append(len(tokens))
            tokens.append(("text", "["))
        elif match[0][0] == "]" and brackets:
            bracket = brackets.pop()
            if attributes and accepts(attributes):
                tokens[bracket] = ("[", attributes)
                tokens.append(("]", ""))
            else:
                tokens.append(("text", match[0]))
        elif not stars or len(stars) not in _RUNS:
            tokens.append(("text", escaped or match[0]))
        else:
            opens, closes = _flanks(markup, start, end)
            if stars == _ITALIC and closes and _ITALIC in opened:
                if multiply(markup, italic_start, start):
                    del opened[_ITALIC]
                    opens = closes = False
                elif _multiplies_inside(markup, italic_start, start):
                    opens = closes = False
                elif doubtful is not None and is_doubtful(markup, italic_start, start):
                    doubtful.append(markup[max(0, italic_start - 1) : end + 1])
            for marker in _RUNS[len(stars)]:
                if closes and marker in opened and opened[marker] < len(tokens) - 1:
                    tokens[opened.pop(marker)] = (marker, "")
                    tokens.append((marker, ""))
                    continue
                if opens:
                    opened[marker] = len(tokens)
                    italic_start = start if marker == _ITALIC else italic_start
                tokens.append(("text", marker))
    tokens.append(("text", markup[position:]))
    return tokens


def _flanks(text: str, start: int, end: int) -> tuple[bool, bool]:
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


def _multiplies_inside(text: str, first: int, last: int) -> bool:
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

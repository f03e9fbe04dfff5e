"""The markup of printed text: `**bold**`, `*italic*`, `:icon:`, emoji and backslash escapes."""

import re
from typing import NamedTuple


class Span(NamedTuple):
    """Text in one style, with its emoji and line breaks; or, if `icon`, the name of one icon."""

    text: str
    bold: bool = False
    italic: bool = False
    icon: bool = False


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

_MARKER = re.compile(r"\\([\\*:])|:([^\W\d_][\w/-]{0,79}):|(\*+)(?!\ufe0f?\u20e3)")
_AFTER_A_FOOTNOTE_STAR = frozenset(",.;!?)，。；！？、）")
_BOLD, _ITALIC = "**", "*"
_RUNS = {1: (_ITALIC,), 2: (_BOLD,), 3: (_BOLD, _ITALIC), 4: (_BOLD, _BOLD)}


def parse(markup: str) -> tuple[Span, ...]:
    """Never fails: an unpaired marker is plain text."""
    if "*" not in markup and ":" not in markup and "\\" not in markup:
        return (Span(markup),) if markup else ()
    spans: list[Span] = []
    pending: list[str] = []
    bold = italic = False
    for kind, text in (*_tokens(markup), ("end", "")):
        if kind == "text":
            pending.append(text)
            continue
        if joined := "".join(pending):
            spans.append(Span(joined, bold, italic))
        pending.clear()
        if kind == "icon":
            spans.append(Span(text, bold, italic, True))
        bold ^= kind == _BOLD
        italic ^= kind == _ITALIC
    return tuple(spans)


def plain(markup: str) -> str:
    """The text without its markers; icons stay as `:name:`."""
    return "".join(f":{span.text}:" if span.icon else span.text for span in parse(markup))


def plain_line(markup: str) -> str:
    """The same on one line, for lists, bookmarks and a file's title."""
    return " ".join(plain(markup).split())


def escape(text: str) -> str:
    """Markup that prints as `text`."""
    return text.replace("\\", "\\\\").replace("*", "\\*").replace(":", "\\:")


def icons_in(markup: str) -> list[str]:
    """Each `:name:` and each emoji (without U+FE0F), in order."""
    found: list[str] = []
    for span in parse(markup):
        if span.icon:
            found.append(f":{span.text}:")
        else:
            found += (emoji.replace("\ufe0f", "") for emoji in EMOJI.findall(span.text))
    return found


def _tokens(markup: str) -> list[tuple[str, str]]:
    """Pairs of kind and text. Opening stars count as text until closing ones are found."""
    tokens: list[tuple[str, str]] = []
    opened: dict[str, int] = {}
    position = 0
    for match in _MARKER.finditer(markup):
        start, end = match.span()
        tokens.append(("text", markup[position:start]))
        position = end
        escaped, name, stars = match.groups()
        if name:
            tokens.append(("icon", name))
        elif escaped or len(stars) not in _RUNS:
            tokens.append(("text", escaped or stars))
        else:
            opens, closes = _flanks(markup[start - 1 : start], stars, markup[end : end + 1])
            for marker in _RUNS[len(stars)]:
                if closes and marker in opened and opened[marker] < len(tokens) - 1:
                    tokens[opened.pop(marker)] = (marker, "")
                    tokens.append((marker, ""))
                    continue
                if opens:
                    opened[marker] = len(tokens)
                tokens.append(("text", marker))
    tokens.append(("text", markup[position:]))
    return tokens


def _flanks(before: str, stars: str, after: str) -> tuple[bool, bool]:
    """Whether stars may open and close. Markdown's rules would refuse `**注意：**抽牌`."""
    if stars == _ITALIC and before.isdigit() and after.isdigit():
        return False, False
    footnote = before.isalnum() and after in _AFTER_A_FOOTNOTE_STAR
    return bool(after.strip()) and not footnote, bool(before.strip())

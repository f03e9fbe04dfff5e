"""Warnings about a text that prints, but perhaps not as its author meant."""

import re
import unicodedata

from generator.base.diagnostics import Fault
from generator.text.fallback import extends_cluster
from generator.text.font import Font

_SAME_AS_HAN = re.compile("HIRAGANA|KATAKANA.*|IDEOGRAPHIC")
_SHOWN = 20  # characters on each side


def doubtful_stars(excerpt: str) -> Fault:
    excerpt = excerpt if len(excerpt) <= 2 * _SHOWN else f"{excerpt[:_SHOWN]}…{excerpt[-_SHOWN:]}"
    return Fault(
        f"the stars in `{excerpt}` make italics, and do not print",
        "to multiply, write × or \\*; if italics are meant, write [words]{.italic}",
        code="markup",
        doubt=True,
    )


def unread_span(attributes: str, cause: Fault) -> Fault:
    return Fault(
        f"`{{{attributes}}}` prints as typed, because {cause.message}",
        "; ".join(filter(None, ("write `]\\{` if that is meant", cause.hint))),
        code="markup",
        doubt=True,
    )


def mixed_word(text: str, position: int, before: Font, after: Font) -> Fault | None:
    """The font changes at `position`. That is a fault between two letters of one script."""
    start = position - 1
    while start and extends_cluster(text[start]):
        start -= 1
    left, right = text[start], text[position]
    if not (left.isalpha() and right.isalpha() and _script(left) == _script(right)):
        return None
    if before.family == after.family:
        return None
    head = re.split(r"[\W\d]", text[max(0, start - _SHOWN) : start])[-1]
    tail = re.split(r"[\W\d]", text[position : position + _SHOWN])[0]
    font, letter = (before, right) if not before.has_glyph(right) else (after, left)
    lack = "" if font.has_glyph(letter) else f"; {font.family} has no `{letter}`"
    return Fault(
        f"`{head}{text[start:position]}{tail}` has letters from both {before.family} and "
        f"{after.family}{lack}",
        "name a `font` that has all its letters; a theme's `languages:` can do so for one language",
        code="font-fallback",
    )


def _script(letter: str) -> str:
    name = unicodedata.name(letter, "").partition(" ")[0]
    return "CJK" if _SAME_AS_HAN.fullmatch(name) else name

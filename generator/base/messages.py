"""Text for a terminal: counts, columns, and commands that can be pasted."""

import re
import shlex
import sys
import unicodedata
from collections.abc import Sequence


def printable(text: str) -> str:
    """Text from a project with its control characters spelled out, safe for a terminal."""
    return "".join(
        repr(char)[1:-1] if char != "\n" and unicodedata.category(char) in ("Cc", "Cs") else char
        for char in text
    )


def display_width(text: str) -> int:
    """The width in a terminal's columns. A Chinese character takes two."""
    return sum(1 + (unicodedata.east_asian_width(char) in "WF") for char in text)


def inflected(number: float | str, noun: str) -> str:
    return noun if number in (1, "1") else f"{noun}s"


def counted(number: int | str, noun: str) -> str:
    return f"{number if isinstance(number, str) else format(number, ',')} {inflected(number, noun)}"


def columns(rows: Sequence[Sequence[str]], indent: str = "  ", *, figures: bool = False) -> str:
    """Rows as aligned lines. With `figures`, all columns but the first end at the right."""
    widths = [max(map(display_width, column)) for column in zip(*rows, strict=True)]

    def padded(index: int, cell: str) -> str:
        gap = " " * (widths[index] - display_width(cell))
        return gap + cell if figures and index else cell + gap

    lines = ("  ".join(padded(*cell) for cell in enumerate(row)).rstrip() for row in rows)
    return "\n".join(indent + line for line in lines)


def command_line(*words: str) -> str:
    return " ".join(map(_quoted, words))


def _quoted(word: str) -> str:
    """Double quotes where they are safe, because cmd.exe knows no others."""
    if re.fullmatch(r"[\w./:+-]+", word):
        return word
    if sys.platform == "win32" or not re.search(r'["$`\\!]', word):
        return f'"{word}"'
    return shlex.quote(word)

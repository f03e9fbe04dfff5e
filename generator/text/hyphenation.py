"""Liang's hyphenation, over the dictionaries that Pyphen ships.

Pyphen itself parses every pattern before it looks at a word, which for German takes longer than
building a game. Here a pattern is parsed only when a word contains it.
"""

import re
from functools import cache
from pathlib import Path

_SHORTEST_PART = 3  # letters


class Hyphenator:
    def __init__(self, dictionary: Path) -> None:
        # Comments and settings are left in: no word contains them.
        first, *lines = map(bytes.strip, dictionary.read_bytes().splitlines())
        self._encoding = first.decode().lower().removeprefix("microsoft-")
        lines = [_as_forbidden_break(line) if b"/" in line else line for line in lines]
        letters = b"\n".join(lines).translate(None, b"0123456789").split(b"\n")
        self._patterns = dict(zip(letters, lines, strict=True))
        self.points = cache(self._points)

    def _points(self, word: str) -> list[int]:
        """The positions in the word where it may be hyphenated."""
        dotted = f".{word.replace('İ', 'i').lower()}."
        priorities = [0] * (len(dotted) + 1)  # the highest wins: odd for a break, even against
        for start in range(len(dotted)):
            for end in range(start + 1, len(dotted) + 1):
                at = start
                letters = dotted[start:end].encode(self._encoding, "replace")
                for char in self._patterns.get(letters, b"").decode(self._encoding):
                    if "0" <= char <= "9":
                        priorities[at] = max(priorities[at], int(char))
                    else:
                        at += 1
        allowed = range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1)
        return [count for count in allowed if priorities[count + 1] % 2]


@cache
def hyphenator(language: str) -> Hyphenator | None:
    import pyphen

    name = pyphen.language_fallback("en_US" if language == "en" else language)
    return Hyphenator(pyphen.LANGUAGES[name]) if name else None


def _as_forbidden_break(rule: bytes) -> bytes:
    """Forbid a break that would change the spelling, as some do in Hungarian."""
    return re.sub(b"[13579]", b"8", rule.partition(b"/")[0])

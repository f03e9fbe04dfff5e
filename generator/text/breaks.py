"""Line break opportunities: between words, and at the hyphenation points that Liang's method finds
in Pyphen's dictionaries. Pyphen itself parses every pattern first, which for German takes longer
than a build. Here a pattern is parsed only when a word contains it."""

import re
from bisect import bisect_left, bisect_right
from functools import cache, cached_property
from itertools import accumulate
from pathlib import Path

from generator.text.fallback import extends_cluster
from generator.text.writing_system import CLOSING_MARKS, ICON, OPENING_MARKS, WritingSystem

_HAN = "一-鿿"
_SIGN = f"[{ICON}■-➿]"
_NUMBER = r"[-+−–×x±=≥≤]?\$?\d"
# An icon and its number stay on one line, in either order.
_ICON_WITH_NUMBER = rf"{_SIGN} ?{_NUMBER}+|(?<!\d)\d+ ?{_SIGN}(?!{_NUMBER})"
_COST = f"(?<!{ICON}){ICON}{{2,8}}(?!{ICON})"  # a longer run of icons may have to break
_WITH_UNIT = r"\d (?:[%‰€$£¥₽°]|(?:mm|cm|km|kg|min|[msgh])\b)"
_KOREAN_WORD = "[0-9A-Za-z가-힣]+"
_WORD = "[A-Za-zÀ-ÖØ-öø-ɏͰ-ԯḀ-῿]{6,}"
_VERY_LONG = r"[!-~¡-ӿ]{25,}"
_URL = r"://|www\.|@"
_LONGEST_WORD = 64
_SHORTEST_PART = 3  # letters


class Breaks:
    """The break opportunities of a paragraph, computed lazily. Position i is before text[i]."""

    def __init__(
        self, text: str, soft_hyphens: list[int], writing: WritingSystem, hyphenate: bool
    ) -> None:
        self._text = text
        self._writing = writing
        self._hyphenate = hyphenate
        self.foreign: list[tuple[range, str]] = []  # the spans in other languages
        self._soft_hyphens: set[int] = set()
        for at in soft_hyphens:
            if 0 < at < len(text) and text[at - 1 : at + 1].isalpha() and text[at] < "\u2e80":
                self._soft_hyphens.add(at)
        self.hyphens = self._soft_hyphens.copy()  # a line that ends at one of these gets a hyphen

    def allowed(self, position: int) -> bool:
        text = self._text
        if position >= len(text):
            return True
        # Most breaks in Chinese text follow from these two rules, so ICU need not be loaded.
        before, after = text[position - 1], text[position]
        if after in CLOSING_MARKS or before in OPENING_MARKS:
            return False
        if before == after == ICON:
            return position not in self._inside_costs
        if ("一" <= after <= "鿿" or after == ICON or after in OPENING_MARKS) and (
            "一" <= before <= "鿿" or before == ICON or before in CLOSING_MARKS
        ):
            return True
        return position in self._between_words

    def inside_cjk_words(self) -> set[int]:
        """Positions where a break is allowed but would split a Chinese or Japanese word."""
        if self._writing.region in ("", "KR"):
            return set()
        from icu4py.breakers import WordBreaker

        words = WordBreaker(self._text, self._writing.tag)
        return set(range(len(self._text))).difference(accumulate(map(len, words)))

    def next(self, position: int) -> int:
        position += 1
        while not self.allowed(position):
            position += 1
        return position

    def inside_word(self, start: int, end: int) -> list[int]:
        """Hyphenation points between two positions, and the syllables of Korean words."""
        text = self._text
        points = [at for at in range(start + 1, end) if _is_hangul(text[at - 1 : at + 1])]
        if self._hyphenate and re.search(_WORD, text[start:end]):
            inside = self._hyphenation_points
            points += inside[bisect_right(inside, start) : bisect_left(inside, end)]
        return sorted(points)

    def allows_emergency_break(self, position: int) -> bool:
        """Whether the position is in a very long word, such as a URL, which may break anywhere."""
        near = self._text[max(0, position - 25) : position + 25]
        middle = min(position, 25)
        long = any(m.start() < middle < m.end() for m in re.finditer(_VERY_LONG, near))
        return long and not extends_cluster(self._text[position])

    @cached_property
    def _inside_costs(self) -> set[int]:
        return {at for match in re.finditer(_COST, self._text) for at in range(*match.span())}

    @cached_property
    def _between_words(self) -> set[int]:
        from icu4py.breakers import LineBreaker

        # An icon breaks like an ideograph. Add up lengths, because ICU's offsets are in UTF-16.
        words = LineBreaker(self._text.replace(ICON, "〇"), f"{self._writing.tag}@lb=strict")
        found = set(accumulate(map(len, words)))
        unbreakable = [_ICON_WITH_NUMBER, _WITH_UNIT]
        if self._writing.region:
            unbreakable.append(rf"\d ?[{_HAN}]")  # a number and its measure word
        if self._writing.region == "KR":
            unbreakable.append(_KOREAN_WORD)
        for pattern in unbreakable:
            for match in re.finditer(pattern, self._text):
                found.difference_update(range(match.start() + 1, match.end()))
        return found | self._soft_hyphens

    @cached_property
    def _hyphenation_points(self) -> list[int]:
        points: list[int] = []
        for token in re.finditer(r"\S+", self._text):
            # A word with soft hyphens has been hyphenated by its author.
            if re.search(_URL, token[0]) or self._soft_hyphens & {*range(*token.span())}:
                continue
            for word in re.finditer(_WORD, token[0]):
                offset = token.start() + word.start()
                tag = next((tag for span, tag in self.foreign if offset in span), self._writing.tag)
                if len(word[0]) <= _LONGEST_WORD and (dictionary := hyphenator(tag)):
                    points += (offset + count for count in dictionary.points(word[0]))
        self.hyphens.update(points)
        return points


def _is_hangul(pair: str) -> bool:
    return all("가" <= char <= "힣" for char in pair)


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

"""A mock translation: accented, and longer, as real translations often are."""

import math
import re
import unicodedata
from functools import lru_cache, partial
from itertools import cycle, islice

from generator.base.language import PSEUDO_RTL
from generator.base.markup import EMOJI, TOKEN
from generator.base.messages import display_width
from generator.resolve.phrases import Phrase, Wording
from generator.resolve.templates.uses import reworded

GROWTH = 0.4
_ACCENTED = str.maketrans("aceinosuyzACEINOSUYZ", "áçéîñöšüýžÅÇÉÎÑÖŠÜÝŽ")
_VOWELS = frozenset("aeiouyAEIOUY")
_FILLER = "éñçöré üñ péü plüš löñg "
_KEPT = f"({TOKEN.pattern}|{EMOJI.pattern})"
_WORD = re.compile(r"(?:[^\W\d_][\u0300-\u036f]*)+")
# A right-to-left override, between two right-to-left marks.
_OVERRIDE = "\u200f\u202e\\g<0>\u202c\u200f"


def pseudo_wording(language: str, phrase: Phrase) -> Wording:
    return Wording(pseudo(phrase.scalar.text, language == PSEUDO_RTL), phrase.scalar.place)


@lru_cache(maxsize=8192)
def pseudo(source: str, rtl: bool = False) -> str:
    """Values, icons and markup stay as they are."""
    return reworded(source, partial(_mocked, rtl=rtl), lambda text: text.translate(_ACCENTED))


def _mocked(texts: list[str], rtl: bool) -> list[str]:
    return [_right_to_left(text) if rtl else text for text in _stretched(texts)]


def _right_to_left(text: str) -> str:
    """Makes each word behave as an Arabic or Hebrew one does. Its letters then read backwards."""
    pieces = re.split(_KEPT, text)
    pieces[::2] = (_WORD.sub(_OVERRIDE, piece) for piece in pieces[::2])
    return "".join(pieces)


def _stretched(texts: list[str]) -> list[str]:
    """Lengthen the parts of one text: repeat its vowels or, if it has too few, add words."""
    # Each character, with its text's number and whether it may change.
    cells = [
        (number, char, index % 2 == 0)
        for number, text in enumerate(texts)
        for index, piece in enumerate(re.split(_KEPT, text))
        for char in piece
    ]
    letters = [i for i, (_, char, free) in enumerate(cells) if free and char.isalpha()]
    if not letters:
        return texts
    extra = math.ceil(GROWTH * display_width("".join(char for _, char, free in cells if free)))
    vowels = [i for i in letters if cells[i][1] in _VOWELS]
    added = dict.fromkeys(vowels, "")
    if 3 * len(vowels) >= extra:
        for step in range(extra):
            index = vowels[step * len(vowels) // extra]
            added[index] += cells[index][1].lower()
    else:
        last = letters[-1]
        while last + 1 < len(cells) and unicodedata.category(cells[last + 1][1])[0] == "M":
            last += 1
        added[last] = "".join(islice(cycle(_FILLER), extra - 1)) + "é"
    result = [""] * len(texts)
    for index, (number, char, free) in enumerate(cells):
        result[number] += (char + added.get(index, "")).translate(_ACCENTED) if free else char
    return result

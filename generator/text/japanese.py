"""Telling Japanese from Chinese, in a text whose language is written with neither."""

import re
from collections.abc import Callable

from generator.text.fonts import FontLibrary
from generator.text.writing_system import CJK

KANA = re.compile("[ぁ-ゖァ-ヺｦ-ﾝ]")
_IDEOGRAPH_OR_MARK = "[\u2e80-\u303f\u3400-\u9fff\uf900-\ufaff\uff00-\uff60]"


def needs_japanese_forms(text: str, fonts: FontLibrary, game_has_kana: Callable[[], bool]) -> bool:
    """A text without kana, such as a card's name, is Japanese if the game has kana elsewhere and
    all its characters are used in Japanese."""
    chars = "".join(re.findall(_IDEOGRAPH_OR_MARK, text))
    if not chars:
        return False
    if not KANA.search(text) and (b"?" in chars.encode("cp932", "replace") or not game_has_kana()):
        return False
    # A text that looks the same in both faces keeps its face, and so its piece's fingerprint.
    chinese, japanese = fonts.font(f"{CJK} SC"), fonts.font(f"{CJK} JP")
    return any(chinese.glyph(char) != japanese.glyph(char) for char in chars)

"""A language's writing system: its direction, its Han letterforms and its default fonts."""

from functools import cache
from typing import NamedTuple

from generator.base.language import PSEUDO, PSEUDO_RTL

CJK = "Noto Sans CJK"  # an alias for the regional face (SC, JP, ...) of the current language
# Full-width punctuation. A closing mark may not start a line, and an opening mark may not end one.
CLOSING_MARKS = "，。、；：！？）」』】》〉〕］｝．"
OPENING_MARKS = "（「『【《〈〔［｛"
ICON = "\ufffc"  # holds an icon's place in a paragraph's text

_FAMILIES = ("Noto Sans", CJK, "Noto Sans Arabic", "Noto Sans Hebrew", "Noto Sans Thai")
_SIMPLIFIED_ONLY = frozenset({"zcool kuaile", "smiley sans"})
_ARABIC = frozenset({"Arab", "ar", "arz", "ckb", "fa", "ks", "ps", "sd", "ug", "ur"})
_HEBREW = frozenset({"Hebr", "he", "iw", "yi"})
_OTHER_RTL = frozenset({"Adlm", "Nkoo", "Syrc", "Thaa", "dv", "nqo", "syr"})


class WritingSystem(NamedTuple):
    tag: str
    rtl: bool
    region: str  # of its Han letterforms: SC, TC, HK, JP or KR; "" if it is written without them
    defaults: tuple[str, ...]
    foreign_han: str = "SC"  # the letterforms of Han in a language that is written without it

    def families(self, named: tuple[str, ...]) -> list[str]:
        """The families to try, in order, for a style that names these."""
        if self.region != "SC":
            others = tuple(name for name in named if name.casefold() not in _SIMPLIFIED_ONLY)
            # Outside CJK languages, keep the Simplified-only fonts if the style names no other.
            named = others if others or self.region else named
        own = f"{CJK} {self.region or self.foreign_han}"
        every = (*named, *self.defaults)
        return list(dict.fromkeys(own if n.casefold() == CJK.casefold() else n for n in every))


@cache
def writing_system_of(language: str) -> WritingSystem:
    if language == PSEUDO_RTL:
        return writing_system_of(PSEUDO)._replace(rtl=True)
    tag = "en" if language == PSEUDO else language
    base, *rest = tag.split("-")
    script = next((part for part in rest if len(part) == 4), base)
    region = _han_region(base, rest)
    if region:
        first = CJK
    elif script in _ARABIC or script in _HEBREW:
        first = "Noto Sans Arabic" if script in _ARABIC else "Noto Sans Hebrew"
    else:
        first = "Noto Sans Thai" if base == "th" else "Noto Sans"
    return WritingSystem(tag, script in _ARABIC | _HEBREW | _OTHER_RTL, region, (first, *_FAMILIES))


def _han_region(base: str, rest: list[str]) -> str:
    if "Latn" in rest:
        return ""
    if base not in ("zh", "cmn", "yue"):
        return {"ja": "JP", "ko": "KR"}.get(base, "")
    if "Hans" in rest:
        return "SC"
    if base == "yue" or "HK" in rest or "MO" in rest:
        return "HK"
    return "TC" if "Hant" in rest or "TW" in rest else "SC"

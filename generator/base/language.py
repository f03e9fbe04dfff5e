"""Language tags."""

import re

PSEUDO, PSEUDO_RTL = "pseudo", "pseudo-rtl"
PSEUDO_LANGUAGES = (PSEUDO, PSEUDO_RTL)
# What gettext writes after `@`, as in sr@latin: a script, or a variant of the language.
_MODIFIERS = {
    "latin": "Latn",
    "latn": "Latn",
    "cyrillic": "Cyrl",
    "cyrl": "Cyrl",
    "arabic": "Arab",
    "devanagari": "Deva",
    "valencia": "valencia",
    "ijekavian": "ijekavsk",
}
_TAG = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8}){0,3}")
_UNSPACED = (
    *((0x0E00, 0x0E7F), (0x2E80, 0x30FF), (0x3400, 0x9FFF)),
    *((0xF900, 0xFAFF), (0xFF00, 0xFF60), (0x20000, 0x3FFFF)),
)


def normalize_tag(text: str) -> str | None:
    """The one spelling of a BCP 47 tag (`zh_cn` is `zh-CN`), or None if it is not a tag."""
    tag = text.strip().replace("_", "-").lower()
    if tag in PSEUDO_LANGUAGES:
        return tag
    tag, _, modifier = tag.partition("@") if tag.partition("@")[2] in _MODIFIERS else (tag, "", "")
    if not _TAG.fullmatch(tag):
        return None
    first, *rest = tag.split("-")
    if subtag := _MODIFIERS.get(modifier):
        rest.insert(0 if len(subtag) == 4 else len(rest), subtag)
    cases = {2: str.upper, 4: str.title}
    return "-".join([first, *(cases.get(len(part), str)(part) for part in rest)])


def fallbacks(tag: str) -> list[str]:
    """The tag and its shorter forms, the most exact first: `zh-CN`, `zh`."""
    parts = tag.split("-")
    return ["-".join(parts[:length]) for length in range(len(parts), 0, -1)]


def script_of(tag: str) -> str:
    """The script that the tag names, or "": `Latn` for `sr-Latn`."""
    return next((part for part in tag.split("-")[1:] if len(part) == 4 and part.isalpha()), "")


def is_unspaced(chars: str) -> bool:
    """Whether any is of a script that is written without spaces, or is its punctuation."""
    return any(low <= ord(char) <= high for char in chars for low, high in _UNSPACED)

"""CLDR's plural categories."""

from collections.abc import Callable
from functools import cache

from generator.base.language import PSEUDO_LANGUAGES, fallbacks

CATEGORIES = ("zero", "one", "two", "few", "many", "other")


def plural_category(language: str, number: float) -> str:
    return _rule("en" if language in PSEUDO_LANGUAGES else language)(number)


@cache
def plural_examples(language: str) -> dict[str, list[int]]:
    """The language's categories for small whole numbers, each with up to three examples."""
    found: dict[str, list[int]] = {name: [] for name in CATEGORIES}
    for number in range(120):
        found[plural_category(language, number)].append(number)
    return {name: numbers[:3] for name, numbers in found.items() if numbers}


@cache
def _rule(language: str) -> Callable[[float], str]:
    from babel import Locale, UnknownLocaleError

    for tag in fallbacks(language):
        try:
            return Locale.parse(tag, sep="-").plural_form
        except (UnknownLocaleError, ValueError):
            continue
    return lambda number: "other"

"""File names for pieces, which differ even where letter case and accents' encoding are ignored."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable

_LONGEST = 48  # characters, of up to four bytes each; a name may have 255 bytes
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


def stems(ids: Iterable[str]) -> dict[str, str]:
    """`SET/ID` or `SET/ID-SEAT` for each id. The order of the ids makes no difference."""
    by_set: dict[str, list[str]] = {}
    for id in ids:
        name, _, rest = id.partition("/")
        by_set.setdefault(name, []).append(rest)
    return {
        f"{name}/{rest}": f"{folder}/{stem}"
        for name, folder in _distinct(by_set).items()
        for rest, stem in _distinct(by_set[name]).items()
    }


def _distinct(names: Iterable[str]) -> dict[str, str]:
    given: dict[str, str] = {}
    repeats: dict[str, int] = {}
    for name in sorted(names):
        safe = _safe(name)
        key = unicodedata.normalize("NFKC", safe.upper().casefold())
        repeats[key] = repeats.get(key, 0) + 1
        given[name] = safe if repeats[key] == 1 else f"{safe}~{repeats[key]}"
    return given


def _safe(name: str) -> str:
    kept = "".join(
        char if unicodedata.category(char)[0] in "LMN" or char == "-" else "_"
        for char in unicodedata.normalize("NFC", name.replace("/", "-"))
    )
    kept = kept.lstrip("-")[:_LONGEST] or "_"
    return f"{kept}_" if _WINDOWS_DEVICE.fullmatch(kept) else kept

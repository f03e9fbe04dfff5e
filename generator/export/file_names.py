"""File names for pieces. They stay unique on systems that ignore case or normalize Unicode."""

import re
import unicodedata
from collections.abc import Iterable

_MAX_LENGTH = 48  # characters; each takes up to four of the 255 bytes that a name may have
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


def file_stems(ids: Iterable[str]) -> dict[str, str]:
    """`SET/ID` or `SET/ID-SEAT` for each id. The order of the ids makes no difference."""
    by_set: dict[str, list[str]] = {}
    for id in ids:
        name, _, rest = id.partition("/")
        by_set.setdefault(name, []).append(rest)
    return {
        f"{name}/{rest}": f"{folder}/{stem}"
        for name, folder in _unique_names(by_set).items()
        for rest, stem in _unique_names(by_set[name]).items()
    }


def _unique_names(names: Iterable[str]) -> dict[str, str]:
    unique: dict[str, str] = {}
    repeats: dict[str, int] = {}
    for name in sorted(names):
        safe = _safe_name(name)
        key = unicodedata.normalize("NFKC", safe.upper().casefold())
        repeats[key] = repeats.get(key, 0) + 1
        unique[name] = safe if repeats[key] == 1 else f"{safe}~{repeats[key]}"
    return unique


def _safe_name(name: str) -> str:
    kept = "".join(
        char if unicodedata.category(char)[0] in "LMN" or char == "-" else "_"
        for char in unicodedata.normalize("NFC", name.replace("/", "-"))
    )
    kept = kept.lstrip("-")[:_MAX_LENGTH] or "_"
    return f"{kept}_" if _WINDOWS_DEVICE.fullmatch(kept) else kept

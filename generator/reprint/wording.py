"""Old and new values, short enough for a line."""

import json
from collections.abc import Iterable
from typing import Any

from generator.base.messages import printable

_CONTEXT = 24  # characters kept before the first that differs


def shorten_pair(old: Any, new: Any, max_length: int) -> tuple[str, str]:
    """Both values as text, shortened to about `max_length` around their first difference."""
    texts = _text(old), _text(new)
    start = 0
    if max(map(len, texts)) > max_length:
        differences = (at for at, (a, b) in enumerate(zip(*texts, strict=False)) if a != b)
        start = max(0, next(differences, min(map(len, texts))) - _CONTEXT)
    first, second = (
        "…" * bool(start)
        + text[start : start + max_length]
        + "…" * (len(text) > start + max_length)
        for text in texts
    )
    return first, second


def number_ranges(numbers: Iterable[int]) -> str:
    """Sorted numbers as text, such as `2, 5–8`."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and number == runs[-1][-1] + 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return ", ".join(f"{r[0]}–{r[-1]}" if len(r) > 2 else ", ".join(map(str, r)) for r in runs)


def _text(value: Any) -> str:
    if value is None or value == "":
        return "–"
    if isinstance(value, list) and not any(isinstance(item, list) for item in value):
        return ", ".join(map(_text, value))
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return printable(" ".join(text.strip().replace("\n", " / ").split()))

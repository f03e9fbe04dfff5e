"""Statistics as lines of text."""

import math
from collections.abc import Iterator
from typing import Any

from generator.base.messages import columns, counted, display_width
from generator.build.manifest import Json

_BAR = 24  # characters in the longest bar
_MEANS = 3  # columns in a histogram
_LABEL = 32  # characters
_FIGURES = ("count", "total", "mean", "min", "max")


def lines(content: Json) -> Iterator[str]:
    """With `--by`, the histograms of the sets that have the fields. Or else each set's totals."""
    for found in content["sets"]:
        if found["by"] or not content["by"]:
            yield f"\n{found['set']}: {amounts(found, found['kind'])}"
            if not content["by"]:
                yield from _totals(found)
            for number, (field, rows) in enumerate(found["by"].items()):
                yield from [""] * bool(number)
                yield from _histogram(field, rows, found["count"])
    for field, rows in content["by"].items():
        sets = [found for found in content["sets"] if field in found["by"]]
        if len(sets) > 1:
            yield f"\n{' + '.join(found['set'] for found in sets)}:"
            yield from _histogram(field, rows, sum(found["count"] for found in sets))
        elif not sets:
            yield f"\nNo piece of this edition gives `{field}` a value."


def amounts(figures: Json, noun: str) -> str:
    count, designs = (_moved(figures, figures.get("old"), key) for key in ("count", "designs"))
    return f"{counted(count, noun)}, {counted(designs, 'design')}"


def _totals(found: Json) -> Iterator[str]:
    old = found.get("old", {}).get("fields")
    rows = [
        [name, *(_field(found, name, key) for key in _FIGURES)]
        for name in found["fields"] | (old or {})
    ]
    return iter(
        [columns([["field", "pieces", *_FIGURES[1:]], *rows], figures=True)] if rows else ()
    )


def _histogram(field: str, rows: list[Json], whole: int) -> Iterator[str]:
    numbers = dict.fromkeys(name for row in rows for name in row["fields"])
    means = [name for name in numbers if name not in field.split(",")][:_MEANS]
    most = max(row["count"] for row in rows)
    table = [[field, "pieces", "share", *(f"mean {name}" for name in means)]]
    table += [
        [
            _shown(row["value"]),
            _moved(row, row.get("old"), "count"),
            f"{row['count'] / (whole or 1):.0%}",
            *(_field(row, name, "mean") for name in means),
        ]
        for row in rows
    ]
    bars = ["", *("█" * math.ceil(row["count"] * _BAR / max(most, _BAR)) for row in rows)]
    lines = columns(table, figures=True).split("\n")
    width = max(map(display_width, lines))
    padded = (line + " " * (width - display_width(line)) for line in lines)
    return (f"{line}  {end}".rstrip() for line, end in zip(padded, bars, strict=True))


def _field(figures: Json, name: str, key: str) -> str:
    old = figures["old"]["fields"].get(name, {}) if "old" in figures else None
    return _moved(figures["fields"].get(name, {}), old, key)


def _moved(new: Json, old: Json | None, key: str) -> str:
    now, before = (_number(side.get(key)) for side in (new, new if old is None else old))
    return now if now == before else f"{before} → {now}"


def _number(number: float | None) -> str:
    return "-" if number is None else f"{number:,.2f}".rstrip("0").rstrip(".")


def _shown(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(_shown, value))
    text = "(none)" if value is None else str(value).lower() if type(value) is bool else str(value)
    return text if len(text) <= _LABEL else text[: _LABEL - 1] + "…"

"""`stats`: the counts, totals and histograms of a game's fields. Every copy counts."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from itertools import islice, product
from typing import Any, NamedTuple

from generator.base.diagnostics import Report, UsageError, suggest
from generator.base.markup import plain_line
from generator.build.inventory import entry_with_variables
from generator.build.manifest import FORMAT, Json, edition_entries
from generator.build.request import Request
from generator.project.editions import check_selection, choose_editions, is_selected
from generator.project.folder import ProjectFolder
from generator.reprint.baseline import find_baseline
from generator.resolve.edition import Edition

_COMBINATIONS = 1_000  # for one piece, where several of the fields are lists


def summary(pieces: list[Json], by: Sequence[str]) -> Json:
    """Of the whole box, and of each set."""
    sets = defaultdict(list)
    for piece in pieces:
        sets[piece["id"].partition("/")[0]].append(piece)
    listed = [
        {"set": name, "kind": found[0]["kind"], **_figures(found), "by": _histograms(found, by)}
        for name, found in sets.items()
    ]
    with_field = {
        field: [piece for found in sets.values() if _has(found, field) for piece in found]
        for field in by
    }
    whole = {field: _histogram(found, field) for field, found in with_field.items()}
    return {**_figures(pieces), "by": whole, "sets": listed}


def with_old(new: Json, old: Json) -> Json:
    """Adds the earlier figures as `old`. A set or value that is gone has a count of 0."""
    result = new | {"old": {key: old[key] for key in ("count", "designs", "fields")}}
    if "sets" in new:
        result["sets"] = _paired(new["sets"], old["sets"], lambda each: each["set"])
    if "by" in new:
        result["by"] = {}
        for field in new["by"] | old["by"]:
            rows = new["by"].get(field, []), old["by"].get(field, [])
            paired = _paired(*rows, lambda row: json.dumps(row["value"]))
            result["by"][field] = sorted(paired, key=lambda row: _order(row["value"]))
    return result


def _paired(new: list[Json], old: list[Json], key: Callable[[Json], str]) -> list[Json]:
    def emptied(each: Json) -> Json:
        return each | _figures([]) | ({"by": {}} if "by" in each else {})

    now, before = ({key(each): each for each in side} for side in (new, old))
    return [
        with_old(now.get(name) or emptied(each), before.get(name) or emptied(each))
        for name, each in (now | before | now).items()
    ]


def _figures(pieces: list[Json]) -> Json:
    numbers = defaultdict(list)
    for piece in pieces:
        for name, value in piece.get("fields", {}).items():
            if type(value) is not bool and isinstance(value, int | float):
                numbers[name].append((value, piece["count"]))
    return {
        "count": sum(piece["count"] for piece in pieces),
        "designs": len(pieces),
        "fields": {name: _totals(found) for name, found in numbers.items()},
    }


def _totals(numbers: list[tuple[float, int]]) -> Json:
    count = sum(copies for _, copies in numbers)
    total = sum(value * copies for value, copies in numbers)
    values = [value for value, _ in numbers]
    figures = {"total": total, "mean": total / (count or 1), "min": min(values), "max": max(values)}
    return {"count": count} | {key: _rounded(number) for key, number in figures.items()}


def _rounded(number: float) -> float:
    return int(number) if float(number).is_integer() else round(number, 4)


def _histograms(pieces: list[Json], by: Sequence[str]) -> Json:
    return {field: _histogram(pieces, field) for field in by if _has(pieces, field)}


def _has(pieces: list[Json], field: str) -> bool:
    return any(_values(piece, name) != [None] for piece in pieces for name in field.split(","))


def _histogram(pieces: list[Json], field: str) -> list[Json]:
    """`type,cost` counts each pair of values. A piece with a list counts under each item."""
    groups = defaultdict(list)
    for piece in pieces:
        lists = (_values(piece, name) for name in field.split(","))
        for values in islice(product(*lists), _COMBINATIONS):
            groups[values].append(piece)
    rows = [
        {"value": list(values) if "," in field else values[0], **_figures(found)}
        for values, found in groups.items()
    ]
    return sorted(rows, key=lambda row: _order(row["value"]))


def _values(piece: Json, path: str) -> list[Any]:
    name, *keys = path.split(".")
    variables = piece["each"] if isinstance(piece.get("each"), dict) else {}
    value = piece.get("fields", {}).get(name, variables.get(name))
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    items: Iterable[Any] = value if isinstance(value, list) and value else [value]
    return list(dict.fromkeys(map(_label, items)))


def _label(value: Any) -> Any:
    if isinstance(value, dict):
        return _label(value.get("name") or value.get("id") or list(value.values()))
    if isinstance(value, list):
        return ", ".join(str(_label(item)) for item in value) or None
    if isinstance(value, str):
        return plain_line(value)
    return _rounded(value) if isinstance(value, float) else value


def _order(value: Any) -> Any:
    """Numbers first, then texts, then the pieces that have no value."""
    if isinstance(value, list):
        return [_order(item) for item in value]
    return (
        (2, "")
        if value is None
        else (1, value.casefold())
        if isinstance(value, str)
        else (0, value)
    )


class Stats(NamedTuple):
    title: str
    since: str
    content: Json


def stats(
    project: ProjectFolder, request: Request, by: Sequence[str], report: Report
) -> Iterator[Stats]:
    """An edition whose `checks` fail has figures too: they are what shows why."""
    with ExitStack() as stack:
        baseline = None
        if request.since is not None:
            baseline = stack.enter_context(find_baseline(project, request.since, report, request))
            request = baseline.with_defaults(request)
        choices = choose_editions(
            project, request.games, request.language, request.players, report, request.variant
        )
        check_selection(request.only, [choice.loaded for choice in choices])
        for choice in choices:
            edition = choice.open(report)
            pieces = edition.pieces
            if any(error.code != "check" for error in report.errors):
                return
            _check_fields(edition, by)
            content = _summary(list(map(entry_with_variables, pieces)), request, by)
            head = {"format": FORMAT, "game": edition.game.name}
            head |= edition_entries(edition) | {"language": edition.language}
            since = ""
            if baseline:
                old = baseline.old_inventory(edition, request.options)
                content = with_old(content, _summary(old["pieces"], request, by))
                head["since"] = baseline.identity | {k: old[k] for k in ("language", "players")}
                since = baseline.describe(old)
            yield Stats(edition.title, since, head | content)


def _summary(pieces: list[Json], request: Request, by: Sequence[str]) -> Json:
    return summary([piece for piece in pieces if is_selected(piece["id"], request.only)], by)


def _check_fields(edition: Edition, by: Sequence[str]) -> None:
    known = sorted({name for each in edition.game.sets for name in edition.sets[each].field_names})
    for name in (path.partition(".")[0] for field in by for path in field.split(",")):
        if name not in known:
            raise UsageError(f"--by: no piece has a field `{name}`; {suggest(name, known)}")

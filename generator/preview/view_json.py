"""Views and diagnostics as the page reads them."""

from collections.abc import Iterable, Mapping

from generator.base import limits
from generator.base.diagnostics import Diagnostic, Report
from generator.base.messages import printable
from generator.build.manifest import Json
from generator.preview.view_items import Side, ViewItem
from generator.preview.view_state import ViewState

_PER_ITEM = 8  # diagnostics


def items_json(state: ViewState, found: Mapping[str, list[Diagnostic]]) -> list[Json]:
    """`found` has the diagnostics of each piece."""
    return [_item_json(item, state, found.get(id, [])) for id, item in state.items.items()]


def report_json(report: Report) -> Json:
    errors = sorted(report.errors, key=_rank)
    return {
        "errors": len(errors),
        "warnings": len(report.warnings),
        "diagnostics": diagnostics_json([*errors, *report.warnings][: limits.DIAGNOSTICS]),
    }


def diagnostics_json(diagnostics: Iterable[Diagnostic]) -> list[Json]:
    found = []
    for diagnostic in diagnostics:
        place = diagnostic.place
        line = place.source.line(place.line) if place else ""
        found.append({**diagnostic.as_json(), "source": printable(line.replace("\t", "→")[:400])})
    return found


def _rank(error: Diagnostic) -> int:
    """A wrong rule causes other errors, and missing translations would crowd the others out."""
    return -1 if error.subject.startswith("rules.") else int(error.code == "translation")


def _item_json(item: ViewItem, state: ViewState, found: list[Diagnostic]) -> Json:
    entry: Json = {**item._asdict(), **_version_json(item), "faulty": item.id in state.faulty}
    if found:
        entry["outlines"] = [
            {"side": spot.side, "rect": spot.rect}
            for each in found
            for spot in each.spots
            if spot.piece == state.latest[item.id].label
        ]
        entry["diagnostics"] = [each.as_json() for each in sorted(found, key=_rank)[:_PER_ITEM]]
    if (latest := state.latest[item.id]).appearance != item.appearance:
        entry["latest"] = _version_json(latest)
    entry["is_draft"] = latest.is_draft
    if item.id in state.before:
        before = state.before[item.id]
        entry["change"] = "changed" if before else "new"
        entry["before"] = before and _version_json(before)
    return entry


def _version_json(item: ViewItem) -> Json:
    back = item.back and _side_json(item.back)
    return {"front": _side_json(item.front), "back": back, "copies": item.copies}


def _side_json(side: Side) -> Json:
    size = side.frame[:2]
    return {"picture": side.picture, "size": size, "bleed": side.bleed, "guides": side.guides}

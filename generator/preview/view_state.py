"""What one view of an edition shows: the last good pictures, and what the last edit changed."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from generator.base import limits
from generator.base.diagnostics import Diagnostic, Report
from generator.base.messages import printable
from generator.build.manifest import Json
from generator.preview.edition_views import VIEWS, EditionViews, ViewResult
from generator.preview.view_items import Side, ViewItem

_PER_ITEM = 8  # diagnostics


class ViewState(NamedTuple):
    items: Mapping[str, ViewItem] = {}
    latest: Mapping[str, ViewItem] = {}  # as they were last laid out, even with errors
    before: Mapping[str, ViewItem | None] = {}  # changed items' old versions; None if new
    removed: tuple[ViewItem, ...] = ()
    faulty: frozenset[str] = frozenset()
    outdated: bool = False  # an error keeps the whole view at its last good state
    last_good: Mapping[str, ViewItem] | None = None

    def after_save(self, result: ViewResult) -> ViewState:
        if result.faulty is None and self.last_good is not None:
            return self._replace(outdated=True)
        faulty, good = result.faulty or frozenset(), self.last_good or {}
        latest = {new.id: new for new in result.items}
        items = {id: good.get(id, new) if id in faulty else new for id, new in latest.items()}
        state = self._replace(items=items, latest=latest, faulty=faulty, outdated=False)
        before, removed = _differences(self.items, items)
        if self.last_good is not None and (before or removed):  # otherwise the marks stay
            state = state._replace(before=before, removed=removed)
        if result.faulty is None:
            return state
        return state._replace(
            last_good={id: each for id, each in items.items() if id not in faulty or id in good}
        )

    def while_typing(self, result: ViewResult) -> ViewState:
        """Marks what unsaved edits change, and shows it even where it has an error."""
        if result.faulty is None and (self.last_good is not None or not result.items):
            return self._replace(before={}, removed=(), outdated=True)
        latest = {new.id: new for new in result.items}
        if not latest.keys() >= self.latest.keys():
            # A piece stays while its count is typed, even at 0, or its input would go with it.
            kept = {id: old._replace(copies=0) for id, old in self.latest.items() if old.place}
            latest = kept | latest
        before, removed = _differences(self.latest, latest)
        items = {id: new if id in before else self.items[id] for id, new in latest.items()}
        return ViewState(items, latest, before, removed, result.faulty or frozenset())

    def sides(self) -> Iterator[Side]:
        for item in (*self.items.values(), *self.latest.values(), *self.before.values()):
            if item:
                yield from filter(None, (item.front, item.back))


class EditionHistory:
    """The states of one edition's views, from save to save."""

    def __init__(self) -> None:
        self.states = dict.fromkeys(VIEWS, ViewState())
        self.views: EditionViews | None = None
        self._earlier = self.states

    def update(self, views: EditionViews) -> None:
        """A later view may find an error that changes an earlier view's result, so each state is
        worked out again from the one before this save."""
        if views is not self.views:
            self.views, self._earlier = views, self.states
        results = views.results.items()
        self.states = self._earlier | {n: self._earlier[n].after_save(r) for n, r in results}


def _differences(
    old: Mapping[str, ViewItem], new: Mapping[str, ViewItem]
) -> tuple[dict[str, ViewItem | None], tuple[ViewItem, ...]]:
    before = {
        id: old.get(id)
        for id, item in new.items()
        if id not in old or old[id].appearance != item.appearance
    }
    return before, tuple(item for id, item in old.items() if id not in new)


def items_json(state: ViewState, found: Mapping[str, list[Diagnostic]]) -> list[Json]:
    """`found` has the diagnostics of each piece."""
    return [_item_json(item, state, found.get(id, [])) for id, item in state.items.items()]


def report_json(report: Report) -> Json:
    errors = sorted(report.errors, key=_rank) + [each for each in report.warnings if each.doubt]
    warnings = [each for each in report.warnings if not each.doubt]
    return {
        "errors": len(errors),
        "warnings": len(warnings),
        "diagnostics": diagnostics_json([*errors, *warnings][: limits.DIAGNOSTICS]),
    }


def diagnostics_json(diagnostics: Iterable[Diagnostic]) -> list[Json]:
    found = []
    for diagnostic in diagnostics:
        place = diagnostic.place
        if diagnostic.doubt:  # the piece still shows, but a build would stop
            diagnostic = diagnostic._replace(severity="error")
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
    return {
        "front": _side_json(item.front),
        "back": back,
        "copies": item.copies,
        "fields": item.fields,
    }


def _side_json(side: Side) -> Json:
    size = side.frame[:2]
    return {"picture": side.picture, "size": size, "bleed": side.bleed, "guides": side.guides}

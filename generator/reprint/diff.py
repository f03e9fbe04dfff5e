"""`diff`: what changed since a baseline. Nothing is written."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.base.diagnostics import Report
from generator.base.paths import shown
from generator.build.manifest import FORMAT, Json
from generator.build.request import Request
from generator.project.editions import choose_editions
from generator.project.folder import LoadedGame, ProjectFolder
from generator.project.languages import languages, open_translation
from generator.reprint.baseline import find_baseline
from generator.reprint.changes import STATUSES, Change
from generator.reprint.comparison import lay_out_and_compare


class Diff(NamedTuple):
    title: str
    since: str
    content: Json


def diff(project: ProjectFolder, request: Request, report: Report) -> Diff:
    """Compare one edition. Pass a draft report, so that changes that do not fit are listed too."""
    with find_baseline(project, request.since or "", report, request) as baseline:
        request = baseline.with_defaults(request)
        (choice,) = choose_editions(
            project, request.games, request.language, request.players, report, request.variant
        )
        edition = choice.open(report)
        comparison = lay_out_and_compare(
            baseline, choice.loaded, edition, request.options, skip_cosmetic=request.skip_cosmetic
        )
        report.stop_on_errors()
    assert comparison
    old, new = comparison.old, comparison.new
    edition_keys = ("language", "players", "min_players", "variant", "paper")
    content = {
        "format": FORMAT,
        "game": new["game"],
        **{key: new[key] for key in edition_keys if key in new},
        "since": baseline.identity | {key: old[key] for key in edition_keys if key in old},
        **{
            status: [_entry(change) for change in comparison.changes if change.status == status]
            for status in STATUSES
        },
        "rulebook": {"changed": comparison.pages, "removed": comparison.dropped_pages},
        "stale_translations": list(_stale_translations(choice.loaded, report)),
    }
    return Diff(edition.title, comparison.since, content)


def _entry(change: Change) -> Json:
    old, new = change.old, change.new
    entry = {key: change.piece[key] for key in ("id", "kind", "name")}
    if old and new and old["id"] != new["id"]:
        entry["old_id"] = old["id"]
    entry |= {"old_count": old.get("count", 0), "count": new.get("count", 0)}
    entry |= {"print": change.copies, "remove": change.surplus}
    if change.only:
        entry["only"] = change.only
    if change.status == "changed":
        fields = {name: pair for name, pair in change.fields().items() if name != "count"}
        entry["fields"] = {name: {"old": a, "new": b} for name, (a, b) in fields.items()}
        if "parts" in new:
            entry["parts"] = list(change.parts) or [part["part"] for part in new["parts"]]
            entry["patch"] = change.patched
    return entry


def _stale_translations(loaded: LoadedGame, report: Report) -> Iterator[Json]:
    other_report = Report()  # errors in other languages are only warnings here
    for language in languages(loaded, other_report)[1:]:
        if translation := open_translation(loaded, language, other_report):
            for unit in translation.units:
                if unit.state == "stale":
                    yield {
                        "language": language,
                        "address": unit.phrase.address,
                        "file": shown(translation.path),
                        "line": unit.entry.place.line if unit.entry.place else None,
                    }
    report.absorb(each._replace(severity="warning") for each in other_report.diagnostics)

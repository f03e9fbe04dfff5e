"""What changed since an earlier version, in words for players."""

from collections.abc import Iterator
from typing import Any

from generator.base.markup import plain_line
from generator.build.manifest import Json
from generator.release.model import Changelog, Entry
from generator.reprint.changes import STATUSES, Change, number_ranges, shorten_pair
from generator.reprint.comparison import Comparison
from generator.resolve.edition import Edition

_LONGEST_VALUE = 400
_MOST_VALUES = 8
_PRINTED_AS_WORDS = ("text", "value", "number", "choice", "flag", "icon")


def changelog(comparison: Comparison, since: str, edition: Edition) -> Changelog:
    def say(key: str, **values: Any) -> str:
        return plain_line(edition.words(key, **values))

    def notes(change: Change) -> Iterator[str]:
        if change.only == "renamed":
            yield say("reprint.renamed", name=change.old["name"])
        elif change.status == "changed":
            values = list(_changed_values(change, edition))
            yield from values[:_MOST_VALUES] or [say("reprint.look")]
            yield from ["…"] * (len(values) > _MOST_VALUES)

    listed = [change for change in comparison.changes if change.only != "renumbered"]
    sections = [
        (say(f"release.{status}"), entries)
        for status in STATUSES
        if (entries := [Entry(_name(c), list(notes(c))) for c in listed if c.status == status])
    ]
    remarks = []
    if renumbered := len(comparison.changes) - len(listed):
        remarks.append(say("release.renumbered", count=renumbered))
    if pages := comparison.pages + comparison.dropped_pages:
        remarks.append(say("release.rulebook", pages=number_ranges(pages)))
    if not comparison.differs:
        remarks.append(say("release.unchanged"))
    title = say("release.changes", name=_old_name(comparison.old, since))
    return Changelog(title, sections, remarks)


def as_plain_text(game: str, log: Changelog) -> str:
    lines = [game, log.title, ""]
    for heading, entries in log.sections:
        lines.append(heading)
        for name, notes in entries:
            lines += [f"  - {name}", *(f"      {note}" for note in notes)]
        lines.append("")
    return "\n".join([*lines, *log.remarks]).strip() + "\n"


def _old_name(old: Json, since: str) -> str:
    """Never a manifest's path, which is the designer's own business."""
    return str(old.get("version") or old.get("build") or since)


def _name(change: Change) -> str:
    old, new = change.old.get("count"), change.new.get("count")
    copies = f"×{old} → ×{new}" if old and new and old != new else f"×{new or old}"
    return f"{change.piece['name']} {copies}"


def _changed_values(change: Change, edition: Edition) -> Iterator[str]:
    """Not a colour's code or a picture's path, which tell a player nothing."""
    fields = edition.find(change.new["id"]).definition.front.fields
    for name, pair in change.fields().items():
        field = fields.get(name)
        if name != "count" and (field is None or field.type in _PRINTED_AS_WORDS):
            label = edition.wording(field.label).text if field and field.label else name
            old, new = (plain_line(value) if isinstance(value, str) else value for value in pair)
            old, new = shorten_pair(old, new, _LONGEST_VALUE)
            if old != new:
                yield f"{plain_line(label)}: {old} → {new}"

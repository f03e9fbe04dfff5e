"""What changed from version to version, in words for players."""

from collections.abc import Iterator
from typing import Any

from generator.base.markup import plain_line
from generator.build.manifest import Json
from generator.load.fields import Field
from generator.release.model import Changelog, Entry
from generator.reprint.changes import STATUSES, Change, number_ranges
from generator.reprint.comparison import Comparison
from generator.reprint.public import Difference, passage_differences, piece_differences
from generator.reprint.versions import Version, most_alike
from generator.resolve.edition import Edition
from generator.resolve.values import as_text

_MOST_VALUES = 8
_SHORT = 12  # characters; an old and a new value share a line up to this
_SUMMED_UP = ("renumbered", "restyled", "pnpgen")  # such changes are only counted


def changelog(
    comparison: Comparison, old_rules: dict[str, str], since: str, edition: Edition
) -> Changelog:
    def say(key: str, **values: Any) -> str:
        return plain_line(edition.words(key, **values))

    def lines(label: str, old: str, new: str) -> list[str]:
        if label and max(len(old), len(new)) <= _SHORT and "→" not in old + new:
            return [f"{label}: {old or '–'} → {new or '–'}"]
        sides = zip(("reprint.old", "reprint.new"), (old, new), strict=True)
        return [f"{label}:"] * bool(label) + [f"{say(key)}: {text}" for key, text in sides if text]

    def notes(change: Change) -> Iterator[str]:
        if change.only == "renamed":
            yield say("reprint.renamed", name=change.old["name"])
        elif change.status == "changed":
            found = piece_differences(change)
            for each in found[:_MOST_VALUES]:
                yield from lines(_label(each, change, edition), each.old, each.new)
            yield from ["…"] * (len(found) > _MOST_VALUES) if found else [say("reprint.look")]

    def entries(status: str) -> list[Entry]:
        """Copies that differ only in their marks for numbers of players share one entry."""
        groups: dict[tuple[str, ...], list[Change]] = {}
        for change in (change for change in listed if change.status == status):
            design = "/".join(change.piece["id"].split("/")[:2])
            groups.setdefault((design, change.piece["name"], *notes(change)), []).append(change)
        return [Entry(_name(changes), list(key[2:])) for key, changes in groups.items()]

    rules = [
        Entry(name.replace("_", " ").replace(".", " · "), lines("", old_rules[name], value))
        for name, value in comparison.new.get("rules", {}).items()
        if old_rules.get(name, value) != value
    ]
    listed = [change for change in comparison.changes if change.only not in _SUMMED_UP]
    passages = passage_differences(comparison.old, comparison.new)
    sections = [
        (say("release.rules"), rules),
        *((say(f"release.{status}"), entries(status)) for status in STATUSES),
        (say("reprint.rulebook"), [Entry("", lines("", old, new)) for _, old, new in passages]),
    ]
    only = [change.only for change in (*comparison.changes, *comparison.skipped)]
    remarks = [
        say(f"release.{kind}", count=only.count(kind)) for kind in _SUMMED_UP if kind in only
    ]
    if pages := comparison.pages + comparison.dropped_pages:
        remarks.append(say("release.rulebook", pages=number_ranges(pages)))
    if not (comparison.differs or comparison.skipped):
        remarks.append(say("release.unchanged"))
    # Never a manifest's path, which is the designer's own business.
    old_name = str(comparison.old.get("version") or comparison.old.get("build") or since)
    title = say("release.changes", name=old_name)
    return Changelog("", "", title, [each for each in sections if each[1]], remarks)


def cumulative(
    newest: Changelog | None, earlier: list[Version], box: Json, edition: Edition
) -> list[Changelog]:
    """Newest first, with the designer's note on each version."""
    logs = [(edition.game.version, newest)]
    for version in reversed(earlier):
        stored = (most_alike(version.editions, box) or {}).get("changelog")
        logs.append((version.name, _from_json(stored)))
    found = []
    for name, log in logs:
        typed = edition.game.settings.map("versions").scalar(name)
        note = typed and edition.typed(typed, Field("text", typed.place), edition.names, "versions")
        if log or note:
            heading = plain_line(edition.words("release.version", version=name)) if name else ""
            log = log or Changelog("", "", "", [], [])
            found.append(log._replace(version=heading, note=plain_line(as_text(note))))
    return found


def as_plain_text(game: str, logs: list[Changelog]) -> str:
    lines = []
    for log in logs:
        lines += [
            " · ".join(filter(None, (game, log.version))),
            *filter(None, (log.note, log.title)),
            "",
        ]
        for heading, entries in log.sections:
            lines.append(heading)
            for name, notes in entries:
                first, *rest = [name, *notes] if name else notes
                lines += [f"  - {first}", *(" " * (6 if name else 4) + note for note in rest)]
            lines.append("")
        lines += [*log.remarks, ""] if log.remarks else []
    return "\n".join(lines).strip() + "\n"


def _from_json(stored: Any) -> Changelog | None:
    try:
        _, _, title, sections, remarks = stored
        entries = [(str(h), [Entry(str(n), [*map(str, t)]) for n, t in e]) for h, e in sections]
        return Changelog("", "", str(title), entries, list(map(str, remarks)))
    except (TypeError, ValueError):
        return None


def _name(changes: list[Change]) -> str:
    old = sum(change.old.get("count", 0) for change in changes)
    new = sum(change.new.get("count", 0) for change in changes)
    copies = f"×{old} → ×{new}" if old and new and old != new else f"×{new or old}"
    piece = changes[0].piece
    mark = "" if changes[1:] else piece.get("player_mark")
    return f"{piece['name']}{f' ({mark})' * bool(mark)} {copies}"


def _label(difference: Difference, change: Change, edition: Edition) -> str:
    field = edition.piece(change.new["id"]).definition.front.fields.get(difference.name)
    return (
        plain_line(edition.wording(field.label).text) if field and field.label else difference.name
    )

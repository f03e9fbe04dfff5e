"""`pnpgen diff`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import click

from generator.base.markup import plain
from generator.base.messages import inflected
from generator.cli import options
from generator.cli.terminal import reporting, say, say_json

if TYPE_CHECKING:
    from generator.reprint.diff import Diff

_LISTED = 8
_SUMMED_UP = {
    "renumbered": "Only renumbered",
    "restyled": "Only restyled, with the same words, numbers, icons and pictures",
    "pnpgen": "Different only because pnpgen was updated",
}
_MARKS = {"added": "+", "removed": "-", "changed": "~", "recounted": "#"}


def _one_language(ctx: click.Context, param: click.Parameter, text: str | None) -> str | None:
    if text and text.strip().lower() == "all":
        raise click.BadParameter("compare one language at a time")
    return text


def _one_box(ctx: click.Context, param: click.Parameter, text: str | None) -> str | None:
    if text == "all":
        raise click.BadParameter("compare one box at a time")
    return text


@click.command("diff", epilog="Example: pnpgen diff my-game --since 3f9a1c07")
@options.game
@options.since("A build id, a version, a manifest.json or a git revision.", required=True)
@options.skip_cosmetic
@click.option("--players", metavar="N|N-N", callback=_one_box, help="Default: that build's.")
@options.variant
@options.language("Default: that build's.", "TAG", callback=_one_language)
@options.as_json
def command(
    game: str, since: str, players: str | None, language: str | None, as_json: bool, **flags: Any
) -> None:
    """List what changed since an earlier build."""
    from generator.build.request import Request
    from generator.reprint.diff import diff

    with reporting(draft=True) as report:
        project = options.project()
        printing = options.print_options(project.home, {}, report)
        found = diff(
            project, Request((game,), language, players, printing, since=since, **flags), report
        )
        if as_json:
            say_json(found.content)
        else:
            say("\n".join(_lines(found)))


def _lines(found: Diff) -> Iterator[str]:
    from generator.build.manifest import described
    from generator.reprint.changes import number_ranges

    content = found.content
    edition = described(content)
    yield f"{plain(found.title)} ({edition}), compared with {found.since}"
    for status, mark in _MARKS.items():
        entries = [entry for entry in content[status] if entry.get("only") not in _SUMMED_UP]
        if entries:
            yield f"\n{status.capitalize()}:"
        for entry in entries:
            yield f"  {mark} {entry['id']}  {entry['name']}  {_counts(entry)}"
            yield from (f"      {line}" for line in _details(entry))
    for only, heading in _SUMMED_UP.items():
        if ids := [each["id"] for each in content["changed"] if each.get("only") == only]:
            more = f" and {len(ids) - _LISTED:,} more" * (len(ids) > _LISTED)
            yield f"\n{heading}:\n  {', '.join(ids[:_LISTED])}{more}"
    pages = content["rulebook"]
    if any(pages.values()):
        yield "\nRulebook:"
        for status, numbers in pages.items():
            if numbers:
                yield f"  {inflected(len(numbers), 'page')} {number_ranges(numbers)} {status}"
    if not (any(content[status] for status in _MARKS) or any(pages.values())):
        yield "Nothing changed."
    if stale := content["stale_translations"]:
        yield "\nStale translations:"
        yield from (f"  {s['language']}  {s['address']}  {s['file']}:{s['line']}" for s in stale)


def _counts(entry: dict[str, Any]) -> str:
    old, new = entry["old_count"], entry["count"]
    return f"×{old} → ×{new}" if old and new and old != new else f"×{new or old}"


def _details(entry: dict[str, Any]) -> Iterator[str]:
    from generator.reprint.changes import shorten_pair

    if entry.get("only") == "renamed":
        yield "renamed"
    if "old_id" in entry:
        yield f"id: {entry['old_id']} → {entry['id']}"
    for name, values in entry.get("fields", {}).items():
        yield "{}: {} → {}".format(name, *shorten_pair(values["old"], values["new"], 400))
    if entry.get("fields") == {}:
        yield "its look changed, through a layout, the theme, a picture or a value shown there"
    if parts := entry.get("parts"):
        yield f"{inflected(len(parts), 'part')} {', '.join(parts)}"

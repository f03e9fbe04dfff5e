"""`pnpgen diff`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import click

from generator.base.markup import plain
from generator.base.messages import counted, inflected
from generator.cli import options
from generator.cli.terminal import reporting, say, say_json

if TYPE_CHECKING:
    from generator.reprint.diff import Diff

_LISTED = 8
_MARKS = {"added": "+", "removed": "-", "changed": "~", "recounted": "#"}


def _one_language(ctx: click.Context, param: click.Parameter, text: str | None) -> str | None:
    if text and text.strip().lower() == "all":
        raise click.BadParameter("compare one language at a time")
    return text


@click.command("diff", epilog="Example: pnpgen diff my-game --since 3f9a1c07")
@options.game
@options.since("A build id, a version, a manifest.json or a git revision.", required=True)
@click.option("--players", metavar="N", type=int, help="Default: that build's.")
@options.language("Default: that build's.", "TAG", callback=_one_language)
@options.as_json
def command(
    game: str, since: str, players: int | None, language: str | None, as_json: bool
) -> None:
    """List what changed since an earlier build."""
    from generator.build.request import Request
    from generator.reprint.diff import diff

    with reporting(draft=True) as report:
        project = options.project()
        printing = options.print_options(project.home, {}, report)
        found = diff(project, Request((game,), language, players, printing, since=since), report)
        if as_json:
            say_json(found.content)
        else:
            say("\n".join(_lines(found)))


def _lines(found: Diff) -> Iterator[str]:
    from generator.reprint.changes import number_ranges

    content = found.content
    edition = f"{content['language']}, {counted(content['players'], 'player')}"
    yield f"{plain(found.title)} ({edition}), compared with {found.since}"
    for status, mark in _MARKS.items():
        entries = [entry for entry in content[status] if entry.get("only") != "renumbered"]
        if entries:
            yield f"\n{status.capitalize()}:"
        for entry in entries:
            yield f"  {mark} {entry['id']}  {entry['name']}  {_counts(entry)}"
            yield from (f"      {line}" for line in _details(entry))
    if renumbered := [
        each["id"] for each in content["changed"] if each.get("only") == "renumbered"
    ]:
        more = f" and {len(renumbered) - _LISTED:,} more" * (len(renumbered) > _LISTED)
        yield f"\nOnly renumbered:\n  {', '.join(renumbered[:_LISTED])}{more}"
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

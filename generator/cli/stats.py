"""`pnpgen stats`."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

import click

from generator.base.markup import plain
from generator.cli import options
from generator.cli.terminal import reporting, say, say_json

if TYPE_CHECKING:
    from generator.project.editions import Players


@click.command("stats", epilog="Example: pnpgen stats my-game --by cost --since 3f9a1c07")
@options.game
@click.option(
    "--by",
    multiple=True,
    metavar="FIELD",
    callback=lambda ctx, param, values: tuple(value.replace(" ", "") for value in values),
    help="A histogram of this field, or of pairs as in type,cost; may be repeated.",
)
@options.only
@options.players
@options.variant
@options.language()
@options.since("Show what moved since this build id, manifest.json or git revision.")
@options.as_json
def command(
    game: str,
    by: tuple[str, ...],
    only: tuple[str, ...],
    players: Players,
    language: str | None,
    variant: str | None,
    since: str | None,
    as_json: bool,
) -> None:
    """Count the pieces, and add up their numbers."""
    from generator.build.manifest import described
    from generator.build.request import Request
    from generator.stats.summary import stats
    from generator.stats.terminal import amounts, lines

    with reporting(draft=True) as report:
        project = options.project()
        printing = options.print_options(project.home, {}, report)
        request = Request(
            (game,), language, players, printing, since=since, only=only, variant=variant
        )
        found = list(stats(project, request, by, report))
        if as_json and found:
            say_json([each.content for each in found])
        for number, (title, since_then, content) in enumerate(() if as_json else found):
            which = described(content)
            _say("\n" * bool(number) + f"{plain(title)} ({which}): {amounts(content, 'piece')}")
            if since_then:
                say(f"Compared with {since_then}")
            _say("\n".join(lines(content)))


def _say(text: str) -> None:
    """A pipe on Windows has no arrows or blocks."""
    is_unicode = (getattr(sys.stdout, "encoding", None) or "").lower().startswith("utf")
    say(text if is_unicode else text.replace("█", "#").replace("→", ">"))

"""`pnpgen release`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from generator.base.messages import columns, counted
from generator.cli import options
from generator.cli.terminal import progress, reporting, say

if TYPE_CHECKING:
    from generator.base.options import Paper
    from generator.project.editions import Players
    from generator.release.run import Release

_PAPERS, _INKS = ("a4", "letter"), ("color", "low")


@click.command("release", epilog="Example: pnpgen release my-game --since 1.0")
@options.game
@options.output
@options.players
@options.variant
@options.language("Default: every language.")
@options.settings("paper", about="Default: a4 and letter.", repeated=["paper"])
@options.settings("ink", about="Default: color and low.", repeated=["ink"])
@options.settings("backs", "bleed", "margin", "marks")
@options.since("What the changelog starts from. Default: the last version that was released.")
@options.skip_cosmetic
@options.strict
@click.option("--replace", is_flag=True, help="Overwrite a version that is already released.")
@click.option("--skip-optional", is_flag=True, help="Leave out the optional sets.")
@click.option("--dpi", metavar="N", type=int, help="Of pictures. Default: 300; line art 600.")
def command(
    game: str,
    output: Path | None,
    players: Players,
    language: str | None,
    paper: list[Paper],
    ink: list[str],
    variant: str | None,
    strict: bool,
    replace: bool,
    **flags: Any,
) -> None:
    """Write what you upload: a PDF for each edition, a ZIP, and a web page."""
    from generator.build.request import Request
    from generator.project.settings import parse_setting
    from generator.release.model import ReleaseRequest
    from generator.release.run import release

    with reporting() as report:
        project = options.project()
        saved = options.print_options(project.home, {}, report)
        # Players have other printers than the designer's.
        backs = "long-edge" if saved.backs == "manual" else saved.backs
        marks = "corners" if saved.marks == "silhouette" else saved.marks
        if flags["marks"] == "silhouette":
            raise click.UsageError(
                "--marks silhouette needs files for the cutter, and a release has none: use"
                " --marks corners, or hand out `build --single --marks silhouette --outlines`"
            )
        shared = Request(
            *((game,), language or "all", players or "box"),
            saved._replace(back_offset=(0.0, 0.0), backs=backs, marks=marks),
            single_only=True,
            variant=variant,
        )
        given: Any = {name: value for name, value in flags.items() if value is not None}
        papers: Any = paper or [parse_setting("paper", name) for name in _PAPERS]
        request = ReleaseRequest(
            shared.with_flags(given | {"single": True}),
            tuple(dict.fromkeys(papers)),
            tuple(dict.fromkeys(ink or _INKS)),
            replace,
        )
        jobs = options.jobs()
        made = release(
            project, request, output, report, strict=strict, jobs=jobs, progress=progress
        )
        say(_summary(made, since=flags["since"]))


def _summary(made: Release, since: str | None) -> str:
    from generator.base.paths import shown

    files = [file for each in made.editions for file in each.downloads]
    rows = [(file.name, counted(file.pages, "page"), f"{file.megabytes} MB") for file in files]
    editions = counted(sum(not file.is_update for file in files), "edition")
    lines = [f"{made.editions[0].title}: {editions}", f"  {shown(made.folder)}"]
    lines.append(columns([("index.html", "", ""), (made.archive, "", ""), *rows], "    "))
    if made.record:
        lines.append(f"  {shown(made.record)} records this version: keep it in git")
    if since is not None and (new := [e.language for e in made.editions if not e.has_baseline]):
        tags = ", ".join(dict.fromkeys(new))
        lines.append(f"  no update pack in {tags}: `{since}` has no such edition")
    return "\n".join(lines)

"""`pnpgen build`."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from generator.base.sizes import length_with_unit
from generator.cli import options
from generator.cli.terminal import progress, reporting, say

if TYPE_CHECKING:
    from generator.api import Build, Project
    from generator.base.diagnostics import Report
    from generator.project.editions import Players


def _thickness(ctx: click.Context, param: click.Parameter, text: str | None) -> float | None:
    if text is None:
        return None
    with suppress(ValueError):
        thickness = length_with_unit(text) or float(text.replace(",", "."))
        if 0.01 <= thickness <= 10:
            return thickness
    raise click.BadParameter("give one card's thickness in millimetres, from 0.01 to 10")


@click.command("build", epilog="Example: pnpgen build my-game --players 3 --paper letter")
@options.games
@options.output
@options.players
@options.variant
@options.language()
@options.settings(repeated=["paper"])
@options.only
@options.draft
@click.option("--fallback", metavar="TAG", help="A draft's language for what is not translated.")
@options.strict
@options.since("Print only what a box of this build, version, manifest or git revision lacks.")
@options.skip_cosmetic
@click.option("--box", is_flag=True, help="Also a tuck box for the cards.")
@click.option(
    "--card-thickness", metavar="MM", callback=_thickness, help="For the box. Default: 0.3."
)
@click.option("--sleeves", is_flag=True, help="Size the box for sleeved cards.")
@click.option("--outlines", is_flag=True, help="Also an SVG per sheet, for a cutting machine.")
@click.option("--corner-radius", metavar="MM", type=float, help="Of cards, in the outlines.")
@click.option("--skip-optional", is_flag=True, help="Leave out the optional sets.")
@click.option("--single", is_flag=True, help="Also all.pdf: everything, for one print job.")
@click.option("--booklet", is_flag=True, help="Also booklet.pdf: the rulebook, to fold and staple.")
@click.option("--dpi", metavar="N", type=int, help="Of pictures. Default: 300; line art 600.")
@click.option("--watch", is_flag=True, help="Build again with each save, until Ctrl-C.")
def command(
    games: tuple[str, ...],
    output: Path | None,
    players: Players,
    language: str | None,
    watch: bool,
    **flags: Any,
) -> None:
    """Write print-ready PDFs of the named games, or of all."""
    from generator.cli.build_summary import other_languages, replaced_settings, summary

    given = {name: value for name, value in flags.items() if value is not None}
    papers = [{"paper": name} for name in dict.fromkeys(each.name for each in given.pop("paper"))]
    jobs = 1 if watch else options.jobs()  # a worker's faces would not be kept for the next save

    def build(report: Report, watched: Project | None = None) -> Iterator[Path]:
        project = watched or options.open_project()
        for paper in papers or [{}]:
            with report.catching():
                for result in project.build(
                    *games,
                    language=language,
                    players=players,
                    jobs=jobs,
                    progress=progress,
                    **given | paper,
                ):
                    with report.catching():
                        yield write(result)
                    report.absorb(result.warnings)

    def write(result: Build) -> Path:
        built, folder = result.details, options.project().output(output, result.name)
        replaced = replaced_settings(built, folder)
        say(summary(built, result.write(folder), replaced))
        if language is None and result.files and built.other_languages:
            say(other_languages(built))
        return folder

    with reporting() as report:
        if watch:
            from generator.cli.watch import keep_building

            keep_building(options.project(), build)
        else:
            list(build(report))

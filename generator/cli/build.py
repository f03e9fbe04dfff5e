"""`pnpgen build`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from generator.cli import options
from generator.cli.terminal import columns, counted, progress, reporting, say

if TYPE_CHECKING:
    from generator.base.diagnostics import Report
    from generator.build.build_edition import BuiltEdition
    from generator.project.editions import Players


def _thickness(ctx: click.Context, param: click.Parameter, text: str | None) -> float | None:
    if text is None:
        return None
    with suppress(ValueError):
        if 0.01 <= (thickness := float(text.removesuffix("mm").replace(",", "."))) <= 10:
            return thickness
    raise click.BadParameter("give one card's thickness in millimetres, from 0.01 to 10")


@click.command("build", epilog="Example: pnpgen build my-game --players 3 --paper letter")
@options.games
@options.output
@options.players
@options.language()
@options.settings()
@options.only
@options.draft
@options.since("Print only what a box of this build id, manifest.json or git revision lacks.")
@click.option("--box", is_flag=True, help="Also a tuck box for the cards.")
@click.option(
    "--card-thickness", metavar="MM", callback=_thickness, help="For the box. Default: 0.3."
)
@click.option("--sleeves", is_flag=True, help="Size the box for sleeved cards.")
@click.option("--outlines", is_flag=True, help="Also an SVG per sheet, for a cutting machine.")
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
    given = {name: value for name, value in flags.items() if value is not None}
    if "paper" in given:
        given["paper"] = given["paper"].name
    jobs = options.jobs()

    def build(report: Report) -> Iterator[Path]:
        for result in options.open_project().build(
            *games, language=language, players=players, jobs=jobs, progress=progress, **given
        ):
            with report.catching():
                folder = result.write(output and output / result.name)
                say(summary(result.details, folder))
                yield folder
            report.absorb(result.warnings)

    with reporting() as report:
        if watch:
            from generator.cli.watch import keep_building

            keep_building(options.project(), build)
        else:
            list(build(report))


def summary(built: BuiltEdition, folder: Path) -> str:
    from generator.base.markup import plain
    from generator.base.paths import shown

    manifest = built.manifest
    edition = (
        f"{manifest['language']}, {counted(manifest['players'], 'player')}, {manifest['paper']}"
    )
    title = f"{plain(built.title)} ({edition})"
    if not built.files:
        return f"{title}: nothing changed since {built.since}; there is nothing to print"
    kinds = {piece["id"]: piece["kind"] for piece in manifest["pieces"]}
    copies = {(place["piece"], place["copy"]) for place in manifest["placements"]}
    printed = Counter(kinds[piece] for piece, _ in copies if piece in kinds)
    pieces = [
        counted(printed[kind], kind) for kind in dict.fromkeys(kinds.values()) if printed[kind]
    ]
    sheets = counted(sum(file.sheets for file in built.summaries), "sheet")
    rows = [
        (
            file.name,
            counted(file.pages, "page"),
            counted(file.sheets, "sheet") if file.sheets else "",
        )
        for file in built.summaries
    ]
    if outlines := sum(name.endswith(".svg") for name in manifest["files"]):
        rows.append(("*-cut-*.svg", counted(outlines, "file"), ""))
    lines = [f"{title}: {', '.join(pieces) or 'no pieces'} on {sheets}, build {manifest['build']}"]
    if built.since:
        lines.append(f"  compared with {built.since}")
    if removed := sum(entry["count"] for entry in manifest.get("remove", ())):
        lines.append(f"  guide.pdf lists {counted(removed, 'piece')} to take out of the box")
    return "\n".join([*lines, f"  {shown(folder)}", columns(rows, "    ")])

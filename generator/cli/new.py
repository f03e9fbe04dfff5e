"""`pnpgen new`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from generator.cli.terminal import columns, counted, reporting, say

if TYPE_CHECKING:
    from generator.scaffold.spreadsheet import Reading


def _complete_bundled(ctx: click.Context, param: click.Parameter, start: str) -> list[str]:
    from generator.base.paths import BUNDLED
    from generator.load.folders import game_names

    return [name for name in game_names(BUNDLED) if name.startswith(start)]


def _complete_template(ctx: click.Context, param: click.Parameter, start: str) -> list[str]:
    from generator.scaffold.project import template_names

    return [name for name in template_names() if name.startswith(start)]


@click.command("new", epilog="Example: pnpgen new my-game --from cards.xlsx --sheet Deck")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--from",
    "file",
    metavar="FILE",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Make the game around a copy of this CSV, TSV, xlsx or ods file.",
)
@click.option("--sheet", metavar="NAME", help="Which sheet of that file. Default: the first.")
@click.option(
    "--copy", metavar="GAME", shell_complete=_complete_bundled, help="Copy a bundled game instead."
)
@click.option(
    "--template",
    metavar="NAME",
    shell_complete=_complete_template,
    help="Start from a kind of game: trading, standard, wargame, race or roll-and-write.",
)
@click.pass_obj
def command(
    base: Path | None,
    folder: Path,
    file: Path | None,
    sheet: str | None,
    copy: str | None,
    template: str | None,
) -> None:
    """Start a game in DIR: a small example, a template, your spreadsheet's cards, or a bundled game.

    No file is ever overwritten.
    """
    if file and copy:
        raise click.UsageError("give --from or --copy, not both")
    if template is not None and (file or copy):
        raise click.UsageError(f"give --template or {'--from' if file else '--copy'}, not both")
    if sheet is not None and not file:
        raise click.UsageError("--sheet needs --from FILE")
    from generator.base.shell import command_line
    from generator.scaffold import project

    folder = base / folder if base else folder
    with reporting() as report:
        if file:
            from generator.scaffold.spreadsheet import spreadsheet_game
            from generator.scaffold.trial import try_out

            reading = spreadsheet_game(folder, file, sheet, report)
            project.create(folder, reading.draft)
            _tell(reading, folder, try_out(folder, reading.draft.game, reading.set_file, report))
        else:
            if copy:
                draft = project.bundled_game(copy)
            else:
                draft = project.template_game(folder, "example" if template is None else template)
            project.create(folder, draft)
            say(f"Made the game {draft.game} in {folder}:")
            names = {"/".join(name.split("/")[:2]) + "/" for name in draft.files}
            say(columns([[name] for name in (sorted(names) if copy else draft.files)]))
        then = "Correct the errors, then print" if report.has_errors else "Print"
        say(f"{then} it with: pnpgen -C {command_line(str(folder))} build")


def _tell(reading: Reading, folder: Path, cards: int | None) -> None:
    sheet = reading.sheet
    found = counted(len(sheet.rows), "design")
    found += f", {counted(cards, 'card')}" if cards is not None else ""
    source = f" from the sheet `{sheet.name}`" if sheet.name else ""
    say(f"Made the game {reading.draft.game} in {folder}{source}: {found}.")
    if sheet.others:
        say(f"Other sheets, for --sheet: {', '.join(sheet.others)}")
    rows = [
        [
            column.header,
            "→",
            "a labelled value" if column.labelled else column.field,
            f"({column.remark})" if column.remark else "",
        ]
        for column in reading.columns
    ]
    say(columns(rows))
    pictures = f"; {counted(reading.pictures, 'picture')} copied" if reading.pictures else ""
    say(f"Language {reading.language}, {reading.players} players{pictures}.")
    say(f"Correct the columns in {folder / reading.set_file}.")
    say("From now on, edit the copy of the spreadsheet that lies beside that file.")

"""`pnpgen new`."""

from __future__ import annotations

import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from generator.base.diagnostics import Fault, Report, UsageError
from generator.base.messages import columns, counted, printable
from generator.base.paths import PICTURES
from generator.cli.terminal import progress, reporting, say

if TYPE_CHECKING:
    from generator.scaffold.spreadsheet import Corrections, Reading
    from generator.scaffold.trial import Trial


def _complete_bundled(ctx: click.Context, param: click.Parameter, start: str) -> list[str]:
    from generator.base.paths import BUNDLED
    from generator.load.folders import game_names

    return [name for name in game_names(BUNDLED) if name.startswith(start)]


def _complete_template(ctx: click.Context, param: click.Parameter, start: str) -> list[str]:
    from generator.scaffold.project import template_names

    return [name for name in template_names() if name.startswith(start)]


def _card_list(ctx: click.Context, param: click.Parameter, typed: str | None) -> Path | str | None:
    """A file, or a web address as text."""
    if typed is None or re.match(r"\s*[A-Za-z]{2,}://", typed):
        return typed
    path: Path = click.Path(exists=True, path_type=Path)(typed, param, ctx)
    return path


@click.command("new", epilog="Example: pnpgen new my-game --from cards.xlsx --column Amount=count")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--from",
    "source",
    metavar="FILE|FOLDER|URL",
    type=click.Path(readable=False),
    callback=_card_list,
    help="A card list (CSV, xlsx, ods, JSON, YAML or an address), a folder of pictures, or a PDF.",
)
@click.option("--sheet", metavar="NAME", help="Which sheet. Default: the first that has cards.")
@click.option(
    "--column",
    metavar="HEADER=FIELD",
    multiple=True,
    help="What a column is, by its header or letter: name, text, count, …, label or skip.",
)
@click.option("--header-row", metavar="N|none", help="The row of the headers. Default: found.")
@click.option(
    "--doubtful",
    type=click.Choice(["print", "skip"]),
    help="What to do with rows that may be no cards. Default: ask.",
)
@click.option("--size", metavar="NAME|WxH", help="The size of the cut cards. Default: found.")
@click.option("--grid", metavar="COLUMNSxROWS", help="The cards on a PDF's sheet. Default: found.")
@click.option(
    "--backs",
    type=click.Choice(["long-edge", "short-edge", "none"]),
    help="How a PDF's sheets are turned over for their backs. Default: found.",
)
@click.option(
    "--layout",
    metavar="FILE.svg",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Your drawing of a card, as the list's layout.",
)
@click.option("--lang", metavar="TAG", help="The language of its text. Default: guessed.")
@click.option("--encoding", metavar="NAME", help="The encoding of a CSV file. Default: guessed.")
@click.option(
    "--copy", metavar="GAME", shell_complete=_complete_bundled, help="Copy a bundled game instead."
)
@click.option(
    "--template",
    metavar="NAME",
    shell_complete=_complete_template,
    help="Start from a kind of game: trading, standard, drawn, wargame, race or roll-and-write.",
)
@click.pass_obj
def command(
    base: Path | None,
    /,
    folder: Path,
    source: Path | str | None,
    copy: str | None,
    template: str | None,
    **said: Any,
) -> None:
    """Start a game in DIR: a small example, a template, your list or art, or a bundled game.

    No file is ever overwritten. Only --from with a web address uses the network.
    """
    starts = {"--from": source, "--copy": copy, "--template": template}
    if len(given := [flag for flag, value in starts.items() if value is not None]) > 1:
        raise click.UsageError(f"give {given[0]} or {given[1]}, not both")
    for name, value in said.items():
        if value not in (None, ()) and source is None:
            raise click.UsageError(f"--{name.replace('_', '-')} needs --from FILE")
    from generator.base.messages import command_line
    from generator.scaffold import project

    folder = base / folder if base else folder
    with reporting() as report:
        size = _size(said.pop("size"))
        of_sheets = said.pop("grid"), said.pop("backs")
        is_pdf = isinstance(source, Path) and source.suffix.lower() == ".pdf"
        if any(of_sheets) and not is_pdf:
            raise UsageError("--grid and --backs are for --from FILE.pdf")
        if isinstance(source, Path) and (is_pdf or source.is_dir()):
            if unused := [n for n, value in said.items() if value and n != "lang"]:
                raise UsageError(f"--{unused[0].replace('_', '-')} is for a card list")
            language = _corrections(**said).language or "en"
            _from_art(folder, source, size, *of_sheets, language, report)
        elif isinstance(source, Path) and source.suffix.lower() in PICTURES:
            raise UsageError(
                f"`{source.name}` is a picture. For finished cards, give their folder; "
                "for a drawn layout, write --from LIST --layout FILE.svg"
            )
        elif source is not None:
            _from_spreadsheet(folder, source, _corrections(**said)._replace(size=size), report)
        else:
            if copy:
                draft = project.bundled_game(copy)
            else:
                draft = project.template_game(folder, "example" if template is None else template)
            with project.creating(folder, draft, report):
                say(f"Made the game {draft.game} in {folder}:")
            names = {"/".join(name.split("/")[:2]) + "/" for name in draft.files}
            say(columns([[name] for name in (sorted(names) if copy else draft.files)]))
        build = f"pnpgen -C {command_line(str(folder))} build"
        then = "Correct the errors, then print" if report.has_errors else "Print"
        say(f"{then} it with: {build}")
        if report.has_errors and all(error.code != "count" for error in report.errors):
            say(f"For a proof meanwhile, with the faulty cards marked: {build} --draft")


def _size(typed: str | None) -> tuple[float, float] | None:
    from generator.base.sizes import CARD_SIZES, parse_size

    try:
        return parse_size(typed, CARD_SIZES) if typed else None
    except Fault as fault:
        raise UsageError(f"{fault.message}: {fault.hint}") from None


def _from_art(
    folder: Path,
    source: Path,
    size: tuple[float, float] | None,
    grid: str | None,
    backs: str | None,
    language: str,
    report: Report,
) -> None:
    from generator.scaffold import project
    from generator.scaffold.finished_cards import finished_game
    from generator.scaffold.pdf_cards import cards_in_pdf
    from generator.scaffold.pdf_grid import Told
    from generator.scaffold.picture_folder import cards_in_folder

    match = re.fullmatch(r" *([1-9][0-9]?) *[x×X*] *([1-9][0-9]?) *", grid or "")
    if grid and not match:
        raise UsageError(f"write --grid as COLUMNSxROWS, such as 3x3, not `{grid}`")
    told = Told(size, (int(match[1]), int(match[2])) if match else None)
    is_pdf = not source.is_dir()
    progress(0, 1, "finding the cards")
    cards = cards_in_pdf(source, told, backs, report) if is_pdf else cards_in_folder(source, size)
    draft, lines = finished_game(folder, cards, language)
    with project.creating(folder, draft, report):
        say(f"Made the game {draft.game} in {folder}:\n{columns(lines)}")
    say("Each card's `count` is in its set's file. If the size is wrong, start again with --size.")


def _corrections(
    sheet: str | None,
    column: tuple[str, ...],
    header_row: str | None,
    lang: str | None,
    encoding: str | None,
    doubtful: str | None,
    layout: Path | None,
) -> Corrections:
    from generator.base.language import normalize_tag
    from generator.load.encoding import find_codec
    from generator.load.spreadsheet.table import parse_header_row
    from generator.scaffold.spreadsheet import Corrections

    fields = {}
    for typed in column:
        header, _, field = typed.rpartition("=")
        if not header:
            raise UsageError(f"write --column as HEADER=FIELD, such as Qty=count, not `{typed}`")
        fields[header] = field.strip().lower()
    language = normalize_tag(lang) if lang else None
    if lang and not language:
        raise UsageError(f"`{lang}` is not a language tag, such as de or pt-BR")
    try:
        if encoding:
            find_codec(encoding)
        row = None if header_row is None else parse_header_row(header_row)
    except Fault as fault:
        raise UsageError(f"{fault.message}: {fault.hint}") from None

    def choose(text: str) -> str:
        if doubtful or not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
            return doubtful or "ask"
        return "print" if click.confirm(f"Is this row a card? {printable(text)}") else "skip"

    return Corrections(sheet, row, fields, language, encoding, choose, layout)


def _from_spreadsheet(folder: Path, source: Path | str, said: Corrections, report: Report) -> None:
    from generator.pull.refresh import PullRecord
    from generator.scaffold import project
    from generator.scaffold.spreadsheet import CardList, spreadsheet_game
    from generator.scaffold.trial import try_out

    if isinstance(source, Path):
        cards = CardList(source)
    else:
        from generator.cli.pull import say_reading
        from generator.pull.download import address_to_read, download, file_name_for

        # Only a workbook has the sheets' names.
        address = address_to_read(source, ".xlsx" if said.sheet else ".csv")
        data = download(address, say_reading)
        cards = CardList(Path(file_name_for(address, data)), data, source.strip())
    reading = spreadsheet_game(folder, cards, said, report)
    with project.creating(folder, reading.draft, report):
        if cards.data is not None:
            PullRecord(folder).remember(
                (folder / reading.set_file).with_name(reading.decisions.copy), cards.data
            )
        trial = try_out(folder, reading, report)
    _tell(reading, trial, folder)


def _tell(reading: Reading, trial: Trial, folder: Path) -> None:
    from generator.load.spreadsheet.rows import label_of
    from generator.scaffold.set_file import heading_rows, leftover_rows, replacements

    game = trial.decisions
    sheet, leftover = game.sheet, leftover_rows(game.columns) + heading_rows(game)
    found = counted(len(sheet.rows) - leftover, "row")
    if trial.cards is not None:
        copies = sum(count for _, count in trial.cards)
        found = f"{counted(len(trial.cards), 'design')}, {counted(copies, 'card')}"
    source = f" from the sheet `{sheet.name}`" if sheet.name else ""
    say(f"Made the game {reading.draft.game} in {folder}{source}: {found}.")
    if sheet.others:
        say(f"Other sheets, for --sheet: {', '.join(sheet.others)}")
    rows = [
        [
            column.header,
            "→",
            "a labelled value" if column.labelled else column.field,
            f"“{' '.join(column.values[0].split()):.32}”" if column.values else "",
            f"({column.remark})" if column.remark else "",
        ]
        for column in game.columns
    ]
    say(columns(rows))
    largest = sorted((each for each in trial.cards or () if each[1] > 1), key=lambda e: -e[1])[:3]
    if largest:
        say(f"Most copies: {', '.join(f'{name} ×{count}' for name, count in largest)}.")
    skipped = [[label, why] for label, (choice, why) in game.rows.items() if choice == "skip"]
    skipped += (
        [label_of(row), why] for row, why in sheet.left_out if label_of(row) not in game.rows
    )
    if skipped:
        say(f"Rows left out:\n{columns(skipped)}")
    if any(choice == "ask" for choice, _ in game.rows.values()):
        say("Some rows may be no cards. Settle each under `doubtful_rows` in the set,")
        say("or delete the game and start again with --doubtful print or --doubtful skip.")
    if leftover:
        say(f"Not printed: {counted(leftover, 'row')} with no name, text or picture.")
    if signs := dict.fromkeys(sign.strip() for sign in replacements(game.columns)):
        say(f"Another tool's markup is converted by the set's `replace`: {' '.join(signs)}")
    pictures = f"; {counted(reading.pictures, 'picture')} copied" if reading.pictures else ""
    say(f"Language {game.language}, {game.players} players{pictures}.")
    if game.not_strict:
        say(f"The game is not strict, because {game.not_strict}.")
    elif game.allow:
        say(f"The game is strict, and its set allows these warnings: {', '.join(game.allow)}.")
    say(f"Correct the columns in {folder / reading.set_file},")
    say("or delete the game and start again with --column HEADER=FIELD, --header-row or --lang.")
    if game.address:
        say("After you edit the sheet online, get it again with `pnpgen pull`.")
    else:
        say("From now on, edit the copy of the spreadsheet that lies beside that file.")

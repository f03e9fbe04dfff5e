"""`pnpgen translate`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from generator.base.messages import columns
from generator.base.paths import shown
from generator.cli import options
from generator.cli.terminal import progress, reporting, say, say_json

if TYPE_CHECKING:
    from generator.base.diagnostics import Report
    from generator.project.languages import Translation
    from generator.translate.catalogs import GameCatalogs

_LISTED = 20
_SEPARATORS = {"comma": ",", "semicolon": ";"}


_reference = click.option(
    "--reference",
    metavar="TAG|none",
    shell_complete=options.complete_language,
    help="Show this translation beside each entry. Default: the one that the PO file shows.",
)


@click.group("translate", epilog="Example: pnpgen translate update my-game --lang de")
def command() -> None:
    """Keep a game's translations, in games/GAME/locales/LANG.po."""


@command.command(epilog="Example: pnpgen translate update my-game --lang fr --reference en")
@options.game
@options.language("A new language, or one to refresh. Default: all that the game has.", "TAG")
@_reference
def update(game: str, language: str | None, reference: str | None) -> None:
    """Create a PO file, or bring it in step with the game's text."""
    from generator.translate.update import update_catalogs

    with reporting() as report:
        catalogs = _open_catalogs(game, report)
        progress(0, 1, "measuring the room for each text")
        for translation, changed in update_catalogs(catalogs, language, reference):
            done = "updated" if translation.catalog.headers else "created"
            say(_summary(translation, done if changed else "unchanged"))


@command.command(epilog="Example: pnpgen translate status my-game --json")
@options.games
@options.language("Default: every language.", "TAG")
@options.as_json
def status(games: tuple[str, ...], language: str | None, as_json: bool) -> None:
    """Count what is translated, stale, missing and invalid in each language."""
    from generator.translate.update import catalog_status

    with reporting() as report:
        all_catalogs = [_open_catalogs(game, report) for game in options.project().games(games)]
        found = [(catalogs, catalog_status(catalogs, language)) for catalogs in all_catalogs]
        if as_json:
            say_json([each for _, languages in found for each in languages])
        else:
            say("\n\n".join(_status(catalogs, languages) for catalogs, languages in found))


@command.command(epilog="Example: pnpgen translate accept my-game fruit/apple.text --lang de")
@options.game
@click.argument("addresses", nargs=-1, metavar="[ADDRESS]...")
@options.language("Needed if the game has several.")
@click.option(
    "--all", "everything", is_flag=True, help="Every stale entry; not those that only lack a term."
)
def accept(game: str, addresses: tuple[str, ...], language: str | None, everything: bool) -> None:
    """Mark entries as right: stale ones, and those whose terms `check` warns of.

    An ADDRESS is an entry's msgctxt, or its start: fruit/apple.text, fruit/apple, rulebook.
    """
    from generator.translate.update import accept_stale

    if bool(addresses) == everything:
        raise click.UsageError("name the entries or give --all; `translate status` lists them")
    with reporting() as report:
        for translation, count in accept_stale(_open_catalogs(game, report), language, addresses):
            say(_summary(translation, f"{count:,} accepted"))


@command.command(epilog="Example: pnpgen translate export my-game --lang fr --reference en")
@options.game
@options.language("Needed unless the game has just one translation; may be a new one.", "TAG")
@_reference
@click.option(
    "-o",
    "--output",
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Default: GAME-LANG.csv in the working folder.",
)
@click.option(
    "--separator",
    type=click.Choice(list(_SEPARATORS)),
    default="comma",
    help="Default: comma. Where decimals have a comma, Excel expects semicolons.",
)
def export(
    game: str, language: str | None, reference: str | None, output: Path | None, separator: str
) -> None:
    """Write one language as a CSV, to translate in a spreadsheet."""
    from generator.translate.spreadsheet import export_sheet
    from generator.translate.update import count_states

    with reporting() as report:
        catalogs = _open_catalogs(game, report)
        translation, path = export_sheet(
            catalogs, language, reference, output, _SEPARATORS[separator]
        )
        say(f"{shown(path)}: written; {', '.join(_counts(count_states(translation)))}")


@command.command("import", epilog="Example: pnpgen translate import my-game my-game-fr.csv")
@options.game
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@options.language("Default: the one that the file names.", "TAG")
def import_(game: str, file: Path, language: str | None) -> None:
    """Take an exported CSV's translations into the PO file."""
    from generator.translate.spreadsheet import import_sheet

    with reporting() as report:
        translation, count = import_sheet(_open_catalogs(game, report), file, language)
        say(_summary(translation, f"{count:,} imported"))


def _open_catalogs(game: str, report: Report) -> GameCatalogs:
    from generator.translate.catalogs import GameCatalogs

    return GameCatalogs(options.project(), game, report)


def _summary(translation: Translation, done: str) -> str:
    from generator.translate.update import count_states

    return f"{shown(translation.path)}: {done}; {', '.join(_counts(count_states(translation)))}"


def _counts(counts: dict[str, Any]) -> list[str]:
    states = ["translated", "stale", "missing"] + ["invalid"] * bool(counts["invalid"])
    return [f"{counts[state]:,} {state}" for state in states]


def _status(catalogs: GameCatalogs, languages: list[dict[str, Any]]) -> str:
    lines = [f"{catalogs.game.name}, written in {catalogs.game.language}"]
    if not catalogs.existing:
        lines.append("  no translations: start one with `pnpgen translate update GAME --lang TAG`")
    for each in languages:
        lines.append(f"  {each['language']}: {', '.join(_counts(each))}")
        pending = sorted(each["entries"], key=lambda entry: entry["state"] == "missing")
        rows = [
            (one["state"], one["address"], f"{file}:{one['line']}" if one["line"] else "")
            for one in pending[:_LISTED]
            for file in [one.get("file", each["file"])]
        ]
        if rows:
            lines.append(columns(rows, "    "))
        if len(pending) > _LISTED:
            lines.append(f"    and {len(pending) - _LISTED:,} more")
    return "\n".join(lines)

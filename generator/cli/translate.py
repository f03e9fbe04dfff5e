"""`pnpgen translate`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from generator.cli import options
from generator.cli.terminal import columns, reporting, say, say_json

if TYPE_CHECKING:
    from generator.base.diagnostics import Report
    from generator.project.languages import Translation
    from generator.translate.catalogs import Workbench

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
    from generator.translate import update as upkeep

    with reporting() as report:
        for translation, changed in upkeep.update(_bench(game, report), language, reference):
            done = "updated" if translation.catalog.headers else "created"
            say(_summary(translation, done if changed else "unchanged"))


@command.command(epilog="Example: pnpgen translate status my-game --json")
@options.games
@options.language("Default: every language.", "TAG")
@options.as_json
def status(games: tuple[str, ...], language: str | None, as_json: bool) -> None:
    """Count what is translated, stale, missing and invalid in each language."""
    from generator.translate import update as upkeep

    with reporting() as report:
        benches = [_bench(game, report) for game in options.project().games(games)]
        found = [(bench, upkeep.status(bench, language)) for bench in benches]
        if as_json:
            say_json([each for _, languages in found for each in languages])
        else:
            say("\n\n".join(_status(bench, languages) for bench, languages in found))


@command.command(epilog="Example: pnpgen translate accept my-game fruit/apple.text --lang de")
@options.game
@click.argument("addresses", nargs=-1, metavar="[ADDRESS]...")
@options.language("Needed if the game has several.")
@click.option("--all", "everything", is_flag=True, help="Every stale entry.")
def accept(game: str, addresses: tuple[str, ...], language: str | None, everything: bool) -> None:
    """Mark stale entries as still right.

    An ADDRESS is an entry's msgctxt, or its start: fruit/apple.text, fruit/apple, rulebook.
    """
    from generator.translate import update as upkeep

    if bool(addresses) == everything:
        raise click.UsageError("name the entries or give --all; `translate status` lists them")
    with reporting() as report:
        for translation, count in upkeep.accept(_bench(game, report), language, addresses):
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
    from generator.base.paths import shown
    from generator.translate.exchange import export_sheet
    from generator.translate.update import tally

    with reporting() as report:
        bench = _bench(game, report)
        translation, path = export_sheet(bench, language, reference, output, _SEPARATORS[separator])
        say(f"{shown(path)}: written; {', '.join(_counts(tally(translation)))}")


@command.command("import", epilog="Example: pnpgen translate import my-game my-game-fr.csv")
@options.game
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@options.language("Default: the one that the file names.", "TAG")
def import_(game: str, file: Path, language: str | None) -> None:
    """Take an exported CSV's translations into the PO file."""
    from generator.translate.exchange import import_sheet

    with reporting() as report:
        translation, count = import_sheet(_bench(game, report), file, language)
        say(_summary(translation, f"{count:,} imported"))


def _bench(game: str, report: Report) -> Workbench:
    from generator.translate.catalogs import Workbench

    return Workbench(options.project(), game, report)


def _summary(translation: Translation, done: str) -> str:
    from generator.base.paths import shown
    from generator.translate.update import tally

    return f"{shown(translation.path)}: {done}; {', '.join(_counts(tally(translation)))}"


def _counts(tally: dict[str, Any]) -> list[str]:
    states = ["translated", "stale", "missing"] + ["invalid"] * bool(tally["invalid"])
    return [f"{tally[state]:,} {state}" for state in states]


def _status(bench: Workbench, languages: list[dict[str, Any]]) -> str:
    lines = [f"{bench.game.name}, written in {bench.game.language}"]
    if not bench.existing:
        lines.append("  no translations: start one with `pnpgen translate update GAME --lang TAG`")
    for each in languages:
        lines.append(f"  {each['language']}: {', '.join(_counts(each))}")
        pending = sorted(each["entries"], key=lambda entry: entry["state"] == "missing")
        rows = [
            (one["state"], one["address"], f"{each['file']}:{one['line']}" if one["line"] else "")
            for one in pending[:_LISTED]
        ]
        lines += [columns(rows, "    ")] * bool(rows)
        lines += [f"    and {len(pending) - _LISTED:,} more"] * (len(pending) > _LISTED)
    return "\n".join(lines)

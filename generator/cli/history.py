"""`pnpgen history`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from generator.base.messages import columns, counted
from generator.base.players import in_words, player_range
from generator.cli import options
from generator.cli.terminal import reporting, say, say_json

if TYPE_CHECKING:
    from generator.build.history import BuildRecord


@click.command("history", epilog="Example: pnpgen history my-game")
@click.argument("game", required=False, shell_complete=options.complete_game)
@options.as_json
def command(game: str | None, as_json: bool) -> None:
    """List the remembered builds, newest first."""
    from generator.build.history import History

    with reporting() as report:
        project = options.project()
        records = [r for r in History(project).records(report) if game in (None, r.game)]
        if game is not None and not records:
            project.games([game])  # raises UsageError for an unknown game
        if as_json:
            say_json([{k: v for k, v in r._asdict().items() if k != "sources"} for r in records])
        elif records:
            say(columns([_row(record) for record in records], ""))
        else:
            say("No builds yet: `pnpgen build` makes one.")


def _row(record: BuildRecord) -> list[str]:
    from generator.base.options import PrintOptions
    from generator.build.manifest import print_options

    usual = print_options(PrintOptions())
    notes = [f"reprint since {str(name)[:8]}" for name in record.since.values()]
    notes += [f"--variant {record.variant}"] * bool(record.variant)
    notes += ["released"] * record.released
    for name, value in record.options.items():
        if value is True:
            notes.append(f"--{name.replace('_', '-')}")
        elif name == "only" or value != usual.get(name, value):
            typed = ",".join(map(str, value)) if isinstance(value, list) else value
            notes.append(f"--{name.replace('_', '-')} {typed}")
    return [
        *(
            record.build,
            record.local_time,
            f"{record.game} {record.version}".strip(),
            record.language,
        ),
        *(
            in_words(player_range(record.min_players or record.players, record.players)),
            record.paper,
            counted(record.sheets, "sheet"),
        ),
        " ".join(notes),
    ]

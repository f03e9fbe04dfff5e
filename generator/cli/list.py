"""`pnpgen list`."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, Any

import click

from generator.base.messages import columns, counted
from generator.cli import options
from generator.cli.terminal import reporting, say, say_json

if TYPE_CHECKING:
    from generator.api import Edition
    from generator.project.editions import Players


@click.command("list", epilog="Example: pnpgen list my-game --players 2 --json")
@options.games
@options.players
@options.variant
@options.language()
@options.as_json
def command(
    games: tuple[str, ...],
    players: Players,
    language: str | None,
    variant: str | None,
    as_json: bool,
) -> None:
    """Show the pieces in the box, and how many of each."""
    with reporting() as report:
        editions = options.open_project().editions(
            *games, language=language, players=players, variant=variant
        )
        for edition in editions:
            report.absorb(edition.warnings)
        if as_json:
            say_json([_as_json(edition) for edition in editions])
        else:
            say("\n\n".join(map(_table, editions)))


def _as_json(edition: Edition) -> dict[str, Any]:
    from generator.build.manifest import FORMAT

    return {
        "format": FORMAT,
        "game": edition.game,
        "language": edition.language,
        **_numbers(edition),
        "pieces": [
            {key: value for key, value in piece._asdict().items() if value is not None}
            for piece in edition.pieces
        ],
    }


def _numbers(edition: Edition) -> dict[str, Any]:
    is_range = edition.min_players < edition.players
    more = {"min_players": is_range and edition.min_players, "variant": edition.variant}
    return {"players": edition.players} | {key: value for key, value in more.items() if value}


def _table(edition: Edition) -> str:
    from generator.build.manifest import described

    totals: Counter[str] = Counter()
    rows = []
    for piece in edition.pieces:
        totals[piece.kind] += piece.count
        size = "{:g} × {:g} mm".format(*(round(side, 1) for side in piece.size_mm))
        rows.append((f"{piece.count:>4}", piece.id, piece.name, size))
    which = described({"language": edition.language} | _numbers(edition))
    pieces = ", ".join(counted(number, kind) for kind, number in totals.items()) or "no pieces"
    return f"{edition.game} ({which}): {pieces}\n{columns(rows, '')}".rstrip()

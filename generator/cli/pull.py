"""`pnpgen pull`."""

from __future__ import annotations

from itertools import takewhile
from operator import eq
from typing import TYPE_CHECKING

import click

from generator.base.messages import columns, counted
from generator.cli import options
from generator.cli.terminal import reporting, say

if TYPE_CHECKING:
    from generator.pull.refresh import Changes

_ROWS_SHOWN, _CELLS_SHOWN, _TEXT_SHOWN = 100, 4, 40


@click.command("pull", epilog="Example: pnpgen pull my-game")
@options.games
def command(games: tuple[str, ...]) -> None:
    """Download each set's spreadsheet from its `source`, and list the rows that changed.

    If a download fails, its file stays as it is. A build never uses the network.
    """
    from generator.base.diagnostics import Fault
    from generator.base.paths import shown
    from generator.pull.refresh import pull, sourced_sets

    with reporting() as report:
        project = options.project()
        names = project.games(games)
        sets = [each for name in names for each in sourced_sets(project.root, name, report)]
        if not sets and not report.has_errors:
            hint = "beside a set's `cards: deck.csv`, write `source:` and the sheet's link"
            raise Fault("no set has a `source`", hint, code="source")
        for path, changes in pull(project.root, sets, report, say_reading):
            _tell(shown(path), changes)


def say_reading(address: str) -> None:
    say(f"Reading {address}")


def _tell(name: str, changes: Changes) -> None:
    kinds = [row.kind for row in changes.rows]
    parts = [
        f"{counted(kinds.count(kind), 'row')} {kind}"
        for kind in ("changed", "added", "removed")
        if kind in kinds
    ]
    parts += [f"column `{header}` added" for header in changes.added_columns]
    parts += [f"column `{header}` removed" for header in changes.removed_columns]
    parts += ["rows reordered"] * changes.is_reordered
    say(f"{name}: {', '.join(parts) or 'no row changed'}")
    lines = []
    for row in changes.rows[:_ROWS_SHOWN]:
        cells = [f"{header}: {_difference(old, new)}" for header, old, new in row.cells]
        cells[_CELLS_SHOWN:] = ["…"] * bool(cells[_CELLS_SHOWN:])
        lines.append([row.kind, f"row {row.number}", _short(row.name), "; ".join(cells)])
    if lines:
        say(columns(lines))
    if len(kinds) > _ROWS_SHOWN:
        say(f"  and {counted(len(kinds) - _ROWS_SHOWN, 'more row')}")


def _difference(old: str, new: str) -> str:
    """Long texts are shown from just before where they start to differ."""
    same = len(list(takewhile(bool, map(eq, old, new))))
    start = same - 10 if same > _TEXT_SHOWN - 10 else 0
    shown = ("…" * bool(start) + (_short(text[start:]) or "(blank)") for text in (old, new))
    return " → ".join(shown)


def _short(text: str) -> str:
    return " ".join(text[:_TEXT_SHOWN].split()) + "…" * (len(text) > _TEXT_SHOWN)

"""`pnpgen calibrate`."""

from pathlib import Path
from typing import Any

import click

from generator.cli import options
from generator.cli.terminal import reporting, say

_HOW = {
    "long-edge": "two-sided, flipping on the long edge",
    "short-edge": "two-sided, flipping on the short edge",
    "manual": "a page on each side, turning the sheet over its long edge",
}


@click.command("calibrate", epilog="Example: pnpgen calibrate --paper letter --backs short-edge")
@options.output
@click.option(
    "--lang",
    "language",
    metavar="ar|de|en|es|fr|it|ja|ko|pl|pt|ru|zh|zh-TW",
    default="en",
    shell_complete=options.complete_literal,
    help="Default: en.",
)
@click.option("--backs", type=click.Choice(list(_HOW)), help="Default: long-edge.")
@options.settings("paper", "margin", "back_offset")
def command(output: Path | None, language: str, **flags: Any) -> None:
    """Write a two-sided sheet that shows your printer's --back-offset."""
    from generator.base.paths import shown
    from generator.build.calibrate import calibrate

    with reporting() as report:
        project = options.project()
        printing = options.print_options(project.home, flags, report)
        if printing.backs not in _HOW:  # saved settings that use one side only
            printing = printing._replace(backs="long-edge")
        path = calibrate(printing, language, project.output(output), report)
        say(
            f"{shown(path)}\n  Print it at actual size, {_HOW[printing.backs]}.\n"
            "  Hold it to the light, read X and Y, and build with --back-offset X,Y."
        )

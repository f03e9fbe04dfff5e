"""`pnpgen icons`."""

import json

import click

from generator.base.messages import columns
from generator.cli.terminal import say


@click.command("icons", epilog="Example: pnpgen icons wood")
@click.argument("words", metavar="WORD...", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of a table.")
def command(words: tuple[str, ...], as_json: bool) -> None:
    """List the bundled emoji and silhouettes whose English names have all these words."""
    from generator.graphics.icons import search

    found = search(" ".join(words))
    if as_json:
        click.echo(json.dumps([{"icon": icon, "name": name} for icon, name in found], indent=2))
    elif found:
        say(columns([[icon, "" if icon.isascii() else name] for icon, name in found]))
    else:
        say("No icon has that in its name. Try a shorter or a more usual word.")

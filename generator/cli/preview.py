"""`pnpgen preview`."""

import gc
from contextlib import suppress

import click

from generator.cli import options
from generator.cli.terminal import reporting, say


@click.command("preview", epilog="Example: pnpgen preview my-game")
@click.argument("game", required=False, shell_complete=options.complete_game)
@click.option(
    "--port",
    metavar="N",
    type=click.IntRange(0, 65535),
    default=8630,
    help="Default: 8630. 0 picks a free one.",
)
@click.option("--edit", is_flag=True, help="Also change values and translations from the page.")
def command(game: str | None, port: int, edit: bool) -> None:
    """Show the pieces, sheets and rulebook in a browser, anew with each save."""
    from generator.preview.server import Preview

    def ready(url: str) -> None:
        say(url)
        click.echo("Open this address in a browser. Ctrl-C stops the preview.", err=True)

    with reporting(), suppress(KeyboardInterrupt):
        project = options.project()
        preview = Preview(project, project.games([game] if game else [])[0], port, edit=edit)
        gc.set_threshold(2_000_000)  # a last resort: the server collects when it is idle
        gc.enable()
        preview.run(ready)

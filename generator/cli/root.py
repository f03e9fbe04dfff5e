"""The command group. Each subcommand is the module of its name.

They import the rest of the package only when they run, so that `--help` is fast.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from generator import __version__
from generator.base.isolation import allow_processes

COMMANDS = (
    *("build", "list", "stats", "check", "preview", "diff", "history"),
    *("translate", "export", "release", "calibrate", "new", "pull", "icons", "schema"),
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"generator.cli.{cmd_name}").command
        return command

    def make_context(self, *args: Any, **kwargs: Any) -> click.Context:
        with _hiding_interrupt():
            return super().make_context(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> Any:
        with _hiding_interrupt():
            return super().invoke(ctx)


class Interrupted(Exception):
    """A Ctrl-C, hidden from click, which would say "Aborted!" with the exit status of an error."""


@contextmanager
def _hiding_interrupt() -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        raise Interrupted from None


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog="Example: pnpgen build --players 4 --paper letter",
)
@click.option(
    "-C",
    "directory",
    metavar="DIR",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="The project's folder. Default: the nearest one, or else the bundled games.",
)
@click.option(
    "-j",
    "--jobs",
    metavar="N",
    type=click.IntRange(1, 60),
    envvar="PNPGEN_JOBS",
    help="How many processes may work at once. Default: one for each core, up to 8.",
)
@click.version_option(__version__, prog_name="pnpgen", message="%(prog)s %(version)s")
@click.pass_context
def pnpgen(ctx: click.Context, directory: Path | None, jobs: int | None) -> None:
    """Print-and-play games from YAML: cards, tokens, boards and rulebooks as PDF sheets."""
    ctx.obj = directory
    allow_processes()

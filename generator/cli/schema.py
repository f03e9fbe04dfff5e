"""`pnpgen schema`."""

import click

from generator.cli import options
from generator.cli.terminal import reporting, say


@click.command("schema", epilog="Example: pnpgen -C my-game schema")
def command() -> None:
    """Write JSON Schemas to schemas/, so that editors complete and check the YAML.

    Each set gets one with its own fields: run this again after declaring a field.
    """
    from generator.base.paths import shown
    from generator.project.schema import write_schemas

    with reporting():
        project = options.project()
        say("\n".join(map(shown, write_schemas(project.root, project.home.resolve()))))

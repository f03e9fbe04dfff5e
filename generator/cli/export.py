"""`pnpgen export`. Each subcommand is made from a `Target`; see export/target.py."""

from __future__ import annotations

from collections import Counter
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

import click

from generator.base.messages import counted
from generator.cli import options
from generator.cli.terminal import progress, reporting, say

if TYPE_CHECKING:
    from generator.export.run import ExportedEdition
    from generator.export.target import Target

# MODULE:CLASS in generator/export/targets/.
TARGETS = (
    "png:Png",
    "press:Press",
    "print_services:MakePlayingCards",
    "print_services:TheGameCrafter",
    "tabletop:TabletopSimulator",
    "vtt:VirtualTabletop",
)


class _Targets(click.Group):
    """Imports the targets only when a subcommand is needed, to keep `pnpgen --help` fast."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        for path in () if self.commands else TARGETS:
            self.add_command(_subcommand(resolve_name(f"generator.export.targets.{path}")))
        return super().list_commands(ctx)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return self.commands[cmd_name] if cmd_name in self.list_commands(ctx) else None


@click.group("export", cls=_Targets, epilog="Example: pnpgen export png my-game --dpi 600")
def command() -> None:
    """Write files for a press, print services, virtual tables or other uses."""


def _subcommand(target: type[Target]) -> click.Command:
    from generator.export.run import ExportRequest, export

    example = f"Example: pnpgen export {target.name} my-game {target.example}"

    @click.command(target.name, help=target.help, epilog=example)
    @options.game
    @options.output
    @options.players
    @options.variant
    @options.language()
    @options.settings("ink")
    @options.only
    @options.since("Just what is needed since a build id, manifest.json or git revision.")
    @options.draft
    @options.strict
    def subcommand(draft: bool, **flags: Any) -> None:
        request = ExportRequest(*(flags.pop(name) for name in ExportRequest._fields))
        given = {name: value for name, value in flags.items() if value is not None}
        with reporting(draft=draft) as report:
            for exported in export(options.project(), target(**given), request, report, progress):
                say(_summary(exported))

    subcommand.params += target.flags
    return subcommand


def _summary(exported: ExportedEdition) -> str:
    from generator.base.markup import plain_line
    from generator.base.paths import shown
    from generator.build.manifest import described, edition_entries

    edition = exported.edition
    head = f"{plain_line(edition.title)} ({described(edition_entries(edition))})"
    since = f" since {exported.since}" if exported.since else ""
    if not exported.files:
        return f"{head}: nothing to export{since}"
    kinds: Counter[str] = Counter()
    for design in exported.designs:
        kinds[design.kind] += design.quantity
    pieces = ", ".join(counted(number, kind) for kind, number in kinds.items()) or "0 pieces"
    return (
        f"{head}: {pieces} of {counted(len(exported.designs), 'design')}{since}\n"
        f"  {shown(exported.folder)}\n"
        f"    {', '.join(exported.files)}"
    )

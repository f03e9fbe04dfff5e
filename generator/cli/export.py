"""`pnpgen export`."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, Any

import click

from generator.cli import options
from generator.cli.terminal import counted, progress, reporting, say

if TYPE_CHECKING:
    from generator.export.run import Exported


def _base_url(ctx: click.Context, param: click.Parameter, text: str | None) -> str | None:
    if text is None:
        return None
    scheme, _, rest = text.partition("://")
    if scheme.lower() not in ("http", "https") or not rest.strip("/") or set(rest) & set("?# "):
        raise click.BadParameter("give a folder's address, such as https://example.org/my-game/")
    return text


def _shared(function: options.Command) -> options.Command:
    flags = (options.output, options.players, options.language(), options.settings("ink"))
    since = options.since("Just what is needed since a build id, manifest.json or git revision.")
    for decorate in reversed((options.game, *flags, options.only, since, options.draft)):
        function = decorate(function)
    return function


@click.group("export", epilog="Example: pnpgen export png my-game --dpi 600")
def command() -> None:
    """Write pictures for print services, Tabletop Simulator or other uses."""


@command.command(epilog="Example: pnpgen export png my-game --dpi 600 --bleed 3")
@_shared
@click.option("--dpi", metavar="N", type=click.IntRange(10, 2400), help="Default: 300.")
@options.settings("bleed", about="Include this much beyond each edge. Default: 0.")
def png(**flags: Any) -> None:
    """A picture of each design and side."""
    _export("png", **flags)


@command.command(epilog="Example: pnpgen export tts my-game --base-url https://example.org/game/")
@_shared
@click.option(
    "--base-url",
    metavar="URL",
    callback=_base_url,
    help="Where you will upload the folder. Default: the pictures' paths on this computer.",
)
def tts(**flags: Any) -> None:
    """A saved object for Tabletop Simulator."""
    _export("tts", **flags)


@command.command(epilog="Example: pnpgen export tgc my-game --players 4")
@_shared
def tgc(**flags: Any) -> None:
    """Cards for The Game Crafter."""
    _export("tgc", **flags)


@command.command(epilog="Example: pnpgen export mpc my-game --players 4")
@_shared
def mpc(**flags: Any) -> None:
    """Cards for MakePlayingCards."""
    _export("mpc", **flags)


def _export(target: str, *, draft: bool, **flags: Any) -> None:
    """The saved settings are left aside: they are the home printer's."""
    from generator.export.run import ExportRequest, export

    request = ExportRequest(
        target, **{name: value for name, value in flags.items() if value is not None}
    )
    with reporting(draft=draft) as report:
        for exported in export(options.project(), request, report, progress):
            say(_summary(exported))


def _summary(exported: Exported) -> str:
    from generator.base.paths import shown

    edition = exported.edition
    head = f"{exported.title} ({edition.language}, {counted(edition.players, 'player')})"
    since = f" since {exported.since}" if exported.since else ""
    if not exported.designs:
        return f"{head}: nothing to export{since}"
    kinds: Counter[str] = Counter()
    for design in exported.designs:
        kinds[design.kind] += design.quantity
    pieces = ", ".join(counted(number, kind) for kind, number in kinds.items())
    return (
        f"{head}: {pieces} of {counted(len(exported.designs), 'design')}{since}\n"
        f"  {shown(exported.folder)}\n"
        f"    {counted(exported.pictures, 'picture')}, {', '.join(exported.others)}"
    )

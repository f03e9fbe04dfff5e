"""The arguments and options that several commands share."""

from __future__ import annotations

import re
from collections.abc import Callable, Container
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

if TYPE_CHECKING:
    from generator import api
    from generator.base.diagnostics import Report
    from generator.base.options import PrintOptions
    from generator.project.folder import ProjectFolder

Command = TypeVar("Command", bound=Callable[..., Any])


def project() -> ProjectFolder:
    from generator.project.folder import ProjectFolder

    return ProjectFolder.find(click.get_current_context().find_root().obj)


def open_project() -> api.Project:
    from generator import api

    return api.open(click.get_current_context().find_root().obj)


def jobs() -> int:
    from generator.base.parallel import default_jobs

    return click.get_current_context().find_root().params.get("jobs") or default_jobs()


def complete_game(ctx: click.Context, param: click.Parameter, start: str) -> list[str]:
    from generator.base.paths import BUNDLED
    from generator.load.folders import game_names, nearest_project

    root = ctx.find_root().params.get("directory") or nearest_project(Path.cwd()) or BUNDLED
    return _offered(game_names(root), start)


def complete_language(ctx: click.Context, param: click.Parameter, start: str) -> list[str]:
    """Those of the games that have been typed, or else of all."""
    from generator.base.diagnostics import Fault, ProjectError, Report
    from generator.project.folder import ProjectFolder
    from generator.project.languages import languages

    # Beside an option that lacks its value, click leaves the arguments unparsed.
    tags, report = [], Report()
    with suppress(Fault, ProjectError):
        found = ProjectFolder.find(ctx.find_root().params.get("directory"))
        for name in found.games([name for name in found.games() if name in ctx.args]):
            tags += languages(found.load(name, report), report)
    return _offered([*dict.fromkeys(tags), *_literals(param)], start)


def complete_literal(ctx: click.Context, param: click.Parameter, start: str) -> list[str]:
    return _offered(_literals(param), start)


def _literals(param: click.Parameter) -> list[str]:
    """The words of a metavar such as `N|all` that are typed as they stand."""
    return [word for word in (param.metavar or "").split("|") if word[:1].islower()]


def _offered(words: list[str], start: str) -> list[str]:
    return [word for word in words if word.startswith(start)]


def _players(ctx: click.Context, param: click.Parameter, text: str | None) -> int | str | None:
    if text is None or text == "all" or re.fullmatch(r"\d+[-–]\d+", text):
        return text
    try:
        return int(text)
    except ValueError:
        raise click.BadParameter("give a whole number, a range such as 2-4, or `all`") from None


def _setting(ctx: click.Context, param: click.Parameter, text: str | None) -> Any:
    if text is None or ctx.resilient_parsing:
        return None
    from generator.base.diagnostics import Fault
    from generator.project.settings import parse_setting

    try:
        return parse_setting(param.name or "", text)
    except Fault as fault:
        raise click.BadParameter(f"{fault.message}; {fault.hint}") from None


def _settings(ctx: click.Context, param: click.Parameter, texts: tuple[str, ...]) -> list[Any]:
    return [_setting(ctx, param, text) for text in texts]


games = click.argument("games", nargs=-1, metavar="[GAME]...", shell_complete=complete_game)
game = click.argument("game", shell_complete=complete_game)
players = click.option(
    "--players",
    metavar="N|N-N|all",
    callback=_players,
    help="A range such as 2-4 gives one box for all of them. Default: the game's largest.",
    shell_complete=lambda *_: ["all"],
)
variant = click.option("--variant", metavar="NAME", help="One of game.yaml's `variants`, or none.")
skip_cosmetic = click.option(
    "--skip-cosmetic", is_flag=True, help="With --since: leave out pieces that only look different."
)
output = click.option(
    "-o",
    "--output",
    metavar="DIR",
    type=click.Path(path_type=Path),
    help="Default: output/ in the project.",
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
only = click.option(
    "--only",
    multiple=True,
    metavar="SET[/ID]",
    callback=lambda ctx, param, values: tuple(value.strip("/") for value in values),
    help="Just this set or piece; may be repeated.",
)
strict = click.option("--strict", is_flag=True, help="Make every warning an error.")
draft = click.option(
    "--draft", is_flag=True, help="Print what does not fit or is missing anyway, marked."
)

_SETTINGS = {
    "paper": ("a4|letter|a3|a5|legal|tabloid|WxH", "Default: a4."),
    "backs": ("long-edge|short-edge|manual|fold|none", "Default: long-edge."),
    "back_offset": ("X,Y", "Move the backs right and down, in mm; see `pnpgen calibrate`."),
    "bleed": ("MM", "Give each piece its own bleed. Default: 0, cards touch."),
    "margin": ("MM", "What the printer leaves blank at each edge. Default: 6.35."),
    "marks": ("corners|lines|silhouette|none", "Cut marks. Default: corners."),
    "ink": ("color|low|gray", "Default: color."),
}


def language(
    about: str = "Default: the game's own.", metavar: str = "TAG|all", **more: Any
) -> Callable[[Command], Command]:
    return click.option(
        "--lang", "language", metavar=metavar, help=about, shell_complete=complete_language, **more
    )


def since(about: str, *, required: bool = False) -> Callable[[Command], Command]:
    return click.option("--since", metavar="REF", required=required, help=about)


def settings(
    *names: str, about: str = "", repeated: Container[str] = ()
) -> Callable[[Command], Command]:
    """Flags for these print options, or for all. One that is not given arrives as None."""

    def decorate(command: Command) -> Command:
        for name in reversed(names or tuple(_SETTINGS)):
            metavar, usual = _SETTINGS[name]
            command = click.option(
                "--" + name.replace("_", "-"),
                metavar=metavar,
                multiple=name in repeated,
                callback=_settings if name in repeated else _setting,
                help=(about or usual) + " May be repeated." * (name in repeated),
                shell_complete=complete_literal,
            )(command)
        return command

    return decorate


def print_options(home: Path, flags: dict[str, Any], report: Report) -> PrintOptions:
    """The saved settings, with the flags over them."""
    from generator.project.settings import saved_options

    saved = saved_options(home, report)
    report.stop_on_errors()
    return saved._replace(**{name: value for name, value in flags.items() if value is not None})

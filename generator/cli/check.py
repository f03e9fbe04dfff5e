"""`pnpgen check`."""

import click

from generator.base.messages import counted
from generator.cli import options
from generator.cli.terminal import progress, reporting, say, say_json


@click.command("check", epilog="Example: pnpgen check my-game --lang de")
@options.games
@options.language("Default: every language.", "TAG")
@options.settings("ink")
@options.variant
@options.strict
@options.as_json
def command(
    games: tuple[str, ...],
    language: str | None,
    ink: str | None,
    variant: str | None,
    strict: bool,
    as_json: bool,
) -> None:
    """Find every fault in every edition, and write nothing.

    Like `build`, it inspects each finished face for text that is hidden, cut off or unreadable.
    """
    with reporting(quiet=as_json) as report:
        editions = 0
        with report.catching():
            project = options.open_project()
            found = project.check(
                *games,
                language=language,
                ink=ink,
                variant=variant,
                strict=strict,
                jobs=options.jobs(),
                progress=progress,
            )
            editions = found.editions
            report.absorb(found)
        if as_json:
            listed = [diagnostic.as_json() for diagnostic in report.diagnostics]
            say_json({"ok": not report.has_errors, "editions": editions, "diagnostics": listed})
        elif not report.has_errors:
            warnings = counted(len(report.warnings), "warning")
            say(f"{counted(editions, 'edition')} checked: no errors, {warnings}")

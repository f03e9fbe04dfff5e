"""`pnpgen build --watch`."""

import gc
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

import click

from generator import api
from generator.base.diagnostics import Fault, ProjectError, Report, UsageError
from generator.base.messages import printable
from generator.base.paths import shown
from generator.cli.terminal import echo, reporting
from generator.output.guards import signals_held
from generator.project.folder import ProjectFolder
from generator.project.watch import Watcher, crash, forget_fonts


def keep_building(
    project: ProjectFolder, build: Callable[[Report, api.Project], Iterable[Path]]
) -> None:
    """`build` gives the folders that it writes. Only a wrong call, at the start, ends the watch."""
    watcher, watched = Watcher(project), api.Project(project)
    with suppress(KeyboardInterrupt):
        for saved in watcher.saves():
            if saved:
                more = f" and {len(saved) - 1} more" if len(saved) > 1 else ""
                echo(printable(f"\n{time.strftime('%X')} {shown(min(saved))}{more}"), err=True)
            forget_fonts(project, saved)
            with suppress(click.exceptions.Exit), reporting() as report:
                try:
                    watcher.ignored.update(folder.resolve() for folder in build(report, watched))
                except (Fault, ProjectError):
                    raise
                except UsageError as error:
                    if not saved:
                        raise
                    raise Fault(str(error), "bring it back, or start the watch anew") from None
                except Exception as error:
                    raise crash(error) from None
            echo("Watching for changes. Ctrl-C stops.", err=True)
            with signals_held():  # Python would drop a Ctrl-C that comes inside a `__del__`
                gc.collect()  # the command runs with the collector off

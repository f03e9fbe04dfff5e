"""`stats`: the figures of a game's editions. No face is drawn, and nothing is written."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from typing import NamedTuple

from generator.base.diagnostics import Report, UsageError, suggest
from generator.build.inventory import entry_with_variables
from generator.build.manifest import FORMAT, Json, edition_entries
from generator.build.request import Request
from generator.project.editions import check_selection, choose_editions, is_selected
from generator.project.folder import ProjectFolder
from generator.reprint.baseline import find_baseline
from generator.resolve.edition import Edition
from generator.stats.summary import summary, with_old


class Stats(NamedTuple):
    title: str
    since: str
    content: Json


def stats(
    project: ProjectFolder, request: Request, by: Sequence[str], report: Report
) -> Iterator[Stats]:
    """An edition whose `checks` fail has figures too: they are what shows why."""
    with ExitStack() as stack:
        baseline = None
        if request.since is not None:
            baseline = stack.enter_context(find_baseline(project, request.since, report, request))
            request = baseline.with_defaults(request)
        choices = choose_editions(
            project, request.games, request.language, request.players, report, request.variant
        )
        check_selection(request.only, [choice.loaded for choice in choices])
        for choice in choices:
            edition = choice.open(report)
            pieces = edition.pieces
            if any(error.code != "check" for error in report.errors):
                return
            _check_fields(edition, by)
            content = _summary(list(map(entry_with_variables, pieces)), request, by)
            head = {"format": FORMAT, "game": edition.game.name}
            head |= edition_entries(edition) | {"language": edition.language}
            since = ""
            if baseline:
                old = baseline.old_inventory(edition, request.options)
                content = with_old(content, _summary(old["pieces"], request, by))
                head["since"] = baseline.identity | {k: old[k] for k in ("language", "players")}
                since = baseline.describe(old)
            yield Stats(edition.title, since, head | content)


def _summary(pieces: list[Json], request: Request, by: Sequence[str]) -> Json:
    return summary([piece for piece in pieces if is_selected(piece["id"], request.only)], by)


def _check_fields(edition: Edition, by: Sequence[str]) -> None:
    known = sorted({name for each in edition.game.sets for name in edition.sets[each].field_names})
    for name in (path.partition(".")[0] for field in by for path in field.split(",")):
        if name not in known:
            raise UsageError(f"--by: no piece has a field `{name}`; {suggest(name, known)}")

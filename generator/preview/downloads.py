"""The PDFs that the page offers: an edition, or the reprint since an earlier build."""

import io
import zipfile

from generator.api import Build, Project
from generator.base.diagnostics import Fault, ProjectError, Report, UsageError
from generator.build import manifest
from generator.build.history import History
from generator.preview.edition_views import EditionKey
from generator.project.folder import ProjectFolder

ZIP_NAME = "all.zip"
_BUILDS_LISTED = 50


def earlier_builds(project: ProjectFolder, game: str) -> list[manifest.Json]:
    """Newest first."""
    records = [each for each in History(project).records(Report()) if each.game == game]
    keys = "build", "date", "language", "players", "paper"
    return [
        {key: getattr(each, key) for key in keys} | {"ink": each.options.get("ink", "color")}
        for each in records[:_BUILDS_LISTED]
    ]


def download(
    project: ProjectFolder, edition: EditionKey, name: str, since: str, *, record: bool
) -> bytes:
    """One PDF as `build` would write it, or all of them for `ZIP_NAME`. A reprint is of the
    edition that `since` was built for."""
    built = _build(project, edition, since)
    files = {file.name: built.files[file.name] for file in built.details.summaries}
    if not files:
        raise Fault("Nothing has changed since that build.")
    if name != ZIP_NAME and name not in files:
        raise Fault("This edition has no such file.")
    if record:
        _remember(project, built)
    if name in files:
        return files[name]
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as packed:
        for file, content in files.items():
            packed.writestr(file, content)
    return archive.getvalue()


def _build(project: ProjectFolder, edition: EditionKey, since: str) -> Build:
    game, language, players, ink, variant = edition
    if since and since not in History(project).ids():  # it must not name a file or a revision
        raise Fault("The history has no such build.")
    try:
        if since:
            (built,) = Project(project).build(game, since=since)
        else:
            (built,) = Project(project).build(
                game, language=language, players=players, ink=ink, variant=variant
            )
    except UsageError as error:
        raise Fault(str(error)) from None
    except ProjectError as error:
        first = next(each for each in error.diagnostics if each.severity == "error")
        raise Fault(f"Mend the errors first: {first.message}") from None
    return built


def _remember(project: ProjectFolder, built: Build) -> None:
    report, details = Report(), built.details
    sheets = sum(file.sheets for file in details.summaries)
    serialized = built.files[manifest.NAME]
    History(project).remember(built.manifest, serialized, sheets, details.sources, report)
    for warning in report.warnings:
        raise Fault(f"The history cannot keep it: {warning.message.rpartition(': ')[2]}")

"""Making a game's release, and writing its folder."""

import io
import json
import zipfile
from functools import partial
from pathlib import Path
from typing import NamedTuple

from generator.base.diagnostics import Report
from generator.build import manifest
from generator.build.history import History
from generator.output.folder import publish
from generator.project.editions import Progress, choose_editions, each_edition
from generator.project.folder import ProjectFolder
from generator.release import site
from generator.release.changelog import as_plain_text
from generator.release.editions import file_stem, release_edition
from generator.release.model import ReleasedEdition, ReleaseRequest

INDEX = "release.json"


class Release(NamedTuple):
    folder: Path
    editions: list[ReleasedEdition]
    archive: str


def release(
    project: ProjectFolder,
    request: ReleaseRequest,
    output: Path | None,
    report: Report,
    *,
    strict: bool,
    jobs: int,
    progress: Progress,
) -> Release:
    """Nothing is written unless every edition builds."""
    wanted = request.build
    choices = choose_editions(project, wanted.games, wanted.language, wanted.players, report)
    game = choices[0].loaded.game
    work = partial(release_edition, project, request)
    editions = list(each_edition(choices, work, report, jobs, progress, strict=strict))
    report.stop_on_errors()

    stem = file_stem(game.name, game.version)
    files = {file.name: file.content for each in editions for file in each.downloads}
    for each in editions:
        if each.changelog:
            heading = " · ".join(filter(None, (each.title, each.words.get("version"))))
            text = as_plain_text(heading, each.changelog)
            files[f"{stem}-{each.language}-changes.txt"] = text.encode("utf-8", "replace")
    archive = f"{stem}.zip"
    files[archive] = _zipped(files)
    for each in {each.language: each for each in editions}.values():
        files |= each.gallery.files
    files |= site.pages(editions, archive, project.fonts)
    files[INDEX] = _index(game.name, game.version, editions, list(files))
    folder = project.output(output, f"{game.name}/release")
    publish(folder, files, index=INDEX)

    history = History(project)
    for built in (file.built for each in editions for file in each.downloads if not file.is_update):
        sheets = sum(file.sheets for file in built.summaries)
        serialized = built.files[manifest.NAME]
        history.remember(built.manifest, serialized, sheets, built.sources, report, released=True)
    return Release(folder, editions, archive)


def _zipped(files: dict[str, bytes]) -> bytes:
    """Without dates, so that the same input gives the same bytes. PDFs are compressed already."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            archive.writestr(entry, data)
    return content.getvalue()


def _index(game: str, version: str, editions: list[ReleasedEdition], files: list[str]) -> bytes:
    downloads = [
        {
            "file": file.name,
            **{key: file.built.manifest[key] for key in ("build", "language", "players", "paper")},
            "ink": file.built.manifest["options"]["ink"],
            "pages": file.pages,
            "update": file.is_update,
        }
        for each in editions
        for file in each.downloads
    ]
    head = {"format": manifest.FORMAT, "game": game, "version": version or None}
    content = json.dumps(head | {"downloads": downloads, "files": files}, indent=1)
    return f"{content}\n".encode()

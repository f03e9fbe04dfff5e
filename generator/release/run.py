"""Making a game's release, and writing its folder."""

import io
import json
import re
import zipfile
from contextlib import ExitStack
from functools import partial
from itertools import product
from pathlib import Path
from typing import NamedTuple

from generator.base.diagnostics import Report
from generator.base.markup import plain_line
from generator.build import manifest
from generator.build.build_edition import BuiltEdition, build_edition
from generator.build.history import History
from generator.build.request import Request
from generator.layout.face_cache import FaceCache
from generator.output.folder import publish
from generator.preflight.compositor import InspectingCompositor
from generator.project.editions import Progress, choose_editions, each_edition
from generator.project.folder import LoadedGame, ProjectFolder
from generator.release import site
from generator.release.changelog import as_plain_text, changelog
from generator.release.gallery import gallery
from generator.release.model import Download, ReleasedEdition, ReleaseRequest
from generator.reprint.baseline import Baseline, find_baseline
from generator.reprint.comparison import compare
from generator.reprint.plan import plan_reprint
from generator.resolve.edition import Edition

_INK_NAMES = {"color": "color", "low": "low-ink", "gray": "gray"}
_WORDS = (
    *("about", "language", "players", "paper", "ink", "color", "low", "gray", "download"),
    *("all_files", "zip", "pieces", "search", "no_match", "close", "update", "update_about"),
)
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
    work = partial(_release_edition, project, request)
    editions = list(each_edition(choices, work, report, jobs, progress, strict=strict))
    report.stop_on_errors()

    stem = _file_stem(game.name, game.version)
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


def _release_edition(
    project: ProjectFolder, request: ReleaseRequest, edition: Edition, loaded: LoadedGame
) -> ReleasedEdition:
    """Raises ProjectError if any of its builds has an error."""
    faces = FaceCache()  # they are the same on every paper
    downloads, changes = [], None

    def build(each: Request, baseline: Baseline | None = None) -> BuiltEdition:
        plan = partial(plan_reprint, baseline) if baseline else None
        built = build_edition(project, each, edition, loaded, plan, faces=faces)
        assert built
        return built

    for paper, ink in product(request.papers, request.inks):
        options = request.build.options._replace(paper=paper, ink=ink)
        each = request.build._replace(
            options=options, language=edition.languages, players=edition.players
        )
        name = (
            f"{_file_stem(edition.game.name, edition.game.version)}-{edition.languages}"
            f"-{edition.players}p-{paper.name}-{_INK_NAMES[ink]}"
        )
        whole = build(each._replace(since=None))
        downloads.append(Download(f"{name}.pdf", whole))
        with ExitStack() as stack:
            if baseline := _baseline(project, each, edition, stack):
                if (update := build(each, baseline)).files:
                    downloads.append(Download(f"{name}-update.pdf", update, is_update=True))
                if changes is None:
                    comparison = compare(baseline, loaded, edition, whole.manifest, options)
                    changes = changelog(comparison, each.since or "", edition)

    ink = "color" if "color" in request.inks else request.inks[0]
    shown = gallery(InspectingCompositor(edition, project.fonts, ink, faces), loaded, request)
    edition.report.stop_on_errors()
    sizes = {each.name: _size(each, edition) for each in downloads}
    title, language, words = plain_line(edition.title), edition.languages, _words(edition)
    return ReleasedEdition(
        title, language, edition.players, downloads, shown, changes, words, sizes
    )


def _file_stem(game: str, version: str) -> str:
    """Safe in an address and on any file system."""
    return "-".join(re.findall(r"[\w]+(?:\.\w+)*", f"{game} {version}")) or "game"


def _baseline(
    project: ProjectFolder, request: Request, edition: Edition, stack: ExitStack
) -> Baseline | None:
    """None if what `--since` names is of another language, which nobody could update from."""
    if request.since is None:
        return None
    baseline = stack.enter_context(find_baseline(project, request.since, Report(), request))
    baseline.with_defaults(request)  # refuses a build of another game
    old = baseline.old_inventory(edition, request.options)
    return baseline if old["language"] == edition.languages else None


def _words(edition: Edition) -> dict[str, str]:
    say, game = edition.words, edition.game
    least, most = game.players[0], game.players[-1]
    words = {key: say(f"release.{key}") for key in _WORDS}
    if least < most:
        words["player_range"] = say("release.player_range", least=least, most=most)
    else:
        words["player_range"] = (
            say("sheet.solo") if most == 1 else say("sheet.players", players=most)
        )
    if game.version:
        words["version"] = say("release.version", version=game.version)
    return {key: plain_line(text) for key, text in words.items()}


def _size(download: Download, edition: Edition) -> str:
    size = edition.words("release.size", pages=download.pages, megabytes=download.megabytes)
    return plain_line(size)

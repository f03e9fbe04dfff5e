"""Making a game's release, and writing its folder."""

import io
import json
import re
import zipfile
from contextlib import suppress
from functools import partial
from itertools import product
from pathlib import Path
from typing import NamedTuple

from generator.base.diagnostics import Fault, Report
from generator.build import manifest
from generator.build.history import History
from generator.build.manifest import Json
from generator.export.targets.vtt import vtt_file
from generator.load.model import Game
from generator.output.folder import publish
from generator.project.editions import Progress, choose_editions, each_edition
from generator.project.folder import ProjectFolder
from generator.release import site
from generator.release.changelog import as_plain_text
from generator.release.edition import file_stem, release_edition
from generator.release.model import ReleasedEdition, ReleaseRequest
from generator.reprint.old_manifest import rulebook_paper
from generator.reprint.versions import Version, edition_key, released_versions, store

_INDEXED = ("build", "language", "players", "min_players", "variant", "paper")
INDEX = "release.json"


class Release(NamedTuple):
    folder: Path
    editions: list[ReleasedEdition]
    archive: str
    record: Path | None  # of its version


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
    choices = choose_editions(
        project, wanted.games, wanted.language, wanted.players, report, wanted.variant
    )
    game = choices[0].loaded.game
    versions = released_versions(project, game.name) if game.version else []
    same = next((each for each in versions if each.name == game.version), None)
    earlier = versions[: versions.index(same)] if same else versions
    work = partial(release_edition, project, request, earlier)
    editions = list(each_edition(choices, work, report, jobs, progress, strict=strict, final=True))
    report.stop_on_errors()

    records = [record for each in editions for record in each.records]
    if same and not request.replace:
        _refuse_other_content(same, records, game)
        made = set(map(_file_key, records))
        records = [each for each in same.editions if _file_key(each) not in made] + records

    stem = file_stem(game.name, game.version)
    folder = project.output(output, f"{game.name}/release")
    files = {file.name: file.content for each in editions for file in each.downloads}
    for each in {each.language: each for each in reversed(editions)}.values():
        if each.changelogs:
            text = as_plain_text(each.title, each.changelogs)
            files[f"{stem}-{each.language}-changes.txt"] = text.encode("utf-8", "replace")
    kept = _earlier_files(folder, game.version, replace=request.replace)
    kept = {name: version for name, version in kept.items() if name not in files}
    of_this = (name for name, version in kept.items() if version == game.version)
    archive = f"{stem}.zip"
    added_to = {
        name: (folder / name).read_bytes() for name in of_this if name.endswith((".pdf", ".txt"))
    }
    files[archive] = _zipped(added_to | files)
    for each in editions:
        files |= each.gallery.files
    if tables := [each.table for each in editions if each.table]:
        files[f"{stem}.vtt"] = vtt_file(tables)
    kept = {name: version for name, version in kept.items() if name not in files}
    files |= site.pages(editions, archive, f"{stem}.vtt" * bool(tables), list(kept), project.fonts)
    files[INDEX] = _index(game.name, game.version, editions, list(files), kept)
    publish(folder, files, index=INDEX, keep=kept)
    record = None
    if game.version:
        record = store(
            project, game.name, Version(game.version, [v.name for v in earlier], records)
        )

    history = History(project)
    for built in (file.built for each in editions for file in each.downloads if not file.is_update):
        sheets = sum(file.sheets for file in built.summaries)
        serialized = built.files[manifest.NAME]
        history.remember(built.manifest, serialized, sheets, built.sources, report, released=True)
    return Release(folder, editions, archive, record)


def _file_key(box: Json) -> tuple[object, ...]:
    return *edition_key(box), box["paper"], box["options"].get("ink")


def _refuse_other_content(released: Version, new: list[Json], game: Game) -> None:
    """Else the next update pack would be wrong for the people who hold the first one."""

    def pieces(box: Json, *keys: str) -> set[tuple[object, ...]]:
        return {tuple(piece[key] for key in keys) for piece in box["pieces"]}

    for old, box in product(released.editions, new):
        # Another language has other faces, but the same pieces.
        keys = ("fingerprint", "count") if old["language"] == box["language"] else ("id", "count")
        if edition_key(old)[1:] != edition_key(box)[1:] or ("min_players" in box and "id" in keys):
            continue
        is_same_file = _file_key(old) == _file_key(box) and rulebook_paper(old) == rulebook_paper(
            box
        )
        if pieces(old, *keys) != pieces(box, *keys) or (
            is_same_file and old["rulebook"] != box["rulebook"]
        ):
            message = f"version {released.name} is already released, with other content"
            hint = "give the game a new `version`; if nobody has the first one, add --replace"
            raise Fault(message, hint, game.settings.entries["version"].place, code="released")


def _earlier_files(folder: Path, version: str, *, replace: bool) -> dict[str, str]:
    """The downloads that stay in the folder, each with its version."""
    with suppress(OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError):
        index = json.loads((folder / INDEX).read_bytes())
        downloads = (
            name for name in index["files"] if re.fullmatch(r"[\w.+-]+\.(pdf|zip|txt|vtt)", name)
        )
        found = {name: index.get("earlier", {}).get(name, index["version"]) for name in downloads}
        return {
            name: old
            for name, old in found.items()
            if old and not (replace and old == version) and (folder / name).is_file()
        }
    return {}


def _zipped(files: dict[str, bytes]) -> bytes:
    """Without dates, so that the same input gives the same bytes. PDFs are compressed already."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            archive.writestr(entry, data)
    return content.getvalue()


def _index(
    game: str, version: str, editions: list[ReleasedEdition], files: list[str], kept: dict[str, str]
) -> bytes:
    downloads = [
        {
            "file": file.name,
            **{key: file.built.manifest[key] for key in _INDEXED if key in file.built.manifest},
            "ink": file.built.manifest["options"]["ink"],
            "pages": file.pages,
            "update": file.is_update,
            **({"since": file.since} if file.is_update else {}),
        }
        for each in editions
        for file in each.downloads
    ]
    head = {"format": manifest.FORMAT, "game": game, "version": version or None}
    content = json.dumps(
        head | {"downloads": downloads, "files": [*files, *kept], "earlier": kept}, indent=1
    )
    return f"{content}\n".encode()

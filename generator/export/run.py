"""`export`: each chosen edition to a folder of pictures."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from generator.base.diagnostics import Fault, Report
from generator.base.markup import plain_line
from generator.base.options import PrintOptions
from generator.base.sizes import BLEED
from generator.build.request import Request
from generator.export.designs import lay_out_designs
from generator.export.model import Design, Listing, Sheet
from generator.export.pictures import plain_pictures
from generator.export.quantities import quantities_csv
from generator.export.render import render_sheets
from generator.export.services import SERVICES, service_pictures
from generator.export.tabletop import Tabletop, thumbnail
from generator.layout.compositor import Compositor
from generator.output.folder import publish, withdraw
from generator.output.symbols import credits
from generator.project.editions import Players, Progress, choose_editions, each_edition
from generator.project.folder import LoadedGame, ProjectFolder
from generator.project.selection import check_selection, folder_ending, is_selected
from generator.reprint.baseline import find_baseline
from generator.reprint.comparison import Comparison, survey
from generator.resolve.edition import Edition

INDEX = "export.json"


class ExportRequest(NamedTuple):
    target: str  # png, tts, or one of SERVICES
    game: str
    language: str | None = None
    players: Players = None
    ink: str | None = None
    since: str | None = None
    only: tuple[str, ...] = ()
    output: Path | None = None
    dpi: int = 300
    bleed: float = 0.0
    base_url: str | None = None


class Exported(NamedTuple):
    edition: Edition
    folder: Path
    designs: list[Design]  # none, and no folder either, if nothing is needed since the baseline
    since: str  # what it was compared against
    pictures: int = 0
    others: tuple[str, ...] = ()  # the files to open

    @property
    def title(self) -> str:
        return plain_line(self.edition.title)


def export(
    project: ProjectFolder,
    request: ExportRequest,
    report: Report,
    progress: Progress,
) -> Iterator[Exported]:
    """An edition with a fault is reported and not written; the others are."""
    if request.bleed > BLEED:
        message = f"artwork reaches {BLEED} mm past the trim; beyond that is only the background"
        report.warn(Fault(message, f"use --bleed {BLEED} or less", code="export"))
    options = PrintOptions(ink=request.ink or "color")
    given = frozenset({"ink"} if request.ink else ())
    asked = Request((request.game,), request.language, request.players, options, given=given)
    with ExitStack() as stack:
        baseline = None
        if request.since is not None:
            baseline = stack.enter_context(find_baseline(project, request.since, report))
            asked = baseline.completed(asked)
            request = request._replace(ink=asked.options.ink)
        choices = choose_editions(project, asked.games, asked.language, asked.players, report)
        check_selection(request.only, [choice.loaded for choice in choices])

        def export_edition(edition: Edition, loaded: LoadedGame) -> Exported | None:
            changes = survey(baseline, loaded, edition, asked.options) if baseline else None
            designs = _designs(project, edition, request, changes)
            edition.report.stop_on_errors()
            folder = _folder(project, edition, request)
            about = Exported(edition, folder, designs, changes.since if changes else "")
            if designs:
                return _write(about, request, progress)
            if changes:
                withdraw(folder, index=INDEX)
                return about
            if request.only and request.players == "all":
                return None
            raise _nothing(edition, request)

        yield from each_edition(choices, export_edition, report)


def _designs(
    project: ProjectFolder, edition: Edition, request: ExportRequest, changes: Comparison | None
) -> list[Design]:
    needed = changes.needed if changes else {piece.label: piece.count for piece in edition.pieces}
    wanted = [
        (piece, needed[piece.label])
        for piece in edition.pieces
        if piece.label in needed and is_selected(piece.label, request.only)
    ]
    compositor = Compositor(edition, project.fonts, request.ink or "color")
    return lay_out_designs(compositor, wanted, SERVICES.get(request.target))


def _nothing(edition: Edition, request: ExportRequest) -> Fault:
    what = "cards" if request.target in SERVICES else "pieces"
    among = " among those of --only" if request.only else ""
    message = f"the edition for {edition.players} players has no {what}{among} to export"
    hint = "`pnpgen list` shows what it has; `export png` takes every kind of piece"
    return Fault(message, hint, edition.game.title.place, code="export")


def _folder(project: ProjectFolder, edition: Edition, request: ExportRequest) -> Path:
    ending = folder_ending(edition.report.draft, request.since, request.only)
    name = f"{edition.language}-{edition.players}p-{request.target}{ending}"
    return project.output(request.output, f"{edition.game.name}/{name}")


def _write(about: Exported, request: ExportRequest, progress: Progress) -> Exported:
    edition, folder, designs = about.edition, about.folder, about.designs
    credit = "\n".join(credits(face for d in designs for face in (d.front, d.back) if face))
    files: dict[str, bytes] = {}
    if request.target == "tts":
        table = Tabletop(designs, lambda name: _address(name, folder, request.base_url), credit)
        saved = f"{edition.game.name}-{folder.name}"
        files[f"{saved}.json"] = table.saved_object(about.title)
        sheets, listings = {**table.sheets, f"{saved}.png": thumbnail(designs)}, table.listings
    elif service := SERVICES.get(request.target):
        sheets, listings = service_pictures(designs, service)
    else:
        sheets, listings = plain_pictures(designs, request.dpi, request.bleed)
    files["quantities.csv"] = quantities_csv(listings)
    if credit:
        files["credits.txt"] = f"{credit}\n".encode()
    others = tuple(files)
    files |= _pictures(sheets, request.ink == "gray", progress)
    files[INDEX] = _index(edition, request.target, list(files), listings)
    publish(folder, files, index=INDEX)
    return about._replace(pictures=len(sheets), others=others)


def _pictures(sheets: dict[str, Sheet], gray: bool, progress: Progress) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    with closing(render_sheets(list(sheets.values()), gray=gray)) as pictures:
        for name in sheets:
            progress(len(files), len(sheets), name)
            files[name] = next(pictures)
    return files


def _address(name: str, folder: Path, base_url: str | None) -> str:
    if base_url:
        return f"{base_url.rstrip('/')}/{quote(name)}"
    return (folder.resolve() / name).as_uri()


def _index(edition: Edition, target: str, files: list[str], listings: list[Listing]) -> bytes:
    index = {
        "format": 1,
        "export": target,
        "game": edition.game.name,
        "language": edition.language,
        "players": edition.players,
        "files": files,
        "pieces": [
            {
                "id": design.id,
                "kind": design.kind,
                "name": design.name,
                "quantity": design.quantity,
                "size_mm": [round(length, 3) for length in design.front[:2]],
                "front": front,
                "back": back or None,
            }
            for design, front, back in listings
        ],
    }
    return json.dumps(index, ensure_ascii=False, indent=1).encode()

"""Runs an export target on each chosen edition, and writes its folder."""

import csv
import io
import json
import os
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from generator.base.diagnostics import Fault, Report
from generator.base.options import PrintOptions
from generator.base.spool import Spool
from generator.build.manifest import edition_entries
from generator.build.request import Request
from generator.export.target import Design, DesignFiles, Job, Output, Target, icon_credits
from generator.output.folder import publish, withdraw
from generator.preflight.compositor import InspectingCompositor
from generator.project import editions
from generator.project.editions import Players, Progress
from generator.project.folder import LoadedGame, ProjectFolder
from generator.reprint.baseline import find_baseline
from generator.reprint.comparison import Comparison, lay_out_and_compare
from generator.resolve.edition import Edition
from generator.resolve.pieces import Piece

_HEADER = ("id", "name", "quantity", "width_mm", "height_mm", "front", "back")
INDEX = "export.json"


class ExportRequest(NamedTuple):
    """The arguments and flags that every export has."""

    game: str
    language: str | None = None
    players: Players = None
    variant: str | None = None
    ink: str | None = None
    since: str | None = None
    only: tuple[str, ...] = ()
    output: Path | None = None
    strict: bool = False


class ExportedEdition(NamedTuple):
    edition: Edition
    folder: Path
    since: str  # what it was compared against
    designs: list[Design]
    files: list[str]  # as words for the summary; empty if --since found nothing to export


def export(
    project: ProjectFolder,
    target: Target,
    request: ExportRequest,
    report: Report,
    progress: Progress,
) -> Iterator[ExportedEdition]:
    """An edition with an error is reported and not written. The other editions are written."""
    target.check_flags()
    # The saved settings are not used, because they describe the home printer.
    options = PrintOptions(ink=request.ink or "color")
    given = frozenset({"ink"} if request.ink else ())
    asked = Request(
        (request.game,),
        request.language,
        request.players,
        options,
        given=given,
        variant=request.variant,
    )
    with ExitStack() as stack:
        baseline = None
        if request.since is not None:
            baseline = stack.enter_context(find_baseline(project, request.since, report, asked))
            asked = baseline.with_defaults(asked)
        choices = editions.choose_editions(
            project, asked.games, asked.language, asked.players, report, asked.variant
        )
        editions.check_selection(request.only, [choice.loaded for choice in choices])

        written: list[Edition] = []

        def export_edition(edition: Edition, loaded: LoadedGame) -> ExportedEdition | None:
            changes = None
            if baseline:
                changes = lay_out_and_compare(baseline, loaded, edition, asked.options)
            ending = editions.folder_ending(edition.report.draft, request.since, request.only)
            name = (
                "-".join(filter(None, (edition.code, target.name, edition.game.variant))) + ending
            )
            if joins := target.is_one_file and len(choices) > 1:
                name = f"all-{target.name}{ending}"
            folder = project.output(request.output, f"{edition.game.name}/{name}")
            compositor = InspectingCompositor(edition, project.fonts, asked.options.ink)
            quantities = _quantities(edition, request.only, changes)
            job = Job(compositor, loaded, quantities, request.only, changes, folder, progress)
            output = target.export(job)
            edition.report.stop_on_errors()
            since = changes.since if changes else ""
            written.append(edition)
            if output and joins and len(written) < len(choices):
                return None  # nothing is written if one of them has an error
            if output:
                files = _write(folder, edition, target, output)
                return ExportedEdition(edition, folder, since, output.designs, files)
            if changes:
                withdraw(folder, index=INDEX)
                return ExportedEdition(edition, folder, since, [], [])
            if request.only and request.players == "all":
                return None
            among = " among those of --only" if request.only else ""
            what = f"{target.accepts}{among}"
            message = f"the edition for {edition.players} players has no {what} to export"
            hint = "`pnpgen list` shows what it has; `export png` takes every kind of piece"
            raise Fault(message, hint, edition.game.title.place, code="export")

        yield from editions.each_edition(
            choices, export_edition, report, strict=request.strict, final=target.is_final
        )


def _quantities(
    edition: Edition, only: tuple[str, ...], changes: Comparison | None
) -> dict[Piece, int]:
    needed = changes.needed if changes else {piece.label: piece.count for piece in edition.pieces}
    selected = (piece for piece in edition.pieces if editions.is_selected(piece.label, only))
    return {piece: needed[piece.label] for piece in selected if piece.label in needed}


def _write(folder: Path, edition: Edition, target: Target, output: Output) -> list[str]:
    """Returns the words that describe the files in the summary."""
    small_files = {**output.main_files, "quantities.csv": _quantities_csv(output.rows)}
    if credits := icon_credits(output.designs, output.pages):
        small_files["credits.txt"] = f"{credits}\n".encode()

    # The files wait on the disk that they are for: the temporary folder may be in memory.
    disk = next(path for path in (folder, *folder.absolute().parents) if os.path.isdir(path))
    with closing(output.files), closing(Spool(disk)) as files:
        for name, content in chain(small_files.items(), output.files):
            files.add(name, content)
        files.add(INDEX, _index(edition, target.name, list(files), output.rows))
        publish(folder, files, index=INDEX)
    return [output.summary, *small_files]


def _index(edition: Edition, target: str, files: list[str], rows: list[DesignFiles]) -> bytes:
    index = {
        "format": 1,
        "export": target,
        "game": edition.game.name,
        **edition_entries(edition),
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
                **more,
            }
            for design, front, back, more in rows
        ],
    }
    return json.dumps(index, ensure_ascii=False, indent=1).encode()


def _quantities_csv(rows: Sequence[DesignFiles]) -> bytes:
    """The file starts with a byte-order mark, because Excel needs one to read UTF-8."""
    file = io.StringIO()
    table = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    table.writerow((*_HEADER, *(rows[0].more if rows else ())))
    for design, front, back, more in rows:
        size = round(design.front.width, 2), round(design.front.height, 2)
        names = _without_formula(design.id), _without_formula(design.name)
        table.writerow((*names, design.quantity, *size, front, back, *more.values()))
    return file.getvalue().encode("utf-8-sig")


def _without_formula(text: str) -> str:
    """Stop spreadsheets from running the text as a formula. Some split cells at semicolons."""
    return ";".join(map(_escape_cell, " ".join(text.split()).split(";")))


def _escape_cell(text: str) -> str:
    start = unicodedata.normalize("NFKC", text).lstrip(' "')
    return f"'{text}" if start.startswith(("=", "+", "-", "@")) else text

"""The public Python API, which `import pnpgen` gives. docs/python.md is its manual."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Unpack

from generator.base import limits
from generator.base.diagnostics import Diagnostic, Report, UsageError
from generator.base.frame import Frame
from generator.base.markup import plain
from generator.base.options import INKS
from generator.base.players import numbers_in
from generator.base.sizes import INCH
from generator.build import manifest
from generator.build.build_edition import BuiltEdition, build_edition
from generator.build.check import check_edition
from generator.build.history import History
from generator.build.request import BuildFlags, Request
from generator.layout.compositor import Compositor
from generator.output.folder import publish, withdraw
from generator.project.editions import (
    EditionChoice,
    Players,
    Progress,
    check_selection,
    choose_editions,
    each_edition,
)
from generator.project.folder import ProjectFolder
from generator.project.languages import with_fallback
from generator.project.settings import saved_options
from generator.resolve import pieces
from generator.resolve.values import Record, Struct

if TYPE_CHECKING:
    from PIL.Image import Image


def open(path: str | os.PathLike[str] | None = None) -> Project:
    """The project in that folder. Without one: the nearest project, or else the bundled games."""
    with _raising_errors():
        return Project(ProjectFolder.find(None if path is None else Path(path)))


class Diagnostics(list[Diagnostic]):
    """What `Project.check` found: a list, which also has the keys of `check --json`."""

    editions = 0

    @property
    def ok(self) -> bool:
        return all(each.severity != "error" for each in self)

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return list(self)


class Project:
    """Each method reads the files as they are when it is called."""

    def __init__(self, folder: ProjectFolder) -> None:
        self._folder = folder

    def __repr__(self) -> str:
        return f"<pnpgen.Project {self._folder.root}>"

    @property
    def games(self) -> list[str]:
        return self._folder.games()

    def check(
        self,
        *games: str,
        language: str | None = None,
        ink: str | None = None,
        variant: str | None = None,
        strict: bool = False,
        jobs: int = 1,
        progress: Progress | None = None,
    ) -> Diagnostics:
        """The errors and warnings of every edition of these games, or of all games."""
        report, found = Report(gives_up=True), Diagnostics()
        with report.catching():
            options = saved_options(self._folder.home, report)
            report.stop_on_errors()
            options = Request(options=options).with_flags({"ink": ink or options.ink}).options
            choices = choose_editions(
                self._folder, games, language or "all", "all", report, variant or "all"
            )
            work = partial(check_edition, self._folder, options)
            list(each_edition(choices, work, report, jobs, progress, strict=strict))
            found.editions = len(choices)
        found += report.diagnostics
        return found

    def edition(
        self,
        game: str,
        language: str | None = None,
        players: Players = None,
        variant: str | None = None,
    ) -> Edition:
        """By default in the game's own language, for its largest number of players."""
        first, *others = self.editions(game, language=language, players=players, variant=variant)
        if others:
            raise UsageError("`all` names several editions: use `editions`")
        return first

    def editions(
        self,
        *games: str,
        language: str | None = None,
        players: Players = None,
        variant: str | None = None,
    ) -> list[Edition]:
        """Of these games, or of all. `language`, `players` and `variant` may be "all"."""
        editions = []
        with _raising_errors() as report:
            choices = choose_editions(self._folder, games, language, players, report, variant)
            loading = list(report.diagnostics)
            for choice in choices:
                with report.catching():
                    editions.append(Edition(self, choice, loading))
        return editions

    def build(
        self,
        *games: str,
        language: str | None = None,
        players: Players = None,
        variant: str | None = None,
        jobs: int = 1,
        progress: Progress | None = None,
        **flags: Unpack[BuildFlags],
    ) -> Iterator[Build]:
        """Yields each edition that builds. If others had errors, it then raises ProjectError."""
        return self._build(
            Request(games, language, players, variant=variant), flags, jobs, progress
        )

    def _build(
        self,
        request: Request,
        flags: BuildFlags,
        jobs: int,
        progress: Progress | None = None,
        choices: Sequence[EditionChoice] = (),
    ) -> Iterator[Build]:
        folder, plan, count = self._folder, None, 0
        with _raising_errors(draft=flags.get("draft", False)) as report, ExitStack() as stack:
            request = request._replace(options=saved_options(folder.home, report))
            report.stop_on_errors()
            request = request.with_flags(flags)
            if request.since is not None:
                from generator.reprint.baseline import find_baseline
                from generator.reprint.plan import plan_reprint

                baseline = stack.enter_context(
                    find_baseline(folder, request.since, report, request)
                )
                request, plan = baseline.with_defaults(request), partial(plan_reprint, baseline)
                jobs = 1  # a baseline unpacks its files on demand, into one temporary folder
            choices = choices or choose_editions(folder, *request[:3], report, request.variant)
            if fallback := flags.get("fallback"):
                choices = [
                    each._replace(loaded=with_fallback(each.loaded, fallback, report))
                    for each in choices
                ]
            check_selection(request.only, [choice.loaded for choice in choices])
            jobs_each = jobs if len(choices) == 1 else 1
            work = partial(build_edition, folder, request, plan_reprint=plan, jobs=jobs_each)
            strict = flags.get("strict", False)
            for built in each_edition(choices, work, report, jobs, progress, strict=strict):
                count += 1
                yield Build(
                    folder, built, [each for each in report.diagnostics if each.severity != "error"]
                )
            if not (count or report.has_errors):
                raise UsageError("--only: no edition for this number of players has those pieces")


class Piece(NamedTuple):
    """One design, as `list --json` describes it."""

    id: str
    kind: str
    name: str
    count: int  # type: ignore[assignment]  # hides tuple.count
    size_mm: list[float]
    fields: dict[str, Any]
    grid: list[list[str | None]] | None = None
    player_mark: str | None = None


class Edition:
    """A game in one language for one number of players, as its files were when it was opened."""

    def __init__(self, project: Project, choice: EditionChoice, loading: list[Diagnostic]) -> None:
        self._project, self._choice = project, choice
        self.game: str = choice.loaded.game.name
        self.language: str = choice.language
        self.players: int = int(choice.players)
        self.min_players: int = numbers_in(choice.players)[0]
        self.variant: str = choice.loaded.game.variant
        with _raising_errors() as report:
            self._resolved = resolved = choice.open(report)
            in_box = resolved.pieces
        self.title: str = plain(resolved.title)
        self.rules: dict[str, Any] = _plain_value(resolved.names["rules"])
        self.pieces: list[Piece] = [_piece(piece) for piece in in_box]
        self.warnings: list[Diagnostic] = [
            each for each in (*loading, *report.diagnostics) if each.severity != "error"
        ]

    def piece(self, id: str) -> Piece:
        """Also one that is not printed by itself, such as a board's tile."""
        with _raising_errors():
            return _piece(self._resolved.piece(id))

    def table(self, name: str) -> dict[str, dict[str, Any]]:
        """The fields of each row of a table, by the row's id."""
        if name not in self._resolved.tables:
            raise UsageError(f"{self.game} has no table `{name}`")
        rows = self._resolved.tables[name].members()
        return {row.definition.id: _piece(row).fields for row in rows}

    def render(
        self, id: str, side: Literal["front", "back"] = "front", dpi: int = 300, ink: str = "color"
    ) -> Image:
        """One face within its trim, as it would print. A blank back is white."""
        from generator.output.raster import render_frames

        if side not in ("front", "back") or ink not in INKS:
            raise UsageError(f"`side` is front or back, and `ink` is one of {', '.join(INKS)}")
        with _raising_errors() as report:
            edition = self._choice.open(report)
            piece = edition.piece(id)
            width, height = piece.definition.size
            if not (dpi > 0 and width * height * (dpi / INCH) ** 2 <= limits.PICTURE_PIXELS):
                raise UsageError(f"`dpi` must give from 1 to {limits.PICTURE_PIXELS:,} pixels")
            face = Compositor(edition, self._project._folder.fonts, ink).face(piece, side)
        (image,) = render_frames([face or Frame(width, height, ())], dpi=dpi, gray=ink == "gray")
        return image

    def build(self, *, jobs: int = 1, **flags: Unpack[BuildFlags]) -> Build:
        """The edition's files, in memory. The keywords are the flags of `pnpgen build`."""
        request = Request((self.game,), self.language, self._choice.players, variant=self.variant)
        (built,) = self._project._build(request, flags, jobs, choices=[self._choice])
        return built


class Build:
    """One built edition. A reprint that finds nothing changed has no files."""

    def __init__(
        self, folder: ProjectFolder, built: BuiltEdition, warnings: list[Diagnostic]
    ) -> None:
        self._folder = folder
        self.details = built  # for the command line's summary; not part of the API
        self.name: str = built.folder
        self.files: dict[str, bytes] = built.files
        self.manifest: dict[str, Any] = built.manifest
        self.warnings = warnings

    def write(self, folder: str | os.PathLike[str] | None = None) -> Path:
        """Write the files, by default under the project's output/, and record the build in its
        history. Returns the folder."""
        built = self.details
        with _raising_errors() as report:
            path = self._folder.output(None, built.folder) if folder is None else Path(folder)
            if not self.files:
                withdraw(path)
                return path
            publish(path, self.files)
            if not self.manifest["options"].get("draft"):
                sheets = sum(file.sheets for file in built.summaries)
                serialized = self.files[manifest.NAME]
                history = History(self._folder)
                history.remember(self.manifest, serialized, sheets, built.sources, report)
        self.warnings += report.warnings
        return path


@contextmanager
def _raising_errors(*, draft: bool = False) -> Iterator[Report]:
    """A report whose errors are raised together, as a ProjectError, when the block ends."""
    report = Report(draft=draft, gives_up=True)
    with report.catching():
        yield report
    report.stop_on_errors()


def _piece(piece: pieces.Piece) -> Piece:
    entry = manifest.piece_entry(piece)
    return Piece(**entry | {"fields": _plain_value(entry["fields"])})


def _plain_value(value: Any, parents: tuple[Struct, ...] = ()) -> Any:
    """Built-in types only. A piece becomes its id, as does a map inside itself."""
    if isinstance(value, Struct) and value not in parents:
        return {name: _plain_value(value.get(name), (*parents, value)) for name in value.names()}
    if isinstance(value, dict):
        return {name: _plain_value(item, parents) for name, item in value.items()}
    if isinstance(value, tuple | list):
        return [_plain_value(item, parents) for item in value]
    if isinstance(value, Record):
        return value.label
    if isinstance(value, str):
        return str(value)
    return float(value) if isinstance(value, float) else value

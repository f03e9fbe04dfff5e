"""What an export target is given, and what it returns.

To add a target, write a `Target` in targets/ and list it in `TARGETS` in cli/export.py.
"""

from abc import ABC, abstractmethod
from collections.abc import Generator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, TypeAlias

import click

from generator.base.diagnostics import Fault, Report
from generator.base.frame import Frame
from generator.base.markup import plain
from generator.base.sizes import BLEED
from generator.base.spool import Content
from generator.export.designs import Design, DesignFiles
from generator.export.file_names import file_stems
from generator.layout.compositor import Compositor
from generator.project.editions import Progress
from generator.project.folder import LoadedGame
from generator.project.settings import parse_setting
from generator.reprint.comparison import Comparison
from generator.resolve.pieces import Piece
from generator.resolve.values import Skipped

Files: TypeAlias = Generator[tuple[str, Content], None, None]  # by name, one at a time
Sizes: TypeAlias = Mapping[Piece, tuple[float, float]]


class Job(NamedTuple):
    """One edition to export."""

    compositor: Compositor  # also has the edition, the ink and the report
    loaded: LoadedGame  # also has the rulebook
    quantities: dict[Piece, int]  # the pieces that --only and --since leave
    only: tuple[str, ...]
    comparison: Comparison | None  # with --since
    folder: Path
    progress: Progress

    def lay_out_designs(self, sizes: Sizes | None = None) -> list[Design]:
        """Each piece at its own size, or only those in `sizes`. Raises if there is an error."""
        compositor, designs = self.compositor, []
        # Name all pieces, so that a file's name does not depend on what else is exported.
        stems = file_stems(piece.label for piece in compositor.edition.pieces)
        for piece, quantity in self.quantities.items():
            size = piece.definition.size if sizes is None else sizes.get(piece)
            with suppress(Skipped):
                if size and all(size) and (front := compositor.face(piece, "front", size)):
                    about = piece.label, piece.kind, piece.name, plain(piece.set.title), quantity
                    faces = front, compositor.face(piece, "back", size)
                    stem = stems[piece.label]
                    designs.append(Design(*about, piece.definition.shape, *faces, stem))
        compositor.report.stop_on_errors()
        return designs


class Output(NamedTuple):
    """A target's own files. quantities.csv, credits.txt and export.json are added to them."""

    designs: list[Design]
    rows: list[DesignFiles]
    files: Files  # each is made only when the writer asks for it
    summary: str  # describes `files` on the terminal, such as "12 pictures"
    main_files: Mapping[str, bytes] = {}  # small files, which the terminal lists by name
    pages: Sequence[Frame] = ()  # what else it prints, whose icons may need a credit too


class Target(ABC):
    """A subcommand of `pnpgen export`. Its `flags` that were given go to its constructor."""

    name: ClassVar[str]  # of the subcommand; also ends the name of the output folder
    help: ClassVar[str]
    example: ClassVar[str]  # the flags of the example in its --help
    flags: ClassVar[Sequence[click.Option]] = ()  # besides those that every export has
    accepts: ClassVar[str] = "pieces"  # for the message "has no pieces to export"

    def check_flags(self) -> None:  # noqa: B027
        """Refuse wrong flag values. Called once, before any game is loaded."""

    @abstractmethod
    def export(self, job: Job) -> Output | None:
        """Lay out what is needed, and write nothing. None if there is nothing to export."""


def parse_flag(ctx: click.Context, param: click.Parameter, text: str | None) -> Any:
    """The callback for a flag that is typed like the print setting of the same name."""
    try:
        return None if text is None else parse_setting(param.name or "", text)
    except Fault as fault:
        raise click.BadParameter(f"{fault.message}; {fault.hint}") from None


def warn_of_wide_bleed(bleed: float, report: Report) -> None:
    if bleed > BLEED:
        text = f"artwork reaches {BLEED} mm past the trim; beyond that is only the background"
        report.warn(Fault(text, f"use --bleed {BLEED} or less", code="export"))

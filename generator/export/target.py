"""What an export target is given, and what it returns.

To add a target, write a `Target` in targets/ and list it in `TARGETS` in cli/export.py.
"""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Generator, Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, TypeAlias

import click

from generator.base.diagnostics import Fault, Report
from generator.base.frame import Frame, Group
from generator.base.markup import plain
from generator.base.sizes import BLEED
from generator.base.spool import Content
from generator.layout.compositor import Compositor
from generator.output.fingerprint import Fingerprinter
from generator.project.editions import Progress
from generator.project.folder import LoadedGame
from generator.project.settings import parse_setting
from generator.reprint.comparison import Comparison
from generator.resolve.pieces import Piece
from generator.resolve.values import Skipped
from generator.text.extent import credits

_MAX_LENGTH = 48  # characters; each takes up to four of the 255 bytes that a name may have
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)
Files: TypeAlias = Generator[tuple[str, Content], None, None]  # by name, one at a time
Sizes: TypeAlias = Mapping[Piece, tuple[float, float]]


class Design(NamedTuple):
    """A laid-out piece, and how many copies of it are needed."""

    id: str
    kind: str
    name: str
    set_title: str
    quantity: int
    shape: str
    front: Frame
    back: Frame | None
    stem: str  # FOLDER/NAME for its files: unique, and valid on every system

    @property
    def back_or_blank(self) -> Frame:
        return self.back or Frame(self.front.width, self.front.height, ())


class DesignFiles(NamedTuple):
    """The names of the files that show a design: one row of quantities.csv."""

    design: Design
    front: str
    back: str
    more: Mapping[str, str | int] = {}  # further columns, the same ones in every row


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
        return designs_of(self.compositor, self.quantities, sizes)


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
    is_final: ClassVar[bool] = False  # it goes to a press, so a guessed encoding stops it
    is_one_file: ClassVar[bool] = False  # its last Output has all the editions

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


def _file_stems(ids: Iterable[str]) -> dict[str, str]:
    """`SET/ID` or `SET/ID-SEAT` for each id. The order of the ids makes no difference."""
    by_set: dict[str, list[str]] = {}
    for id in ids:
        name, _, rest = id.partition("/")
        by_set.setdefault(name, []).append(rest)
    return {
        f"{name}/{rest}": f"{folder}/{stem}"
        for name, folder in _unique_names(by_set).items()
        for rest, stem in _unique_names(by_set[name]).items()
    }


def _unique_names(names: Iterable[str]) -> dict[str, str]:
    unique: dict[str, str] = {}
    repeats: dict[str, int] = {}
    for name in sorted(names):
        safe = _safe_name(name)
        key = unicodedata.normalize("NFKC", safe.upper().casefold())
        repeats[key] = repeats.get(key, 0) + 1
        unique[name] = safe if repeats[key] == 1 else f"{safe}~{repeats[key]}"
    return unique


def _safe_name(name: str) -> str:
    kept = "".join(
        char if unicodedata.category(char)[0] in "LMN" or char == "-" else "_"
        for char in unicodedata.normalize("NFC", name.replace("/", "-"))
    )
    kept = kept.lstrip("-")[:_MAX_LENGTH] or "_"
    return f"{kept}_" if _WINDOWS_DEVICE.fullmatch(kept) else kept


def designs_of(
    compositor: Compositor, quantities: dict[Piece, int], sizes: Sizes | None = None
) -> list[Design]:
    designs = []
    # Name all pieces, so that a file's name does not depend on what else is exported.
    stems = _file_stems(piece.label for piece in compositor.edition.pieces)
    for piece, quantity in quantities.items():
        size = piece.definition.size if sizes is None else sizes.get(piece)
        with suppress(Skipped):
            if size and all(size) and (front := compositor.face(piece, "front", size)):
                about = piece.label, piece.kind, piece.name, plain(piece.set.title), quantity
                faces = front, compositor.face(piece, "back", size)
                stem = stems[piece.label]
                designs.append(Design(*about, piece.definition.shape, *faces, stem))
    compositor.report.stop_on_errors()
    return designs


def decks_of(designs: Iterable[Design]) -> list[list[Design]]:
    """A set's pieces of one size are a deck, and sets that all have one back form one together."""
    sets: dict[tuple[object, ...], list[Design]] = {}
    for each in designs:
        sets.setdefault(
            (each.stem.partition("/")[0], each.kind, each.shape, *each.front[:2]), []
        ).append(each)
    decks: dict[tuple[object, ...], list[Design]] = {}
    fingerprint = Fingerprinter().of
    for key, members in sets.items():
        backs = {each.back and fingerprint(each.back) for each in members}
        back = backs.pop() if len(backs) == 1 else None
        decks.setdefault((back or key[0], *key[1:]), []).extend(members)
    return list(decks.values())


def icon_credits(designs: Iterable[Design], pages: Iterable[Frame] = ()) -> str:
    faces = (face for design in designs for face in (design.front, design.back) if face)
    return "\n".join(credits([*faces, *pages]))


def quarter_turn(frame: Frame, *, clockwise: bool) -> Frame:
    width, height = frame.width, frame.height
    matrix = (0, 1, -1, 0, height, 0) if clockwise else (0, -1, 1, 0, 0, width)
    return Frame(height, width, (Group(frame.items, matrix),), frame.background)

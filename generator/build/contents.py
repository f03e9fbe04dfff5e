"""An edition laid out: every face and page of what is in the box."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from generator.base import limits
from generator.base.diagnostics import Diagnostic, Fault, Report, suggest
from generator.base.frame import Document, Frame
from generator.base.markup import plain_line
from generator.base.options import PrintOptions
from generator.base.parallel import can_fork, parallel_map
from generator.documents.guide.job import OptionalSet
from generator.impose.model import Making, Printable
from generator.impose.plan import impose
from generator.impose.seams import Cuts, cuts_beside_labels
from generator.layout.compositor import Compositor
from generator.layout.face_cache import SHARED
from generator.load.fields import Field
from generator.load.nodes import Scalar
from generator.load.rulebook.model import Rulebook
from generator.output.fingerprint import Fingerprinter
from generator.project.editions import EditionChoice, is_selected
from generator.project.folder import LoadedGame
from generator.resolve.edition import Edition
from generator.resolve.pieces import Piece, PieceSet
from generator.resolve.values import Skipped, as_json, as_text
from generator.text.fonts import FontLibrary

_SHARE = 250  # pieces; fewer are laid out before a forked worker has started and answered
# This process lays out more pieces than a worker, by these fractions. A worker must send its faces
# back, and a spawned one must also load the game again.
_MORE_THAN_FORKED, _MORE_THAN_SPAWNED = 0.04, 0.35


class Contents(NamedTuple):
    compositor: Compositor
    pieces: list[Piece]
    printables: list[Printable]  # one for each piece, with all its copies
    fingerprints: list[str]  # likewise
    rulebook: Document | None


class _Faces(NamedTuple):
    front: Frame
    back: Frame | None
    fingerprint: str


def lay_out(
    compositor: Compositor,
    rulebook: Rulebook | None,
    options: PrintOptions,
    jobs: int = 1,
    *,
    fingerprints: bool = True,
) -> Contents:
    """Errors go to the report. A piece that has one may be missing from the result."""
    # A board whose grid has been reported has no size.
    pieces = [piece for piece in compositor.edition.pieces if all(piece.definition.size)]
    if options.skip_optional:
        pieces = [piece for piece in pieces if not piece.set.definition.printing.optional]
    if jobs > 1:
        compositor.read_photos_ahead(pieces)
    contents = Contents(compositor, [], [], [], None)
    sets: dict[str, tuple[str, Making]] = {}
    all_faces = _all_faces(pieces, _FaceLayout(compositor, fingerprints), jobs)
    for piece, faces in zip(pieces, all_faces, strict=True):
        with suppress(Skipped):
            if piece.set.label not in sets:
                sets[piece.set.label] = plain_line(piece.set.title), making_of_set(piece.set)
            contents.printables.append(_printable(piece, *sets[piece.set.label], faces))
            contents.pieces.append(piece)
            contents.fingerprints.append(faces.fingerprint)
    if rulebook:
        from generator.documents.rulebook.document import lay_out_rulebook

        with suppress(Skipped):
            return contents._replace(rulebook=lay_out_rulebook(rulebook, compositor, options))
    return contents


def _all_faces(pieces: list[Piece], layout: "_FaceLayout", jobs: int) -> Iterator[_Faces]:
    """Equal faces become one object, whichever process drew them, so that each is stored once."""
    count = max(1, min(jobs, len(pieces) // (_SHARE if can_fork() else 10 * _SHARE)))
    each = int(len(pieces) / (count + (_MORE_THAN_FORKED if can_fork() else _MORE_THAN_SPAWNED)))
    ends = [0, *(len(pieces) - each * number for number in reversed(range(count)))]
    shares = [[piece.label for piece in pieces[start:end]] for start, end in pairwise(ends)]
    alike: dict[str, _Faces] = {}
    backs: dict[Frame | None, Frame | None] = {}
    for share, picture_files, diagnostics in parallel_map(layout, shares, jobs):
        layout.compositor.report.absorb(diagnostics)
        layout.compositor.picture_files.update(picture_files)
        distinct = {id(faces.back): faces.back for faces in share if faces.back is not faces.front}
        shared = {key: backs.setdefault(back, back) for key, back in distinct.items()}
        for front, back, fingerprint in share:
            faces = _Faces(front, shared.get(id(back), back), fingerprint)
            first = alike.setdefault(fingerprint, faces)
            yield first if first == faces else faces


class _FaceLayout:
    """Lays out a share of the pieces, in this process or in a worker."""

    def __init__(self, compositor: Compositor, fingerprints: bool = True) -> None:
        self.compositor, self.fingerprints = compositor, fingerprints
        self._process = os.getpid()

    def __call__(self, ids: list[str]) -> tuple[list[_Faces], set[Path], list[Diagnostic]]:
        compositor, fingerprint = self.compositor, Fingerprinter().of
        with compositor.report.step() as step:
            pieces = map(compositor.edition.piece, ids)
            frames = [(compositor.face(each), compositor.face(each, "back")) for each in pieces]
        found = []
        for front, back in frames:  # in a loop of their own, fingerprints take half the time
            assert front
            found.append(_Faces(front, back, fingerprint(front, back) if self.fingerprints else ""))
        if os.getpid() != self._process:  # a worker saves its own share
            SHARED.save()
        return found, compositor.pictures_used(), step.diagnostics

    def __reduce__(self) -> tuple[Any, ...]:
        """A compositor cannot be pickled, so a worker that is not forked makes its own."""
        edition = self.compositor.edition
        choice = EditionChoice(
            LoadedGame(edition.game, None, []), edition.languages, edition.box_players
        )
        return _reopened, (type(self.compositor), choice, edition.report.draft, self.compositor.ink)


def _reopened(kind: type[Compositor], choice: EditionChoice, draft: bool, ink: str) -> _FaceLayout:
    edition = choice.open(Report(draft=draft))
    return _FaceLayout(kind(edition, FontLibrary(edition.game.root), ink))


def _printable(piece: Piece, set_title: str, making: Making, faces: _Faces) -> Printable:
    definition, die = piece.definition, faces.front.die
    return Printable(
        piece.label,
        piece.kind,
        f"{piece.name} ({piece.mark})" if piece.mark else piece.name,
        set_title,
        range(1, piece.count + 1),
        faces.front,
        faces.back,
        "custom" if die and die.edge else definition.shape,
        definition.place,
        _cuts(piece, faces.front),
        die=die,
        making=_making_of_piece(piece, making),
    )


def _cuts(board: Piece, face: Frame) -> Cuts:
    """Along the cells' edges. Only a grid of rectangles has edges that no label can cross."""
    if not (grid := board.definition.grid):
        return (), ()
    cells = board.grid["cells"]

    def edges(start: str, size: str) -> tuple[float, ...]:
        found = {cell.get(start) + end * cell.get(size) for cell in cells for end in (0, 1)}
        return tuple(sorted({round(edge, 4) for edge in found}))

    cuts = edges("x", "width"), edges("y", "height")
    interlocks = grid.shape.startswith("hex") or grid.arrangement != "grid"
    return cuts_beside_labels(face, cuts, grid.cell) if cells and interlocks else cuts


def refuse_huge_boards(edition: Edition, options: PrintOptions, only: Sequence[str] = ()) -> None:
    """Imposition knows the limit and the cure, and needs only blank boards to report them."""
    blanks = [
        Printable(
            *(board.label, board.kind, "", "", range(1, board.count + 1)),
            *(Frame(*board.definition.size, ()), None, "rect", board.definition.place),
        )
        for board in edition.pieces
        if board.definition.grid and is_selected(board.label, only)
    ]
    area = sum(len(blank.copies) * blank.front.width * blank.front.height for blank in blanks)
    if area > limits.BOARD_SHEETS * options.paper.width * options.paper.height:
        impose(blanks, options, edition.report)
        edition.report.stop_on_errors()


def making_of_set(found: PieceSet) -> Making:
    keys = found.definition.printing
    _text(found, keys.substitute, "substitute")  # to report its errors with the others
    stock, assembly = _text(found, keys.stock, "stock"), _text(found, keys.assembly, "assembly")
    if keys.group_by and keys.group_by.text not in (names := {*found.field_names, "seat"}):
        message = f"the set has no field `{keys.group_by.text}`"
        hint = suggest(keys.group_by.text, names)
        found.edition.report.error(Fault(message, hint, keys.group_by.place, subject=found.label))
        raise Skipped
    making = Making(keys.own_sheets, keys.gutter, "", stock, assembly)
    return making._replace(label_gaps=keys.label_gaps)


def _making_of_piece(piece: Piece, of_set: Making) -> Making:
    making = of_set
    if field := piece.set.definition.printing.group_by:
        making = making._replace(group=str(as_json(piece.get(field.text))))
    if kind := piece.definition.front.layout.folds_into:
        making = making._replace(folds_into=kind.text)
    return making


def optional_sets(edition: Edition) -> list[OptionalSet]:
    sets = []
    for found in (edition.sets[name] for name in edition.game.sets):  # not a base game's
        keys = found.definition.printing
        with suppress(Skipped):
            if keys.optional and (count := sum(piece.count for piece in found.members())):
                substitute = _text(found, keys.substitute, "substitute")
                sets.append(OptionalSet(found.label, found.title, count, substitute))
    return sets


def printing_keys(edition: Edition, printables: Iterable[Printable]) -> list[object]:
    """For the build id: what shows on no face, but moves pieces or is said in the guide."""
    made = ((piece.id, piece.making) for piece in printables if piece.making != Making())
    makings = [(id, (*making[:-1], *making.label_gaps)) for id, making in made]
    return [*makings, *optional_sets(edition)]


def _text(found: PieceSet, text: Scalar | None, key: str) -> str:
    if text is None:
        return ""
    edition, field = found.edition, Field("text", text.place)
    return as_text(edition.typed(text, field, edition.names, f"{found.label}.{key}"))

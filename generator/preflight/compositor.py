"""The entry to preflight: a compositor that inspects each face that it draws."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from generator.base.diagnostics import Diagnostic, Sightings, Spot
from generator.base.frame import Frame
from generator.base.geometry import Rect
from generator.base.reads import read, spoil
from generator.layout.box import Painting
from generator.layout.compiled_layout import CompiledLayout, DrawnFace
from generator.layout.compositor import Compositor
from generator.layout.problems import Problem
from generator.layout.surface import FaceFormat
from generator.preflight.faces import FaceInspection
from generator.preflight.layers import Flattener
from generator.preflight.unprinted import LIST_NAME, UnprintedFields
from generator.resolve.edition import Edition
from generator.resolve.pieces import Face, Piece
from generator.resolve.values import Record, Skipped, Text


class _Result(NamedTuple):
    frame: Frame  # kept alive, so that its `id()` is not used again
    problems: list[Problem]
    hidden_fields: list[str]


class InspectingCompositor(Compositor):
    """Use it for the faces that will be printed. Its findings go to the edition's report as
    warnings, each with its `spots`. A face that has an error is not inspected."""

    inspects = True

    def __init__(self, edition: Edition, *arguments: Any, **options: Any) -> None:
        super().__init__(edition, *arguments, **options)
        self._flattener, self._unprinted = Flattener(), UnprintedFields(edition.game)
        self._drawn: list[DrawnFace] = []  # not yet inspected; a face may show other faces
        self._results: dict[int, _Result] = {}  # of frames that are not clean, by their `id()`
        self._cell_paintings: dict[int, Painting] = {}

    def _new_drawing(self, compiled: CompiledLayout, scope: dict[str, Any]) -> Frame:
        frame, layout = super()._new_drawing(compiled, scope), compiled.layout
        if self._drawn:
            self._report(self._problems(self._drawn.pop()), layout.name, None, None)
        return frame

    def _on_drawn(self, face: DrawnFace) -> None:
        if not face.has_errors:
            self._drawn.append(face)

    def _piece(
        self, piece: Piece, side: str, face_format: FaceFormat, cell: Record | None = None
    ) -> Frame:
        frame = super()._piece(piece, side, face_format, cell)
        face, allow = piece.side(side), piece.definition.allow
        if self._drawn:
            drawn = self._drawn.pop()
            if side == "back" and piece.definition.front.layout.cut and not self.flips(piece):
                die = self._piece(piece, "front", face_format).die
                drawn = drawn._replace(frame=frame._replace(die=die and die.mirrored(frame.width)))
            if not face_format.is_cut:
                self._remember_cell(drawn, allow)
            problems = self._problems(drawn, is_cell=not face_format.is_cut)
            hidden = self._unprinted.hidden(drawn)
            if problems or hidden:
                self._results[id(frame)] = _Result(frame, problems, hidden)
        _, problems, hidden = self._results.get(id(frame), (frame, [], []))
        problems = [*problems, *self._lost_fields(piece, side, face_format, hidden)]
        if problems:
            problems = [
                _as_typed(problem, face)
                for problem in problems
                if problem.fault and problem.fault.code not in allow
            ]
            self._report(problems, face.label, piece.label, side)
            if self.report.draft and any(each.fault and each.fault.doubt for each in problems):
                return self._compile(face.definition.layout, face_format).marked(frame)
        return frame

    def _lost_fields(
        self, piece: Piece, side: str, face_format: FaceFormat, hidden: list[str]
    ) -> Iterator[Problem]:
        face = piece.side(side)
        layout = face.definition.layout
        compiled = self._compiled.get((layout, face_format))
        if compiled is None or compiled.has_errors:
            return
        with suppress(Skipped):
            for name in read(self, "lost_fields", piece, side, face_format.is_cut, *hidden):
                fault = self._unprinted.fault(layout, name)
                whole, cause = Rect(0, 0, *face_format[:2]), f"not-printed {layout.place} {name}"
                yield Problem(fault, layout.place, face.field(name), rect=whole, cause=cause)

    def lost_fields(self, piece: Piece, side: str, is_cut: bool, *hidden: str) -> list[str]:
        if hidden and not is_cut:  # a cell need not repeat what the loose tile says
            hidden = () if piece.count else tuple(name for name in hidden if name != LIST_NAME)
        return self._unprinted.lost(piece, piece.side(side), hidden)

    def _problems(self, drawn: DrawnFace, *, is_cell: bool = False) -> list[Problem]:
        """What lies around a cell's texts is known only on its board, which is inspected later."""
        if is_cell and not drawn.warnings:
            return []
        gray = self.ink == "gray"
        inspection = FaceInspection(drawn, self._cell_paintings, self._flattener, gray=gray)
        problems = [] if is_cell else list(inspection.problems())
        for problem in inspection.warnings():
            assert problem.fault
            allowed = self._unprinted.uses(drawn.layout).allowed
            if not (problem.fault.code == "not-printed" and problem.place in allowed):
                problems.append(problem)
        return problems

    def _remember_cell(self, drawn: DrawnFace, allow: frozenset[str]) -> None:
        for painting in drawn.paintings:
            painting = painting._replace(allow=(*painting.allow, *allow))
            self._cell_paintings.update((id(item), painting) for item in painting.items)

    def _report(
        self, problems: Iterable[Problem], subject: str, piece: str | None, side: str | None
    ) -> None:
        for problem in problems:
            spoil()
            fault = problem.fault_for(subject)
            cause = f"{self.edition.game.name} {problem.cause or (str(fault.place), fault.message)}"
            finding = Sightings(cause, fault.message, [Spot(piece, side, problem.rect)])
            what = fault.code, fault.message, fault.hint, fault.place, fault.subject
            self.report.absorb(
                [Diagnostic("warning", *what, self.report.edition, finding, fault.doubt)]
            )


def _as_typed(problem: Problem, face: Face) -> Problem:
    """Pieces with equal texts share their boxes, so point at this piece's own text."""
    source = problem.source
    if isinstance(source, Text) and source.subject:
        name = source.subject.rpartition(".")[2]
        own = face.field(name) if name in face.definition.fields else None
        if isinstance(own, Text) and own in source:
            return problem._replace(source=own)
    return problem

"""The entry to the layout stage: lays out an edition's faces in one ink."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from generator.base import limits
from generator.base.color import WHITE
from generator.base.diagnostics import Fault
from generator.base.frame import Frame, Group, Shape, Symbol
from generator.base.geometry import Rect, rectangle
from generator.layout import direction
from generator.layout.added_names import TAKEN, taken_names
from generator.layout.bindings import DRAFTS, Bindings, bound, compile_bindings
from generator.layout.compiled_layout import CompiledLayout
from generator.layout.labelled import labelled
from generator.layout.lengths import inset
from generator.layout.problems import strings_in
from generator.layout.resources import Resources
from generator.layout.second_language import SECOND, SecondScope
from generator.layout.surface import FaceFormat
from generator.layout.tree import PIECE
from generator.load.layouts import Layout
from generator.load.model import FaceDef
from generator.load.nodes import Node, Scalar
from generator.resolve.edition import Edition
from generator.resolve.pieces import Face, Piece
from generator.resolve.templates.context import CONTEXT
from generator.resolve.values import Record, Skipped, Struct, Text
from generator.text.fonts import FontLibrary

SHRINK = CONTEXT + "shrink"  # among a drawing's names: the scale at which it will be printed


class Compositor(Resources):
    """Always returns a frame, and sends its faults to the edition's report. Warnings come only
    from preflight's subclass."""

    def __init__(self, edition: Edition, fonts: FontLibrary, ink: str = "color") -> None:
        super().__init__(edition, fonts, ink)
        self._compiled: dict[tuple[Layout, FaceFormat], CompiledLayout] = {}
        self._figures: dict[tuple[Piece, str], Symbol | None] = {}
        self._drawing: list[str] = []
        self._taken: dict[tuple[Layout, int], tuple[str, ...]] = {}  # by the `id()` of the fields
        self._second: Compositor | None = None
        self._second_lets: dict[Layout, Bindings] = {}
        if edition.second:
            self._second = self._sibling(edition.second, fonts)
            self._second.picture_files = self.picture_files

    def face(
        self, piece: Piece, side: str = "front", size: tuple[float, float] | None = None
    ) -> Frame | None:
        """None for a blank back. `size` lays the piece out again at another size."""
        if side == "back" and self._second and self._second_goes(piece, "back"):
            frame = self._second.face(self._second.edition.find(piece.label), "front", size)
            assert frame
        elif (face := piece.front if side == "front" else piece.back) is not None:
            frame = self._piece(piece, face, _format_of(piece, size), {"side": side})
        else:
            return None
        layout = piece.definition.front.layout
        if side == "back" and (frame.die or layout.cut or layout.fold):
            die = self._piece(piece, piece.front, _format_of(piece, size), {"side": "front"}).die
            return frame._replace(die=die and die.mirrored(frame.width))
        return frame

    def back_of(self, piece: Piece) -> Face | None:
        """The fields that its back shows."""
        if self._second and self._second_goes(piece, "back"):
            return self._second.edition.find(piece.label).front
        return piece.back

    def second_language(self) -> "tuple[Compositor, Compositor] | None":
        return (self._second, self._second) if self._second else None

    def cell(self, tile: Piece, face_format: FaceFormat, cell: Record) -> Frame:
        face_format = face_format._replace(is_map=True)
        frame = self._piece(tile, tile.front, face_format, {"cell": cell})
        # A frame that cells share is made once, but painted for each.
        self.names[CONTEXT].spend(self.weight(tile, face_format))
        return frame

    def figure(self, piece: Piece, side: str = "front") -> Symbol | None:
        """A face as it looks cut out, to be shown on a page or on another piece."""
        if piece.kind == "row":
            raise Fault(f"`{piece.label}` is a table's row", "name a piece of a set")
        if not all(piece.definition.size):  # a board whose grid has been reported
            raise Skipped
        if (piece, side) not in self._figures:
            symbol = None
            if frame := self.face(piece, side):
                rect = Rect(0, 0, frame.width, frame.height)
                edge = frame.edge(piece.shown_shape)
                ground = Shape(rectangle(rect), frame.background or WHITE)
                symbol = Symbol((Group((ground, *frame.items), clip=edge),), rect)
            self._figures[piece, side] = symbol
        return self._figures[piece, side]

    def weight(self, piece: Piece, face_format: FaceFormat | None = None) -> int:
        """The most nodes that a face of this piece's layout has had."""
        face_format = self._with_languages(piece, face_format or _format_of(piece))
        key = piece.definition.front.layout, face_format
        return self._compiled[key].weight if key in self._compiled else 1

    def drawing(
        self,
        layout: Layout,
        width: float,
        height: float,
        names: Mapping[str, Any] | None = None,
        values: dict[str, Node] | None = None,
    ) -> Frame:
        """A layout with no piece behind it: a diagram, a page, a side of the box. `values` fill
        its fields, and `names` join its scope."""
        scope = self.names | dict(names or {}) | {TAKEN: taken_names(layout, layout.fields)}
        definition = FaceDef(layout, layout.fields, values or {})
        try:
            if self.edition.game.theme.broken:
                raise Skipped
            fields = Face(definition, layout.name, layout.place, self.edition, scope).fields()
        except Skipped:
            return Frame(width, height, ())
        shrink = (names or {}).get(SHRINK, 1.0)
        compiled = self._compile(layout, FaceFormat(width, height, is_cut=False, shrink=shrink))
        return compiled.draw(scope | fields | dict(names or {}), layout.name)

    def suggest_direction(self) -> None:
        """Warn of the layouts drawn so far that run against the edition's language unasked."""
        if self.typesetter.rtl:
            layouts = dict.fromkeys(layout for layout, each in self._compiled if not each.is_map)
            edition = self.edition
            if fault := direction.suggestion([*layouts], edition.game.theme, edition.language):
                self.report.warn(fault)
        if self._second:
            self._second.suggest_direction()

    def _sibling(self, edition: Edition, fonts: FontLibrary) -> "Compositor":
        """A compositor like this one, for the second language."""
        return Compositor(edition, fonts, self.ink)

    def _piece(
        self, piece: Piece, face: Face, face_format: FaceFormat, names: dict[str, Any]
    ) -> Frame:
        step, layout = face.label, face.definition.layout
        if step in self._drawing or len(self._drawing) >= limits.PIECE_DEPTH:
            chain = " → ".join([*self._drawing, step])
            how = "without end" if step in self._drawing else f"more than {limits.PIECE_DEPTH} deep"
            raise Fault(f"pieces show each other {how}: {chain}", "remove one `piece`")
        try:
            if layout.broken or self.edition.game.theme.broken:
                raise Skipped
            scope = self._scope(piece, face, names)
        except Skipped:
            return Frame(face_format.width, face_format.height, ())
        self._drawing.append(step)
        try:
            compiled = self._compile(layout, self._with_languages(piece, face_format))
            if self._second and compiled.face_format.bilingual:
                given = piece.label, face is piece.front, names, compiled.surface.face
                scope[SECOND] = SecondScope(partial(self._second._as_second, *given))
            frame = compiled.draw(scope, step)
            return compiled.marked(frame) if face.has_stand_ins else frame
        finally:
            self._drawing.pop()

    def _scope(self, piece: Piece, face: Face, names: dict[str, Any]) -> dict[str, Any]:
        scope, layout = self.names | names, face.definition.layout
        scope[PIECE] = scope["piece"] = piece
        if (key := (layout, id(face.definition.fields))) not in self._taken:
            self._taken[key] = taken_names(layout, face.definition.fields)
        scope[TAKEN] = self._taken[key]
        for name in piece.builtins():
            scope[name] = piece.builtin(name)
        fields = face.fields()
        if face is piece.front and piece.set.definition.fields:
            scope["labelled"] = labelled(piece, fields)
        return fields | scope if layout.bundled else scope | fields

    def _as_second(
        self, label: str, is_front: bool, names: dict[str, Any], about_face: Struct
    ) -> dict[str, Any]:
        """The scope of another edition's face, in this edition's language."""
        piece = self.edition.find(label)
        face = piece.front if is_front else piece.back
        assert face is not None
        scope, layout = self._scope(piece, face, names), face.definition.layout
        if layout.bundled or "face" not in scope:
            scope["face"] = about_face
        texts = strings_in(tuple(scope.values()))
        scope[DRAFTS] = tuple(text for text in texts if isinstance(text, Text) and text.draft)
        if layout not in self._second_lets:
            self._second_lets[layout] = compile_bindings(layout.let, self.edition)
        return bound(self._second_lets[layout], scope)

    def _second_goes(self, piece: Piece, where: str) -> bool:
        given = piece.definition.settings.get("second_language")
        return where == (given.text if isinstance(given, Scalar) else "front")

    def _with_languages(self, piece: Piece, face_format: FaceFormat) -> FaceFormat:
        if self._second and self._second_goes(piece, "front"):
            return face_format._replace(bilingual=True)
        return face_format

    def _compile(self, layout: Layout, face_format: FaceFormat) -> CompiledLayout:
        if (layout, face_format) not in self._compiled:
            theme, is_map = self.edition.game.theme, face_format.is_map
            follows = direction.follows(layout, theme, is_map=is_map)
            compiled = CompiledLayout(layout, face_format._replace(follows=follows), self, self)
            self._compiled[layout, face_format] = compiled
        return self._compiled[layout, face_format]


def _format_of(piece: Piece, size: tuple[float, float] | None = None) -> FaceFormat:
    definition = piece.definition
    size = size or definition.size
    grid = None
    if definition.grid:
        grid = inset(Rect(0, 0, *definition.size), definition.grid.border)
    return FaceFormat(
        *size, definition.shape, True, grid, is_map=bool(grid) or piece.kind == "tile"
    )

"""The entry to the layout stage: lays out an edition's faces in one ink."""

from collections.abc import Mapping
from typing import Any

from generator.base import limits
from generator.base.color import WHITE
from generator.base.diagnostics import Fault
from generator.base.frame import Frame, Group, Shape, Symbol
from generator.base.geometry import Rect, rectangle
from generator.layout import direction
from generator.layout.compiled_layout import CompiledLayout
from generator.layout.lengths import inset
from generator.layout.resources import Resources
from generator.layout.surface import FaceFormat
from generator.layout.tree import PIECE
from generator.load.fields import Field
from generator.load.layouts import Layout
from generator.load.model import FaceDef
from generator.load.nodes import Node, Scalar
from generator.resolve.edition import Edition
from generator.resolve.pieces import Face, Piece
from generator.resolve.templates.context import CONTEXT
from generator.resolve.values import Record, Skipped, Struct
from generator.text.fonts import FontLibrary


class Compositor(Resources):
    """Always returns a frame, and sends its faults to the edition's report. With `advise`, it
    also warns of what would print badly."""

    def __init__(
        self, edition: Edition, fonts: FontLibrary, ink: str = "color", *, advise: bool = False
    ) -> None:
        super().__init__(edition, fonts, ink, advise=advise)
        self._compiled: dict[tuple[Layout, FaceFormat], CompiledLayout] = {}
        self._figures: dict[tuple[Piece, str], Symbol | None] = {}
        self._drawing: list[str] = []

    def face(
        self, piece: Piece, side: str = "front", size: tuple[float, float] | None = None
    ) -> Frame | None:
        """None for a blank back. `size` lays the piece out again at another size."""
        face = piece.front if side == "front" else piece.back
        if face is None:
            return None
        frame = self._piece(piece, face, _format_of(piece, size), {"side": side})
        layout = piece.definition.front.layout
        if side == "back" and (frame.die or layout.cut or layout.fold):
            die = self._piece(piece, piece.front, _format_of(piece, size), {"side": "front"}).die
            return frame._replace(die=die and die.mirrored(frame.width))
        return frame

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
        key = piece.definition.front.layout, face_format or _format_of(piece)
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
        scope = self.names | dict(names or {})
        definition = FaceDef(layout, layout.fields, values or {})
        try:
            if self.edition.game.theme.broken:
                raise Skipped
            fields = Face(definition, layout.name, layout.place, self.edition, scope).fields()
        except Skipped:
            return Frame(width, height, ())
        compiled = self._compile(layout, FaceFormat(width, height, is_cut=False))
        return compiled.draw(scope | fields | dict(names or {}), layout.name)

    def suggest_direction(self) -> None:
        """Warn of the layouts drawn so far that run against the edition's language unasked."""
        if self.typesetter.rtl:
            layouts = dict.fromkeys(layout for layout, each in self._compiled if not each.is_map)
            edition = self.edition
            if fault := direction.suggestion([*layouts], edition.game.theme, edition.language):
                self.report.warn(fault)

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
            scope = self.names | names
            scope[PIECE] = scope["piece"] = piece
            for name in piece.builtins():
                scope[name] = piece.builtin(name)
            fields = face.fields()
            if face is piece.front and piece.set.definition.fields:
                scope["labelled"] = self._labelled(piece, fields)
        except Skipped:
            return Frame(face_format.width, face_format.height, ())
        self._drawing.append(step)
        try:
            scope = fields | scope if layout.bundled else scope | fields
            return self._compile(layout, face_format).draw(scope, step)
        finally:
            self._drawing.pop()

    def _labelled(self, piece: Piece, values: dict[str, Any]) -> tuple[Struct, ...]:
        def label(typed: Scalar) -> Any:
            return self.edition.typed(typed, Field("text", typed.place), piece.front, piece.label)

        def entry(typed: Scalar, value: Any) -> Struct:
            short = not isinstance(value, str) or len(value) <= 10
            return Struct("labelled", {"label": label(typed), "value": value, "short": short})

        return tuple(
            entry(field.label, values[name])
            for name, field in piece.set.definition.fields.items()
            if field.label and values[name] not in (None, ())
        )

    def _compile(self, layout: Layout, face_format: FaceFormat) -> CompiledLayout:
        if (layout, face_format) not in self._compiled:
            theme, is_map = self.edition.game.theme, face_format.is_map
            mirrored = self.typesetter.rtl and direction.follows(layout, theme, is_map=is_map)
            compiled = CompiledLayout(layout, face_format._replace(mirrored=mirrored), self, self)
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

"""The entry to the layout stage: lays out an edition's faces in one ink."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from generator.base import limits, reads
from generator.base.color import WHITE
from generator.base.diagnostics import Diagnostic, Fault
from generator.base.frame import Frame, Group, Shape, SharedSymbol, Symbol
from generator.base.geometry import Rect, rectangle
from generator.base.reads import read
from generator.layout import direction
from generator.layout.bindings import DRAFTS, Bindings, compile_bindings
from generator.layout.compiled_layout import CompiledLayout, DrawnFace
from generator.layout.die_lines import flipped, is_symmetric
from generator.layout.face_cache import SHARED, FaceCache, Kept, Store
from generator.layout.lengths import inset
from generator.layout.problems import strings_in
from generator.layout.resources import Resources
from generator.layout.scope import declared_names, hidden_fields, labelled, with_fields, with_lets
from generator.layout.second_language import SECOND, SecondScope
from generator.layout.surface import FaceFormat, Figure
from generator.layout.tree import PIECE
from generator.load.fields import Field
from generator.load.layouts import Layout
from generator.load.model import FaceDef
from generator.load.nodes import Node, Scalar
from generator.resolve.edition import Edition
from generator.resolve.pieces import Face, MarkedPiece, Piece
from generator.resolve.templates.context import CONTEXT
from generator.resolve.values import Record, Skipped, Struct, Text
from generator.text.fonts import FontLibrary

Result = TypeVar("Result")
_CONTINUED = "continued"  # on a back: what did not fit the front
Size: TypeAlias = tuple[float, float]
SHRINK = CONTEXT + "shrink"  # among a drawing's names: the scale at which it will be printed


class Compositor(Resources):
    """Always returns a frame, and sends its faults to the edition's report. Warnings come only
    from preflight's subclass."""

    inspects = False

    def __init__(
        self,
        edition: Edition,
        fonts: FontLibrary,
        ink: str = "color",
        cache: FaceCache | None = SHARED,
        *,
        traced: bool = False,
    ) -> None:
        super().__init__(edition, fonts, ink, traced=traced)
        self._compiled: dict[tuple[Layout, FaceFormat], CompiledLayout] = {}
        self._figures: dict[tuple[Piece, str], tuple[Figure | None, list[reads.Entry]]] = {}
        self._drawing: list[str] = []
        self._size: Size | None = None  # at which the current piece is laid out
        self._declared: dict[tuple[Layout, int], list[str]] = {}  # by the `id()` of the fields
        self._second: Compositor | None = None
        self._second_lets: dict[Layout, Bindings] = {}
        self.drawn: list[DrawnFace] = []  # if it is `traced`
        if edition.second:
            self._second = type(self)(edition.second, fonts, ink, None, traced=traced)
            self._second.drawn = self.drawn
        self._others: dict[Edition, Compositor] = {}  # for the other numbers of players in its box
        self._cache = cache
        self._kept: Store | None = None
        if cache and not (edition.second or traced):
            self._kept = cache.of(edition.game.root, edition.game.name, edition.language, ink)
        self._recorder = reads.Recorder(self, edition)
        self._drawings: dict[str, list[tuple[Any, ...]]] = defaultdict(list)  # their inputs
        self.laid_out: set[str] = set()  # the ids of the pieces that the cache did not have
        self.reported: dict[str, list[Diagnostic]] = defaultdict(list)  # by the piece being drawn

    def face(
        self, piece: Piece, side: str = "front", size: tuple[float, float] | None = None
    ) -> Frame | None:
        """None for a blank back. `size` lays the piece out again at another size."""
        if piece.edition in self.edition.box[:-1]:
            reads.spoil()  # another compositor's reads mean nothing to this one
            return self._for_fewer(piece.edition).face(piece, side, size)
        self._size = size
        if side == "back" and self._second and self._second_goes(piece, "back"):
            frame = self._second.face(self._second.edition.find(piece.design.label), "front", size)
            return frame and self._with_front_die(frame, piece, size)

        def lay_out() -> Frame | None:
            if self._is_own(piece) and reads.is_recording():
                method = "piece" if isinstance(piece, MarkedPiece) else "find"
                read(self.edition, method, piece.label)
            with self.report.step() as drawing:
                frame = self._new_face(piece, side, size)
            self.reported[piece.label] += drawing.diagnostics
            self.laid_out.update([piece.label] if frame else ())
            return frame

        key = f"{piece.label} {piece.mark} {side} {size}" if self._is_own(piece) else None
        return self.kept(key, lay_out)

    def kept(self, key: str | None, make: Callable[[], Result]) -> Result:
        """The result of `make`, or an earlier one whose reads still hold. `key` has whatever else
        it depends on."""
        if not (store := self._kept) or key is None:
            return make()
        context = self.names[CONTEXT]
        if known := self._still_valid(store.versions(key)):
            store.use(key, known)
            reads.repeat(known.reads)
            if known.work:
                context.allow_piece()
                context.spend(known.work - 1)
            result: Result = known.result
            return result
        steps = context.steps_left
        with self._recording() as were_read, self.report.step() as making:
            read(self, "environment")
            result = make()
            if making.diagnostics or not self.has_plain_icons:
                reads.spoil()
        reads.repeat(were_read)
        if found := reads.finished(were_read):
            spent = steps - context.steps_left
            work = max(1, spent + limits.PIECE_WORK + 1) if spent else 0
            made_for = self.edition.players, self.edition.game.variant
            store.add(key, Kept(result, found, work, self.inspects, made_for))
        return result

    def _for_fewer(self, edition: Edition) -> "Compositor":
        if edition not in self._others:
            other = type(self)(edition, self._fonts, self.ink, self._cache, traced=self.traced)
            self._others[edition] = other
        return self._others[edition]

    def _still_valid(self, versions: list[Kept]) -> Kept | None:
        for each in versions:
            with suppress(Fault, Skipped):
                if each.is_inspected >= self.inspects and self._recorder.holds(each.reads):
                    return each
        return None

    def _recording(self) -> AbstractContextManager[list[reads.Entry]]:
        return self._recorder.recording() if self._kept else nullcontext([])

    def _is_own(self, piece: Piece) -> bool:
        """A piece of another edition, or one that an expansion has replaced, has no id here."""
        return piece.set is self.edition.sets.get(piece.set.label)

    def _new_face(self, piece: Piece, side: str, size: Size | None) -> Frame | None:
        if not read(self, "has_face", piece, side):
            return None
        frame = self._piece(piece, side, _format_of(piece, size))
        if side == "back":
            return self._with_front_die(frame, piece, size)
        if any(each.rest for each in frame.origins) and not read(self, "back_continues", piece):
            message = "the text goes on to the back, but the back does not print it"
            hint = 'give the back a layout with `text: "{{ continued }}"`, or shorten the text'
            place, subject = piece.definition.place, piece.label
            self.report.error(Fault(message, hint, place, code="overflow", subject=subject))
        return frame

    def _with_front_die(self, back: Frame, piece: Piece, size: Size | None) -> Frame:
        if not (read(self, "has_die", piece) or back.die):
            return back
        die = self._piece(piece, "front", _format_of(piece, size)).die
        back = back._replace(die=die and die.mirrored(back.width))
        if (
            die
            and die.edge
            and read(self, "flips", piece)
            and not is_symmetric(die.edge, *back[:2])
        ):
            return flipped(back)
        return back

    def back_of(self, piece: Piece) -> Face | None:
        """The fields that its back shows."""
        if self._second and self._second_goes(piece, "back"):
            return self._second.edition.find(piece.design.label).front
        return piece.back

    def pictures_used(self) -> set[Path]:
        others = filter(None, (self._second, *self._others.values()))
        return self.picture_files.union(*(other.pictures_used() for other in others))

    def second_language(self) -> "tuple[Compositor, Compositor] | None":
        return (self._second, self._second) if self._second else None

    def cell(self, tile: Piece, face_format: FaceFormat, cell: Record) -> Frame:
        face_format = face_format._replace(is_map=True)
        frame = self._piece(tile, "front", face_format, cell)
        # A frame that cells share is made once, but painted for each.
        self.names[CONTEXT].spend(self.weight(tile, face_format))
        return frame

    def figure(self, piece: Piece, side: str = "front") -> Symbol | None:
        figure = self.cut_out(piece, side)
        return figure and figure.symbol

    def cut_out(self, piece: Piece, side: str) -> Figure | None:
        if piece.kind == "row":
            raise Fault(f"`{piece.label}` is a table's row", "name a piece of a set")
        if not all(piece.definition.size):  # a board whose grid has been reported
            raise Skipped
        if (piece, side) not in self._figures:
            with self._recording() as were_read:
                figure = None
                if frame := self.face(piece, side):
                    rect = Rect(0, 0, frame.width, frame.height)
                    edge = frame.edge(read(self, "form", piece)[0])
                    ground = Shape(rectangle(rect), frame.background or WHITE)
                    symbol = SharedSymbol((Group((ground, *frame.items), clip=edge),), rect)
                    symbol.label = piece.design.label
                    figure = Figure(symbol, frame.origins)
                self._figures[piece, side] = figure, were_read
        figure, were_read = self._figures[piece, side]
        reads.repeat(were_read)
        return figure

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
        names = dict(names or {})
        shrink = names.get(SHRINK, 1.0)
        definition = FaceDef(layout, layout.fields, values or {})
        try:
            if self.edition.game.theme.broken:
                raise Skipped
            outer = self.names | names
            fields = Face(definition, layout.name, layout.place, self.edition, outer).fields()
        except Skipped:
            return Frame(width, height, ())
        compiled = self._compile(layout, FaceFormat(width, height, is_cut=False, shrink=shrink))
        built_in = {"face": compiled.surface.face} | outer
        declared = self._declared_names(layout, layout.fields)
        scope = with_fields(built_in, fields | names, layout, declared)
        inputs = {name: scope[name] for name in compiled.names if name in scope}
        earlier = self._drawings[kind := f"{layout.name} {width} {height} {shrink}"]
        earlier.append((inputs, compiled.digest if self._kept else b""))
        turn = len(earlier) - 1

        def lay_out() -> Frame:
            given = read(self, "drawing_inputs", kind, turn)[0]
            return self._new_drawing(compiled, scope | given)

        return self.kept(f"drawing {kind} {turn}", lay_out)

    def _new_drawing(self, compiled: CompiledLayout, scope: dict[str, Any]) -> Frame:
        return compiled.draw(scope, compiled.layout.name, self._on_drawn)

    def suggest_direction(self) -> None:
        """Warn of the layouts drawn so far that run against the edition's language unasked."""
        if self.typesetter.rtl:
            layouts = dict.fromkeys(layout for layout, each in self._compiled if not each.is_map)
            edition = self.edition
            if fault := direction.suggestion([*layouts], edition.game.theme, edition.language):
                self.report.warn(fault)
        if self._second:
            self._second.suggest_direction()

    # What a face reads of its piece. See base/reads.py.

    def drawing_inputs(self, kind: str, turn: int) -> tuple[Any, ...]:
        return self._drawings[kind][turn]

    def lost_fields(self, piece: Piece, side: str, is_cut: bool, *hidden: str) -> list[str]:
        """Only preflight looks for them."""
        return []

    def form(self, piece: Piece) -> tuple[Any, ...]:
        return piece.shown_shape, _described(_format_of(piece), piece.definition.allow)

    def has_face(self, piece: Piece, side: str) -> bool:
        return side == "front" or piece.definition.back is not None

    def flips(self, piece: Piece) -> bool:
        """Whether its back is drawn for the front's outline, and the layout ignores `side`."""
        front, back = piece.definition.front, piece.definition.back
        if not (back and back.layout is front.layout and front.layout.cut):
            return False
        return "side" not in self._compile(front.layout, _format_of(piece)).names

    def back_continues(self, piece: Piece) -> bool:
        back = piece.definition.back
        return bool(back and _CONTINUED in self._compile(back.layout, _format_of(piece)).names)

    def has_die(self, piece: Piece) -> bool:
        return bool(piece.definition.front.layout.cut or piece.definition.front.layout.fold)

    def inputs(
        self, piece: Piece, side: str, face_format: tuple[Any, ...], cell: Record | None
    ) -> tuple[dict[str, Any], tuple[Any, ...]]:
        """The values that the face's layout names, and all else that the face starts from."""
        face = piece.side(side)
        compiled = self._compile(face.definition.layout, FaceFormat(*face_format))
        scope = self._scope(piece, face, compiled.surface.face, side, cell)
        values = {name: scope[name] for name in compiled.names if name in scope}
        return values, (compiled.digest, face.has_stand_ins)

    def _on_drawn(self, face: DrawnFace) -> None:
        """Gets each frame that is new."""
        if self.traced:
            self.drawn.append(face)

    def _piece(
        self, piece: Piece, side: str, face_format: FaceFormat, cell: Record | None = None
    ) -> Frame:
        face = piece.side(side)
        step, layout = face.label, face.definition.layout
        if step in self._drawing or len(self._drawing) >= limits.PIECE_DEPTH:
            chain = " → ".join([*self._drawing, step])
            how = "without end" if step in self._drawing else f"more than {limits.PIECE_DEPTH} deep"
            raise Fault(f"pieces show each other {how}: {chain}", "remove one `piece`")
        try:
            if layout.broken or self.edition.game.theme.broken:
                raise Skipped
            face.fields()
            compiled = self._compile(layout, self._with_languages(piece, face_format))
            scope = self._scope(piece, face, compiled.surface.face, side, cell)
            if self._kept:
                read(self, "form", piece)
                scope |= read(self, "inputs", piece, side, tuple(face_format), cell)[0]
        except Skipped:
            reads.spoil()
            return Frame(face_format.width, face_format.height, ())
        self._drawing.append(step)
        try:
            if self._second and compiled.face_format.bilingual:
                given = piece.design.label, compiled.surface.face, side, cell
                scope[SECOND] = SecondScope(partial(self._second._as_second, *given))
            frame = compiled.draw(scope, step, self._on_drawn)
            return compiled.marked(frame) if face.has_stand_ins else frame
        finally:
            self._drawing.pop()

    def _scope(
        self, piece: Piece, face: Face, about_face: Struct, side: str, cell: Record | None
    ) -> dict[str, Any]:
        built_in = self.names | {"face": about_face, "side": side, "cell": cell}
        built_in[PIECE] = built_in["piece"] = piece.design
        built_in["player_mark"] = piece.mark if face is piece.front else ""
        if side == "back" and self.back_continues(piece):
            front = self._piece(piece, "front", _format_of(piece, self._size))
            built_in[_CONTINUED] = "\n".join(each.rest for each in front.origins if each.rest)
        for name in piece.builtins():
            built_in[name] = piece.builtin(name)
        fields, (layout, declarations, _) = face.fields(), face.definition
        if face is piece.front and piece.set.definition.fields:
            built_in["labelled"] = labelled(piece, fields)
        return with_fields(built_in, fields, layout, self._declared_names(layout, declarations))

    def _declared_names(self, layout: Layout, fields: dict[str, Field]) -> list[str]:
        if (key := (layout, id(fields))) not in self._declared:
            self._declared[key] = declared_names(layout, fields)
            for fault in hidden_fields(layout, fields):
                self.report.error(fault)
        return self._declared[key]

    def _as_second(
        self, label: str, about_face: Struct, side: str, cell: Record | None
    ) -> dict[str, Any]:
        """The scope of another edition's face, in this edition's language."""
        piece = self.edition.find(label)
        face = piece.side(side)
        scope, layout = self._scope(piece, face, about_face, side, cell), face.definition.layout
        texts = strings_in(tuple(scope.values()))
        scope[DRAFTS] = tuple(text for text in texts if isinstance(text, Text) and text.draft)
        scope[DRAFTS] += (label,) * self.traced
        if layout not in self._second_lets:
            self._second_lets[layout] = compile_bindings(layout.let, self.edition)
        return with_lets(self._second_lets[layout], scope)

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
            with self._recording():  # for its digest
                compiled = CompiledLayout(layout, face_format._replace(follows=follows), self, self)
            self._compiled[layout, face_format] = compiled
        return self._compiled[layout, face_format]


@lru_cache(maxsize=256)
def _described(face_format: FaceFormat, allow: frozenset[str]) -> str:
    """One text that the reads of many faces share."""
    return repr((face_format, sorted(allow)))


def _format_of(piece: Piece, size: Size | None = None) -> FaceFormat:
    definition = piece.definition
    size = size or definition.size
    grid = None
    if definition.grid:
        grid = inset(Rect(0, 0, *definition.size), definition.grid.border)
    return FaceFormat(
        *size, definition.shape, True, grid, is_map=bool(grid) or piece.kind == "tile"
    )

"""A layout compiled for one face size and shape."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from generator.base import limits, reads
from generator.base.color import WHITE, Color
from generator.base.diagnostics import Fault
from generator.base.frame import Die, Frame, Group, Item, Shape, Stroke
from generator.base.geometry import Rect, rectangle, translation
from generator.layout import bindings
from generator.layout.bindings import Bindings, Value
from generator.layout.box import Box, Painting, View
from generator.layout.container import Container
from generator.layout.die_lines import as_shapes, die_of
from generator.layout.elements import EMPTY, Element, too_many
from generator.layout.nodes.stack import Stack
from generator.layout.problems import Problem, strings_in
from generator.layout.resolved_node import ResolvedNode
from generator.layout.resources import Resources
from generator.layout.scope import HIDDEN, with_lets
from generator.layout.surface import FaceFormat, PieceFaces, Surface
from generator.layout.tree import TreeCompiler
from generator.load.layouts import Layout, is_bundled
from generator.load.nodes import Map, without_positions
from generator.resolve.templates.context import CONTEXT
from generator.resolve.values import Skipped, Text
from generator.text.style import TextStyle

DRAFT_COLOR = Color(0.85, 0.0, 0.45)


class DrawnFace(NamedTuple):
    """A new frame, with what explains it."""

    frame: Frame
    compiled: "CompiledLayout"
    scope: dict[str, Any]
    paintings: tuple[Painting, ...]
    problems: list[Problem]
    root: Box | None = None

    @property
    def layout(self) -> Layout:
        return self.compiled.layout

    @property
    def face_format(self) -> FaceFormat:
        return self.compiled.face_format

    @property
    def warnings(self) -> list[Problem]:
        return [each for each in self.problems if each.kind == "warning"]

    @property
    def has_errors(self) -> bool:
        is_fit = all(each.kind in ("warning", "draft text") for each in self.problems)
        return self.compiled.has_errors or not is_fit


class CompiledLayout:
    def __init__(
        self, layout: Layout, face_format: FaceFormat, resources: Resources, pieces: PieceFaces
    ) -> None:
        width, height = layout.scale_from or face_format[:2]
        scale = (
            min(face_format.width / width, face_format.height / height) if width and height else 1.0
        )
        self.layout, self.face_format = layout, face_format
        self.surface = surface = Surface(face_format, scale, resources, pieces)
        edition = resources.edition
        self._root = ResolvedNode({}, layout.place, surface)
        compiler = TreeCompiler(edition.game.theme.parts | layout.parts, surface)
        self._tree = EMPTY
        self._die: list[Element] = []  # the lines to cut, and those to fold
        let: Bindings = []
        self._background: Value | None = None
        start = reads.mark()
        with resources.report.step() as compiling:
            try:
                let = bindings.compile_bindings(layout.let, edition)
                self._background = layout.background and bindings.compile_value(
                    layout.background, edition
                )
                self._tree = compiler.children(layout.draw)
                if layout.cut or layout.fold:
                    self._die = [compiler.children(as_shapes(n)) for n in (layout.cut, layout.fold)]
            except Fault as fault:
                resources.report.error(fault.at(layout.place))
        self.has_errors = compiling.has_errors
        self._parts, self._were_read = compiler.used_parts, reads.since(start)
        inner = self._tree.names | (self._background.names if self._background else frozenset())
        inner = inner.union({HIDDEN}, *(lines.names for lines in self._die))
        # A field of the project wins over a bundled `let`.
        bundled = inner.intersection(name for name, value in let if is_bundled(value.place))
        self.names, self._let = sorted(bindings.free_names(let, inner) | bundled), let
        self._frames: dict[tuple[Any, ...], tuple[Frame, Sequence[reads.Entry]]] = {}
        self.weight = 1  # the most nodes that a frame of it has had

    @cached_property
    def digest(self) -> bytes:
        """Of all that it was compiled from: its nodes, its parts and their translations."""
        layout = self.layout
        lists = layout.draw, layout.cut, layout.fold, [layout.background] * bool(layout.background)
        nodes = [Map(dict(each), {}, layout.place) for each in (layout.let, self._parts)]
        shapes = [[without_positions(n) for n in each if n] for each in (*lists, nodes)]
        fields = {name: field.type for name, field in layout.fields.items()}
        facts = shapes, fields, self.face_format, layout.scale_from, self.has_errors
        return reads.digest(facts, reads.answers(self._were_read))

    def draw(
        self, scope: dict[str, Any], subject: str, on_drawn: Callable[[DrawnFace], None]
    ) -> Frame:
        """Equal values give the same Frame object, so that cards can share one back."""
        values = tuple(map(scope.get, self.names))
        drafts: tuple[str, ...] = tuple(
            text for text in strings_in(values) if isinstance(text, Text) and text.draft
        )
        if self.surface.resources.traced:
            drafts += (subject,)
        if known := self._frames.get((values, drafts)):
            reads.repeat(known[1])
            return known[0]
        start = reads.mark()
        on_drawn(drawn := self.drawn(scope, drafts))
        frame, problems = drawn.frame, drawn.problems
        if len(drawn.warnings) == len(problems):
            self._frames[values, drafts] = frame, reads.since(start)
        else:
            reads.spoil()
            if any(problem.kind in ("error", "draft text") for problem in problems):
                frame = self.marked(frame)
        report = self.surface.resources.report
        for problem in problems:
            if problem.fault and problem.kind != "warning":
                is_forgiven = report.draft and problem.fault.code != "limit"
                (report.warn if is_forgiven else report.error)(problem.fault_for(subject))
        return frame

    def drawn(self, scope: dict[str, Any], state: object) -> DrawnFace:
        """It reports nothing, and shares boxes only with faces of an equal `state`."""
        frame = Frame(self.face_format.width, self.face_format.height, ())
        problems: list[Problem] = []
        try:
            frame, paintings, root = self._draw(scope | {bindings.DRAFTS: state}, problems)
            return DrawnFace(
                frame,
                self,
                scope,
                paintings,
                problems,
                root if self.surface.resources.traced else None,
            )
        except Fault as fault:
            problems.append(Problem(fault, self.layout.place))
        except Skipped:
            problems.append(Problem(None, self.layout.place, kind="already reported"))
        return DrawnFace(frame, self, scope, (), problems)

    def marked(self, frame: Frame) -> Frame:
        reads.spoil()
        mark = self._draft_mark()
        is_marked = frame.items[-len(mark) : -1] == mark[:-1]
        return frame if is_marked else frame._replace(items=frame.items + mark)

    def _draw(
        self, scope: dict[str, Any], problems: list[Problem]
    ) -> tuple[Frame, tuple[Painting, ...], Box]:
        surface, background = self.surface, self._background
        scope = with_lets(self._let, scope)
        root = Container(self._root, Stack, self._tree.boxes(scope, problems))
        if root.weight > limits.LAYOUT_NODES:
            raise too_many()
        self.weight = max(self.weight, root.weight)
        scope[CONTEXT].allow_piece()
        scope[CONTEXT].spend(root.weight)
        drawing = root.content(surface.boxes["trim"], View())
        items = drawing.items
        problems += drawing.problems
        if surface.scale != 1:
            items = (Group(items, translation(0, 0, surface.scale)),)
        color = background and background.converted("color", scope, surface.resources.palette)
        die = self._die_of(scope, problems) if self._die else None
        traced = surface.resources.traced
        contents = (each for each in drawing.paintings if each.is_content)
        origins = (o for each in contents for o in each.box.origins(each.items, traced=traced))
        return (
            Frame(*self.face_format[:2], items, color, die, tuple(origins)),
            drawing.paintings,
            root,
        )

    def _die_of(self, scope: dict[str, Any], problems: list[Problem]) -> Die | None:
        surface, trim = self.surface, Rect(0, 0, *self.face_format[:2])
        roots = (Container(self._root, Stack, each.boxes(scope, problems)) for each in self._die)
        cut, fold = (root.content(surface.boxes["trim"], View()).items for root in roots)
        place = (self.layout.cut or self.layout.fold)[0].place
        return die_of(cut, fold, surface.scale, trim, place)

    def _draft_mark(self) -> tuple[Item, ...]:
        """The dashed border and tag on a face that is not fit to print. Both lie outside the safe
        box, so they hide no text."""
        resources, (width, height) = self.surface.resources, self.face_format[:2]
        style = TextStyle(size=6, color=WHITE, bold=True, line_height=1)
        word = resources.typesetter.set(resources.edition.words("draft.mark"), style)
        tag = Rect((width - word.width) / 2, height - word.height - 0.5, word.width, word.height)
        edge = Rect(0, 0, width, height).grown(-1)
        return (
            Shape(rectangle(edge), stroke=Stroke(WHITE, 1)),
            Shape(rectangle(edge), stroke=Stroke(DRAFT_COLOR, 1, (2, 2))),
            Shape(
                rectangle(Rect(tag.x - 1, tag.y - 0.3, tag.width + 2, tag.height + 0.6), 0.6),
                DRAFT_COLOR,
            ),
            Group(word.items, translation(tag.x, tag.y)),
        )

"""A layout compiled for one face size and shape."""

from collections.abc import Callable
from typing import Any, NamedTuple

from generator.base import limits
from generator.base.color import WHITE, Color
from generator.base.diagnostics import Fault
from generator.base.die import Die
from generator.base.frame import Frame, Group, Item, Shape, Stroke
from generator.base.geometry import Rect, rectangle, translation
from generator.layout.bindings import (
    DRAFTS,
    Bindings,
    Value,
    bound,
    compile_bindings,
    compile_value,
    free_names,
)
from generator.layout.box import Origin, View
from generator.layout.container import Container
from generator.layout.die_lines import as_shapes, die_of
from generator.layout.elements import EMPTY, Element, too_many
from generator.layout.nodes.stack import Stack
from generator.layout.problems import Problem, strings_in
from generator.layout.resolved_node import ResolvedNode
from generator.layout.resources import Resources
from generator.layout.surface import FaceFormat, PieceFaces, Surface
from generator.layout.tree import TreeCompiler
from generator.load.layouts import Layout
from generator.resolve.templates.context import CONTEXT
from generator.resolve.values import Skipped, Text
from generator.text.style import TextStyle

DRAFT_COLOR = Color(0.85, 0.0, 0.45)


class DrawnFace(NamedTuple):
    """A new frame that has no errors, with what preflight needs to explain its findings."""

    frame: Frame
    layout: Layout
    face_format: FaceFormat
    scope: dict[str, Any]
    origins: tuple[Origin, ...]
    warnings: list[Problem]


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
        with resources.report.step() as compiling:
            try:
                let = compile_bindings(layout.let, edition)
                self._background = layout.background and compile_value(layout.background, edition)
                self._tree = compiler.children(layout.draw)
                if layout.cut or layout.fold:
                    self._die = [compiler.children(as_shapes(n)) for n in (layout.cut, layout.fold)]
            except Fault as fault:
                resources.report.error(fault.at(layout.place))
        self.has_errors = compiling.has_errors
        self.on_drawn: Callable[[DrawnFace], None] | None = None  # the only one to get warnings
        inner = self._tree.names | (self._background.names if self._background else frozenset())
        inner = inner.union(*(lines.names for lines in self._die))
        self._names, self._let = sorted(free_names(let, inner)), let
        self._frames: dict[tuple[Any, ...], Frame] = {}
        self.weight = 1  # the most nodes that a frame of it has had

    def draw(self, scope: dict[str, Any], subject: str) -> Frame:
        """Equal values give the same Frame object, so that cards can share one back."""
        if self.layout.bundled or "face" not in scope:
            scope["face"] = self.surface.face
        values = tuple(map(scope.get, self._names))
        drafts = tuple(text for text in strings_in(values) if isinstance(text, Text) and text.draft)
        if frame := self._frames.get((values, drafts)):
            return frame
        frame = Frame(self.face_format.width, self.face_format.height, ())
        problems: list[Problem] = []
        origins: tuple[Origin, ...] = ()
        try:
            frame, origins = self._draw(scope | {DRAFTS: drafts}, problems)
        except Fault as fault:
            problems.append(Problem(fault, self.layout.place))
        except Skipped:
            problems.append(Problem(None, self.layout.place, kind="already reported"))
        warnings = [each for each in problems if each.kind == "warning"]
        is_fit = all(each.kind in ("warning", "draft text") for each in problems)
        if self.on_drawn and is_fit and not self.has_errors:
            self.on_drawn(DrawnFace(frame, self.layout, self.face_format, scope, origins, warnings))
        if len(warnings) == len(problems):
            self._frames[values, drafts] = frame
        elif any(problem.kind in ("error", "draft text") for problem in problems):
            frame = self.marked(frame)
        report = self.surface.resources.report
        for problem in problems:
            if problem.fault and problem.kind != "warning":
                is_forgiven = report.draft and problem.fault.code != "limit"
                (report.warn if is_forgiven else report.error)(problem.fault_for(subject))
        return frame

    def marked(self, frame: Frame) -> Frame:
        mark = self._draft_mark()
        is_marked = frame.items[-len(mark) : -1] == mark[:-1]
        return frame if is_marked else frame._replace(items=frame.items + mark)

    def _draw(
        self, scope: dict[str, Any], problems: list[Problem]
    ) -> tuple[Frame, tuple[Origin, ...]]:
        surface, background = self.surface, self._background
        scope = bound(self._let, scope)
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
        return Frame(*self.face_format[:2], items, color, die), drawing.origins

    def _die_of(self, scope: dict[str, Any], problems: list[Problem]) -> Die | None:
        surface, trim = self.surface, Rect(0, 0, *self.face_format[:2])
        roots = (Container(self._root, Stack, each.boxes(scope, problems)) for each in self._die)
        cut, fold = (root.content(surface.boxes["trim"], View()).items for root in roots)
        place = (self.layout.cut or self.layout.fold)[0].place
        return die_of(cut, fold, surface.scale, trim, place)

    def _draft_mark(self) -> tuple[Item, ...]:
        """The dashed border and tag on a face that is not fit to print."""
        resources, (width, height) = self.surface.resources, self.face_format[:2]
        style = TextStyle(size=7, color=WHITE, bold=True)
        word = resources.typesetter.set(resources.edition.words("draft.mark"), style)
        tag = Rect((width - word.width) / 2, height - word.height - 1.5, word.width, word.height)
        edge = Rect(0, 0, width, height).grown(-1)
        return (
            Shape(rectangle(edge), stroke=Stroke(WHITE, 1)),
            Shape(rectangle(edge), stroke=Stroke(DRAFT_COLOR, 1, (2, 2))),
            Shape(rectangle(tag.grown(0.6), 0.6), DRAFT_COLOR),
            Group(word.items, translation(tag.x, tag.y)),
        )

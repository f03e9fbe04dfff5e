"""A layout made ready for one form of face, and the frames drawn through it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from generator.base import limits
from generator.base.color import WHITE, Color
from generator.base.diagnostics import Fault
from generator.base.frame import Frame, Group, Item, Shape, Stroke
from generator.base.geometry import Rect, rectangle, translation
from generator.layout.arrangements import Stack
from generator.layout.bindings import (
    Bindings,
    Lets,
    Value,
    compile_bindings,
    compile_value,
    free_names,
)
from generator.layout.container import Container
from generator.layout.spec import Spec
from generator.layout.surface import Form, Surface
from generator.layout.tree import Element, TreeCompiler, too_many
from generator.load.layouts import Layout
from generator.resolve.templates.context import CONTEXT
from generator.resolve.values import Skipped, Struct
from generator.text.style import TextStyle

if TYPE_CHECKING:
    from generator.layout.compositor import Compositor

_DRAFT = Color(0.85, 0.0, 0.45)


class Stencil:
    def __init__(self, layout: Layout, form: Form, compositor: Compositor) -> None:
        width, height = layout.scale_from or form[:2]
        scale = min(form.width / width, form.height / height) if width and height else 1.0
        self.layout, self.form = layout, form
        self.surface = surface = Surface(compositor, form, scale)
        trim = surface.boxes["trim"]
        self.face = Struct(
            "face", {"width": trim.width, "height": trim.height, "shape": form.shape}
        )
        edition = compositor.edition
        self._root = Spec({}, layout.place, surface)
        self._compiler = TreeCompiler(edition.game.theme.parts | layout.parts, surface)
        self._tree = Element(lambda scope: (), frozenset())
        let: Bindings = []
        self._background: Value | None = None
        try:
            let = compile_bindings(layout.let, edition)
            self._background = layout.background and compile_value(layout.background, edition)
            self._tree = self._compiler.children(layout.draw)
        except Fault as fault:
            compositor.report.error(fault.at(layout.place))
        inner = self._tree.names | (self._background.names if self._background else frozenset())
        self._names, self._lets = sorted(free_names(let, inner)), Lets(let)
        self._frames: dict[tuple[Any, ...], Frame] = {}
        self._remembers = False
        self.weight = 1  # the most nodes that a frame of it has had

    def draw(self, scope: dict[str, Any], subject: str) -> Frame:
        """The very same frame for the same values, which is how backs come to be shared."""
        if self.layout.bundled or "face" not in scope:
            scope["face"] = self.face
        key = tuple(map(scope.get, self._names))
        if frame := self._frames.get(key):
            return frame
        surface = self.surface
        # A piece may show another.
        outer = surface.subject, surface.found, surface.troubled, surface.marked
        frame = self._attempt(scope, subject)
        if surface.found and self._remembers:
            # A remembered box would blame the first face that had its text, and not this one.
            self._forget()
            frame = self._attempt(scope, subject)
        if surface.marked:
            frame = frame._replace(items=frame.items + self._mark())
        if surface.troubled:
            self._forget()  # the next face with these values has to be told too
        else:
            self._frames[key], self._remembers = frame, True
        found = surface.found
        surface.subject, surface.found, surface.troubled, surface.marked = outer
        for report, fault in found:
            report(fault)
        return frame

    def _forget(self) -> None:
        self._remembers = False
        self._lets.forget()
        for memory in self._compiler.memories:
            memory.clear()

    def _attempt(self, scope: dict[str, Any], subject: str) -> Frame:
        surface = self.surface
        surface.subject, surface.found = subject, []
        surface.troubled = surface.marked = False
        try:
            return self._draw(scope)
        except Fault as fault:
            if fault.code == "limit":
                self._remembers = False  # a second attempt would find the budget spent
            surface.error(fault, None, self.layout.place)
        except Skipped:
            surface.troubled = True
        return Frame(self.form.width, self.form.height, ())

    def _draw(self, scope: dict[str, Any]) -> Frame:
        surface, background = self.surface, self._background
        scope = dict(scope)
        self._lets.bind(scope)
        root = Container(self._root, Stack, self._tree.boxes(scope))
        if root.weight > limits.LAYOUT_NODES:
            raise too_many()
        self.weight = max(self.weight, root.weight)
        scope[CONTEXT].allow_piece()
        scope[CONTEXT].spend(root.weight)
        items = root.content(surface.boxes["trim"])
        if surface.scale != 1:
            items = (Group(items, translation(0, 0, surface.scale)),)
        color = background and background.converted("color", scope, surface.compositor.palette)
        return Frame(self.form.width, self.form.height, items, color)

    def _mark(self) -> tuple[Item, ...]:
        """What sets a draft's faulty face apart."""
        compositor, (width, height) = self.surface.compositor, self.form[:2]
        style = TextStyle(size=7, color=WHITE, bold=True)
        word = compositor.typesetter.set(compositor.edition.words("draft.mark"), style)
        tag = Rect((width - word.width) / 2, height - word.height - 1.5, word.width, word.height)
        edge = Rect(0, 0, width, height).grown(-1)
        return (
            Shape(rectangle(edge), stroke=Stroke(WHITE, 1)),
            Shape(rectangle(edge), stroke=Stroke(_DRAFT, 1, (2, 2))),
            Shape(rectangle(tag.grown(0.6), 0.6), _DRAFT),
            Group(word.items, translation(tag.x, tag.y)),
        )

"""Lays an edition out to see which texts each face prints, and tries other texts in their place."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count
from typing import Any, NamedTuple

from generator.base.diagnostics import Fault, Place, Report
from generator.base.frame import Frame
from generator.base.options import PrintOptions
from generator.build.box import CardStack, tuck_box
from generator.build.contents import lay_out
from generator.layout.bindings import DRAFTS
from generator.layout.compiled_layout import CompiledLayout
from generator.layout.compositor import Compositor
from generator.layout.problems import Problem
from generator.layout.surface import FaceFormat
from generator.layout.tree import PIECE
from generator.load.layouts import Layout
from generator.project.folder import LoadedGame
from generator.resolve.edition import Edition
from generator.resolve.pieces import Piece
from generator.resolve.values import Skipped
from generator.text.fonts import FontLibrary
from generator.text.style import TextStyle
from generator.text.typesetter import TextBlock


class PrintedFace(NamedTuple):
    compiled: _TrialLayout
    scope: dict[str, Any]
    texts: list[str]  # markup

    @property
    def piece(self) -> Piece | None:
        """None for a drawing in the rulebook, or a side of the box."""
        return self.scope.get(PIECE)


class Attempt(NamedTuple):
    misfits: set[tuple[str, Place]]  # the code and the node of each text that does not fit
    has_shrunk: bool  # the text that was tried is set smaller than its style asks


class PrintedTexts(Compositor):
    """The game's source texts, in the fonts and sizes of `language`. It reports nothing."""

    def __init__(self, loaded: LoadedGame, language: str, fonts: FontLibrary) -> None:
        game = loaded.game
        super().__init__(Edition(game, language, game.players[-1], Report(draft=True)), fonts)
        self.faces: list[PrintedFace] = []
        self.flowing: set[str] = set()  # the rulebook's prose and table cells, as markup
        self._frames: dict[object, Frame] = {}
        self._trials: dict[tuple[Layout, FaceFormat], _TrialLayout] = {}
        self._open: list[list[str]] = []  # the texts of each face that is being drawn
        self._swap, self._has_shrunk = ("", ""), False
        for name in ("set", "widths"):
            setattr(self.typesetter, name, partial(self._typeset, getattr(self.typesetter, name)))
        with self.report.catching(), suppress(Skipped):
            contents = lay_out(self, loaded.rulebook, PrintOptions())
            if game.box:
                tuck_box(self, contents.printables, PrintOptions(), CardStack())

    def attempt(self, face: PrintedFace, old: str, new: str) -> Attempt:
        """Draws the face with `new` in place of `old`."""
        self._swap, self._has_shrunk = (old, new), False
        _, problems = face.compiled.trial(face.scope)
        self._swap = "", ""
        codes = ((each.fault.code, each.place) for each in problems if each.fault)
        misfits = {each for each in codes if each[0] in ("overflow", "unsafe-text")}
        return Attempt(misfits, self._has_shrunk)

    def record(self, compiled: _TrialLayout, scope: dict[str, Any], subject: str) -> Frame:
        """A piece is drawn once for each layout and size, however many cells show it."""
        key = compiled, subject, scope.get("side"), PIECE in scope or len(self.faces)
        if key not in self._frames:
            self._open.append([])
            self._frames[key], _ = compiled.trial(scope)
            texts = {id(text): text for text in self._open.pop()}  # equal ones differ in origin
            self.faces.append(PrintedFace(compiled, scope, list(texts.values())))
        return self._frames[key]

    def _typeset(
        self, method: Callable[..., Any], markup: str, style: TextStyle, *rest: Any, **named: Any
    ) -> Any:
        if self._open:
            self._open[-1].append(markup)
        elif not self._swap[0]:
            self.flowing.add(markup)
        if markup != self._swap[0]:
            return method(markup, style, *rest, **named)
        result = method(self._swap[1], style, *rest, **named)
        self._has_shrunk |= isinstance(result, TextBlock) and result.size < style.size
        return result

    def _compile(self, layout: Layout, face_format: FaceFormat) -> CompiledLayout:
        if (layout, face_format) not in self._trials:
            self._trials[layout, face_format] = _TrialLayout(layout, face_format, self)
        return self._trials[layout, face_format]


class _TrialLayout(CompiledLayout):
    def __init__(self, layout: Layout, face_format: FaceFormat, texts: PrintedTexts) -> None:
        super().__init__(layout, face_format, texts, texts)
        self._texts, self._numbers = texts, count()

    def draw(self, scope: dict[str, Any], subject: str) -> Frame:
        if self.layout.bundled or "face" not in scope:
            scope["face"] = self.surface.face
        return self._texts.record(self, scope, subject)

    def trial(self, scope: dict[str, Any]) -> tuple[Frame, list[Problem]]:
        """No box comes from a cache: DRAFTS is part of every cache's key."""
        problems: list[Problem] = []
        with suppress(Fault, Skipped):
            return self._draw(scope | {DRAFTS: (next(self._numbers),)}, problems)[0], problems
        return Frame(*self.face_format[:2], ()), problems

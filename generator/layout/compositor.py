"""Lays out an edition's faces in one ink: the stage's front door."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from generator.base import limits
from generator.base.color import BLACK, WHITE, Color
from generator.base.diagnostics import Fault
from generator.base.frame import Frame, Group, Shape, Symbol
from generator.base.geometry import Rect, outline, rectangle
from generator.base.paths import named_file
from generator.graphics.icons import IconLibrary
from generator.graphics.pictures import Artwork, PictureLibrary
from generator.layout.bindings import compile_value
from generator.layout.compiled_layout import Stencil
from generator.layout.styles import Styles
from generator.layout.surface import Form
from generator.layout.tree import PIECE
from generator.load.fields import Field
from generator.load.folders import picture_folders
from generator.load.layouts import Layout
from generator.load.model import FaceDef
from generator.load.nodes import Node, Scalar
from generator.resolve.edition import Edition
from generator.resolve.palette import Palette
from generator.resolve.pieces import Face, Piece
from generator.resolve.templates.context import CONTEXT, Context
from generator.resolve.templates.template import render
from generator.resolve.values import Record, Skipped, Struct
from generator.text.fonts import FontLibrary
from generator.text.style import TextStyle
from generator.text.typesetter import Typesetter


class Compositor:
    """Faults go to the edition's report, and a frame comes back all the same. With `advise`, so
    do warnings of what would print badly."""

    def __init__(
        self, edition: Edition, fonts: FontLibrary, ink: str = "color", *, advise: bool = False
    ) -> None:
        game = edition.game
        look = game.theme.look(edition.language, ink)
        self.edition, self.report, self.ink, self.advise = edition, edition.report, ink, advise
        self.home = game.title.place
        self.palette = Palette(look.colors, lambda text: render(text, self.names))
        self.names: dict[str, Any] = {
            **edition.names,
            CONTEXT: Context(edition.language, self.palette.color, gaps=True),
            "ink": ink,
            "side": "front",
            "labelled": (),
            **dict.fromkeys(("piece", "cell", "cells", "seat")),
        }
        colors = {}
        for name in self.palette:
            with suppress(Skipped):
                try:
                    colors[name] = self.palette[name]
                except Fault as fault:
                    self.report.error(fault)
        self._pictures = PictureLibrary(colors, self.names[CONTEXT].spend)
        self._icons = IconLibrary(game.folder / "icons", game.root, self._pictures)
        self.typesetter = Typesetter(fonts, self._icons, edition.language)
        self.styles = Styles(look, fonts, self._properties, self.report)
        self._picture_folders = picture_folders(game.root, game.name)
        self.picture_files: dict[str, Path] = {}
        self._stencils: dict[tuple[Layout, Form], Stencil] = {}
        self._figures: dict[tuple[Piece, str], Symbol | None] = {}
        self._weights: dict[Symbol, int] = {}
        self._drawing: list[str] = []

    def face(
        self, piece: Piece, side: str = "front", size: tuple[float, float] | None = None
    ) -> Frame | None:
        """None for a blank back. `size` lays the piece out again at another size."""
        face = piece.front if side == "front" else piece.back
        if face is None:
            return None
        return self._piece(piece, face, _form(piece, size), {"side": side})

    def cell(self, tile: Piece, form: Form, cell: Record) -> Frame:
        frame = self._piece(tile, tile.front, form, {"cell": cell})
        # A frame that cells share is made once, but painted for each.
        stencil = self._stencils.get((tile.definition.front.layout, form))
        self.names[CONTEXT].spend(stencil.weight if stencil else 1)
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
                edge = outline(piece.shown_shape, rect)
                ground = Shape(rectangle(rect), frame.background or WHITE)
                symbol = Symbol((Group((ground, *frame.items), clip=edge),), rect)
                stencil = self._stencils.get((piece.definition.front.layout, _form(piece)))
                self._weights[symbol] = stencil.weight if stencil else 1
            self._figures[piece, side] = symbol
        return self._figures[piece, side]

    def weight(self, figure: Symbol) -> int:
        return self._weights[figure]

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
        stencil = self._stencil(layout, Form(width, height, is_cut=False))
        return stencil.draw(scope | fields | dict(names or {}), layout.name)

    def style(self, name: str) -> TextStyle:
        return self.styles.get(name)[0]

    def color(self, name: str) -> Color:
        return self.palette.color(name)

    def icon(self, name: str, color: Color = BLACK) -> Symbol:
        return self._icons.find(name, color)

    def artwork(
        self, name: str, color: Color = BLACK, colors: tuple[tuple[str, Color], ...] = ()
    ) -> Artwork:
        if name not in self.picture_files:
            self.picture_files[name] = self._picture_file(name)
        return self._pictures.load(self.picture_files[name], color, colors)

    def _picture_file(self, name: str) -> Path:
        first = named_file(name, *self._picture_folders[0])
        for folder, root in self._picture_folders:
            with suppress(Fault, OSError):
                if (path := named_file(name, folder, root)).exists():
                    return path
        return first

    def _piece(self, piece: Piece, face: Face, form: Form, names: dict[str, Any]) -> Frame:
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
            return Frame(form.width, form.height, ())
        self._drawing.append(step)
        try:
            scope = fields | scope if layout.bundled else scope | fields
            return self._stencil(layout, form).draw(scope, step)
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

    def _stencil(self, layout: Layout, form: Form) -> Stencil:
        if (layout, form) not in self._stencils:
            self._stencils[layout, form] = Stencil(layout, form, self)
        return self._stencils[layout, form]

    def _properties(self, entries: dict[str, Node]) -> dict[str, Any]:
        props = {}
        for key, node in entries.items():
            try:
                value = compile_value(node, self.edition).converted(key, self.names, self.palette)
            except Fault as fault:
                self.report.error(fault)
            except Skipped:
                pass
            else:
                if value is not None:
                    props[key] = value
        return props


def _form(piece: Piece, size: tuple[float, float] | None = None) -> Form:
    definition = piece.definition
    size = size or definition.size
    grid = definition.grid and Form.grid_box(definition.grid, *definition.size)
    return Form(*size, definition.shape, True, grid)

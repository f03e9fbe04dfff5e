"""What an edition's layouts draw with, in one ink: colours, styles, icons and pictures."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from generator.base.color import BLACK, Color
from generator.base.diagnostics import Fault
from generator.base.file_digests import file_digest
from generator.base.frame import Symbol
from generator.base.paths import PICTURE_NAME, file_and_part, named_file
from generator.base.reads import Readable, digest, is_recording, read
from generator.graphics.icons import IconLibrary
from generator.graphics.pictures import Artwork, PictureLibrary
from generator.layout.bindings import compile_value
from generator.layout.styles import Styles, TextTheme, check_title_font, has_kana
from generator.load.folders import picture_folders
from generator.load.nodes import Node, Scalar
from generator.resolve.edition import Edition
from generator.resolve.palette import Palette
from generator.resolve.pieces import Piece
from generator.resolve.templates.context import CONTEXT, Context
from generator.resolve.templates.template import render
from generator.resolve.values import Skipped
from generator.text.fonts import FontLibrary
from generator.text.style import TextStyle
from generator.text.svg_fonts import SvgFonts
from generator.text.typesetter import Typesetter

ANY_TEXT = "\0"  # stands for the texts of nodes that are worked out later


class Resources(Readable):
    """With `traced`, faces share no box, and the origins of their texts name their sources."""

    def __init__(self, edition: Edition, fonts: FontLibrary, ink: str, *, traced: bool) -> None:
        self.traced, self._fonts = traced, fonts
        self.stand_ins: dict[str, str] = {}  # texts to try in place of others
        self.texts_drawn: list[str] = []  # if traced: only their nodes need drawing again
        game = edition.game
        look = game.theme.look(edition.language, ink)
        self.edition, self.report, self.ink = edition, edition.report, ink
        self.palette = Palette(look.colors, lambda text: render(text, self.names))
        self.names: dict[str, Any] = {
            **edition.names,
            CONTEXT: Context(edition.language, self.palette.color, gaps=True),
            "ink": ink,
            "side": "front",
            "labelled": (),
            "player_mark": "",
            "continued": "",
            **dict.fromkeys(("piece", "cell", "cells", "seat")),
        }
        colors = {}
        for name in self.palette:
            with suppress(Skipped):
                try:
                    colors[name] = self.palette[name]
                except Fault as fault:
                    self.report.error(fault)
        self._colors = colors
        self.picture_files: set[Path] = set()
        self._paths: dict[str, Path] = {}
        self._pictures = PictureLibrary(
            colors,
            self.names[CONTEXT].spend,
            root=game.root,
            language=edition.language,
            fonts=SvgFonts(fonts, edition.language),
        )
        own_icons, *inherited = (each.folder / "icons" for each in game.lineage)
        self._icons = IconLibrary(
            own_icons,
            game.root,
            self._pictures,
            *inherited,
            linked_files=self.picture_files,
            warn=self.report.warn,
        )
        self.styles = Styles(look, fonts, self._properties, self.report)
        theme = TextTheme(edition, self.styles, self.palette.color)
        self.typesetter = Typesetter(fonts, self._icons, edition.language, theme)
        check_title_font(edition, look, self.styles, fonts)
        self._picture_folders = picture_folders(game.root, *game.names)

    @property
    def tried_texts(self) -> tuple[str, ...]:
        return ANY_TEXT, *self.stand_ins

    def style(self, name: str) -> TextStyle:
        return self.styles.get(name)[0]

    def color(self, name: str) -> Color:
        return self.palette.color(name)

    def icon(self, name: str, color: Color = BLACK) -> Symbol:
        return self._icons.find(name, color)

    def artwork(
        self, name: str, color: Color = BLACK, colors: tuple[tuple[str, Color], ...] = ()
    ) -> Artwork:
        file_name, part = file_and_part(str(name))
        path = read(self, "picture_file", file_name)
        self.picture_files.add(path)
        artwork = self._pictures.load(path, color, colors, part)
        self.picture_files.update(artwork.linked)
        for file in (path, *artwork.linked):
            if is_recording():
                read(self, "content", str(file))
        return artwork

    def picture_file(self, name: str) -> Path:
        if name not in self._paths:
            self._paths[name] = self._find_picture(name)
        return self._paths[name]

    def content(self, file: str) -> str:
        """The digest of a picture. It is empty if the file cannot be read."""
        with suppress(OSError):
            if (path := Path(file)).is_file():
                self.picture_files.add(path)
                return file_digest(path)
        return ""

    def picture_digest(self, name: str) -> str:
        """Of an icon or a picture, whatever colours the theme gives it."""
        file, part = file_and_part(name)
        path = self._icons.own_files.get(name.strip(":"))
        if path is None and PICTURE_NAME.search(name):
            with suppress(Fault):
                path = self.picture_file(file)
        return self.content(str(path)) + part if path else name.strip(":")

    def environment(self) -> bytes:
        """The digest of what every face can use without naming it."""
        edition, icons = self.edition, self._icons.own_files
        looks = self._colors, self.styles.as_read(), self._fonts.versions
        icon_files = {name: self.content(str(path)) for name, path in icons.items()}
        return digest(looks, icon_files, edition.language, self.ink, has_kana(edition))

    @property
    def has_plain_icons(self) -> bool:
        """Whether the icons used so far depend on their own files alone, and gave no warning."""
        return self._icons.are_plain

    def read_photos_ahead(self, pieces: Iterable[Piece]) -> None:
        """Those that the pieces name outright: working out a value could report its faults."""
        fronts = (piece.definition.front for piece in pieces)
        names = dict.fromkeys(
            node.text
            for front in fronts
            for node in front.values.values()
            if isinstance(node, Scalar) and node.text[-5:].lower().endswith((".jpg", ".jpeg"))
        )
        paths = []
        for name in names:
            with suppress(Fault):
                paths += [] if name in self._paths else [self.picture_file(name)]
        self._pictures.read_ahead(paths)

    def _find_picture(self, name: str) -> Path:
        first = named_file(name, *self._picture_folders[0])
        for folder, root in self._picture_folders:
            with suppress(Fault, OSError):
                if (path := named_file(name, folder, root)).exists():
                    return path
        return first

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

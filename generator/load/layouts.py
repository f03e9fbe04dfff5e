"""Layouts and themes: found by name, their keys checked, and merged with what they extend."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from generator.base import limits
from generator.base.diagnostics import Fault, Place, Report, suggest
from generator.base.language import fallbacks, normalize_tag
from generator.base.options import INKS
from generator.base.paths import BUNDLED, named_file
from generator.base.sizes import CARD_SIZES, parse_size
from generator.load import keys, layout_keys
from generator.load.fields import Field, read_fields
from generator.load.folders import layout_folders, picture_folders, yaml_files
from generator.load.nodes import Map, Node, Scalar, Sequence
from generator.load.yaml_file import read_yaml

if TYPE_CHECKING:
    from generator.base.art_sizes import Size
    from generator.load.drawn.drawing import Drawing


def is_bundled(place: Place) -> bool:
    return _is_bundled(place.source.path, os.getcwd())


@lru_cache(maxsize=256)
def _is_bundled(path: str, start: str) -> bool:
    return Path(start, path).parent == BUNDLED / "layouts"


class Layout:
    """Compared by identity, so that it can be the key of a cache."""

    def __init__(self, name: str, place: Place) -> None:
        self.name = name
        self.place = place
        self.fields: dict[str, Field] = {}
        self.let: dict[str, Node] = {}
        self.parts: dict[str, Map] = {}
        self.draw: list[Map] = []
        self.cut: list[Map] = []
        self.fold: list[Map] = []
        self.folds_into: Scalar | None = None
        self.background: Scalar | None = None
        self.back: Scalar | None = None
        self.scale_from: tuple[float, float] | None = None
        self.direction = ""  # follow, fixed, or "" if no file says
        self.bundled = False
        self.has_bundled_part = False  # it is a bundled layout, or extends one
        self.built_in: dict[str, Field] = {}  # the fields as bundled files declare them
        self.children: list[tuple[Map, dict[str, Node]]] = []  # files, with the `let` they inherit
        self.broken = False  # already reported; its pieces' keys cannot be checked
        self.drawing: Drawing | None = None  # the SVG that it is, or that it extends
        self.size: Size | None = None  # that the drawing was made for
        self._drawn = 0  # how many of the nodes in `draw` are the drawing's

    def place_fields(self, fields: dict[str, Field], size: Size | None, report: Report) -> None:
        """Makes the drawing's elements of these names into places. The sets tell which they are."""
        assert self.drawing
        self.fields |= fields
        try:
            page = self.drawing.page(self.size or size)
            nodes = list(self.drawing.draw(self.fields, page))
        except Fault as fault:
            if not self.broken:
                report.error(fault)
            self.broken = True
            return
        self.size = self.scale_from = page.art.size
        self.draw[: self._drawn], self._drawn = nodes, len(nodes)

    @property
    def nodes(self) -> list[Node]:
        """All that can hold a template, except the fields' defaults."""
        lists = self.let.values(), self.parts.values(), self.draw, self.cut, self.fold
        return [node for nodes in (*lists, [self.background]) for node in nodes if node]

    def add(self, entries: Map, report: Report) -> None:
        """Take in one file's keys, over those of the layouts that it extends."""
        if dpi := entries.scalar("dpi"):
            entries = _at_resolution(entries, dpi, report)
        self.fields |= read_fields(entries.map("fields"), report)
        if is_bundled(entries.place):
            self.has_bundled_part, self.built_in = True, dict(self.fields)
        elif self.let:
            self.children.append((entries, dict(self.let)))
        self.let |= entries.map("let").entries
        self.parts |= _parts(entries, report)
        self.draw += _nodes(entries, "draw", report)
        self.cut += _nodes(entries, "cut", report)
        self.fold += _nodes(entries, "fold", report)
        self.folds_into = entries.scalar("folds_into") or self.folds_into
        self.background = entries.scalar("background") or self.background
        self.back = entries.scalar("back") or self.back
        if direction := entries.scalar("direction"):
            self.direction = direction.text
        if size := entries.scalar("scale_from"):
            try:
                self.scale_from = parse_size(size.text, CARD_SIZES)
            except Fault as fault:
                report.error(fault.at(size.place))


def _at_resolution(entries: Map, dpi: Scalar, report: Report) -> Map:
    """The file with its lengths in px as those of 300 dpi."""
    if not re.fullmatch("[1-9][0-9]{0,3}", dpi.text):
        report.error(Fault(f"`{dpi.text}` is no resolution", "write one such as 600", dpi.place))
        return entries
    factor = 300 / int(dpi.text)

    def scaled(node: Node, key: str) -> Node:
        if isinstance(node, Map):
            return node._replace(entries={k: scaled(v, k) for k, v in node.entries.items()})
        if isinstance(node, Sequence):
            return node._replace(items=[scaled(item, key) for item in node.items])
        if key in layout_keys.NODE_TYPES or not node.text.endswith("px"):
            return node
        if node.is_template:
            return node._replace(text=f"{node.text}*{factor:.9f}")
        return node._replace(
            text=re.sub(r"[0-9]*\.?[0-9]+", lambda n: f"{float(n[0]) * factor:.4f}", node.text)
        )

    return entries._replace(entries={key: scaled(v, key) for key, v in entries.entries.items()})


class Look(NamedTuple):
    colors: dict[str, Node]
    fonts: dict[str, Node]
    styles: dict[str, dict[str, Node]]


class Theme(NamedTuple):
    parts: dict[str, Map]
    layers: list[tuple[str, Look]]  # each with the language or ink it is for, or ""
    broken: bool  # already reported; no face is drawn
    direction: str = ""  # for the layouts that give none

    def look(self, language: str, ink: str) -> Look:
        merged = Look({}, {}, {})
        for wanted in ("", *reversed(fallbacks(language)), f"ink {ink}"):
            for look in (look for condition, look in self.layers if condition == wanted):
                merged.colors.update(look.colors)
                merged.fonts.update(look.fonts)
                for name, style in look.styles.items():
                    merged.styles.setdefault(name, {}).update(style)
        return merged


class LayoutLibrary:
    def __init__(
        self, root: Path, game: str, report: Report, language: str = "", *bases: str
    ) -> None:
        """`bases` are the games that this one extends. `language` helps to guess an encoding."""
        self.report, self.language = report, language
        self.loaded: dict[str, Layout] = {}
        self._files: dict[str, list[Path]] = {}
        self._picture_folders = picture_folders(root, game, *bases)
        for folder, project in layout_folders(root, game, *bases):
            for name, path in yaml_files(folder, project, report).items():
                self._files.setdefault(name, []).append(path)

    def layout(self, name: Scalar, size: Size | None = None) -> Layout:
        """It is marked as broken if it cannot be read. A drawing is taken to be of `size`."""
        if name.text not in self.loaded:
            layout = Layout(name.text, name.place)
            with self.report.step() as reading:
                chain = self._extends_chain(name, "layout", layout_keys.LAYOUT)
                for entries in chain:
                    layout.place = entries.place
                    layout.add(entries, self.report)
                if (base := chain[0].scalar("extends") if chain else name) and _is_svg(base):
                    self._add_drawing(layout, base, size)
            layout.broken = reading.has_errors
            if name.text in self._files:
                layout.bundled = self._files[name.text][0].parent == BUNDLED / "layouts"
            elif not layout.drawing:
                return layout
            self.loaded[name.text] = layout
        return self.loaded[name.text]

    def _add_drawing(self, layout: Layout, name: Scalar, size: Size | None) -> None:
        from generator.load.drawn.drawing import USUAL, Drawing

        try:
            paths = (named_file(name.text, *each) for each in self._picture_folders)
            if not (path := next((each for each in paths if each.is_file()), None)):
                hint = "put it into the game's folder in layouts/, or correct its name"
                raise Fault(f"the drawing `{name.text}` is not there", hint, code="unknown-layout")
            layout.drawing = drawing = Drawing(path, name.text)
        except Fault as fault:
            self.report.error(fault.at(name.place))
            return
        usual = {key: drawing.field(key) for key in USUAL if key in drawing.places}
        layout.direction = layout.direction or "fixed"
        layout.place_fields(
            {"name": Field("text", drawing.place)} | usual | layout.fields, size, self.report
        )
        layout.draw.append(Map({"part": Scalar("player_mark", drawing.place)}, {}, drawing.place))

    def theme(self, name: Scalar) -> Theme:
        theme = Theme({}, [], False)
        with self.report.step() as reading:
            for entries in self._extends_chain(name, "theme", layout_keys.THEME):
                theme.parts.update(_parts(entries, self.report))
                if direction := entries.scalar("direction"):
                    theme = theme._replace(direction=direction.text)
                theme.layers.append(("", self._look(entries)))
                for condition, node in self._conditions(entries):
                    look = self._look(keys.checked(node, layout_keys.LOOK, self.report))
                    theme.layers.append((condition, look))
        return theme._replace(broken=reading.has_errors)

    def _conditions(self, entries: Map) -> Iterator[tuple[str, Node]]:
        languages = entries.map("languages")
        for key, node in languages.entries.items():
            if tag := normalize_tag(key):
                yield tag, node
            else:
                message, place = f"`{key}` is not a language tag", languages.key_places[key]
                self.report.error(Fault(message, "write one such as de or zh-TW", place))
        inks = dict.fromkeys(INKS, keys.Key(keys.MAP, ""))
        for ink, node in keys.checked(entries.map("inks"), inks, self.report).entries.items():
            yield f"ink {ink}", node

    def _look(self, entries: Map) -> Look:
        styles = {
            name: keys.checked(node, layout_keys.STYLE, self.report, name).entries
            for name, node in entries.map("styles").entries.items()
        }
        return Look(entries.map("colors").entries, entries.map("fonts").entries, styles)

    def _extends_chain(self, name: Scalar, what: str, declared: dict[str, keys.Key]) -> list[Map]:
        """A file and those that it extends, the base first. A file may extend the one of its
        own name that it hides, and every theme ends in the bundled one."""
        chain: list[Map] = []
        seen: list[Path] = []
        wanted: Scalar | None = name
        while wanted and not (what == "layout" and _is_svg(wanted)):
            path = next((p for p in self._files.get(wanted.text, ()) if p not in seen), None)
            if path is None or len(seen) > limits.NESTING:
                self.report.error(self._not_found(wanted, what, seen))
                break
            seen.append(path)
            if (node := read_yaml(path, self.report, self.language)) is None:
                break
            if what == "layout" and not node.entries:
                hint = "give it `draw`, or `extends: basic`"
                self.report.error(Fault("the layout is empty", hint, node.place))
            chain.insert(0, keys.checked(node, declared, self.report))
            wanted = chain[0].scalar("extends")
            if not wanted and what == "theme" and path != self._files["theme"][-1]:
                wanted = Scalar("theme", node.place)
        if what == "theme" and (bundled := self._files["theme"][-1]) not in seen:
            # The rulebook's and the guide's styles are needed to find their faults.
            chain[:0] = filter(None, [read_yaml(bundled, self.report)])
        return chain

    def _not_found(self, name: Scalar, what: str, seen: list[Path]) -> Fault:
        if name.text in self._files:
            chain = " → ".join([*(path.stem for path in seen), name.text])
            return Fault(f"`extends` has no end: {chain}", "remove one `extends`", name.place)
        hint = suggest(name.text, self._files)
        return Fault(f"unknown {what} `{name.text}`", hint, name.place, code="unknown-layout")


def _is_svg(name: Scalar) -> bool:
    return name.text.lower().endswith(".svg")


def read_node(node: Node, report: Report) -> Map:
    """A node of a layout's tree, and those under it, with their keys checked."""
    entries = keys.checked(node, layout_keys.NODE, report)
    kinds = [key for key in entries.entries if key in layout_keys.CONTENT]
    if len(kinds) > 1:
        message = f"a node cannot have both `{kinds[0]}` and `{kinds[1]}`"
        hint = "make them two nodes, each starting with `- `"
        report.error(Fault(message, hint, entries.key_places[kinds[1]]))
    for key in kinds:
        if isinstance(children := entries.entries[key], Sequence):
            nodes: list[Node] = [read_node(child, report) for child in children.items]
            entries.entries[key] = Sequence(nodes, children.place)
    # Keep a blank `text:`, so that the node is hidden and not drawn as a bare shape.
    if isinstance(node, Map) and not kinds:
        for key, declared in layout_keys.NODE_TYPES.items():
            if declared.type == "text" and isinstance(blank := node.entries.get(key), Scalar):
                entries.entries[key] = blank
    return entries


def _nodes(entries: Map, key: str, report: Report) -> list[Map]:
    one = entries.entries.get(key)
    return [read_node(n, report) for n in ([one] if isinstance(one, Map) else entries.list(key))]


def _parts(entries: Map, report: Report) -> dict[str, Map]:
    return {name: read_node(node, report) for name, node in entries.map("parts").entries.items()}

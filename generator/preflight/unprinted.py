"""Fields whose text appears on no face of their piece."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property

from generator.base.diagnostics import Fault, Place
from generator.layout.compiled_layout import DrawnFace
from generator.layout.nodes.text import TextBox
from generator.load.layouts import Layout
from generator.load.model import Game
from generator.load.nodes import Map, Node, Sequence, scalars
from generator.preflight.wording import finding
from generator.resolve.pieces import Face, Piece

_TEMPLATE = re.compile(r"\{\{(.*?)\}\}", re.DOTALL)
_LITERAL = re.compile(r"""'[^']*'|"[^"]*\"""")
# Where a name only chooses what is printed: in a condition, an index or a comparison.
_CHOOSING = re.compile(r"\bif\b.*?(?:\belse\b|$)|(?<=[\w)\]}])\[[^]]*\]|\w+\s*[=!]=", re.DOTALL)
_NAME = re.compile(r"\bpiece\.(\w+)|[.|]\s*\w+|(\w+)")
LIST_NAME = "name"  # it names the piece in lists and in the guide, so it need not be on a face


class _FieldUses:
    """What a layout does with its fields, as far as its text tells."""

    def __init__(self, layout: Layout, parts: dict[str, Map]) -> None:
        self.texts = [name for name, field in layout.fields.items() if field.type == "text"]
        self.printers: dict[str, list[Place]] = defaultdict(list)  # the text nodes of each field
        self.allowed: set[Place] = set()  # the nodes that allow `not-printed`
        self.words = _words([*layout.let.values(), *filter(None, [layout.background])])
        self._parts = parts
        names = {name: frozenset({name}) for name in layout.fields}
        for node in layout.draw:
            self._visit(node, _with(layout.let, names), False)
        self.unread = [name for name in self.texts if name not in self.words and name != LIST_NAME]

    def _visit(self, node: Map, names: dict[str, frozenset[str]], is_allowed: bool) -> None:
        if "repeat" in node.entries:
            item = node.scalar("as")
            names = _with({item.text if item else "item": node.entries["repeat"]}, names)
        names = _with(node.map("with").entries, names)
        allow = node.entries.get("allow")
        if is_allowed := is_allowed or bool(
            allow and any("not-printed" in code.text for _, code in scalars(allow))
        ):
            self.allowed.add(node.place)
        for value in node.entries.values():
            children = value.items if isinstance(value, Sequence) else ()
            if children and all(isinstance(child, Map) for child in children):
                for child in children:
                    assert isinstance(child, Map)
                    self._visit(child, names, is_allowed)
            else:
                self.words |= _words([value])
        if (name := node.scalar("part")) and (part := self._parts.get(name.text)):
            own = {key: node.entries[key] for key in ("text",) if key in node.entries}
            defaults = part.map("with")
            given = node.map("with").entries
            kept = {key: value for key, value in defaults.entries.items() if key not in given}
            own["with"] = Map(kept, {}, defaults.place)
            self._visit(Map(part.entries | own, {}, part.place), names, is_allowed)
        elif text := node.entries.get("text"):
            for field in _printed(text, names):
                self.printers[field].append(node.place)


class UnprintedFields:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._uses: dict[Layout, _FieldUses] = {}

    def uses(self, layout: Layout) -> _FieldUses:
        if layout not in self._uses:
            self._uses[layout] = _FieldUses(layout, self._game.theme.parts | layout.parts)
        return self._uses[layout]

    def hidden(self, face: DrawnFace) -> list[str]:
        """The fields that the layout can print, and that this face does not."""
        uses, scope = self.uses(face.layout), face.scope
        boxes = [each.box for each in face.origins if isinstance(each.box, TextBox)]
        texts = [box.text for box in boxes]
        hidden = []
        for name in uses.texts:
            value = scope.get(name)
            if not value or value in texts or not isinstance(value, str) or value.isspace():
                continue
            if not (places := uses.printers.get(name)) or uses.allowed.issuperset(places):
                continue
            others = [scope.get(other) for other in uses.texts]
            if not any(
                value in box.text or (box.node.place in places and box.text not in others)
                for box in boxes
            ):
                hidden.append(name)
        return hidden

    def faults(self, piece: Piece, face: Face, hidden: list[str]) -> Iterator[tuple[str, Fault]]:
        """Each field that is lost, given those that are `hidden` on the face."""
        layout, values = face.definition.layout, face.definition.values
        uses = self.uses(layout)
        for name in hidden + uses.unread:
            is_own = values.get(name) is not piece.set.definition.defaults.get(name)
            if not (is_own and name in values and face.field(name)):
                continue
            if name in hidden and not self._is_passed_on(piece, name):
                cure = f"see why the node at {uses.printers[name][0]} is left out"
            elif name in uses.unread and name not in self._words_elsewhere:
                cure = f'add a node with `text: "{{{{ {name} }}}}"` to {layout.place.source.path}'
            else:
                continue
            yield name, finding("not-printed", f"`{name}` is printed on no face", cure)

    def helper_fields(self, layout: Layout) -> list[str]:
        """The layout's text fields that it does not read itself, and another template does."""
        return [name for name in self.uses(layout).unread if name in self._words_elsewhere]

    def _is_passed_on(self, piece: Piece, name: str) -> bool:
        """Whether another of its fields, or its other side, shows the field."""
        front, back = piece.definition.front, piece.definition.back
        if back is front:
            return "side" in self.uses(front.layout).words or name in _words(front.values.values())
        own = _words([*front.values.values(), *(back.values.values() if back else ())])
        from_front = back and name not in back.fields and name in self.uses(back.layout).words
        return name in own or bool(from_front)

    @cached_property
    def _words_elsewhere(self) -> set[str]:
        """Of all templates of the game. A field that one of them reads is a helper."""
        game = self._game
        nodes: dict[int, Node] = {id(game.settings): game.settings}
        texts = []
        for each in (*game.visible_sets.values(), *game.visible_tables.values()):
            for piece in each.pieces.values():
                faces = (face.values for face in (piece.front, piece.back) if face)
                nodes |= {id(n): n for values in (*faces, piece.settings) for n in values.values()}
            texts += [field.default for field in each.fields.values() if field.default]
        for layout in game.layouts.loaded.values():
            texts += [*layout.draw, *layout.let.values(), *layout.parts.values()]
            texts += [field.default for field in layout.fields.values() if field.default]
        words = _words([*nodes.values()])
        for expression in _expressions(texts):  # a bare name in a layout is that layout's field
            words |= set(re.findall(r"[.'\"](\w+)", expression))
        with suppress(OSError):
            rulebook = (game.folder / "rulebook.md").read_text("utf-8", "replace")
            words |= set(re.findall(r"\w+", " ".join(_TEMPLATE.findall(rulebook))))
        return words


def _expressions(nodes: Iterable[Node]) -> Iterator[str]:
    for node in nodes:
        for _, scalar in scalars(node):
            yield from _TEMPLATE.findall(scalar.text)


def _words(nodes: Iterable[Node]) -> set[str]:
    return set(re.findall(r"\w+", " ".join(_expressions(nodes))))


def _printed(node: Node, names: dict[str, frozenset[str]]) -> frozenset[str]:
    """The fields that can end up in the node's value."""
    code = " ".join(_CHOOSING.sub(" ", _LITERAL.sub("''", each)) for each in _expressions([node]))
    read = (own or plain for own, plain in _NAME.findall(code))
    return frozenset().union(*(names.get(name, ()) for name in read))


def _with(values: dict[str, Node], names: dict[str, frozenset[str]]) -> dict[str, frozenset[str]]:
    names = dict(names)
    for name, node in values.items():
        names[name] = _printed(node, names)
    return names

"""Fields whose text appears on no face of their piece."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from generator.base.diagnostics import Fault, Place
from generator.layout.compiled_layout import DrawnFace
from generator.load.layouts import Layout
from generator.load.model import Game
from generator.load.nodes import Map, Node, scalars
from generator.preflight.wording import finding
from generator.resolve import printed
from generator.resolve.pieces import Face, Piece
from generator.resolve.values import lineage

LIST_NAME = "name"  # it names the piece in lists and in the guide, so it need not be on a face


class _FieldUses:
    """What a layout can do with its fields."""

    def __init__(self, layout: Layout, parts: dict[str, Map]) -> None:
        self.texts = [name for name, field in layout.fields.items() if field.type == "text"]
        self.printers: dict[str, list[Place]] = defaultdict(list)  # the text nodes of each field
        self.allowed: set[Place] = set()  # the nodes that allow `not-printed`
        for each in printed.text_nodes(layout.draw, parts, printed.with_values(layout.let, {})):
            for name in {path[0] for path in printed.printed_names(each.text, each.names)}:
                self.printers[name].append(each.node.place)
            allows = [n for n, node in enumerate(each.around) if _allows(node)]
            self.allowed.update(node.place for n in allows[:1] for node in each.around[n:])
        self.words = _words(printed.nodes_with_parts(layout, parts))
        self.unread = [name for name in self.texts if name not in self.words and name != LIST_NAME]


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
        uses = self.uses(face.layout)
        texts = [text for each in face.paintings if (text := each.box.printed_text())]
        hidden = []
        for name in uses.texts:
            value = face.scope.get(name)
            if not value or value in texts or not isinstance(value, str) or value.isspace():
                continue
            # Equal faces share their boxes, so the origin may be an equal text of another piece.
            places = uses.printers.get(name)
            if places and not uses.allowed.issuperset(places) and value not in [*lineage(*texts)]:
                hidden.append(name)
        return hidden

    def lost(self, piece: Piece, face: Face, hidden: Sequence[str]) -> list[str]:
        """The fields that print nowhere, given those that are `hidden` on the face."""
        if face.definition.layout.broken:
            return []
        values, defaults = face.definition.values, piece.set.definition.defaults
        unread = self.uses(face.definition.layout).unread
        return [
            name
            for name in (*hidden, *unread)
            if name in values and values[name] is not defaults.get(name) and face.field(name)
            if not (self._is_passed_on(piece, name) if name in hidden else name in self._elsewhere)
        ]

    def fault(self, layout: Layout, name: str) -> Fault:
        cure = f'add a node with `text: "{{{{ {name} }}}}"` to {layout.place.source.path}'
        if places := self.uses(layout).printers.get(name):
            cure = f"see why the node at {places[0]} is left out"
        return finding("not-printed", f"`{name}` is printed on no face", cure)

    def _is_passed_on(self, piece: Piece, name: str) -> bool:
        """Whether another of its fields, or its other side, shows the field."""
        front, back = piece.definition.front, piece.definition.back
        own = _words([*front.values.values(), *(back.values.values() if back else ())])
        if back is front:
            return "side" in self.uses(front.layout).words or name in own
        from_front = back and name not in back.fields and name in self.uses(back.layout).words
        return name in own or bool(from_front)

    @cached_property
    def _elsewhere(self) -> set[str]:
        """What all templates of the game name. A field that one of them reads is a helper."""
        # A bare name in a layout is that layout's own field.
        return _words(printed.value_nodes(self._game)) | printed.keys_read(
            printed.layout_nodes(self._game)
        )


def _words(nodes: Sequence[Node]) -> set[str]:
    return printed.names_read(nodes) | printed.keys_read(nodes)


def _allows(node: Map) -> bool:
    allow = node.entries.get("allow")
    return bool(allow and any("not-printed" in code.text for _, code in scalars(allow)))

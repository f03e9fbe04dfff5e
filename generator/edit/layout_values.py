"""The nodes of a game's layouts as their files have them, and the values of each."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from generator.base.diagnostics import Place, Report
from generator.base.paths import YAML
from generator.edit.set_values import leaves
from generator.edit.value import Value
from generator.edit.yaml_values import set_key
from generator.load.fields import Field
from generator.load.layout_keys import CONTAINERS, NODE_TYPES, PROPERTIES, Choice, Number
from generator.load.model import Game
from generator.load.nodes import Map, Node, Scalar
from generator.load.yaml_file import parse_yaml

_INPUTS: dict[object, str] = {"flag": "flag", "color": "color", "paint": "color"}
_CONTENTS = {"text": "text", "icon": "icon", "image": "image", "qr": "code"}


class LayoutNode(NamedTuple):
    group: str  # of its values. It is made from its content, so it outlasts a new node above.
    keys: Map
    file: Map


class LayoutNodes:
    def __init__(self, game: Game) -> None:
        self._game, self.all = game, dict[str, LayoutNode]()
        self._by_place: dict[str, LayoutNode] = {}
        loaded = [node for layout in game.layouts.loaded.values() for node in layout.nodes]
        sources = {
            n.place.source.path: n.place.source for n in (*loaded, *game.theme.parts.values())
        }
        repeats = Counter[str]()
        for path in sorted(path for path in sources if path.lower().endswith(YAML)):
            # The loaded nodes have lost their empty keys, and their px are converted.
            file = parse_yaml(sources[path], Report())
            roots = (
                *file.map("parts").entries.values(),
                file.entries.get("draw"),
                *file.list("draw"),
            )
            for keys in _with_descendants(roots):
                said = [
                    (k, (v := keys.scalar(k)) and v.text)
                    for k in ("part", "when", *NODE_TYPES)
                    if k in keys.entries
                ]
                digest = hashlib.sha256(ascii((path, said)).encode()).hexdigest()[:12]
                repeats[digest] += 1
                node = LayoutNode(f"node:{digest}-{repeats[digest]}", keys, file)
                self.all[node.group] = self._by_place[str(keys.place)] = node
                self._by_place[str(keys.entries.get("part", keys).place)] = node

    def at(self, place: Place) -> LayoutNode | None:
        """The node that starts at the place, or that names its part there."""
        return self._by_place.get(str(place))

    def with_parts(self, node: LayoutNode, layout: str) -> list[LayoutNode]:
        """The node, the part that it draws, and so on."""
        own = self._game.layouts.loaded.get(layout)
        parts, chain = self._game.theme.parts | (own.parts if own else {}), [node]
        while (name := chain[-1].keys.scalar("part")) and name.text in parts:
            if not (part := self.at(parts.pop(name.text).place)):
                break
            chain.append(part)
        return chain

    def values(self, group: str) -> Iterator[Value]:
        """Its content and every property, also those that it does not give."""
        if group not in self.all:
            return
        keys = self.all[group].keys
        fields = {k: Field(type, keys.place) for k, type in _CONTENTS.items() if k in keys.entries}
        for name, (type, *_) in PROPERTIES.items():
            options = tuple(type.options.split()) if isinstance(type, Choice) else ()
            kind = "number" if isinstance(type, Number) else _INPUTS.get(type, "code")
            fields[name] = Field(kind, keys.place, options=options)
        for name, field in fields.items():
            node = keys.entries.get(name, Scalar("", keys.place))
            if isinstance(node, Scalar):
                write, is_own = partial(_write, keys.place, name), name in keys.entries
                yield Value(
                    (group, name), node.text, keys.place, write, field.type, field.options, is_own
                )
            else:
                yield from leaves((group, name), node, self._game, Field("code", node.place))


def _with_descendants(nodes: Iterable[Node | None]) -> Iterator[Map]:
    for node in nodes:
        if isinstance(node, Map):
            yield node
            yield from _with_descendants(child for key in CONTAINERS for child in node.list(key))


def _write(place: Place, name: str, text: str, new: str | None) -> str:
    return set_key(text, place, name, new or ("" if name in NODE_TYPES else None))

"""Which typed texts and which fields a layout can print, followed through its named values."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from generator.base import limits
from generator.load.layout_keys import CONTAINERS, CONTENT, TEXT_NODES
from generator.load.layouts import Layout
from generator.load.model import Game
from generator.load.nodes import Map, Node, Scalar, has_template, scalars
from generator.resolve.templates.uses import (
    ANY,
    ValuePath,
    chosen,
    printed_paths,
    typed_words,
    uses,
)

_WORDS = re.compile(r"[^\W\d_]|[\u3001-\u303f\uff01-\uff5e]")
_NOT_WORDS = re.compile(r":[^\W\d_][\w-]*:|^#[0-9a-fA-F]{3,8}$")


class Binding(NamedTuple):
    node: Node
    outer: Names  # what its own templates can name
    is_item: bool = False  # the name stands for each item of the node, as with `repeat`


Names: TypeAlias = dict[str, Binding]


class TextNode(NamedTuple):
    """One use of a node that prints text."""

    node: Map
    text: Node
    names: Names
    around: tuple[Map, ...]  # the nodes that hold it or use it, and itself


def with_values(values: dict[str, Node], names: Names) -> Names:
    """Each value can name those before it."""
    for name, node in values.items():
        names = names | {name: Binding(node, names)}
    return names


@lru_cache(maxsize=8192)
def has_words(source: str, keys: ValuePath = ()) -> bool:
    """Whether there is anything to translate, beyond values, numbers and icons."""
    parts = typed_words(source, "\0", keys).split("\0") if has_template(source) else [source]
    return any(_WORDS.search(_NOT_WORDS.sub("", part)) for part in parts)


def printed_texts(node: Node, names: Names) -> set[Scalar]:
    """The scalars whose own words can end up in a node's value."""
    found = _followed(node, names)
    return {each for each, keys in found if isinstance(each, Scalar) and has_words(each.text, keys)}


def printed_names(node: Node, names: Names) -> set[ValuePath]:
    """The values from outside that can end up in a node's value. `piece.cost` counts as `cost`."""
    found = ((each, *keys) for each, keys in _followed(node, names) if isinstance(each, str))
    return {path[1:] if path[0] == "piece" and path[1:] else path for path in found}


def _followed(node: Node, names: Names) -> Iterator[tuple[Scalar | str, ValuePath]]:
    """Each scalar or outer name that is reached, and the keys that are then taken of it."""
    pending: list[tuple[Node, Names, ValuePath]] = [(node, names, ())]
    seen: set[tuple[int, int, ValuePath]] = set()
    while pending and len(seen) < limits.LAYOUT_NODES:
        node, names, keys = pending.pop()
        if (id(node), id(names), keys) in seen:
            continue
        seen.add((id(node), id(names), keys))
        if isinstance(node, Scalar):
            yield node, keys
            for name, *rest in printed_paths(node.text, keys) if node.is_template else ():
                if found := names.get(name):
                    pending.append((found.node, found.outer, (ANY,) * found.is_item + tuple(rest)))
                else:
                    yield name, tuple(rest)
        elif not isinstance(node, Map):
            items = chosen(dict(enumerate(node.items)), keys)
            pending += ((item, names, keys[1:]) for item in items)
        elif node.is_by_players:
            pending += ((entry, names, keys) for entry in node.entries.values())
        else:
            pending += ((entry, names, keys[1:]) for entry in chosen(node.entries, keys))


def text_nodes(nodes: Iterable[Node], parts: dict[str, Map], names: Names) -> Iterator[TextNode]:
    """In painting order, and once for each use of a part."""
    left = limits.LAYOUT_NODES // 10  # more than this do not compile

    def visit(
        node: Map, outer: Map | None, names: Names, around: tuple[Map, ...]
    ) -> Iterator[TextNode]:
        """`outer` has the keys of the nodes that use this one as their part."""
        nonlocal left
        if (left := left - 1) < 0 or len(around) > limits.NESTING:
            return
        if "repeat" in node.entries:
            item = node.scalar("as")
            names = names | {
                item.text if item else "item": Binding(node.entries["repeat"], names, True)
            }
        given, own = outer.map("with").entries if outer else {}, node.map("with").entries
        names = with_values({k: v for k, v in own.items() if k not in given}, names)
        content = outer if outer and outer.entries.keys() & CONTENT else node
        around = (*around, node)
        if (name := node.scalar("part")) and (part := parts.get(name.text)):
            keys = content.entries | {"with": Map(given | own, {}, node.place)}
            yield from visit(part, Map(keys, {}, node.place), names, around)
            return
        for key, value in content.entries.items():
            if key in TEXT_NODES:
                yield TextNode(node, value, names, around)
            for child in content.list(key) if key in CONTAINERS else ():
                if isinstance(child, Map):
                    yield from visit(child, None, names, around)

    for node in nodes:
        if isinstance(node, Map):
            yield from visit(node, None, names, ())


def printed_by(layout: Layout, theme_parts: dict[str, Map], outer: Names) -> set[Scalar]:
    """The typed texts that a layout can print. A part counts even if nothing uses it yet."""
    nodes, names = [*layout.draw, *layout.parts.values()], with_values(layout.let, outer)
    return printed_in(text_nodes(nodes, theme_parts | layout.parts, names))


def printed_in(nodes: Iterable[TextNode]) -> set[Scalar]:
    return {each for node in nodes for each in printed_texts(node.text, node.names)}


def typed_values(nodes: Iterable[Node], let: dict[str, Node]) -> Iterator[Scalar]:
    """The scalars of a layout that a text could come from, in the order of their addresses."""
    found = list(let.values())
    for node in all_nodes(nodes):
        found += (node.entries[key] for key in TEXT_NODES if key in node.entries)
        found += (node.entries[key] for key in ("with", "repeat") if key in node.entries)
    return (scalar for node in found for _, scalar in scalars(node))


def all_nodes(nodes: Iterable[Node]) -> Iterator[Map]:
    for node in nodes:
        if isinstance(node, Map):
            yield node
            for key in CONTAINERS:
                yield from all_nodes(node.list(key))


def nodes_with_parts(layout: Layout, theme_parts: dict[str, Map]) -> list[Node]:
    """What a layout draws and works out, with the parts that it uses."""
    nodes: list[Node] = [*layout.draw, *layout.let.values(), *filter(None, [layout.background])]
    unused = theme_parts | layout.parts
    for node in nodes:  # it grows meanwhile
        names = filter(None, (inner.scalar("part") for inner in all_nodes([node])))
        nodes += [unused.pop(name.text) for name in names if name.text in unused]
    return nodes


def value_nodes(game: Game) -> list[Node]:
    """All that the game's own files, its sets and its rulebook say."""
    nodes: list[Node | None] = [game.settings, *game.in_rulebook]
    for each in (*game.visible_sets.values(), *game.visible_tables.values()):
        nodes += each.title, *(field.default for field in each.fields.values())
        for piece in each.pieces.values():
            faces = (face.values for face in (piece.front, piece.back) if face)
            nodes += (node for values in (*faces, piece.settings) for node in values.values())
    return list({id(node): node for node in nodes if node}.values())


def layout_nodes(game: Game) -> list[Node]:
    nodes: list[Node] = list(game.theme.parts.values())
    for layout in game.layouts.loaded.values():
        nodes += *layout.nodes, *(f.default for f in layout.fields.values() if f.default)
    return nodes


def paths_read(nodes: Iterable[Node]) -> set[ValuePath]:
    """By the templates at or under the nodes."""
    return {path for text in _templates(nodes) for path in uses(text).paths}


def names_read(nodes: Iterable[Node]) -> set[str]:
    return {path[0] for path in paths_read(nodes)}


def keys_read(nodes: Iterable[Node]) -> set[str]:
    """The members, quoted texts and filters of the templates at or under the nodes."""
    return {key for text in _templates(nodes) for key in uses(text).keys}


def _templates(nodes: Iterable[Node]) -> set[str]:
    return {scalar.text for node in nodes for _, scalar in scalars(node) if scalar.is_template}

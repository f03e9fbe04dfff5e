"""A file's values, with their positions. Scalars stay text until they are given a type."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from generator.base import limits
from generator.base.diagnostics import Fault, Place


class Scalar(NamedTuple):
    text: str
    place: Place
    quoted: bool = False

    @property
    def is_template(self) -> bool:
        return has_template(self.text)


class Sequence(NamedTuple):
    items: list[Node]
    place: Place


class Map(NamedTuple):
    entries: dict[str, Node]
    key_places: dict[str, Place]
    place: Place

    def scalar(self, key: str) -> Scalar | None:
        node = self.entries.get(key)
        return node if isinstance(node, Scalar) and node.text else None

    def map(self, key: str) -> Map:
        node = self.entries.get(key)
        return node if isinstance(node, Map) else Map({}, {}, self.place)

    def list(self, key: str) -> tuple[Node, ...]:
        node = self.entries.get(key)
        return tuple(node.items) if isinstance(node, Sequence) else ()

    @property
    def is_by_players(self) -> bool:
        """Whether this is a table by number of players."""
        return bool(self.entries) and all(key.isdecimal() and len(key) < 9 for key in self.entries)


Node: TypeAlias = Scalar | Sequence | Map


def has_template(text: str) -> bool:
    return "{{" in text


def is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.text


def scalars(node: Node, path: str = "") -> Iterator[tuple[str, Scalar]]:
    """Every scalar at or under a node, with its dotted path. Lists count from 1."""
    if isinstance(node, Scalar):
        yield path, node
    else:
        pairs = node.entries.items() if isinstance(node, Map) else enumerate(node.items, 1)
        for key, child in pairs:
            yield from scalars(child, f"{path}.{key}")


def value_too_long(place: Place) -> Fault:
    message = f"a value of more than {limits.TEXT_LENGTH:,} characters"
    return Fault(message, "shorten it", place, code="limit")


def without_positions(node: Node) -> object:
    """All that a node says, and its file. An edit elsewhere in the file does not change this."""
    if isinstance(node, Scalar):
        return node.text, node.quoted, node.place.source.path
    if isinstance(node, Map):
        return {key: without_positions(value) for key, value in node.entries.items()}
    return list(map(without_positions, node.items))

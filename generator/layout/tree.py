"""A layout's tree, compiled once for a size of face.

Each element knows which names it reads, and caches its boxes by their values. So whatever is the
same on many cards is laid out once, and reaches the output as the same objects.
"""

from collections.abc import Callable, Sequence
from importlib import import_module
from operator import is_
from typing import Any, NamedTuple

from generator.base import limits, reads
from generator.base.diagnostics import Fault, Place, suggest
from generator.layout import second_language
from generator.layout.bindings import Value, cache_key, compile_bindings, compile_value
from generator.layout.box import Box, ReusedBox
from generator.layout.direction import mirrored_properties
from generator.layout.elements import (
    EMPTY,
    Element,
    Scope,
    compile_condition,
    repeated,
    too_many,
    when,
    with_values,
)
from generator.layout.nodes.first_fit import deferred
from generator.layout.problems import Problem, hidden_zero
from generator.layout.resolved_node import ResolvedNode
from generator.layout.resources import ANY_TEXT
from generator.layout.scope import with_built_in_names
from generator.layout.surface import Surface
from generator.load import layout_keys
from generator.load.fields import read_flag
from generator.load.layout_keys import CONTAINERS, CONTENT, PROPERTIES, TEXT_NODES
from generator.load.layouts import is_bundled
from generator.load.nodes import Map, Node, Scalar
from generator.resolve.templates.context import CONTEXT
from generator.resolve.values import Skipped

PIECE = CONTEXT + "piece"  # the piece being drawn, which a field called `piece` cannot hide
# A cache stays small until its first hit: a name or a rules text seldom comes twice.
_FIRST_CACHE_SIZE, _CACHE_SIZE = 24, 512
_NO_TEXTS: frozenset[str] = frozenset()
# The values that a node was given, its boxes, what they read, and if traced, the texts in them.
_Cached = tuple[tuple[Any, ...], Sequence[Box], Sequence[reads.Entry], frozenset[str]]


def _maker(kind: str) -> Callable[[ResolvedNode, Any], Box | None]:
    make: Callable[..., Box | None] = import_module(f"generator.layout.nodes.{kind}").make
    return make


class Ancestry(NamedTuple):
    """What a node takes from the nodes above it."""

    parts: tuple[str, ...]  # a part's name, or "", for each of them
    follows: bool  # the direction of the language


class TreeCompiler:
    def __init__(self, parts: dict[str, Map], surface: Surface) -> None:
        self.parts, self.surface = parts, surface
        self.edition = surface.resources.edition
        self.used_parts: dict[str, Map] = {}
        self._nodes_left = limits.LAYOUT_NODES // 10
        second = surface.in_second_language()
        self._second = second and TreeCompiler(parts, second)

    def children(self, nodes: Sequence[Node], above: Ancestry | None = None) -> Element:
        above = above or Ancestry((), self.surface.face_format.follows)
        elements = [self._guarded(node, above) for node in nodes if isinstance(node, Map)]
        if not above.parts:
            maps = (node for node in nodes if isinstance(node, Map))
            pairs = zip(maps, elements, strict=True)
            elements = [with_built_in_names(e) if is_bundled(n.place) else e for n, e in pairs]
        makers = [element.boxes for element in elements if element is not EMPTY]

        def boxes(scope: Scope, problems: list[Problem]) -> list[Box]:
            found: list[Box] = []
            for make in makers:
                found += make(scope, problems)
                if len(found) > limits.LAYOUT_NODES:
                    raise too_many()
            return found

        return Element(boxes, frozenset().union(*(element.names for element in elements)))

    def _guarded(self, node: Map, above: Ancestry) -> Element:
        self._nodes_left -= 1
        if self._nodes_left < 0:
            raise too_many().at(node.place)
        try:
            element = self._node(node, node.entries, frozenset(), above)
            return element if element is EMPTY else self._cached(element)
        except Fault as fault:
            if fault.code == "limit":
                raise
            self.edition.report.error(fault.at(node.place))
            return EMPTY

    def _cached(self, element: Element) -> Element:
        """Adds the cache, and turns a fault in the node's values into a problem of the face."""
        make, key_of, game = element.boxes, cache_key(element.names), self.edition.game
        resources = self.surface.resources
        printed, cache = resources.texts_drawn, dict[Any, _Cached]()
        cache_size = _FIRST_CACHE_SIZE

        def boxes(scope: Scope, problems: list[Problem]) -> Sequence[Box]:
            nonlocal cache_size
            values = key_of(scope)
            entry = cache.get(values)
            if entry and (not resources.stand_ins or entry[3].isdisjoint(resources.tried_texts)):
                cache_size = _CACHE_SIZE
                old_values, found, were_read, texts = entry
                if texts:
                    printed.extend(texts)
                reads.repeat(were_read)
                if all(map(is_, old_values, values)):
                    return found
                return [ReusedBox(box, old_values, values) for box in found]
            found, start, first = (), reads.mark(), len(printed)
            own: list[Problem] = []
            try:
                found = make(scope, own)
            except Fault as fault:
                if fault.code == "limit":
                    raise
                if fault.code == "undefined" and game.incomplete:
                    return ()
                own.append(Problem(fault, game.title.place))
            except Skipped:
                own.append(Problem(None, game.title.place, kind="already reported"))
            finally:
                problems += own
            texts = frozenset(printed[first:]) if resources.traced else _NO_TEXTS
            if not own and (not resources.stand_ins or texts.isdisjoint(resources.tried_texts)):
                if len(cache) > cache_size:
                    cache.clear()
                cache[values] = values, found, reads.since(start), texts
            return found

        return Element(boxes, element.names)

    def _node(
        self, node: Map, entries: dict[str, Node], given: frozenset[str], above: Ancestry
    ) -> Element:
        """For a part, `entries` has the keys of the node that uses it too, and `given` names the
        `with` values that this node overrides."""
        if len(above.parts) > limits.NESTING:
            message = f"nodes and parts nest more than {limits.NESTING} deep"
            raise Fault(message, "flatten the layout", node.place, code="limit")
        if read_flag(node, "second_language", "node", self.edition.report):
            if self._second:
                return second_language.switched(self._second._node(node, entries, given, above))
            if not self.surface.face_format.bilingual:
                return EMPTY
        own = node.map("with").entries
        if name := node.scalar("part"):
            if name.text not in self.parts:
                hint = suggest(name.text, self.parts) or "define it under `parts:`"
                raise Fault(f"unknown part `{name.text}`", hint, name.place)
            if name.text in above.parts:
                chain = " → ".join([*filter(None, above.parts), name.text])
                raise Fault(f"a cycle of parts: {chain}", "remove one use", name.place)
            part = self.used_parts[name.text] = self.parts[name.text]
            replaced = CONTENT if entries.keys() & CONTENT else ()
            merged = {k: v for k, v in part.entries.items() if k not in replaced} | entries
            inside = above._replace(parts=(*above.parts, name.text))
            element = self._node(part, merged, given | set(own), inside)
        else:
            element = self._box(node, entries, above._replace(parts=(*above.parts, "")))
        return self._controlled(node, {k: v for k, v in own.items() if k not in given}, element)

    def _controlled(self, node: Map, values: dict[str, Node], element: Element) -> Element:
        """The steps are repeat, with, draw. `when` goes as early as the names it reads allow."""
        name = node.scalar("as")
        item = name.text if name else "item"
        steps: list[tuple[set[str], Callable[[Element], Element]]] = []
        if self._second and second_language.SECOND in element.names:
            second = self._second.edition
            element = second_language.stepped(node, item, values, second, element)
        if bindings := compile_bindings(values, self.edition):
            steps.append((set(values), lambda inner: with_values(bindings, inner)))
        if "repeat" in node.entries:
            items = compile_value(node.entries["repeat"], self.edition)
            steps.append(({item, "loop"}, lambda inner: repeated(items, item, inner)))
        test = node.scalar("when")
        condition = compile_condition(test, self.edition) if test else None
        zero = hidden_zero(node, self.parts)
        for defined, step in steps:
            if condition and condition.names & defined:
                element, condition = when(condition, element, zero), None
            element = step(element)
        return when(condition, element, zero) if condition else element

    def _box(self, node: Map, entries: dict[str, Node], above: Ancestry) -> Element:
        kind = next((key for key in entries if key in CONTENT), "")
        if isinstance(direction := entries.get("direction"), Scalar):
            above = above._replace(follows=direction.text == "follow")
        mirrored = above.follows and self.surface.resources.typesetter.rtl
        resolve, names = self._properties(entries, node.place, kind, mirrored)
        if kind in CONTAINERS:
            nodes = Map(entries, {}, node.place).list(kind)
            make = _maker(kind)
            if kind == "first_fit":
                children = deferred([self.children([child], above) for child in nodes])
            else:
                children = self.children(nodes, above)

            def container(scope: Scope, problems: list[Problem]) -> Sequence[Box]:
                inner = children.boxes(scope, problems)
                if kind == "first_fit" and self.surface.resources.traced:
                    self.surface.resources.texts_drawn.append(ANY_TEXT)
                box = make(resolve(scope), inner) if inner or not nodes else None
                if box is None:
                    return ()
                if box.weight > limits.LAYOUT_NODES:
                    raise too_many().at(node.place)
                return (box,)

            return Element(container, names | children.names)
        if not kind:
            return Element(lambda scope, problems: (Box(resolve(scope)),), names)
        make, content = _maker(kind), compile_value(entries[kind], self.edition)
        resources, prints_text = self.surface.resources, kind in TEXT_NODES
        palette = resources.palette
        reads_piece = layout_keys.NODE_TYPES[kind].type == "own piece"

        def leaf(scope: Scope, problems: list[Problem]) -> Sequence[Box]:
            # If the content is empty, the other values may well be undefined.
            value = content.converted(kind, scope, palette)
            if reads_piece:
                value = value and scope.get(PIECE)
            elif prints_text and resources.traced:
                resources.texts_drawn.append(value)
                value = resources.stand_ins.get(value, value)
            try:
                box = make(resolve(scope), value) if value else None
            except Fault as fault:
                raise fault.at(node.place) from None
            return (box,) if box else ()

        return Element(leaf, names | content.names | ({PIECE} if reads_piece else set()))

    def _properties(
        self, entries: dict[str, Node], place: Place, kind: str, mirrored: bool
    ) -> tuple[Callable[[Scope], ResolvedNode], frozenset[str]]:
        resources = self.surface.resources
        fixed: dict[str, Any] = {}
        varying: dict[str, Value] = {}
        for key, entry in entries.items():
            if key in PROPERTIES:
                value = compile_value(entry, self.edition)
                if value.names:
                    varying[key] = value
                else:
                    fixed[key] = value.converted(key, resources.names, resources.palette)
        names = frozenset().union(*(value.names for value in varying.values()))
        key_of = cache_key(names, CONTEXT)
        known: dict[tuple[Any, ...], tuple[ResolvedNode, Sequence[reads.Entry]]] = {}

        def resolve(scope: Scope) -> ResolvedNode:
            inputs = key_of(scope)
            if found := known.get(inputs):
                if found[1]:
                    reads.repeat(found[1])
                return found[0]
            if len(known) > _CACHE_SIZE:
                known.clear()
            start = reads.mark()
            props = fixed | {
                key: value.converted(key, scope, resources.palette)
                for key, value in varying.items()
            }
            given = {key: value for key, value in props.items() if value is not None}
            if mirrored:
                given = mirrored_properties(given, kind)
            node = ResolvedNode(given, place, self.surface, mirrored)
            node.used_at = entries["part"].place if "part" in entries else place
            known[inputs] = node, reads.since(start)
            return node

        return resolve, names
